import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Skills } from "@skillspool/core";
import { InvalidSourceError, SkillError } from "@skillspool/core";
import { relocateError, type View } from "@skillspool/core/adapter";

/** Runs a handler on one view, and turns core's errors into protocol errors that show none of the server's paths. */
export async function answering<T>(
  skills: Pick<Skills, "withView">,
  location: string,
  handler: (view: View) => Promise<T>,
): Promise<T> {
  try {
    return await skills.withView(handler);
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
