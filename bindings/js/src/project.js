import { readFloor, readRegion } from "./level.js";
import { Memory, withCopies } from "./memory.js";
import { checkedInt, checkedSeed } from "./numbers.js";

/** @import { Engine } from "./engine.js" */
/** @import { Members } from "./memory.js" */
/** @import * as api from "./tile2d.js" */

/** @param {Members} tileset @returns {api.Tileset} */
const readTileset = (tileset) => ({
  name: tileset.text(),
  image: tileset.text(),
  tileWidth: tileset.int(),
  tileHeight: tileset.int(),
  margin: tileset.int(),
  spacing: tileset.int(),
  columns: tileset.int(),
  tileCount: tileset.int(),
  offset: tileset.point(),
  transparent: tileset.optional(),
});

/** @param {Members} problem @returns {api.Problem} */
const readProblem = (problem) => ({
  text: problem.text(),
  file: problem.text(),
  code: problem.text(),
  line: problem.int(),
  column: problem.int(),
  isError: problem.bool(),
});

/** @param {number} milliseconds */
const wholeTime = (milliseconds) => BigInt(Math.floor(milliseconds));

/** @implements {api.Project} */
export class Project {
  #engine;
  #memory;
  #address;
  #forgotten;
  /** @type {api.Tileset[] | undefined} */
  #tilesets;

  /** @param {Engine} engine @param {number} address @param {FinalizationRegistry<number>} forgotten Closes it. */
  constructor(engine, address, forgotten) {
    if (address === 0) throw new RangeError("tile2d has run out of memory");
    this.#engine = engine;
    this.#memory = new Memory(engine);
    this.#address = address;
    this.#forgotten = forgotten;
    forgotten.register(this, address, this);

    this.name = this.#memory.text(engine._tile2d_project_name(address));
    this.view = /** @type {api.Project["view"]} */ (this.#memory.text(engine._tile2d_project_view(address)));
    this.tileWidth = engine._tile2d_project_tile_width(address);
    this.tileHeight = engine._tile2d_project_tile_height(address);
    this.themes = this.#memory.list(
      (index) => engine._tile2d_project_theme(address, index),
      (theme) => ({ name: theme.text(), tint: theme.int() }),
    );
  }

  get #open() {
    if (this.#address === 0) throw new Error("the project is closed");
    return this.#address;
  }

  get tilesets() {
    this.#tilesets ??= this.#memory.list(
      (index) => this.#engine._tile2d_project_tileset(this.#open, index),
      readTileset,
    );
    return this.#tilesets;
  }

  problems() {
    return this.#memory.list((index) => this.#engine._tile2d_project_problem(this.#open, index), readProblem);
  }

  /** @type {api.Project["generateFloor"]} */
  generateFloor(seed, depth = 1, options = {}) {
    if (typeof depth === "object") throw new TypeError("the options come third, as in generateFloor(seed, 1, options)");
    const level = this.#engine._tile2d_generate_floor(this.#open, checkedSeed(seed), checkedInt("the depth", depth));
    return this.#take(level, (memory) => readFloor(memory, level, options));
  }

  /** @type {api.Project["generateRegion"]} */
  generateRegion(seed, area, options = {}) {
    const sides = /** @type {const} */ (["x", "y", "width", "height"]).map((name) => checkedInt(name, area[name]));
    const level = this.#engine._tile2d_generate_region(this.#open, checkedSeed(seed), ...sides);
    return this.#take(level, (memory) => readRegion(memory, level, options));
  }

  /** @template T @param {number} level @param {(memory: Memory) => T} read */
  #take(level, read) {
    try {
      const memory = new Memory(this.#engine);
      const error = this.#engine._tile2d_level_error(level);
      if (error !== 0) throw new Error(memory.text(error));
      return read(memory);
    } finally {
      this.#engine._tile2d_level_free(level);
    }
  }

  /** @type {api.Project["readFile"]} */
  readFile(path) {
    return withCopies(this.#engine, [path, new Uint32Array(1)], ([name, size]) => {
      const bytes = this.#engine._tile2d_project_file(this.#open, name, size);
      return bytes === 0 ? undefined : this.#memory.bytes(bytes, this.#memory.at(size).int());
    });
  }

  /** @type {api.Project["tilePicture"]} */
  tilePicture({ tileset, tile }, milliseconds = 0) {
    return withCopies(this.#engine, [new Int32Array(4)], ([part]) => {
      const image = this.#engine._tile2d_project_tile_image(this.#open, tileset, tile, wholeTime(milliseconds), part);
      return image === 0 ? undefined : { image: this.#memory.text(image), part: this.#memory.at(part).rect() };
    });
  }

  /** @type {api.Project["spriteFrame"]} */
  spriteFrame(sprite, animation = "", milliseconds = 0) {
    if (typeof sprite !== "string") throw new TypeError("the sprite must be a name, such as entity.sprite");
    const address = withCopies(this.#engine, [sprite, animation], (names) =>
      this.#engine._tile2d_project_sprite_frame(this.#open, ...names, wholeTime(milliseconds)),
    );
    if (address === 0) return undefined;
    const frame = this.#memory.at(address);
    return { image: frame.text(), part: frame.rect(), pivot: frame.point() };
  }

  close() {
    this.#forgotten.unregister(this);
    this.#engine._tile2d_project_close(this.#address);
    this.#address = 0;
  }
}
