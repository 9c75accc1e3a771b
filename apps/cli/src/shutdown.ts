import type { Runtime } from '@reembed/runtime';
import closeWithGrace from 'close-with-grace';

/** Stops on a signal or a crash, within the deadline. A second signal exits at once; the ledger keeps what was owed. */
export function stopOnSignal({ environment, log }: Runtime, stop: () => Promise<void>): void {
  closeWithGrace({ delay: environment.REEMBED_SHUTDOWN_TIMEOUT, logger: log }, async ({ err, signal }) => {
    if (err) log.error({ err }, 'stopping after an unexpected error');
    else log.info({ signal }, 'stopping');
    await stop();
  });
}
