import { defineConfig } from 'vitest/config';
import { servicesInstalled } from './test/harness/servers.ts';

const slow = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 30_000, interval: 25 } } };
const services = {
  ...slow,
  name: 'services',
  include: ['test/{suites,services}/**/*.test.ts'],
  globalSetup: 'test/harness/global-setup.ts',
};

const withServices = servicesInstalled();
if (!withServices) {
  const missing = 'Postgres with pgvector, or Redis, is not installed';
  if (process.env.REQUIRE_ALL_SUITES) throw new Error(missing);
  console.warn(`${missing}: running the embedded suites only.`);
}

export default defineConfig({
  test: {
    projects: [
      { test: { ...slow, name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'] } },
      { test: { ...slow, name: 'embedded', include: ['test/suites/**/*.test.ts'] } },
      ...(withServices ? [{ test: services }] : []),
    ],
  },
});
