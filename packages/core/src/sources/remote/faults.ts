import { SkillError } from "../../errors/errors.ts";

/** Why an index or an artifact cannot be used, as a phrase. It holds no credential, so anyone may see it. */
export class RemoteError extends SkillError {
  /** The server's status, if it answered. */
  readonly status: number | undefined;
  /** Whether the last index may no longer serve: its hour has run out, or access was refused since. */
  readonly expired: boolean;

  constructor(
    reason: string,
    options: ErrorOptions & { status?: number | undefined; expired?: boolean } = {},
  ) {
    super("unreadable", reason, options);
    this.status = options.status;
    this.expired = options.expired ?? false;
  }
}

/** The network or the server has failed, which says nothing about the skills. */
export class OutageError extends RemoteError {
  readonly isTransient = true;
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof RemoteError && statuses.includes(error.status ?? 0);
}

/** A message as a phrase to put in another. */
export function reasonOf({ message }: Error): string {
  return message.replace(/\.$/, "");
}
