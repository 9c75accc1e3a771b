import { type FencedWrite, type Parking, park, type Release, unpark } from '@reembed/ledger';
import { type Burst, type FinishedBurst, recordBursts, Tally, uncountFailed } from '@reembed/savings';
import { type Change, type DocumentWrite, type Index, indexWrites, recordChanges } from '@reembed/vectors';
import { sumBy } from 'es-toolkit';
import { changesAnything, toWrite } from './apply.ts';
import type { Collection } from './pipeline.ts';
import type { Refresh } from './refresh.ts';
import { isBehind, nextRead } from './settle.ts';

/** A write may take this long, and longer for each chunk that goes into an HNSW graph. */
const WRITE_TIMEOUT = 15_000;
const TIMEOUT_PER_CHUNK = 100;
const TIMES_KEPT = 256;

/** Collects all that one fenced statement does for some documents: index writes, counts, parking and release. */
export class Commit {
  readonly #collection: Collection;
  readonly #ids: string[] = [];
  readonly #writes = new Map<Index, DocumentWrite[]>();
  readonly #changes = new Map<Index, Change[]>();
  readonly #releases: Release[] = [];
  readonly #finished: FinishedBurst[] = [];
  readonly #unparked: string[] = [];
  readonly #tally = new Tally();
  readonly parked: Parking[] = [];

  constructor(collection: Collection) {
    this.#collection = collection;
  }

  /** Writes as much of the document as each index is ready for. */
  write(refresh: Refresh): void {
    const { name, onChange } = this.#collection;
    this.#ids.push(refresh.id);
    for (const step of refresh.steps) {
      const { index } = step.purchase;
      const extent = refresh.extentIn(step);
      const write = toWrite(step.plan, extent);
      if (!changesAnything(write)) continue;
      this.#writes.getOrInsert(index, []).push(write);
      if (index.state !== 'live') continue;

      if (onChange && (extent === 'complete' || write.removed.length)) {
        const rows = refresh.source.rows.map(({ variant, tenant, text, metadata }) => ({
          variant,
          tenant,
          text,
          metadata: JSON.parse(metadata),
        }));
        this.#changes.getOrInsert(index, []).push({ write, rows });
      }
      if (extent === 'complete' && index.embedding) {
        const copied = step.purchase.copiesFor(step.plan);
        this.#tally
          .add(name, 'chunks.copied', copied)
          .add(name, 'chunks.embedded', write.added.length - copied)
          .add(name, 'chunks.kept', sumBy(write.rows, (row) => row.hashes.length) - write.added.length);
      }
    }
  }

  /** Lets go of the document, saying what is still owed on it. */
  release(refresh: Refresh, openWriteAge: number): void {
    const { id, claim, source, waitsFor } = refresh;
    const counted = waitsFor !== 'live';
    const behind = isBehind(claim.version, source, this.#collection);
    this.#releases.push({
      id,
      counted,
      checkAt: nextRead(claim, this.#collection.debounce, { openWriteAge, behind }),
      needsModel: waitsFor && (waitsFor === 'live' ? 'live' : 'bulk'),
    });
    if (counted) this.#finish(refresh);
  }

  #finish(refresh: Refresh): void {
    const { id, claim, fault: reason, outcome, source } = refresh;
    const all: Burst = {
      events: claim.events + (claim.parked?.events ?? 0),
      times: [...(claim.parked?.times ?? []), ...claim.times].slice(-TIMES_KEPT),
    };
    let burst: Burst = { events: claim.events, times: claim.times };
    if (reason !== undefined) {
      const { fingerprint } = refresh;
      if (claim.events > 0 || claim.parked?.fingerprint !== fingerprint)
        this.parked.push({ id, reason, fingerprint, ...all });
    } else if (claim.parked) {
      this.#unparked.push(id);
      uncountFailed(this.#tally, this.#collection.name, claim.parked);
      burst = all;
    }
    this.#finished.push({
      ...burst,
      documentId: id,
      outcome,
      bytes: sumBy(source.rows, (row) => Buffer.byteLength(row.text)),
    });
  }

  /** `now` is the database's time. */
  seal(now: number): FencedWrite {
    const { name } = this.#collection;
    const writes = [
      ...[...this.#changes].flatMap(([index, changes]) => recordChanges(index, changes)),
      ...[...this.#writes].flatMap(([index, documents]) => indexWrites(index, documents)),
      ...park(name, this.parked),
      ...unpark(name, this.#unparked),
      ...recordBursts(this.#tally, name, this.#finished, now),
      ...this.#tally.writes(),
    ];
    const added = sumBy([...this.#writes.values()].flat(), (write) => write.added.length);
    return { ids: this.#ids, writes, releases: this.#releases, timeout: WRITE_TIMEOUT + added * TIMEOUT_PER_CHUNK };
  }
}
