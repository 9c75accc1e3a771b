import { date, doublePrecision, integer, primaryKey, text } from 'drizzle-orm/pg-core';
import { key, table, time } from './columns.ts';

/** Faults of a provider. A row outlives its `until`, to lengthen the next wait, and goes at the next sound answer. */
export const providerPauses = table(
  'provider_pauses',
  {
    /** A digest of what the fault concerns: an account, one collection's settings, or a budget. */
    scope: key('scope').notNull(),
    cause: key('cause').notNull(),
    model: text('model').notNull(),
    reason: text('reason').notNull(),
    until: time('until').notNull(),
    failures: integer('failures').notNull(),
  },
  (pauses) => [primaryKey({ columns: [pauses.scope, pauses.cause] })],
);

/** The fleet's place in an account's rate limit. */
export const providerPaces = table('provider_paces', {
  account: key('account').primaryKey(),
  /** When the calls so far have been worked off, and when the live ones among them have. */
  freeAt: time('free_at').notNull().defaultNow(),
  liveFreeAt: time('live_free_at').notNull().defaultNow(),
  /** As the provider last stated them. */
  requestsPerMinute: doublePrecision('requests_per_minute'),
  tokensPerMinute: doublePrecision('tokens_per_minute'),
});

/** Spending by UTC day, calls in flight included. Kept only while a budget is set. */
export const spending = table('spending', {
  day: date('day').primaryKey(),
  tokens: doublePrecision('tokens').notNull(),
  dollars: doublePrecision('dollars').notNull(),
});
