import { concatBytes } from "../../model/bytes.ts";

/** Reads a whole stream. `check` is called with the length of each chunk, and stops the stream by throwing. */
export async function collect(
  stream: ReadableStream<Uint8Array>,
  check: (length: number) => void,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  await stream.pipeTo(
    new WritableStream({
      write(chunk) {
        check(chunk.length);
        chunks.push(chunk);
      },
    }),
  );
  return concatBytes(chunks);
}

/** Decompresses gzip data. The data is fed in slices, since some runtimes inflate a whole chunk at once. */
export function gunzip(...parts: Uint8Array[]): ReadableStream<Uint8Array> {
  const SLICE = 8192;
  const slices = parts
    .flatMap((part) =>
      Array.from({ length: Math.ceil(part.length / SLICE) }, (_, index) =>
        part.subarray(index * SLICE, (index + 1) * SLICE),
      ),
    )
    .values();
  const source = new ReadableStream<Uint8Array>({
    pull(controller) {
      const { value } = slices.next();
      if (value) controller.enqueue(value);
      else controller.close();
    },
  });
  return source.pipeThrough(new DecompressionStream("gzip"));
}
