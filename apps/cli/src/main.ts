#!/usr/bin/env node
import { program } from './program.ts';

// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  const [{ messageOf, UserError }, { isUnavailable, sqlState }] = await Promise.all([
    import('@reembed/core'),
    import('@reembed/db'),
  ]);
  const isExplained = error instanceof UserError || isUnavailable(error) || sqlState(error);
  console.error(isExplained || !(error instanceof Error) ? `error: ${messageOf(error)}` : error.stack);
  process.exit(1);
}
