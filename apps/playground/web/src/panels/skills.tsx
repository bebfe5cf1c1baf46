import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { linkTo, type Place } from "../location.ts";
import { Badges } from "../parts/badges.tsx";
import { Failure, ShowMore } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";
import { SkillView } from "./skill-view.tsx";

const PAGE = 100;

export function SkillsPanel({ place }: { place: Place }): JSX.Element {
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const { data, error, asked } = useApi("skills", { query, limit });
  const side = useRef<HTMLElement>(null);
  const selected = place.name ?? data?.skills[0]?.name;

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => moveFocus(event, side.current);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class="split">
      <aside ref={side}>
        <input
          type="search"
          aria-label="Search skills"
          placeholder="Search skills (press /)"
          value={query}
          onInput={(event) => {
            setQuery(event.currentTarget.value);
            setLimit(PAGE);
          }}
        />
        <Failure error={error} />
        <ul aria-label="Skills" aria-busy={asked?.query !== query}>
          {data?.skills.map((skill) => (
            <li key={skill.name}>
              <a
                href={linkTo({ panel: "skills", name: skill.name })}
                aria-current={skill.name === selected ? "true" : undefined}
                tabIndex={skill.name === selected ? 0 : -1}
              >
                <span class="row">
                  <strong>{skill.name}</strong>
                  <Badges skill={skill} />
                </span>
                <span class="summary">{skill.description}</span>
              </a>
            </li>
          ))}
          {data?.total === 0 && (
            <li class="empty">{query ? "No skill has these words." : "No skills here yet."}</li>
          )}
          <li>
            {data && (
              <ShowMore left={data.total - data.skills.length} onClick={() => setLimit(limit + PAGE)} />
            )}
          </li>
        </ul>
      </aside>
      {selected !== undefined && <SkillView key={selected} name={selected} asset={place.asset} />}
    </div>
  );
}

/** `/` goes to the search box, and the arrow keys go up and down from there. */
function moveFocus(event: KeyboardEvent, side: HTMLElement | null): void {
  const stops = [...(side?.querySelectorAll<HTMLElement>("input, a, button") ?? [])];
  const at = stops.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const next = event.key === "/" && at !== 0 ? stops[0] : step && at !== -1 ? stops[at + step] : undefined;
  if (!next) return;
  event.preventDefault();
  next.focus();
}
