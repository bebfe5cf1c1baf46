import { expect, test } from "vitest";
import { codes, names, skillText } from "../../../../test/tree.ts";
import { embedded, SkillLimitError, Skills } from "../index.ts";
import { SearchIndex } from "./search-index.ts";

const LIBRARY = {
  "pdf-forms": ["Fills in PDF forms.", "Flatten the fields, then call mergePages."],
  pdf: ["Handles documents.", "General notes."],
  invoices: ["Prepares invoices as PDF files.", "An invoice is a pdf. Send the pdf. Keep the pdf."],
  "menu-writer": ["Writes a café menu.", "Crème brûlée goes last. Straße."],
  meeting: ["整理会议记录。", "按主题分类。"],
  recipes: ["料理のレシピを提案します。", "データベースを使う。"],
  native: ["Builds C++ projects.", "Use snake_case names."],
  the: ["A name that is a stop word.", ""],
};
const filesOf = (library) =>
  Object.fromEntries(
    Object.entries(library).map(([name, [description, body]]) => [
      `${name}/SKILL.md`,
      skillText(name, { description, body }),
    ]),
  );
const open = (files = filesOf(LIBRARY)) => new Skills({ sources: [embedded(files)] });

test.each([
  ["filling a form", "pdf-forms"],
  ["pdf", "pdf"],
  [" PDF ", "pdf"],
  ["the", "the"],
  ["merge pages", "pdf-forms"],
  ["MERGEPAGES", "pdf-forms"],
  ["menuWriter", "menu-writer"],
  ["snake-case", "native"],
  ["c++", "native"],
  ["strasse", "menu-writer"],
  ["creme brulee", "menu-writer"],
  ["ｃａｆé", "menu-writer"],
  ["请帮我整理今天的会议", "meeting"],
  ["データベース", "recipes"],
  ["ﾚｼﾋﾟ", "recipes"],
  [
    `${"Please read the notes and do what they say. ".repeat(40)}The client owes us, so prepare an invoice and send it.`,
    "invoices",
  ],
])("%s finds its skill first", async (query, name) => {
  expect((await open().search(query))[0].name).toBe(name);
});

const FILLER = "Please look through what follows and then write down each result in a tidy report. ".repeat(
  5,
);
const UNRELATED = Object.fromEntries(
  Array.from({ length: 20 }, (_, index) => [
    `other${index}`,
    [`Handles topic${index}.`, "Some general notes."],
  ]),
);

// Each loser would win without the signal that is named.
test.each([
  ["a plural acronym", "PDF", { winner: ["Joins PDFs.", ""] }],
  ["a singular acronym", "pdfs", { winner: ["Joins a PDF.", ""] }],
  ["a short acronym", "PRs", { winner: ["Reviews a PR.", ""] }],
  ["a tool named by a verb", "make", { winner: ["Runs GNU make.", ""] }],
  [
    "no filler",
    "make a list of all the open invoices",
    { winner: ["Bills.", "invoices"], loser: ["Runs make.", ""] },
  ],
  ["a word's start", "terraf aws", { winner: ["Uses Terraform on AWS.", ""], loser: ["Uses AWS.", ""] }],
  ["a start past the stem", "configurat", { winner: ["Checks a configuration.", ""] }],
  [
    "an extension",
    "Fill the tax form in a.pdf",
    { pdf: ["Handles documents.", ""], loser: ["Does a tax form.", "tax form ".repeat(9)] },
  ],
  [
    "a covered name",
    `${FILLER} zinc alloy`,
    { zinc: ["Casts.", ""], "zinc-ingots": ["Casts.", `zinc ${"alloy ".repeat(6)}${"x ".repeat(40)}`] },
  ],
  [
    "a covered description",
    `${FILLER} zinc alloy`,
    { winner: ["Zinc.", ""], loser: ["Zinc ingots.", "alloy ".repeat(3) + "x ".repeat(4)] },
  ],
  [
    "a long body's discount",
    `${FILLER} zinc`,
    { winner: ["Casts.", "zinc"], loser: ["Casts.", "zinc zinc zinc zinc x"] },
  ],
  [
    "where files are kept",
    `${FILLER} zinc, from /srv/data/in.txt to /srv/data/out.txt`,
    { winner: ["Casts.", "zinc"], loser: ["Data.", "srv"] },
  ],
  [
    "a deeper folder",
    `${FILLER} zinc, from /srv/data/invoices/in.txt`,
    { winner: ["Invoices.", ""], loser: ["Casts.", "zinc"] },
  ],
  ["a short path", `${FILLER} see /zinc/.`, { winner: ["Casts.", "zinc"] }],
  ["a word after a symbol", "zinc", { winner: ["Casts.", "➋zinc"] }],
  [
    "the numbers of steps",
    `${FILLER} 1. zinc 2. zinc 12.`,
    { winner: ["Casts.", "zinc"], loser: ["1 2 12.", ""] },
  ],
  ["the number of a standard", `${FILLER} zinc 9001`, { winner: ["9001.", ""], loser: ["Casts.", "zinc"] }],
])("ranking knows %s", async (_, query, library) => {
  expect((await open(filesOf({ ...UNRELATED, ...library })).search(query))[0].name).toBe(
    Object.keys(library)[0],
  );
});

test("a long request puts a skill that is like the leading ones above one that only shares a word", async () => {
  const leader = (name) => [name, ["Galvanizes zinc alloy.", ""]];
  const skills = open(
    filesOf({
      ...UNRELATED,
      ...Object.fromEntries(["first", "second", "third"].map(leader)),
      like: ["Galvanizes.", "rust"],
      unlike: ["Compiles.", "rust rust"],
    }),
  );
  expect(names(await skills.search(`${FILLER} zinc alloy rust`)).slice(3, 5)).toEqual(["like", "unlike"]);
});

