"""Manages floors through the panel and its dialogs."""

from driver import WindowTest, is_rock, main, side, wait


class Floors(WindowTest):
    def test_add_rename_reorder_resize_wrap_delete(self):
        editor = self.start_maze()
        editor.press("Add a Floor")
        editor.dialog("F2", "Rename Floor")
        editor.type("<b>wed & 123")
        editor.answer("Return")
        editor.find("<b>wed & 123", "label")
        for item in ("Move U_?p", "_?Wrap at the Edges", "Re_?size…"):
            editor.press("Floor Menu", "push button")
            editor.press(item, "menu item")
        editor.wait_for_title("Resize Floor")
        editor.type("12")
        editor.find("This cuts off 160 empty tiles.")
        editor.answer("Return")
        editor.press("Duplicate the Floor")
        editor.key("Page_Down")
        editor.press("Delete the Floor")
        editor.find("Undo “Delete Floor”")
        saved = editor.save(self.file)

        self.assertEqual([(floor["name"], floor["wrap"], len(floor["rows"][0].split())) for floor in saved["floors"]],
                         [("<b>wed & 123", True, 12), ("<b>wed & 123 copy", True, 12)])
        editor.key(*["ctrl+z"] * 7)
        saved = editor.save(self.file)
        self.assertEqual([floor["name"] for floor in saved["floors"]], ["B1"])
        self.quit(editor)

    def test_drag_a_row(self):
        editor = self.start_maze()
        editor.key("ctrl+shift+n", "ctrl+shift+n")
        editor.carry(editor.middle("B3", "list item"), editor.middle("B1", "list item"))
        editor.find("Undo “Move Floor”")
        self.assertEqual([floor["name"] for floor in editor.save(self.file)["floors"]], ["B3", "B1", "B2"])

    def test_new_and_origin(self):
        editor = self.start()
        editor.press("Another Size…", "push button")
        editor.wait_for_title("New Adventure")
        editor.press("Thin-Wall Maze", "table cell")
        editor.press("100 × 100 × 20", "push button")
        editor.find(".*1.6.MB.")
        editor.press("Create", "push button")
        editor.wait_for_title("Thinwall$")
        editor.dialog("alt+Return", "Adventure Properties")
        editor.type("Deep")
        editor.key("Tab", "space")
        wait(lambda: editor.search("South-west", "label"), "the list of origins")
        editor.key("Down", "Return")
        editor.press("Apply", "push button")
        editor.wait_for_title("^• Deep ")
        editor.key("Right")
        editor.find("1, 99 · B1.*")
        saved = editor.save(self.file)

        self.assertEqual((saved["title"], saved["origin"], len(saved["floors"])), ("Deep", "south-west", 20))
        self.assertEqual(side(saved, 99, 99, "south", floor=20), "wall")
        self.assertFalse(is_rock(saved, 0, 0))


main()
