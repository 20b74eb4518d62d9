/** Starts the engine. One is enough for any number of projects. */
export function loadTile2d(options?: LoadOptions): Promise<Tile2d>;

/** The type of the tile in a cell; undefined outside the level. */
export function tileAt(level: Floor | Region, x: number, y: number): TileType | undefined;

/** The kind of the tile in a cell; undefined outside the floor. */
export function kindAt(floor: Floor, x: number, y: number): Kind | undefined;

export type Bytes = ArrayBuffer | ArrayBufferView;

export interface LoadOptions {
  /** The bytes or the address of `engine.wasm`, when it does not lie beside the scripts. In Node, its bytes or path. */
  wasm?: Bytes | string;
}

export interface Tile2d {
  readonly version: string;
  /** Takes a zip such as `tile2d_editor pack` writes. A faulty one opens all the same, and lists its problems. */
  openPack(bytes: Bytes): Project;
  /** The same from files by their paths, of which one is `project.json`. */
  openFiles(files: Record<string, Bytes | string>): Project;
  /** The seed that "next" means in the editor. */
  nextSeed(seed: number): number;
}

export interface Project {
  readonly name: string;
  readonly view: "isometric" | "top_down" | "side";
  /** The size of a cell in pixels. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** What the values of `Floor.themes` stand for. */
  readonly themes: Theme[];
  /** What `ArtTile.tileset` counts. The last has no name and no tile, and stands in for one that does not exist. */
  readonly tilesets: Tileset[];

  /** The first call checks the project. */
  problems(): Problem[];
  /** A seed is a whole number from 0 to 4294967295. Throws an Error that says why, when there is no such floor. */
  generateFloor(seed: number, depth?: number, options?: LevelOptions): Floor;
  /** A part of the world, in which y runs up: `area.x` and `area.y` are its bottom left cell. */
  generateRegion(seed: number, area: Rect, options?: LevelOptions): Region;

  /** A copy of a file such as an image; undefined when the project lacks it. */
  readFile(path: string): Uint8Array<ArrayBuffer> | undefined;
  /** What shows of a tile at a time; undefined for a tile that its tileset lacks. */
  tilePicture(tile: { tileset: number; tile: number }, milliseconds?: number): Picture | undefined;
  /**
   * What shows of a sprite, such as `Entity.sprite`, at a time in a looping animation; undefined for a sprite that the
   * project lacks. For an animation that the sprite lacks it plays `idle`, else its first.
   */
  spriteFrame(sprite: string, animation?: string, milliseconds?: number): Frame | undefined;

  /** Frees its memory at once, which else waits for the garbage collector. Its levels stay as they are. */
  close(): void;
}

