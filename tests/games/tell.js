// Makes moves with the web game's party, and prints its log and its words for what happens.
// usage: node tell.js ADVENTURE.JSON MOVE…

import { readFileSync } from "node:fs";
import { Party } from "../../data/games/web/party.js";
import { NEWS, Words } from "../../data/games/web/words.js";

const [file, ...moves] = process.argv.slice(2);
const party = new Party(JSON.parse(readFileSync(file, "utf8")), new Words(""));

for (const move of moves) {
  if (move === "e") party.step((5 - party.facing) % 4);
  else party.choose(move);
}
console.log(JSON.stringify({ log: party.log.map(({ text }) => text), news: NEWS }));
