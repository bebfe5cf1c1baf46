import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FindingList } from "../parts/finding-list.tsx";
import { Page, ShowMore } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";

const PAGE = 50;

export function FindingsPanel(): JSX.Element {
  const [code, setCode] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const { data, error } = useApi("findings", { code, limit });
  return (
    <Page
      title="Findings"
      about="Errors keep a skill from loading. Warnings load here, but break elsewhere or mislead."
      error={error}
    >
      {!data && !error && <p class="empty">Checking every skill…</p>}
      {data && (
        <>
          <div class="row filters">
            {data.codes.map(([each, amount]) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === code}
                onClick={() => setCode(each === code ? "" : each)}
              >
                {each} <span class="amount">{amount.toLocaleString("en")}</span>
              </button>
            ))}
            {code !== "" && (
              <button type="button" onClick={() => setCode("")}>
                Show all
              </button>
            )}
          </div>
          {data.total === 0 && (
            <p class="card empty">No problems. Edit a skill, and what is wrong with it shows here.</p>
          )}
          <FindingList findings={data.findings} />
          <ShowMore left={data.total - data.findings.length} onClick={() => setLimit(limit + PAGE)} />
        </>
      )}
    </Page>
  );
}
