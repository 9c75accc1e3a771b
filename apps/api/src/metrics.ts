import type { Config } from '@reembed/core';
import type { Delivery } from '@reembed/ingest';
import {
  type Amounts,
  burstsWithin,
  type Counter as CounterName,
  DUPLICATE_LAYERS,
  FATES,
  fatesOf,
  lagBuckets,
  PURPOSES,
} from '@reembed/savings';
import { range, sumBy, uniqBy } from 'es-toolkit';
import { Counter, Gauge, type Metric, Registry } from 'prom-client';
import type { QueueDepth, Status } from './contract/status.ts';

export interface Readings {
  config: Config;
  totals: Map<string, Amounts>;
  status: Status;
  queue: QueueDepth | null;
  deliveries: Delivery[];
}

type Labels = Record<string, string>;

const DOCUMENT_STATES = ['waiting', 'bulk', 'settling', 'parked'] as const;
/** From a quarter of a second to over two hours, in milliseconds. Each is the end of a stored bucket. */
const LAG_LIMITS = range(8, 24).map((power) => 2 ** power);

/** Postgres holds the counts, so each scrape fills a registry of its own. */
export function toRegistry({ config, totals, status, queue, deliveries }: Readings): Registry {
  const registry = new Registry();
  const settings = (name: string, help: string, labels: Labels) => ({
    name: `reembed_${name}`,
    help,
    labelNames: Object.keys(labels),
    registers: [registry],
  });
  const [counters, gauges] = [new Map<string, Counter>(), new Map<string, Gauge>()];
  const counter = (name: string, help: string, labels: Labels, value = 0) =>
    counters.getOrInsertComputed(name, () => new Counter(settings(`${name}_total`, help, labels))).inc(labels, value);
  const gauge = (name: string, help: string, labels: Labels, value: number) =>
    gauges.getOrInsertComputed(name, () => new Gauge(settings(name, help, labels))).set(labels, value);

  for (const row of status.collections) {
    const { collection } = row;
    const amounts = totals.get(collection) ?? {};
    const total = (name: string, help: string, source: CounterName, labels: Labels = {}) =>
      counter(name, help, { collection, ...labels }, amounts[source]);
    const level = (name: string, help: string, value: number, labels: Labels = {}) =>
      gauge(name, help, { collection, ...labels }, value);

    total('events', 'Accepted events, duplicates included.', 'events');
    for (const layer of DUPLICATE_LAYERS)
      total('duplicates', 'Events dropped as duplicates.', `duplicate.${layer}`, { layer });
    for (const purpose of PURPOSES) {
      total('model_calls', 'Successful calls to the model.', `${purpose}.calls`, { purpose });
      total('model_tokens', 'Tokens, as the provider reported them.', `${purpose}.tokens`, { purpose });
      total('model_dollars', 'Spending, where the price is known.', `${purpose}.dollars`, { purpose });
    }
    for (const origin of ['embedded', 'copied', 'kept'] as const) {
      total('chunks', 'Chunks of changed documents, by where their vector came from.', `chunks.${origin}`, { origin });
    }
    total('swept', 'Documents that a sweep found changed with no webhook.', 'swept');

    const fates = fatesOf(amounts);
    for (const fate of FATES) level('event_fates', 'Where all events so far have gone.', fates[fate], { fate });
    for (const state of DOCUMENT_STATES)
      level('documents', 'Documents that are owed work, or parked.', row[state], { state });
    level('documents_active', 'Of those, the ones that a worker has now.', row.active);
    level('documents_retrying', 'Of those, the ones that have failed at least once.', row.retrying);
    const waited = row.oldestWaiting ? Math.max(0, Date.now() - row.oldestWaiting.since.getTime()) : 0;
    level('oldest_waiting_seconds', 'The age of the oldest event that is not indexed.', waited / 1000);
    level(
      'max_wait_seconds',
      'The configured maxWait.',
      (config.collections.get(collection)?.debounce.maxWait ?? 0) / 1000,
    );
    level('sweep_blocked', '1 while a sweep refuses to act on what it found.', Number(row.sweep.blocked !== null));
    if (row.onChange) level('on_change_waiting', 'Changes that onChange has not taken.', row.onChange.waiting);
  }

  gauge('workers', 'Live workers.', {}, status.workers.length);
  gauge('queue_up', '1 if the queue answers.', {}, Number(queue !== null));
  for (const [lane, jobs] of Object.entries(queue ?? {}))
    gauge('queue_jobs', 'Jobs that wait for a worker.', { lane }, jobs);
  for (const { model, kind } of status.pauses)
    gauge('provider_paused', '1 while calls are paused.', { model, kind }, 1);
  for (const { hook, status: code, at } of uniqBy(deliveries, ({ hook, status: code }) => `${code < 300} ${hook}`)) {
    const labels = { hook, result: code < 300 ? 'accepted' : 'refused' };
    gauge('hook_last_request_timestamp_seconds', "The time of a hook's latest request.", labels, at.getTime() / 1000);
  }

  // prom-client's own histogram takes observations one by one, and these are counted already.
  const freshness = {
    name: 'reembed_freshness_seconds',
    help: 'From the last edit of a burst to searchable.',
    type: 'histogram',
    values: status.collections.flatMap(({ collection }) => freshnessSamples(collection, totals.get(collection) ?? {})),
  };
  registry.registerMetric({ name: freshness.name, get: async () => freshness } as unknown as Metric);
  return registry;
}

function freshnessSamples(collection: string, amounts: Amounts) {
  const buckets = lagBuckets(amounts);
  const sample = (suffix: string, value: number, labels: Labels = {}) => ({
    metricName: `reembed_freshness_seconds_${suffix}`,
    labels: { collection, ...labels },
    value,
  });
  const all = burstsWithin(buckets, Infinity);
  return [
    ...LAG_LIMITS.map((limit) => sample('bucket', burstsWithin(buckets, limit), { le: String(limit / 1000) })),
    sample('bucket', all, { le: '+Inf' }),
    sample('sum', sumBy(buckets, ({ upTo, bursts }) => upTo * bursts) / 1000),
    sample('count', all),
  ];
}
