import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { backfillCommand } from './commands/backfill.ts';
import { demoCommand } from './commands/demo.ts';
import { doctorCommand } from './commands/doctor.ts';
import { dropCommand } from './commands/drop.ts';
import { eraseCommand } from './commands/erase.ts';
import { flushCommand } from './commands/flush.ts';
import { importCommand } from './commands/import.ts';
import { initCommand } from './commands/init.ts';
import { migrateCommand } from './commands/migrate.ts';
import { reindexCommand } from './commands/reindex.ts';
import { retryCommand } from './commands/retry.ts';
import { rollbackCommand } from './commands/rollback.ts';
import { searchCommand } from './commands/search.ts';
import { simulateCommand } from './commands/simulate.ts';
import { apiCommand, startCommand, workerCommand } from './commands/start.ts';
import { statusCommand } from './commands/status.ts';
import { triggerCommand } from './commands/trigger.ts';
import { verifyCommand } from './commands/verify.ts';

export const program = new Command('reembed')
  .description(manifest.description)
  .version(manifest.version)
  .option('-c, --config <file>', 'the config file (default: reembed.config.ts)')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('(add --help for usage)');

const groups = {
  'Set up:': [demoCommand, initCommand, doctorCommand, simulateCommand, migrateCommand, importCommand, triggerCommand],
  'Run:': [startCommand, apiCommand, workerCommand],
  'Operate:': [statusCommand, searchCommand, flushCommand, retryCommand, eraseCommand],
  'Index:': [backfillCommand, verifyCommand, reindexCommand, rollbackCommand, dropCommand],
};
for (const [group, commands] of Object.entries(groups)) {
  for (const command of commands) program.addCommand(command.copyInheritedSettings(program).helpGroup(group));
}
