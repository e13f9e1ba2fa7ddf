// Paces a hall with the web game's party, and prints the monsters that were met and what came of each guess.
// usage: node wander.js ADVENTURE.JSON LAP COUNT GUESS…

import { readFileSync } from "node:fs";
import { Party } from "../../data/games/web/party.js";
import { Words } from "../../data/games/web/words.js";

const [file, lap, count, ...guesses] = process.argv.slice(2);
const party = new Party(JSON.parse(readFileSync(file, "utf8")), new Words(""));
const met = {};
let seed = 1;

Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
party.choose("in:1");
for (const move of lap.repeat(Number(count))) {
  party.step(move === "e" ? 0 : 2);
  for (const { monsters } of party.fights.splice(0)) {
    const where = `${party.place.x} ${monsters[0].row}`;
    met[where] = (met[where] ?? 0) + 1;
  }
}
const heard = guesses.map((typed) => {
  party.use();
  party.answer(typed);
  return party.log.at(-1).text;
});
console.log(JSON.stringify({ met, heard }));
