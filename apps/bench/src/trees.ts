import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Random } from "./random.ts";

const EXTENSIONS =
  "ts tsx js py go rs java cs md json yml sql css html sh rb php kt swift tf vue c h cpp".split(" ");
const FOLDERS = "src app lib test docs api web pkg cmd infra scripts components routes db models utils".split(
  " ",
);

/**
 * Writes skills shaped like public ones: descriptions of about 250 characters in YAML's usual styles, several
 * other keys, bodies of about 6 KB with a long tail, assets in a quarter of them, and a sub-folder in a tenth.
 */
export function writeSkills(root: string, count: number): void {
  const random = new Random(1);
  const paragraphs = Array.from({ length: 20_000 }, () => `## ${random.words(3)}\n\n${random.words(60)}.\n`);
  for (let index = 0; index < count; index++) {
    const name = `${random.words(2, "-")}-${index}`;
    const length = 2 + Math.floor(-12 * Math.log(1 - random.next()));
    let body = Array.from({ length }, () => random.pick(paragraphs)).join("\n");
    if (random.next() < 0.3) body += "\nIt ends here — with a dash.\n";
    if (random.next() < 0.25) {
      for (let each = 0; each < 3; each++)
        write(join(root, name, "references", `${each}.md`), random.pick(paragraphs));
      body += "\nSee [the reference](references/0.md).\n";
    }
    if (random.next() < 0.1) write(join(root, name, "evals", "evals.json"), "[]");
    write(
      join(root, name, "SKILL.md"),
      `---\nname: ${name}\n${description(random)}${otherKeys(random)}---\n\n${body}`,
    );
  }
}

/** Writes skills with three patterns each, shaped like those of public rule files. Most match none of the paths. */
export function writeGlobSkills(root: string, count: number): void {
  const random = new Random(2);
  const extension = (): string => (random.next() < 0.1 ? random.pick(EXTENSIONS) : random.words(2, ""));
  const shapes = [
    () => `**/*.${extension()}`,
    () => `**/*.{${extension()},${extension()}}`,
    () => `${random.pick(FOLDERS)}/**/*.${extension()}`,
    () => `**/${random.words(2, "_")}/**`,
    () => `**/${random.words(2, "")}.${random.pick(EXTENSIONS)}`,
    () => `**/${random.words(2, "")}*.${random.pick(EXTENSIONS)}`,
  ];
  for (let index = 0; index < count; index++) {
    const globs = JSON.stringify([0, 1, 2].map(() => random.pick(shapes)()));
    write(
      join(root, `s${index}`, "SKILL.md"),
      `---\nname: s${index}\ndescription: Rules.\nglobs: ${globs}\n---\nBody.\n`,
    );
  }
}

export function projectPaths(count: number): string[] {
  const random = new Random(3);
  return Array.from({ length: count }, () => {
    const folders = Array.from({ length: 1 + random.below(4) }, () => random.pick(FOLDERS));
    return [...folders, `${random.words(2, "")}.${random.pick(EXTENSIONS)}`].join("/");
  });
}

function description(random: Random): string {
  const halves = [random.words(8 + random.below(20)), random.words(8 + random.below(20))];
  const style = random.next();
  if (style < 0.5) return `description: ${halves.join(". Use when ")}.\n`;
  if (style < 0.87) return `description: "${halves.join(". Use when: ")}."\n`;
  return `description: >-\n  ${halves.join(".\n  ")}.\n`;
}

function otherKeys(random: Random): string {
  return [
    `license: MIT\ncategory: "${random.word()}"\n`,
    `allowed-tools: Read Grep Bash\n`,
    `metadata:\n  author: ${random.word()}\n  version: "1.0.0"\n  category: ${random.word()}\n`,
    `source: "https://example.com/${random.words(2, "/")}"\ntags:\n  - ${random.words(3, "\n  - ")}\n`,
    `graph:\n  domains: [${random.words(2, ", ")}]\n  topics: [${random.words(3, ", ")}]\n`,
  ]
    .filter(() => random.next() < 0.5)
    .join("");
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
