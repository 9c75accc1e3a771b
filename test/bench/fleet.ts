import { sumBy } from 'es-toolkit';
import { drain } from '../harness/drain.ts';
import { interleave } from './measure.ts';

/** The model is the bottleneck: a call takes `latency` milliseconds and at most `maxInputs` one-chunk documents. */
const WORKLOAD = { documents: 5120, latency: 1000, maxInputs: 16 };

export async function fleet(rig, { rounds = 3 }) {
  const side = (workers) => () =>
    drain({ ...WORKLOAD, workers, cli: rig.cli, postgresUrl: rig.server.url, redisUrl: rig.redis.url });
  const { one, four } = await interleave(rounds, { one: side(1), four: side(4) });
  const rates = (runs) => runs.map((run) => WORKLOAD.documents / run.seconds);
  return [
    {
      name: 'Four workers, a slow model',
      peer: 'one worker',
      unit: 'documents/s',
      target: 3.5,
      ours: rates(four),
      theirs: rates(one),
      note: `${sumBy([...one, ...four], (run) => run.embeddedTwice)} embedded twice`,
    },
  ];
}
