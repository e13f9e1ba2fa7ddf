// Makes the tours of write-quests with the web game's party, and prints each line as that does.
// usage: node tour.js QUESTS

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Party } from "../../data/games/web/party.js";
import { Words } from "../../data/games/web/words.js";

for (const quest of JSON.parse(readFileSync(process.argv[2], "utf8")).filter(({ tour }) => tour.length)) {
  let party = new Party(quest, new Words(""));
  for (const [command] of quest.tour.map((line) => line.split(" "))) {
    if (command === "forward") party.step(0);
    else if (command === "right") party.turn(1);
    else if (command === "back") party.step(2);
    else if (command === "search") {
      party.search();
      const saved = party.save();
      assert.ok((party = new Party(quest, new Words(""))).restore(saved));
    } else party.choose(command);
    const { at, status } = party.game;
    const offersOut = party.listOffers().some(({ move }) => move === "out");
    const state = at && status === "playing" ? `${at.x},${at.y},${at.floor} ${party.facing} ${Number(offersOut)}` : "-";
    console.log(`tour: ${command} ${state}`);
  }
  assert.equal(party.steps, quest.tour_steps, quest.tour.join("\n"));
}
