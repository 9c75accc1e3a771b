import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { shellWord } from '@reembed/cms';
import type { Variables } from '@reembed/core';
import { CONFIG_FILE } from '@reembed/runtime';
import type { Plan } from './plan.ts';

export const NEEDS_PUBLIC_ADDRESS =
  'The CMS must be able to reach the hook, so put a public address in place of 127.0.0.1.';

export const bullets = (notes: string[]) => notes.map((note) => `- ${note}`).join('\n');

/** What may surprise a user whose `.env` was there first, for another program. */
export function envFileNotes(path: string, before: Variables): string[] {
  const notes: string[] = [];
  const address = ['HOST', 'PORT'].filter((name) => before[name]).join(' and ');
  if (address)
    notes.push(
      `Reembed also takes its ${address} from ${path}. If another program does too, start Reembed with HOST=127.0.0.1 PORT=4680, and use that port in the URL below.`,
    );
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if (process.platform !== 'win32' && mode & 0o004)
    notes.push(`Every user of this machine can read ${path}. To close it: chmod 600 ${shellWord(path)}`);
  return notes;
}

interface Written {
  configPath: string;
  envPath: string;
  /** Variables that the user must fill in. */
  blank: string[];
  variables: Variables;
}

/** The commands are spelt the way that this one was run, so that they can be pasted. */
export function nextSteps({ before = [], after }: Plan, { configPath, envPath, blank, variables }: Written): string {
  const command = [
    variables.npm_command === 'exec' ? 'npx reembed' : 'reembed',
    ...(resolve(configPath) === resolve(CONFIG_FILE) ? [] : ['--config', shellWord(configPath)]),
  ].join(' ');
  const steps = [
    ...(blank.length ? [`fill in ${blank.join(', ')} in ${envPath}`] : []),
    ...before,
    'reembed doctor',
    'reembed start   # keeps running, so go on in another terminal',
    ...after,
  ];
  return ['Next:', ...steps.map((step, at) => `  ${at + 1}. ${step.replace(/^reembed/, () => command)}`)].join('\n');
}
