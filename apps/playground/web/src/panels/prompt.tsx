import type { JSX } from "preact";
import { amendPlace, type Place } from "../location.ts";
import { count } from "../parts/count.ts";
import { Page } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";

const BUDGETS = [
  100, 200, 300, 400, 500, 550, 600, 700, 1000, 2000, 4000, 8000, 12_000, 16_000, 24_000, 32_000, 64_000,
  128_000,
];
const FORMS = {
  full: "full descriptions",
  shortened: "shortened descriptions",
  search: "too many to list: the model searches",
};

export function PromptPanel({ place }: { place: Place }): JSX.Element {
  const budget = BUDGETS.find((each) => each === Number(place.budget)) ?? 16_000;
  const { data, error, asked } = useApi("prompt", { budget });
  return (
    <Page
      title="Prompt"
      about="The exact text that a request without paths gets: the list, within the budget, then the bodies of the skills that always apply."
      error={error}
    >
      <div class="card budget">
        <label>
          <span class="label">Budget: {count(budget, "character")}</span>
          <input
            type="range"
            max={BUDGETS.length - 1}
            value={BUDGETS.indexOf(budget)}
            aria-valuetext={count(budget, "character")}
            onInput={(event) => amendPlace({ budget: String(BUDGETS[event.currentTarget.valueAsNumber]) })}
          />
        </label>
        <label>
          <span class="label">
            The list takes {count(data?.listLength ?? 0, "character")}, and the whole text{" "}
            {count(data?.text.length ?? 0, "character")}
          </span>
          <progress max={asked?.budget} value={data?.listLength ?? 0} />
        </label>
        {data && (
          <div class="about" role="status">
            <span class="badge accent">{FORMS[data.form]}</span> {count(data.whole, "skill")} in full
            <Names names={data.shortened} state={data.form === "search" ? "by name only" : "shortened"} />
            <Names names={data.omitted} state="left to search" />
            <Names names={data.hidden} state="hidden from the model" />
            <Names names={data.always} state="always applied" />
          </div>
        )}
      </div>
      <pre class="card" data-testid="prompt">
        {data?.text}
      </pre>
    </Page>
  );
}

function Names({ names, state }: { names: readonly string[]; state: string }): JSX.Element | null {
  if (names.length === 0) return null;
  const summary = `${count(names.length, "skill")} ${state}`;
  if (names.length <= 8) return <div>{`${summary}: ${names.join(", ")}`}</div>;
  return (
    <details>
      <summary>{summary}</summary>
      {names.join(", ")}
    </details>
  );
}
