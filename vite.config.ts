import react from '@vitejs/plugin-react';
import { releasePlugins } from './src/site/release.ts';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

/** Some hosts, such as GitHub Pages, serve no file whose name begins with `_` or a dot. */
const output = {
  chunkFileNames: ({ name }: { name: string }) => `assets/${name.replace(/^[_.]+/, '')}-[hash].js`,
};

const site: ViteUserConfig = {
  // Relative addresses let the site work under any sub-path.
  base: './',
  plugins: [react(), ...releasePlugins()],
  worker: { format: 'es', rolldownOptions: { output } },
  build: {
    outDir: 'dist/site',
    assetsInlineLimit: 0,
    rolldownOptions: { output },
    license: { fileName: 'licences.txt' },
  },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: 'tests/ui/setup.ts',
        },
      },
    ],
  },
};

const commandAndLibrary: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: { input: { wordtrail: 'src/cli/main.ts', index: 'src/index.ts' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'node' ? commandAndLibrary : site));
