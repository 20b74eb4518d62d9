import start from "./engine.js";
import { Memory, toBytes, withCopies } from "./memory.js";
import { checkedSeed } from "./numbers.js";
import { Project } from "./project.js";

/** @import * as api from "./tile2d.js" */

export { kindAt, tileAt } from "./level.js";

/** @type {typeof api.loadTile2d} */
export async function loadTile2d({ wasm } = {}) {
  const engine = await start(
    typeof wasm === "string" ? { locateFile: () => wasm } : wasm ? { wasmBinary: toBytes(wasm) } : {},
  );
  /** @type {FinalizationRegistry<number>} */
  const forgotten = new FinalizationRegistry((address) => engine._tile2d_project_close(address));
  return {
    version: new Memory(engine).text(engine._tile2d_version()),

    nextSeed: (seed) => engine._tile2d_next_seed(checkedSeed(seed)) >>> 0,

    openPack(pack) {
      if (typeof pack === "string") throw new TypeError("openPack takes the bytes of a zip; read or fetch it first");
      const bytes = toBytes(pack);
      const address = withCopies(engine, [bytes], ([copy]) => engine._tile2d_project_open_pack(copy, bytes.length));
      return new Project(engine, address, forgotten);
    },

    openFiles(files) {
      const paths = Object.keys(files);
      const contents = Object.values(files).map(toBytes);
      const address = withCopies(engine, [...paths, ...contents], (copies) => {
        const table = contents.flatMap((bytes, index) => [copies[index], copies[paths.length + index], bytes.length]);
        return withCopies(engine, [new Uint32Array(table)], ([first]) =>
          engine._tile2d_project_open_memory(first, paths.length),
        );
      });
      return new Project(engine, address, forgotten);
    },
  };
}
