// The first-person view: a ray for each column of pixels, lit by the party's torch and by the lamps that it passes.
//
// SPDX-License-Identifier: MIT

import { STEPS } from "./scenery.js";

/**
 * @typedef {import("./scenery.js").Cell} Cell
 * @typedef {import("./assets.js").Texture} Texture
 * @typedef {object} Camera
 * @property {number} x in tiles, like y
 * @property {number} y
 * @property {number} turns quarter turns clockwise from north
 * @property {number} light of the whole picture, from 0 to 1
 * @property {{x: number, y: number, side: number, by: number}} [opening] the edge that the party is passing, and how far it has risen
 */

const REACH = 12;
const EYE_BEHIND = 0.42;
const VIEW_PIXELS = 150000;
const TORCH = [1.42, 1.22, 0.94];
const GLOOM = [0.075, 0.09, 0.15];
const DAYLIGHT = [1.12, 1.08, 0.98];

/** Shadow gathers in corners. @param {number} distance */
const cornerShade = (distance) => 1 - 0.42 * Math.max(1 - distance / 0.3, 0) ** 2;

/**
 * @param {Texture} texture
 * @param {number} pixels how high the whole picture would be
 */
const chooseLevel = ({ levels }, pixels) =>
  levels.find(({ height }) => height <= 1.4 * pixels) ?? levels[levels.length - 1];

export class View {
  // What a texel is multiplied by, and what is then added to it.
  #gain = new Float32Array(3);
  #veil = new Float32Array(3);
  // The air between the eye and the cell that is being drawn.
  #clear = 1;
  #mist = new Float32Array(3);

  #pixels = new Uint8ClampedArray();
  #depths = new Float32Array();
  #focal = 1;
  /** @type {Camera} */
  #camera = { x: 0, y: 0, turns: 0, light: 1 };
  #eye = { x: 0, y: 0, aheadX: 0, aheadY: -1 };
  /** The cells that were seen, with the air before each. @type {Map<string, {x: number, y: number, cell: Cell, clear: number, mist: Float32Array<ArrayBuffer>}>} */
  #seen = new Map();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /**
   * @param {import("./scenery.js").Scenery} scenery
   * @param {Camera} camera
   */
  draw(scenery, camera) {
    const { canvas } = this;
    const scale = Math.min(1, Math.sqrt(VIEW_PIXELS / (canvas.clientWidth * canvas.clientHeight || 1)));
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.max(2, 2 * Math.round((side * scale) / 2)),
    );
    const [aheadX, aheadY] = [Math.sin((camera.turns * Math.PI) / 2), -Math.cos((camera.turns * Math.PI) / 2)];
    const image = new ImageData(width, height);

    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#pixels = image.data;
    this.#depths = new Float32Array(width * height);
    // Any longer, and a thing on the party's own tile would be cut off.
    this.#focal = Math.min(0.76 * height, width / 1.6);
    this.#camera = camera;
    this.#eye = { x: camera.x - EYE_BEHIND * aheadX, y: camera.y - EYE_BEHIND * aheadY, aheadX, aheadY };
    this.#seen.clear();
    for (let column = 0; column < width; column++) this.#castRay(scenery, column);
    for (const { x, y, cell, clear, mist } of this.#seen.values()) {
      this.#clear = clear;
      this.#mist = mist;
      for (const sprite of cell.sprites) this.#drawSprite(cell, x, y, sprite);
    }
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  /**
   * Sets the gain and the veil for a point of the cell at (cellX, cellY).
   * @param {Cell} cell
   * @param {number} cellX
   * @param {number} cellY
   * @param {number[]} point east, up and south within the cell
   * @param {number} depth
   * @param {number} into how far the ray has come within the cell
   * @param {number} shade
   */
  #light(cell, cellX, cellY, [x, y, z], depth, into, shade) {
    const { corners: [a, b, c, d] = [0, 0, 0, 0], lamps = [], haze } = cell;
    const squared = ((cellX + x - this.#camera.x) ** 2 + (cellY + z - this.#camera.y) ** 2 + (y - 0.5) ** 2) / 6.25;
    const lit = (a + (b - a) * x) * (1 - z) + (d + (c - d) * x) * z;
    const carried = 0.85 / (1 + squared + 0.06 * squared * squared);
    const left = Math.max(0, Math.min((REACH - depth) / 3, 1)) * this.#camera.light;
    const clear = haze ? this.#clear * Math.exp(-haze.density * into) : this.#clear;

    for (let i = 0; i < 3; i++) {
      this.#gain[i] = GLOOM[i] * (1 - lit) + TORCH[i] * carried * (1 - 0.86 * lit) + DAYLIGHT[i] * lit * 0.9;
      this.#veil[i] = 255 * left * (this.#mist[i] + (haze ? haze.colour[i] * 0.75 * (this.#clear - clear) : 0));
    }
    for (const lamp of lamps) {
      const near = 1 - ((lamp.x - x) ** 2 + (lamp.y - y) ** 2 + (lamp.z - z) ** 2) / 1.56;
      const strength = near ** 3 * (1 - 0.5 * Math.min(carried + lit, 1));
      for (let i = 0; near > 0 && i < 3; i++) this.#gain[i] += lamp.colour[i] * strength;
    }
    for (let i = 0; i < 3; i++) this.#gain[i] *= clear * left * shade;
  }

  /**
   * @param {number} index of the pixel
   * @param {import("./assets.js").Level} level
   * @param {number} u
   * @param {number} v
   * @param {number} depth
   */
  #paint(index, { pixels, width, height }, u, v, depth) {
    const texel = pixels[Math.min(height - 1, (v * height) | 0) * width + Math.min(width - 1, (u * width) | 0)];
    if (texel >>> 24 < 128) return;
    this.#pixels[4 * index] = (texel & 255) * this.#gain[0] + this.#veil[0];
    this.#pixels[4 * index + 1] = ((texel >> 8) & 255) * this.#gain[1] + this.#veil[1];
    this.#pixels[4 * index + 2] = ((texel >> 16) & 255) * this.#gain[2] + this.#veil[2];
    this.#pixels[4 * index + 3] = 255;
    this.#depths[index] = depth;
  }

