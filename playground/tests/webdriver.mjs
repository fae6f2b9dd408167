// Drives WebKitGTK, which has Safari's engine. Puppeteer cannot, so this speaks the WebDriver protocol.
// It needs `WebKitWebDriver` on the PATH, and a display such as `xvfb-run` gives.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 300_000;

/**
 * Asks until the answer is truthy, and returns it.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 */
export async function until(ask, patience = PATIENCE_MS) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${ask}`);
}

export async function startWebKit() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  let url = `http://127.0.0.1:${port}`;

  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => send("/status").catch(() => false));
  url += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;

  /** @param {string} value A CSS selector. */
  const element = async (value) =>
    `/element/${Object.values(await send("/element", { using: "css selector", value }))}`;
  return {
    send,
    /** @type {(script: string, ...args: unknown[]) => Promise<any>} */
    evaluate: (script, ...args) => send("/execute/sync", { script: `return ${script}`, args }),
    click: async (/** @type {string} */ selector) => send(`${await element(selector)}/click`, {}),
    /** @type {(selector: string, text: string) => Promise<void>} */
    type: async (selector, text) => send(`${await element(selector)}/value`, { text }),
    /** The hundredths of a second that the browser's processes have run for. */
    processorTime: () => processorTime(Number(driver.pid)),
    close: () => send("", undefined, "DELETE").finally(() => driver.kill()),
  };
}

/**
 * @param {number} id Of a process, which is counted with its descendants.
 * @returns {number}
 */
function processorTime(id) {
  const [user, system] = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13).map(Number);
  const children = readFileSync(`/proc/${id}/task/${id}/children`, "utf8").split(" ").filter(Boolean);
  return children.reduce((sum, child) => sum + processorTime(Number(child)), user + system);
}
