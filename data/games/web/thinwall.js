// The rules of play of a Thinwall adventure. It needs only the contents of adventure.json, and runs in a browser or in
// Node. Floors, entrances and answers count from 1.
//
// SPDX-License-Identifier: MIT

/**
 * @typedef {"north" | "east" | "south" | "west"} Side
 * @typedef {{x: number, y: number, floor: number}} Place
 * @typedef {string | Conditions | {key?: string, min?: number, max?: number, any?: Condition[]}} Condition
 * @typedef {Condition[]} Conditions
 * @typedef {{text?: string, needs?: Condition, then?: Action[]}} Choice
 * @typedef {{do: string, key?: string, count?: number, value?: number, to?: Place, floors?: number, stops?: number[],
 *            text?: string, typed?: boolean, choices?: Choice[], [other: string]: any}} Action
 * @typedef {{when: string, side?: Side, once?: boolean, needs?: Condition, then?: Action[], else?: Action[]}} Rule
 * @typedef {Place & {side: Side, opens?: Condition, spends?: string, hidden?: boolean}} Gate
 * @typedef {{name: string, max: number, start: number, fixed: boolean, [other: string]: any}} Key
 * @typedef {Record<Side, string> & {solid?: boolean, event?: number, [other: string]: any}} Tile
 * @typedef {{name: string, width: number, height: number, wrap: boolean, tiles: Tile[][], things: any[]}} Floor
 * @typedef {{id: string, finish: "win" | "exit", keys: Key[], entrances: (Place & {facing: Side})[], gates: Gate[],
 *            events: {id: number, rules: Rule[]}[], floors: Floor[], [other: string]: any}} Adventure
 */

/**
 * Something that a move caused. An action that runs has its `do` as its type, such as "message", "combat", "chest" or
 * "custom". The other types are "arrive", "key" (it has a new value), "refuse" (a lock failed), "bump", "find" (a hidden
 * gate), "spend", "finish" and "lose".
 * @typedef {{type: string, action?: Action, rule?: Rule, gate?: Gate, at?: Place, side?: Side, key?: string,
 *            value?: number, before?: number}} Happening
 */

/** @type {Side[]} */
export const SIDES = ["north", "east", "south", "west"];

const MOST_FORCED = 65535;

/** As a `go` move names it. @param {Place} place */
export const spell = ({ x, y, floor }) => `${x},${y},${floor}`;

/** @param {Side} side */
export const opposite = (side) => SIDES[(SIDES.indexOf(side) + 2) % 4];

/**
 * Every action of some rules, those of answers too, each with its rule.
 * @param {(Rule | Choice)[]} rules
 * @param {Rule} [outer]
 * @returns {{action: Action, rule: Rule}[]}
 */
function listActions(rules, outer) {
  return rules.flatMap((inner) => {
    const rule = outer ?? /** @type {Rule} */ (inner);
    const actions = [...(inner.then ?? []), ...(("else" in inner && inner.else) || [])];
    return actions.flatMap((action) => [
      { action, rule },
      ...(action.do === "ask" ? listActions(action.choices ?? [], rule) : []),
    ]);
  });
}

export class Game {
  /** @type {"playing" | "finished" | "lost"} */
  status = "playing";
  /** Null while the party is outside. @type {Place | null} */
  at = null;
  /** The standing offers of stairs, elevators, secret doors and the like. @type {{to: Place, action: Action}[]} */
  offers = [];
  /** The action that offers a way out. @type {Action | null} */
  exit = null;
  /** The open question. @type {Action | null} */
  question = null;

  /** @type {Map<string, number>} */
  #values = new Map();
  /** The `once` rules that are spent, and the gates that were found or paid for. @type {Set<string>} */
  #marks = new Set();
  /** @type {Happening[]} */
  #happenings = [];
  /** @type {Place | null} */
  #forced = null;
  /** @type {Map<string, Gate>} */
  #gates = new Map();
  #keys;
  #rules;

  /**
   * Starts a game, with the party outside.
   * @param {Adventure} adventure
   */
  constructor(adventure) {
    this.adventure = adventure;
    this.#keys = new Map(adventure.keys.map((key) => [key.name, key]));
    this.#rules = new Map(adventure.events.map((event) => [event.id, event.rules]));
    for (const key of adventure.keys) this.#values.set(key.name, key.start);
    for (const gate of adventure.gates) {
      this.#gates.set(spell(gate) + gate.side, gate);
      this.#gates.set(spell(this.beyond(gate, gate.side)) + opposite(gate.side), gate);
    }
  }

  // Reading the game.

