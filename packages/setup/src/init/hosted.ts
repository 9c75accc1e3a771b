import { wordpressBackfill } from '@reembed/cms';
import { type SenderName, UserError } from '@reembed/core';
import type { Ask } from './ask.ts';
import { assertNoSecret, assertUnused, parseField, splitList, textEntry } from './fields.ts';
import { LIST_FUNCTIONS } from './list-functions.ts';
import type { InitOptions, Plan } from './plan.ts';
import { Code, render } from './render.ts';

interface Hosted {
  name: string;
  types: string[];
  text: string[];
  metadata: string[];
  /** The step that loads what is already published. */
  load(collection: string, types: string[]): string;
}

const importing = (file: string, origin: string) => (collection: string) =>
  `reembed import ${collection} ${file}   # from ${origin}`;

/** CMSs whose database we cannot read, with the fields of their own starter projects. */
export const HOSTED: Partial<Record<SenderName, Hosted>> = {
  contentful: {
    name: 'articles',
    types: ['article'],
    text: ['title', 'body:contentful'],
    metadata: ['slug'],
    load: importing('export.json', 'contentful space export'),
  },
  sanity: {
    name: 'posts',
    types: ['post'],
    text: ['title', 'body:portable-text'],
    metadata: ['slug.current'],
    load: importing('export.tar.gz', 'sanity dataset export'),
  },
  ghost: {
    name: 'posts',
    types: ['post', 'page'],
    text: ['title', 'html:html'],
    metadata: ['slug'],
    load: importing('export.json', "Ghost's content export"),
  },
  wordpress: {
    name: 'posts',
    types: ['post', 'page'],
    text: ['title', 'content:html'],
    metadata: ['slug', 'url'],
    load: (_collection, types) => wordpressBackfill(types),
  },
};

/** One mirror for all the content types. */
export async function planMirror(sender: SenderName, hosted: Hosted, options: InitOptions, ask: Ask): Promise<Plan> {
  const { table, id, where, versionColumn, variant, tenant } = options;
  assertUnused({ table, id, where, 'version-column': versionColumn }, `${sender} fills a mirror, which has no table`);
  const askList = async (message: string, proposal: string[]) =>
    splitList(
      await ask.text(message, proposal.join(', '), (answer) => {
        if (splitList(answer).length === 0) throw new UserError('Name at least one.');
      }),
    );
  const types = options.type ?? (await askList('Which content types?', hosted.types));
  const text = (
    options.text ?? (await askList('Which fields hold the text? (FIELD or FIELD:FORMAT)', hosted.text))
  ).map(parseField);
  const metadata = options.metadata ?? hosted.metadata;
  assertNoSecret([...text.map(({ column }) => column), ...metadata]);
  const unknown = sender === 'ghost' && types.find((type) => !hosted.types.includes(type));
  if (unknown) throw new UserError(`Ghost has the types post and page, and no ${unknown}.`);

  const name = options.name ?? hosted.name;
  const listing = LIST_FUNCTIONS[sender];
  const list = listing && new Code(`() => published(${render(types, ' ')})`);
  const source = { mirror: true, text: text.map(textEntry), metadata, variant, tenant, list };
  return {
    sender,
    // Only publishing sends an event, so bursts are short.
    collections: new Map([[name, { source, debounce: { quiet: '2s' } }]]),
    routing: { routes: Object.fromEntries(types.map((type) => [type, name])) },
    contentTypes: types,
    preamble: listing?.code,
    variables: listing?.variables,
    notes: ['Check the field names against your content model: `reembed doctor` shows what a stored document gives.'],
    before: listing && [`npm install ${listing.sdk}`],
    after: [hosted.load(name, types)],
  };
}
