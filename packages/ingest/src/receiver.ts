import { hash } from 'node:crypto';
import { senderOf } from '@reembed/cms';
import { type DocumentEvent, GONE, type HookConfig, InputError, LIMITS, type WebhookRequest } from '@reembed/core';
import { once } from 'es-toolkit';
import { type DuplicateKey, duplicateKeys } from './duplicates.ts';
import type { Contribution, GroupCommit } from './group-commit.ts';
import type { MirrorEntry } from './mirror.ts';
import { type CollectionKey, createRouter, type Target } from './route.ts';
import type { SeenEvents } from './seen.ts';

export interface Receipt {
  /** Events that are now durable, duplicates included. */
  accepted: number;
  duplicates: number;
  /** Pings, and events of types that the hook does not route. */
  ignored: number;
}

export interface HookParts {
  collections: ReadonlyMap<string, CollectionKey>;
  commit: Pick<GroupCommit, 'add'>;
  seen: SeenEvents;
}

interface Sighting {
  target: Target;
  version: number | null;
  mirror: MirrorEntry | undefined;
  keys: DuplicateKey[];
}

/** Takes one hook's requests from raw bytes to a commit. Throws `InputError` with the status to answer. */
export function createReceiver(hookName: string, hook: HookConfig, { collections, commit, seen }: HookParts) {
  const sender = senderOf(hook.sender);
  const route = createRouter(hookName, hook, collections);

  function sight(event: DocumentEvent, bodyHash: () => string): Sighting[] {
    if (event.malformed) throw new InputError(event.malformed);
    if (event.eventId !== undefined && Buffer.byteLength(event.eventId) > LIMITS.idBytes) {
      throw new InputError(`the event id is longer than ${LIMITS.idBytes} bytes`);
    }
    return route(event).map((target) => {
      const version = Number.isFinite(event.version) ? event.version : undefined;
      const fillsMirror = target.isOwn && target.isMirror;
      if (fillsMirror && !event.mirror)
        throw new InputError(`${target.collection} is a mirror, and this sender gives no content`);
      const change = fillsMirror ? event.mirror?.() : undefined;
      return {
        target,
        // Only a version that the source will come to show is worth waiting for.
        version: target.isOwn && !target.isMirror ? (event.removed ? GONE : (version ?? null)) : null,
        mirror: change && { id: target.id, version: version ?? event.sentAt, change },
        keys: duplicateKeys({ hookName, settings: hook.duplicates, bodyHash }, event, target),
      };
    });
  }

  return async (request: WebhookRequest): Promise<Receipt> => {
    let isProven = false;
    for (const secret of hook.secret) {
      const verdict = sender.verify(request, secret);
      isProven = (typeof verdict === 'boolean' ? verdict : await verdict) === true;
      if (isProven) break;
    }
    if (!isProven) throw new InputError('the secret or signature is missing or wrong', 401);
    const events = sender.parse(request);

    const bodyHash = once(() => hash('sha256', request.body, 'base64url'));
    const sightings: Sighting[] = [];
    const keys: string[] = [];
    const problems: string[] = [];
    let ignored = events.length ? 0 : 1;
    for (const [at, event] of events.entries()) {
      try {
        const found = sight(event, bodyHash);
        if (found.length === 0) ignored++;
        for (const sighting of found) {
          sightings.push(sighting);
          for (const { key } of sighting.keys) keys.push(key);
        }
      } catch (error) {
        if (!(error instanceof InputError) || events.length === 1) throw error;
        problems.push(`event ${at}: ${error.message}`);
      }
    }

    const part = contributionOf(sightings, keys.length ? await seen.among(keys) : new Set(), request.body.length);
    for (let count = 0; count < ignored; count++) part.counts.push({ collection: '', counter: 'ignored' });
    await commit.add(part);
    // Only now: an event that failed to commit must not make its retry look like a duplicate.
    if (keys.length) seen.remember(keys, hook.duplicates.ttl);

    if (problems.length) {
      throw new InputError(
        `${problems.length} of ${events.length} events were refused and the rest accepted; ${problems.slice(0, 3).join('; ')}`,
      );
    }
    return { accepted: sightings.length, duplicates: sightings.length - part.events.length, ignored };
  };
}

/** Adds to `known`, since a repeat within one request shares its original's commit. */
function contributionOf(sightings: Sighting[], known: Set<string>, bodyBytes: number): Contribution {
  const part: Contribution = { events: [], mirror: [], bytes: 0, counts: [] };
  for (const { target, version, mirror, keys } of sightings) {
    const { collection, ledgerName, id } = target;
    const match = keys.find(({ key }) => known.has(key));
    for (const { key } of keys) known.add(key);
    if (match) {
      part.counts.push({ collection, counter: 'events' }, { collection, counter: `duplicate.${match.layer}` });
      continue;
    }
    part.events.push({ ledgerName, id, version });
    if (mirror) part.mirror.push({ ...mirror, collection });
  }
  if (part.mirror.length) part.bytes = bodyBytes;
  return part;
}
