// Only compiled. The types must take what is right, and refuse what is wrong.
import { type Entity, kindAt, loadTile2d, type Point } from "tile2d";

export function patrolOf({ fields: { patrol } }: Entity): Point | undefined {
  return patrol?.type === "cell" && !patrol.isList ? patrol.value : undefined;
}

export function untested({ fields: { patrol } }: Entity): Point | undefined {
  // @ts-expect-error The field may be of any type.
  return patrol?.value;
}

const project = (await loadTile2d()).openPack(new Uint8Array());
// @ts-expect-error A seed is a number.
project.generateFloor("7");
// @ts-expect-error A region has no kinds.
kindAt(project.generateRegion(1, { x: 0, y: 0, width: 1, height: 1 }), 0, 0);
