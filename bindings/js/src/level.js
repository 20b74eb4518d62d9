// Copies a level out of the engine.
/** @import { Members, Memory } from "./memory.js" */
/** @import * as api from "./tile2d.js" */

const flipBits = { x: 1, y: 2, diagonal: 4 };

/** @param {api.Floor | api.Region} level @param {number} x @param {number} y */
function cellIndex(level, x, y) {
  const column = Math.floor(x) - level.x;
  const row = level.type === "region" ? level.y + level.height - 1 - Math.floor(y) : Math.floor(y);
  return column >= 0 && column < level.width ? row * level.width + column : -1;
}

/** @type {typeof api.tileAt} */
export const tileAt = (level, x, y) => level.tileTypes[level.tiles[cellIndex(level, x, y)]];

/** @type {typeof api.kindAt} */
export const kindAt = (floor, x, y) => floor.legend[floor.kinds[cellIndex(floor, x, y)]];

/** @param {Members} item @param {string} type */
function readFieldItem(item, type) {
  const [integer, number, text, cell] = [item.long(), item.double(), item.text(), item.point()];
  switch (type) {
    case "int":
    case "color":
      return integer;
    case "number":
      return number;
    case "bool":
      return integer !== 0;
    case "cell":
      return cell;
    case "ref":
      return integer < 0 ? null : integer;
    default:
      return text;
  }
}

/** @param {Members} field @returns {[string, api.Field]} */
function readField(field) {
  const [name, type] = [field.text(), field.text()];
  const items = field.memory.array(field.pointer(), field.int(), (item) => readFieldItem(item, type));
  const isList = field.bool();
  return [name, /** @type {api.Field} */ ({ type, isList, value: isList ? items : items[0] })];
}

/** @param {Members} entity @param {(count: number) => api.Entity["fields"]} readFields @returns {api.Entity} */
const readEntity = (entity, readFields) => ({
  id: entity.text(),
  class: entity.word(),
  source: entity.word(),
  properties: entity.properties(),
  x: entity.int(),
  y: entity.int(),
  lock: entity.optional(),
  name: entity.text(),
  sprite: entity.text(),
  radius: entity.double(),
  danger: entity.double(),
  color: entity.int(),
  blocks: entity.bool(),
  room: entity.optional(),
  width: entity.int(),
  height: entity.int(),
  fields: readFields(entity.int()),
  pointName: entity.text(),
  group: entity.text(),
});

/** @param {Members} area @returns {api.Room} */
function readArea(area) {
  const [name, tags, properties] = [area.text(), area.pointer(), area.pointer()];
  return {
    name,
    tags: area.memory.array(tags, area.int(), (tag) => tag.text()),
    properties: area.memory.properties(properties, area.int()),
    x: area.int(),
    y: area.int(),
    width: area.int(),
    height: area.int(),
    turns: area.int(),
    mirrored: area.bool(),
    node: area.text(),
  };
}

/** @param {Members} corridor @returns {api.Corridor} */
function readCorridor(corridor) {
  const [from, to, lock, oneWay] = [corridor.int(), corridor.int(), corridor.optional(), corridor.bool()];
  const [length, fromDoor, toDoor, count] = [corridor.int(), corridor.rect(), corridor.rect(), corridor.int()];
  const properties = corridor.memory.properties(corridor.pointer(), count);
  return { from, to, lock, oneWay, length, fromDoor, toDoor, properties };
}

/** @param {Members} kind @returns {api.Kind} */
const readKind = (kind) => ({
  name: kind.text(),
  symbol: kind.text(),
  move: kind.word(),
  properties: kind.properties(),
  isDoor: kind.bool(),
  color: kind.int(),
});

/** @param {Members} art @param {api.Rect} box @returns {api.ArtTile} */
function readArtTile(art, box) {
  const [x, y, offset, tileset, tile, flips] = [art.int(), art.int(), art.point(), art.int(), art.int(), art.int()];
  const flipX = (flips & flipBits.x) !== 0;
  const flipY = (flips & flipBits.y) !== 0;
  const flipDiagonal = (flips & flipBits.diagonal) !== 0;
  return { x, y, offset, tileset, tile, flipX, flipY, flipDiagonal, alpha: art.int(), box };
}

/** @param {Members} layer @returns {api.ArtLayer} */
function readArtLayer(layer) {
  const name = layer.text();
  /** @type {api.ArtLayer["place"]} */
  const place = layer.word();
  const [first, opacity, count] = [layer.pointer(), layer.double(), layer.int()];
  const [offset, painted, boxes] = [layer.point(), layer.bool(), layer.memory.at(layer.pointer())];
  const tiles = layer.memory.array(first, count, (tile) => readArtTile(tile, boxes.rect()));
  return { name, place, opacity, offset, painted, tiles };
}

/** @param {Memory} memory @param {number} level */
function readMap(memory, level) {
  const map = memory.at(memory.engine._tile2d_level_map(level));
  return {
    tiles: map.pointer(),
    themes: map.pointer(),
    area: map.rect(),
    start: map.point(),
    exit: map.point(),
    kinds: map.pointer(),
    flow: map.text(),
    spare: map.bool(),
    cleared: map.int(),
  };
}

/** @param {Memory} memory @param {number} level @param {api.LevelOptions} options @returns {api.Level} */
function readLevel(memory, level, { art = true, json = false }) {
  const { engine } = memory;
  const { area, tiles } = readMap(memory, level);
  /** @param {number} entity */
  const fieldsOf = (entity) => memory.list((index) => engine._tile2d_level_field(level, entity, index), readField);
  const jsonOf = art ? engine._tile2d_level_art_json : engine._tile2d_level_json;
  return {
    ...area,
    tiles: memory.bytes(tiles, area.width * area.height),
    tileTypes: memory.list(
      (index) => engine._tile2d_level_tile_type(level, index),
      (type) => ({ name: type.text(), solid: type.bool() }),
    ),
    entities: memory.list(
      (index) => engine._tile2d_level_entity(level, index),
      (entity, index) => readEntity(entity, (count) => (count === 0 ? {} : Object.fromEntries(fieldsOf(index)))),
    ),
    art: art ? memory.list((index) => engine._tile2d_level_art_layer(level, index), readArtLayer) : [],
    json: json ? memory.text(jsonOf(level)) : undefined,
  };
}

/** @param {Memory} memory @param {number} level @param {api.LevelOptions} options @returns {api.Floor} */
export function readFloor(memory, level, options) {
  const { engine } = memory;
  const { area, themes, kinds, start, exit, flow, spare, cleared } = readMap(memory, level);
  return {
    type: "floor",
    ...readLevel(memory, level, options),
    start,
    exit,
    kinds: memory.bytes(kinds, area.width * area.height),
    legend: memory.list((index) => engine._tile2d_level_kind(level, index), readKind),
    themes: memory.bytes(themes, area.width * area.height),
    rooms: memory.list((index) => engine._tile2d_level_area(level, index), readArea),
    corridors: memory.list((index) => engine._tile2d_level_corridor(level, index), readCorridor),
    flow,
    spare,
    cleared,
    fingerprint: BigInt.asUintN(64, engine._tile2d_level_fingerprint(level)).toString(16).padStart(16, "0"),
  };
}

/** @param {Memory} memory @param {number} level @param {api.LevelOptions} options @returns {api.Region} */
export function readRegion(memory, level, options) {
  const areas = memory.list((index) => memory.engine._tile2d_level_area(level, index), readArea);
  const structures = areas.map(({ name, x, y, width, height }) => ({ name, x, y, width, height }));
  return { type: "region", ...readLevel(memory, level, options), structures };
}
