export interface WebhookRequest {
  method: string;
  /** Path and query, as received. */
  url: string;
  /** Names are lower case. */
  headers: Record<string, string | string[] | undefined>;
  /** The raw bytes, which signatures cover. */
  body: Buffer;
}

/** What an event does to a mirror. `rows` hold published content only, one for each variant. */
export type MirrorChange =
  { action: 'put'; rows: { variant?: string; fields: Record<string, unknown> }[] } | { action: 'delete' };

/** One document that a webhook tells us to look at again. */
export interface DocumentEvent {
  /** As the sender spelled it; ingest checks it against the collection's key. */
  id: unknown;
  /** What a hook's `routes` are matched against: the CMS's content type or table. */
  contentType?: string;
  /** A collection that the event names itself. An unknown one is refused, not ignored. */
  collection?: string;
  /** The kind of event, such as `entry.update`. Selects the hook's fingerprint fields. */
  type?: string;
  /** The sender's id for this event, the same on every retry and on no other event. */
  eventId?: string;
  /** The document's version, from `toVersion`. Orders writes to a mirror and reveals a lagging replica. */
  version?: number;
  /** When the event happened. Orders writes to a mirror where there is no `version`. */
  sentAt?: number;
  /** For a database's event: the row before and after, which hold the key even where it is not called `id`. */
  rows?: Record<string, unknown>[];
  /** Why this event of a batch is refused. The others go on. */
  malformed?: string;
  /** The row is gone or unpublished, so a replica that still shows it is behind. */
  removed?: boolean;
  /** The parsed event, which fingerprint paths and a route's `parent` path start from. */
  payload?: unknown;
  /**
   * Paths in `payload` whose value no other edit of this document shares: its time or version. Whole seconds do not
   * qualify. Without one, only `eventId` can mark a duplicate.
   */
  stamps?: string[];
  /** Called only for a mirrored collection. `undefined` leaves the mirror alone, as a draft does. */
  mirror?: () => MirrorChange | undefined;
}

export interface Sender {
  /** Whether the request proves this secret. Called with each secret during a rotation. */
  verify(request: WebhookRequest, secret: string): boolean | Promise<boolean>;
  /** The documents to look at; none for a ping. Throws `InputError` for a malformed request. */
  parse(request: WebhookRequest): DocumentEvent[];
}
