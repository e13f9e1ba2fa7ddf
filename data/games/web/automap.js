// The map that fills in as the party walks. It shows a secret door only once that is found.
//
// SPDX-License-Identifier: MIT

import { SIDES } from "./thinwall.js";

const DOORWAY = "M-6 7V-1A6 6 0 0 1 6-1V7H3V-1A3 3 0 0 0-3-1V7Z";

/** The outline of each kind's mark, on a tile 20 across. @type {Record<string, string>} */
const MAP_MARKS = {
  stairs: "M-7 7V2H-2V-2H2V-7H7V7Z",
  elevator: "M0-8L6-1H-6ZM0 8L-6 1H6Z",
  "way-out": DOORWAY,
  entrance: DOORWAY,
  lever: "M-6 7V3H-3L1-3A3 3 0 1 1 3.5-1.5L1 3H5V7Z",
  button: "M-4 0A4 4 0 0 1 4 0A4 4 0 0 1-4 0",
  sign: "M-7-6H7V2H1.5V8H-1.5V2H-7ZM-4-3V-1H4V-3Z",
  chest: "M-7-1Q-7-6-3-6H3Q7-6 7-1ZM-7 1H7V6H-7Z",
};

/**
 * @param {CanvasRenderingContext2D} context with a tile as its unit, and its origin in the middle of one
 * @param {import("./party.js").Party} party
 * @param {import("./thinwall.js").Place} place
 */
function drawEdges(context, party, place) {
  for (const side of SIDES) {
    const { edge, colour } = party.lookAt(place, side);
    context.strokeStyle = colour ?? "#ece7dc";
    context.fillStyle = colour ?? "#b98a4a";
    context.setLineDash(edge === "grid" ? [0.1, 0.14] : []);
    if (edge !== "nothing") context.stroke(new Path2D("M-.54-.5H.54"));
    if (edge === "door") context.fillRect(-0.25, -0.62, 0.5, 0.24);
    context.rotate(Math.PI / 2);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./party.js").Party} party
 */
export function drawAutomap(canvas, party) {
  const { place: here, game } = party;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  const floor = game.adventure.floors[here.floor - 1];
  const fitted = Math.min(width / (floor.width + 1), height / (floor.height + 1));
  const isWhole = fitted >= 15 * devicePixelRatio;
  const near = Math.max(15 * devicePixelRatio, Math.min(width, height) / 9);
  const size = Math.min(isWhole ? fitted : near, 48 * devicePixelRatio);
  const [middleX, middleY] = isWhole ? [(floor.width - 1) / 2, (floor.height - 1) / 2] : [here.x, here.y];
  const context = /** @type {CanvasRenderingContext2D} */ (Object.assign(canvas, { width, height }).getContext("2d"));
  const places = party
    .listSeen()
    .filter(({ x, y }) => Math.abs(x - middleX) * size < width && Math.abs(y - middleY) * size < height);
  /** @param {{x: number, y: number}} place */
  const goTo = ({ x, y }, scale = size) =>
    context.setTransform(scale, 0, 0, scale, width / 2 + (x - middleX) * size, height / 2 + (y - middleY) * size);

  context.fillStyle = "#3d4054";
  context.lineWidth = 0.12;
  for (const place of places) {
    goTo(place);
    context.fillRect(-0.51, -0.51, 1.02, 1.02);
  }
  for (const place of places) {
    goTo(place);
    drawEdges(context, party, place);
  }

  context.fillStyle = "#f2c96b";
  for (const thing of floor.things) {
    goTo(thing, size / 20);
    if (party.hasSeen(thing) && thing.kind in MAP_MARKS) context.fill(new Path2D(MAP_MARKS[thing.kind]));
  }
  goTo(here);
  context.rotate((party.facing * Math.PI) / 2);
  const arrow = new Path2D("M0-.42L.34.36L0 .18L-.34.36Z");
  Object.assign(context, { fillStyle: "#7cc0f5", strokeStyle: "#0d0c12", lineWidth: 0.2, lineJoin: "round" });
  context.stroke(arrow);
  context.fill(arrow);
}
