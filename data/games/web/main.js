// The page: keys, mouse and touch in; the view, the map, the log and the cards out. Designers' words only ever become text.
//
// SPDX-License-Identifier: MIT

import { findFigure, readAssets } from "./assets.js";
import { drawAutomap } from "./automap.js";
import { Party } from "./party.js";
import { Scenery, STEPS } from "./scenery.js";
import { SIDES } from "./thinwall.js";
import { View } from "./view.js";
import { Words } from "./words.js";

/** @typedef {import("./words.js").Word} Word */

const STRIDE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 190;
const SWIPE_PIXELS = 30;

/** By their place on the keyboard, so that W, A, S and D lie together on every layout. @type {Record<string, string>} */
const KEY_COMMANDS = {
  ArrowUp: "forward",
  KeyW: "forward",
  ArrowDown: "back",
  KeyS: "back",
  KeyA: "left",
  KeyD: "right",
  ArrowLeft: "turnLeft",
  KeyQ: "turnLeft",
  ArrowRight: "turnRight",
  KeyE: "turnRight",
  Space: "search",
  KeyU: "use",
};

/** @type {Record<string, (party: Party) => void>} */
const COMMANDS = {
  forward: (party) => party.step(0),
  right: (party) => party.step(1),
  back: (party) => party.step(2),
  left: (party) => party.step(3),
  turnRight: (party) => party.turn(1),
  turnLeft: (party) => party.turn(3),
  search: (party) => party.search(),
  use: (party) => party.use(),
};

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A page in a frame, or a private window, may have no storage.
 * @param {string} name
 * @param {string} [value] to store
 */
function remember(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`thinwall ${adventure.id} ${name}`, value);
    return localStorage.getItem(`thinwall ${adventure.id} ${name}`);
  } catch {
    return null;
  }
}

const { adventure, textures } = await readAssets();
/** @type {string[]} */
const languages = adventure.languages;
const card = /** @type {HTMLDialogElement} */ (byId("card"));
const view = new View(/** @type {HTMLCanvasElement} */ (byId("view")));

let language =
  remember("language") ?? languages.find((known) => known.split(/[-_]/)[0] === navigator.language.split("-")[0]) ?? "";
let words = new Words(language);
let party = new Party(adventure, words);
let frame = 0;

// Showing.

/** @param {{place: import("./thinwall.js").Place, facing: number}} [from] where the party was, to move from there */
function animate(from) {
  const { place, facing, stride } = party;
  const scenery = new Scenery(party.game, place.floor, textures);
  const [stepX, stepY] = from && !stride.jumped ? (STEPS[stride.side] ?? [0, 0]) : [0, 0];
  const turned = from && !stride.jumped ? ((facing - from.facing + 5) % 4) - 1 : 0;
  const start = performance.now();

  const draw = () => {
    const time = from && STRIDE_MS ? Math.min((performance.now() - start) / STRIDE_MS, 1) : 1;
    const left = 1 - time * time * (3 - 2 * time);
    const along = stride.arrived ? -left : 0.07 * Math.sin(Math.PI * time);
    const opening = { x: place.x - stepX, y: place.y - stepY, side: stride.side, by: Math.min(0.1 + 2 * time, 1) };

    view.draw(scenery, {
      x: place.x + 0.5 + stepX * along,
      y: place.y + 0.5 + stepY * along,
      turns: facing - turned * left,
      light: party.game.at ? (stride.jumped ? time : 1) : 0.6,
      opening: stride.arrived && (stepX || stepY) && time < 1 ? opening : undefined,
    });
    if (time < 1) frame = requestAnimationFrame(draw);
  };
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
  drawAutomap(/** @type {HTMLCanvasElement} */ (byId("automap")), party);
}

/**
 * @param {string} id
 * @param {string} text
 */
