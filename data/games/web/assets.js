// Reads the adventure and its pictures: from the page itself if it holds them, and otherwise from beside it.
//
// SPDX-License-Identifier: MIT

/**
 * @typedef {{pixels: Uint32Array, width: number, height: number}} Level
 * @typedef {{image: ImageBitmap, levels: Level[], opaque: boolean}} Texture each level is half the size of the last
 */

/** @param {string} path */
async function readAsset(path) {
  const held = document.getElementById(path)?.textContent;
  if (!held) return (await fetch(path)).blob();
  const blob = new Blob([Uint8Array.from(atob(held), (character) => character.charCodeAt(0))]);
  return path.endsWith(".json")
    ? new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob()
    : blob;
}

/**
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 * @returns {Level[]}
 */
function makeLevels(source, width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

  context.drawImage(source, 0, 0, width, height);
  const level = { pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer), width, height };
  return [level, ...(height > 8 ? makeLevels(canvas, Math.ceil(width / 2), Math.ceil(height / 2)) : [])];
}

/**
 * @param {string} path
 * @returns {Promise<[string, Texture]>}
 */
async function readTexture(path) {
  const image = await createImageBitmap(await readAsset(path));
  const levels = makeLevels(image, image.width, image.height);
  return [path, { image, levels, opaque: levels[0].pixels.every((pixel) => pixel >>> 24 > 127) }];
}

/**
 * The box round what is not clear.
 * @param {Level} level
 */
export function findFigure({ pixels, width, height }) {
  let [left, top, right, bottom] = [width - 1, height - 1, 0, 0];

  pixels.forEach((pixel, index) => {
    if (pixel >>> 24 === 0) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  });
  return { left, top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
}

export async function readAssets() {
  /** @type {import("./thinwall.js").Adventure} */
  const adventure = JSON.parse(await (await readAsset("adventure.json")).text());
  return { adventure, textures: new Map(await Promise.all(adventure.pictures.map(readTexture))) };
}