  /**
   * The value of each key that is not 0.
   * @returns {Record<string, number>}
   */
  get keys() {
    return Object.fromEntries([...this.#values].filter(([, value]) => value));
  }

  /** @param {string | undefined} name */
  key(name) {
    return this.#values.get(name ?? "") ?? 0;
  }

  /**
   * @param {Place} place
   * @returns {Tile | undefined}
   */
  tile({ x, y, floor }) {
    return this.adventure.floors[floor - 1]?.tiles[y]?.[x];
  }

  /**
   * The place across a side. Past the rim of a floor that does not wrap, it has no tile.
   * @param {Place} place
   * @param {Side} side
   * @returns {Place}
   */
  beyond({ x, y, floor }, side) {
    const { width, height, wrap } = this.adventure.floors[floor - 1];
    x += Number(side === "east") - Number(side === "west");
    y += Number(side === "south") - Number(side === "north");
    return wrap ? { x: (x + width) % width, y: (y + height) % height, floor } : { x, y, floor };
  }

  /**
   * @param {Place} place
   * @param {Side} side
   */
  gate(place, side) {
    return this.#gates.get(spell(place) + side);
  }

  /**
   * An "unpaid" gate lets the party through, and takes its key.
   * @param {Gate} gate
   * @returns {"hidden" | "shut" | "unpaid" | "open"}
   */
  gateState(gate) {
    if (gate.hidden && !this.#marks.has(`found ${spell(gate)} ${gate.side}`)) return "hidden";
    if (this.#marks.has(`paid ${spell(gate)} ${gate.side}`)) return "open";
    if (!this.holds(gate.opens ?? gate.spends)) return "shut";
    return gate.spends ? "unpaid" : "open";
  }

  /**
   * Whether a `once` rule of a tile, counted from 0, has fired there.
   * @param {Place} place
   * @param {number} rule
   */
  isSpent(place, rule) {
    return this.#marks.has(`once ${spell(place)} ${rule}`);
  }

  /**
   * @param {Condition | undefined} condition
   * @param {boolean} [blank] what a condition without a name gives, so that it decides nothing in its group
   * @returns {boolean}
   */
  holds(condition, blank = true) {
    if (Array.isArray(condition)) return condition.every((member) => this.holds(member, true));
    if (typeof condition !== "object") return condition ? this.key(condition) > 0 : blank;
    if (condition.any) return condition.any.some((member) => this.holds(member, false));
    const { key, max = Infinity, min = condition.max === undefined ? 1 : 0 } = condition;
    return key ? this.key(key) >= min && this.key(key) <= max : blank;
  }

  /**
   * Whether facing that side could change a key or win. A game then offers "Look", and does not face it unasked.
   * @param {Side} side
   */
  needsLook(side) {
    return this.#listRules("face", side).some(({ rule }) =>
      [...(rule.then ?? []), ...(rule.else ?? [])].some((action) => action.do === "win" || this.#changesKey(action)),
    );
  }

  /** The `in`, `answer`, `go` and `out` moves that are available. Steps, `face`, `search` and `use` always are, inside. */
  moves() {
    return [
      ...this.adventure.entrances.map((_, index) => `in:${index + 1}`),
      ...(this.question?.choices ?? []).map((_, index) => `answer:${index + 1}`),
      ...this.offers.map(({ to }) => `go:${spell(to)}`),
      "out",
    ].filter((move) => this.can(move));
  }

  // Moves.

  /** @param {string} move such as "in:1", "e", "face:n", "search:n", "use", "go:2,0,1", "answer:1" or "out" */
  can(move) {
    return this.#plan(move) !== null;
  }

  /**
   * @param {string} move
   * @returns {Happening[] | null} what happened, or null if the move is not available
   */
  move(move) {
    const run = this.#plan(move);
    if (!run) return null;
    this.#happenings = [];
    run();
    if (this.status !== "playing") this.#tell({ type: this.status === "lost" ? "lose" : "finish" });
    return this.#happenings;
  }

  /**
   * @param {string} move
   * @returns {(() => void) | null}
   */
  #plan(move) {
    const [verb, detail = "", ...rest] = move.toLowerCase().split(":");
    const side = SIDES.find((name) => name[0] === (detail || verb));
    const index = /^\d+$/.test(detail) ? Number(detail) - 1 : -1;
    const at = this.at;

    if (this.status !== "playing" || rest.length) return null;
    if (!at) {
      const entrance = this.adventure.entrances[index];
      return verb === "in" && entrance && this.#isOpen(entrance) ? () => this.#arrive(entrance) : null;
    }
    if (side && !detail) return () => this.#step(at, side);
    if (side && verb === "face") return () => this.#fire("face", side);
    if (side && verb === "search") return () => this.#search(at, side);
    if (verb === "use" && !detail) return () => this.#fire("use");
    if (verb === "out" && !detail) {
      const isEntrance = this.adventure.entrances.some((entrance) => spell(entrance) === spell(at));
      return this.exit || isEntrance ? () => this.#leave() : null;
    }
    const offer = this.offers.find(({ to }) => verb === "go" && spell(to) === detail);
    if (offer) return () => this.#arrive(offer.to);
    const choice = verb === "answer" ? this.question?.choices?.[index] : undefined;
    return choice && this.holds(choice.needs) ? () => this.#answer(choice) : null;
  }

  #leave() {
    if (this.exit && this.adventure.finish === "exit") this.status = "finished";
    else this.at = null;
    this.#clearOffers();
  }

  /** @param {Choice} choice */
  #answer(choice) {
    const { rule } = this.#listActions().filter(({ action }) => action === this.question)[0];
    this.question = null;
    this.#run(choice.then, rule, true);
    if (this.#forced) this.#arrive(this.#forced, 1);
  }

  /**
   * @param {Place} at
   * @param {Side} side
   */
  #search(at, side) {
    const gate = this.gate(at, side);
    if (gate && this.gateState(gate) === "hidden") {
      this.#marks.add(`found ${spell(gate)} ${gate.side}`);
      this.#tell({ type: "find", gate });
    }
    this.#fire("search", side);
  }

  /**
   * @param {Place} at
   * @param {Side} side
   */
  #step(at, side) {
    const gate = this.gate(at, side);
    const state = gate && this.gateState(gate);
    const edge = this.tile(at)?.[side];
    const isClear = gate ? state !== "hidden" : edge === "nothing" || edge === "door";
    const to = this.beyond(at, side);

    if (state === "shut") return this.#tell({ type: "refuse", gate, side });
    if (isClear && edge === "door" && !this.#openDoor(side)) return;
    if (!isClear || !this.#isOpen(to)) return this.#tell({ type: "bump", side });
    if (gate && state === "unpaid") {
      this.#marks.add(`paid ${spell(gate)} ${gate.side}`);
      this.#tell({ type: "spend", gate, key: gate.spends });
      this.#setKey(gate.spends, this.key(gate.spends) - 1);
    }
    this.#arrive(to);
  }

  /**
   * Fires a door's rules. The party goes on unless a lock failed, or they changed what is on offer or asked.
   * @param {Side} side
   */
  #openDoor(side) {
    const [offers, question, hadExit] = [this.offers.length, this.question, Boolean(this.exit)];
    return (
      this.#fire("open", side) &&
      this.status === "playing" &&
      offers === this.offers.length &&
      question === this.question &&
      hadExit === Boolean(this.exit)
    );
  }

  /**
   * Arrives on a tile, and on every one that the party is then forced to.
   * @param {Place} to
   * @param {number} [count] how many forced moves led there
   */
  #arrive(to, count = 0) {
    for (this.#forced = to; this.#forced; count++) {
      const { x, y, floor } = this.#forced;
      this.at = { x, y, floor };
      this.#forced = null;
      this.#clearOffers();
      if (count === MOST_FORCED) return this.#end("lost");
      this.#tell({ type: "arrive", at: this.at });
      this.#fire("enter");
    }
  }

