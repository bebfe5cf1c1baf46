import { describeCause, excerpt, SkillError } from "../errors/errors.ts";

/** A model behind an OpenAI-compatible Chat Completions API. */
export interface ModelOptions {
  name: string;
  /** Such as `https://api.openai.com/v1`. */
  baseUrl: string;
  apiKey?: string | undefined;
}

export interface ChatMessage {
  role: string;
  content: string | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[] | null;
  tool_call_id?: string;
}

const MAX_ATTEMPTS = 7;
const MAX_RETRY_DELAY = 60_000;
const TIMEOUT = 180_000;

/** Returns the model's next message. It retries with backoff after a 429, a 5xx or a dropped connection. */
export async function chat(model: ModelOptions, request: object, signal: AbortSignal): Promise<ChatMessage> {
  const { name, baseUrl, apiKey } = model;
  const fail = (reason: string): SkillError =>
    // An API may echo the key that it rejects, so redact it.
    new SkillError(
      "model-failed",
      excerpt(`the model's API ${apiKey ? reason.replaceAll(apiKey, "[the key]") : reason}`),
    );
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/chat/completions`;

  for (let attempt = 1; ; attempt++) {
    const { status, headers, text } = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify({ model: name, ...request }),
      redirect: "error",
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT)]),
    })
      .then(async (response) => ({
        status: response.status,
        headers: response.headers,
        text: await response.text(),
      }))
      .catch((error) => {
        // A dropped connection is transient, so it is retried like a 503.
        const code = describeCause(error.cause, "no answer");
        if (!signal.aborted && /^(?:ECONNRESET|EPIPE|no answer)$/.test(code) && attempt < 3)
          return { status: 503, headers: new Headers(), text: "" };
        throw fail(`cannot be reached (${code}). Check the URL and the key.`);
      });
    const message = status === 200 ? messageIn(text) : undefined;
    if (message) return message;
    if ((status !== 429 && status < 500) || attempt === MAX_ATTEMPTS)
      throw fail(`answered ${status} with no message: ${text}`);
    const retryAfter = 1000 * Number(headers.get("retry-after") ?? Number.NaN);
    const backoff = 250 * 2 ** attempt * (0.5 + Math.random());
    await wait(Math.min(MAX_RETRY_DELAY, retryAfter >= 0 ? retryAfter : backoff), signal);
  }
}

function messageIn(text: string): ChatMessage | undefined {
  try {
    return JSON.parse(text).choices[0].message;
  } catch {
    return undefined;
  }
}

function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal.addEventListener("abort", end);
  });
}
