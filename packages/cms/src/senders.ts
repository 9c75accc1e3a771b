import type { HookConfig, Sender, SenderName } from '@reembed/core';
import { cloudevents } from './cloudevents/sender.ts';
import { contentful } from './contentful/sender.ts';
import { directus } from './directus/sender.ts';
import { generic } from './generic/sender.ts';
import { ghost } from './ghost/sender.ts';
import { hasura } from './hasura/sender.ts';
import { payload } from './payload/sender.ts';
import { verifyBearer } from './request.ts';
import { sanity } from './sanity/sender.ts';
import { standard } from './standard/sender.ts';
import { strapi } from './strapi/sender.ts';
import { supabase } from './supabase/sender.ts';
import { wordpress } from './wordpress/sender.ts';

const SENDERS: Record<SenderName, Sender> = {
  generic,
  standard,
  cloudevents,
  strapi,
  directus,
  payload,
  supabase,
  hasura,
  contentful,
  sanity,
  ghost,
  wordpress,
};

export function senderOf(sender: HookConfig['sender']): Sender {
  return typeof sender === 'string' ? SENDERS[sender] : { verify: sender.verify ?? verifyBearer, parse: sender.parse };
}
