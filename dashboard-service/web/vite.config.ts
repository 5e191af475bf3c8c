import { readdirSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/** Has the browser refuse anything from outside, and inline scripts. The development server needs inline styles. */
const ownOriginOnly: Plugin = {
  name: 'own-origin-only',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: "default-src 'self'; base-uri 'none'" } },
  ],
};

/** Every page beside this file. The server answers /NAME with NAME.html. */
const pages = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.html'));

export default defineConfig({
  base: './',
  plugins: [ownOriginOnly],
  build: { outDir: '../target/classes/META-INF/resources', emptyOutDir: true, rolldownOptions: { input: pages } },
  server: { proxy: { '/api': process.env.KIBITZ_URL ?? 'http://127.0.0.1:8080' } },
  test: { include: ['src/**/*.test.ts'], pool: 'threads', maxWorkers: 1, isolate: false, environment: 'happy-dom' },
});
