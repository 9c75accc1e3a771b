import { createServer } from 'node:http';
import { createServerAdapter } from '@whatwg-node/server';
import { getPayload, handleEndpoints } from 'payload';
import config from './payload.config.js';

// Payload's REST API, without Next.js and the admin panel.
await getPayload({ config });
const api = createServerAdapter((request) => handleEndpoints({ config, request }));
createServer(api).listen(Number(process.env.PORT), '127.0.0.1');
