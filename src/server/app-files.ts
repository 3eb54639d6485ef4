import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Tells the page that pairing and backups are to be had, so that on a static host it need not probe for them. */
const SERVER_MARK = '<meta name="hotsim-server" />';

/** A phone that added the page to its home screen would start at the manifest's address, which has no token. */
const MANIFEST = /<link rel="manifest"[^>]*>/;

export type AppFiles = (
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  forGm: boolean,
) => Promise<void>;

export function appFiles(folder: string): AppFiles {
  // Without `dev`, sirv lists the files once, and a rebuild under a running server would crash it.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return async (request, response, path, forGm) => {
    // Nothing here is read in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    if (path !== '/' && path !== '/index.html') return files(request, response);
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-cache' });
    response.end(forGm ? page.replace('</head>', `${SERVER_MARK}</head>`) : page.replace(MANIFEST, ''));
  };
}
