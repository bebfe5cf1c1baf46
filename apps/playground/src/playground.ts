// Serves the playground's web page on loopback. Usage: playground [DIR] [--port N]
import { parseArgs } from "node:util";
import { LIVE_MAX_AGE, Skills, terminalText } from "@skillspool/core";
import { skillsFolder } from "./folder.ts";
import { serve } from "./server/serve.ts";

try {
  const { values, positionals } = parseArgs({
    options: { port: { type: "string", default: "0" } },
    allowPositionals: true,
  });
  const folder = skillsFolder(positionals[0]);
  const skills = new Skills({ sources: [folder], maxAge: LIVE_MAX_AGE });
  const { length } = await skills.list();
  const port = await serve(skills, folder, Number(values.port));
  console.log(
    terminalText(`${length} skills in ${folder}\nOpen http://127.0.0.1:${port}/ (Ctrl+C stops the server)`),
  );
} catch (error) {
  console.error(terminalText((error as Error).message));
  process.exitCode = 1;
}
