import { hmac } from '../hmac.ts';

const BASE64 = /^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{4}|[A-Za-z0-9+/]{3}=?|[A-Za-z0-9+/]{2}(==)?)$/;

/** An entry of `webhook-signature`. The `standardwebhooks` package copies the body and hashes it in JavaScript. */
export function standardSignature(secret: string, id: string, seconds: string, body: string | Buffer): string {
  const encoded = secret.replace(/^whsec_/, '');
  // Decoding skips what is not base64, which could leave an empty key, so any other secret is used as it is.
  const key = BASE64.test(encoded) ? Buffer.from(encoded, 'base64') : secret;
  return `v1,${hmac(key, [`${id}.${seconds}.`, body], 'base64')}`;
}
