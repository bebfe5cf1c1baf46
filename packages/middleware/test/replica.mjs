// One replica of an application, as a process: `fork("replica.mjs", [root, redisUrl])`. Without a URL it has no
// shared memory. It answers each message with a prepared request, or with the text of a load.
import { createClient } from "@redis/client";
import { Skills } from "@skillspool/core";
import { LiveSkills, toolContent } from "../dist/index.js";

const [root, url] = process.argv.slice(2);
const redis = url && (await createClient({ url }).connect());
const memory = redis
  ? { namespace: "app", get: (key) => redis.get(key), set: (key, value) => redis.set(key, value) }
  : undefined;
const skills = new LiveSkills(new Skills({ sources: [root], maxAge: 0 }), { commands: true, memory });
const [loadSkill] = skills.tools();

process.on("message", async ({ load, conversation, messages, paths }) => {
  if (load) process.send(toolContent(await loadSkill.execute({ name: load }, { conversation })).text);
  else process.send(JSON.stringify(await skills.prepare({ conversation, request: { messages }, paths })));
});
process.on("disconnect", () => process.exit());
process.send("ready");
