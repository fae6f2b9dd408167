// Puts all but the engine into the site's folder: node assemble.mjs SITE

import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadPyodide, version } from "pyodide";

const site = process.argv[2];
const root = fileURLToPath(new URL("..", import.meta.url));
const read = (/** @type {string} */ path) => readFileSync(resolve(root, path), "utf8");

/** @type {import("esbuild").Plugin} */
const textFiles = {
  name: "text files",
  setup(bundler) {
    bundler.onLoad({ filter: /\.(js|py|toml)$/ }, ({ path, suffix }) =>
      suffix === "?text" ? { contents: read(path), loader: "text" } : undefined,
    );
  },
};

/**
 * @param {string[]} entries
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entries, options) {
  return build({
    entryPoints: entries.map((entry) => join(root, "web", entry)),
    entryNames: "[name]",
    outdir: site,
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [textFiles],
    ...options,
  });
}

/** Compiling a module would take much of a bot's first turn, so Python's modules are shipped compiled. */
async function copyCompiledModules() {
  const python = await loadPyodide();
  python.FS.mkdir("/tmp/ours");
  python.FS.writeFile("/tmp/ours/launch_bot.py", read("web/sandbox/launch_bot.py"));
  python.FS.writeFile("/tmp/ours/referee_tracer.py", read("../referee/languages/python/tracer.py"));
  python.runPython(read("tools/compile_library.py"));
  for (const name of ["start.zip", "library.zip"]) {
    writeFileSync(join(site, `python-${name}`), python.FS.readFile(`/tmp/${name}`));
  }
}

/** The licences of the packages that are in the site. */
function licences() {
  const { packages } = JSON.parse(read("package-lock.json"));
  const files = Object.keys(packages).map((folder) => join(root, folder, "LICENSE"));
  const texts = files
    .filter(existsSync)
    .map((file) => `${dirname(file).split("node_modules/").at(-1)}\n\n${read(file)}`);
  const python = `Pyodide ${version} is under the Mozilla Public License 2.0, and its Python under the PSF License.
Its source is at https://github.com/pyodide/pyodide\n`;
  return [`The playground\n\n${read("../LICENSE-MIT")}`, python, ...texts].join("\n----\n\n");
}

await bundle(["referee/referee-worker.ts", "sandbox/javascript-worker.ts", "sandbox/python-worker.ts"], {
  // Pyodide asks for these only in Node.
  external: ["child_process", "crypto", "fs", "fs/promises", "path", "tty", "url", "vm", "ws", "node-fetch"],
  logLevel: "error",
});
copyFileSync(join(root, "node_modules/pyodide/pyodide.asm.wasm"), join(site, "python.wasm"));
await copyCompiledModules();

await bundle(["page/playground.ts"], { format: "esm" });
writeFileSync(join(site, "index.html"), read("web/page/index.html"));

// The sandbox may request nothing, so its script is inside it.
const { outputFiles = [] } = await bundle(["sandbox/frame.ts"], { write: false });
writeFileSync(
  join(site, "sandbox.html"),
  read("web/sandbox/frame.html").replace("/* frame.ts */", () => outputFiles[0].text),
);
writeFileSync(join(site, "licences.txt"), licences());
