import { defineConfig } from 'tsdown';

// The inner packages are bundled, since Node strips no types under node_modules. Third-party ones stay imports.
const shared = { platform: 'node', fixedExtension: false, deps: { onlyBundle: [] }, logLevel: 'warn' } as const;

export default defineConfig([
  {
    ...shared,
    entry: { cli: 'apps/cli/src/main.ts' },
    dts: false,
    copy: { from: 'apps/dashboard/dist', to: 'dist', rename: 'dashboard' },
    outputOptions: { chunkFileNames: 'cli/[name]-[hash].js' },
  },
  {
    ...shared,
    entry: {
      index: 'packages/sdk/src/index.ts',
      client: 'packages/sdk/src/client.ts',
      payload: 'packages/cms/src/payload/plugin.ts',
    },
    dts: true,
    outputOptions: { chunkFileNames: 'sdk/[name]-[hash].js' },
  },
]);