  /**
   * Walks through the cells from the eye outwards. What is nearer is drawn first, and keeps its pixels.
   * @param {import("./scenery.js").Scenery} scenery
   * @param {number} column
   */
  #castRay(scenery, column) {
    const { x: eyeX, y: eyeY, aheadX, aheadY } = this.#eye;
    const across = (column + 0.5 - this.canvas.width / 2) / this.#focal;
    const ray = [aheadX - aheadY * across, aheadY + aheadX * across];
    let [x, y, near] = [Math.floor(eyeX), Math.floor(eyeY), 0];

    this.#clear = 1;
    this.#mist = new Float32Array(3);
    for (let cell; near < REACH && (cell = scenery.litCell(x, y));) {
      const toX = Math.abs((x + Number(ray[0] > 0) - eyeX) / ray[0]);
      const toY = Math.abs((y + Number(ray[1] > 0) - eyeY) / ray[1]);
      const side = toX < toY ? (ray[0] > 0 ? 1 : 3) : ray[1] > 0 ? 2 : 0;
      const far = Math.min(toX, toY);
      const risen = this.#getRise(x, y, side);

      if (cell.sprites.length && !this.#seen.has(`${x} ${y}`))
        this.#seen.set(`${x} ${y}`, { x, y, cell, clear: this.#clear, mist: this.#mist });
      this.#drawFlats(cell, x, y, column, ray, near, far);
      this.#drawSide(cell, x, y, column, ray, { near, far, side, risen });
      if (cell.blind[side] && !risen) return;
      if (cell.haze) {
        const { colour, density } = cell.haze;
        const lost = this.#clear * (1 - Math.exp(-density * (far - near)));
        this.#mist = this.#mist.map((value, i) => value + colour[i] * 0.75 * lost);
        this.#clear -= lost;
      }
      [x, y, near] = [x + STEPS[side][0], y + STEPS[side][1], far];
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} side
   */
  #getRise(x, y, side) {
    const edge = this.#camera.opening;
    if (!edge) return 0;
    const isNear = x === edge.x && y === edge.y && side === edge.side;
    const isFar = x + STEPS[side][0] === edge.x && y + STEPS[side][1] === edge.y && (side + 2) % 4 === edge.side;
    return isNear || isFar ? edge.by : 0;
  }

  /**
   * @param {Cell} cell
   * @param {number} cellX
   * @param {number} cellY
   * @param {number} column
   * @param {number[]} ray
   * @param {number} near
   * @param {number} far
   */
  #drawFlats(cell, cellX, cellY, column, ray, near, far) {
    const { width, height } = this.canvas;
    const half = this.#focal / 2;
    const [first, end] = [Math.round(half / far), Math.min(height / 2, Math.round(half / near))];
    const { blind, haze } = cell;

