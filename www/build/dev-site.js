// The site as `npm start` has it: one engine for every script, and no runtime until one is asked for.

import { appendFileSync, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { writeBlogScripts } from "./bundle.js";
import { writeMessages } from "./messages.js";
import { writeOptions } from "./options.js";
import { packRuntimeFile, writeRuntimes } from "./runtimes.js";
import { root } from "./shell.js";
import { writeSite } from "./site.js";
import { engineFolder } from "./wasm.js";

const site = join(root, "target/dev-site");
let build = "";

export async function writeDevSite() {
  const [engine, next] = [() => engineFolder("dev"), `${Date.now()}`];
  writeMessages();
  await writeOptions(engine());
  const runtimes = await writeRuntimes(site, { isLazy: true });
  await Promise.all([writeBlogScripts(site, engine), writeSite(site, engine, runtimes)]);
  for (const page of readdirSync(site).filter((name) => name.endsWith(".html")))
    appendFileSync(join(site, page), reloader(next));
  build = next;
}

/** @param {string} own The build that a page is of. It reloads when the server has another. */
const reloader = (own) => `<script>
setInterval(() => fetch("/build").then((it) => it.text()).then((it) => it !== "${own}" && location.reload(), () => {}), 500);
</script>`;

/** Serves on PORT, or else on the first free port from 8000. */
export function serveDevSite() {
  const files = sirv(site, { dev: true });
  const server = createServer(async (request, response) => {
    const path = request.url?.slice(1) ?? "";
    if (path === "build") return response.end(build);
    try {
      if (!existsSync(join(site, path))) await packRuntimeFile(path, site);
      files(request, response);
    } catch (error) {
      console.error(`${error}`);
      response.writeHead(500).end();
    }
  });
  let port = Number(process.env.PORT ?? 8000);
  server.on("listening", () => console.log(`marble-escape is at http://localhost:${port}/`));
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EADDRINUSE" && !process.env.PORT) return server.listen(++port, "127.0.0.1");
    console.error(`Can't serve on port ${port}: ${error.message}`);
    process.exit(1);
  });
  server.listen(port, "127.0.0.1");
}