  // Rules.

  #getRules() {
    return (this.at && this.#rules.get(this.tile(this.at)?.event ?? 0)) ?? [];
  }

  #listActions() {
    return listActions(this.#getRules());
  }

  /**
   * The rules of the party's tile that a trigger fires, each with its mark.
   * @param {string} when
   * @param {Side} [side]
   */
  #listRules(when, side) {
    const place = this.at ? spell(this.at) : "";
    return this.#getRules()
      .map((rule, index) => ({ rule, mark: `once ${place} ${index}` }))
      .filter(
        ({ rule, mark }) => rule.when === when && (!side || (rule.side ?? side) === side) && !this.#marks.has(mark),
      );
  }

  /**
   * @param {string} when
   * @param {Side} [side]
   * @returns {boolean} whether no lock failed
   */
  #fire(when, side) {
    let passed = true;
    for (const { rule, mark } of this.#listRules(when, side)) {
      const holds = this.holds(rule.needs);
      if (holds && rule.once) this.#marks.add(mark);
      if (!holds) this.#tell({ type: "refuse", rule, side });
      passed &&= holds;
      if (!this.#run(holds ? rule.then : rule.else, rule, when === "enter")) break;
    }
    return passed;
  }

  /**
   * @param {Action[] | undefined} actions
   * @param {Rule} rule
   * @param {boolean} forces whether a teleport or a chute happens at once
   * @returns {boolean} false if one of them ends the firing
   */
  #run(actions, rule, forces) {
    for (const action of actions ?? []) {
      const { do: type, key, count = 1, value = 1 } = action;
      this.#tell({ type, action, rule });
      if (type === "give") this.#setKey(key, this.key(key) + count);
      else if (type === "take") this.#setKey(key, this.key(key) - count);
      else if (type === "set") this.#setKey(key, value);
      else if (type === "toggle") this.#setKey(key, this.key(key) ? 0 : 1);
      else if (type === "exit") this.exit = action;
      else if (type === "ask") this.question = action;
      else if (type === "win") this.#end("finished");
      else this.#lead(action, rule, forces && (type === "teleport" || type === "chute"));
      if (type === "win" || type === "teleport" || type === "chute") return false;
    }
    return true;
  }

  /**
   * @param {Action} action
   * @param {Rule} rule
   * @param {boolean} atOnce
   */
  #lead(action, rule, atOnce) {
    const at = /** @type {Place} */ (this.at);
    /** @type {Place[]} */
    let places = [];

    if (action.do === "pass") places = [this.beyond(at, rule.side ?? "north")];
    else if (action.do === "elevator")
      places = (action.stops ?? []).filter((floor) => floor !== at.floor).map((floor) => ({ ...at, floor }));
    else if (["stairs", "teleport", "chute"].includes(action.do))
      places = [action.to ?? { ...at, floor: at.floor + (action.floors ?? 1) }];

    for (const to of places) {
      if (atOnce && this.#isOpen(to)) this.#forced = to;
      else if (atOnce) this.#end("lost");
      else if (this.#isOpen(to) && !this.offers.some((offer) => spell(offer.to) === spell(to)))
        this.offers.push({ to, action });
    }
  }

  /** @param {Action} action */
  #changesKey(action) {
    return Boolean(action.key) && ["give", "take", "set", "toggle"].includes(action.do);
  }

  /**
   * @param {string | undefined} name
   * @param {number} wanted
   */
  #setKey(name, wanted) {
    const key = this.#keys.get(name ?? "");
    const before = this.key(name);
    const value = key && !key.fixed ? Math.max(0, Math.min(wanted, key.max)) : before;

    if (!key || value === before) return;
    this.#values.set(key.name, value);
    this.#tell({ type: "key", key: key.name, value, before });
  }

  /** @param {Place} place */
  #isOpen(place) {
    const tile = this.tile(place);
    return tile !== undefined && !tile.solid;
  }

  /** @param {Happening} happening */
  #tell(happening) {
    this.#happenings.push(happening);
  }

  #clearOffers() {
    this.offers = [];
    this.exit = this.question = null;
  }

  /** @param {"finished" | "lost"} status */
  #end(status) {
    this.status = status;
    this.#clearOffers();
  }

  // Saved games.

  /** The game as text, for `Game.restore`. */
  save() {
    const actions = this.#listActions().map(({ action }) => action);
    /** @param {Action | null} action */
    const number = (action) => (action ? actions.indexOf(action) : -1);

    return JSON.stringify({
      adventure: this.adventure.id,
      status: this.status,
      at: this.at,
      keys: this.adventure.keys.map(({ name }) => this.key(name)),
      marks: [...this.#marks].sort(),
      offers: this.offers.map(({ to, action }) => [to.x, to.y, to.floor, number(action)]),
      exit: number(this.exit),
      question: number(this.question),
    });
  }

  /**
   * @param {Adventure} adventure
   * @param {string} text
   * @returns {Game | null} null if the text is damaged, or is a game of another adventure
   */
  static restore(adventure, text) {
    const game = new Game(adventure);
    try {
      const saved = JSON.parse(text);
      game.status = saved.status;
      game.at = saved.at;
      adventure.keys.forEach((key, index) => game.#setKey(key.name, Math.trunc(saved.keys[index]) || 0));
      game.#marks = new Set(saved.marks);
      const actions = game.#listActions().map(({ action }) => action);
      for (const [x, y, floor, action] of saved.offers)
        game.offers.push({ to: { x, y, floor }, action: actions[action] });
      game.exit = actions[saved.exit] ?? null;
      game.question = actions[saved.question] ?? null;

      const isWhole =
        ["playing", "finished", "lost"].includes(game.status) &&
        (game.at === null || game.#isOpen(game.at)) &&
        game.offers.every(({ to, action }) => action && game.#isOpen(to));
      return isWhole && game.save() === JSON.stringify(saved) ? game : null;
    } catch {
      return null;
    }
  }
}
