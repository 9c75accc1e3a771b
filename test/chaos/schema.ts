import { SECRET } from '../harness/fixtures.ts';

export const DIMENSIONS = 16;
/** Longer than `settle`, so that only the event's version can make up for it, and shorter than `maxSettle`. */
export const SOURCE_LAG = 3000;

/** Sweeps are off, since they would mend what the run is looking for. */
export const CONFIG = {
  collections: {
    articles: {
      source: { table: 'articles', text: ['body'], metadata: ['slug'], version: 'version', where: 'body is not null' },
      debounce: { quiet: '150ms', maxWait: '1s', settle: '500ms', maxSettle: '5s' },
      embedding: { model: 'test-model', dimensions: DIMENSIONS, timeout: '5s' },
      chunking: { size: 62 },
      sweep: false,
    },
  },
  hooks: { cms: { sender: 'generic', collection: 'articles', secret: SECRET } },
};

/** The source shows each document's latest revision that has "replicated". A null body is a delete. */
export const SOURCE = `
  create table revisions (id int, version int, body text, slug text, visible_at timestamptz, primary key (id, version));
  create view articles as select distinct on (id) * from revisions where visible_at <= now() order by id, version desc`;

/**
 * Triggers on the index's tables. They record each vector, and each state of a document as it commits, so the checker
 * misses none. While `broken` has a row, writes of chunks fail.
 */
export const AUDIT = `
  create table states (sequence bigint generated always as identity, id int, body text, slug text, at timestamptz);
  create table vectors (content text, embedding text);
  create table broken ();

  create function record_state() returns trigger language plpgsql as $$ begin
    insert into states (id, body, slug, at)
    select coalesce(new.document_id, old.document_id)::int, string_agg(content, e'\\n\\n' order by position),
      min(metadata ->> 'slug'), clock_timestamp()
    from reembed.articles_chunks where document_id = coalesce(new.document_id, old.document_id);
    return null;
  end $$;
  create constraint trigger record_state after insert or update or delete on reembed.documents_1
    initially deferred for each row execute function record_state();

  create function record_vector() returns trigger language plpgsql as $$ begin
    if exists (select from broken) then raise exception 'index writes are failing'; end if;
    insert into vectors values (new.content, new.embedding::text);
    return null;
  end $$;
  create trigger record_vector after insert on reembed.chunks_1 for each row execute function record_vector()`;
