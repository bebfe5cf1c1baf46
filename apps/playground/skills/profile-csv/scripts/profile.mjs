// Usage: profile.mjs [FILE]. It prints a Markdown table of the columns, and writes it to profile.md.
import { readFileSync, writeFileSync } from "node:fs";

/** A cell, quoted or not, and the comma or line end after it. */
const CELL = /(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n|$)/g;

function parse(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(CELL)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? plain.trim());
    if (end === "") break;
    if (end !== ",") rows.push([]);
  }
  return rows;
}

function describe(name, cells) {
  const values = cells.filter(Boolean);
  const numbers = values.map(Number).filter(Number.isFinite);
  const type = numbers.length === 0 ? "text" : numbers.length === values.length ? "number" : "mixed";
  const sorted = type === "number" ? numbers.sort((a, b) => a - b) : values.sort();
  const range = values.length > 0 ? `${sorted[0]} to ${sorted.at(-1)}` : "";
  return [name, type, cells.length - values.length, new Set(values).size, range];
}

const [names, ...rows] = parse(readFileSync(process.argv[2] ?? 0, "utf8").trim());
const columns = names.map((name, index) =>
  describe(
    name,
    rows.map((row) => row[index]),
  ),
);
const table = [["Column", "Type", "Gaps", "Distinct", "Range"], Array(5).fill("---"), ...columns]
  .map((cells) => `| ${cells.join(" | ").replace(/\s+/g, " ")} |\n`)
  .join("");
writeFileSync("profile.md", table);
console.log(`${rows.length} rows\n\n${table}`);
