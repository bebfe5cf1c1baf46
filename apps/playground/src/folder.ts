import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that the user named, from where they typed the command, or else the example skills. */
export function skillsFolder(argument: string | undefined): string {
  return argument
    ? resolve(process.env.INIT_CWD ?? ".", argument)
    : fileURLToPath(new URL("../skills", import.meta.url));
}
