import type { JSX } from "preact";
import type { Output } from "../../../src/server/api.ts";
import { amendPlace, type Place } from "../location.ts";
import { count } from "../parts/count.ts";
import { FindingList } from "../parts/finding-list.tsx";
import { Page, ShowMore } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";
import { useDraft } from "../use-draft.ts";

const PAGE = 50;

export function FindingsPanel({ place: { code = "", query = "" } }: { place: Place }): JSX.Element {
  const [limit, setLimit] = useDraft("findings", String(PAGE));
  const { data, error } = useApi("findings", { code, query, limit: Number(limit) });
  const choose = (change: Partial<Place>): void => {
    setLimit(String(PAGE));
    amendPlace(change);
  };
  return (
    <Page
      title="Findings"
      about="Errors keep a skill from loading. Warnings load here but break elsewhere or mislead, or say that another copy has taken a skill's name."
      error={error}
    >
      <input
        type="search"
        aria-label="Search findings"
        placeholder="Search by path or message"
        value={query}
        onInput={(event) => choose({ query: event.currentTarget.value })}
      />
      {!data && !error && <p class="empty">Checking every skill…</p>}
      {data && (
        <>
          <div class="row filters">
            <strong role="status">
              {count(data.errors, "error")} and {count(data.warnings, "warning")}
            </strong>
            {data.codes.map(([each, amount]) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === code}
                onClick={() => choose({ code: each === code ? "" : each })}
              >
                {each} <span class="amount">{amount.toLocaleString("en")}</span>
              </button>
            ))}
            {code + query !== "" && (
              <button type="button" onClick={() => choose({ code: "", query: "" })}>
                Show all
              </button>
            )}
          </div>
          {data.chosen === 0 && <p class="card empty">{whyNone(data)}</p>}
          <FindingList findings={data.findings} />
          <ShowMore
            left={data.chosen - data.findings.length}
            onClick={() => setLimit(String(4 * Number(limit)))}
          />
        </>
      )}
    </Page>
  );
}

function whyNone({ skills, errors, warnings }: Output<"findings">): string {
  if (errors + warnings > 0)
    return `None fits the filter. Without it, there ${errors + warnings === 1 ? "is" : "are"} ${count(errors + warnings, "finding")}.`;
  return skills === 0
    ? "There is no SKILL.md here, so nothing was checked."
    : "No problems. Edit a skill, and what is wrong with it shows here.";
}
