import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  // Relative, so that the page also works under a proxy's path prefix.
  base: './',
  plugins: [compression({ algorithms: ['gzip'], include: /\.(js|css)$/ })],
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
  },
  server: { proxy: { '/api': 'http://127.0.0.1:4680' } },
});
