import { styleText } from 'node:util';
import type { Finding } from '@reembed/setup/doctor';
import { Command } from 'commander';
import { configPathOf } from '../context.ts';
import { printable, printJson } from '../output.ts';

const COLOURS = { ok: 'green', warn: 'yellow', fail: 'red', skip: 'gray' } as const;

function print({ status, subject, detail, fix, lines = [] }: Finding): void {
  const [first = '', ...rest] = detail.split('\n');
  console.log(`${styleText(COLOURS[status], status.padEnd(4))}  ${subject}: ${printable(first)}`);
  for (const line of [...rest, ...lines, ...(fix ? [`Fix: ${fix}`] : [])]) console.log(`        ${printable(line)}`);
}

export const doctorCommand = new Command('doctor')
  .description('check each link from the CMS to the index, and say how to fix what fails')
  .option('--json', 'print JSON')
  .addHelpText('after', '\nIt changes nothing, makes a few small calls to each model, and exits 1 if a check fails.')
  .action(async ({ json }: { json?: boolean }, command: Command) => {
    const [{ doctor }, { loadConfig, loadVariables }] = await Promise.all([
      import('@reembed/setup/doctor'),
      import('@reembed/runtime'),
    ]);
    const findings: Finding[] = [];
    await doctor({
      variables: loadVariables(configPathOf(command)),
      loadConfig: () => loadConfig(configPathOf(command)),
      report(finding) {
        findings.push(finding);
        if (!json) print(finding);
      },
    });
    const count = (status: Finding['status']) => findings.filter((finding) => finding.status === status).length;
    if (json) printJson(findings);
    else console.log(`\n${count('ok')} passed, ${count('warn')} to look at, ${count('fail')} failed.`);
    if (count('fail')) process.exitCode = 1;
  });
