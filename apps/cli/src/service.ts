import { createApi, createHealthServer, listen } from '@reembed/api';
import { prepare, type Runtime } from '@reembed/runtime';
import { openTransport } from '@reembed/runtime/transport';
import { refreshTriggers } from '@reembed/setup/trigger';
import { type RunningWorker, startWorker } from '@reembed/worker';
import type { FastifyInstance } from 'fastify';

export interface ServiceOptions {
  api: boolean;
  worker: boolean;
  /** For the demo: no token is needed, and it adds routes of its own. */
  open?: boolean;
  extend?: (app: FastifyInstance) => void;
}

export interface Service {
  /** Undefined for a worker that found the default port taken. */
  url: string | undefined;
  /** Finishes or hands back its work. The runtime stays open. */
  stop(): Promise<void>;
}

/** The share of the shutdown's time in which jobs may finish. The rest is for handing back and closing. */
const GRACE_SHARE = 0.6;

/** Lets requests finish for `grace` milliseconds. Node would keep their connections open afterwards, and wait for them. */
async function closeServer(app: FastifyInstance, grace: number): Promise<void> {
  using _idle = setInterval(() => app.server.closeIdleConnections(), 50);
  using _late = setTimeout(() => app.server.closeAllConnections(), grace);
  await app.close();
}

/** Starts an api, a worker or both, on a database that it sets up first. */
export async function startService(runtime: Runtime, options: ServiceOptions): Promise<Service> {
  const { environment, log } = runtime;
  const maySearch = environment.REEMBED_ADMIN_TOKEN ?? environment.REEMBED_SEARCH_TOKEN;
  const { keys } = await prepare(runtime, { embeds: options.worker || Boolean(maySearch) });
  await refreshTriggers(runtime);
  const transport = await openTransport(runtime);

  const app = options.api ? createApi({ runtime, transport, keys, open: options.open }) : createHealthServer(runtime);
  options.extend?.(app);
  const url = await listen(app, environment.HOST, environment.PORT).catch((err: unknown) => {
    // Workers are added beside an api with no settings of their own.
    if (options.api || environment.variables.PORT) throw err;
    log.warn('the default port is taken, so this worker serves no health checks; set PORT to give it one');
    return undefined;
  });

  let worker: RunningWorker | undefined;
  let stopped = false;
  if (options.worker) {
    void transport.queue.then((queue) => {
      if (!stopped) worker = startWorker(runtime, queue);
    });
  }

  return {
    url,
    async stop() {
      stopped = true;
      const grace = environment.REEMBED_SHUTDOWN_TIMEOUT * GRACE_SHARE;
      const phases = await Promise.allSettled([closeServer(app, grace), worker?.stop(grace)]);
      for (const phase of phases)
        if (phase.status === 'rejected') log.warn({ err: phase.reason }, 'a part did not stop cleanly');
      await transport.close();
    },
  };
}
