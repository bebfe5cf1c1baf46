import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Revision, useChanges } from "./changes.ts";
import { linkToPanel, type Place, usePlace } from "./location.ts";
import { AgentPanel } from "./panels/agent.tsx";
import { CheckPanel } from "./panels/check.tsx";
import { FindingsPanel } from "./panels/findings.tsx";
import { MatchPanel } from "./panels/match.tsx";
import { PromptPanel } from "./panels/prompt.tsx";
import { SkillsPanel } from "./panels/skills.tsx";
import { count } from "./parts/count.ts";
import { useApi } from "./use-api.ts";

const PANELS = [
  { id: "skills", label: "Skills", Panel: SkillsPanel },
  { id: "findings", label: "Findings", Panel: FindingsPanel },
  { id: "match", label: "Match", Panel: MatchPanel },
  { id: "prompt", label: "Prompt", Panel: PromptPanel },
  { id: "check", label: "Check", Panel: CheckPanel },
  { id: "agent", label: "Agent", Panel: AgentPanel },
] as const;

export function App(): JSX.Element {
  const place = usePlace();
  return (
    <Revision.Provider value={useChanges(place.name)}>
      <Frame place={place} />
    </Revision.Provider>
  );
}

function Frame({ place }: { place: Place }): JSX.Element {
  const { data, error } = useApi("overview", {});
  const { id: current, Panel } = PANELS.find(({ id }) => id === place.panel) ?? PANELS[0];
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="/icon.svg" alt="" width="26" height="26" />
          Skillspool
        </span>
        <nav aria-label="Panels">
          {PANELS.map(({ id, label }) => (
            <a key={id} href={linkToPanel(id)} aria-current={id === current ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <span class={error ? "status failed" : "status"} role="status" title={data?.sources.join("\n")}>
          {data ? count(data.skills, "skill") : error}
          {data?.leftOut ? (
            <>
              , <a href="#panel=findings">{data.leftOut.toLocaleString("en")} left out</a>
            </>
          ) : (
            ""
          )}
        </span>
        <ThemeButton />
      </header>
      <main>
        <Panel place={place} />
      </main>
    </>
  );
}

function ThemeButton(): JSX.Element {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const [theme, setTheme] = useState(localStorage.getItem("theme") ?? system);
  const other = theme === "dark" ? "light" : "dark";
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const toggle = (): void => {
    localStorage.setItem("theme", other);
    setTheme(other);
  };
  return (
    <button type="button" onClick={toggle}>
      {other === "dark" ? "Dark" : "Light"} theme
    </button>
  );
}
