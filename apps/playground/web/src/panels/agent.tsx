import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../parts/count.ts";
import { Page } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";
import { useDraft } from "../use-draft.ts";

const ABOUT =
  "The AI SDK loop, the middleware and the tools are real. The model is a script: it searches, loads, reads, and tries to escape.";

export function AgentPanel(): JSX.Element {
  const [task, setTask] = useDraft("task", "Write the release notes for version 2");
  const [at, setAt] = useState(0);
  const { data, error } = useApi("agent", { task: task.trim() || "help" });
  const steps = data?.run?.steps ?? [];
  const step = steps[at];
  const title = (
    <>
      Agent <span class="badge warning">scripted model</span>
    </>
  );
  return (
    <Page title={title} about={ABOUT} error={error}>
      <label>
        <span class="label">The user's message</span>
        <input type="text" value={task} onInput={(event) => setTask(event.currentTarget.value)} />
      </label>
      {data && !data.run && <p class="card empty">There is no skill that a model could load.</p>}
      <div class="row filters">
        {steps.map(({ call, messages }, index) => (
          <button key={messages} type="button" aria-pressed={index === at} onClick={() => setAt(index)}>
            <span class="amount">{index + 1}</span> {call?.tool ?? "answer"}
          </button>
        ))}
      </div>
      {step && (
        <div class="columns">
          <div>
            <span class="label">
              Request {at + 1}: this system text and {count(step.messages, "message")}, working on{" "}
              {data?.path}
            </span>
            <pre class="card">{step.system}</pre>
          </div>
          <div aria-live="polite">
            <span class="label">{step.call ? "The scripted model calls" : "The scripted model answers"}</span>
            <pre class="card">
              {step.call
                ? `${step.call.tool} ${JSON.stringify(step.call.input, null, 2)}`
                : data?.run?.answer}
            </pre>
            {step.call && (
              <>
                <span class="label">
                  {step.call.error ? "The tool refuses, and the run goes on" : "The tool gives"}
                </span>
                <pre class={step.call.error ? "failure" : "card"}>
                  {step.call.error ?? JSON.stringify(step.call.output, null, 2)}
                </pre>
              </>
            )}
          </div>
        </div>
      )}
    </Page>
  );
}
