import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { dir: import.meta.dirname, testTimeout: 600_000, expect: { poll: { timeout: 60_000, interval: 100 } } },
});
