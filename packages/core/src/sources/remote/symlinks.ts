/** One entry of an archive or a repository. Its path is relative, with forward slashes. */
export interface PathEntry {
  path: string;
  kind: "file" | "folder" | "symlink";
  /** A symlink's target, such as `../notes.md`. */
  target?: string | undefined;
}

interface Node extends PathEntry {
  parent: Node | undefined;
  children: Map<string, Node>;
}

/** Linux's limits on a chain of symlinks, and on one target. */
const MAX_CHAIN = 40;
const MAX_TARGET_LENGTH = 4096;

/**
 * Follows symlinks as a file system does, and returns each one's real path, which has no symlink in it. The top folder
 * is `""`. A symlink that dangles, loops or leads above the top maps to `undefined`. One with entries below it counts as
 * a folder, and is left out.
 */
export function resolveSymlinks(entries: readonly PathEntry[]): Map<string, string | undefined> {
  const top: Node = { path: "", kind: "folder", parent: undefined, children: new Map() };
  const nodes = entries.map((entry) => insert(top, entry));
  // Each symlink is followed once, so that symlinks to symlinks cannot multiply the work.
  const followed = new Map<Node, Node | undefined>();

  function follow(symlink: Node, depth: number): Node | undefined {
    if (followed.has(symlink) || depth >= MAX_CHAIN) return followed.get(symlink);
    followed.set(symlink, undefined);
    const { target } = symlink;
    if (!target || target.startsWith("/") || target.length > MAX_TARGET_LENGTH) return undefined;
    let node = symlink.parent;
    for (const name of target.split("/")) {
      if (node?.kind !== "folder") return undefined;
      if (name === "..") node = node.parent;
      else if (name !== "" && name !== ".") node = node.children.get(name.normalize());
      if (node?.kind === "symlink") node = follow(node, depth + 1);
    }
    followed.set(symlink, node);
    return node;
  }

  const realPaths = new Map<string, string | undefined>();
  for (const node of nodes) {
    if (node.kind === "symlink") realPaths.set(node.path, follow(node, 0)?.path);
  }
  return realPaths;
}

/** Adds an entry, and the folders above it. Names are normalized, since macOS treats both forms of `é` as one. */
function insert(top: Node, { path, kind, target }: PathEntry): Node {
  let node = top;
  let end = -1;
  for (const name of path ? path.split("/") : []) {
    end += name.length + 1;
    const key = name.normalize();
    const child = node.children.get(key) ?? {
      path: path.slice(0, end),
      kind,
      target,
      parent: node,
      children: new Map(),
    };
    node.kind = "folder";
    node.children.set(key, child);
    node = child;
  }
  return node;
}
