import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { countBy } from 'es-toolkit';
import { check } from './checker.ts';
import { Editors } from './editors.ts';
import { seeded } from './random.ts';
import { strikeFaults } from './schedule.ts';
import { watchDatabase } from './watch.ts';
import { startWorld } from './world.ts';

/** Whether `query` came to give no row within this many milliseconds. */
async function empties(query, milliseconds: number) {
  const giveUpAt = Date.now() + milliseconds;
  while ((await query()).length) {
    if (Date.now() > giveUpAt) return false;
    await sleep(100);
  }
  return true;
}

const owed = (sql) => sql`select from reembed.ledger union all select from reembed.inbox limit 1`;

/** Has each worker index a new document while the others are frozen, and each api take one. Names those that cannot. */
async function findWedged({ sql, apis, workers }, editors: Editors) {
  const wedged = [];
  for (const [at, worker] of workers.entries()) {
    const others = workers.filter((other) => other !== worker);
    for (const other of others) other.process.kill('SIGSTOP');
    await editors.edit([-at - 1], seeded(at), [apis[at % apis.length]]);
    if (!(await empties(() => owed(sql), 40_000))) wedged.push(`${worker.name} indexes nothing on its own`);
    for (const other of others) other.process.kill('SIGCONT');
  }
  return wedged;
}

function saveLogs(file: string, { members }, faults) {
  const lines = [
    ...members.flatMap(({ name, lives }) => lives.flat().map((entry) => ({ time: entry.time, name, ...entry }))),
    ...faults.map(({ name, target, from, to }) => ({ time: from, fault: name, on: target.name, lasted: to - from })),
  ].sort((a, b) => a.time - b.time);
  const stamped = lines.map((line) => ({ ...line, time: line.time && new Date(line.time) }));
  writeFileSync(file, stamped.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

/**
 * Edits under faults until both counts are reached, or until the faults named in `only` have healed. Then lets the
 * fleet drain, and checks it. The seed fixes the edits and the order of faults; timing is the machine's.
 */
export async function runChaos({
  cli,
  queue,
  seed,
  edits,
  faults: count,
  only,
  perSecond,
  gap,
  drainWithin = 90_000,
  logFile,
  report = () => {},
}) {
  await using stack = new AsyncDisposableStack();
  const world = await startWorld(stack, { queue, cli });
  const startedAt = Date.now();
  const editors = new Editors(world, seed);
  const watch = stack.adopt(watchDatabase(world), (watch) => watch.stop());

  const isDone = (struck) => !only && editors.edits >= edits && struck.filter(({ missed }) => !missed).length >= count;
  const progress = (fault: string) => report(`${editors.edits} edits; ${fault}`);
  const [faults] = await Promise.all([
    strikeFaults({ world, editors, seed, gap, only, isDone, report: progress }).finally(() => editors.stop()),
    editors.run(perSecond),
  ]);
  const healedAt = Date.now();
  const drained = await empties(() => owed(world.sql), drainWithin);
  const drainMs = Date.now() - healedAt;
  const wedged = drained ? await findWedged(world, editors) : [];

  const { violations, figures } = await check({ world, editors, faults, watch, wedged });
  if (logFile) saveLogs(logFile, world, faults);
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  return {
    violations,
    figures: {
      seconds,
      edits: editors.edits,
      documents: editors.histories.size,
      faults: faults.length,
      ...figures,
      drainMs,
    },
    struck: countBy(faults, ({ name }) => name),
  };
}
