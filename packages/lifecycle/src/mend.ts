import { setTimeout as sleep } from 'node:timers/promises';
import { array, jsonb, sql, writeAtomically } from '@reembed/db';
import { enqueue, flush, foldAll, policiesOf } from '@reembed/ledger';
import { namesOf } from '@reembed/vectors';
import { examineAll, type Finding, type Scope } from './examine.ts';
import { type Counts, countInto, type Survey } from './survey.ts';

const MENDS_PER_DOCUMENT = 3;
const SHORTEST_LOOK = 100;

const idsOf = (findings: Finding[]) => findings.map(({ id }) => id);

/** Owes the documents a read, below live edits. The jobs pay only for chunks that the index lacks. */
export async function mend({ pipeline, collection, index }: Scope, findings: Finding[]): Promise<void> {
  const damage = findings.flatMap((finding) => finding.damage);
  if (damage.length) {
    const { documents, chunks } = namesOf(index);
    const keys = damage.map(({ key }) => key);
    await writeAtomically(pipeline.db, [
      sql`delete from ${chunks} c using jsonb_to_recordset(${jsonb(damage)}) as damage(key uuid, hashes uuid[])
          where c.row_key = damage.key and c.hash = any(damage.hashes)`,
      sql`update ${documents} set fingerprint = null where row_key = any(${array(keys, 'uuid')})`,
    ]);
  }
  await enqueue(pipeline.db, collection.name, idsOf(findings), 'bulk');
}

export interface Convergence {
  /** Whether to mend drift and cut open windows short, or only to look. */
  mends: boolean;
  /** Asked while `waiting` documents are with the workers; false gives up on them. */
  keepWaiting(waiting: number): Promise<boolean>;
}

export interface Remainder {
  counts: Counts;
  findings: Finding[];
}

/**
 * Follows a survey's findings until each is right or is known to stay wrong. Source and index are not read at one
 * instant, so drift counts only when seen again; a document that is edited without end counts as right once the index
 * has taken a newer version of it.
 */
export async function converge(survey: Survey, { mends, keepWaiting }: Convergence): Promise<Remainder> {
  const { scope } = survey;
  const { db, config } = scope.pipeline;
  const firstHeld = new Map(survey.findings.map(({ id, held }) => [id, held]));
  const caughtUp = ({ id, state, held }: Finding) => state === 'pending' && held !== null && held !== firstHeld.get(id);
  const sightings = new Map<string, number>();
  const hurried = new Set<string>();
  const lasting: Finding[] = [];
  let open = survey.findings;
  let lookTook = 0;

  for (;;) {
    const drifted: Finding[] = [];
    const pending: Finding[] = [];
    for (const finding of open) {
      if (finding.state === 'drift') sightings.set(finding.id, (sightings.get(finding.id) ?? 0) + 1);
      const isLasting = (sightings.get(finding.id) ?? 0) > (mends ? MENDS_PER_DOCUMENT : 1);
      if (finding.state === 'pending') pending.push(finding);
      else (finding.state === 'parked' || isLasting ? lasting : drifted).push(finding);
    }
    if (drifted.length + pending.length === 0) break;

    if (mends) {
      await mend(scope, drifted);
      const unhurried = idsOf(pending).filter((id) => !hurried.has(id) && hurried.add(id));
      if (unhurried.length) {
        await foldAll(db, policiesOf(config));
        await flush(db, scope.collection.name, unhurried);
      }
    }
    if (drifted.length === 0 && !(await keepWaiting(pending.length))) {
      for (const finding of pending) lasting.push(finding);
      break;
    }
    await sleep(Math.max(SHORTEST_LOOK, 2 * lookTook));
    const started = performance.now();
    open = (await examineAll(scope, idsOf([...drifted, ...pending]))).filter((finding) => !caughtUp(finding));
    lookTook = performance.now() - started;
  }

  const unfollowed = countInto({ ...survey.counts }, survey.findings, -1);
  return { counts: countInto(unfollowed, lasting), findings: lasting };
}
