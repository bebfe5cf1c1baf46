import type { JSX } from "preact";
import { linkTo } from "../location.ts";
import { Badges } from "../parts/badges.tsx";
import { count } from "../parts/count.ts";
import { FindingList } from "../parts/finding-list.tsx";
import { imageUrl, Markdown } from "../parts/markdown.tsx";
import { Failure } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";

const SHOWN_ASSETS = 500;

export function SkillView({ name, asset }: { name: string; asset: string | undefined }): JSX.Element {
  const { data, error } = useApi("skill", { name });
  if (!data) {
    return (
      <article class="skill">
        <Failure error={error} />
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
      <nav aria-label="Files" class="files">
        <h2>Files</h2>
        {[undefined, ...assets.slice(0, SHOWN_ASSETS)].map((path) => (
          <a
            key={path}
            href={linkTo({ panel: "skills", name, asset: path })}
            aria-current={path === asset ? "true" : undefined}
          >
            {path ?? "SKILL.md"}
          </a>
        ))}
        {assets.length > SHOWN_ASSETS && <span>and {assets.length - SHOWN_ASSETS} more</span>}
      </nav>
      <div class="content">
        {asset === undefined && findings.length > 0 && (
          <details open={findings.length <= 2}>
            <summary>{count(findings.length, "finding")}</summary>
            <FindingList findings={findings} />
          </details>
        )}
        <div class="card sheet">
          {asset === undefined ? (
            <Markdown text={skill.body} name={name} file="SKILL.md" />
          ) : (
            <AssetView key={asset} name={name} path={asset} />
          )}
        </div>
      </div>
    </article>
  );
}

function AssetView({ name, path }: { name: string; path: string }): JSX.Element {
  const { data, error } = useApi("asset", { name, path });
  if (!data) return <Failure error={error} />;
  const { mediaType, size, content, cut } = data;
  if (mediaType.startsWith("image/")) return <img alt={path} src={`${imageUrl(name, path)}&size=${size}`} />;
  if (content === undefined) return <p class="empty">{`Not text: ${mediaType}, ${count(size, "byte")}.`}</p>;
  return (
    <>
      {mediaType === "text/markdown" ? (
        <Markdown text={content} name={name} file={path} />
      ) : (
        <pre>{content}</pre>
      )}
      {cut && <p class="empty">This is the start of {count(size, "byte")}.</p>}
    </>
  );
}
