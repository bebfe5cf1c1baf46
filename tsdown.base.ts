import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import type { Rolldown, UserConfig } from "tsdown";

/** How every package is built: ESM with types, dependencies left out. */
export const base: UserConfig = {
  format: "esm",
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
};

/** Node parses every byte at start-up. The TSDoc is in the types. */
export const SMALL_OUTPUT: Rolldown.OutputOptions = {
  comments: false,
  minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: false } },
};

/** Makes the largest files smaller still. The lines stay short, since Node prints the line of an uncaught error. */
export function withoutBlanks(fileName: RegExp): Rolldown.Plugin {
  return {
    name: "without-blanks",
    generateBundle(_, files) {
      for (const file of Object.values(files)) {
        if (file.type === "chunk" && fileName.test(file.fileName))
          file.code = transformSync(file.code, { minifyWhitespace: true, lineLimit: 160 }).code;
      }
    },
  };
}

/** Ends each file with the licences of the packages that are built into it. */
export const withLicences: Rolldown.Plugin = {
  name: "with-licences",
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== "chunk") continue;
      const folders = file.moduleIds.flatMap(
        (id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/")) ?? [],
      );
      for (const folder of new Set(folders)) {
        const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
        if (!licence) throw new Error(`${folder} has no licence file`);
        const text = readFileSync(`${folder}/${licence}`, "utf8");
        file.code += `\n/*! ${folder.split("node_modules/").at(-1)}\n${text}*/\n`;
      }
    }
  },
};
