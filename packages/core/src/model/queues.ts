/** Runs the work that shares a key one piece at a time, in order. A key is forgotten when its queue is empty. */
export class Queues {
  readonly #last = new Map<string, Promise<void>>();

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.#last.get(key)).then(work);
    const forget = (): void => {
      if (this.#last.get(key) === done) this.#last.delete(key);
    };
    const done = result.then(forget, forget);
    this.#last.set(key, done);
    return result;
  }
}
