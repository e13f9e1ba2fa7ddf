"""Places and changes things in the real window. Each job is held to its number of mouse actions, tool included."""

import json
from contextlib import contextmanager

from counting import CountingEditor
from driver import WindowTest, cli, main, side, tile, xdotool


def rule_at(adventure, x, y, floor=1):
    number = int(tile(adventure, x, y, floor)[2:4], 16)
    return next((event["rules"][0] for event in adventure["events"] if event["id"] == number), None)


class Things(WindowTest):
    editor_class = CountingEditor

    def open_hall(self, floors=1):
        cli("new", self.file, "--size", f"10x8x{floors}")
        editor = self.open_file()
        editor.calibrate()
        return editor

    @contextmanager
    def at_most(self, editor, actions):
        editor.actions = 0
        yield
        self.assertLessEqual(editor.actions, actions)

    def test_each_job_takes_its_number(self):
        editor = self.open_hall()
        with self.at_most(editor, 3):
            editor.take("Door", "Locked door")
            editor.trace((3.1, 1.4), (2, 3), (0.6, 2.4))
        with self.at_most(editor, 3):
            editor.take("Things", "Lever")
            editor.trace((6.4, 0.3), (6.6, 2.9))
        with self.at_most(editor, 2):
            editor.take("Stairs")
            editor.click(8.5, 6.5)
        with self.at_most(editor, 3):
            editor.take("Things", "Sign")
            editor.click(1.5, 6.5)
            editor.type("Keep <out> & away")
            editor.key("Return")
        editor.key("s")
        with self.at_most(editor, 4):
            editor.take("Things", "Question")
            editor.trace((3.5, 4.5), (5.9, 4.5))
            editor.type("Are you a friend?")
            editor.key("Return")
        editor.key("s")
        with self.at_most(editor, 5):
            editor.take("Things", "Teleporter")
            editor.click(8.5, 1.5)
            editor.press("B2", "list item")
            editor.click(2.5, 2.5)

        saved = editor.save(self.file)
        opens = {(gate["x"], gate["y"], gate["side"]): gate["opens"] for gate in saved["gates"]}
        self.assertEqual(opens, {(3, 1, "west"): "brass key", (6, 2, "south"): "lever 1", (5, 4, "east"): "answer 1"})
        self.assertEqual([side(saved, *edge) for edge in opens], ["door", "grid", "grid"])
        self.assertEqual(rule_at(saved, 0, 2)["then"], [{"do": "chest"}, {"do": "give", "key": "brass key"}])
        self.assertEqual(rule_at(saved, 6, 0),
                         {"when": "search", "side": "north", "then": [{"do": "toggle", "key": "lever 1"}]})
        self.assertEqual([rule_at(saved, 8, 6, floor)["then"][0]["floors"] for floor in (1, 2)], [1, -1])
        self.assertEqual(rule_at(saved, 1, 6)["then"], [{"do": "message", "text": "Keep <out> & away"}])
        question = rule_at(saved, 3, 4)["then"][0]
        self.assertEqual(question["text"], "Are you a friend?")
        self.assertEqual(question["choices"][0]["then"][0]["key"], "answer 1")
        self.assertEqual(rule_at(saved, 8, 1)["then"], [{"do": "teleport", "to": {"x": 2, "y": 2, "floor": 2}}])
        editor.key(*["ctrl+z"] * 6)
        self.assertNotIn("gates", editor.save(self.file))
        self.quit(editor)

    def test_selecting_moving_editing_and_deleting(self):
        editor = self.open_hall(floors=2)
        editor.take("Door", "Locked door")
        editor.trace((3, 1.5), (0.5, 2.5))
        editor.take("Things", "Sign")
        editor.click(5.5, 5.5)
        editor.type("One")
        editor.key("Return", "s", "ctrl+d")
        # The tests' double click never times out, so a menu has to make GTK forget the last click.
        editor.click(6.5, 5.5, button=3)
        editor.key("Escape")
        xdotool("mousemove", *editor.pixel(6.5, 5.5), "click", "--repeat", 2, "--delay", 0, 1)
        editor.find("Text on the map")
        editor.type("Two")
        editor.click(1.5, 6.5)
        editor.key("F2")
        editor.type("Second thoughts")
        editor.key("Escape", "shift+Up", "ctrl+c", "ctrl+v")
        editor.click(8.5, 1.5)
        editor.trace((3.1, 1.5), (4, 2), (4.5, 3.05))
        editor.click(5.5, 5.5, button=3)
        editor.press("_?Delete", "menu item")
        editor.drag((0.5, 2.5), (1.5, 6.5), release=False)
        editor.key("Page_Down")
        xdotool("mouseup", 1)

        saved = editor.save(self.file)
        self.assertEqual([rule_at(saved, *at)["then"][0]["text"] for at in ((6, 4), (8, 1))], ["Two", "Two"])
        self.assertEqual([rule_at(saved, *at) for at in ((5, 5), (6, 5), (0, 2))], [None] * 3)
        self.assertEqual(rule_at(saved, 1, 6, floor=2)["then"][1], {"do": "give", "key": "brass key"})
        self.assertEqual((side(saved, 2, 1, "east"), side(saved, 4, 3, "north")), ("nothing", "door"))
        self.assertEqual([gate["opens"] for gate in saved["gates"]], ["brass key"])
        self.quit(editor)

    def test_the_form_changes_one_sign_or_all_that_share_its_event(self):
        editor = self.open_hall()
        editor.take("Things", "Sign")
        editor.click(5.5, 5.5)
        editor.type("Same")
        editor.key("Return", "s", "ctrl+d")
        editor.press("Only once", "check box")
        self.assertEqual([rule_at(editor.save(self.file), 6, 5).get("once"),
                          rule_at(json.loads(self.file.read_text()), 5, 5).get("once")], [True, None])
        editor.press("Apply to All 2", "push button")
        saved = editor.save(self.file)
        self.assertEqual([rule_at(saved, x, 5).get("once") for x in (5, 6)], [True, True])

    def test_the_form_keeps_the_keyboard_and_leads_back_to_the_list(self):
        editor = self.open_hall()
        editor.take("Things", "Lever")
        editor.trace((6.4, 0.3), (6.6, 2.9))
        editor.choose("Effect", 0)
        self.assertEqual([node.name for node in editor.nodes() if node.has("focused")], ["Effect"])
        self.assertEqual(editor.save(self.file)["gates"][0]["opens"], "button 1")
        editor.press("Back to the List", "push button")
        editor.reach("Teleporter", "label")

    def test_a_riddle_is_filled_in_before_the_click_for_its_gate(self):
        editor = self.open_hall()
        editor.take("Things", "Riddle")
        editor.click(3.5, 4.5)
        editor.find("More right answers go in the form, one to a line", "label")
        for words in ("What runs?", "water"):
            editor.type(words)
            editor.key("Return")
        editor.press("If right, say", "text")
        editor.type("Pass.")
        editor.click(5.95, 4.5)
        saved = editor.save(self.file)
        choice, = rule_at(saved, 3, 4)["then"][0]["choices"]
        self.assertEqual((choice["text"], choice["then"][0]["text"]), ("water", "Pass."))
        self.assertEqual([gate["opens"] for gate in saved["gates"]], [choice["then"][1]["key"]])


main()
