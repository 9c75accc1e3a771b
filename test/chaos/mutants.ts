import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const LEASE = /(?<=const LEASE\S* = )\w+(?=;\s+const RENEW_EVERY\S* = 4e3;.*function takeLease)/s;

/** Safeguards to take out of a bundle, to show that the checker notices, and the faults that call on each. */
export const MUTANTS = {
  fence: {
    patch: [/coalesce\(array_agg\(document_id\), '\{\}'\) @>/, 'true or $&'],
    faults: ['deliver a write after its lease', 'deliver a write after its lease'],
  },
  /** A lease ends at once, so it keeps no other worker off. */
  lease: { patch: [LEASE, '0'], faults: ['slow the model'] },
  /** A lease never ends. */
  takeover: { patch: [LEASE, '864e5'], faults: ['kill a worker in mid-transaction'] },
};

/** Patches the bundle that `cli` belongs to, which must be a private copy. */
export function removeSafeguard(cli: string, name: keyof typeof MUTANTS): void {
  const [pattern, replacement] = MUTANTS[name].patch;
  const files = globSync(`${dirname(cli)}/*.js`).filter((file) => pattern.test(readFileSync(file, 'utf8')));
  if (files.length !== 1) throw new Error(`${files.length} files of the bundle match ${pattern}`);
  writeFileSync(files[0], readFileSync(files[0], 'utf8').replace(pattern, replacement));
}
