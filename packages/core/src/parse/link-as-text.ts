export const LINK_AS_TEXT = {
  code: "link-as-text",
  message:
    "this file holds only a path: Git checked a link out as text. " +
    'Run "git config core.symlinks true" and check it out again, or copy its target here.',
};

/** Git writes a link's target as it is, with no line break: `../../team/audit`. */
export function isLinkAsText(text: string): boolean {
  return /^(?:\.{1,2}\/|\/|[\w.-]+\/)[^\n\0]{0,1000}$/.test(text);
}
