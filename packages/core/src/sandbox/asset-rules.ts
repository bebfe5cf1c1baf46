import { PathTraversalError } from "../errors/errors.ts";

const LONGEST_PATH = 4096;
/** File and folder names that are private at any depth. Everything in such a folder is private too. */
const PRIVATE_NAME =
  /^(?:\.(?:git|ssh|aws|kube|gnupg|password-store|npmrc|netrc|env(?:\..*)?)|node_modules)$/is;
const SAMPLE_FILE = /\.(?:example|sample|template)$/i;

/** Files that hold a secret, going by their names. Each pattern is tested on a lowercase name. */
const CREDENTIAL_FILES = [
  /\.env$|^\.env[-_]|^\.(?:envrc|flaskenv|dev\.vars)(?:\.|$)/,
  /^\.(?:git-credentials|gitcookies|pypirc|pgpass|htpasswd|dockercfg|s3cfg|boto|vault-token|terraformrc)$/,
  /^(?:_netrc|pgpass\.conf|\.my(?:login)?\.cnf|kubeconfig|credentials\.tfrc\.json)$/,
  /^(?:\.?credentials|application_default_credentials|client_secret.*|service[-_]?account[-_]?(?:key)?)\.json$/,
  /^(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:[-_][^.]*)?|ssh_host_\w+_key)(?:\.pem|\.key)?$/,
  /\.(?:p12|pfx|p8|jks|jceks|keystore|ppk|kdbx|keytab|keychain(?:-db)?|tfstate|kubeconfig)$/,
  // A .pem may be a certificate and a .key a Keynote deck, so the rest of the name decides.
  /(?:^|[-_.])(?:key|priv|private|priv(?:ate)?key)\.pem$/,
  /(?:^|[-_.])(?:priv|private|secret|tls|ssl|rsa|signing)\.key$|^(?:server|client|master|ca|api|localhost)\.key$/,
];
/** Credential files that are recognized by their folder. Each pattern is tested on a lowercase path. */
const CREDENTIAL_PATHS = [
  /(?:^|\/)(?:\.docker\/config\.json|\.(?:gem|cargo)\/credentials(?:\.toml)?|\.m2\/settings(?:-security)?\.xml)$/,
  /(?:^|\/)(?:\.config\/(?:gcloud\/|gh\/hosts\.yml$|git\/credentials$)|\.azure\/(?:accesstokens|msal_token_cache)\.)/,
];
/** `example.env`, `version.env`, `public-key.pem` and `truststore.jks` look like credentials, but are made to be shared. */
const SHARED_FILE =
  /(?:^|[-_.])(?:(?:example|sample|template|versions?)\.env|pub(?:lic)?[-_.]key\.pem)$|^(?:truststore|cacerts)\./;
const COPY_SUFFIX = /(?:\.(?:bak|backup|old|orig|local)|~)$/;

export const PRIVATE_REASON = "Hidden files, credentials and dependencies are never assets.";

/**
 * Whether a path in a skill's folder must never be served. A skill is often a repository's root, with secrets in it.
 */
export function isPrivate(names: readonly string[], kind: "file" | "folder" = "file"): boolean {
  const isSample = kind === "file" && SAMPLE_FILE.test(names.at(-1) ?? "");
  const checkedNames = isSample ? names.slice(0, -1) : names;
  if (checkedNames[0]?.startsWith(".") || checkedNames.some((name) => PRIVATE_NAME.test(name))) return true;
  return kind === "file" && !isSample && isCredential(names);
}

function isCredential(names: readonly string[]): boolean {
  const path = names.join("/").toLowerCase().replace(COPY_SUFFIX, "");
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (CREDENTIAL_PATHS.some((pattern) => pattern.test(path))) return true;
  return CREDENTIAL_FILES.some((pattern) => pattern.test(name)) && !SHARED_FILE.test(name);
}

/** Splits a requested asset path into segments. Throws for every path that can be refused without touching the disk. */
export function parseAssetPath(path: string): string[] {
  checkPathLength(path);
  const names = path.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  if (names.length === 0 || /^[/\\]|^[a-z]:(?! )|\0/i.test(path) || names.includes("..")) {
    throw new PathTraversalError(
      path,
      `Give a path relative to the skill's folder, without "..". Ask for another skill's file by that skill's name.`,
    );
  }
  if (isPrivate(names)) throw new PathTraversalError(path, PRIVATE_REASON);
  return names;
}

export function checkPathLength(path: string): void {
  if (path.length > LONGEST_PATH) throw new PathTraversalError(path, "It is longer than any file's path.");
}
