// Plays an exported game to its ending in Chromium, by real key presses or touches, with a reload half way.
// usage: node browser.js PAGE desktop|phone MOVES [FOLDER FOR PICTURES]

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [file, device, written, shots] = process.argv.slice(2);
const isPhone = device === "phone";
const SIDES = "nesw";
const KEYS = {
  forward: "ArrowUp",
  right: "KeyD",
  back: "ArrowDown",
  left: "KeyA",
  turnRight: "ArrowRight",
  search: "Space",
  use: "KeyU",
};

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
const page = await browser.newPage({
  viewport: isPhone ? { width: 375, height: 667 } : { width: 1280, height: 720 },
  hasTouch: isPhone,
  isMobile: isPhone,
  reducedMotion: "reduce",
  locale: "en",
});
const faults = [];
let fights = 0;
let foes = "";
page.setDefaultTimeout(120000);
// Wandering monsters come at the same steps in every run.
await page.addInitScript(() => {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
});
page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
page.on("pageerror", (error) => faults.push(error.stack));
page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));

const shoot = (name) => shots && page.screenshot({ path: `${shots}/${device}-${name}.png` });
const read = (selector) => page.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector);
const getFacing = async () => SIDES.indexOf((await read("#facing")).split(" ")[1][0]);

async function touch(selector) {
  const { x, y } = await page.evaluate((wanted) => {
    const box = document.querySelector(wanted).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
  await page.touchscreen.tap(x, y);
}

const command = (name) => (isPhone ? touch(`[data-do=${name}]`) : page.keyboard.press(KEYS[name]));
const acceptCard = () => (isPhone ? touch("#choices button") : page.keyboard.press("Enter"));

async function takeOffer(move) {
  const index = await page.evaluate(
    (wanted) => [...document.querySelectorAll("#offers button")].findIndex(({ value }) => value === wanted),
    move,
  );
  assert.ok(index >= 0 || move.startsWith("face:"), `${move} is not on offer`);
  if (index >= 0) await (isPhone ? touch(`#offers [value="${move}"]`) : page.keyboard.press(`Digit${index + 1}`));
}

// The answer to a riddle follows its move, as in "answer:1=open%20up".
async function play(move) {
  const [verb, detail, typed] = move.split(/[:=]/);

  const isTyping = await page.evaluate(() => document.activeElement.id === "answer");
  if (isTyping && !typed) await page.keyboard.press("Escape");
  if (verb === "search" || verb === "face")
    while ((await getFacing()) !== SIDES.indexOf(detail)) await command("turnRight");
  if (SIDES.includes(verb))
    await command(["forward", "right", "back", "left"][(SIDES.indexOf(verb) - (await getFacing()) + 4) % 4]);
  else if (verb === "search" || verb === "use") await command(verb);
  else if (typed) {
    const [prompt, stage] = await Promise.all(["#prompt", "#stage"].map((id) => page.locator(id).boundingBox()));
    await shoot("riddle");
    assert.ok(
      isPhone ? prompt.y >= stage.y + stage.height : prompt.y + prompt.height <= stage.y + 0.6 * stage.height,
      "the riddle covers whoever asks it",
    );
    if (isPhone) await touch("#answer");
    else assert.ok(isTyping, "the riddle does not have the keyboard");
    await page.keyboard.type(`${decodeURIComponent(typed)}\n`);
  } else await takeOffer(move);
  while ((await read("dialog[open] h1")) === "A Fight") {
    fights++;
    foes = await read("#figures");
    await shoot("fight");
    await acceptCard();
  }
}

async function open(choice) {
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector("dialog[open]");
  assert.equal(await read("#choices button"), choice);
  await shoot(choice);
  await acceptCard();
}

const moves = written.split(" ").slice(1);
await open("Begin");
for (const [index, move] of moves.entries()) {
  if (index === moves.length >> 1) await open("Continue");
  if (index % 12 === 0) await shoot(String(index).padStart(3, "0"));
  await play(move);
}
await shoot("ending");
assert.equal(await read("dialog[open] h1"), "The End");
assert.deepEqual(faults, []);

const seen = await page.evaluate(() => {
  const canvas = document.getElementById("view");
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const overflows =
    document.documentElement.scrollWidth > innerWidth ||
    document.getElementById("pad").getBoundingClientRect().bottom > innerHeight;
  return {
    title: document.title,
    inventory: [...document.querySelectorAll("#inventory li")].map((item) => item.textContent),
    pictured: [...document.querySelectorAll("#inventory li:has(canvas:not([hidden]))")].map((item) => item.textContent),
    page: document.body.innerText,
    ending: document.getElementById("words").textContent,
    prizes: document.querySelectorAll("#figures canvas:not([hidden])").length,
    log: document.getElementById("log").innerText,
    colours: new Set(pixels).size,
    overflows,
  };
});
assert.ok(seen.colours > 500 && !seen.overflows);
console.log(JSON.stringify({ ...seen, fights, foes }));
await browser.close();
