import type { HookConfig } from '@reembed/core';
import { type Delivery, listDeliveries } from '@reembed/ingest';
import { checkSources, type Runtime } from '@reembed/runtime';
import prettyMs from 'pretty-ms';
import { listInstalled, stateOf, type TriggerState } from '../trigger/install.ts';
import { findTarget } from '../trigger/target.ts';
import type { Reach } from './databases.ts';
import { type Check, fail, ok, skip, type Verdict, warn } from './finding.ts';

const TRIGGER_FAULTS: Record<Exclude<TriggerState, 'current'>, string> = {
  outdated: 'it watches other columns than the config names',
  disabled: 'it is disabled',
  incomplete: 'it is missing from a table or partition',
};

const ago = ({ at }: Delivery) => `${prettyMs(Math.max(1000, Date.now() - at.getTime()), { compact: true })} ago`;

function refusalFix(name: string, status: number): string {
  if (status === 401)
    return `Give the CMS the secret of hooks.${name}, and check that no proxy changes the path or the body.`;
  if (status === 413) return `Raise hooks.${name}.maxBodyBytes, or send fewer events at once.`;
  if (status >= 500) return 'Postgres was away or slow. Run `reembed verify COLLECTION --repair` for what was missed.';
  return `Check that hooks.${name}.sender and its routes match what the CMS sends.`;
}

/** `deliveries` are this hook's, newest first. */
function hookVerdict(name: string, deliveries: Delivery[]): Verdict {
  const [latest] = deliveries;
  if (!latest) return warn('no delivery yet', `Point the CMS at /hooks/${name}, and save a document.`);
  const accepted = deliveries.filter(({ status }) => status < 300);
  const refused = deliveries.find(({ status }) => status >= 300);
  const detail = [
    accepted[0] ? `last delivery ${ago(accepted[0])} (${accepted[0].detail})` : 'no delivery was ever accepted',
    refused ? `last refusal ${ago(refused)} (${refused.status}: ${refused.detail})` : 'no refusal',
  ].join('; ');
  if (latest === refused) return fail(detail, refusalFix(name, refused.status));
  if (accepted.every((delivery) => delivery.detail.startsWith('0 accepted')))
    return warn(
      detail,
      `All were pings, drafts or unrouted types. Publish a document, and check hooks.${name}.routes.`,
    );
  return ok(detail);
}

function reaches({ collection, routes }: HookConfig, name: string): boolean {
  if (!routes) return (collection ?? name) === name;
  return Object.values(routes).some((list) => list.some((route) => route.collection === name));
}

const followsRelatedRows = ({ routes = {} }: HookConfig) =>
  Object.values(routes).some((list) => list.some(({ lookup, parent }) => lookup ?? parent));

/** How each collection hears of a change. */
export async function checkEvents(runtime: Runtime, reach: Reach, check: Check): Promise<void> {
  const { db, config, collections } = runtime;
  const installed = reach.db ? await listInstalled(db) : [];
  const triggerOf = (name: string) => installed.find(({ collection }) => collection === name);
  for (const [name, hook] of config.hooks) {
    await check(`hook ${name}`, `Mend hooks.${name}.`, async () => {
      if (!reach.db) return skip('needs the database');
      const alone = { ...config, hooks: new Map([[name, hook]]) };
      if (reach.source) await checkSources({ ...runtime, config: alone, collections: new Map() });
      const deliveries = (reach.migrated ? await listDeliveries(db) : []).filter((delivery) => delivery.hook === name);
      const isSpare =
        !followsRelatedRows(hook) &&
        collections.keys().every((collection) => !reaches(hook, collection) || triggerOf(collection));
      if (isSpare && deliveries.length === 0) return ok('no delivery yet, and none is needed beside a trigger');
      return hookVerdict(name, deliveries);
    });
  }
  if (!reach.db) return;

  for (const name of new Set([...collections.keys(), ...installed.map(({ collection }) => collection)])) {
    const [apply, remove] = ['apply', 'remove'].map((flag) => `\`reembed trigger ${name} --${flag}\``);
    await check(`${name} trigger`, `Mend the source, or run ${remove}.`, async () => {
      const trigger = triggerOf(name);
      if (!trigger) {
        if (config.hooks.values().some((hook) => reaches(hook, name))) return [];
        return warn(
          'there is none, and no hook leads here',
          `Unless your code calls notify, add a hook or run ${apply}.`,
        );
      }
      if (!collections.has(name)) return warn('no collection has this name, so its events pile up', `Run ${remove}.`);
      const state = stateOf(await findTarget(runtime, name), trigger);
      return state === 'current' ? ok('installed and up to date') : fail(TRIGGER_FAULTS[state], `Run ${apply}.`);
    });
  }
}
