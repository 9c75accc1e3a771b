import { createHmac } from 'node:crypto';
import type { SenderName } from '@reembed/core';
import { Webhook } from 'standardwebhooks';

export const SECRET = 'a'.repeat(64);
export type Action = 'create' | 'update' | 'draft' | 'publish' | 'unpublish' | 'delete';

export interface Edit {
  action: Action;
  id: string;
  title: string;
  /** An ISO time. With the id and the action it also makes the event's id. */
  at: string;
}

interface Delivery {
  headers: Record<string, string>;
  body: string;
}

interface Cms {
  /** Headers that prove the secret. */
  sign(delivery: Delivery, secret: string, path: string, now: number): Record<string, string>;
  describe(edit: Edit, eventId: string, live: boolean): { headers?: Record<string, string>; body: unknown };
}

const mac = (secret: string, text: string, encoding: 'hex' | 'base64url') =>
  createHmac('sha256', secret).update(text).digest(encoding);
const bearer: Cms['sign'] = (_, secret) => ({ authorization: `Bearer ${secret}` });
const signStandard: Cms['sign'] = ({ headers, body }, secret, _, now) => ({
  'webhook-timestamp': String(Math.floor(now / 1000)),
  'webhook-signature': new Webhook(secret).sign(headers['webhook-id'] ?? '', new Date(now), body),
});
const namedType = (action: Action) =>
  `article.${{ create: 'created', update: 'updated', draft: 'draft', publish: 'published', unpublish: 'unpublished', delete: 'deleted' }[action]}`;
const operation = (action: Action) => (action === 'create' || action === 'delete' ? action : 'update');

function rowChange({ action, id, title, at }: Edit, live: boolean) {
  const row = { id, title, status: live ? 'published' : 'draft', updated_at: at };
  const op = action === 'create' ? 'INSERT' : operation(action).toUpperCase();
  return { op, before: action === 'create' ? null : row, after: action === 'delete' ? null : row };
}

