// The module that Emscripten makes of tile2d.h. Pointers are numbers, and 64-bit integers are bigints.
export type Engine = { HEAPU8: Uint8Array } & {
  [name: `_${string}`]: (...values: (number | bigint)[]) => any;
};

export default function start(options: {
  wasmBinary?: Uint8Array;
  locateFile?: () => string;
}): Promise<Engine>;
