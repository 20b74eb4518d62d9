// The rules of the walk, in cells. It knows nothing of Phaser.
import { kindAt } from "tile2d";

/** @import { Entity, Floor, Point } from "tile2d" */
/** @typedef {{ say(text: string): void, enter(cell: Point): void, descend(): void }} Listener */

const cellsPerSecond = 6;
const radius = 0.3;
const reach = 1.1;

export class Walk {
  /** The gates that are open, and the levers that were pulled. @type {Set<Entity>} */
  opened = new Set();
  /** What is gone from the floor. @type {Set<Entity>} */
  taken = new Set();

  /** @param {Floor} floor @param {Listener} listener */
  constructor(floor, listener) {
    this.floor = floor;
    this.listener = listener;
    this.x = floor.start.x + 0.5;
    this.y = floor.start.y + 0.5;
    listener.enter(floor.start);
  }

  /** @param {number} dx @param {number} dy @param {number} seconds At most a tenth, or a step could pass a wall. */
  step(dx, dy, seconds) {
    const before = { x: Math.floor(this.x), y: Math.floor(this.y) };
    const kind = kindAt(this.floor, this.x, this.y);
    const length = (cellsPerSecond * Number(kind?.properties.speed ?? 1) * seconds) / Math.hypot(dx, dy);
    if (this.#fits(this.x + dx * length, this.y)) this.x += dx * length;
    if (this.#fits(this.x, this.y + dy * length)) this.y += dy * length;
    for (const entity of this.floor.entities) {
      if (Math.hypot(entity.x + 0.5 - this.x, entity.y + 0.5 - this.y) < reach) this.#touch(entity);
    }
    const cell = { x: Math.floor(this.x), y: Math.floor(this.y) };
    if (cell.x === before.x && cell.y === before.y) return;
    this.listener.enter(cell);
    if (cell.x === this.floor.exit.x && cell.y === this.floor.exit.y) this.listener.descend();
  }

  /** @param {number} x @param {number} y */
  #fits(x, y) {
    return [x - radius, x + radius].every((left) => this.#isFree(left, y - radius) && this.#isFree(left, y + radius));
  }

  /** @param {number} x @param {number} y */
  #isFree(x, y) {
    /** @param {Entity} entity */
    const bars = (entity) =>
      entity.blocks && !this.opened.has(entity) && entity.x === Math.floor(x) && entity.y === Math.floor(y);
    return kindAt(this.floor, x, y)?.move === "floor" && !this.floor.entities.some(bars);
  }

  /** @param {Entity} entity */
  #touch(entity) {
    const { message, opens } = entity.fields;
    if (message?.type === "text" && !message.isList) this.listener.say(message.value);
    if (opens?.type === "ref" && opens.isList) {
      for (const index of opens.value) if (index !== null) this.opened.add(this.floor.entities[index]);
    }
    if (opens || entity.source === "fill") this.opened.add(entity);
    if (entity.id === "cracked_wall") this.taken.add(entity);
    if (entity.class !== "loot" || this.taken.has(entity)) return;
    this.taken.add(entity);
    this.listener.say(`You found: ${entity.name}.`);
    if (entity.source !== "key") return;
    for (const gate of this.floor.entities)
      if (gate.source === "lock" && gate.lock === entity.lock) this.opened.add(gate);
  }
}
