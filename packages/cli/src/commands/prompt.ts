import { renderCatalog } from "@skillspool/core";
import { countOption, type Flags } from "../command.ts";
import { openSkills, reportIfIncomplete } from "../open-skills.ts";
import { count, note, paintError, print, printJson } from "../output.ts";

export async function prompt(_args: string[], flags: Flags): Promise<boolean> {
  const budget = countOption("budget", flags.budget);
  const skills = await openSkills(flags);
  const usable = await skills.forModel().list();
  const rendered = renderCatalog(usable, { budget });
  const { text, shortened, omitted, form } = rendered;
  if (flags.json) printJson(rendered);
  else print(text);

  await reportIfIncomplete(skills, flags);
  const whole = usable.length - shortened.length - omitted.length;
  const size = `${count(text.length, "character")} for ${count(usable.length, "skill")}`;
  note(
    paintError(
      "dim",
      `${size}: ${whole} in full, ${shortened.length} ${form === "search" ? "by name only" : "shortened"}, ${omitted.length} left to search.`,
    ),
  );
  return true;
}