function showText(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

/** The last is told to be no emoji, which would have a colour of its own. @type {Record<string, string>} */
const SHAPES = {
  circle: "●",
  square: "■",
  diamond: "◆",
  triangle: "▲",
  hexagon: "⬢",
  star: "★",
  cross: "✕",
  heart: "♥\ufe0e",
};

/**
 * @param {string} [picture]
 * @param {boolean} [isTrimmed] of its clear margins, which a small one has no room for
 */
function makePicture(picture = "", isTrimmed = false) {
  const texture = textures.get(picture);
  if (!texture) return make("canvas", { hidden: true });
  const level = texture.levels[0];
  const { left, top, width, height } = isTrimmed ? findFigure(level) : { ...level, left: 0, top: 0 };
  const canvas = make("canvas", { width, height });

  canvas.getContext("2d")?.drawImage(texture.image, -left, -top);
  return canvas;
}

function showInventory() {
  const rows = party.listItems().map(({ label, picture, key }) => {
    const mark = key ? make("span", { ariaHidden: "true" }, SHAPES[key.shape]) : makePicture(picture, true);
    mark.style.color = key?.colour ?? "";
    return make("li", { className: "item" }, mark, label);
  });
  byId("inventory").replaceChildren(...(rows.length ? rows : [make("li", {}, words.say("nothingHeld"))]));
}

function show() {
  const { game, news } = party;
  const offers = party.listOffers();
  const isOver = game.status !== "playing";
  // The ending's card alone tells these.
  const story = news.filter(({ kind }) => isOver && kind === "story").map(({ text }) => text);
  const log = party.log.filter(({ text }) => !story.includes(text));

  byId("floor").textContent = game.at ? party.nameFloor(game.at.floor) : words.say("outside");
  byId("facing").textContent = words.say(SIDES[party.facing]);
  showText("caption", party.fights.length || isOver ? "" : news.map(({ text }) => text).join("\n"));
  showText("question", words.tell(game.question));
  const isNewRiddle = byId("riddle").hidden && game.question?.typed;
  byId("riddle").hidden = !game.question?.typed;
  // On a phone, the keyboard would cover the riddle.
  if (isNewRiddle && matchMedia("(hover: hover)").matches) byId("answer").focus();
  byId("offers").replaceChildren(
    ...offers.map(({ label, move, disabled = false }) =>
      make("button", { disabled, value: move, onclick: () => act(() => party.choose(move)) }, label),
    ),
  );
  byId("talk").classList.toggle("asking", Boolean(game.question));
  // One that fits lets taps through to the view.
  byId("caption").classList.toggle("long", byId("caption").scrollHeight > byId("caption").clientHeight);
  showInventory();
  byId("log").replaceChildren(...log.map(({ kind, text }) => make("p", { className: kind }, text)));
  byId("log").scrollTop = byId("log").scrollHeight;
  if (party.fights.length) showFight(party.fights[0]);
  else if (isOver) showEnding(story);
}

/** @param {() => void} command */
function act(command) {
  const from = { place: party.place, facing: party.facing };
  command();
  remember("game", party.save());
  show();
  animate(from);
}

// Cards.

/**
 * @param {string} heading
 * @param {string} text
 * @param {[Word, () => void][]} choices
 * @param {HTMLElement[]} [figures]
 */
function showCard(heading, text, choices, figures = []) {
  const buttons = choices.map(([word, run]) =>
    make("button", { onclick: () => (card.close(), run()) }, words.say(word)),
  );

  byId("heading").textContent = heading;
  byId("words").textContent = text;
  byId("figures").replaceChildren(...figures);
  byId("choices").replaceChildren(...buttons);
  card.className = "";
  if (!card.open) card.showModal();
  buttons[0].focus();
}

/** A game without a title goes by the name of its file, unless that is one that any page might have. */
function nameOfPage() {
  // URLSearchParams decodes any bytes, where decodeURIComponent would throw.
  const name = location.protocol === "file:" && /([^/]+)\.html?$/.exec(location.pathname)?.[1];
  return name && name !== "index" && name !== "game"
    ? new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get("name")
    : "";
}

/** @param {import("./thinwall.js").Action} fight */
function showFight(fight) {
  const figures = party
    .listRows(fight.monsters)
    .map(({ label, numbers, picture }) =>
      make("figure", {}, makePicture(picture), make("figcaption", {}, label, make("small", {}, numbers))),
    );
  const win = () => act(() => party.winFight());
  showCard(words.say("fight"), fight.story.join("\n"), [["strike", win]], figures);
}

/** @param {string[]} story */
function showEnding(story) {
  const heading = words.say(party.game.status === "lost" ? "lost" : "finished");
  const { x, y, floor } = party.place;
  /** @type {import("./scenery.js").Thing[]} */
  const things = adventure.floors[floor - 1].things;
  const prize = things.find((thing) => thing.kind === "ending" && thing.x === x && thing.y === y)?.pieces[0];
  const text = [...story, words.say("steps", party.steps)].join("\n\n");

  showCard(heading, text, [["restart", startAgain]], prize ? [make("figure", {}, makePicture(prize.picture))] : []);
  card.className = party.game.status;
}

function startAgain() {
  party = new Party(adventure, words);
  act(() => party.choose(party.game.moves()[0]));
}

function showTitle() {
  const isBegun = party.hasBegun && party.game.status === "playing";
  const confirm = () =>
    showCard(words.say("restart"), words.say("confirm"), [
      ["cancel", showTitle],
      ["restart", startAgain],
    ]);

  document.title = words.tell(adventure, "title") || nameOfPage() || words.say("untitled");
  document.documentElement.lang = language.replace("_", "-") || "en";
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    const { word, label } = /** @type {HTMLElement} */ (element).dataset;
    if (word) element.textContent = words.say(/** @type {Word} */ (word));
    else element.ariaLabel = words.say(/** @type {Word} */ (label));
  }
  showCard(
    document.title,
    words.say("help"),
    isBegun
      ? [
          ["resume", show],
          ["restart", confirm],
        ]
      : [["begin", startAgain]],
  );
  if (languages.length) byId("choices").append(makeLanguageList());
}

