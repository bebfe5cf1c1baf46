import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { amendPlace, linkTo, type Place } from "../location.ts";
import { Badges } from "../parts/badges.tsx";
import { Failure } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";
import { useScroll } from "../use-scroll.ts";
import { SkillView } from "./skill-view.tsx";

/** Rows have one height, in pixels, so only those near the view are drawn. */
const ROW = 80;
const DRAWN = 60;
const DRAWN_ABOVE = 10;

export function SkillsPanel({ place }: { place: Place }): JSX.Element {
  const { query = "", name } = place;
  const { data, error, asked } = useApi("skills", { query });
  const [top, setTop] = useState(0);
  const side = useRef<HTMLElement>(null);
  const all = data?.skills ?? [];
  const first = Math.max(0, Math.min(top, all.length) - DRAWN_ABOVE);
  const drawn = all.slice(first, first + DRAWN);
  const tabStop = drawn.find((skill) => skill.name === name) ?? all[top] ?? drawn[0];

  useScroll("aside .rows", asked?.query ?? query);
  useEffect(() => {
    if (name === undefined && all[0]) amendPlace({ name: all[0].name });
  }, [name, all[0]?.name]);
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
            sessionStorage.removeItem(`scroll aside .rows ${event.currentTarget.value}`);
            amendPlace({ query: event.currentTarget.value });
          }}
        />
        <Failure error={error} />
        <div
          class="rows"
          tabIndex={-1}
          onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / ROW))}
        >
          <ul
            aria-label="Skills"
            aria-busy={asked?.query !== query}
            style={{ height: `${all.length * ROW}px`, paddingTop: `${first * ROW}px` }}
          >
            {drawn.map((skill, index) => (
              <li
                key={skill.name}
                aria-posinset={first + index + 1}
                aria-setsize={all.length}
                style={{ height: `${ROW}px` }}
              >
                <a
                  href={linkTo({ panel: "skills", name: skill.name, query })}
                  aria-current={skill.name === name ? "true" : undefined}
                  tabIndex={skill === tabStop ? 0 : -1}
                >
                  <span class="row">
                    <strong title={skill.name}>{skill.name}</strong>
                    <Badges skill={skill} />
                  </span>
                  <span class="summary">{skill.description}</span>
                </a>
              </li>
            ))}
          </ul>
          {data && all.length === 0 && (
            <p class="empty">{query ? "No skill has these words." : "No skills here yet."}</p>
          )}
        </div>
      </aside>
      {name !== undefined && <SkillView key={name} name={name} place={place} />}
    </div>
  );
}

/** `/` goes to the search box, and the arrow keys go up and down from there. */
function moveFocus(event: KeyboardEvent, side: HTMLElement | null): void {
  const stops = [...(side?.querySelectorAll<HTMLElement>("input, a") ?? [])];
  const at = stops.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const isTyping = event.target instanceof HTMLInputElement;
  const next = event.key === "/" && !isTyping ? stops[0] : step && at !== -1 ? stops[at + step] : undefined;
  if (!next) return;
  event.preventDefault();
  next.focus();
}
