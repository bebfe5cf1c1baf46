import { buildSegment, type ReadTexts } from "./build-segment.ts";
import { mergeSegments, type Segment } from "./segment.ts";

/** When the recent segment and the skills that are gone pass this share of the main one, all is merged. */
const MERGE_SHARE = 0.25;

/**
 * The index of one source, for every audience of it. It is a main segment and a small recent one, so that an edit
 * costs what has changed.
 */
export class SearchIndex<Key> {
  #segments: Segment<Key>[] = [];
  #updating: Promise<unknown> = Promise.resolve();

  /**
   * Segments that hold the wanted skills, among others. It reads only those that it does not have yet.
   *
   * @param existing - All the skills that the source has now. The others may be dropped.
   */
  cover(wanted: readonly Key[], existing: readonly Key[], read: ReadTexts<Key>): Promise<Segment<Key>[]> {
    const update = (): Promise<Segment<Key>[]> => this.#update(wanted, existing, read);
    const result = this.#updating.then(update, update);
    this.#updating = result;
    return result;
  }

  async #update(
    wanted: readonly Key[],
    existing: readonly Key[],
    read: ReadTexts<Key>,
  ): Promise<Segment<Key>[]> {
    const missing = new Set(wanted);
    for (const { skills } of this.#segments) for (const { key } of skills) missing.delete(key);
    // What was read before a failure is kept, or a source that fails now and then could never be indexed.
    const failures: unknown[] = [];
    const added = await buildSegment([...missing], async (key) =>
      failures.length > 0 ? undefined : read(key).catch((error) => void failures.push(error)),
    );
    await this.#add(added, existing);
    if (failures.length > 0) throw failures[0];
    return this.#segments;
  }

  async #add(added: Segment<Key>, existing: readonly Key[]): Promise<void> {
    const [main, ...recent] = added.skills.length > 0 ? [...this.#segments, added] : this.#segments;
    if (!main) return;

    const kept = new Set(existing);
    const keeps = (key: Key): boolean => kept.has(key);
    const gone = main.skills.filter(({ key }) => !keeps(key)).length;
    const changed = recent.reduce((sum, { skills }) => sum + skills.length, gone);
    if (changed > main.skills.length * MERGE_SHARE)
      this.#segments = [await mergeSegments([main, ...recent], keeps)];
    else this.#segments = recent.length > 1 ? [main, await mergeSegments(recent, keeps)] : [main, ...recent];
  }
}
