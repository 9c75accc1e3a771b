import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { startStocked } from '../harness/lifecycle.ts';
import { makeProject, runCli, startCli } from '../harness/processes.ts';
import { articlesConfig } from '../harness/system.ts';

function projectFor(system, config = articlesConfig()) {
  const project = makeProject({ config, env: system.variables });
  onTestFinished(project.close);
  return project;
}

test('a backfill whose command and worker are killed halfway finishes without paying twice', async () => {
  const system = await startStocked({ articles: 1200, worker: false });
  const project = projectFor(system);
  let calls = 0;
  system.provider.behave(() => (++calls > 5 ? 'silent' : undefined));
  const command = execa(process.execPath, [project.cli, 'backfill', 'articles', '--yes'], {
    cwd: project.folder,
    env: system.variables,
    extendEnv: false,
    reject: false,
  });
  project.running.add(command);
  const worker = await startCli(project, ['worker']);
  await expect.poll(async () => (await system.chunks()).length).toBe(5 * 128);
  command.kill('SIGKILL');
  worker.kill('SIGKILL');
  await Promise.all([command, worker.exited]);
  expect(await system.hasGraph()).toBe(false);

  // Spares the test the wait for the dead worker's leases.
  await system.exec('update reembed.ledger set check_at = now(); update reembed.duties set free_at = now()');
  system.provider.behave();
  await system.startProcess();
  await expect.poll(system.status).toMatchObject({ run: null });
  expect(await system.indexed()).toEqual(await system.published());
  expect(await system.hasGraph()).toBe(true);
  expect(system.paid()).toHaveLength(1200);
});

test('the commands ask before they spend, and exit by whether the index matches', async () => {
  const system = await startStocked({ articles: 12 });
  const project = projectFor(system);
  const run = (line, where = project) => runCli(where, line.split(' '));
  const outcome = (exitCode, said, stream = 'stdout') => ({ exitCode, [stream]: expect.stringMatching(said) });

  expect(
    await Promise.all([run('status'), run('backfill articles --dry-run'), run('backfill articles')]),
  ).toMatchObject([
    outcome(0, /12 documents are not indexed/),
    outcome(0, /Documents: +12 .*Tokens:.*Cost:.*Time:.*Disk:.*Index memory:/s),
    outcome(1, /Add --yes/, 'stderr'),
  ]);
  expect(system.provider.requests).toEqual([]);
  expect(await run('backfill articles --yes')).toMatchObject(outcome(0, /matches its source/));

  await system.write(1, { body: 'silent' });
  expect(await run('verify articles')).toMatchObject(outcome(1, /1 out of date/));
  expect(await run('verify articles --repair')).toMatchObject(outcome(0, /matches its source/));

  const next = projectFor(system, articlesConfig({ chunking: { size: 30 } }));
  expect(await run('reindex articles --yes', next)).toMatchObject(outcome(0, /old index is kept/));
  expect((await system.chunks()).length).toBeGreaterThan(12);
  expect(await run('rollback articles', next)).toMatchObject(outcome(0, /matches its source/));
  expect(await system.chunks()).toHaveLength(12);
  expect(await run('drop articles --old --yes')).toMatchObject(outcome(0, /Dropped/));
  await run('trigger articles --apply');
  expect(await run('drop articles --all --yes')).toMatchObject(outcome(0, /reembed trigger articles --remove/));
});
