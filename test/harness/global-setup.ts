import { startPostgres, startRedis } from './servers.ts';

export default async function setup(project) {
  const [postgres, redis] = await Promise.all([startPostgres({ fsync: 'off' }), startRedis()]);
  project.provide('services', { postgresUrl: postgres.url, redisUrl: redis.url });
  return async () => {
    await Promise.all([postgres.close(), redis.close()]);
  };
}
