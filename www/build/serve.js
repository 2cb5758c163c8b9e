// Serves dist/ on this machine, on PORT or else the first free port from 8000.

import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./shell.js";

const server = createServer(sirv(join(root, "dist"), { dev: true }));
let port = Number(process.env.PORT ?? 8000);

server.on("listening", () => console.log(`marble-escape is at http://localhost:${port}/`));
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && !process.env.PORT) {
    server.listen(++port, "127.0.0.1");
  } else {
    console.error(`Can't serve on port ${port}: ${error.message}`);
    process.exit(1);
  }
});
server.listen(port, "127.0.0.1");
