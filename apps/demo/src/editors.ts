import { setTimeout as sleep } from 'node:timers/promises';
import { type Logger, type Loop, startLoop } from '@reembed/core';
import { random } from 'es-toolkit';
import { type DemoCms, QUIET_SECONDS } from './cms.ts';
import { SAMPLE } from './sample.ts';

const CHARACTERS_PER_SAVE = 4;

export async function loadSample(cms: DemoCms): Promise<string[]> {
  for (const article of SAMPLE) await cms.store(article);
  return SAMPLE.map(({ id }) => id);
}

/** An editor for each sample article, who types a sentence with autosave on, rests, and does so `sessions` times. */
export function startEditors(cms: DemoCms, log: Logger, sessions: number): Loop[] {
  return SAMPLE.map(({ additions, ...article }, seat) => {
    let session = 0;
    return startLoop({ name: 'a simulated editor', log, every: 60_000 }, async (signal) => {
      if (session === 0) await sleep(seat * 2500, undefined, { signal });
      if (session++ >= sessions) return undefined;
      const sentence = additions[session % additions.length] ?? '';
      for (
        let typed = CHARACTERS_PER_SAVE;
        typed < sentence.length + CHARACTERS_PER_SAVE;
        typed += CHARACTERS_PER_SAVE
      ) {
        await cms.save({ ...article, body: `${article.body}\n\n${sentence.slice(0, typed)}` });
        await sleep(random(60, 240), undefined, { signal });
      }
      return random(QUIET_SECONDS * 3000, QUIET_SECONDS * 7000);
    });
  });
}
