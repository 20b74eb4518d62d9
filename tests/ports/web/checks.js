// What only JavaScript has: loose numbers, ways to load, and a memory that grows. Takes the pack of Keep.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { kindAt, loadTile2d } from "tile2d";

const pack = readFileSync(process.argv[2]);
const tile2d = await loadTile2d({ wasm: readFileSync(new URL(import.meta.resolve("tile2d/engine.wasm"))) });
const project = tile2d.openPack(new Uint8Array(pack).buffer);

for (const seed of [-1, 1.5, 2 ** 32, NaN, /** @type {any} */ ("7")])
  assert.throws(() => project.generateFloor(seed), RangeError);
assert.throws(() => project.generateFloor(1, 2 ** 32 + 1), RangeError);
assert.throws(() => project.generateFloor(1, /** @type {any} */ ({ art: false })), /options come third/);
assert.throws(() => tile2d.openPack(/** @type {any} */ ("keep.zip")), TypeError);

const floor = project.generateFloor(7);
assert.deepEqual(structuredClone(floor), floor);
assert.deepEqual({ ...project.generateFloor(7, 1, { art: false }), art: floor.art }, floor);
for (const [x, y] of [
  [-1, 1],
  [floor.width, 1],
  [1, -1],
  [1, floor.height],
])
  assert.equal(kindAt(floor, x, y), undefined);

const image = project.readFile("looks/castle.png");
assert.equal(tile2d.openPack(new Uint8Array(100_000_000)).problems()[0].code, "bad-pack");
assert.deepEqual(project.generateFloor(7), floor, "after the memory has grown");
assert.deepEqual(project.readFile("looks\\castle.png"), image);

const room = "start 1\nsize 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n";
const files = {
  "project.json": '{"format": 1, "floor": {"extra_link_chance": 2.5e-1}}',
  "rooms/é.room": Buffer.from(room),
};
assert.equal(tile2d.openFiles(files).generateFloor(1).rooms[0].name, "é");
const [problem] = tile2d.openFiles({ ...files, "rooms/bad.room": "size 5 x\n" }).problems();
assert.deepEqual([problem.file, problem.line, problem.isError], ["rooms/bad.room", 1, true]);

project.close();
project.close();
assert.throws(() => project.generateFloor(1), /closed/);
console.log("passed");
