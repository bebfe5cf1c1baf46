import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { count } from "../parts/count.ts";
import { FindingList } from "../parts/finding-list.tsx";
import { Page } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";
import { useDraft } from "../use-draft.ts";

const EXAMPLE = `---
name: trip-plan
description: Plans a trip: trains, hotels and a budget.
globs: *.itinerary
disable-model-invokation: true
---

Ask for the dates first.
`;

export function CheckPanel(): JSX.Element {
  const [text, setText] = useDraft("skill", EXAMPLE);
  const [mode, setMode] = useDraft("mode", "lenient");
  const [fixed, setFixed] = useState<{ before: string; after: string; diff: string[] }>();
  const box = useRef<HTMLTextAreaElement>(null);
  const strict = mode === "strict";
  const { data, error, asked } = useApi("check", { text, strict });
  const repaired = asked?.text === text && data?.repaired !== text ? data?.repaired : undefined;
  const isFixed = fixed?.after === text;
  const diff = isFixed ? fixed.diff : repaired && data?.diff;

  /** Setting the value would leave the browser's own undo with steps that no longer fit the text. */
  function replaceText(next: string): void {
    box.current?.focus();
    box.current?.select();
    document.execCommand("insertText", false, next);
  }
  function fix(): void {
    if (!repaired || !data) return;
    setFixed({ before: text, after: repaired, diff: data.diff });
    replaceText(repaired);
  }

  return (
    <Page
      title="Check"
      about="Paste a SKILL.md. It is checked as you type, by the code that loads skills. It stays in this tab."
      error={error}
    >
      <div class="columns">
        <div>
          <label>
            <span class="label">SKILL.md</span>
            <textarea
              ref={box}
              rows={18}
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <div class="row filters">
            <button type="button" class="primary" disabled={!repaired} onClick={fix}>
              Fix what is fixable
            </button>
            {isFixed && (
              <button type="button" onClick={() => replaceText(fixed.before)}>
                Undo
              </button>
            )}
            <label class="row">
              <input
                type="checkbox"
                checked={strict}
                onChange={() => setMode(strict ? "lenient" : "strict")}
              />
              Hold to the specification
            </label>
          </div>
        </div>
        <div>
          {diff && (
            <>
              <span class="label">{isFixed ? "What was changed" : "What the fix would change"}</span>
              <pre class="card diff">
                {diff.map((line, index) => (
                  <div key={index} class={{ "+": "accent", "-": "error" }[line.charAt(0)]}>
                    {line}
                  </div>
                ))}
              </pre>
            </>
          )}
          <span class="label" role="status">
            {data && count(data.findings.length, "finding")}
          </span>
          {data?.findings.length === 0 && <p class="card empty">No problems.</p>}
          <FindingList findings={data?.findings.slice(0, 100) ?? []} />
        </div>
      </div>
    </Page>
  );
}
