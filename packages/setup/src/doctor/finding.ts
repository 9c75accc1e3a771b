import { messageOf } from '@reembed/core';

export interface Finding {
  subject: string;
  /** Only `fail` means that something is broken. `skip` is a check that an earlier failure stood in the way of. */
  status: 'ok' | 'warn' | 'fail' | 'skip';
  detail: string;
  fix?: string;
  /** What goes under it, such as a sample's chunks. */
  lines?: string[];
}

export type Verdict = Omit<Finding, 'subject'>;

export const ok = (detail: string, lines?: string[]): Verdict => ({ status: 'ok', detail, lines });
export const warn = (detail: string, fix: string): Verdict => ({ status: 'warn', detail, fix });
export const fail = (detail: string, fix: string): Verdict => ({ status: 'fail', detail, fix });
export const skip = (detail: string): Verdict => ({ status: 'skip', detail });

/** Runs a check and says whether it passed. A throw is a failure, which `fix` mends. */
export type Check = (
  subject: string,
  fix: string,
  work: () => Verdict | Promise<Verdict | Verdict[]>,
) => Promise<boolean>;

export function checkerFor(report: (finding: Finding) => void): Check {
  return async (subject, fix, work) => {
    const verdicts = [await Promise.try(work).catch((error: unknown) => fail(messageOf(error), fix))].flat();
    for (const verdict of verdicts) report({ subject, ...verdict });
    return verdicts.every(({ status }) => status === 'ok' || status === 'warn');
  };
}
