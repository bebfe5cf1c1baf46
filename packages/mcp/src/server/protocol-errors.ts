import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { InvalidSourceError, SkillError } from "@skillspool/core";
import { type Pinnable, relocateError, type State } from "@skillspool/core/adapter";

/** Runs a handler on one state, and turns core's errors into protocol errors that show none of the server's paths. */
export async function answering<T>(
  skills: Pinnable,
  location: string,
  handler: (state: State) => Promise<T>,
): Promise<T> {
  try {
    return await skills.pin(handler);
  } catch (error) {
    if (!(error instanceof SkillError)) throw error;
    if (error instanceof InvalidSourceError) {
      throw new ProtocolError(
        ProtocolErrorCode.InternalError,
        `a source of skills cannot be read (${error.reason})`,
      );
    }
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, relocateError(error, location).message);
  }
}
