import type { JSX } from "preact";
import { useState } from "preact/hooks";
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

export function PromptPanel(): JSX.Element {
  const [step, setStep] = useState(BUDGETS.indexOf(16_000));
  const budget = BUDGETS[step] ?? 0;
  const { data, error, asked } = useApi("prompt", { budget });
  return (
    <Page
      title="Prompt"
      about="The exact text that the model gets. It keeps to the budget at any size of library."
      error={error}
    >
      <div class="card budget">
        <label>
          <span class="label">Budget: {count(budget, "character")}</span>
          <input
            type="range"
            max={BUDGETS.length - 1}
            value={step}
            aria-valuetext={count(budget, "character")}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
        </label>
        <label>
          <span class="label">Used: {count(data?.text.length ?? 0, "character")}</span>
          <progress max={asked?.budget} value={data?.text.length ?? 0} />
        </label>
        {data && (
          <p class="row about" role="status">
            <span class="badge accent">{FORMS[data.form]}</span>
            {data.whole.toLocaleString("en")} in full, {data.shortened.toLocaleString("en")}{" "}
            {data.form === "search" ? "by name only" : "shortened"}, {data.omitted.toLocaleString("en")} left
            to search
          </p>
        )}
      </div>
      <pre class="card" data-testid="prompt">
        {data?.text}
      </pre>
    </Page>
  );
}
