"""Play, Show Me and the view beside the map, in the real window."""

import json

from driver import BELFRY, WindowTest, activate, cli, main, screenshot, side, wait, xdotool
from party import NAMES, Party

FIGHTS = {(3, 2, 1), (10, 8, 2), (11, 9, 3)}


def write_quest(file):
    """A corridor: a lever, its bars, a chest, a door that takes a small key, a beggar, a riddle's door, the crown."""
    def rule(when, *then, **rest):
        return {"rules": [{"when": when, "then": then, **rest}]}

    def gate(x, **rest):
        return {"x": x, "y": 0, "floor": 1, "side": "east", **rest}

    beggar = {"do": "ask", "text": "Spare a key?", "choices": [
        {"text": "Take this one", "needs": "small key"}, {"text": "Not today"}]}
    riddle = {"do": "ask", "typed": True, "text": "I speak without a mouth. What am I?", "choices": [
        {"text": "an écho", "then": [{"do": "give", "key": "word"}]}]}
    cli("new", file)
    file.write_text(json.dumps({
        **json.loads(file.read_text()),
        "floors": [{"rows": [" ".join(f"{sides}{event:02x}000000000000" for sides, event in [
            ("45", 0), ("64", 1), ("46", 2), ("74", 0), ("47", 3), ("74", 4), ("47", 0), ("54", 5)])]}],
        "entrances": [{"x": 0, "y": 0, "floor": 1, "facing": "east"}],
        "keys": [{"name": "small key", "max": 9}],
        "gates": [gate(1, opens="lever"), gate(3, spends="small key")],
        "events": [rule("face", {"do": "toggle", "key": "lever"}, side="north"),
                   rule("enter", {"do": "chest", "contents": "a spoon"}, {"do": "give", "key": "small key"}, once=True),
                   rule("enter", beggar),
                   rule("open", side="east", needs="word", **{"else": [riddle]}),
                   rule("enter", {"do": "win", "text": "The crown is <yours>."})],
    }))


