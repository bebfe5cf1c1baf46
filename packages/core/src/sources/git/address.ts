import { decodePercents } from "../../model/utf8.ts";
import { LOOPBACK } from "../remote/remote.ts";

/** Where a repository is. */
export interface Address {
  /** What git is given. It may hold a credential. */
  url: string;
  /** What paths and messages show. It holds no credential. */
  location: string;
}

const SCP_LIKE = /^\w[\w.-]*@\w[\w.-]*:[\w~/.][^\p{Cc}]*$/u;
const SSH_AUTHORITY = /^(?:\w[\w.@-]*)?@(?:\w[\w.-]*|\[[\da-f:]+\])$/i;

/** Checks a repository's URL. The error omits the URL, which may hold a credential. */
export function parseAddress(given: string): Address {
  const text = given.trim();
  if (SCP_LIKE.test(text)) return { url: text, location: text.replace(/\/+$/, "") };
  const url = /^\w+:\/\/[^?#\p{Cc}]+$/u.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !isAllowed(url)) {
    throw new TypeError(
      "a git source must be an https:, ssh: or file: URL without ? or #, or git@host:path. Plain http: is only for loopback.",
    );
  }
  // Over ssh the user picks the home folder. Over https it may be a token.
  const user = url.protocol === "ssh:" && url.username ? `${url.username}@` : "";
  return {
    url: url.href,
    location: `${url.protocol}//${user}${url.host}${url.pathname.replace(/\/+$/, "")}`,
  };
}

function isAllowed({ protocol, username, password, hostname }: URL): boolean {
  if (protocol === "ssh:") return !password && SSH_AUTHORITY.test(`${decodePercents(username)}@${hostname}`);
  if (protocol === "http:") return LOOPBACK.test(hostname);
  return protocol === "https:" || (protocol === "file:" && hostname === "");
}
