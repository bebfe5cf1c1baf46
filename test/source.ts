import { embedded } from "../packages/core/src/sources/custom/embedded.ts";

/** An asynchronous custom source over files in memory. It counts its calls, and `before(method, path)` runs before each. */
export function database(files, before = () => {}) {
  const source = { location: "db://skills", content: files, calls: 0, scans: 0, reads: 0 };
  let known = files;
  let inner = embedded(files);
  for (const method of ["list", "stat", "read"]) {
    source[method] = async (path, ...rest) => {
      source.calls++;
      if (method === "read") source.reads++;
      if (method === "list" && path === "") source.scans++;
      await before(method, path, rest.at(-1));
      if (known !== source.content) inner = embedded(source.content);
      known = source.content;
      const result = inner[method](path, rest[0]);
      return method === "list" ? [...result] : result && { ...result, version: String(known[path]) };
    };
  }
  return source;
}
