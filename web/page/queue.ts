// Lets changes take turns.

export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** Runs the work once all earlier work has ended, well or not. */
  add<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }
}
