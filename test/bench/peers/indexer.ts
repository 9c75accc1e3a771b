// What a team would write in place of Reembed's workers: LangChain's splitter, the openai SDK and one pgvector table.
import { hash } from 'node:crypto';
import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import { Queue, Worker } from 'bullmq';
import { chunk as inBatchesOf } from 'es-toolkit';
import { getEachMessage, sendMessage } from 'execa';
import { Redis } from 'ioredis';
import OpenAI from 'openai';
import PQueue from 'p-queue';
import postgres from 'postgres';
import { MODEL, WIDTH } from '../model.ts';

const [type] = process.argv.slice(2);
const sql = postgres(process.env.DATABASE_URL, { onnotice: () => {} });
const openai = new OpenAI();
// No overlap, and about Reembed's mean chunk, so that both sides store as many vectors.
const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 1000, chunkOverlap: 0 });

async function split({ id, body }) {
  return (await splitter.splitText(body)).map((content) => ({
    document_id: id,
    hash: hash('sha256', content),
    content,
  }));
}

async function embed(chunks) {
  if (chunks.length === 0) return [];
  const { data } = await openai.embeddings.create({ model: MODEL, input: chunks.map((chunk) => chunk.content) });
  return chunks.map((chunk, at) => ({ ...chunk, embedding: JSON.stringify(data[at].embedding) }));
}

const strategies = {
  async rewrite(id) {
    const [article] = await sql`select id, body from articles where id = ${id}`;
    const rows = await embed(await split(article));
    await sql.begin((sql) => [sql`delete from chunks where document_id = ${id}`, sql`insert into chunks ${sql(rows)}`]);
  },
  async 'skip-unchanged'(id) {
    const [[article], stored] = await Promise.all([
      sql`select id, body from articles where id = ${id}`,
      sql`select hash from chunks where document_id = ${id}`,
    ]);
    const chunks = await split(article);
    const rows = await embed(chunks.filter((chunk) => !stored.some((row) => row.hash === chunk.hash)));
    await sql.begin((sql) => [
      sql`delete from chunks where document_id = ${id} and hash <> all(${chunks.map((chunk) => chunk.hash)}::text[])`,
      ...(rows.length ? [sql`insert into chunks ${sql(rows)}`] : []),
    ]);
  },
};

const connection = new Redis(process.env.REDIS_URL, { maxRetriesPerRequest: null });
const queue = new Queue(`index-${process.pid}`, { connection, defaultJobOptions: { removeOnComplete: true } });
const worker = new Worker(queue.name, ({ name, data }) => strategies[name](data.id), { connection, concurrency: 8 });

const commands = {
  async load() {
    const batches = inBatchesOf(await sql`select id, body from articles order by id`, 50);
    await new PQueue({ concurrency: 4 }).addAll(
      batches.map((batch) => async () => {
        await sql`insert into chunks ${sql(await embed((await Promise.all(batch.map(split))).flat()))}`;
      }),
    );
  },
  async index() {
    await sql
      .unsafe(
        `set local maintenance_work_mem = '1GB'; create index on chunks using hnsw (embedding ${type}_cosine_ops); analyze chunks`,
      )
      .simple();
  },
  async edit({ strategy, ids }) {
    const { promise, resolve, reject } = Promise.withResolvers();
    let left = ids.length;
    worker.on('completed', () => --left || resolve()).on('failed', (_job, error) => reject(error));
    await queue.addBulk(ids.map((id) => ({ name: strategy, data: { id } })));
    await promise;
    worker.removeAllListeners('completed').removeAllListeners('failed');
  },
};

await sql
  .unsafe(
    `create table chunks (document_id int, hash text, content text, embedding ${type}(${WIDTH})); create index on chunks (document_id)`,
  )
  .simple();
await sendMessage('ready');
for await (const { command, ...options } of getEachMessage()) {
  await commands[command](options);
  await sendMessage('done');
}
