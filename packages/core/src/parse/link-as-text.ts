export const LINK_AS_TEXT = {
  code: "link-as-text",
  message:
    "this file holds only a path: Git checked a symlink out as text. " +
    'Run "git config core.symlinks true" and check it out again, or copy its target here.',
};

/**
 * Whether a file looks like a symlink that Git checked out as text: only a path such as `../audit`, with no newline.
 */
export function isLinkAsText(text: string): boolean {
  return /^(?:\.{1,2}\/|\/|[\w.-]+\/)[^\n\0]{0,1000}$/.test(text);
}
