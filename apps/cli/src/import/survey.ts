import type { ExportedDocument } from '@reembed/cms';
import { type Config, messageOf, type SourceConfig, valueAt } from '@reembed/core';
import { estimateTokens } from '@reembed/embedder';
import { toText } from '@reembed/rich-text';

/** Whether a document of an export belongs in this collection, as the hooks' routes would have it. */
export function belongsIn(config: Config, name: string): (document: ExportedDocument) => boolean {
  const hooks = [...config.hooks.values()];
  const types = hooks
    .flatMap((hook) => Object.entries(hook.routes ?? {}))
    .filter(([, routes]) => routes.some((route) => route.collection === name && !route.lookup && !route.parent))
    .map(([type]) => type);
  const takesAll = types.length === 0 || hooks.some((hook) => hook.collection === name);
  return ({ collection, contentType }) => {
    if (collection !== undefined) return collection === name || types.includes(collection);
    return takesAll || !contentType || types.some((type) => `.${contentType}`.endsWith(`.${type}`));
  };
}

/** What a file holds, found before anything is written. */
export class Survey {
  published = 0;
  /** Drafts, members-only posts and deletions. */
  hidden = 0;
  /** The file has only their draft. */
  withheld = 0;
  unrouted = 0;
  withText = 0;
  unreadable = 0;
  firstFault: string | undefined;
  /** Of the first published document, for when none has the configured ones. */
  fieldNames: string[] | undefined;
  tokens = 0;
  newest = Number.NEGATIVE_INFINITY;
  readonly #text: SourceConfig['text'];

  constructor(text: SourceConfig['text']) {
    this.#text = text;
  }

  add({ id, version, change }: ExportedDocument): void {
    this.newest = Math.max(this.newest, version ?? this.newest);
    if (!change) this.withheld++;
    else if (change.action === 'delete') this.hidden++;
    else {
      this.published++;
      this.fieldNames ??= change.rows[0] && Object.keys(change.rows[0].fields);
      try {
        const texts = change.rows.flatMap(({ fields }) =>
          this.#text.map(({ column, format }) => toText(valueAt(fields, column), format)),
        );
        for (const text of texts) this.tokens += estimateTokens(text);
        if (texts.some(Boolean)) this.withText++;
      } catch (error) {
        this.unreadable++;
        this.firstFault ??= `${id}: ${messageOf(error)}`;
      }
    }
  }
}
