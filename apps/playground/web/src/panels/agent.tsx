import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Request, Turn } from "../../../src/agent/conversations.ts";
import { count } from "../parts/count.ts";
import { Failure, Page } from "../parts/page.tsx";
import { ask, useApi } from "../use-api.ts";
import { useDraft } from "../use-draft.ts";

const SCRIPTED =
  'The model is a script: it searches for your message and loads the best fit. If the message starts with "run", it runs that skill\'s script on the lines that follow.';

export function AgentPanel(): JSX.Element {
  const [id, setId] = useDraft("conversation", crypto.randomUUID());
  const [message, setMessage] = useDraft("message", "Write the release notes for version 2");
  const [paths, setPaths] = useDraft("agent paths", "");
  const [trims, setTrims] = useState(false);
  const [sending, setSending] = useState<{ isBusy?: boolean; error?: string | undefined }>({});
  const { data, error } = useApi("agent", { id }, sending);
  const canSend = message.trim() !== "" && !sending.isBusy;

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (!canSend) return;
    setSending({ isBusy: true });
    const answer = await ask("say", {
      id,
      message,
      trims,
      paths: paths
        .split(",")
        .map((path) => path.trim())
        .filter(Boolean),
    });
    setSending({ error: answer.error });
    if (answer.error) return;
    setMessage("");
    setTrims(false);
  }

  const title = (
    <>
      Agent{" "}
      {data && (
        <span class={data.model ? "badge accent" : "badge warning"}>{data.model ?? "scripted model"}</span>
      )}{" "}
      {data?.allowsScripts && <span class="badge accent">scripts allowed</span>}
    </>
  );
  const about = `The AI SDK loop, the middleware and the tools are real. ${data?.model ? "" : SCRIPTED} Try /name to start a skill, the same request twice, or a trimmed history.`;
  return (
    <Page title={title} about={about} error={error ?? sending.error}>
      <ol class="cards" aria-label="Turns">
        {data?.turns.map((turn, index) => (
          <TurnView key={`${id} ${index}`} turn={turn} />
        ))}
      </ol>
      <form class="compose" onSubmit={send}>
        <label>
          <span class="label">Your message (Shift+Enter starts a line)</span>
          <textarea
            rows={2}
            value={message}
            onInput={(event) => setMessage(event.currentTarget.value)}
            onKeyDown={(event) =>
              event.key === "Enter" && !event.shiftKey && !event.isComposing && send(event)
            }
          />
        </label>
        <label>
          <span class="label">Files being worked on, with commas between</span>
          <input type="text" value={paths} onInput={(event) => setPaths(event.currentTarget.value)} />
        </label>
        <div class="row">
          <button type="submit" class="primary" disabled={!canSend}>
            {sending.isBusy ? "Waiting…" : "Send"}
          </button>
          <button type="button" onClick={() => setId(crypto.randomUUID())}>
            New conversation
          </button>
          <label class="row">
            <input type="checkbox" checked={trims} onChange={() => setTrims(!trims)} />
            Trim the history first
          </label>
        </div>
      </form>
    </Page>
  );
}

function TurnView({ turn: { message, paths, trims, requests, answer, error } }: { turn: Turn }): JSX.Element {
  return (
    <li class="card turn">
      <div class="row">
        <strong>You</strong>
        {trims && <span class="badge warning">history trimmed first</span>}
        {paths.map((path) => (
          <code key={path}>{path}</code>
        ))}
      </div>
      <pre>{message}</pre>
      {requests.map((request, index) => (
        <RequestView key={index} request={request} number={index + 1} />
      ))}
      <Failure error={error} />
      {answer !== undefined && (
        <p>
          <strong>Model</strong> {answer}
        </p>
      )}
    </li>
  );
}

function RequestView({
  request: { messages, tools },
  number,
}: {
  request: Request;
  number: number;
}): JSX.Element {
  const sizeOf = (parts: { text: string }[]): string =>
    count(
      parts.reduce((sum, { text }) => sum + text.length, 0),
      "character",
    );
  const after = messages.at(-1)?.role === "tool" ? `, after ${messages.at(-2)?.text.slice(0, 80)}` : "";
  const parts = [
    ...messages,
    {
      role: `tools (${tools.map(({ name }) => name).join(", ")})`,
      text: tools.map(({ text }) => text).join(""),
    },
  ];
  return (
    <details>
      <summary>
        Request {number}: {count(messages.length, "message")} and {count(tools.length, "tool")},{" "}
        {sizeOf(parts)}
        {after}
      </summary>
      {parts.map((part, index) => (
        <div key={index}>
          <span class="label">
            {part.role}, {sizeOf([part])}
          </span>
          <pre class="source">{part.text}</pre>
        </div>
      ))}
    </details>
  );
}
