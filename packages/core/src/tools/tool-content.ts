/** The image formats that models take. */
export type ImageType = "image/png" | "image/jpeg" | "image/gif" | "image/webp";

export function isImageType(mediaType: unknown): mediaType is ImageType {
  return /^image\/(?:png|jpeg|gif|webp)$/.test(String(mediaType));
}

/** A tool's result as a model takes it. */
export type ToolContent =
  { type: "text"; text: string } | { type: "image"; mediaType: ImageType; data: string };

/** Turns a tool's result into content for a model: an image as base64, and anything else as JSON text. */
export function toolContent(result: unknown): ToolContent {
  if (typeof result === "string") return { type: "text", text: result };
  const { kind, mediaType, data } = (result ?? {}) as Record<string, unknown>;
  if (kind === "image" && isImageType(mediaType) && typeof data === "string") {
    return { type: "image", mediaType, data };
  }
  return { type: "text", text: JSON.stringify(result ?? null) };
}
