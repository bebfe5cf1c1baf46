import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { InvalidSourceError, SkillError } from "@skillspool/core";
import { relocateError } from "@skillspool/core/tools";

/** Runs a handler, and turns core's errors into protocol errors that show none of the server's paths. */
export async function answering<T>(location: string, handler: () => Promise<T>): Promise<T> {
  try {
    return await handler();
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
