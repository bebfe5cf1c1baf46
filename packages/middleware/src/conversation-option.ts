import { type Awaitable, InvalidActionError } from "@skillspool/core";

/** A conversation's id, or a callback that finds it in a framework's request. */
export type ConversationOption<Request> = string | ((request: Request) => Awaitable<string | undefined>);

export async function conversationOf<Request>(
  option: ConversationOption<Request> | undefined,
  request: Request,
): Promise<string | undefined> {
  return typeof option === "function" ? option(request) : option;
}

/** Refuses a call whose conversation cannot be known. A guess could run it in another user's workspace. */
export function unknownCallerError(toolName: string, cause: string): InvalidActionError {
  return new InvalidActionError(
    `${toolName} was not run, because its conversation is unknown: ${cause} ` +
      "The application can fix this by making an adapter for each request, with the id as its conversation option.",
  );
}
