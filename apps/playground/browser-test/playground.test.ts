import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { request } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { renderCatalog, Skills } from "@skillspool/core";
import { packSkills } from "@skillspool/core/publishing";
import { LiveSkills } from "@skillspool/middleware";
import { type Browser, chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { has, hasBubblewrap } from "../../../test/programs.ts";
import { mockApi } from "../../../test/providers/api.ts";
import { serveFolder } from "../../../test/site.ts";
import { skillFiles, skillText, tree, write } from "../../../test/tree.ts";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
let browser: Browser;

beforeAll(async () => {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath)
    throw new Error("Put chromium on the PATH, or set CHROMIUM to a Chromium or Chrome binary.");
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser?.close());

/** Serves the example skills and these files, and opens the page. */
async function open(files = {}, args = [], viewport = undefined) {
  const root = tree(files ?? {});
  if (files) cpSync(near("../skills"), root, { recursive: true });
  const env = { ...process.env, INIT_CWD: "/project", SKILLSPOOL_API_KEY: "sk-SECRET" };
  const server = spawn(process.execPath, [near("../dist/playground.js"), root, ...args], { env });
  const [, url] = /Open (\S+)/.exec(await once(server.stdout, "data"));
  const context = await browser.newContext({ colorScheme: "light", viewport });
  onTestFinished(async () => {
    await context.close();
    server.kill();
  });
  const page = await context.newPage();
  await page.goto(url);
  const go = (name) => page.getByRole("navigation", { name: "Panels" }).getByRole("link", { name }).click();
  const listed = () => page.getByRole("list", { name: "Skills" }).locator("strong").allTextContents();
  return { root, url, page, go, listed, main: () => page.locator("main").innerText() };
}

async function say(page, message) {
  const turns = await page.locator(".turn").count();
  await page.getByRole("textbox", { name: "Your message" }).fill(message);
  await page.getByRole("button", { name: "Send" }).click();
  await eventually(() => page.locator(".turn").count()).toBe(turns + 1);
  return page.locator(".turn").last().textContent();
}

/** Playwright drives only its own build of Firefox. */
async function expectInertInFirefox(skillUrl, imageUrl) {
  if (!has("firefox-esr --version", "Firefox")) return;
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: "/usr/bin/firefox-esr" });
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  for (const [url, selector] of [
    [skillUrl, ".markdown img"],
    [imageUrl, "svg"],
  ]) {
    await page.goto(url);
    await eventually(() => page.evaluate((each) => document.querySelector(each) !== null, selector)).toBe(
      true,
    );
    expect(await page.evaluate(() => (window.wrappedJSObject ?? window).hacked)).toBeUndefined();
  }
}

