import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { amendPlace, linkTo, type Place } from "../location.ts";
import { count } from "../parts/count.ts";
import { imageUrl, Markdown } from "../parts/markdown.tsx";
import { Failure } from "../parts/page.tsx";
import { useApi } from "../use-api.ts";

export function AssetView({
  name,
  path,
  place,
}: {
  name: string;
  path: string;
  place: Place;
}): JSX.Element | null {
  const { data, error } = useApi("asset", { name, path });
  const [broken, setBroken] = useState<string>();
  useEffect(() => {
    if (data?.kind === "elsewhere") amendPlace({ name: data.name, asset: data.asset });
  }, [data]);

  if (!data || data.kind === "elsewhere") return <Failure error={error} />;
  if (data.kind === "folder") {
    return (
      <ul class="markdown" aria-label="Folder">
        {data.files.map((asset) => (
          <li key={asset}>
            <a href={linkTo({ ...place, asset })}>{asset}</a>
          </li>
        ))}
      </ul>
    );
  }
  const size = count(data.size, "byte");
  if (data.kind === "image") {
    if (broken === data.version)
      return (
        <p class="empty">It is named as an image, but its {size} are not one that a browser can show.</p>
      );
    return (
      <img alt={path} src={imageUrl(name, path, data.version)} onError={() => setBroken(data.version)} />
    );
  }
  if (data.kind === "other") {
    const what = data.isOtherEncoding
      ? "It looks like text that is not UTF-8, so a model cannot read it"
      : `Not text: ${data.mediaType}`;
    return <p class="empty">{`${what} (${size}).`}</p>;
  }
  if (data.content.trim() === "") return <p class="empty">The file is empty.</p>;
  return (
    <>
      {data.isMarkdown ? <Markdown text={data.content} place={place} /> : <pre>{data.content}</pre>}
      {data.isCut && <p class="empty">This is the start of {size}.</p>}
    </>
  );
}
