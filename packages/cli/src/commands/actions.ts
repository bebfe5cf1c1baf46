import { SkillError, type SkillInfo, type Skills, terminalText } from "@skillspool/core";
import { countOption, type Flags } from "../command.ts";
import { openSkills, reportIfIncomplete, reportLeftOut } from "../open-skills.ts";
import { note, oneLine, print, printJson, terminalOf, write } from "../output.ts";
import { printSkills } from "../print-skills.ts";

export async function list(_args: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  const output = await skills.execute({ action: "list" });
  await show(flags, output, output.skills);
  await reportLeftOut(skills, flags);
  return true;
}

export async function read([name = ""]: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  if (flags.rest) {
    const text = await skills.invoke(name, flags.rest).catch(explaining(skills, flags));
    if (flags.json) printJson({ text });
    else print(terminalText(text));
    return true;
  }
  const output = await skills.execute({ action: "read", name }).catch(explaining(skills, flags));
  if (flags.json) printJson(output);
  else print(terminalText(output.skill.body));
  return true;
}

export async function asset([name = "", path]: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  if (path === undefined) {
    const assets = await skills.listAssets(name).catch(explaining(skills, flags));
    if (flags.json) printJson({ assets });
    else if (assets.length === 0) note("The skill has no assets.");
    else print(assets.map(oneLine).join("\n"));
    return true;
  }

  const output = await skills.execute({ action: "read_asset", name, path }).catch(explaining(skills, flags));
  const { bytes, content, mediaType } = output.asset;
  if (flags.json)
    printJson({ ...output, asset: { ...output.asset, bytes: Buffer.from(bytes).toString("base64") } });
  else if (!terminalOf(1)) write(1, bytes);
  else if (content !== undefined) print(terminalText(content));
  else {
    note(
      `${oneLine(path)} is not text (${mediaType}, ${bytes.length} bytes). Redirect the output to a file.`,
    );
    return false;
  }
  return true;
}

export async function match(args: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  const paths = args.filter((arg) => arg !== "-").concat(args.includes("-") ? await readLines() : []);
  const output = await skills.execute({ action: "match", paths });
  await show(flags, output, output.matched, "No skill matches.");
  if (paths.length > 0) await reportIfIncomplete(skills, flags);
  return true;
}

export async function search(words: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  const limit = countOption("limit", flags.limit);
  const output = await skills.execute({ action: "search", query: words.join(" "), limit });
  await show(flags, output, output.results, "No skill has these words.");
  await reportIfIncomplete(skills, flags);
  return true;
}

async function show(flags: Flags, output: object, skills: SkillInfo[], ifNone?: string): Promise<void> {
  if (flags.json) return printJson(output);
  await printSkills(skills);
  if (skills.length === 0 && ifNone) note(ifNone);
}

/** A skill that is not found may be one that did not load. */
export function explaining(skills: Skills, flags: Flags): (error: unknown) => Promise<never> {
  return async (error) => {
    if (error instanceof SkillError && error.code === "skill-not-found")
      await reportIfIncomplete(skills, flags);
    throw error;
  };
}

async function readLines(): Promise<string[]> {
  const { text } = await import("node:stream/consumers");
  return (await text(process.stdin))
    .split(/\r?\n|\0/)
    .filter(Boolean)
    .map(unquoteGitPath);
}

/** Git puts a path that is not ASCII in quotes, with each such byte in octal. */
function unquoteGitPath(line: string): string {
  if (!/^".*"$/.test(line)) return line;
  const decode = (run: string): string =>
    Buffer.from(run.match(/\d+/g)?.map((byte) => Number.parseInt(byte, 8)) ?? []).toString();
  return line.slice(1, -1).replace(/\\(["\\])|(?:\\[0-7]{3})+/g, (run, escaped) => escaped ?? decode(run));
}
