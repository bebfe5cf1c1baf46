import { SkillError } from "../../errors/errors.ts";

/** An index or an artifact cannot be used. The message is a phrase to embed in another, and holds no credential. */
export class RemoteError extends SkillError {
  /** The HTTP status, if the server responded. */
  readonly status: number | undefined;
  /** Whether the cached index may no longer be served: it has been stale for an hour, or access was refused. */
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

/** A transient failure of the network or the server. It does not mean that any skill has changed. */
export class OutageError extends RemoteError {
  readonly isTransient = true;
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof RemoteError && statuses.includes(error.status ?? 0);
}

/** Returns an error's message without its final period, to embed in another message. */
export function reasonOf({ message }: Error): string {
  return message.replace(/\.$/, "");
}
