/** Joins parts that are already normal: `/a` and `b` give `/a/b`, and `/` and `b` give `/b`. */
export function joinPath(folder: string, name: string, separator: string): string {
  return folder.endsWith(separator) ? folder + name : folder + (separator + name);
}

/** Whether a path is `folder` or lies below it. It compares whole names, so `/a/bc` is not within `/a/b`. */
export function isWithin(folder: string, path: string, separator: string): boolean {
  return path === folder || path.startsWith(joinPath(folder, "", separator));
}

/** The last name of a path, whichever slashes it has. */
export function lastName(path: string): string {
  return path.split(/[/\\]/).findLast((name) => name !== "") ?? "";
}

/** The names of a path with forward slashes, less its `.` and the `..` that cancel: `a/./b/../../..` gives `..`. */
export function normalNames(path: string): string[] {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names;
}
