import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { request } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { renderCatalog, Skills } from "@skillspool/core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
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
async function open(files = {}) {
  const root = tree(files);
  cpSync(near("../skills"), root, { recursive: true });
  const server = spawn(process.execPath, [near("../dist/playground.js"), root]);
  const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
  const context = await browser.newContext({ colorScheme: "light" });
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

test("skills can be searched, read and followed into their assets, by keyboard alone", async () => {
  const { page, listed, main } = await open();
  await eventually(listed).toHaveLength(5);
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
});

test("typed paths show which skills activate, and through which pattern", async () => {
  const { page, go, main } = await open();
  await go("Match");
  await page.getByRole("textbox").fill("docs/CHANGELOG.md");
  await eventually(() => page.locator(".card strong").allTextContents()).toEqual([
    "plain-words",
    "release-notes",
  ]);
  expect(await main()).toContain("docs/CHANGELOG.md matches CHANGELOG.md");
});

test("the slider shows the exact text for a budget, and its size", async () => {
  const { root, page, go } = await open();
  const skills = await new Skills({ sources: [root] }).forModel().list();
  await go("Prompt");
  await eventually(() => page.getByTestId("prompt").textContent()).toBe(renderCatalog(skills).text);
  await page.getByRole("slider").press("Home");
  const { text } = renderCatalog(skills, { budget: 100 });
  await eventually(() => page.getByTestId("prompt").textContent()).toBe(text);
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
});

test("the scripted agent can be stepped through", async () => {
  const { page, go, main } = await open();
  await go("Agent");
  await eventually(main).toMatch(/scripted model[\s\S]*<available_skills>/);
  await page.getByRole("button", { name: "2 load_skill" }).click();
  await eventually(main).toContain("Write for the person");
  await page.getByRole("button", { name: "4 read_skill_asset" }).click();
  await eventually(main).toContain("asset path refused");
});

test("the theme can be switched, and is kept", async () => {
  const { page } = await open();
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await ground()).toBe("rgb(246, 247, 246)");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await eventually(ground).toBe("rgb(15, 21, 20)");
});

test("a large library is shown a page at a time, and searched whole", async () => {
  const { page, listed } = await open(
    skillFiles(...Array.from({ length: 3000 }, (_, index) => `skill-${index}`)),
  );
  await eventually(listed).toHaveLength(100);
  await page.getByRole("button", { name: "Show more" }).click();
  await eventually(listed).toHaveLength(200);
  await page.getByRole("searchbox").fill("skill-2999");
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

  await eventually(main).toContain("image not loaded: far");
  await expectInert();
  for (const file of ["evil.svg", "evil.html"]) await page.getByRole("link", { name: file }).click();
  await eventually(() => page.locator(".sheet pre").textContent()).toBe(html);
  for (const panel of ["Findings", "Match", "Prompt", "Agent"]) {
    await expectInert();
    await go(panel);
    await eventually(main).toContain("window.hacked");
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
