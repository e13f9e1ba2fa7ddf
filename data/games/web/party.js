// What a game adds to the rules: which way the party faces, spinners, wandering monsters, what it has seen, and words
// for what happens.
//
// SPDX-License-Identifier: MIT

import { Game, SIDES, spell } from "./thinwall.js";

/**
 * @typedef {import("./thinwall.js").Action} Action
 * @typedef {import("./thinwall.js").Happening} Happening
 * @typedef {import("./thinwall.js").Place} Place
 * @typedef {import("./thinwall.js").Side} Side
 * @typedef {{kind: "plain" | "story" | "gain" | "danger", text: string}} Line
 * @typedef {{label: string, move: string, disabled?: boolean}} Offer
 */

const MOST_LINES = 60;
const MAP_SIGHT = 3;
const SPINS = ["random", "right", "around", "left"];

/**
 * @param {string} name
 * @param {number} count
 */
const withCount = (name, count) => (count > 1 ? `${name} × ${count}` : name);

/** @param {string} text */
const plainly = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("\u2019", "'")
    .replaceAll("œ", "oe")
    .replaceAll("ß", "ss");

const ARTICLE = /^\s*((the|an?|some|les?|la|une?|des|du|de\s+la)\s|(de\s+)?l')(?=\s*\S)/;
const SPARE = /(?<=\S)[\s.,;:!?。]+$|\s/g;

/**
 * A riddle's answers are tried as they are, then without capitals, accents, spaces and closing punctuation, and then
 * without an article too.
 * @type {((text: string) => string)[]}
 */
const FOLDS = [
  (text) => text,
  (text) => plainly(text).replace(SPARE, ""),
  (text) => plainly(text).replace(ARTICLE, "").replace(SPARE, ""),
];

export class Party {
  /** An index into SIDES. */
  facing = 0;
  steps = 0;
  /** @type {Line[]} */
  log = [];
  /** The lines of the last command. @type {Line[]} */
  news = [];
  /** The fights that are yet to be won, each with the `story` that led to it. @type {Action[]} */
  fights = [];
  /**
   * What chests held, each name once. A chest's own words have no table, and bring their translations.
   * @type {{table?: string, row: string, count: number, translations?: object}[]}
   */
  loot = [];
  /** What the last command did, for the view: the side that was tried, and whether the party jumped or was stopped. */
  stride = { side: -1, jumped: false, arrived: false };
  /** The tiles on the map, and the secret doors that are written as rules and were found. @type {Set<string>} */
  #known = new Set();
  /** The items of a chest that this command opened. One that is a key too is not told twice. @type {{row: string}[]} */
  #unpacked = [];

  /**
   * @param {import("./thinwall.js").Adventure} adventure
   * @param {import("./words.js").Words} words
   */
  constructor(adventure, words) {
    this.game = new Game(adventure);
    this.words = words;
    const entrance = adventure.entrances[Number(this.game.moves()[0].slice(3)) - 1];
    /** Where it is, or last was. @type {Place} */
    this.place = entrance;
    this.facing = SIDES.indexOf(entrance.facing);
  }

  get hasBegun() {
    return this.#known.size > 0;
  }

  save() {
    const { facing, steps, log, place, fights, loot } = this;
    return JSON.stringify({ game: this.game.save(), known: [...this.#known], facing, steps, log, place, fights, loot });
  }

  /**
   * Returns false, and changes nothing, unless the text is a saved game of this adventure.
   * @param {string | null} text
   */
  restore(text) {
    try {
      const { game, known, facing, steps, log, place, fights, loot } = JSON.parse(text ?? "");
      const restored = Game.restore(this.game.adventure, game);
      if (!restored?.tile(place) || !SIDES[facing] || ![known, log, fights, loot].every(Array.isArray)) return false;
      Object.assign(this, { game: restored, facing, steps, log, place, fights, loot });
      this.#known = new Set(known);
      return true;
    } catch {
      return false;
    }
  }

  // Commands.

  /** @param {number} turns from the way that it faces */
  step(turns) {
    const side = SIDES[(this.facing + turns) % 4];
    const to = spell(this.game.beyond(this.place, side));
    const stairs = turns === 0 && this.game.adventure.party.archways[spell(this.place)]?.[side];

    if (stairs && this.game.can(`go:${stairs}`)) return this.choose(`go:${stairs}`);
    this.#command(() => {
      this.stride.side = SIDES.indexOf(side);
      if (!this.#offersPass(side) && this.#known.has(`${spell(this.place)} ${side}`)) this.#play(`search:${side[0]}`);
      const passes = this.#offersPass(side);
      this.#play(passes ? `go:${to}` : side[0]);
      if (!passes && this.stride.arrived && spell(this.place) === to && !this.fights.length) this.#meetWanderers();
    });
  }

  /** @param {Side} side */
  #offersPass(side) {
    const beyond = spell(this.game.beyond(this.place, side));
    return this.game.offers.some(({ action, to }) => action.do === "pass" && spell(to) === beyond);
  }

  /**
   * A search has run a `pass`.
   * @param {Side} side
   */
  #noteSecret(side) {
    if (!this.#offersPass(side) || this.#known.has(`${spell(this.place)} ${side}`)) return;
    this.#known.add(`${spell(this.place)} ${side}`);
    this.#say("gain", "found");
  }

  /** To the rules, working a lever on a wall is a search. */
  use() {
    this.choose(this.listOffers().find(({ move }) => move.startsWith("search:"))?.move ?? "use");
  }

  /** @param {number} turns */
  turn(turns) {
    this.#command(() => (this.facing = (this.facing + turns) % 4));
  }

  search() {
    this.#command(() => {
      if (!this.#play(`search:${SIDES[this.facing][0]}`)) this.#say("plain", "nothingFound");
    });
  }

  /** @param {string} move one of those of `listOffers`, or "use" */
  choose(move) {
    const [verb, number] = move.split(":");
    const choice = verb === "answer" && this.game.question?.choices?.[Number(number) - 1];
    const passes = this.game.offers.some(({ action, to }) => action.do === "pass" && spell(to) === number);

    this.#command(() => {
      if (choice)
        this.#remember(
          "plain",
          this.words.say(this.game.question?.typed ? "counts" : "answered", this.words.tell(choice)),
        );
      if (verb === "out") this.#say("plain", "wentOut");
      if (verb === "in") this.facing = SIDES.indexOf(this.game.adventure.entrances[Number(number) - 1].facing);
      this.stride.jumped = verb === "in" || verb === "go";
      if (!this.#play(move) && verb !== "answer" && verb !== "out") this.#say("plain", "nothing");
      const view = this.game.adventure.party.turns[spell(this.place)]?.[SIDES[this.facing]];
      if (verb === "go" && !passes && view) this.facing = SIDES.indexOf(view);
    });
  }

  /** @param {string} typed */
  answer(typed) {
    for (const fold of FOLDS)
      for (const [index, choice] of (this.game.question?.choices ?? []).entries())
        if (fold(this.words.tell(choice)) === fold(typed) && this.game.can(`answer:${index + 1}`))
          return this.choose(`answer:${index + 1}`);
    this.#command(() => this.#say("plain", "wrong", typed));
  }

  winFight() {
    this.fights.shift();
    this.#say("gain", "victory");
  }

  /** @param {() => unknown} run */
  #command(run) {
    const { facing, place } = this;
    const wasInside = Boolean(this.game.at);

    this.news = [];
    this.#unpacked = [];
    this.stride = { side: -1, jumped: false, arrived: false };
    run();
    // A party that has come to face a side sees it unasked, unless that could change a key or win.
    if ((this.stride.arrived || facing !== this.facing) && !this.game.needsLook(SIDES[this.facing]))
      this.#play(`face:${SIDES[this.facing][0]}`);
    if (this.place.floor !== place.floor) this.#say("plain", "arrived", this.nameFloor(this.place.floor));
    // Coming in is no step.
    this.steps += Number(wasInside && this.stride.arrived);
    this.#lookRound();
  }

  /**
   * Returns whether anything came of it.
   * @param {string} move
   */
  #play(move) {
    const gates = this.game.adventure.gates.filter(({ floor }) => floor === this.place.floor);
    const before = gates.map((gate) => this.game.gateState(gate));
    const happenings = this.game.move(move) ?? [];

    // A loop of teleports makes a hundred thousand.
    const heard = happenings.slice(0, 500);
    for (const [index, happening] of heard.entries())
      this.#hear(happening, heard[index - 1]?.type, heard[index + 1]?.type);
    if (
      heard.some(
        ({ type, key }, index) => type === "key" && (heard[index - 1].type === "toggle" || !this.#findItem(key)),
      )
    )
      this.#tellGates(gates, before);
    this.place = this.game.at ?? this.place;
    const searched = SIDES.find((side) => move === `search:${side[0]}`);
    if (searched && happenings.some(({ type }) => type === "pass")) this.#noteSecret(searched);
    return happenings.some(({ type }) => type !== "refuse");
  }

  /**
   * What a switch has done, which may be out of sight.
   * @param {import("./thinwall.js").Gate[]} gates
   * @param {string[]} before their states
   */
  #tellGates(gates, before) {
    const words = gates.flatMap((gate, index) => {
      const [now, drawn] = [this.game.gateState(gate), this.game.tile(gate)?.[gate.side]];
      const look = drawn === "wall" || drawn === "door" ? drawn : "grid";
      if (now === "open" && before[index] === "shut") return [/** @type {const} */ (`${look}Opens`)];
      return now === "shut" && before[index] === "open" ? [/** @type {const} */ (`${look}Shuts`)] : [];
    });
    for (const word of new Set(words)) this.#say("gain", word);
    if (!words.length) this.#say("plain", "clicks");
  }

  #meetWanderers() {
    /** @type {{wandering_chance: number, wandering: {table: string, row: string, weight: number}[]} | undefined} */
    const palette = this.game.adventure.palettes[this.game.tile(this.place)?.wandering];
    if (!palette || Math.random() * 100 >= palette.wandering_chance) return;

    let lot = Math.random() * palette.wandering.reduce((sum, { weight }) => sum + weight, 0);
    const monsters = palette.wandering.filter(({ weight }) => (lot -= weight) < 0).slice(0, 1);
    this.#remember("danger", this.words.say("wanderer", this.#nameRows(monsters)));
    this.#beginFight({ do: "combat", monsters });
  }

  /** @param {Action} action */
  #beginFight(action) {
    this.fights.push({ ...action, story: this.news.splice(0).map((line) => line.text) });
  }

  // Words.

  /**
   * @param {Line["kind"]} kind
   * @param {string} text
   */
  #add(kind, text) {
    if (!text) return;
    this.news.push({ kind, text });
    this.#remember(kind, text);
  }

  /**
   * For the log alone.
   * @param {Line["kind"]} kind
   * @param {string} text
   */
  #remember(kind, text) {
    this.log = [...this.log.slice(1 - MOST_LINES), { kind, text }];
  }

  /**
   * @param {Line["kind"]} kind
   * @param {import("./words.js").Word} word
   * @param {...(string | number)} values
   */
  #say(kind, word, ...values) {
    this.#add(kind, this.words.say(word, ...values));
  }

  /** @param {number} floor */
  nameFloor(floor) {
    return this.words.tell(this.game.adventure.floors[floor - 1], "name");
  }

  /** @param {unknown} name */
  #findItem(name) {
    return this.game.adventure.keys.find((key) => key.name === name && !key.switch);
  }

  /** @param {{table: string, row: string, count?: number}[] | undefined} uses */
  #nameRows(uses) {
    return this.listRows(uses)
      .map(({ label }) => label)
      .join(", ");
  }

  /**
   * The party's place is still where the move began.
   * @param {Happening} happening
   * @param {string} [previous] the type of the one before it
   * @param {string} [next]
   */
  #hear(happening, previous, next) {
    const { type, action, rule, gate, key, side = SIDES[this.stride.side] } = happening;
    const edge = /** @type {"nothing" | "wall" | "grid" | "door"} */ (this.game.tile(this.place)?.[side]);

    if (action && rule) this.#hearAction(action, rule, next === "arrive");
    else if (type === "arrive") {
      const crossed = edge === "door" && !previous ? this.game.gate(this.place, side) : undefined;
      const item = !crossed?.spends && this.#findItem(crossed?.opens);
      if (item) this.#say("plain", "unlocks", this.words.tell(item, "name"));
      this.stride.arrived = true;
    } else if (type === "find") this.#say("gain", "found");
    else if (type === "spend") this.#say("plain", "spend", this.words.tell(this.#findItem(key), "name"));
    else if (type === "key" && previous !== "spend" && previous !== "toggle")
      this.#hearKey(happening, previous === "set");
    else if (type === "bump" && edge === "grid") this.#say("plain", "barred");
    else if (type === "refuse" && (gate || (rule?.when === "open" && !rule.else))) {
      // A switch's name is the designer's secret.
      const item = this.#findItem(gate ? (gate.opens ?? gate.spends) : rule?.needs);
      if (item) this.#say("plain", `${edge}Needs`, this.words.say("quoted", this.words.tell(item, "name")));
      else if (edge !== "wall") this.#say("plain", edge === "door" ? "shut" : "barred");
    }
  }

  /**
   * @param {Happening} happening
   * @param {boolean} isSet
   */
  #hearKey({ key, value = 0, before = 0 }, isSet) {
    const item = this.#findItem(key);
    const name = this.words.tell(item, "name");
    const gains = value > before;

    if (!item || (gains && this.#unpacked.some(({ row }) => row === key))) return;
    if (item.max === 1) this.#say(gains ? "gain" : "plain", gains ? "gained" : "lostKey", name);
    else if (isSet) this.#say("plain", "isNow", name, value);
    else this.#say(gains ? "gain" : "plain", gains ? "gainedSome" : "lostSome", name, Math.abs(value - before), value);
  }

  /**
   * @param {Action} action
   * @param {import("./thinwall.js").Rule} rule
   * @param {boolean} hasMoved whether the party has arrived somewhere by it
   */
  #hearAction(action, rule, hasMoved) {
    const { do: type, damage = 0, enemies = 0 } = action;
    const text = this.words.tell(action);
    const name = this.words.tell(action, "name") || this.#nameRows(action.character && [action.character]);
    const deed =
      action === rule.then?.[0] && rule.when !== "open" && rule.then.find((first) => first.do !== "message")?.do;

    if (deed === "set" || deed === "toggle")
      this.#say("plain", rule.when === "enter" ? "plateDone" : deed === "set" ? "buttonDone" : "leverDone");
    if (type === "message" || type === "win") this.#add("story", text);
    else if (type === "npc") this.#add("story", name && text ? this.words.say("speaks", name, text) : name || text);
    else if (type === "trap")
      this.#say(
        "danger",
        damage > 1 ? "points" : damage ? "point" : "harmless",
        name || this.words.say("trap"),
        damage,
      );
    else if (type === "ask" && text && this.log.at(-1)?.text !== text) this.#remember("story", text);
    else if (type === "combat") {
      const foes = this.#nameRows(action.monsters);
      const count = enemies === 1 ? "enemy" : "enemies";
      // The fight's card shows the monsters, and needs words only where there are none.
      if (!foes) this.#say("danger", count, enemies);
      else
        for (const line of [this.words.say(count, enemies), this.words.say("foes", foes)])
          this.#remember("danger", line);
      this.#beginFight(action);
    } else if (type === "chest") {
      const contents = [this.#nameRows(action.items), this.words.tell(action, "contents")].filter(Boolean).join(", ");
      this.#unpacked = action.items ?? [];
      for (const item of this.#unpacked) this.#stow(item);
      if (action.contents) this.#stow({ row: action.contents, translations: action.translations });
      this.#say("gain", contents ? "holds" : "chest", contents);
    } else if (type === "spinner") {
      this.facing = (this.facing + (Math.max(0, SPINS.indexOf(action.turn)) || Math.floor(Math.random() * 4))) % 4;
      this.#say("danger", type);
      this.stride.jumped = true;
    } else if ((type === "teleport" || type === "chute") && hasMoved) {
      this.#say("danger", type);
      this.stride.jumped = true;
    }
  }

  /** @param {Omit<Party["loot"][0], "count"> & {count?: number}} item */
  #stow({ count = 1, ...item }) {
    const held = this.loot.find(({ row }) => row === item.row);
    if (held) held.count += count;
    else this.loot.push({ ...item, count });
  }

  /**
   * The keys that are no switches, and then what chests held. An item that a lock asks for is listed as its key.
   * @returns {{label: string, picture?: string, key?: import("./thinwall.js").Key}[]}
   */
  listItems() {
    const { game, words } = this;
    const keys = game.adventure.keys.filter((key) => !key.switch && game.key(key.name));
    const loot = this.loot.filter(({ row }) => !game.adventure.keys.some(({ name }) => name === row));

    return [
      ...keys.map((key) => ({ key, label: words.tell(key, "name") + (key.max > 1 ? ` × ${game.key(key.name)}` : "") })),
      ...loot.map(({ table, row, count, translations }) =>
        table
          ? this.listRows([{ table, row, count }])[0]
          : { label: withCount(words.tell({ contents: row, translations }, "contents"), count) },
      ),
    ];
  }

  /**
   * A fight's monsters or a chest's items, each with its numbers, and its picture if it has one.
   * @param {{table: string, row: string, count?: number}[] | undefined} uses
   */
  listRows(uses) {
    /** @typedef {{name: string, picture?: string, values?: Record<string, unknown>}} Row */
    /** @type {{name: string, columns: {name: string}[], rows: Row[]}[]} */
    const tables = this.game.adventure.tables;
    return (uses ?? []).map(({ table, row, count = 1 }) => {
      const { columns = [], rows = [] } = tables.find(({ name }) => name === table) ?? {};
      const found = rows.find(({ name }) => name === row) ?? { name: row };
      const numbers = columns
        .filter(({ name }) => typeof found.values?.[name] === "number")
        .map((column) => `${this.words.tell(column, "name")} ${found.values?.[column.name]}`);
      return {
        label: withCount(this.words.tell(found, "name"), count),
        numbers: numbers.join(" · "),
        picture: found.picture,
      };
    });
  }

  /** @returns {Offer[]} */
  listOffers() {
    const { game, words, place } = this;
    const side = SIDES[this.facing];
    /** @type {Offer[]} */
    const offers = [];

    if (!game.at) {
      const name = (/** @type {string} */ move) =>
        this.nameFloor(game.adventure.entrances[Number(move.slice(3)) - 1].floor);
      return game.moves().map((move) => ({ move, label: words.say("comeIn", name(move)) }));
    }
    for (const [index, choice] of ((!game.question?.typed && game.question?.choices) || []).entries())
      offers.push({
        move: `answer:${index + 1}`,
        label: words.tell(choice),
        disabled: !game.can(`answer:${index + 1}`),
      });
    for (const { to, action } of game.offers) {
      const isUp = action.direction ? action.direction === "up" : to.floor < place.floor;
      const word = action.do === "pass" ? "pass" : action.do !== "stairs" ? "goTo" : isUp ? "goUp" : "goDown";
      offers.push({ move: `go:${spell(to)}`, label: words.say(word, this.nameFloor(to.floor)) });
    }
    for (const thing of game.adventure.floors[place.floor - 1].things) {
      if (
        (thing.kind === "lever" || thing.kind === "button") &&
        spell(thing) === spell(place) &&
        (thing.side ?? side) === side
      ) {
        const move = thing.side ? `search:${side[0]}` : "use";
        if (!game.needsLook(side)) offers.push({ move, label: words.say(thing.kind) });
      }
    }
    if (game.needsLook(side)) offers.push({ move: `face:${side[0]}`, label: words.say("look") });
    if (game.can("out") && (game.exit || game.adventure.party.outside[spell(place)]))
      offers.push({ move: "out", label: words.say(game.exit ? "leave" : "goOutside") });
    return offers;
  }

  // The map.

  /**
   * An edge as the party knows it, with the colour of the key that it waits for.
   * @param {Place} place
   * @param {Side} side
   * @returns {{edge: string, colour?: string}}
   */
  lookAt(place, side) {
    const gate = this.game.gate(place, side);
    const state = gate && this.game.gateState(gate);
    const drawn = this.game.tile(place)?.[side] ?? "wall";

    if (state === "hidden" || this.game.tile(this.game.beyond(place, side))?.solid) return { edge: "wall" };
    if (this.#known.has(`${spell(place)} ${side}`)) return { edge: "door" };
    if (state === "open" && drawn !== "door") return { edge: drawn === "wall" ? "door" : "nothing" };
    if (state === "open" && (gate?.spends || !this.#findItem(gate?.opens))) return { edge: "door" };
    return {
      edge: drawn,
      colour: this.game.adventure.keys.find(({ name }) => name === (gate?.opens ?? gate?.spends))?.colour,
    };
  }

  /**
   * Puts the next tile on the map, and returns it, unless it cannot be seen.
   * @param {Place} place
   * @param {number} facing
   */
  #glimpse(place, facing) {
    const side = SIDES[facing % 4];
    const next = this.game.beyond(place, side);
    const isClear = ["nothing", "grid"].includes(this.lookAt(place, side).edge);

    if (!isClear || this.game.tile(place)?.filling === "darkness" || !this.game.tile(next)) return undefined;
    this.#known.add(spell(next));
    return next;
  }

  /** It sees the tiles round it, and a few ahead with those beside them. */
  #lookRound() {
    /** @type {Place | undefined} */
    let place = this.place;

    this.#known.add(spell(place));
    this.#glimpse(place, this.facing + 2);
    for (let reach = 0; place; reach++) {
      this.#glimpse(place, this.facing + 1);
      this.#glimpse(place, this.facing + 3);
      place = reach < MAP_SIGHT ? this.#glimpse(place, this.facing) : undefined;
    }
  }

  /** @param {Place} place */
  hasSeen(place) {
    return this.#known.has(spell(place));
  }

  /** The tiles of its floor that are on the map. */
  listSeen() {
    const places = [...this.#known]
      .map((name) => name.split(",").map(Number))
      .map(([x, y, floor]) => ({ x, y, floor }));
    return places.filter(({ floor }) => floor === this.place.floor);
  }
}
