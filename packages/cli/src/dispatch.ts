import { shownSource } from "@skillspool/core/adapter/command-line";
import manifest from "../package.json" with { type: "json" };
import { util } from "./built-ins.ts";
import { type Flags, type Option, UsageError } from "./command.ts";
import { COMMANDS, COMMON_OPTIONS } from "./commands.ts";
import { commandHelp, generalHelp } from "./help.ts";
import { note, print } from "./output.ts";

/** Runs the command that the arguments name, and says whether it succeeded. */
export async function dispatch(argv: string[]): Promise<boolean> {
  const at = argv[0]?.startsWith("-") ? findCommand(argv) : 0;
  const name = argv[at];
  if (name === undefined) return runWithoutCommand(argv);
  if (name === "help") return dispatch([...argv.slice(at + 1, at + 2), "--help"]);

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new UsageError(`unknown command: ${name}. Use ${Object.keys(COMMANDS).join(", ")}.`);
  const words = argv.toSpliced(at, 1);
  const { args, flags } = parse(name, words, { ...command.options, ...COMMON_OPTIONS });
  // A `--` may also stand before the command's own arguments, to show that they are no options.
  const afterDashes = words.includes("--") ? words.length - words.indexOf("--") - 1 : Infinity;
  const own = Math.max(command.arity[0], args.length - afterDashes);
  if (command.takesRest && (args.length > own || afterDashes === 0)) flags.rest = args.splice(own);
  if (flags.help) {
    print(commandHelp(name, command));
    return true;
  }
  const [fewest, most] = command.arity;
  if (args.length < fewest || args.length > most) {
    const fault =
      args.length < fewest
        ? "an argument is missing"
        : `unexpected argument: ${shownSource(args[most] ?? "")}`;
    const hint = most === 0 ? " To name a folder, use --source DIR." : "";
    throw new UsageError(`${fault}. Usage: ${`skillspool ${name} ${command.usage}`.trim()}.${hint}`);
  }
  return command.run(args, flags);
}

/** Options may come before the command, so it is the first word that is no option's value. */
function findCommand(args: string[]): number {
  const options = Object.assign(
    {},
    COMMON_OPTIONS,
    ...Object.values(COMMANDS).map((command) => command.options),
  );
  const { tokens } = util.parseArgs({ args, options, strict: false, tokens: true });
  return tokens.find((token) => token.kind === "positional")?.index ?? -1;
}

function runWithoutCommand(argv: string[]): boolean {
  if (argv.includes("--version") || argv.includes("-v")) print(manifest.version);
  else if (argv.includes("--help") || argv.includes("-h")) print(generalHelp());
  else {
    note(`${generalHelp()}\n`);
    throw new UsageError("a command is missing.");
  }
  return true;
}

function parse(
  name: string,
  argv: string[],
  options: Record<string, Option>,
): { args: string[]; flags: Flags } {
  try {
    const { positionals, values } = util.parseArgs({ args: argv, options, allowPositionals: true });
    return { args: positionals, flags: values as Flags };
  } catch (cause) {
    const fault = (cause as Error).message.split(/\.\s/, 1).join();
    throw new UsageError(`${fault}. See skillspool ${name} --help.`, { cause });
  }
}
