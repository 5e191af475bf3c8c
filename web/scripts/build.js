// What Maven runs: installs the tools and builds the pages, each only if something changed.
import { readdirSync } from 'node:fs';
import process from 'node:process';
import { runIfChanged } from './stamp.js';

const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  process.stderr.write(`The web pages need Node.js 20.19, 22.12 or later to build; this is ${process.version}.\n`);
  process.exit(1);
}

const PACKAGES = ['package.json', 'package-lock.json'];
const PAGES = readdirSync('.').filter((name) => name.endsWith('.html'));

await runIfChanged({
  command: 'npm ci --include=dev --ignore-scripts',
  inputs: PACKAGES,
  stamp: 'node_modules/.kibitz-installed',
});
await runIfChanged({
  command: 'npm run --silent build',
  inputs: [...PACKAGES, ...PAGES, 'public', 'src', 'tsconfig.json', 'vite.config.ts'],
  outputs: ['../dashboard-service/target/classes/META-INF/resources'],
  stamp: '../dashboard-service/target/web-built',
});
