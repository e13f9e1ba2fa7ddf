"""Runs what Thinwall exports in the real thing: Node, Chromium, Khronos's validator, cc65, SDCC, Godot and raylib.

THINWALL_ENGINES may name a program that runs its arguments where Godot and raylib are installed."""

import base64
import json
import os
import re
import shutil
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from urllib.parse import quote

from jsonschema import Draft202012Validator

from tools import ENGINES, HERE, ROOT, cli, main, needs, run

SAMPLE = ROOT / "data/sample.thinwall"
QUEST = HERE / "quest.thinwall"
SHOTS = os.environ.get("THINWALL_SHOTS")
HAS_RAYLIB = ENGINES or Path("/usr/include/raylib.h").exists()
SIDES = "north", "east", "south", "west"
LAP, LAPS = "eeeewwww", 500
RIDDLE = json.loads((HERE / "riddle.json").read_text())

# The start of a program that runs crawler.c without its window.
HEADLESS = r"""
#define main run_window
#include "crawler.c"
#undef main

int main (int argc, char **argv)
{
  int size;
  unsigned char *pack = LoadFileData ("adventure.pack", &size);

  tw_play_open (&play, pack, size);
  play.tell = hear;
  tw_play_start (&play, malloc (play.game_size));
"""

# Plays crawler.c, as wander.gd does the Godot project.
PACER = HEADLESS + r"""
  make_move ((TwPlayMove){ .verb = TW_PLAY_IN });
  SetRandomSeed (1);
  for (int lap = atoi (argv[2]); lap > 0; lap--)
    for (char *move = argv[1]; *move; move++) {
      press (*move == 'e' ? KEY_UP : KEY_DOWN);
      if (in_fight) {
        printf ("met: %u%s\n", place.x, strrchr (lines[N_LINES - 1], ' '));
        press (KEY_ENTER);
      }
    }
  for (int i = 3; i < argc; i++) {
    make_move ((TwPlayMove){ .verb = TW_PLAY_USE });
    strcpy (typed, argv[i]);
    press (KEY_ENTER);
    printf ("heard: %s\n", lines[N_LINES - 1]);
  }
}
"""

# Prints what crawler.c says of each step east, use or first answer, as tell.js and scene.gd do for the other games.
TELLER = HEADLESS + r"""
  for (int i = 1; i < argc; i++) {
    char verb = *argv[i];

    memset (lines, 0, sizeof lines);
    make_move ((TwPlayMove){ verb == 'i' ? TW_PLAY_IN : verb == 'u' ? TW_PLAY_USE : verb == 'a' ? TW_PLAY_ANSWER
                             : TW_PLAY_STEP, verb == 'e' ? 1 : 0 });
    for (int line = 0; line < N_LINES; line++)
      if (*lines[line])
        puts (lines[line]);
  }
}
"""

# Makes the commands of a tour in crawler.c, as tour.js and tour.gd do in the other games.
TOURIST = r"""
#define main run_window
#include "crawler.c"
#undef main

int main (void)
{
  char word[LINE_BYTES];

  while (scanf ("%99s", word) == 1) {
    TwPlayMove move = { .verb = *word == 'i' ? TW_PLAY_IN : *word == 'g' ? TW_PLAY_GO : TW_PLAY_OUT };
    int size, offers_out = 0;

    if (strstr (word, ".pack")) {
      unsigned char *pack = LoadFileData (word, &size);

      tw_play_open (&play, pack, size);
      play.tell = hear;
      tw_play_start (&play, malloc (play.game_size));
      n_secrets = 0;
      continue;
    }
    move.which = sscanf (word, "in:%u", &move.which) == 1 ? move.which - 1 : 0;
    move.to.floor -= sscanf (word, "go:%u,%u,%u", &move.to.x, &move.to.y, &move.to.floor) == 3;
    if (strchr ("fbrs", *word))
      press (*word == 'f' ? KEY_UP : *word == 'b' ? KEY_DOWN : *word == 'r' ? KEY_RIGHT : KEY_SPACE);
    else
      make_move (move);
    in_fight = 0;
    if (*word == 's') {
      save ();
      n_secrets = 0;
      restore ();
    }
    for (int i = 0; i < n_offers; i++)
      offers_out |= offers[i].move.verb == TW_PLAY_OUT;
    if (tw_play_get_status (&play) == TW_PLAY_PLAYING && tw_play_get_place (&play, &move.to))
      printf ("tour: %s %s %u %d\n", word, spell (place), facing, offers_out);
    else
      printf ("tour: %s -\n", word);
  }
}
"""


