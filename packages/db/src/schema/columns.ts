import { customType, pgSchema, timestamp } from 'drizzle-orm/pg-core';

// Not exported from here as a schema: the migration runner creates it, and only where it is missing.
export const table = pgSchema('reembed').table;

/** Compared byte by byte: faster than a locale, and one lock order on every server. */
export const key = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

export const time = (name: string) => timestamp(name, { withTimezone: true });
