import type OpenAI from 'openai';
import type { Sql } from 'postgres';
import type { DocumentChange } from 'reembed';

/**
 * Keeps an LLM's summary of each document in a table of your own:
 *
 *   create table summaries (id text primary key, source_md5 text not null, summary text not null);
 */
export function summarise(openai: OpenAI, model: string, sql: Sql) {
  return async (changes: DocumentChange[]) => {
    for (const { id, rows } of changes) {
      const text = rows.map((row) => row.text).join('\n\n');
      if (!text) {
        await sql`delete from summaries where id = ${id}`;
        continue;
      }
      // A change can come twice, or be to metadata alone.
      const [current] = await sql`select 1 from summaries where id = ${id} and source_md5 = md5(${text})`;
      if (current) continue;

      const { choices } = await openai.chat.completions.create({
        model,
        messages: [
          { role: 'system', content: 'Summarise the document in two sentences.' },
          { role: 'user', content: text },
        ],
      });
      await sql`insert into summaries values (${id}, md5(${text}), ${choices[0]?.message.content ?? ''})
                on conflict (id) do update set source_md5 = excluded.source_md5, summary = excluded.summary`;
    }
  };
}
