import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/real-cms/*.test.ts'],
    globalSetup: 'test/harness/global-setup.ts',
    // The first run installs each CMS.
    testTimeout: 900_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
