import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { address } from './kibitz';

/** A way to the Kibitz under test, on loopback, that a test can cut and mend. */
export async function cable({ webSockets = true } = {}): Promise<{ address: URL; cut(): void; mend(): void }> {
  const sockets = new Set<Socket>();
  let whole = true;
  const server = createServer((near) => {
    if (!whole) return void near.destroy();
    near.on('data', (bytes) => {
      if (!webSockets && bytes.includes('GET /api/ws')) near.destroy();
    });
    const far = connect(Number(address.port), address.hostname);
    for (const [from, to] of [[near, far], [far, near]] as const) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from)).pipe(to);
    }
  });
  const cut = () => {
    whole = false;
    for (const socket of sockets) socket.destroy();
  };
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    cut();
    server.close();
  });
  return { address: new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`), cut, mend: () => (whole = true) };
}
