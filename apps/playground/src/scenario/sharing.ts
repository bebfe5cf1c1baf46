import { once } from "node:events";
import { mkdtempSync, readFile, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { embedded, Skills } from "@skillspool/core";
import { packSkills } from "@skillspool/core/publishing";
import { remote } from "@skillspool/core/remote";
import { LiveSkills } from "@skillspool/middleware";
import { count } from "../../web/src/parts/count.ts";
import { skillsFolder } from "../folder.ts";
import { heading, namesLine, show } from "./narrate.ts";

const OWN_SKILL = "---\nname: house-style\ndescription: Says how this tenant writes.\n---\nBe brief.";

/** A command, a tenant and a packed site, on the example skills. It gives what went wrong. */
export async function showSharing(): Promise<string[]> {
  heading("in production", "a command, a tenant and a published site, on the example skills");
  const shared = new Skills({ sources: [skillsFolder(undefined)] });
  const request = { messages: [{ role: "user", content: "/deploy staging" }] };
  const sent =
    (await new LiveSkills(shared, { commands: true }).prepare({ request })).messages[0]?.content ?? "";
  show('the user types "/deploy staging", and the model gets', sent, 3);

  const tenant = new Skills({
    sources: [embedded({ "house-style/SKILL.md": OWN_SKILL }), shared],
    ignore: ["deploy"],
  });
  const names = (await tenant.list()).map(({ name }) => name);
  show("a tenant has a skill of its own, and the shared ones less deploy", namesLine(names));

  const checks = {
    "the command got no skill": sent.includes("<skill_content"),
    "the tenant has the wrong skills": names.includes("house-style") && !names.includes("deploy"),
    "the site differs from its folder": await readsBack(shared),
  };
  return Object.entries(checks).flatMap(([fault, holds]) => (holds ? [] : fault));
}

async function readsBack(skills: Skills): Promise<boolean> {
  const out = mkdtempSync(join(tmpdir(), "skillspool-site-"));
  const server = createServer(({ url = "" }, response) =>
    readFile(join(out, new URL(url, "http://localhost").pathname), (error, body) =>
      response.writeHead(error ? 404 : 200).end(body),
    ),
  );
  try {
    const { packed, digest } = await packSkills(skills, { out });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const site = remote(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, { digest });
    const { body } = await new Skills({ sources: [site] }).read("release-notes");
    show(
      `${count(packed.length, "skill")} are packed and served, and release-notes is read back, pinned by digest`,
      body,
      2,
    );
    return body === (await skills.read("release-notes")).body;
  } finally {
    server.close().closeAllConnections();
    rmSync(out, { recursive: true });
  }
}
