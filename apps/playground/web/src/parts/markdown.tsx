import MarkdownIt from "markdown-it";
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Revision } from "../changes.ts";
import { linkTo, type Place } from "../location.ts";

interface Props {
  text: string;
  /** The skill that the text belongs to, and the file that it is in. */
  place: Place;
}

const FRONTMATTER = /^\ufeff?---\r?\n([\s\S]*?)\r?\n---(?:\r?\n|$)/;

export function imageUrl(name = "", path: string, version: string | number): string {
  return `/image?${new URLSearchParams({ name, path, version: String(version) })}`;
}

/** Renders a skill's Markdown. Its HTML stays text, and its images come from the skill or not at all. */
export function Markdown({ text, place }: Props): JSX.Element {
  const revision = useContext(Revision);
  const [whole = "", header] = (place.asset && FRONTMATTER.exec(text)) || [];
  const html = useMemo(
    () => render(text.slice(whole.length), place, revision),
    [text, linkTo(place), revision],
  );
  // markdown-it escapes all HTML, and each URL is rewritten.
  return (
    <>
      {header !== undefined && <pre class="source frontmatter">{header}</pre>}
      <div class="markdown" onErrorCapture={describeBroken} dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}

function describeBroken({ target }: Event): void {
  if (!(target instanceof HTMLImageElement)) return;
  const textContent = `image missing or broken: ${new URL(target.src).searchParams.get("path")}`;
  target.replaceWith(
    Object.assign(document.createElement("span"), { className: "badge warning", textContent }),
  );
}

function render(text: string, place: Place, revision: number): string {
  const markdown = new MarkdownIt({ html: false });
  const { escapeHtml } = markdown.utils;
  const file = place.asset ?? "SKILL.md";
  const sections = new Map<string, number>();

  // Sections are named as GitHub names them.
  markdown.renderer.rules.heading_open = (tokens, index) => {
    const title = tokens[index + 1]?.children?.map(({ content }) => content).join("") ?? "";
    const slug = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const before = sections.get(slug) ?? 0;
    sections.set(slug, before + 1);
    return `<${tokens[index]?.tag} data-section="${before === 0 ? slug : `${slug}-${before}`}">`;
  };
  markdown.renderer.rules.image = (tokens, index) => {
    const source = String(tokens[index]?.attrGet("src"));
    const alt = escapeHtml(tokens[index]?.content ?? "");
    const path = pathOf(source, file);
    return path === undefined
      ? `<span class="badge" title="${escapeHtml(source)}">image not loaded${alt && `: ${alt}`}</span>`
      : `<img alt="${alt}" src="${escapeHtml(imageUrl(place.name, path, revision))}">`;
  };
  markdown.renderer.rules.link_open = (tokens, index) => {
    const target = String(tokens[index]?.attrGet("href"));
    if (/^(?:https?:\/\/|mailto:)/i.test(target))
      return `<a href="${escapeHtml(target)}" target="_blank" rel="noreferrer">`;
    const path = pathOf(target, file);
    if (path === undefined) return `<a title="${escapeHtml(target)} is outside the skills">`;
    const section = decoded(target.split("#")[1] ?? "").toLowerCase();
    return `<a href="${escapeHtml(linkTo({ ...place, asset: /^skill\.md$/i.test(path) ? undefined : path, section }))}">`;
  };
  return markdown.render(text);
}

/** The path from the skill's folder that a relative link leads to. It starts with `..` if it leaves the skill. */
function pathOf(link: string, file: string): string | undefined {
  if (/^(?:[a-z][\w+.-]*:|[/\\])/i.test(link)) return undefined;
  const written = decoded(link.replace(/[#?].*/, ""));
  if (written === "") return file;
  const names = file.split("/").slice(0, -1);
  for (const name of written.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "." && name !== "") names.push(name);
  }
  return names.join("/") || ".";
}

function decoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text") ?? "";
}
