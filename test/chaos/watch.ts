import { setTimeout as sleep } from 'node:timers/promises';

/** Looks at the database four times a second, for what leaves no trace: how long claims last, and who waits for whom. */
export function watchDatabase({ sql }) {
  const claims = new Map<string, { from: number; to: number }>();
  const blockedWebhooks = [];
  let stopped = false;

  async function look() {
    for (const { job } of await sql`select distinct job from reembed.ledger where job is not null`) {
      claims.getOrInsert(job, { from: Date.now() }).to = Date.now();
    }
    blockedWebhooks.push(
      ...(await sql`select wait_event from pg_stat_activity
                    where wait_event_type = 'Lock' and wait_event <> 'extend' and query ~ 'insert into reembed[.]inbox'`),
    );
  }
  const running = (async () => {
    // A look fails while Postgres is down.
    while (!stopped) await Promise.allSettled([look(), sleep(250)]);
  })();

  return {
    claims,
    blockedWebhooks,
    stop() {
      stopped = true;
      return running;
    },
  };
}
