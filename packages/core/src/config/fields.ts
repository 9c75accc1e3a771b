import ms, { type StringValue } from 'ms';
import { z } from 'zod';
import { InputError } from '../errors.ts';

/** A duration such as `'30s'`, parsed to milliseconds. */
export const duration = z
  .string({ error: "expected a duration with its unit, such as '30s'" })
  .regex(/^\d+(\.\d+)? ?(ms|s|m|h|d)$/i, "expected a duration in ms, s, m, h or d, such as '30s'")
  .transform((text) => ms(text as StringValue))
  .refine((milliseconds) => milliseconds >= 10, 'must be at least 10ms')
  .refine((milliseconds) => milliseconds <= ms('365d'), 'must be at most 365d');

export const nonEmpty = z.string().min(1);
export const positiveInt = z.int().positive();

export function callback<F>(error = 'expected a function') {
  return z.custom<F>((value) => typeof value === 'function', error);
}

export function oneOrMany<T extends z.ZodType>(item: T, error?: string) {
  return z.union([item.transform((value) => [value]), z.array(item).min(1)], { error });
}

/** Parses, or throws one line for each problem, led by the key's path. */
export function parseOrExplain<T extends z.ZodType>(schema: T, input: unknown, subject: string): z.output<T> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => describe(issue, []));
  throw new InputError([`${subject} is not valid:`, ...problems].join('\n  '));
}

function describe(issue: z.core.$ZodIssue, parent: PropertyKey[]): string[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => `${[...path, key].join('.')}: unknown key`);
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => describe(inner, path));
  if (issue.code === 'invalid_union') {
    // The branch of the right type is the one that the user meant.
    const meant = issue.errors.find((branch) =>
      branch.every((inner) => inner.path.length || inner.code === 'unrecognized_keys'),
    );
    if (meant) return meant.flatMap((inner) => describe(inner, path));
  }
  return [`${path.join('.') || 'top level'}: ${issue.message}`];
}
