import type { Command, Option } from "./command.ts";
import { COMMANDS, COMMON_OPTIONS } from "./commands.ts";
import { paint } from "./output.ts";

export function generalHelp(): string {
  const commands = Object.entries(COMMANDS).map(
    ([name, each]): Row => [`${name} ${each.usage}`, each.summary],
  );
  return [
    "Find, read, check and mend Agent Skills.",
    section("Usage", ["skillspool COMMAND [OPTIONS]"]),
    section("Commands", table(commands)),
    section("Options", table([...optionRows(COMMON_OPTIONS), ["-v, --version", "Show the version"]])),
    "The standard folders are .agents/skills, .claude/skills and those of other clients,\n" +
      "from here up to the git root, then in your home folder.",
    "Exit 0 is success, 1 a failed operation or check, and 2 a wrong call.\n" +
      "Run skillspool COMMAND --help for a command's options and examples.",
  ].join("\n\n");
}

export function commandHelp(name: string, { summary, details, usage, options, examples }: Command): string {
  return [
    `${summary}.${details ? `\n${details}` : ""}`,
    section("Usage", [["skillspool", name, usage, "[OPTIONS]"].filter(Boolean).join(" ")]),
    section("Options", table(optionRows({ ...options, ...COMMON_OPTIONS }))),
    section(
      "Examples",
      examples.map((example) => `skillspool ${example}`),
    ),
  ].join("\n\n");
}

type Row = [string, string];

function optionRows(options: Record<string, Option>): Row[] {
  return Object.entries(options).map(([name, { short, value, help }]) => [
    `${short ? `-${short}, ` : "    "}--${name} ${value ?? ""}`,
    help,
  ]);
}

function table(rows: Row[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `${paint("cyan", left.padEnd(width))}  ${right}`);
}

function section(title: string, lines: string[]): string {
  return [paint("bold", `${title}:`), ...lines.map((line) => `  ${line}`)].join("\n");
}