    for (const isFloor of [true, false]) {
      const texture = cell.faces[isFloor ? 4 : 5];
      const level = texture && chooseLevel(texture, (1.3 * this.#focal) / far ** 1.5);
      for (let offset = first; level && offset < end; offset++) {
        const depth = half / (offset + 0.5);
        const x = Math.max(0, this.#eye.x + ray[0] * depth - cellX);
        const z = Math.max(0, this.#eye.y + ray[1] * depth - cellY);
        const index = (isFloor ? height / 2 + offset : height / 2 - 1 - offset) * width + column;

        if ((offset - first) % 3 === 0) {
          const gap = Math.min(blind[0] ? z : 1, blind[1] ? 1 - x : 1, blind[2] ? 1 - z : 1, blind[3] ? x : 1);
          this.#light(cell, cellX, cellY, [x, isFloor ? 0 : 1, z], depth, depth - near, 0.85 * cornerShade(gap));
          for (let i = 0; isFloor && haze?.stain && i < 3; i++) {
            this.#veil[i] += 255 * haze.colour[i] * haze.stain * this.#gain[1];
          }
          for (let i = 0; isFloor && haze?.stain && i < 3; i++) this.#gain[i] *= 1 - haze.stain;
        }
        if (!this.#depths[index]) this.#paint(index, level, x, isFloor ? z : 1 - z, depth);
      }
    }
  }

  /**
   * @param {Cell} cell
   * @param {number} cellX
   * @param {number} cellY
   * @param {number} column
   * @param {number[]} ray
   * @param {{near: number, far: number, side: number, risen: number}} crossing
   */
  #drawSide(cell, cellX, cellY, column, ray, { near, far, side, risen }) {
    const texture = cell.faces[side];
    if (!texture) return;
    const { width, height } = this.canvas;
    const [x, z] = [this.#eye.x + ray[0] * far - cellX, this.#eye.y + ray[1] * far - cellY];
    const u = Math.max(0, [x, z, 1 - x, 1 - z][side]);
    const size = this.#focal / far;
    const level = chooseLevel(texture, size);
    const ends = cornerShade(Math.min(cell.blind[(side + 3) % 4] ? u : 1, cell.blind[(side + 1) % 4] ? 1 - u : 1));
    const top = height / 2 - Math.round(size / 2);

    for (let row = Math.max(0, top), count = 0; row < Math.min(height, height - top); row++) {
      const v = Math.max(0, Math.min((row + 0.5 - height / 2) / size + 0.5, 1));
      const index = row * width + column;

      if (v + risen > 1) return;
      if (count++ % 4 === 0)
        this.#light(cell, cellX, cellY, [x, 1 - v, z], far, far - near, ends * cornerShade(1.3 * Math.min(v, 1 - v)));
      if (!this.#depths[index]) this.#paint(index, level, u, v + risen, far);
    }
  }

  /**
   * A thing in the middle of the party's tile would be under the eye, so it moves to the far corner as the party comes.
   * @param {import("./scenery.js").Piece} piece
   * @param {number} cellX
   * @param {number} cellY
   */
  #standAside({ at = [0, 0, 0], width = 1, height = 1, while: state }, cellX, cellY) {
    const { aheadX, aheadY } = this.#eye;
    const away = Math.hypot(cellX + 0.5 - this.#camera.x, cellY + 0.5 - this.#camera.y);
    const part = state && at[0] === 0.5 && at[2] === 0.5 ? Math.max(1 - away, 0) : 0;
    const scale = 1 - 0.35 * part;
    const [x, z] = [at[0] + part * (0.4 * aheadX - 0.3 * aheadY), at[2] + part * (0.4 * aheadY + 0.3 * aheadX)];

    return { at: [x, at[1] * scale, z], wide: width * scale, high: height * scale };
  }

  /**
   * @param {Cell} cell
   * @param {number} cellX
   * @param {number} cellY
   * @param {Cell["sprites"][0]} sprite
   */
  #drawSprite(cell, cellX, cellY, { texture, piece }) {
    const { at, wide, high } = this.#standAside(piece, cellX, cellY);
    const { width, height } = this.canvas;
    const { aheadX, aheadY } = this.#eye;
    const [dx, dy] = [cellX + at[0] - this.#eye.x, cellY + at[2] - this.#eye.y];
    const depth = dx * aheadX + dy * aheadY;
    const scale = this.#focal / depth;
    const left = width / 2 + (dy * aheadX - dx * aheadY - wide / 2) * scale;
    const top = height / 2 - (at[1] + high / 2 - 0.5) * scale;
    const level = chooseLevel(texture, high * scale);

    // What the party stands in would fill the picture.
    if (depth < 0.55) return;
    this.#light(cell, cellX, cellY, at, depth, 0.5, 1);
    if (piece.glow && cell.ownLamps.length) this.#gain.fill(1.1 * this.#clear * this.#camera.light);
    for (let row = Math.max(0, Math.ceil(top)); row < Math.min(height, top + high * scale); row++) {
      for (let column = Math.max(0, Math.ceil(left)); column < Math.min(width, left + wide * scale); column++) {
        const index = row * width + column;
        if (!this.#depths[index] || depth < this.#depths[index] + 0.06)
          this.#paint(index, level, (column - left) / (wide * scale), (row - top) / (high * scale), depth + 0.06);
      }
    }
  }
}
