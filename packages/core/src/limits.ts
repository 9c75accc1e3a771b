/** Limits that no setting changes. docs/operations.md states them to users. */
export const LIMITS = {
  /** Events in one webhook request. */
  eventsPerRequest: 1000,
  /** Levels of arrays and objects in a JSON body. */
  nesting: 200,
  /** UTF-8 bytes in a document id or an event id. */
  idBytes: 512,
  /** Bytes of other large webhook bodies that an api may hold when it takes one more. */
  bodyBytesInFlight: 32 * 1024 * 1024,
} as const;
