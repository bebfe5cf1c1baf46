import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { InvalidSourceError, SkillError } from "@skillspool/core";

/** Throws one of core's errors as a protocol error, and any other error as it is. */
export function throwProtocolError(error: unknown): never {
  if (error instanceof InvalidSourceError) {
    const message = `a source of skills cannot be read (${error.reason})`;
    throw new ProtocolError(ProtocolErrorCode.InternalError, message);
  }
  if (error instanceof SkillError) throw new ProtocolError(ProtocolErrorCode.InvalidParams, error.message);
  throw error;
}
