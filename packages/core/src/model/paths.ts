/** Joins parts that are already normalized: `/a` and `b` become `/a/b`, and `/` and `b` become `/b`. */
export function joinPath(folder: string, name: string, separator: string): string {
  return folder.endsWith(separator) ? folder + name : folder + (separator + name);
}

/** Whether a path is `folder` or is inside it. Whole segments are compared, so `/a/bc` is not within `/a/b`. */
export function isWithin(folder: string, path: string, separator: string): boolean {
  return path === folder || path.startsWith(joinPath(folder, "", separator));
}

/** Returns the last segment of a path, with either kind of slash. */
export function lastName(path: string): string {
  return path.split(/[/\\]/).findLast((name) => name !== "") ?? "";
}

/** Splits a path at forward slashes, and resolves `.` and `..` segments: `a/./b/../../..` becomes `[".."]`. */
export function normalNames(path: string): string[] {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names;
}
