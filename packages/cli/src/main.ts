import { SkillError } from "@skillspool/core";
import { UsageError } from "./command.ts";
import { dispatch } from "./dispatch.ts";
import { OutputError, oneLine, paintError, withoutCommands } from "./output.ts";

dispatch(process.argv.slice(2)).then(
  (succeeded) => {
    process.exitCode = succeeded ? 0 : 1;
  },
  (error: unknown) => {
    if (!(error instanceof SkillError || error instanceof UsageError || error instanceof OutputError))
      throw error;
    const isWrongCall =
      error instanceof UsageError || (error instanceof SkillError && error.code === "invalid-action");
    process.exitCode = isWrongCall ? 2 : 1;
    console.error(withoutCommands(`${paintError("red", "error:")} ${oneLine(error.message)}`));
  },
);
