// Serves a built site to this machine alone, as a plain static host would: node serve.mjs SITE [PORT]

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain" };
/** Not the root, so that a path that only works there shows up. */
const PATH = "/playground/";

/**
 * @param {string} site
 * @param {number} port 0 for any that is free.
 * @returns {Promise<{server: import("node:http").Server, address: string}>}
 */
export function serveSite(site, port) {
  const server = createServer(({ url = "" }, response) => {
    const name = readdirSync(site).find((name) => PATH + name === url || (url === PATH && name === "index.html"));
    if (name)
      response
        .setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream")
        .end(readFileSync(join(site, name)));
    else if (url === "/") response.writeHead(302, { Location: PATH }).end();
    else response.writeHead(404).end();
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, address: `http://127.0.0.1:${port}${PATH}` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [site, port = "8000"] = process.argv.slice(2);
  try {
    console.log(`Open ${(await serveSite(site, Number(port))).address} (Ctrl-C ends the server)`);
  } catch (error) {
    console.error(`error: cannot serve on port ${port}; give another, such as \`just playground 8001\`\n${error}`);
    process.exitCode = 2;
  }
}