test("skills can be searched, read and followed into their assets, by keyboard alone", async () => {
  const { page, listed, main } = await open();
  await eventually(listed).toHaveLength(6);
  await page.keyboard.press("/");
  await page.keyboard.type("changelog");
  await eventually(listed).toEqual(["release-notes"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await eventually(() => page.locator(".markdown img").evaluate((image) => image.naturalWidth)).toBe(520);
  expect(await page.locator(".markdown th").allTextContents()).toEqual(["Section", "Holds", "Must say"]);
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await eventually(main).toContain("One sentence on why this release matters.");
  await page.goBack();
  await page.getByRole("link", { name: "the style guide" }).click();
  await eventually(main).toContain("Give a number only if it was measured.");
});

test("findings show beside their source lines, and follow edits on disk", async () => {
  const { root, page, go, main } = await open();
  await go("Findings");
  await eventually(main).toContain("No problems");
  write(root, {
    "trip/SKILL.md": skillText("trip", { description: "Plans: trips" }),
    "bad/SKILL.md": "Oops",
  });
  await eventually(() => page.locator(".source").allTextContents()).toEqual([
    "1Oops",
    "3description: Plans: trips",
  ]);
  await page.getByRole("button", { name: "invalid-yaml" }).click();
  await eventually(() => page.locator(".source mark").allTextContents()).toEqual(["Plans: trips"]);
  write(root, { "trip/SKILL.md": skillText("trip"), "z/trip/SKILL.md": skillText("trip") });
  await eventually(main).toMatch(/1 error and 1 warning[\s\S]*None fits the filter/);
  await page.getByRole("button", { name: "Show all" }).click();
  await page.getByRole("searchbox").fill("z/trip");
  await eventually(() => page.locator(".finding strong").allTextContents()).toEqual(["shadowed"]);

  const empty = await open(null);
  await empty.go("Findings");
  await eventually(empty.main).toContain("nothing was checked");
});

test("typed paths show which skills activate, and through which pattern", async () => {
  const { page, go, main } = await open({
    "c/SKILL.md": skillText("c", { extra: "globs: ['/src/*.c', '!old.c']" }),
  });
  await go("Match");
  await page.getByRole("textbox").fill("docs/CHANGELOG.md");
  await eventually(() => page.locator(".card strong").allTextContents()).toEqual([
    "plain-words",
    "release-notes",
  ]);
  expect(await main()).toContain("docs/CHANGELOG.md matches CHANGELOG.md");
  await page.getByRole("textbox").fill("");
  await eventually(() => page.locator(".card strong").allTextContents()).toEqual(["plain-words"]);
  await page.getByRole("textbox").fill("/project/src/a.c");
  await eventually(main).toMatch(/from \/project[\s\S]*a\.c matches \/src\/\*\.c/);
  await page.getByRole("textbox").fill("src/old.c");
  await eventually(main).toContain("src/old.c is excluded by !old.c");
});

test("the slider shows the exact text for a budget, and its size", async () => {
  const { root, page, go } = await open();
  const skills = await new Skills({ sources: [root] }).forModel().list();
  await go("Prompt");
  const exact = (budget) =>
    new LiveSkills(new Skills({ sources: [root] }), { budget }).systemText({ request: { messages: [] } });
  await eventually(() => page.getByTestId("prompt").textContent()).toBe(await exact());
  expect(await page.locator("main").innerText()).toContain("1 skill hidden from the model: deploy");
  await page.getByRole("slider").press("Home");
  const { text } = renderCatalog(skills, { budget: 100 });
  await eventually(() => page.getByTestId("prompt").textContent()).toBe(await exact(100));
  await page.reload();
  await eventually(() => page.getByTestId("prompt").textContent()).toBe(await exact(100));
  expect(await page.getByRole("progressbar").evaluate((bar) => [bar.value, bar.max])).toEqual([
    text.length,
    100,
  ]);
});

test("a pasted skill is checked as it is typed, and can be fixed", async () => {
  const { page, go, main } = await open();
  await go("Check");
  await page.getByRole("textbox").fill(skillText("a", { description: "See #42" }));
  await eventually(main).toContain("hash-cuts-value");
  await page.getByRole("button", { name: "Fix what is fixable" }).click();
  await eventually(main).toContain("No problems");
  expect(await page.getByRole("textbox").inputValue()).toContain('"See #42"');
  expect(await page.locator(".diff").innerText()).toContain('-description: See #42\n+description: "See #42"');
  await page.keyboard.press("Control+z");
  await page.reload();
  expect(await page.getByRole("textbox").inputValue()).toBe(skillText("a", { description: "See #42" }));
});

test("the agent gets the real message and paths, and shows a command, a repeated load and a trimmed history", async () => {
  const { page, go } = await open();
  await go("Agent");
  await page.getByRole("textbox", { name: "Your message" }).fill(" ");
  expect(await page.getByRole("button", { name: "Send" }).isDisabled()).toBe(true);
  expect(await say(page, "Bake sourdough bread")).toMatch(
    /Request 1: 2 messages and 3 tools, [\d,]+ characters[\s\S]*No skill fits/,
  );
  expect(await say(page, "Write the release notes")).toContain("Write for the person");
  expect(await say(page, "Write the release notes")).toContain("already above");
  expect(await say(page, "/deploy staging")).toContain('You started the skill "deploy"');
  expect(await say(page, "Run a csv profile")).toContain("--allow-scripts");
  await page.getByRole("checkbox").check();
  await page.getByRole("textbox", { name: "Files being" }).fill("a.test.ts");
  expect(await say(page, "sourdough")).toMatch(
    /2 messages[\s\S]*# Flaky tests[\s\S]*You loaded these skills earlier[\s\S]*Write for the person/,
  );
  await page.reload();
  await eventually(() => page.locator(".turn").count()).toBe(6);
});

test.runIf(hasBubblewrap("the agent's scripts"))("with the flag, the agent runs a script", async () => {
  const { page, go } = await open({}, ["--allow-scripts"]);
  await go("Agent");
  expect(await say(page, "Run a csv profile\ncity\nOslo")).toContain("| city | text | 0 | 1 |");
});

test("the agent can be the user's own model, whose key never reaches the page", async () => {
  const api = await mockApi([{ name: "load_skill", input: { name: "release-notes" } }], "From the API.");
  const { page, go } = await open({}, ["--model", "own-model", "--base-url", api.url]);
  await go("Agent");
  expect(await say(page, "Hi")).toMatch(/Write for the person[\s\S]*From the API\./);

  const refusing = await serveFolder(tree());
  refusing.intercept = (_, response) =>
    response.writeHead(401).end('{"error":{"message":"Bad key sk-SECRET"}}');
  const other = await open({}, ["--model", "m", "--base-url", refusing.url]);
  await other.go("Agent");
  expect(await say(other.page, "Hi")).toContain("Bad key [the key]");
  expect(refusing.requests[0].headers.authorization).toBe("Bearer sk-SECRET");
});

test("it takes several folders and a URL, and has help", async () => {
  const out = tree();
  await packSkills(new Skills({ sources: [tree(skillFiles("far"))] }), { out });
  const { listed, main } = await open(null, [tree(skillFiles("near")), (await serveFolder(out)).url]);
  await eventually(listed).toEqual(["far", "near"]);
  await eventually(main).toContain("Steps for far.");
  expect(String(spawnSync(process.execPath, [near("../dist/playground.js"), "--help"]).stdout)).toContain(
    "--allow-scripts",
  );
});

test("the open skill stays, follows edits to its image, and says why it no longer loads, without polling", async () => {
  const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
  const { root, page, listed, main } = await open({
    "b/SKILL.md": skillText("b", { body: "![](a.svg)" }),
    "b/a.svg": svg(10),
  });
  const width = () => page.locator(".sheet img").evaluate((image) => image.naturalWidth);
  await eventually(width).toBe(10);
  write(root, skillFiles("a"));
  await eventually(listed).toContain("a");
  write(root, { "b/a.svg": svg(20) });
  await eventually(width).toBe(20);
  write(root, { "b/SKILL.md": "---\nname: b\n---\n" });
  await eventually(main).toMatch(/b does not load[\s\S]*no-description/);
  await page.waitForTimeout(500);
  await expect(page.waitForRequest(/api/, { timeout: 1500 })).rejects.toThrow("Timeout");
});

test.each([1280, 400])(
  "at %d px links lead somewhere, files are described and come into view, and Back keeps the place",
  async (width) => {
    const long = "Line\n\n".repeat(200);
    const body = `[down](#the-end) [mail](mailto:a@example.com) [folder](many/) [sibling](../deploy/SKILL.md) ![](gone.png)\n\n${long}## The end\n\n[last](many/599.md)\n\n${long}`;
    const many = Object.fromEntries(
      Array.from({ length: 600 }, (_, index) => [
        `a/many/${index}.md`,
        `---\ntitle: T\n---\nFile ${index}\n\n${long}`,
      ]),
    );
    const odd = { "a/empty.md": "", "a/bad.png": "x", "a/latin.txt": Buffer.from("café", "latin1") };
    const { page, main } = await open({ "a/SKILL.md": skillText("a", { body }), ...many, ...odd }, [], {
      width,
      height: 800,
    });
    const link = (name) => page.getByRole("link", { name, exact: true });
    const inView = (text) =>
      eventually(async () =>
        Math.floor((await page.locator(".sheet").getByText(text, { exact: true }).boundingBox())?.y / 800),
      ).toBe(0);

    await eventually(main).toContain("image missing or broken: gone.png");
    expect((await page.locator(".files").boundingBox()).height).toBeLessThanOrEqual(600);
    expect(await link("mail").getAttribute("href")).toBe("mailto:a@example.com");
    await link("down").click();
    await inView("The end");
    await link("last").click();
    await inView("File 599");
    expect(await page.locator(".sheet .frontmatter").textContent()).toBe("title: T");
    await page.goBack();
    await inView("The end");
    await link("folder").click();
    await eventually(() => page.getByRole("list", { name: "Folder" }).getByRole("link").count()).toBe(600);
    for (const [name, words] of [
      ["empty.md", "is empty"],
      ["bad.png", "not one that a browser can show"],
      ["latin.txt", "not UTF-8"],
    ]) {
      await link(name).click();
      await eventually(main).toContain(words);
    }
    await link("SKILL.md").click();
    await link("sibling").click();
    await eventually(() => page.locator(".skill > header h1").textContent()).toBe("deploy");
  },
);

test("the theme can be switched, and is kept", async () => {
  const { page } = await open();
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await ground()).toBe("rgb(246, 247, 246)");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await eventually(ground).toBe("rgb(15, 21, 20)");
});

test("a large library can be scrolled to its end and searched whole, and a reload keeps both", async () => {
  const { page, listed } = await open(
    skillFiles(...Array.from({ length: 3000 }, (_, index) => `skill-${index}`)),
  );
  await eventually(listed).toContain("skill-0");
  await page.locator(".rows").hover();
  await page.mouse.wheel(0, 1e6);
  await eventually(listed).toContain("skill-999");
  await page.reload();
  await eventually(listed).toContain("skill-999");
  await page.getByRole("searchbox").fill("skill-2999");
  await eventually(async () => (await listed())[0]).toBe("skill-2999");
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus strong").textContent()).toBe("skill-2999");
  await page.reload();
  await eventually(async () => (await listed())[0]).toBe("skill-2999");
});

test("a skill full of script tags runs nothing and loads nothing", async () => {
  const { root, url, page, go, main } = await open();
  // The same server under its other name stands in for a remote one.
  const remote = `${url.replace("127.0.0.1", "localhost")}remote`;
  const html = `<script>window.hacked=1</script><img src=${remote} onerror="window.hacked=1"><iframe src=${remote}></iframe>`;
  const body = `${html}\n\n![far](${remote}) ![near](evil.svg) [js](javascript:window.hacked=1) ![x" onload="window.hacked=1](evil.svg)`;
  write(root, {
    "a/SKILL.md": skillText(`A${html}`, { description: `a: ${html}`, extra: "alwaysApply: true", body }),
    "a/evil.html": html,
    "a/evil.svg": `<svg xmlns="http://www.w3.org/2000/svg" onload="window.hacked=1"><script>window.hacked=1</script><image href="${remote}"/></svg>`,
  });
  const loaded = [];
  page.on("response", (response) => loaded.push(response.url()));
  const expectInert = async () => {
    expect(await page.evaluate(() => window.hacked)).toBeUndefined();
    expect(
      await page
        .locator("main script, main iframe, main [onload], main [onerror], main [href^=javascript]")
        .count(),
    ).toBe(0);
  };

  await page.getByRole("link", { name: /^A<script/ }).click();
  await eventually(main).toContain("image not loaded: far");
  await expectInertInFirefox(
    page.url(),
    `${url}image?${new URLSearchParams({ name: `A${html}`, path: "evil.svg" })}`,
  );
  await expectInert();
  for (const file of ["evil.svg", "evil.html"]) await page.getByRole("link", { name: file }).click();
  await eventually(() => page.locator(".sheet pre").textContent()).toBe(html);
  for (const panel of ["Findings", "Match", "Prompt", "Agent"]) {
    await expectInert();
    await go(panel);
    if (panel === "Agent") await say(page, "hacked");
    await eventually(() => page.locator("main").textContent()).toContain("window.hacked");
  }
  await page.goto(`${url}image?${new URLSearchParams({ name: `A${html}`, path: "evil.svg" })}`);
  expect(await page.evaluate(() => [document.documentElement.tagName, window.hacked])).toEqual([
    "svg",
    undefined,
  ]);
  expect(loaded.filter((each) => !each.startsWith(url))).toEqual([]);
});

test("the server only reads, answers only its own page, and keeps to the sandbox", async () => {
  const { url } = await open({ "deploy/.env": "CANARY" });
  const status = async (path, options) =>
    (await once(request(url, { path, ...options }).end(), "response"))[0].resume().statusCode;
  expect(await status("/", { headers: { host: "evil.example" } })).toBe(403);
  expect(await status("/api/overview", { method: "POST", headers: { origin: "http://127.0.0.1:1" } })).toBe(
    403,
  );
  for (const method of ["PUT", "DELETE"]) expect(await status("/api/skill", { method })).toBe(405);
  expect(await status("/image?name=deploy&path=.env")).toBe(400);
  expect(await status("/assets/../../../package.json")).toBe(404);
});
