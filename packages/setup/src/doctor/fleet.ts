import { plural } from '@reembed/core';
import { type Runtime, readStatus } from '@reembed/runtime';
import { fail, ok, type Verdict, warn } from './finding.ts';

/** What the workers have met with. */
export async function fleetVerdicts(runtime: Runtime): Promise<Verdict[]> {
  const { workers, pauses, collections } = await readStatus(runtime);
  const verdicts = [
    workers.length
      ? ok(`${workers.length} running`)
      : warn('none is running, so nothing is being indexed', 'Run `reembed start`.'),
  ];
  for (const { model, kind, reason } of pauses) {
    const passes = kind === 'rate-limit' || kind === 'budget';
    verdicts.push(
      (passes ? warn : fail)(`${model} is paused: ${reason}`, 'Once that is mended, `reembed retry` resumes at once.'),
    );
  }
  for (const { collection, parked, error, changed, notIndexed, sweep, onChange } of collections) {
    if (notIndexed)
      verdicts.push(
        warn(
          `${collection} has ${plural(notIndexed, 'document')} not indexed`,
          `Run \`reembed backfill ${collection}\`.`,
        ),
      );
    if (sweep.blocked)
      verdicts.push(
        warn(`the sweep of ${collection} has stopped: ${sweep.blocked}`, `Run \`reembed verify ${collection}\`.`),
      );
    if (onChange?.error)
      verdicts.push(warn(`the onChange of ${collection} is failing: ${onChange.error}`, "See the workers' logs."));
    if (parked)
      verdicts.push(warn(`${collection} has ${plural(parked, 'parked document')}`, '`reembed status` says why.'));
    if (error) verdicts.push(warn(`${collection} is retrying after: ${error}`, "See the workers' logs."));
    if (changed.length)
      verdicts.push(
        warn(
          `the live index of ${collection} differs from the config in ${changed.join(', ')}`,
          `Run \`reembed reindex ${collection}\`.`,
        ),
      );
  }
  return verdicts;
}
