// Opens the pack, and shows the floor that the address names, such as index.html?seed=42&depth=3.
import * as Phaser from "phaser";
import { loadTile2d } from "tile2d";

import { FloorScene } from "./scene.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

try {
  const address = new URLSearchParams(location.search);
  const seed = Number(address.get("seed") ?? 1);
  const depth = Number(address.get("depth") ?? 1);

  const [tile2d, pack] = await Promise.all([loadTile2d(), fetch("keep.zip")]);
  if (!pack.ok) throw new Error("keep.zip is missing; make it with `tile2d_editor pack`");
  const project = tile2d.openPack(await pack.arrayBuffer());
  const floor = project.generateFloor(seed, depth);

  element("level").textContent = `${project.name}, seed ${seed}, depth ${depth}`;
  element("next").setAttribute("href", `?seed=${tile2d.nextSeed(seed)}&depth=${depth}`);
  const scene = new FloorScene(project, floor, {
    say: (text) => (element("message").textContent = text),
    enter: ({ x, y }) => (element("cell").textContent = `${x},${y}`),
    descend: () => location.assign(`?seed=${seed}&depth=${depth + 1}`),
  });
  new Phaser.Game({ scene, pixelArt: true, backgroundColor: "#14121f", scale: { mode: Phaser.Scale.RESIZE } });
} catch (error) {
  element("message").textContent = String(error);
}