class Walk(WindowTest):
    def read_pane(self, editor):
        """The brightness in the middle of the view."""
        x, y = editor.middle("View from .*")
        levels = bytes.fromhex("".join(screenshot(x - 6, y - 6, 12, 12)))
        return sum(levels) / len(levels)

    def test_a_quest_can_be_finished(self):
        editor = self.open_belfry()
        editor.press("Play", "push button")
        editor.find("Playing")
        party = Party(editor, self.file, (9, 19, 1), "north", FIGHTS)
        party.arrived()
        party.go(10, 18, 1)
        editor.find("Old ringer: “The great bell sank.*", "label")
        party.go(14, 3, 1)
        editor.key("Up")
        editor.find("Locked. It wants the iron key.", "label")
        party.go(1, 10, 1)
        party.face("south")
        editor.key("Up", "space")
        editor.find("You find a secret door.", "label")
        party.go(2, 11, 1)
        party.gain("iron key")
        party.go(1, 11, 1)
        party.face("north")
        editor.key("f")
        party.go(14, 3, 1)
        party.go(18, 1, 1)
        editor.press("Go Down to The Bellringers’ Crypt", "push button")
        party.at = 18, 1, 2
        party.facing = NAMES.index(editor.find("18, 1 on .* · facing .*", "label").name.split()[-1])
        party.go(10, 8, 2)
        editor.find("Crypt of the kings: a fight against 4 enemies", "label")
        party.go(1, 18, 2)
        party.gain("brass key")
        party.go(18, 18, 3)
        party.go(9, 8, 3)
        party.gain("silver clapper")
        party.go(17, 1, 3)
        editor.key("Return")
        editor.find(r"The party took \d+ steps.", "label")

        editor.key("Escape")
        editor.find("17, 1 · The Drowned Belfry.*", "label")
        self.assertFalse(editor.title().startswith("•"))
        editor.key("ctrl+s")
        self.quit(editor)
        self.assertEqual(self.file.read_bytes(), cli("convert", BELFRY, "-", "--out-format", "thinwall"))

    def test_a_quest_with_state_is_played_to_its_ending(self):
        write_quest(self.file)
        editor = self.open_file()
        editor.key("F3", "w", "w")
        editor.find("The bars need “lever” to rise.", "label")
        bars = screenshot(*editor.middle("What the party sees"), 40, 40)
        editor.press("Pull the Lever", "push button")
        editor.key("e")
        self.assertNotEqual(screenshot(*editor.middle("What the party sees"), 40, 40), bars)
        editor.key("w", "w", "w")
        editor.find("You use “small key”.", "label")
        editor.find("a spoon", "label")
        self.assertFalse(editor.find("Take this one", "push button").has("enabled"))
        editor.key("1", "2")
        editor.find("You answer “Not today”.", "label")

        editor.key("w", "w")
        editor.type("a sword 2")
        editor.key("Return")
        editor.find("You answer “a sword 2”, and nothing happens.", "label")
        editor.key("Down", "w", "w")
        editor.type(" An Echo")
        editor.press("Answer", "push button")
        editor.key("w", "w")
        editor.find("The End", "label")
        editor.find("The crown is <yours>.", "label")
        editor.find("The party took 9 steps.", "label")
        x, y, _, height = editor.box("What the party sees")
        wait(lambda: set(screenshot(x + 4, y + height - 84, 80, 80)) == {"100e15"}, "the ending to hide the view")
        self.assertFalse(editor.title().startswith("•"))
        self.quit(editor)

    def test_a_quest_is_played_with_the_mouse(self):
        def click(across, down):
            x, y, width, height = editor.box("What the party sees")
            editor.tap(x + int(across * width), y + int(down * height))

        write_quest(self.file)
        editor = self.open_file()
        editor.press("Play", "push button")
        click(.32, .45)
        editor.find("Bars rise.", "label")
        editor.press("Take Back", "push button")
        self.assertIsNone(editor.search("Bars rise.", "label"))
        click(.5, .45)
        editor.press("Turn Right", "push button")
        click(.5, .62)
        editor.find("small key × 1", "label")
        click(.5, .5)
        editor.press("Not today", "push button")
        editor.press("Set Any Item or Switch by Hand")
        editor.press("word", "check box")
        editor.key("Escape")
        click(.5, .38)
        click(.5, .52)
        editor.find("The crown is <yours>.", "label")
        editor.press("Stop", "push button")
        self.assertFalse(editor.title().startswith("•"))
        self.quit(editor)

    def test_moves_are_shown_and_taken_over(self):
        write_quest(self.file)
        editor = self.open_file()
        activate("show-me", "in:1 e face:n e")
        editor.find("That took 4 moves.", "label")
        editor.press("Previous Move", "push button")
        editor.find("Move 3 of 4", "label")
        editor.press("Take Over", "push button")
        editor.key("d", "d", "d")
        editor.find("You use “small key”.", "label")
        self.assertIsNone(editor.search("Move . of 4", "label"))
        self.quit(editor)

    def test_the_keys_of_the_map_do_nothing_while_walking(self):
        editor = self.open_belfry()
        editor.key("ctrl+a", "F3")
        editor.find("9, 19 on The Gatehouse · facing north", "label")
        self.assertIsNone(editor.search("You began at the map’s cursor.*"))
        editor.key("Delete", "ctrl+x", "ctrl+Delete", "x", "Page_Down", "a", "t", "a", "a")
        editor.find("7, 19 on The Gatehouse · facing north", "label")
        self.assertFalse(editor.title().startswith("•"))
        editor.key("Home", "t", "Up", "Up", "Escape")
        editor.find("9, 17 · The Gatehouse.*", "label")

        # An undo ends the walk, which was of the maze as it stood.
        editor.key("w", "Return", "ctrl+F3")
        editor.find("You began at the map’s cursor.*", "label")
        editor.wait_for_title("^• ")
        editor.key("Down", "ctrl+z")
        editor.find("9, 17 on The Gatehouse · facing north", "label")
        activate("undo")
        editor.wait_for_title("^test.thinwall")
        editor.key("ctrl+Right", "Return")
        self.assertEqual(side(editor.save(self.file), 9, 17, "east"), "wall")
        self.quit(editor)

    def test_with_motion_a_held_key_walks_on_and_no_press_is_lost(self):
        # The desktop's own settings turn animations off.
        editor = self.open_belfry(XDG_CONFIG_HOME=str(self.folder))
        editor.key("F3")
        editor.find("9, 19 on The Gatehouse · facing north", "label")
        self.addCleanup(xdotool, "keyup", "w")
        xdotool("keydown", "w")
        editor.find("Bars block the way.", "label")
        xdotool("keyup", "w")
        editor.burst("d", "w", "w", "Right", "Right", "s")
        editor.find("10, 13 on The Gatehouse · facing south", "label")
        editor.key("Home")
        editor.tap(*editor.middle("What the party sees"))
        editor.find("Bars block the way.", "label")
        self.quit(editor)

    def test_the_pane_follows_a_stroke_and_selects(self):
        cli("new", self.file, "--size", "9x9x1")
        editor = self.start(self.file)
        editor.calibrate()
        editor.burst(*["Right"] * 4, *["Down"] * 8)
        editor.find("View from 4, 8 on B1 · facing north")
        far = self.read_pane(editor)
        editor.key("w")
        editor.drag((3.5, 8.1), (4.5, 8.1), release=False)
        wait(lambda: abs(self.read_pane(editor) - far) > 25, "the wall, before the stroke ends")
        xdotool("mouseup", 1)

        editor.press("Move the View Back")
        editor.press("Turn the View Right")
        editor.press("View from 4, 8 on B1 · facing east")
        editor.press("Tile", "page tab")
        editor.find("Tile 8, 8", "label")
        editor.find("View from 4, 8 on B1 · facing east")
        editor.key("3", "Return")
        saved = editor.save(self.file)
        self.assertEqual([side(saved, 4, 8, "north"), side(saved, 8, 8, "east")], ["wall", "door"])

        editor.key("shift+F3")
        wait(lambda: not editor.search("Turn the View Left", "push button"), "the pane to fold")
        editor.key("shift+F3")
        editor.find("Turn the View Left", "push button")
        self.quit(editor)


main()
