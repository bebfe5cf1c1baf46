// Serves the playground's web page on loopback.
import { terminalText } from "@skillspool/core";
import { count } from "../web/src/parts/count.ts";
import { serve } from "./server/serve.ts";
import { HELP, readSettings } from "./server/settings.ts";

try {
  const settings = readSettings(process.argv.slice(2));
  if (settings) {
    const { length } = await settings.skills.list();
    const port = await serve(settings);
    const where = `${count(length, "skill")} in ${settings.sources.join(", ")}`;
    console.log(terminalText(`${where}\nOpen http://127.0.0.1:${port}/ (Ctrl+C stops the server)`));
    // Exiting removes the scripts' folders, which a signal left to itself would not.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
  } else console.log(HELP);
} catch (error) {
  console.error(terminalText((error as Error).message));
  process.exitCode = 1;
}
