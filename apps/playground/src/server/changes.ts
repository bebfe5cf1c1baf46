import { watch } from "node:fs";
import type { ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import type { Skills } from "@skillspool/core";

/** Tells a page of each change, as server-sent events. `subscribe` leaves assets out, so those of its open skill are watched. */
export async function sendChanges(
  skills: Skills,
  name: string | null,
  response: ServerResponse,
): Promise<void> {
  const tell = (): void => void response.write("data: changed\n\n");
  const stops = [skills.subscribe(tell, tell)];
  response.on("close", () => {
    for (const stop of stops) stop();
  });
  try {
    const folders = name === null ? [] : await foldersOf(skills, name);
    for (const folder of response.closed ? [] : folders) {
      const watcher = watch(folder, tell).on("error", tell);
      stops.push(() => watcher.close());
    }
  } catch {
    // The skill is gone, or lies on a site. The page's own request for it says so.
  }
  response
    .writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" })
    .write("retry: 1000\n\n");
}

async function foldersOf(skills: Skills, name: string): Promise<Set<string>> {
  const { rootPath } = await skills.read(name);
  return new Set([rootPath, ...(await skills.listAssets(name)).map((path) => dirname(join(rootPath, path)))]);
}