/** What each sender's documentation or source says that it sends. */
const CMS: Record<SenderName, Cms> = {
  generic: {
    sign: bearer,
    describe: ({ action, id, title, at }, eventId) => ({
      body: { id, eventId, type: namedType(action), updatedAt: at, data: { title } },
    }),
  },
  standard: {
    sign: signStandard,
    describe: ({ action, id, title, at }, eventId) => ({
      headers: { 'webhook-id': eventId },
      body: { type: namedType(action), timestamp: at, data: { id, title, updatedAt: at } },
    }),
  },
  cloudevents: {
    sign: bearer,
    describe: ({ action, id, title, at }, eventId) => ({
      headers: { 'content-type': 'application/cloudevents+json; charset=utf-8' },
      body: {
        specversion: '1.0',
        id: eventId,
        source: '/cms',
        type: `com.example.${namedType(action)}`,
        subject: id,
        time: at,
        data: { title, updatedAt: at },
      },
    }),
  },
  strapi: {
    sign: bearer,
    describe: ({ action, id, title, at }) => ({
      body: {
        event: `entry.${action === 'draft' ? 'update' : action}`,
        createdAt: at,
        model: 'article',
        uid: 'api::article.article',
        entry: {
          id: 58,
          documentId: id,
          locale: 'en',
          title,
          updatedAt: at,
          publishedAt: action === 'draft' ? null : at,
        },
      },
    }),
  },
  directus: {
    sign: bearer,
    describe: ({ action, id, title }, _, live) => ({
      body: {
        event: `article.items.${operation(action)}`,
        collection: 'article',
        ...(action === 'create' ? { key: id } : { keys: [id] }),
        payload: action === 'delete' ? [id] : { title, status: live ? 'published' : 'draft' },
      },
    }),
  },
  payload: {
    sign: signStandard,
    describe: ({ action, id, at }, eventId, live) => ({
      headers: { 'webhook-id': eventId },
      body: {
        collection: 'article',
        id,
        operation: operation(action),
        status: live ? 'published' : 'draft',
        updatedAt: at,
      },
    }),
  },
  supabase: {
    sign: bearer,
    describe(edit, _, live) {
      const { op, before, after } = rowChange(edit, live);
      return { body: { type: op, schema: 'public', table: 'article', record: after, old_record: before } };
    },
  },
  hasura: {
    sign: bearer,
    describe(edit, id, live) {
      const { op, before, after } = rowChange(edit, live);
      const event = { op, session_variables: null, data: { old: before, new: after } };
      return { body: { id, created_at: edit.at, table: { schema: 'public', name: 'article' }, event } };
    },
  },
  contentful: {
    sign({ headers, body }, secret, path, now) {
      const names = 'x-contentful-signed-headers,x-contentful-timestamp,x-contentful-topic';
      const signed = `x-contentful-signed-headers:${names};x-contentful-timestamp:${now};x-contentful-topic:${headers['x-contentful-topic']}`;
      return {
        'x-contentful-signed-headers': names,
        'x-contentful-timestamp': String(now),
        'x-contentful-signature': mac(secret, `POST\n${path}\n${signed}\n${body}`, 'hex'),
      };
    },
    describe({ action, id, title, at }, eventId, live) {
      const sys = { id, updatedAt: at, contentType: { sys: { id: 'article' } } };
      return {
        headers: {
          'content-type': 'application/vnd.contentful.management.v1+json',
          'x-contentful-topic': `ContentManagement.Entry.${live ? 'publish' : action === 'draft' ? 'auto_save' : action}`,
          'x-contentful-idempotency-key': eventId,
        },
        body:
          live || action === 'draft'
            ? { sys: { ...sys, type: 'Entry' }, fields: { title: { 'en-US': title } } }
            : { sys: { ...sys, type: 'DeletedEntry', deletedAt: at } },
      };
    },
  },
  sanity: {
    sign: ({ body }, secret, _, now) => ({
      'sanity-webhook-signature': `t=${now},v1=${mac(secret, `${now}.${body}`, 'base64url')}`,
    }),
    describe: ({ action, id, title, at }, eventId) => ({
      headers: {
        'sanity-operation': action === 'unpublish' ? 'delete' : operation(action),
        'idempotency-key': eventId,
      },
      body: { _id: action === 'draft' ? `drafts.${id}` : id, _type: 'article', _updatedAt: at, title },
    }),
  },
  ghost: {
    sign: ({ body }, secret, _, now) => ({
      'x-ghost-signature': `sha256=${mac(secret, `${body}${now}`, 'hex')}, t=${now}`,
    }),
    describe({ action, id, title, at }, _, live) {
      const post = { id, title, status: live ? 'published' : 'draft', visibility: 'public', updated_at: at };
      const event = {
        create: 'added',
        update: 'published.edited',
        draft: 'edited',
        publish: 'published',
        unpublish: 'unpublished',
        delete: 'deleted',
      }[action];
      const previous = action === 'unpublish' ? { status: 'published' } : {};
      return {
        body: {
          event: `post.${event}`,
          post: action === 'delete' ? { current: {}, previous: post } : { current: post, previous },
        },
      };
    },
  },
  wordpress: {
    sign: bearer,
    describe: ({ action, id, title, at }, eventId, live) => ({
      body: {
        event: action === 'delete' ? 'deleted' : 'saved',
        eventId,
        time: Date.parse(at),
        post: { id, type: 'post', status: live || action === 'delete' ? 'publish' : 'draft', protected: false, title },
      },
    }),
  },
};

interface Signing {
  secret?: string;
  path?: string;
  now?: number;
}

export function signed(sender: SenderName, delivery: Delivery, signing: Signing = {}): Delivery {
  const { secret = SECRET, path = '/hooks/cms', now = Date.now() } = signing;
  return { ...delivery, headers: { ...delivery.headers, ...CMS[sender].sign(delivery, secret, path, now) } };
}

/** `create`, `update` and `publish` leave the document published. */
export function deliveryOf(sender: SenderName, edit: Edit, signing?: Signing): Delivery {
  const live = ['create', 'update', 'publish'].includes(edit.action);
  const { headers, body } = CMS[sender].describe(edit, `${edit.action}-${edit.id}-${Date.parse(edit.at)}`, live);
  return signed(
    sender,
    { headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(body) },
    signing,
  );
}
