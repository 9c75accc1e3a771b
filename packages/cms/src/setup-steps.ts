import type { SenderName } from '@reembed/core';
import { shellWord } from './shell.ts';
import { wordpressSnippet } from './wordpress/snippet.ts';

export interface HookAddress {
  url: string;
  secret: string;
  /** As the CMS names them. Empty for all. */
  contentTypes: string[];
}

const listed = (contentTypes: string[]) => contentTypes.join(', ') || 'those that you index';
const curl = (url: string, secret: string, mediaType: string, body: object) => `curl ${shellWord(url)} \\
    -H ${shellWord(`Authorization: Bearer ${secret}`)} \\
    -H 'Content-Type: ${mediaType}' -d ${shellWord(JSON.stringify(body))}`;

const STEPS: Record<SenderName, (hook: HookAddress) => string> = {
  generic: ({ url, secret }) => `After each save or delete, send the document's id:
  ${curl(url, secret, 'application/json', { id: '1' })}`,

  standard: ({ url, secret }) => `Add an endpoint to the service that sends Standard Webhooks:
  URL     ${url}
  Secret  ${secret}
If the service makes its own secret (whsec_…), put that one in REEMBED_WEBHOOK_SECRET. Events name the document in data.id.`,

  cloudevents: ({ url, secret, contentTypes: [type = 'document'] }) => `Send events whose subject is the document's id:
  ${curl(url, secret, 'application/cloudevents+json', { specversion: '1.0', id: 'e1', source: '/cms', type: `${type}.updated`, subject: '1' })}`,

  strapi: ({ url, secret }) => `In Strapi, open Settings > Webhooks and create one:
  URL     ${url}
  Header  Authorization: Bearer ${secret}
  Events  every Entry event
In production Strapi refuses a local or private URL.`,

  directus: ({ url, secret, contentTypes }) => `In Directus, open Settings > Flows and create one:
  Trigger      Event Hook, Action (Non-Blocking)
  Scope        items.create, items.update, items.delete
  Collections  ${listed(contentTypes)}
Add the operation Webhook / Request URL:
  Method  POST
  URL     ${url}
  Header  Authorization: Bearer ${secret}
  Body    {{$trigger}}
If Reembed runs on the same host, set IMPORT_IP_DENY_LIST=169.254.169.254 for Directus, or it blocks the request.`,

  payload: ({ url, secret, contentTypes }) => `Install reembed in the Payload project, and add to its .env:
  REEMBED_WEBHOOK_SECRET=${secret}
In payload.config.ts:
  import { reembedPlugin } from 'reembed/payload';

  plugins: [
    reembedPlugin({
      url: ${JSON.stringify(url)},
      secret: process.env.REEMBED_WEBHOOK_SECRET,${contentTypes.length ? `\n      collections: ${JSON.stringify(contentTypes)},` : ''}
    }),
  ],`,

  supabase: ({ url, secret, contentTypes }) => `In Supabase, open Integrations > Webhooks and create one for each table:
  Tables   ${listed(contentTypes)}
  Events   Insert, Update, Delete
  Request  POST ${url}
  Header   Authorization: Bearer ${secret}
  Timeout  5000 ms`,

  hasura: ({ url, secret, contentTypes }) => `In the Hasura console, open Events and create a trigger for each table:
  Tables      ${listed(contentTypes)}
  Operations  Insert, Update, Delete
  URL         ${url}
  Header      Authorization: Bearer ${secret}
  Retries     10 (the default is none)`,

  contentful: ({ url, contentTypes }) => `In Contentful, open Settings > Webhooks and add one:
  URL            ${url}
  Triggers       Entry: Publish, Unpublish, Delete
  Filter         Environment ID equals master
  Content types  ${listed(contentTypes)}
Enable request verification in the webhook settings. Contentful makes the secret: put it in REEMBED_WEBHOOK_SECRET, in place of ours.`,

  sanity: ({ url, secret, contentTypes }) => `At sanity.io/manage, open API > Webhooks and create one:
  URL         ${url}
  Dataset     the one that you index, not all
  Trigger on  Create, Update, Delete
  Filter      ${contentTypes.length ? `_type in ${JSON.stringify(contentTypes)}` : '(none)'}
  Projection  {..., "op": delta::operation()}
  Secret      ${secret}`,

  ghost: ({
    url,
    secret,
  }) => `In Ghost, open Settings > Integrations, add a custom integration, and give it a webhook for each event:
  Events  Post published, Published post updated, Post unpublished, Post deleted (and the same for pages)
  URL     ${url}
  Secret  ${secret}`,

  wordpress: ({ url, secret, contentTypes }) => `Save this as wp-content/mu-plugins/reembed.php:

${wordpressSnippet(url, secret, contentTypes.length ? contentTypes : ['post', 'page'])}`,
};

/** What to enter in the CMS so that it calls a hook. */
export function setupSteps(sender: SenderName, hook: HookAddress): string {
  return STEPS[sender](hook);
}
