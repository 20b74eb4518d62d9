// Takes lines of a hashes.txt as `PACK floors|art|world ...`, and prints the hash of each from what the package gives.
// It hashes as tests/determinism/pinned_hashes.cpp does.
import { readFileSync } from "node:fs";
import { loadTile2d } from "tile2d";

/** @import { ArtLayer, Point, Region } from "tile2d" */

const golden = 0x9e3779b97f4a7c15n;
/** @param {bigint} value */
const wrapped = (value) => BigInt.asUintN(64, value);

/** @param {bigint} value */
function mix(value) {
  value = wrapped((value ^ (value >> 30n)) * 0xbf58476d1ce4e5b9n);
  value = wrapped((value ^ (value >> 27n)) * 0x94d049bb133111ebn);
  return value ^ (value >> 31n);
}

/** @param {(number | bigint | boolean)[]} keys */
const hashOf = (keys) =>
  keys.map(BigInt).reduce((state, key) => mix(wrapped(state + (key + 1n) * golden)), mix(golden));
/** @param {string} name */
const text = (name) =>
  mix(Buffer.from(name).reduce((hash, byte) => wrapped((hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n));
/** @param {Point} point */
const place = ({ x, y }) => (BigInt(y >>> 0) << 32n) | BigInt(x >>> 0);

/** @param {ArtLayer} layer */
const layerKeys = (layer) => [
  text(layer.name),
  place(layer.offset),
  ...layer.tiles.flatMap((t) => [
    place(t),
    place(t.offset),
    t.tileset,
    t.tile,
    t.alpha,
    t.flipX,
    t.flipY,
    t.flipDiagonal,
  ]),
];

/** @param {Region} region */
const regionKeys = (region) => [
  ...region.tiles,
  ...region.entities.flatMap((entity) => [text(entity.id), place(entity)]),
  ...region.structures.flatMap((built) => [text(built.name), place(built)]),
];

const tile2d = await loadTile2d();
for (const line of process.argv.slice(2)) {
  const [pack, kind, ...words] = line.split("\t");
  const project = tile2d.openPack(readFileSync(pack));
  let keys = [];
  if (kind === "world") {
    const [seed, x, y, width, height] = words.map(Number);
    keys = regionKeys(project.generateRegion(seed, { x, y, width, height }));
  } else {
    const [depth, first, last] = words.map(Number);
    for (let seed = first; seed <= last; ++seed) {
      const floor = project.generateFloor(seed, depth, { art: kind === "art" });
      keys.push(kind === "art" ? hashOf(floor.art.flatMap(layerKeys)) : BigInt(`0x${floor.fingerprint}`));
    }
  }
  console.log(hashOf(keys).toString(16).padStart(16, "0"));
  project.close();
}
