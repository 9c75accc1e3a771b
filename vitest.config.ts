import { defineConfig } from 'vitest/config';

const slow = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 30_000, interval: 25 } } };

export default defineConfig({
  test: {
    projects: [
      { test: { ...slow, name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'] } },
      { test: { ...slow, name: 'embedded', include: ['test/suites/**/*.test.ts'] } },
      {
        test: {
          ...slow,
          name: 'services',
          include: ['test/{suites,services}/**/*.test.ts'],
          globalSetup: 'test/harness/global-setup.ts',
        },
      },
    ],
  },
});
