// Draws a floor with its own art and sprites, and moves the hero by the keyboard.
import * as Phaser from "phaser";
import { kindAt } from "tile2d";

import { Walk } from "./walk.js";

/** @import { ArtLayer, ArtTile, Entity, Floor, Picture, Project } from "tile2d" */
/** @import { Listener } from "./walk.js" */

const heroSprite = "leader";
const exitSprite = "exit";
const cellsInView = 16;
const depths = { under: -2, flat: -1, over: 1e6 };

export class FloorScene extends Phaser.Scene {
  /** @param {Project} project @param {Floor} floor @param {Listener} listener */
  constructor(project, floor, listener) {
    super();
    this.project = project;
    this.floor = floor;
    this.listener = listener;
  }

  preload() {
    const sprites = [heroSprite, exitSprite, ...this.floor.entities.map((entity) => entity.sprite)];
    const pictures = [...this.project.tilesets, ...sprites.map((sprite) => this.project.spriteFrame(sprite))];
    for (const path of new Set(pictures.map((picture) => picture?.image ?? ""))) {
      const bytes = this.project.readFile(path);
      if (bytes) this.load.image(path, URL.createObjectURL(new Blob([bytes], { type: "image/png" })));
    }
  }

  create() {
    const { project, floor } = this;
    const walk = new Walk(floor, this.listener);
    const tiles = floor.art.flatMap((layer) =>
      layer.tiles.map((tile) => ({ tile, image: this.#addTile(layer, tile) })),
    );
    const figures = floor.entities.map((entity) => ({ entity, image: this.#addFigure(entity) }));
    const exit = this.#stand(this.add.image(0, 0, ""), floor.exit.x + 0.5, floor.exit.y + 0.5).setDepth(depths.flat);
    const hero = this.add.image(0, 0, "");
    const camera = this.cameras.main.startFollow(hero, true);
    camera.setBounds(0, -project.tileHeight, floor.width * project.tileWidth, (floor.height + 1) * project.tileHeight);
    const keys = /** @type {Record<string, Phaser.Input.Keyboard.Key>} */ (
      this.input.keyboard?.addKeys("W,A,S,D,UP,LEFT,DOWN,RIGHT")
    );
    /** @param {string[]} names */
    const held = (...names) => Number(names.some((name) => keys[name].isDown));

    this.events.on("update", (/** @type {number} */ time, /** @type {number} */ elapsed) => {
      const [dx, dy] = [held("D", "RIGHT") - held("A", "LEFT"), held("S", "DOWN") - held("W", "UP")];
      if (dx || dy) walk.step(dx, dy, Math.min(elapsed, 50) / 1000);
      if (dx) hero.setScale(dx, 1);
      this.#showSprite(this.#stand(hero, walk.x, walk.y), heroSprite, dx || dy ? "walk" : "idle", time);
      this.#showSprite(exit, exitSprite, "", time);
      for (const { entity, image } of figures) {
        this.#showSprite(image, walk.taken.has(entity) ? "" : entity.sprite, this.#pose(entity, walk), time);
      }

      camera.setZoom(Math.max(1, Math.round(this.scale.height / (cellsInView * project.tileHeight))));
      const view = Phaser.Geom.Rectangle.Inflate(Phaser.Geom.Rectangle.Clone(camera.worldView), 48, 48);
      for (const { tile, image } of tiles) {
        this.#show(image, view.contains(image.x, image.y) ? project.tilePicture(tile, time) : undefined);
      }
    });
  }

  /** @param {ArtLayer} layer @param {ArtTile} tile */
  #addTile(layer, tile) {
    const { x, y, width, height } = tile.box;
    const [across, down] = [tile.flipX ? -1 : 1, tile.flipY ? -1 : 1];
    const image = this.add.image(x + width / 2, y + height / 2, "").setAlpha((layer.opacity * tile.alpha) / 255);
    // The diagonal flip is a quarter turn of the mirrored picture.
    if (tile.flipDiagonal) image.setAngle(90).setScale(down, -across);
    else image.setScale(across, down);
    return image.setDepth(layer.place === "among" ? (tile.y + 1) * this.project.tileHeight : depths[layer.place]);
  }

  /** @param {Entity} entity */
  #addFigure(entity) {
    const image = this.#stand(this.add.image(0, 0, ""), entity.x + 0.5, entity.y + 0.5);
    if (entity.fields.facing?.value === "west") image.setScale(-1, 1);
    return entity.properties.flat ? image.setDepth(depths.flat) : image;
  }

  /** The animation that it plays. @param {Entity} entity @param {Walk} walk */
  #pose(entity, walk) {
    if (entity.fields.opens) return walk.opened.has(entity) ? "on" : "off";
    // A cracked wall has a picture for each theme.
    const theme = this.project.themes[this.floor.themes[entity.y * this.floor.width + entity.x]];
    if (entity.id === "cracked_wall") return theme.name;
    const state = walk.opened.has(entity) ? "open" : "closed";
    // A gate has other pictures in a wall that runs north to south.
    const isGate = entity.source === "lock" || entity.source === "fill" || entity.id === "grate";
    const inRow = [-1, 1].some((dx) => kindAt(this.floor, entity.x + dx, entity.y)?.move === "wall");
    const inColumn = [-1, 1].some((dy) => kindAt(this.floor, entity.x, entity.y + dy)?.move === "wall");
    return isGate && inColumn && !inRow ? `${state}_side` : state;
  }

  /**
   * A figure's foot is half a cell below its place.
   * @param {Phaser.GameObjects.Image} image @param {number} x @param {number} y
   */
  #stand(image, x, y) {
    const foot = Math.round((y + 0.5) * this.project.tileHeight);
    return image.setPosition(Math.round(x * this.project.tileWidth), foot).setDepth(foot);
  }

  /** @param {Phaser.GameObjects.Image} image @param {string} sprite @param {string} animation @param {number} time */
  #showSprite(image, sprite, animation, time) {
    const frame = this.project.spriteFrame(sprite, animation, time);
    this.#show(image, frame);
    if (frame) image.setDisplayOrigin(frame.pivot.x, frame.pivot.y);
  }

  /** @param {Phaser.GameObjects.Image} image @param {Picture | undefined} picture */
  #show(image, picture) {
    image.setVisible(picture !== undefined);
    if (!picture) return;
    const { x, y, width, height } = picture.part;
    const [texture, name] = [this.textures.get(picture.image), `${x},${y},${width},${height}`];
    if (!texture.has(name)) texture.add(name, 0, x, y, width, height);
    if (image.frame !== texture.get(name)) image.setTexture(picture.image, name);
  }
}
