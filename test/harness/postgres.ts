import { randomUUID } from 'node:crypto';
import postgres from 'postgres';

/** Runs a script of one or more statements, and returns the last one's rows. */
export async function runScript(url: string, script: string) {
  const client = postgres(url, { max: 1, onnotice: () => {} });
  try {
    return await client.unsafe(script).simple();
  } finally {
    await client.end();
  }
}

/** Makes an empty database on this server, and returns its URL. */
export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runScript(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}
