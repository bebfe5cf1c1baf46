import type { JSX } from "preact";
import { linkTo } from "../location.ts";
import { Badges } from "../parts/badges.tsx";
import { count } from "../parts/count.ts";
import { Page } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";
import { useDraft } from "../use-draft.ts";

const EXAMPLE =
  "db/migrations/0042_add_index.sql\ntest/fixtures/migrations/seed.sql\nsrc/cart.test.ts\nREADME.md";

export function MatchPanel(): JSX.Element {
  const [text, setText] = useDraft("paths", EXAMPLE);
  const paths = [...new Set(text.split("\n").map((line) => line.trim()))].filter(Boolean);
  const { data, error } = useApi("match", { paths });
  return (
    <Page
      title="Match"
      about="A skill's body joins the prompt when the agent works on a file that its globs match. One that always applies needs no file."
      error={error}
    >
      <div class="columns">
        <label>
          <span class="label">
            File paths, one on each line
            {data && (
              <>
                , from <code>{data.project}</code>
              </>
            )}
          </span>
          <textarea
            rows={12}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div>
          <span class="label" role="status">
            {data && `${count(data.total, "skill")} activated`}
          </span>
          <ul class="cards">
            {[...(data?.active ?? []), ...(data?.excluded ?? [])].map((skill) => (
              <li key={skill.name} class="card">
                <div class="row">
                  <a href={linkTo({ panel: "skills", name: skill.name })}>
                    <strong>{skill.name}</strong>
                  </a>
                  <Badges skill={skill} />
                  {data?.excluded.includes(skill) && <span class="badge">not activated</span>}
                </div>
                {skill.through.map(({ path, pattern, excludedBy }) => (
                  <p key={path} class="about">
                    <code>{path}</code> {excludedBy ? "is excluded by" : "matches"}{" "}
                    <code>{excludedBy ?? pattern}</code>
                  </p>
                ))}
              </li>
            ))}
          </ul>
          {data && data.total > data.active.length && (
            <p class="empty">and {data.total - data.active.length} more</p>
          )}
        </div>
      </div>
    </Page>
  );
}
