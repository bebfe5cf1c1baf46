import fc from "fast-check";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { names, skillFiles, skillText } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";

function open(globs, options) {
  const files = { "x/SKILL.md": skillText("x", { extra: `globs: ${JSON.stringify(globs)}` }) };
  return new Skills({ sources: [embedded(files)], cwd: "/project", ...options });
}
const matches = async (globs, paths, options) => (await open(globs, options).matchSkills(paths)).length === 1;

test.each([
  ["**.ts", ["a.ts", "src/deep/a.ts"], ["a.tsx"]],
  ["./a.ts", ["a.ts", "./a.ts", "/project/a.ts", "src/../a.ts"], ["src/a.ts", "/project-b/a.ts"]],
  ["/*.ts", ["a.ts"], ["src/a.ts", "../a.ts", "/a.ts"]],
  ["*.ts", ["/elsewhere/a.ts", "../a.ts", "D:\\x\\a.ts"], ["", "a.ts.bak"]],
  ["*/a.ts", ["src/a.ts"], ["/a.ts", "../a.ts", "/src/a.ts"]],
  ["**/src/*.ts", ["/elsewhere/src/a.ts"], ["src/x/a.ts"]],
  ["docs/", ["docs/a/b.md"], ["lib/docs/a.md", "docs"]],
  ["app/[user-id]/*", ["app/[user-id]/a", "../project/app/[user-id]/a"], ["app/u/a"]],
  ["src\\.config\\{a,b}\\*", ["src/.config/b/x"], ["src/b/x"]],
  ["routes/+page.(a|b)", ["routes/+page.(a|b)"], ["routes/+page.a"]],
  ["+(a|b)*", ["+(a|b).md"], ["a.md"]],
  ["app/[id]/*.tsx", ["app/[id]/page.tsx"], ["app/x/page.tsx"]],
  ["app/[...slug]/**", ["app/[...slug]/page.tsx"], ["app/other/page.tsx"]],
  ["\\[a\\]*", ["[a].md"], ["a.md"]],
  ["src\\**\\*.cs", ["src/a/b.cs"], ["lib/b.cs"]],
  ["*.{ts, tsx}", ["a.tsx"], ["a.js"]],
  ["{a,b/{c,d}}/v{1..12}.md", ["a/v1.md", "b/d/v12.md"], ["b/v1.md", "a/v13.md"]],
  ["*-*-*-*.md", ["posts/2030-01-02-title.md"], ["a-b-c.md"]],
  ["[!a]?.md", ["bc.md"], ["ac.md"]],
  ["café/*", ["cafe\u0301/a"], ["cafe/a"]],
  [`**/${"*a".repeat(40)}*b`, [`${"a".repeat(199)}b`], ["a".repeat(200)]],
])("%s", async (pattern, hits, misses) => {
  for (const path of hits) expect(await matches([pattern], [path]), path).toBe(true);
  for (const path of misses) expect(await matches([pattern], [path]), path).toBe(false);
});

test("a Windows cwd takes Windows paths", async () => {
  expect(await matches(["src/*.ts"], ["c:\\work\\src\\a.ts"], { cwd: "C:\\work" })).toBe(true);
});

test("a ! pattern subtracts path by path, and alone matches nothing", async () => {
  expect(await matches(["*.ts", "!*.test.ts"], ["a.test.ts", "b.ts"])).toBe(true);
  expect(await matches(["*.ts", "!*.test.ts"], ["a.test.ts", "b.js"])).toBe(false);
  expect(await matches(["!*.test.ts"], ["b.ts"])).toBe(false);
});

test.each([
  "a[b",
  "[z-a]",
  "*.{ts",
  "../up/**",
  "{a,b}".repeat(20),
  "*?".repeat(3000),
  "*{0..9}?{0..9}*{0..9}*",
  "{1..99999999999}",
])("%s is dropped with a warning, and the other patterns stay", async (pattern) => {
  const skills = open([pattern, "*.md"]);
  expect((await skills.read("x")).globs).toEqual(["*.md"]);
  expect(await skills.diagnostics()).toMatchObject([{ severity: "warning", code: "unusable-glob", line: 4 }]);
});

test("the result is picomatch's, on the patterns where the rules are the same", async () => {
  const text = (...parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((each) => each.join(""));
  const segment = fc.oneof(
    fc.constant("**"),
    text("a", "b", "a.b", "*", "?", "[ab]", "{a,bb}").filter((each) => !each.includes("**")),
  );
  const pattern = fc
    .array(segment, { minLength: 2, maxLength: 4 })
    .filter((each) => each.at(-1) !== "**")
    .map((each) => each.join("/"));
  const path = fc.array(text("a", "b", ".b"), { minLength: 1, maxLength: 4 }).map((each) => each.join("/"));
  let hits = 0;
  const agrees = fc.asyncProperty(
    pattern,
    fc.array(path, { minLength: 1, maxLength: 8 }),
    async (glob, paths) => {
      // A pattern that ends in a plain name also matches what is below that.
      const globs = /\/[^*?[/]*$/.test(glob) ? [glob, `${glob}/**/*`] : [glob];
      const expected = paths.some((each) => picomatch.isMatch(each, globs, { dot: true }));
      hits += Number(expected);
      expect(await matches([glob], paths)).toBe(expected);
    },
  );
  await fc.assert(agrees, { seed: 1, numRuns: 1500 });
  expect(hits).toBeGreaterThan(100);
});

test.each([
  [{}, ["db", "pdf-read", "pdf-write"]],
  [{ include: [] }, []],
  [{ include: ["pdf-*"], ignore: ["*-write"] }, ["pdf-read"]],
  [{ include: ["{db,pdf-read}"] }, ["db", "pdf-read"]],
  [{ include: ["!db"] }, ["pdf-read", "pdf-write"]],
])("the filters %j", async (options, expected) => {
  const skills = new Skills({ sources: [embedded(skillFiles("db", "pdf-read", "pdf-write"))], ...options });
  expect(names(await skills.list())).toEqual(expected);
});

test("a filter's star covers a slash in a name, and a broken filter is an error", async () => {
  const sources = [embedded({ "a/SKILL.md": skillText("secret/keys") })];
  expect(await new Skills({ sources, ignore: ["secret*"] }).list()).toEqual([]);
  for (const ignore of ["secret", ["se[cret"]])
    expect(() => new Skills({ sources, ignore })).toThrow(TypeError);
});

test.each([
  ["64 wildcards", "?".repeat(64), "?".repeat(65)],
  ["512 once its braces are expanded", `{1..16}${"?".repeat(32)}`, `{1..19}${"?".repeat(27)}`],
])("a pattern may have %s, and no more", async (_, most, over) => {
  expect((await open([most, over]).read("x")).globs).toEqual([most]);
});
