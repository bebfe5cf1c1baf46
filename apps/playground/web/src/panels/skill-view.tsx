import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { currentStep, linkTo, type Place } from "../location.ts";
import { Badges } from "../parts/badges.tsx";
import { count } from "../parts/count.ts";
import { FindingList } from "../parts/finding-list.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { Failure } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";
import { toTop, useScroll } from "../use-scroll.ts";
import { AssetView } from "./asset-view.tsx";

/** Past this many files, the list gets a filter. */
const MANY_FILES = 20;

export function SkillView({ name, place }: { name: string; place: Place }): JSX.Element {
  const { data, error } = useApi("skill", { name });
  // On a phone the whole page scrolls, and elsewhere the skill alone.
  const scroller = matchMedia("(width < 46rem)").matches ? "main" : ".skill";
  useScroll(scroller, currentStep(), (element) => reveal(element, place));

  if (!data?.skill) {
    return (
      <article class="skill">
        <header>
          <Failure error={data ? `${name} does not load.` : error} />
          <FindingList findings={data?.findings ?? []} />
        </header>
      </article>
    );
  }
  const { skill, assets, findings } = data;
  return (
    <article class="skill">
      <header>
        <div class="row">
          <h1>{skill.name}</h1>
          <Badges skill={skill} />
          <code class="place">{skill.path}</code>
        </div>
        <p class="about">{skill.description}</p>
        {skill.globs.length > 0 && (
          <p class="row about">
            Activates on
            {skill.globs.map((glob) => (
              <code key={glob}>{glob}</code>
            ))}
          </p>
        )}
      </header>
      <Files assets={assets} place={place} />
      <div class="content">
        {place.asset === undefined && findings.length > 0 && (
          <details open={findings.length <= 2}>
            <summary>{count(findings.length, "finding")}</summary>
            <FindingList findings={findings} />
          </details>
        )}
        <div class="card sheet">
          {place.asset === undefined ? (
            <Markdown text={skill.body} place={place} />
          ) : (
            <AssetView key={place.asset} name={name} path={place.asset} place={place} />
          )}
        </div>
      </div>
    </article>
  );
}

/** Brings the section or the file that was chosen into view, once it is there. */
function reveal(scroller: Element, { asset, section }: Place): boolean {
  const sheet = scroller.querySelector(".sheet:not(:empty)");
  if (!sheet) return false;
  toTop(scroller);
  const heading = section && sheet.querySelector(`[data-section="${CSS.escape(section)}"]`);
  if (heading) heading.scrollIntoView();
  else if (asset && sheet.getBoundingClientRect().top > innerHeight / 2) sheet.scrollIntoView();
  return true;
}

function Files({ assets, place }: { assets: string[]; place: Place }): JSX.Element {
  const [filter, setFilter] = useState("");
  const shown = assets.filter((path) => path.toLowerCase().includes(filter.toLowerCase()));
  return (
    <nav aria-label="Files" class="files">
      <h2>{count(assets.length + 1, "file")}</h2>
      {assets.length > MANY_FILES && (
        <input
          type="text"
          aria-label="Filter files"
          placeholder="Filter files"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      <div>
        {[undefined, ...shown].map((asset) => (
          <a
            key={asset}
            href={linkTo({ ...place, asset, section: undefined })}
            aria-current={asset === place.asset ? "true" : undefined}
          >
            {asset ?? "SKILL.md"}
          </a>
        ))}
      </div>
    </nav>
  );
}
