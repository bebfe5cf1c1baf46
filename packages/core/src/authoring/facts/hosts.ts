import { type Found, matches } from "./fact.ts";

const HOSTS = [
  // The part before an `@` is a user and a password, which may be made to look like a host.
  /\b(?:https?|wss?|ftps?|sftp|ssh|git|postgres(?:ql)?|mysql|rediss?|mongodb(?:\+srv)?|amqps?|mqtts?|grpcs?|smtps?|imaps?|ldaps?|smb|nfs|rdp|vnc|telnet|tcp|udp|socks5h?|oci):\/\/(?:[^\s/@"'`,)]{1,200}@)?((?:[\p{L}\d_.*-]|\$?\{[\w.-]{1,60}\}|<[\w-]{1,60}>(?=\.)|\$\w){1,253}|\[[\da-f:]{2,45}\])/giu,
  /\bgit@([\w.-]{1,253}):/g,
  /\/dev\/(?:tcp|udp)\/([\w.-]{1,253})/g,
  // Without a scheme, only the commonest endings tell a host from a file or a property.
  /(?<=^|[\s"'`(=|*])((?:[a-z\d-]{1,63}\.){1,6}(?:com|org|gov|edu|(?:net|io|ai|dev|co)(?=\/)))(?![\w(@-]|\.\w)/gm,
];
const PLACEHOLDER =
  /(?:^|\.)(?:example(?:[\w-]*\.\w+)?|test|invalid|local|localhost|(?:your[\w-]*|my-?(?:app|site|domain|company|api|server))\.\w+|(?:domain|company|acme|site|foo)\.com)$|^(?:127\.|0\.0\.0\.0$|\[::1?\]$)/;
/** Hosts whose URLs are names of formats, which nothing fetches. */
const NAMESPACE =
  /^(?:schemas\.[\w.-]+|(?:www\.)?w3\.org|purl\.org|json-schema\.org|(?:[\w-]+\.)*(?:app|alpha|beta)\.kubernetes\.io|schema\.org|ns\.adobe\.com)$/;

/** Yields the hosts that a text names. A part that is filled in later becomes `*`. */
export function* hostsIn(text: string): Iterable<Found> {
  for (const pattern of HOSTS) {
    for (const [, written, offset] of matches("host", pattern, text)) {
      const host = written
        .toLowerCase()
        .replace(/[.*_]{1,5}$/, "")
        .replace(/^.*(?:[}>]|\$\w+)[^.]*/, "*");
      const isName =
        /^[^.].*\.\p{L}[\p{L}\d-]+$|^\d+(?:\.\d+){3}$|^\[/u.test(host) && !/^\*\.\w+$/.test(host);
      const isNamespace =
        NAMESPACE.test(host) ||
        /xmlns[\w:]*=["']\w+:\/\/$/.test(text.slice(Math.max(0, offset - 40), offset));
      if (isName && !isNamespace && !PLACEHOLDER.test(host)) yield ["host", host, offset];
    }
  }
}
