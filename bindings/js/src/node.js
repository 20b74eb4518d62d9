// Node cannot fetch a file. This entry is apart so that bundlers for browsers never meet a module of Node.
import { readFile } from "node:fs/promises";

import { loadTile2d as load } from "./index.js";

export { kindAt, tileAt } from "./index.js";

/** @type {typeof load} */
export async function loadTile2d({ wasm } = {}) {
  const isPath = wasm === undefined || typeof wasm === "string";
  return load({ wasm: isPath ? await readFile(wasm ?? new URL("engine.wasm", import.meta.url)) : wasm });
}