def solve(adventure):
    return json.loads(cli("check", adventure, "--json"))["solution"]


def solve_in_words(adventure):
    """The solution as browser.js takes it, with the words that answer each riddle."""
    file = json.loads(adventure.read_text())
    moves = solve(adventure).split()
    written = moves.copy()
    for index, move in enumerate(moves):
        if move.startswith("answer:"):
            at = json.loads(cli("play", adventure, "--json", "--moves", " ".join(moves[:index])))["at"]
            tile = bytes.fromhex(file["floors"][at["floor"] - 1]["rows"][at["y"]].split()[at["x"]])
            event, = (event for event in file["events"] if event["id"] == tile[1])
            for riddle in (action for rule in event["rules"] for action in rule["then"] if action.get("typed")):
                written[index] += "=" + quote(riddle["choices"][int(move.split(":")[1]) - 1]["text"])
    return " ".join(written)


def last_line(text):
    return json.loads([line for line in text.splitlines() if line.startswith("{")][-1])


class Engines(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def export(self, target, adventure=SAMPLE):
        cli("export", adventure, self.folder, "--for", target)

    def godot(self, *words):
        output = run(*ENGINES, "godot", "--headless", "--path", ".", *words, folder=self.folder)
        # A bare system has no certificates, which is nothing to do with the project.
        faults = set(re.findall(r"(?:WARNING|ERROR(?!.*X509)|not available).*\n.*", output))
        self.assertFalse(faults, "\n".join(sorted(faults)))
        return output

    def assert_replays(self, adventure, *command):
        moves = solve(adventure).split()
        for count in 0, len(moves) // 2, len(moves):
            wanted = json.loads(cli("play", adventure, "--json", "--moves", " ".join(moves[:count])))
            self.assertEqual(last_line(run(*command, " ".join(moves[:count]), folder=self.folder)),
                             {key: wanted[key] for key in ("status", "at", "keys")})
        self.assertIn("Move 2", run(*command, "in:1", "in:1", folder=self.folder, status=1))

    def write_quests(self, count):
        run(os.environ["THINWALL_WRITE_QUESTS"], count, self.folder / "quests.json")
        return self.folder / "quests.json"

    def assert_tours(self, said):
        """A game has made the tours of quests.json, which must hold enough of what they are there for."""
        quests = json.loads((self.folder / "quests.json").read_text())
        lines, seen = iter(re.findall("tour: (.*)", said)), Counter()
        for number, quest in enumerate(quests):
            self.assertEqual([next(lines) for _ in quest["tour"]], quest["tour"], f"quest {number}")
            stops = [line.split() for line in quest["tour"]]
            for before, (command, at, *after) in zip(stops, stops[1:]):
                if after and before[1] != "-":
                    seen["turns"] += command.startswith("go:") and after[0] != before[2]
                    seen["archways"] += command == "forward" and at == quest["party"]["archways"].get(
                        before[1], {}).get(SIDES[int(before[2])])
                    seen["spared"] += quest["party"]["outside"].get(at) is False and after[1] == "0"
                    seen["offered"] += after[1] == "1"
        self.assertGreater(min(seen.values()), 5, seen)
        self.assertEqual([line.split()[1] for line in quests[-1]["tour"][3:]],
                         ["1,0,1", "1,0,1", "0,0,1", "1,0,1", "2,0,1"], "a secret door stays found")

    def play_in_browser(self, adventure, device, moves, name="game.html"):
        cli("convert", adventure, self.folder / name)
        self.assertLess((self.folder / name).stat().st_size, 1000000)
        shots = [SHOTS] if SHOTS else []
        return last_line(run("node", HERE / "browser.js", self.folder / name, device, moves, *shots))

    def write_hall(self):
        """A riddle, a tile of rats and bats, one of wolves, an event among wolves, and a tile without monsters."""
        def monster(row, weight):
            return {"table": "Monsters", "row": row, "weight": weight}

        riddle = {"do": "ask", "typed": True, "choices": [{"text": text} for text in RIDDLE["answers"]]}
        tiles = (1, 0), (0, 0), (0, 31), (1, 31), (0, 2)
        adventure = self.folder / "hall.thinwall"
        adventure.write_text(json.dumps({
            "format": "thinwall", "version": 2, "entrances": [{"x": 0, "y": 0, "floor": 1, "facing": "east"}],
            "floors": [{"rows": [" ".join(f"44{event:02x}0000{palette:02x}000000" for event, palette in tiles)]}],
            "events": [{"id": 1, "rules": [{"when": "use", "then": [riddle]}]}],
            "tables": [{"name": "Monsters", "rows": [{"name": name} for name in ("Rat", "Bat", "Wolf")]}],
            "palettes": [
                {"id": 0, "name": "Hall", "wandering_chance": 40, "wandering": [monster("Rat", 3), monster("Bat", 1)]},
                {"id": 2, "name": "Hall", "wandering_chance": 100},
                {"id": 31, "name": "Hall", "wandering_chance": 100, "wandering": [monster("Wolf", 9)]}]}))
        return adventure

    def write_gauntlet(self):
        """A corridor where one of everything happens. Returns it with its moves, and what Play says of them."""
        def do(verb, **details):
            return {"do": verb, **details}

        def row(name, count=1):
            return {"table": "Things", "row": name, "count": count}

        tiles = [
            ("use", do("give", key="brass")),
            ("use", do("give", key="coin", count=3), do("give", key="iron")),
            ("enter", do("take", key="coin", count=1), do("take", key="iron")),
            ("use", do("toggle", key="lever")),
            ("enter", do("set", key="plate", value=1)),
            ("use", do("set", key="button", value=1)),
            ("enter", do("chest"), do("chest", items=[row("Sword", 2)], contents="a spoon")),
            ("enter", do("trap", damage=0), do("trap", name="Darts", damage=1), do("trap", damage=2)),
            ("enter", do("combat", enemies=1), do("combat", enemies=3, monsters=[row("Rat", 2), row("Bat")])),
            ("enter", do("npc", name="Imp", text="Ha"), do("ask", text="Well?", choices=[{"text": "Yes"}])),
            ("enter", do("spinner", turn="around"), do("teleport", to={"x": 11, "y": 0, "floor": 1})),
            ("use", do("win", text="Home."))]
        gates = {0: ("door", "opens", "brass"), 1: ("grid", "spends", "coin"), 3: ("grid", "opens", "lever"),
                 4: ("wall", "opens", "plate")}
        edges = [["nothing", "wall", "grid", "door"].index(gates.get(x, ["nothing"])[0]) for x in range(len(tiles))]
        adventure = self.folder / "gauntlet.thinwall"
        adventure.write_text(json.dumps({
            "format": "thinwall", "version": 2, "entrances": [{"x": 0, "y": 0, "floor": 1, "facing": "east"}],
            "keys": [{"name": "coin", "max": 9}],
            "floors": [{"rows": [" ".join(f"{0x44 | edge << 4 | edges[x - 1]:02x}{x + 1:02x}000000000000"
                                          for x, edge in enumerate(edges))]}],
            "events": [{"id": x + 1, "rules": [{"when": when, "then": then}]} for x, (when, *then) in enumerate(tiles)],
            "gates": [{"x": x, "y": 0, "floor": 1, "side": "east", how: key} for x, (_, how, key) in gates.items()],
            "tables": [{"name": "Things", "rows": [{"name": name} for name in ("Rat", "Bat", "Sword")]}]}))
        moves = "in:1 e use e e use e e use use use e e use e e e e answer:1 e use"
        told = [line["text"] for line in json.loads(cli("play", adventure, "--json", "--moves", moves))["log"]]
        self.assertEqual(told[-1], "You have finished the adventure.")
        return adventure, moves.split(), [line for line in told if not line.startswith("You are at ")]

    def assert_met(self, met):
        """Each lap steps twice onto the tiles that have monsters. The margins are three standard deviations."""
        self.assertEqual(sorted(met), ["1 Bat", "1 Rat", "2 Wolf"])
        self.assertEqual(met["2 Wolf"], 2 * LAPS)
        self.assertAlmostEqual(met["1 Rat"], 2 * LAPS * 0.3, delta=44)
        self.assertAlmostEqual(met["1 Bat"], 2 * LAPS * 0.1, delta=29)

    def assert_answered(self, heard):
        self.assertEqual(heard, [f"The answer “{taken}” is accepted." if taken
                                 else f"You answer “{typed}”, and nothing happens."
                                 for typed, taken in RIDDLE["guesses"].items()])

    def test_adventure_json_keeps_to_its_schema(self):
        for adventure in SAMPLE, QUEST:
            self.export("web", adventure)
            game = json.loads((self.folder / "adventure.json").read_text())
            Draft202012Validator(json.loads((self.folder / "adventure.schema.json").read_text())).validate(game)
            self.assertEqual(sorted(game["pictures"]),
                             sorted(f"pictures/{path.name}" for path in (self.folder / "pictures").iterdir()))

    @needs("node")
    def test_javascript_agrees_with_c(self):
        self.assertRegex(run("node", HERE / "agree.js", self.write_quests(400)), r"\d{5} moves agree")
        self.assert_tours(run("node", HERE / "tour.js", self.folder / "quests.json"))
        self.export("web", QUEST)
        self.assert_replays(QUEST, "node", "replay.js")

    @needs("node")
    def test_a_thing_underfoot_is_seen_whole(self):
        self.assertEqual(run("node", HERE / "underfoot.js").split(), ["whole"] * 4)

    @needs("node")
    def test_the_web_game_meets_wanderers_and_folds_answers(self):
        self.export("web", self.write_hall())
        seen = last_line(run("node", HERE / "wander.js", self.folder / "adventure.json", LAP, LAPS, *RIDDLE["guesses"]))
        self.assert_met(seen["met"])
        self.assert_answered(seen["heard"])

    @needs("node", "chromium")
    def test_the_sample_ends_on_a_desktop(self):
        self.assertEqual(self.play_in_browser(SAMPLE, "desktop", solve_in_words(SAMPLE))["title"],
                         json.loads(SAMPLE.read_text())["title"])

    @needs("node", "chromium")
    def test_the_sample_ends_on_a_phone(self):
        self.assertIn("You gain “", self.play_in_browser(SAMPLE, "phone", solve_in_words(SAMPLE))["log"])

    @needs("node")
    def test_the_web_game_speaks_as_play_does(self):
        adventure, moves, told = self.write_gauntlet()
        self.export("web", adventure)
        seen = last_line(run("node", HERE / "tell.js", self.folder / "adventure.json", *moves))
        self.assertEqual(seen["log"], told[:-1], "a card tells of the ending")
        for column, language in enumerate(("fr", "ja"), 1):
            joined = re.sub("%[sd]", "{}", (ROOT / f"po/{language}.po").read_text().replace('"\n"', ""))
            entries = [re.findall(r'^msg.* "(.*)"', entry, re.M) for entry in joined.split("\n\n")]
            for words in seen["news"].values():
                self.assertTrue(any(words[0] in entry and words[column] in entry for entry in entries), words[column])

    @needs("node", "chromium")
    def test_monsters_wander_and_chests_fill_the_inventory(self):
        items = [{"table": "Things", "row": "Sword", "count": 2}, {"table": "Things", "row": "Gem"}]
        chest = [{"do": "chest", "items": items, "contents": "a spoon"}, {"do": "give", "key": "Gem"},
                 {"do": "chest", "items": items[:1]}]
        win = {"do": "win", "text": "Home at last."}
        adventure = self.folder / "hall.thinwall"
        adventure.write_text(json.dumps({
            "format": "thinwall", "version": 2, "entrances": [{"x": 0, "y": 0, "floor": 1, "facing": "east"}],
            "floors": [{"rows": [" ".join(f"44{event:02x}000000000000" for event in (0, 0, 0, 1, 2))]}],
            "events": [{"id": 1, "rules": [{"then": chest}]}, {"id": 2, "rules": [{"then": [win]}]}],
            "tables": [{"name": "Things",
                        "columns": [{"name": "hp", "type": "int"}, {"name": "picture", "type": "picture"}],
                        "rows": [{"name": "Rat", "hp": 4}, {"name": "Sword", "picture": "sword"}, {"name": "Gem"}]}],
            "palettes": [{"id": 0, "wandering_chance": 100, "wandering": [{"table": "Things", "row": "Rat"}]}]}))
        seen = self.play_in_browser(adventure, "desktop", "in:1 e e e e")
        self.assertEqual((seen["fights"], seen["inventory"]), (2, ["●Gem", "Sword × 4", "a spoon"]))
        self.assertEqual(seen["pictured"], ["Sword × 4"])
        self.assertEqual((seen["page"].count(win["text"]), seen["ending"]), (1, "Home at last.\n\nSteps taken: 4"))
        self.assertEqual((seen["log"].count("Gem"), seen["prizes"]), (1, 1))
        self.assertRegex(seen["foes"], r"^Rat\s*hp 4$")

    @needs("node", "chromium")
    def test_typed_words_stay_text(self):
        seen = self.play_in_browser(QUEST, "phone", solve(QUEST).replace("answer:1", "answer:1=ECHO", 1))
        self.assertEqual(seen["title"], json.loads(QUEST.read_text())["title"])
        self.assertIn("</script><img src=x>", seen["log"])

    @needs("node", "chromium")
    def test_a_game_without_a_title_goes_by_its_file(self):
        untitled = self.folder / "untitled.thinwall"
        untitled.write_text(json.dumps({**json.loads(QUEST.read_text()), "title": ""}))
        moves = solve(QUEST).replace("answer:1", "answer:1=ECHO", 1)
        seen = self.play_in_browser(untitled, "desktop", moves, "Rats & 100% <é>.html")
        self.assertEqual(seen["title"], "Rats & 100% <é>")

    @needs("node")
    def test_gltf_is_valid_and_walls_are_one_sided(self):
        model = self.folder / "model.glb"
        cli("convert", SAMPLE, model)
        kinds = {node["kind"] for node in last_line(run("node", HERE / "model.js", model))["extras"]}
        self.assertLessEqual({"floor", "door", "object", "entrance", "stairs"}, kinds)

        # On its second floor, the wall between 0, 0 and 1, 0 is on the western tile alone.
        cli("convert", QUEST, model, "--floor", 2)
        rays = "0.5,-0.02,0.5,1,0,0", "1.5,-0.02,0.5,-1,0,0", "1.1,-0.5,0.1,0,-1,0", "1.1,-0.5,0.1,0,1,0"
        self.assertEqual(last_line(run("node", HERE / "model.js", model, *rays))["distances"], [0.5, 1.5, 0.5, 0.5])

    @needs("cc", "cl65", "sdcc")
    def test_c_runs_on_small_machines(self):
        self.export("c", QUEST)
        run("cc", "-std=c89", "-pedantic", "-Wall", "-Wextra", "-Werror", "-o", "replay", "replay.c",
            folder=self.folder)
        self.assert_replays(QUEST, "./replay")
        run("cl65", "-t", "sim6502", "-O", "-o", "replay65", "replay.c", folder=self.folder)
        self.assert_replays(QUEST, "sim65", "replay65")
        run("sdcc", "-mz80", "--Werror", "--max-allocs-per-node", 100, "-c", "-DTW_PLAY_IMPLEMENTATION", "-x", "c",
            "thinwall-play.h", folder=self.folder)

    @needs("cl65", "od65")
    def test_the_rules_fit_8_kib_on_the_6502(self):
        shutil.copy(ROOT / "src/play/play.c", self.folder)
        run("cl65", "-t", "sim6502", "-O", "-c", "-I", ROOT / "src/play", "play.c", folder=self.folder)
        sizes = run("od65", "--dump-segsize", "play.o", folder=self.folder)
        self.assertIn(int(re.search(r"CODE: *(\d+)", sizes)[1]), range(4096, 8192))

    @needs("godot")
    def test_gdscript_agrees_with_c(self):
        self.export("godot", QUEST)
        shutil.copy(HERE / "agree.gd", self.folder)
        self.assertRegex(self.godot("-s", "agree.gd", "--", self.write_quests(400)), r"\d{5} moves agree")
        self.assert_replays(QUEST, *ENGINES, "godot", "--headless", "--path", ".", "-s", "replay.gd", "--")

    @needs("godot")
    def test_godot_tours_as_play_does(self):
        self.export("godot", QUEST)
        shutil.copy(HERE / "tour.gd", self.folder)
        self.godot("--import")
        self.assert_tours(self.godot("-s", "tour.gd", "--", self.write_quests(400)))

    @needs("godot")
    def test_godot_plays_and_keeps_the_users_nodes(self):
        self.export("godot")
        shutil.copy(HERE / "scene.gd", self.folder)
        with open(self.folder / "project.godot", "a") as project:
            project.write("[debug]\ngdscript/warnings/exclude_addons=false\ngdscript/warnings/directory_rules={}\n"
                          "gdscript/warnings/untyped_declaration=2\n")
        self.godot("--import")
        seen = last_line(self.godot("-d", "-s", "scene.gd", "--", *solve(SAMPLE).split()))
        self.assertEqual(seen["status"], "finished")

        with open(self.folder / "main.tscn", "a") as scene:
            scene.write('\n[node name="OwnLamp" type="Node3D" parent="Dungeon"]\n')
        (self.folder / "own.tscn").write_text('[gd_scene format=3]\n[node name="OwnSkeleton" type="Node3D"]\n')
        self.export("godot", QUEST)
        self.godot("--import")
        seen = last_line(self.godot("-s", "scene.gd", "--", *solve(QUEST).split()))
        self.assertEqual((seen["status"], seen["own"]), ("finished", 3))
        self.assertLessEqual({"combat", "chest", "custom", "message", "ask"}, set(seen["heard"]))
        self.assertEqual(seen["states"]["lever 1,0"], "done")
        self.assertGreater(seen["bodies"], 0)

    @needs("godot")
    def test_godot_meets_wanderers_and_folds_answers(self):
        self.export("godot", self.write_hall())
        shutil.copy(HERE / "wander.gd", self.folder)
        self.godot("--import")
        seen = last_line(self.godot("-s", "wander.gd", "--", LAP, LAPS, *map(quote, RIDDLE["guesses"])))
        self.assert_met(seen["met"])
        self.assert_answered(seen["heard"])

    @needs("godot")
    def test_godot_speaks_as_play_does(self):
        adventure, moves, told = self.write_gauntlet()
        self.export("godot", adventure)
        shutil.copy(HERE / "scene.gd", self.folder)
        self.godot("--import")
        self.assertEqual(last_line(self.godot("-s", "scene.gd", "--", *moves))["lines"], told)

    @needs("cc")
    def test_crawler_compiles_without_warnings(self):
        self.export("c", QUEST)
        run("cc", "-O2", "-Wall", "-Wextra", "-Werror", "-I", HERE / "lint", "-c", "crawler.c", folder=self.folder)

    @unittest.skipUnless(HAS_RAYLIB, "there is no raylib")
    def test_the_stand_ins_agree_with_raylib(self):
        for header in "raylib.h", "rlgl.h":
            shutil.copy(HERE / "lint" / header, self.folder / "stand-in.c")
            run(*ENGINES, "cc", "-fsyntax-only", "-include", "raylib.h", "-include", "rlgl.h", "stand-in.c",
                folder=self.folder)

    @unittest.skipUnless(HAS_RAYLIB, "there is no raylib")
    def test_crawler_meets_wanderers_and_folds_answers(self):
        self.export("c", self.write_hall())
        (self.folder / "pacer.c").write_text(PACER)
        run(*ENGINES, "cc", "-o", "pacer", "pacer.c", "-lraylib", "-lm", folder=self.folder)
        said = run(*ENGINES, "./pacer", LAP, LAPS, *RIDDLE["guesses"], folder=self.folder)
        self.assert_met(Counter(re.findall("met: (.*)", said)))
        self.assert_answered(re.findall("heard: (.*)", said))

    @unittest.skipUnless(HAS_RAYLIB, "there is no raylib")
    def test_crawler_speaks_as_play_does(self):
        adventure, moves, told = self.write_gauntlet()
        self.export("c", adventure)
        (self.folder / "teller.c").write_text(TELLER)
        run(*ENGINES, "cc", "-o", "teller", "teller.c", "-lraylib", "-lm", folder=self.folder)
        said = run(*ENGINES, "./teller", *moves, folder=self.folder).splitlines()
        self.assertEqual([line for line in said if not line.startswith("INFO: ")], told)

    @unittest.skipUnless(HAS_RAYLIB, "there is no raylib")
    def test_crawler_tours_as_play_does(self):
        self.export("c", QUEST)
        (self.folder / "tourist.c").write_text(TOURIST)
        run(*ENGINES, "cc", "-o", "tourist", "tourist.c", "-lraylib", "-lm", folder=self.folder)
        with open(self.folder / "commands", "w") as commands:
            for number, quest in enumerate(json.loads(self.write_quests(400).read_text())):
                (self.folder / f"{number}.pack").write_bytes(base64.b64decode(quest["pack"]))
                print(f"{number}.pack", *(line.split()[0] for line in quest["tour"]), file=commands)
        self.assert_tours(run(*ENGINES, "sh", "-c", "./tourist <commands", folder=self.folder))

    @unittest.skipUnless(HAS_RAYLIB, "there is no raylib")
    def test_crawler_runs_on_raylib(self):
        self.export("c", QUEST)
        run(*ENGINES, "cc", "-Wall", "-Wextra", "-Werror", "-o", "crawler", "crawler.c", "-lraylib", "-lm",
            folder=self.folder)
        run("xvfb-run", "-a", sys.executable, HERE / "crawl.py", *ENGINES, "./crawler", folder=self.folder)


main()
