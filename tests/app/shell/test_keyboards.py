"""Uses the shortcuts under other keyboard layouts. Keys are pressed by their place, as a hand presses them."""

import subprocess

from driver import WindowTest, cli, describe_actions, main, side, wait

# Hardware codes, named as on a US keyboard.
CODES = {"ctrl": 37, "shift": 50, "3": 12, "6": 15, "7": 16, "w": 25, "r": 27, "s": 39, "z": 52, "enter": 36,
         "numlock": 77, "pad2": 88, "pad+": 86, "pad-": 82}


class Keyboards(WindowTest):
    def start_with(self, layouts):
        subprocess.run(["setxkbmap", layouts], check=True)
        cli("new", self.file, "--size", "6x6x1")
        self.editor = self.open_file()
        return self.editor

    def hit(self, *chords):
        self.editor.key(*("+".join(str(CODES[key]) for key in chord.split()) for chord in chords))

    def wait_for_state(self, action, state):
        wait(lambda: describe_actions()[action][2] == [state], f"{action} to be {state}")

    def use_letters(self, layouts):
        editor = self.start_with(layouts)
        self.hit("r")
        self.wait_for_state("tool", "room")
        self.hit("enter", "ctrl z")
        editor.find("Redo “Draw Room”")
        self.hit("ctrl shift z")
        editor.find("Undo “Draw Room”")
        self.hit("shift w")
        self.wait_for_state("floor-wrap", True)
        self.hit("ctrl shift s")
        editor.wait_for_title("^Save As$")

    def test_russian_beside_a_latin_layout(self):
        self.use_letters("ru,us")

    def test_russian_alone(self):
        self.use_letters("ru")

    def test_azerty_digits_and_the_keypad(self):
        editor = self.start_with("fr")
        before = editor.zoom()
        self.hit("7")
        self.wait_for_state("select-mode", "room")
        self.hit("6")
        self.wait_for_state("select-mode", "rectangle")
        self.assertEqual(editor.zoom(), before)
        self.hit("pad-")
        self.assertLess(smaller := editor.zoom(), before)
        self.hit("pad+")
        self.assertGreater(editor.zoom(), smaller)
        self.hit("numlock", "pad2", "numlock")
        self.wait_for_state("edge", "grid")
        self.hit("3", "enter")
        self.assertEqual(side(editor.save(self.file), 0, 0, "north"), "door")


main()