test("a mount's prefix changes no score", async () => {
  const source = embedded(filesOf({ ...LIBRARY, ship: ["Uses docker.", "pdf"] }));
  const scores = async (prefix) =>
    (await new Skills({ sources: [{ source, prefix }] }).search(`${FILLER} pdf`)).map(({ score }) => score);
  expect(await scores("docker")).toEqual(await scores(undefined));
});

test("a word counts the same wherever a long body is cut, and however often it comes", async () => {
  const skills = open(
    filesOf({
      early: ["Same.", `needle ${"é ".repeat(70_000)}`],
      late: ["Same.", `${"é ".repeat(70_000)}needle`],
    }),
  );
  const [early, late] = await skills.search("needle");
  expect(late.score).toBe(early.score);
});

test("a prefix ranks below the whole word, however weak that is", async () => {
  const skills = open(
    filesOf({ spreadsheets: ["Edits a spreadsheet.", ""], jam: ["Cooks.", `${"x ".repeat(99)}spreads`] }),
  );
  expect(names(await skills.search("spreads"))).toEqual(["jam", "spreadsheets"]);
});

test("a query that matches nothing returns no results", async () => {
  for (const query of ["zeppelin", "with and of", "?!", "constructor __proto__"])
    expect(await open().search(query)).toEqual([]);
});

test("results are best first, ties by name, up to the limit", async () => {
  const twins = Object.fromEntries(
    [..."qwertyuiopsdfghjk"].map((letter) => [`z${letter}`, ["Twin.", "twin"]]),
  );
  const skills = open(filesOf({ ...twins, best: ["Twin twin.", "twin"] }));
  expect(names(await skills.search("twin", { limit: 3 }))).toEqual(["best", "zd", "ze"]);
  expect(await skills.search("twin")).toHaveLength(10);
  expect(await skills.search("twin", { limit: Infinity })).toHaveLength(18);
});

test("a query of megabytes is refused", async () => {
  await expect(open().search("word ".repeat(1e6))).rejects.toThrow(SkillLimitError);
});

test("a word deep in a long body is found", async () => {
  const skills = open(filesOf({ long: ["Long.", `${"filler words ".repeat(50_000)}needle`] }));
  expect(names(await skills.search("needle"))).toEqual(["long"]);
});

test("a body that cannot be read is passed over, with a diagnostic", async () => {
  const skills = open({
    ...filesOf(LIBRARY),
    "bad/SKILL.md": Buffer.from(skillText("bad", { body: "menu é" }), "latin1"),
  });
  expect(names(await skills.search("menu bad"))).toEqual(["menu-writer"]);
  expect(codes(await skills.diagnostics())).toEqual(["not-utf8"]);
});

test("a search fails while bodies cannot be fetched, and the next tries again", async () => {
  const inner = embedded(filesOf(LIBRARY));
  let down = false;
  const read = (path, length) => (down ? Promise.reject(new Error("timeout")) : inner.read(path, length));
  const skills = new Skills({ sources: [{ ...inner, read }] });
  await skills.list();
  down = true;
  await expect(skills.search("menu")).rejects.toMatchObject({
    code: "invalid-source",
    cause: { message: "timeout" },
  });
  down = false;
  expect(names(await skills.search("menu"))).toEqual(["menu-writer"]);
  expect(await skills.diagnostics()).toEqual([]);
});

test("after an edit only the changed files are read, and the scores are those of a fresh index", async () => {
  let files = filesOf(LIBRARY);
  const reads = new Set();
  const source = {
    location: "db",
    list: (folder) => embedded(files).list(folder),
    stat: (path) => ({ size: Buffer.byteLength(files[path]), version: files[path] }),
    read: (path, length) =>
      reads.add(path) && { ...embedded(files).read(path, length), version: files[path] },
  };
  const skills = new Skills({ sources: [source] });
  await skills.search("pdf");
  reads.clear();
  await skills.search("menu");
  expect(reads.size).toBe(0);

  const { pdf: _, ...rest } = LIBRARY;
  files = filesOf({ ...rest, invoices: ["Bills clients.", "zeppelin"], added: ["A new PDF menu.", ""] });
  for (const query of ["pdf menu", "zeppelin", "send documents", `${FILLER} bill clients for menu.pdf`]) {
    expect(await skills.search(query)).toEqual(await open(files).search(query));
  }
  expect([...reads].sort()).toEqual(["added/SKILL.md", "invoices/SKILL.md"]);
});

test("an index forgets the words of skills that are gone, and stays at two segments", async () => {
  const index = new SearchIndex();
  const read = async (key) => ({ name: "", description: "", body: `common word${key}` });
  let keys = Array.from({ length: 40 }, (_, key) => key);
  for (let round = 40; round < 400; round++) {
    keys = [...keys.slice(1), round];
    const segments = await index.segmentsFor(keys, keys, read);
    expect(segments.length).toBeLessThanOrEqual(2);
    expect(segments.flatMap(({ termIds }) => [...termIds.keys()]).length).toBeLessThan(55);
  }
});

test.each([
  ["Korean", "데이터", "데이터베이스를 관리합니다"],
  ["Thai", "เอกสาร", "จัดการเอกสารทั้งหมด"],
])("a %s word is found inside a longer run", async (_, query, description) => {
  expect(names(await open(filesOf({ ...LIBRARY, a: [description, ""] })).search(query))).toEqual(["a"]);
});

test("a prefix counts in a query of six words, but not of seven", async () => {
  const skills = open(filesOf({ a: ["Uses Terraform.", ""] }));
  const six = "terraf red green blue pink grey";
  expect([names(await skills.search(six)), await skills.search(`${six} teal`)]).toEqual([["a"], []]);
});
