import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/puzzle/input-error.ts';
import { codeOf } from './files.ts';
import { print, STATUS, type Host } from './host.ts';
import { DEFAULT_PORT, type Options } from './options.ts';
import { serveFiles } from './site-files.ts';

const LOOPBACK = '127.0.0.1';

/** Resolves once the server is listening. */
export async function serve({ port = DEFAULT_PORT }: Options, host: Host): Promise<number> {
  if (!existsSync(join(host.site, 'index.html')))
    throw new InputError('The game is not built. Run "npm run build" first.');
  const server = createServer(serveFiles(host.site));
  try {
    await once(server.listen({ port, host: LOOPBACK, signal: host.signal }), 'listening');
  } catch (error) {
    throw new InputError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. If that is Wordtrail, open http://${LOOPBACK}:${port}/; if not, choose another with --port.`
        : `Port ${port} cannot be used (${codeOf(error) ?? messageOf(error)}). Choose another with --port.`,
    );
  }
  const address = server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  print(host, `Wordtrail is at http://${LOOPBACK}:${bound}/\nPress Ctrl+C to stop.\n`);
  return STATUS.done;
}
