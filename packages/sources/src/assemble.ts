import { messageOf, type SourceConfig, storableText, toVersion, UserError } from '@reembed/core';
import { toText } from '@reembed/rich-text';
import type { SourceDocument } from './source.ts';

/** A row as any kind of source gives it. */
export interface RawRow {
  variant: string | null;
  tenant: string | null;
  version: unknown;
  metadata: string;
  prefixes: Record<string, string>;
  /** Parallel to the config's `text`. */
  texts: unknown[];
}

/** Turns a document's rows into text. `bytes` is their size in the source; above the limit their texts are ignored. */
export function assemble(config: SourceConfig, raw: RawRow[], bytes: number): SourceDocument {
  const versions = raw.flatMap((row) => toVersion(row.version) ?? []);
  const version = versions.length ? versions.reduce((a, b) => Math.max(a, b)) : undefined;
  const withText = (textOf: (row: RawRow) => string) =>
    raw
      .map((row) => ({
        variant: row.variant,
        tenant: row.tenant,
        metadata: row.metadata,
        prefixes: row.prefixes,
        text: textOf(row),
      }))
      .sort((a, b) => ((a.variant ?? '') < (b.variant ?? '') ? -1 : 1));
  const faulty = (kind: 'too-large' | 'unreadable', reason: string): SourceDocument => ({
    rows: [...new Map(withText(() => '').map((row) => [row.variant, row])).values()],
    version,
    fault: { kind, reason },
  });

  if (bytes > config.maxBytes)
    return faulty('too-large', `it holds ${bytes} bytes, above source.maxBytes (${config.maxBytes})`);
  if (new Set(raw.map((row) => row.variant)).size < raw.length) {
    return faulty(
      'unreadable',
      'the source gives several rows for it; set source.variant to the column that tells them apart',
    );
  }
  try {
    return { rows: withText((row) => joinColumns(config, row.texts)).filter((row) => row.text !== ''), version };
  } catch (error) {
    return faulty('unreadable', messageOf(error));
  }
}

function joinColumns(config: SourceConfig, values: unknown[]): string {
  const parts = config.text.map(({ column, format }, index) => {
    try {
      return storableText(toText(values[index], format));
    } catch (error) {
      // Only our own errors are known to quote no text.
      const cause =
        error instanceof UserError
          ? error.message
          : `its format function threw ${error instanceof Error ? error.name : 'a value'}`;
      throw new UserError(`${column} cannot be read: ${cause}`);
    }
  });
  return parts.filter((part) => /\S/.test(part)).join('\n\n');
}
