// Plays floors by the example's rules: to each key and lever that can be reached, then to the stairs. Takes Keep's pack.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { kindAt, loadTile2d } from "tile2d";

import { Walk } from "./walk.js";

/** @import { Point } from "tile2d" */

/** The shortest way to a cell that `isGoal` takes. @param {Walk} walk @param {(cell: Point) => boolean} isGoal */
function wayTo(walk, isGoal) {
  const shut = walk.floor.entities.filter((entity) => entity.blocks && !walk.opened.has(entity));
  const seen = new Set(shut.map(({ x, y }) => `${x},${y}`));
  const ways = [[{ x: Math.floor(walk.x), y: Math.floor(walk.y) }]];
  for (const way of ways) {
    const { x, y } = way[way.length - 1];
    if (isGoal({ x, y })) return way;
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (seen.has(`${next.x},${next.y}`) || kindAt(walk.floor, next.x, next.y)?.move !== "floor") continue;
      seen.add(`${next.x},${next.y}`);
      ways.push([...way, next]);
    }
  }
  return undefined;
}

/** @param {Walk} walk @param {Point[]} way */
function follow(walk, way) {
  for (const { x, y } of way) {
    for (let steps = 0; Math.hypot(x + 0.5 - walk.x, y + 0.5 - walk.y) > 0.1; ++steps) {
      assert.ok(steps < 100, `stuck before ${x},${y}`);
      walk.step(x + 0.5 - walk.x, y + 0.5 - walk.y, 1 / 60);
    }
  }
}

const project = (await loadTile2d()).openPack(readFileSync(process.argv[2]));
let grates = 0;
for (let seed = 1; seed <= 12; ++seed) {
  const floor = project.generateFloor(seed, 1 + (seed % 4), { art: false });
  let descended = false;
  const walk = new Walk(floor, { say() {}, enter() {}, descend: () => (descended = true) });
  /** @param {Point} cell */
  const isExit = ({ x, y }) => x === floor.exit.x && y === floor.exit.y;
  assert.equal(wayTo(walk, isExit), undefined, "a gate bars the way at first");

  const errands = floor.entities.filter((entity) => entity.source === "key" || entity.fields.opens);
  /** @param {Point} cell */
  const hasErrand = ({ x, y }) =>
    errands.some((it) => it.x === x && it.y === y && !walk.taken.has(it) && !walk.opened.has(it));
  for (let round = 0; round < errands.length; ++round) follow(walk, wayTo(walk, hasErrand) ?? []);
  grates += floor.entities.filter((entity) => entity.id === "grate" && walk.opened.has(entity)).length;
  follow(walk, wayTo(walk, isExit) ?? []);
  assert.ok(descended, `seed ${seed}`);
}
assert.ok(grates > 0);
console.log("passed");
