// Prints what the package says as JSON, in the shape that binding_contract.py reads.
import { readFile } from "node:fs/promises";
import { kindAt, loadTile2d, tileAt } from "tile2d";

const [pack, question, ...words] = process.argv.slice(2);
const [seed, ...numbers] = words.map(Number);
const tile2d = await loadTile2d();
const project = tile2d.openPack(await readFile(pack));

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];
/** @param {string} path */
const base64 = (path) => Buffer.from(project.readFile(path) ?? []).toString("base64");

function answer() {
  if (question === "floor") {
    const floor = project.generateFloor(seed, numbers[0], { json: true });
    const pictures = floor.art.flatMap((layer) => layer.tiles.map((tile) => project.tilePicture(tile)));
    const paths = [...new Set(pictures.map((picture) => picture?.image ?? ""))];
    const kindsByCell = upTo(floor.height).map((y) =>
      upTo(floor.width)
        .map((x) => kindAt(floor, x, y)?.symbol)
        .join(""),
    );
    return { ...floor, pictures, kindsByCell, images: Object.fromEntries(paths.map((path) => [path, base64(path)])) };
  }
  if (question === "region") {
    const [x, y, width, height] = numbers;
    const region = project.generateRegion(seed, { x, y, width, height });
    return { ...region, bottomRow: upTo(width).map((column) => tileAt(region, x + column, y)?.name) };
  }
  if (question === "sprite") return project.spriteFrame(words[0], words[1], Number(words[2])) ?? null;
  if (question === "file") return project.readFile(words[0]) ?? null;
  const { version, nextSeed } = tile2d;
  return {
    ...project,
    tilesets: project.tilesets,
    problems: project.problems(),
    version,
    nextSeed: nextSeed(2 ** 32 - 1),
  };
}

/** @param {string} _key @param {unknown} value */
const plain = (_key, value) =>
  value instanceof Uint8Array ? [...value] : typeof value === "bigint" ? `${value}` : value;

try {
  console.log(JSON.stringify(answer(), plain));
} catch (error) {
  console.log(JSON.stringify({ error: /** @type {Error} */ (error).message }));
}
