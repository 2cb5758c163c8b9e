// A server for the tests and the benchmark.

import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./shell.js";

/** Serves a folder under `prefix`, which shows that it works under any path, and any pages given to `host`. */
export async function serve(folder = join(root, "dist"), prefix = "/some/path") {
  const files = sirv(folder, { dev: true });
  const pages = new Map();
  const server = createServer((request, response) => {
    const { url = "" } = request;
    const page = pages.get(url);
    if (page)
      return response
        .writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers })
        .end(page.html);
    if (!url.startsWith(`${prefix}/`)) return response.writeHead(url === "/favicon.ico" ? 204 : 404).end();
    request.url = url.slice(prefix.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${prefix}/`,
    /** The address of a page that holds `html`, on another origin than `url`. */
    host(/** @type {string} */ html, headers = {}) {
      const path = `/post-${pages.size}`;
      pages.set(path, { html: `<!doctype html>${html}`, headers });
      return `http://localhost:${port}${path}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
