import { SkillError } from "@skillspool/core";
import { UsageError } from "./command.ts";
import { dispatch } from "./dispatch.ts";
import { note, oneLine, paintError } from "./output.ts";

dispatch(process.argv.slice(2)).then(
  (succeeded) => {
    process.exitCode = succeeded ? 0 : 1;
  },
  (error: unknown) => {
    if (!(error instanceof SkillError || error instanceof UsageError)) throw error;
    note(`${paintError("red", "error:")} ${oneLine(error.message)}`);
    process.exitCode = error instanceof UsageError || error.code === "invalid-action" ? 2 : 1;
  },
);
