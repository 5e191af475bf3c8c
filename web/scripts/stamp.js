import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import process from 'node:process';

/** The files at these paths, folders searched in full. */
function filesAt(paths) {
  return paths.filter(existsSync).flatMap((path) => {
    if (!statSync(path).isDirectory()) return [path];
    return filesAt(readdirSync(path).sort().map((name) => `${path}/${name}`));
  });
}

function digest(paths) {
  const hash = createHash('sha256').update(`${process.platform}-${process.arch}`);
  for (const file of filesAt(paths)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** Runs the command, unless the stamp shows that its inputs and outputs are as its last success left them. */
export async function runIfChanged({ command, inputs, outputs = [], stamp }) {
  const before = digest(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === before + digest(outputs)) return;
  await rm(stamp, { force: true });
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  await writeFile(stamp, before + digest(outputs));
}
