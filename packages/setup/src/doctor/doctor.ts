import { type Config, createLogger, type Environment, parseEnvironment, plural, type Variables } from '@reembed/core';
import { openRuntime } from '@reembed/runtime';
import { differences, type IndexSettings, listIndexes } from '@reembed/vectors';
import { attempt, pickBy, uniqWith } from 'es-toolkit';
import { checkCollection } from './collection.ts';
import { checkDatabases, type Reach } from './databases.ts';
import { checkEvents } from './events.ts';
import { type Check, checkerFor, type Finding, ok, warn } from './finding.ts';
import { fleetVerdicts } from './fleet.ts';
import { checkProvider } from './provider.ts';

export interface DoctorRequest {
  variables: Variables;
  loadConfig(): Promise<Config>;
  /** Called as each check ends. */
  report(finding: Finding): void;
}

const isValid = (value: string | undefined, name: string) => !attempt(() => parseEnvironment({ [name]: value }))[0];

/** Returns the indexes that are in use. */
async function checkPipeline(config: Config, environment: Environment, reach: Reach, check: Check) {
  const runtime = openRuntime({ config, environment, log: createLogger('silent') });
  try {
    for (const collection of runtime.collections.values()) await checkCollection(runtime, collection, reach, check);
    await checkEvents(runtime, reach, check);
    if (!reach.migrated) return [];
    await check('workers', 'Run `reembed migrate`.', () => fleetVerdicts(runtime));
    const indexes = await listIndexes(runtime.db);
    return indexes.filter(({ state, collection }) => state !== 'retired' && config.collections.has(collection));
  } finally {
    await runtime.close();
  }
}

/** Checks each link from the CMS to the index, as far as it can past a failure. Writes nothing. */
export async function doctor({ variables, loadConfig, report }: DoctorRequest): Promise<void> {
  const check = checkerFor(report);
  const loaded: { config?: Config } = {};
  await check('config', 'Mend it, or write a new one with `reembed init`.', async () => {
    loaded.config = await loadConfig();
    return ok(`${plural(loaded.config.collections.size, 'collection')}, ${plural(loaded.config.hooks.size, 'hook')}`);
  });
  await check('environment', 'Mend it in the environment or in .env.', async () => {
    if (parseEnvironment(variables).REEMBED_ADMIN_TOKEN) return [];
    return warn(
      'REEMBED_ADMIN_TOKEN is not set, so the dashboard and /metrics are off',
      'Set it to a long random string.',
    );
  });
  const environment = parseEnvironment(pickBy(variables, isValid));
  const reach = await checkDatabases(environment, check);
  const { config } = loaded;
  if (!config) return;

  const settings: IndexSettings[] = [...config.collections.values()];
  if (environment.DATABASE_URL) {
    await check('database', 'Check the role and the URL in DATABASE_URL.', async () => {
      // A live index keeps its own model until a reindex, so that one must answer too.
      settings.push(...(await checkPipeline(config, environment, reach, check)));
      return [];
    });
  }
  // The key must not go to OpenAI in place of a server whose URL is mistyped.
  if (variables.OPENAI_BASE_URL && !environment.OPENAI_BASE_URL) return;
  const keyOf = ({ embedding }: IndexSettings) => embedding && `${embedding.apiKeyEnv} ${embedding.maxInputTokens}`;
  for (const { embedding, chunking } of uniqWith(
    settings,
    (a, b) => !differences(a, b).length && keyOf(a) === keyOf(b),
  ))
    if (embedding) await checkProvider(embedding, chunking, environment, check);
}
