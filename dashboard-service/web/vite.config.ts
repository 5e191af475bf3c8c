import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  build: { outDir: '../target/classes/META-INF/resources', emptyOutDir: true },
  server: { proxy: { '/api': process.env.KIBITZ_URL ?? 'http://127.0.0.1:8080' } },
  test: { include: ['src/**/*.test.ts'], pool: 'threads', maxWorkers: 1, isolate: false, environment: 'happy-dom' },
});
