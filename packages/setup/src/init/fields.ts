import { RICH_TEXT_FORMATS, UserError } from '@reembed/core';
import { isSecret } from '../inspect/names.ts';
import type { TextField } from '../inspect/text.ts';

/** `body`, or `body:html` with a format. */
export function parseField(given: string): TextField {
  const format = RICH_TEXT_FORMATS.find((name) => given.endsWith(`:${name}`));
  return { column: format ? given.slice(0, -format.length - 1) : given, format };
}

export const textEntry = ({ column, format }: TextField) => (format ? { column, format } : column);

export const splitList = (text: string) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);

export function assertNoSecret(names: string[]): void {
  const secret = names.find(isSecret);
  if (secret)
    throw new UserError(
      `${secret} is named like a secret, so init will not index it. If it is none, add it to the config by hand.`,
    );
}

/** Flags that would otherwise be passed over in silence. */
export function assertUnused(flags: Record<string, unknown>, reason: string): void {
  const given = Object.keys(flags).find((flag) => flags[flag] !== undefined);
  if (given) throw new UserError(`--${given} does not apply: ${reason}.`);
}
