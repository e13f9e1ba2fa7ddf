// Draws nothing but a thing as large as a tile, on the party's own tile, and says for views of several shapes whether
// it stays clear of their borders.

import { View } from "../../data/games/web/view.js";

const texture = { levels: [{ pixels: [0xffffffff], width: 1, height: 1 }] };
const piece = { at: [0.5, 0.5, 0.5], width: 1, height: 1, while: "done" };
const cell = { faces: [], blind: [true, true, true, true], sprites: [{ texture, piece }] };

globalThis.ImageData = class {
  constructor(width, height) {
    Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
  }
};

function putImageData({ width, height, data }) {
  const drawn = [...Array(width * height).keys()].filter((index) => data[4 * index + 3]);
  const isCut = drawn.some((index) => index >= width * (height - 1) || index % width === width - 1);
  console.log(!drawn.length ? "unseen" : isCut ? "cut" : "whole");
}

for (const [clientWidth, clientHeight] of [
  [742, 645],
  [980, 676],
  [375, 330],
  [375, 500],
])
  new View({ clientWidth, clientHeight, getContext: () => ({ putImageData }) }).draw(
    { litCell: () => cell },
    { x: 0.5, y: 0.5, turns: 0, light: 1 },
  );
