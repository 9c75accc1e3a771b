import { setTimeout as sleep } from 'node:timers/promises';
import { faultsFor } from './faults.ts';
import { seeded } from './random.ts';

/** Every kind of fault once in a seeded order, and so on. */
function* deal(faults, random) {
  for (;;) yield* random.shuffle(faults);
}

/**
 * Starts a fault every `gap` milliseconds or so until `isDone`, and returns when all have healed. Faults overlap, but a
 * part has one at a time, and one api and one worker are always left alone. `only` names the faults to deal, in order.
 */
export async function strikeFaults({ world, editors, seed, gap, only, isDone, report }) {
  const random = seeded(seed, 'faults');
  const faults = faultsFor(world);
  const deck = only?.map((name) => faults.find((fault) => fault.name === name)).values() ?? deal(faults, random);
  const struck = [];
  const running = new Map();
  const isFree = (target) =>
    !running.has(target) &&
    [world.apis, world.workers].every((peers) => peers.some((peer) => peer !== target && !running.has(peer)));

  for (const [turn, { name, targets, strike }] of deck.map((fault, turn) => [turn, fault])) {
    if (isDone(struck)) break;
    const choices = random.shuffle(targets);
    while (!choices.some(isFree)) await Promise.race(running.values());
    const target = choices.find(isFree);
    const record = { name, target, from: Date.now(), to: Infinity };
    report(`${name}${target.name ? ` (${target.name})` : ''}`);
    const healed = strike({ world, editors, target, random: seeded(seed, 'fault', turn) }).then((outcome) => {
      Object.assign(record, { to: Date.now(), missed: outcome === 'missed' });
      running.delete(target);
    });
    struck.push(record);
    running.set(target, healed);
    await sleep(random.between(gap / 2, gap * 1.5));
  }
  await Promise.all(running.values());
  return struck.filter(({ missed }) => !missed);
}
