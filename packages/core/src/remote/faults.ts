import { SkillError } from "../errors/errors.ts";

/** Why an index or an artifact cannot be used, as a phrase. It holds no credential, so anyone may see it. */
export class RemoteError extends SkillError {
  /** The server's status, if it answered. */
  readonly status: number | undefined;

  constructor(reason: string, options: ErrorOptions & { status?: number } = {}) {
    super("unreadable", reason, options);
    this.status = options.status;
  }
}

/** The network or the server has failed, which says nothing about the skills. */
export class OutageError extends RemoteError {
  readonly isPassing = true;
}

/** A message as a phrase to put in another. */
export function reasonOf({ message }: Error): string {
  return message.replace(/\.$/, "");
}