export interface LevelOptions {
  /** False leaves `art` empty, which is faster. */
  art?: boolean;
  /** True fills `json`. */
  json?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** 0xRRGGBB */
export type Color = number;
export type Properties = Record<string, string>;
export type Direction = "north" | "east" | "south" | "west";

export interface Problem {
  /** The whole line, such as `rooms/arena.room:12:7: error: ...`. */
  text: string;
  file: string;
  /** A name for the kind of problem that stays from release to release, such as `unknown-id`. */
  code: string;
  /** From 1; 0 when unknown. */
  line: number;
  column: number;
  /** False for a warning. */
  isError: boolean;
}

export interface Theme {
  name: string;
  tint: Color;
}

/** Plain data, which needs no closing and may be sent to or from a worker. */
export interface Level extends Rect {
  /** Indexes into `tileTypes`, row by row from the top. */
  tiles: Uint8Array;
  tileTypes: TileType[];
  /** Row by row from the top. */
  entities: Entity[];
  /** From the bottom up. */
  art: ArtLayer[];
  /** With the option `json`, the line that the command line prints. */
  json: string | undefined;
}

/** It starts at 0,0, and its y runs down. */
export interface Floor extends Level {
  type: "floor";
  start: Point;
  exit: Point;
  /** Indexes into `legend`, row by row from the top. */
  kinds: Uint8Array;
  legend: Kind[];
  /** Indexes into `Project.themes`, row by row from the top. */
  themes: Uint8Array;
  rooms: Room[];
  corridors: Corridor[];
  /** The name of its flow; empty on the grid. */
  flow: string;
  /** It took a spare layout. */
  spare: boolean;
  /** How many rolls were left out or changed to keep the way clear. */
  cleared: number;
  /** A hash of its tiles, rooms and entities, as 16 hex digits. It is the same on every platform. */
  fingerprint: string;
}

export interface Region extends Level {
  type: "region";
  /** The blueprints that touch it. */
  structures: Structure[];
}

export interface TileType {
  name: string;
  solid: boolean;
}

export interface Kind {
  name: string;
  symbol: string;
  move: "wall" | "floor" | "hazard" | "platform" | "ladder";
  properties: Properties;
  isDoor: boolean;
  color: Color;
}

export interface Structure extends Rect {
  name: string;
}

export interface Room extends Structure {
  tags: string[];
  properties: Properties;
  /** Mirrored left to right first, then turned this many quarter turns clockwise. */
  turns: number;
  mirrored: boolean;
  /** The name of its node; empty on the grid. */
  node: string;
}

export interface Corridor {
  /** Indexes of rooms. */
  from: number;
  to: number;
  /** The index of the lock that bars it. */
  lock: number | null;
  /** It can be passed from `from` to `to` only. */
  oneWay: boolean;
  /** The tiles between its doors. */
  length: number;
  fromDoor: Rect;
  toDoor: Rect;
  properties: Properties;
}

/** `x` and `y` are its top left cell. */
export interface Entity extends Rect {
  id: string;
  /** Empty for an id that the catalog lacks. */
  class: "monster" | "prop" | "loot" | "marker" | "";
  source: "spawn" | "loot" | "key" | "lock" | "fill" | "piece" | "blueprint";
  properties: Properties;
  /** For a key and a gate, the index of their lock. */
  lock: number | null;
  name: string;
  sprite: string;
  /** In tiles. */
  radius: number;
  danger: number;
  color: Color;
  blocks: boolean;
  /** The index of its room. */
  room: number | null;
  fields: Partial<Record<string, Field>>;
  /** Of its spawn point; empty when that has none. */
  pointName: string;
  group: string;
}

/** The values of each type of field. */
export interface FieldValues {
  int: number;
  number: number;
  bool: boolean;
  text: string;
  color: Color;
  enum: string;
  /** An id of the catalog. */
  entity: string;
  direction: Direction;
  cell: Point;
  /** An index into `entities`; null when nothing stands on the point that it names. */
  ref: number | null;
}

/** Test `type` and `isList`, and `value` has the type that goes with them. */
export type Field = {
  [Type in keyof FieldValues]:
    | { type: Type; isList: false; value: FieldValues[Type] }
    | { type: Type; isList: true; value: FieldValues[Type][] };
}[keyof FieldValues];

export interface ArtLayer {
  name: string;
  /** Where it goes with regard to the entities. */
  place: "under" | "among" | "over";
  /** From 0 to 1. */
  opacity: number;
  /** In pixels. */
  offset: Point;
  /** Drawn by hand in rooms, else by rules. */
  painted: boolean;
  /** In drawing order. Several may share a cell. */
  tiles: ArtTile[];
}

/** `x` and `y` are its cell, counted from the top left one of the level, in a region too. */
export interface ArtTile extends Point {
  /** In pixels. */
  offset: Point;
  tileset: number;
  /** Row by row in its tileset, from 0. */
  tile: number;
  flipX: boolean;
  flipY: boolean;
  /** x and y change places, before the other two flips. */
  flipDiagonal: boolean;
  /** From 0 to 255. */
  alpha: number;
  /** The pixels that it takes once it is flipped and all offsets are added, from the corner of the top left cell. */
  box: Rect;
}

export interface Tileset {
  name: string;
  /** Empty for a collection, whose tiles have an image each. */
  image: string;
  tileWidth: number;
  tileHeight: number;
  margin: number;
  spacing: number;
  columns: number;
  tileCount: number;
  offset: Point;
  /** The colour that stands for no pixel in its images. */
  transparent: Color | null;
}

export interface Picture {
  /** The path of a PNG file, for `Project.readFile`. */
  image: string;
  part: Rect;
}

export interface Frame extends Picture {
  /** The point that stands on the ground, from the top left corner of `part`. */
  pivot: Point;
}
