import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
  const [strict, setStrict] = useState(false);
  const { data, error, asked } = useApi("check", { text, strict });
  const repaired = asked?.text === text && data?.repaired !== text ? data?.repaired : undefined;
  return (
    <Page
      title="Check"
      about="Paste a SKILL.md. It is checked as you type, by the code that loads skills. Nothing is saved."
      error={error}
    >
      <div class="columns">
        <div>
          <label>
            <span class="label">SKILL.md</span>
            <textarea
              rows={18}
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <div class="row filters">
            <button
              type="button"
              class="primary"
              disabled={!repaired}
              onClick={() => setText(repaired ?? text)}
            >
              Fix what is fixable
            </button>
            <label class="row">
              <input type="checkbox" checked={strict} onChange={() => setStrict(!strict)} />
              Hold to the specification
            </label>
          </div>
        </div>
        <div>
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
