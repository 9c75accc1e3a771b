import { z } from 'zod';
import { duration, parseOrExplain } from './fields.ts';

const postgresUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, 'expected a postgres:// URL')
  .optional();

const environmentSchema = z.object({
  DATABASE_URL: postgresUrl,
  SOURCE_DATABASE_URL: postgresUrl,
  QUEUE_DATABASE_URL: postgresUrl,
  DATABASE_POOL_SIZE: z.coerce.number().int().min(4).default(10),
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, 'expected a redis:// or rediss:// URL')
    .optional(),
  OPENAI_BASE_URL: z.url().optional(),
  REEMBED_ADMIN_TOKEN: z.string().optional(),
  REEMBED_SEARCH_TOKEN: z.string().optional(),
  REEMBED_SHUTDOWN_TIMEOUT: duration.prefault('8s'),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(4680),
  LOG_LEVEL: z.enum(['trace', 'debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Variables = Record<string, string | undefined>;

/** `variables` keeps the rest, since a collection names the variable that holds its key. */
export type Environment = z.output<typeof environmentSchema> & { variables: Variables };

export function parseEnvironment(given: Variables): Environment {
  const variables = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  return { ...parseOrExplain(environmentSchema, variables, 'The environment'), variables };
}
