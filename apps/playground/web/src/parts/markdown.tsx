import MarkdownIt from "markdown-it";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { linkTo } from "../location.ts";

interface Props {
  text: string;
  /** The skill that the text belongs to, and the file that it is in. */
  name: string;
  file: string;
}

export function imageUrl(name: string, path: string): string {
  return `/image?${new URLSearchParams({ name, path })}`;
}

/** Renders a skill's Markdown. Its HTML stays text, and its images come from the skill or not at all. */
export function Markdown({ text, name, file }: Props): JSX.Element {
  const html = useMemo(() => render({ text, name, file }), [text, name, file]);
  // markdown-it escapes all HTML, and each URL is rewritten.
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}

function render({ text, name, file }: Props): string {
  const markdown = new MarkdownIt({ html: false });
  const { escapeHtml } = markdown.utils;

  markdown.renderer.rules.image = (tokens, index) => {
    const source = String(tokens[index]?.attrGet("src"));
    const alt = escapeHtml(tokens[index]?.content ?? "");
    const path = assetPath(source, file);
    return path === undefined
      ? `<span class="badge" title="${escapeHtml(source)}">image not loaded${alt && `: ${alt}`}</span>`
      : `<img alt="${alt}" src="${escapeHtml(imageUrl(name, path))}">`;
  };
  markdown.renderer.rules.link_open = (tokens, index) => {
    const target = String(tokens[index]?.attrGet("href"));
    if (/^https?:\/\//i.test(target))
      return `<a href="${escapeHtml(target)}" target="_blank" rel="noreferrer">`;
    const asset = assetPath(target, file);
    return asset === undefined ? "<a>" : `<a href="${escapeHtml(linkTo({ panel: "skills", name, asset }))}">`;
  };
  return markdown.render(text);
}

/** The path in the skill that a link leads to, if it is relative and stays inside. */
function assetPath(link: string, file: string): string | undefined {
  if (/^(?:[a-z][\w+.-]*:|[/\\#])/i.test(link)) return undefined;
  const names = file.split("/").slice(0, -1);
  const decoded = new URLSearchParams(
    `path=${link.replace(/[#?].*/, "").replace(/[+&]/g, encodeURIComponent)}`,
  );
  for (const name of decoded.get("path")?.split("/") ?? []) {
    if (name === ".." && names.pop() === undefined) return undefined;
    if (name !== ".." && name !== ".") names.push(name);
  }
  return names.join("/");
}
