import { existsSync } from 'node:fs';
import { parseEnvironment } from '@reembed/core';
import { openEmbedded } from '@reembed/db';
import {
  assertFolder,
  COLLECTION,
  DemoCms,
  editorRoutes,
  loadSample,
  QUIET_SECONDS,
  SAMPLE_CHUNKING,
  startEditors,
  startReport,
  watchFolder,
} from '@reembed/demo';
import { enqueue } from '@reembed/ledger';
import { CONFIG_FILE, loadConfig, loadVariables, openRuntime } from '@reembed/runtime';
import { STAND_IN_MODEL, startStandIn } from '@reembed/stand-in';
import { pickBy } from 'es-toolkit';
import { terminalLogger } from './context.ts';
import { startService } from './service.ts';
import { stopOnSignal } from './shutdown.ts';

const STAND_IN_WIDTH = 1024;
/** A demo that is left running must not go on spending. */
const SESSIONS_WHEN_LIVE = 20;

/** The first model in the user's config, or else the default one. */
async function configuredModel(configPath: string | undefined) {
  if (!configPath && !existsSync(CONFIG_FILE)) return {};
  const { collections } = await loadConfig(configPath);
  const embedding = collections
    .values()
    .map((collection) => collection.embedding)
    .find(Boolean);
  return embedding ? { ...embedding, timeout: `${embedding.timeout}ms` } : {};
}

export async function runDemo({
  folder,
  live,
  configPath,
}: {
  folder?: string;
  live: boolean;
  configPath?: string;
}): Promise<void> {
  if (folder) await assertFolder(folder);
  const variables = pickBy(loadVariables(configPath), (_, name) => !/DATABASE|REDIS|^HOST$/.test(name));
  const environment = parseEnvironment(variables);
  const standIn = live ? undefined : await startStandIn({ dimensions: STAND_IN_WIDTH });
  const embedding = standIn
    ? { model: STAND_IN_MODEL, dimensions: STAND_IN_WIDTH, baseUrl: standIn.url, apiKeyEnv: false }
    : await configuredModel(configPath);

  const [embedded, log] = await Promise.all([openEmbedded(), terminalLogger()]);
  const cms = new DemoCms(embedded);
  await cms.install();
  const config = cms.config(embedding, folder ? undefined : SAMPLE_CHUNKING);
  const runtime = openRuntime({ config, environment, log, embedded });
  const service = await startService(runtime, {
    api: true,
    worker: true,
    open: true,
    extend: (app) => app.register(editorRoutes, { cms }),
  });
  cms.url = service.url ?? '';

  const watcher = folder ? await watchFolder(cms, folder, log) : undefined;
  const ids = watcher?.ids ?? (await loadSample(cms));
  await enqueue(embedded, COLLECTION, ids, 'bulk');
  const editors = watcher ? [watcher] : startEditors(cms, log, live ? SESSIONS_WHEN_LIVE : Infinity);
  const report = startReport(embedded, log, console.log);
  stopOnSignal(runtime, async () => {
    await Promise.all([report, ...editors].map((part) => part.stop()));
    await service.stop();
  });

  console.log(`Reembed demo is ready, on an in-memory Postgres. Ctrl-C stops it.

  Model      ${standIn ? `${STAND_IN_MODEL}: a local stand-in that matches words, not meaning` : 'your provider, which bills for these calls'}
  Edits      ${folder ? `save any of the ${ids.length} Markdown files in ${folder}` : `${ids.length} simulated editors, with autosave on`}
  Window     a document is embedded after ${QUIET_SECONDS} s of quiet
  Dashboard  ${cms.url}
  Search     curl '${cms.url}/api/search?collection=${COLLECTION}&q=${folder ? 'WORDS' : 'refund'}&limit=1'
`);
}
