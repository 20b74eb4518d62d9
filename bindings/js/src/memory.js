// Moves values into and out of the engine's memory.
/** @import { Engine } from "./engine.js" */
/** @import { Bytes, Properties } from "./tile2d.js" */

const pointerSize = 4;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {Bytes | string} value */
export function toBytes(value) {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (Object.prototype.toString.call(value) === "[object ArrayBuffer]") return new Uint8Array(value);
  throw new TypeError(`expected an ArrayBuffer or a Uint8Array, not ${value}`);
}

/**
 * Calls `use` with the address of a copy of each value. A copy ends in a zero, and lives as long as the call.
 * @template T
 * @param {Engine} engine
 * @param {(Bytes | string)[]} values
 * @param {(addresses: number[]) => T} use
 */
export function withCopies(engine, values, use) {
  /** @type {number[]} */
  const addresses = [];
  try {
    for (const bytes of values.map(toBytes)) {
      const address = engine._malloc(bytes.length + 1);
      if (address === 0) throw new RangeError("tile2d has run out of memory");
      addresses.push(address);
      engine.HEAPU8.set(bytes, address);
      engine.HEAPU8[address + bytes.length] = 0;
    }
    return use(addresses);
  } finally {
    for (const address of addresses) engine._free(address);
  }
}

/** Reads what one project or level hands out. It remembers strings by address, so it must not outlive their owner. */
export class Memory {
  /** @type {Map<number, string>} */
  #texts = new Map();
  #view = /** @type {DataView} */ (new DataView(new ArrayBuffer(0)));
  #heap = /** @type {Uint8Array | undefined} */ (undefined);

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** Any call of the engine may grow its memory, which ends the old views. */
  get view() {
    if (this.#heap !== this.engine.HEAPU8) {
      this.#heap = this.engine.HEAPU8;
      this.#view = new DataView(this.#heap.buffer);
    }
    return this.#view;
  }

  /** @param {number} address */
  text(address) {
    if (address === 0) throw new RangeError("tile2d has run out of memory");
    let text = this.#texts.get(address);
    if (text === undefined) {
      const heap = this.engine.HEAPU8;
      text = decoder.decode(heap.subarray(address, heap.indexOf(0, address)));
      this.#texts.set(address, text);
    }
    return text;
  }

  /** @param {number} address @param {number} count */
  bytes(address, count) {
    return this.engine.HEAPU8.slice(address, address + count);
  }

  /** @param {number} address */
  at(address) {
    return new Members(this, address);
  }

  /**
   * An array of structures that never gain members.
   * @template T
   * @param {number} address @param {number} count @param {(members: Members) => T} read
   */
  array(address, count, read) {
    const members = this.at(address);
    const items = [];
    while (items.length < count) items.push(read(members));
    return items;
  }

  /**
   * The structures whose addresses `addressOf` gives, up to the first null.
   * @template T
   * @param {(index: number) => number} addressOf @param {(members: Members, index: number) => T} read
   */
  list(addressOf, read) {
    const items = [];
    for (let address; (address = addressOf(items.length)) !== 0;) items.push(read(this.at(address), items.length));
    return items;
  }

  /** @param {number} address @param {number} count @returns {Properties} */
  properties(address, count) {
    return Object.fromEntries(this.array(address, count, (pair) => [pair.text(), pair.text()]));
  }
}

/** Reads the members of a structure of tile2d.h, in the order in which they are declared. */
export class Members {
  /** @param {Memory} memory @param {number} address */
  constructor(memory, address) {
    this.memory = memory;
    this.address = address;
  }

  /** Each member is aligned to its size. @param {number} size */
  #next(size) {
    const address = Math.ceil(this.address / size) * size;
    this.address = address + size;
    return address;
  }

  pointer() {
    return this.memory.view.getUint32(this.#next(pointerSize), true);
  }

  int() {
    return this.memory.view.getInt32(this.#next(4), true);
  }

  long() {
    return Number(this.memory.view.getBigInt64(this.#next(8), true));
  }

  double() {
    return this.memory.view.getFloat64(this.#next(8), true);
  }

  bool() {
    return this.int() !== 0;
  }

  /** C has -1 for none. */
  optional() {
    const value = this.int();
    return value < 0 ? null : value;
  }

  text() {
    return this.memory.text(this.pointer());
  }

  /** One of the words that the header lists. @template {string} Word @returns {Word} */
  word() {
    return /** @type {Word} */ (this.text());
  }

  point() {
    return { x: this.int(), y: this.int() };
  }

  rect() {
    return { x: this.int(), y: this.int(), width: this.int(), height: this.int() };
  }

  /** A pointer, then a count. */
  properties() {
    return this.memory.properties(this.pointer(), this.int());
  }
}
