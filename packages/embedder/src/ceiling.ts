const FIRST_HOLD = 60_000;
const LONGEST_HOLD = 3_600_000;

/** A size that calls stay under since a larger one failed. It rises again, more warily each time that proves wrong. */
export class Ceiling {
  limit = Number.POSITIVE_INFINITY;
  /** The largest size that has worked under this ceiling. */
  #proven = 0;
  #hold = 0;
  #heldUntil = 0;

  /** A call of `size` failed, and one of `next` may not. `isCap` when the provider blamed the size. */
  lower(size: number, next: number, isCap = false): void {
    const floor = Math.max(1, Math.floor(next));
    // Calls in flight fail together, and count once.
    if (size > this.limit) {
      this.limit = Math.min(this.limit, floor);
      return;
    }
    const roseTooFar = this.#proven > 0 && size > this.#proven;
    if (!roseTooFar) this.#proven = 0;
    this.limit = Math.max(floor, this.#proven);
    if (roseTooFar) this.#hold = Math.min(Math.max(this.#hold * 2, FIRST_HOLD), LONGEST_HOLD);
    else this.#hold = isCap ? FIRST_HOLD : 0;
    this.#heldUntil = Date.now() + this.#hold;
  }

  /** A call of `size` worked, and one of `next` may too. */
  raise(size: number, next: number): void {
    if (this.limit === Number.POSITIVE_INFINITY) return;
    this.#proven = Math.max(this.#proven, size);
    if (Date.now() >= this.#heldUntil) this.limit = Math.max(this.limit, Math.floor(next));
  }
}
