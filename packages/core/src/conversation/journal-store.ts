import { z } from "zod";
import { digestOf } from "../model/digest.ts";
import { Queues } from "../model/queues.ts";
import { encode } from "../model/utf8.ts";
import type { Caller } from "../model/workspace.ts";
import { EMPTY_JOURNAL, type Journal } from "./journal.ts";
import { boundedMemory, type ConversationMemory, checkedMemory } from "./memory.ts";

const VERSION = 1;
/** A longer text is stored under its digest, once for all conversations. */
const LONGEST_INLINE = 500;

const FOLLOWED = z.object({
  name: z.string(),
  via: z.enum(["path", "command", "load"]),
  mount: z.number(),
  hasBody: z.boolean(),
  version: z.string().optional(),
  folder: z.string().optional(),
  turn: z.string().optional(),
});
const STORED = z.object({
  version: z.literal(VERSION),
  additions: z.array(
    z.object({
      kind: z.enum(["system", "update", "command", "suggestion", "load"]),
      at: z.string(),
      parts: z.array(z.union([z.string(), z.object({ digest: z.string() })])),
      skills: z.array(FOLLOWED),
      index: z.string().optional(),
      args: z.string().optional(),
    }),
  ),
  // Keys with spaces between them, since a schema takes long to check a list of hundreds.
  sent: z.string(),
  earlier: z.string(),
  lost: z.array(FOLLOWED),
});
type Stored = z.infer<typeof STORED>;
type StoredPart = Stored["additions"][number]["parts"][number];

/** Reads and writes journals, and the long texts in them, in a memory. */
export class JournalStore {
  readonly #memory: ConversationMemory;
  /** Whether anything but this store can write to the memory, so that what it returns must be checked. */
  readonly #isShared: boolean;
  /** Changes of one journal take turns, so that parallel tool calls do not undo each other. */
  readonly #queues = new Queues();

  constructor(memory: ConversationMemory | undefined) {
    this.#memory = memory === undefined ? boundedMemory() : checkedMemory(memory);
    this.#isShared = memory !== undefined;
  }

  /** Gives `change` a conversation's journal, which is empty if it is new or lost, and stores the one it returns. */
  change<Result extends { journal: Journal }>(
    { nodeName, conversation }: Caller,
    change: (journal: Journal) => Promise<Result>,
  ): Promise<Result> {
    const key = this.#keyOf("journal", nodeName, conversation);
    return this.#queues.run(key, () => this.#change(key, change));
  }

  /** Returns `undefined` if the text is missing or damaged. */
  async readText(digest: string): Promise<string | undefined> {
    const text = await this.#memory.get(this.#keyOf("text", digest));
    if (typeof text !== "string") return undefined;
    const isDamaged = this.#isShared && (await digestOf(encode(text))) !== digest;
    return isDamaged ? undefined : text;
  }

  async writeText(digest: string, text: string): Promise<void> {
    const key = this.#keyOf("text", digest);
    if ((await this.#memory.get(key)) !== text) await this.#memory.set(key, text);
  }

  async #change<Result extends { journal: Journal }>(
    key: string,
    change: (journal: Journal) => Promise<Result>,
  ): Promise<Result> {
    const before = await this.#memory.get(key);
    const stored = before ? parse(before, this.#isShared) : undefined;
    const texts = await this.#textsOf(stored);
    const journal = stored && withTexts(stored, texts);
    const result = await change(journal ?? EMPTY_JOURNAL);
    const after = JSON.stringify(await this.#toStored(result.journal, texts));
    if (after !== before) await this.#memory.set(key, after);
    return result;
  }

  /** Returns the long texts of a stored journal, by digest. Those that are missing are left out. */
  async #textsOf(stored: Stored | undefined): Promise<Map<string, string>> {
    const parts = stored?.additions.flatMap((addition) => addition.parts) ?? [];
    const digests = new Set(parts.flatMap((part) => (typeof part === "string" ? [] : part.digest)));
    const texts = new Map<string, string>();
    const reads = [...digests].map(async (digest) => {
      const text = await this.readText(digest);
      if (text !== undefined) texts.set(digest, text);
    });
    await Promise.all(reads);
    return texts;
  }

  /** Writes the long texts that are not among `texts`, before the journal that names them. */
  async #toStored(journal: Journal, texts: Map<string, string>): Promise<Stored> {
    const digests = new Map([...texts].map(([digest, text]) => [text, digest]));
    const isNew = (part: string): boolean => part.length > LONGEST_INLINE && !digests.has(part);
    const fresh = new Set(journal.additions.flatMap(({ parts }) => parts.filter(isNew)));
    const writes = [...fresh].map(async (text) => {
      const digest = await digestOf(encode(text));
      await this.writeText(digest, text);
      digests.set(text, digest);
    });
    await Promise.all(writes);

    const toPart = (text: string): StoredPart => {
      const digest = digests.get(text);
      return digest === undefined ? text : { digest };
    };
    const additions = journal.additions.map((addition) => ({
      ...addition,
      parts: addition.parts.map(toPart),
    }));
    return {
      version: VERSION,
      ...journal,
      additions,
      sent: journal.sent.join(" "),
      earlier: journal.earlier.join(" "),
    };
  }

  /** JSON keeps the parts apart, whatever characters they have. */
  #keyOf(...parts: (string | undefined)[]): string {
    return `${this.#memory.namespace}:${JSON.stringify(parts)}`;
  }
}

function parse(value: string, isShared: boolean): Stored | undefined {
  if (!isShared) return JSON.parse(value);
  try {
    return STORED.parse(JSON.parse(value));
  } catch {
    return undefined;
  }
}

/** Returns `undefined` if a text is missing, since the conversation's requests can then not be repeated. */
function withTexts({ version: _, ...stored }: Stored, texts: Map<string, string>): Journal | undefined {
  const additions: Journal["additions"] = [];
  for (const addition of stored.additions) {
    const parts = addition.parts.map((part) => (typeof part === "string" ? part : texts.get(part.digest)));
    if (!parts.every((part) => part !== undefined)) return undefined;
    additions.push({ ...addition, parts });
  }
  return { ...stored, additions, sent: keysIn(stored.sent), earlier: keysIn(stored.earlier) };
}

function keysIn(text: string): string[] {
  return text === "" ? [] : text.split(" ");
}
