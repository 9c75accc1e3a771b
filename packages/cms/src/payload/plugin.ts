import { Courier } from './courier.ts';

export interface ReembedPluginOptions {
  /** The hook's address, such as `http://127.0.0.1:4680/hooks/payload`. */
  url: string | undefined;
  /** The hook's secret. */
  secret: string | undefined;
  /** The slugs to report on. By default, every collection. */
  collections?: string[];
}

/** The parts of Payload's types that the plugin touches, so that it needs no dependency on Payload. */
interface PayloadConfig {
  collections?: { slug: string; hooks?: { afterChange?: unknown[]; afterDelete?: unknown[] } }[];
}

interface HookArguments {
  id?: string | number;
  doc: { id: string | number; _status?: unknown; updatedAt?: unknown; deletedAt?: unknown };
  operation?: string;
  req: {
    locale?: string;
    query?: Record<string, unknown>;
    routeParams?: Record<string, unknown>;
    payload: { logger: { warn(message: string): void } };
  };
}

/** Tells Reembed which document changed. It sends no content, and never fails a save. */
export function reembedPlugin({ url, secret, collections }: ReembedPluginOptions) {
  const address = URL.parse(url ?? '');
  if (!address?.protocol.startsWith('http')) throw new Error("reembedPlugin: url must be the hook's http(s) address");
  if (!secret?.trim()) throw new Error('reembedPlugin: secret is missing or empty; is its environment variable set?');
  const courier = new Courier(address, secret);

  async function report(collection: string, operation: string | undefined, { id, doc, req }: HookArguments) {
    const event = {
      collection,
      id: id ?? doc.id,
      // Moving to the trash is an update.
      operation: doc?.deletedAt ? 'delete' : operation,
      locale: req.locale,
      status: doc?._status,
      updatedAt: doc?.updatedAt,
    };
    await courier.send(`${collection}/${event.id}`, event, (message) => req.payload.logger.warn(message));
  }

  return <Config extends PayloadConfig>(config: Config): Config => {
    const slugs = config.collections?.map(({ slug }) => slug) ?? [];
    const unknown = collections?.find((slug) => !slugs.includes(slug));
    if (unknown) throw new Error(`reembedPlugin: there is no collection "${unknown}". There are ${slugs.join(', ')}`);
    return {
      ...config,
      collections: config.collections?.map((collection) => {
        const { slug, hooks } = collection;
        if (collections && !collections.includes(slug)) return collection;
        const afterChange = async (change: HookArguments) => {
          if (!isAutosave(slug, change)) await report(slug, change.operation, change);
        };
        const afterDelete = (deletion: HookArguments) => report(slug, 'delete', deletion);
        return {
          ...collection,
          hooks: {
            ...hooks,
            afterChange: [...(hooks?.afterChange ?? []), afterChange],
            afterDelete: [...(hooks?.afterDelete ?? []), afterDelete],
          },
        };
      }),
    };
  };
}

/** An autosave changes nothing public. Writes that its hooks make to other documents share its `req`. */
function isAutosave(slug: string, { doc, req }: HookArguments): boolean {
  const requested = req.routeParams?.collection === slug && String(req.routeParams.id) === String(doc.id);
  return requested && String(req.query?.autosave) === 'true' && doc._status === 'draft';
}
