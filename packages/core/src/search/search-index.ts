import { buildSegment, type ReadTexts } from "./build-segment.ts";
import { mergeSegments, type Segment } from "./segment.ts";

/** All segments are merged once the added and removed skills exceed this fraction of the main segment. */
const MERGE_THRESHOLD = 0.25;

/**
 * The index of one source, shared by all audiences. It has a main segment and a small one for recent changes, so that
 * an edit reindexes only the skills that changed.
 */
export class SearchIndex<Key> {
  #segments: Segment<Key>[] = [];
  #updating: Promise<unknown> = Promise.resolve();

  /**
   * Returns segments that contain the `wanted` skills, and perhaps others. It reads only skills that are not indexed.
   *
   * @param existing - All the skills that the source has now. Any others may be dropped from the index.
   */
  segmentsFor(
    wanted: readonly Key[],
    existing: readonly Key[],
    read: ReadTexts<Key>,
  ): Promise<Segment<Key>[]> {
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
    // Index what was read before a failure. Otherwise a source with frequent transient failures would never finish.
    const failures: unknown[] = [];
    const added = await buildSegment([...missing], async (key) => {
      if (failures.length > 0) return undefined;
      return read(key).catch((error) => {
        failures.push(error);
        return undefined;
      });
    });
    await this.#add(added, existing);
    if (failures.length > 0) throw failures[0];
    return this.#segments;
  }

  async #add(added: Segment<Key>, existing: readonly Key[]): Promise<void> {
    const [main, ...recent] = added.skills.length > 0 ? [...this.#segments, added] : this.#segments;
    if (!main) return;

    const existingKeys = new Set(existing);
    const exists = (key: Key): boolean => existingKeys.has(key);
    const removed = main.skills.filter(({ key }) => !exists(key)).length;
    const changed = recent.reduce((sum, { skills }) => sum + skills.length, removed);
    if (changed > main.skills.length * MERGE_THRESHOLD)
      this.#segments = [await mergeSegments([main, ...recent], exists)];
    else this.#segments = recent.length > 1 ? [main, await mergeSegments(recent, exists)] : [main, ...recent];
  }
}