function makeLanguageList() {
  const options = ["", ...languages].map(
    (value) => new Option(value || words.say("original"), value, false, value === language),
  );
  const list = document.createElement("select");

  list.ariaLabel = words.say("language");
  list.append(...options);
  list.onchange = () => {
    remember("language", (language = list.value));
    party.words = words = new Words(language);
    showTitle();
  };
  return list;
}

// Input.

/** @param {string | undefined} name */
function command(name) {
  if (name && party.game.at && !card.open) act(() => COMMANDS[name](party));
}

function toggleMap() {
  byId("atlas").classList.toggle("wide");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const field = event.target instanceof HTMLInputElement ? event.target : null;
  // The arrows still walk away from a riddle, until there is text for them to move in.
  const isTyping = field && (field.value || !event.code.startsWith("Arrow"));
  const isPressing = event.target instanceof HTMLButtonElement && event.target.matches(":focus-visible");
  const offers = byId("offers").querySelectorAll("button");

  if (card.open || event.ctrlKey || event.altKey || event.metaKey) return;
  // The key that is still held from the last step types nothing.
  if (isTyping && event.repeat && !field.value) event.preventDefault();
  if (isTyping && event.key === "Escape") byId("answer").blur();
  if (isTyping || (isPressing && (event.key === "Enter" || event.key === " "))) return;
  if (event.key === "Escape") showTitle();
  else if (event.key.toLowerCase() === "m") toggleMap();
  else if (event.key === "Enter" && party.game.question?.typed) byId("answer").focus();
  else if (event.key === "Enter") offers[0]?.click();
  else if (/^Digit[1-9]$/.test(event.code)) offers[Number(event.code.slice(5)) - 1]?.click();
  else if (event.code in KEY_COMMANDS) command(KEY_COMMANDS[event.code]);
  else return;
  event.preventDefault();
}

/**
 * A swipe turns or steps. A tap at the side turns, and one in the middle steps forward or, at a wall, searches it.
 * @param {PointerEvent} down
 * @param {PointerEvent} up
 */
function onStroke(down, up) {
  const [dx, dy] = [up.clientX - down.clientX, up.clientY - down.clientY];
  const across = down.offsetX / view.canvas.clientWidth;

  if (Math.abs(dx) > Math.max(SWIPE_PIXELS, Math.abs(dy))) command(dx > 0 ? "turnLeft" : "turnRight");
  else if (Math.abs(dy) > SWIPE_PIXELS) command(dy < 0 ? "forward" : "back");
  else if (Math.abs(across - 0.5) > 0.3) command(across < 0.5 ? "turnLeft" : "turnRight");
  else command(party.lookAt(party.place, SIDES[party.facing]).edge === "wall" ? "search" : "forward");
}

addEventListener("keydown", onKey);
byId("view").onpointerdown = (down) => {
  byId("view").setPointerCapture(down.pointerId);
  byId("view").onpointerup = (up) => onStroke(down, up);
};
for (const button of byId("pad").querySelectorAll("button"))
  button.onclick = () => (command(button.dataset.do), button.matches(":focus-visible") || button.blur());
byId("atlas").onclick = toggleMap;
byId("menu").onclick = showTitle;
byId("riddle").onsubmit = (event) => {
  const field = /** @type {HTMLInputElement} */ (byId("answer"));
  event.preventDefault();
  if (field.value.trim()) act(() => party.answer(field.value));
  field.value = "";
};
// Escape must not leave a fight unfought, or a game unbegun.
card.onclose = () => card.open || (party.hasBegun ? show() : showTitle());
new ResizeObserver(() => animate()).observe(byId("atlas"));
addEventListener("resize", () => animate());

party.restore(remember("game"));
byId("game").inert = false;
showTitle();
