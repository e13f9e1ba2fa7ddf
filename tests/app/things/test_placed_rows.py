"""Rows of the designer's tables in the maze, in the real window."""

from driver import WindowTest, cli, main


class Rows(WindowTest):
    def test_paste_place_and_rename(self):
        cli("new", self.file, "--size", "10x8x1")
        editor = self.open_file()
        editor.calibrate()
        sheet = "name\thp\n" + "".join(f"Beast {number}\t{number}\n" for number in range(1, 51))
        self.copy(sheet)
        editor.key("alt+5", "ctrl+shift+v")
        editor.find("Made .* with 50 rows")

        editor.key("alt+1")
        editor.press("Things", "push button")
        editor.press("Place a Row from Your Tables")
        editor.press("Beast 1", "label")
        editor.click(1.5, 1.5)
        editor.trace((3.5, 1.5), (2.4, 1.5))
        editor.press("hp", "text")
        editor.type("99")
        editor.click(3.5, 1.5)
        editor.press("Things", "push button")
        editor.press("Fight", "table cell")
        editor.click(5.5, 1.5)
        editor.press("Add to “Monsters”")
        editor.press("Beast 1", "label")
        editor.fill_in("How many: Beast 1", "3", "Tab")

        editor.press("Edit “Beast 1” in .*", "push button")
        editor.find("Used in 4 places")
        editor.type("Dire Rat")
        editor.key("Return", "alt+1")
        editor.find("Dire Rat", "label")
        adventure = editor.save(self.file)
        table, = adventure["tables"]
        things = adventure["floors"][0]["things"]
        self.assertEqual(len(table["rows"]), 50)
        self.assertEqual([(thing["x"], thing["row"], thing.get("values")) for thing in things],
                         [(1, "Dire Rat", None), (3, "Dire Rat", {"hp": 99}), (3, "Dire Rat", None)])
        self.assertEqual(things[1]["facing"], "west")
        self.assertEqual(adventure["events"][0]["rules"][0]["then"][0]["monsters"],
                         [{"table": table["name"], "row": "Dire Rat", "count": 3}])

    def test_first_monsters_without_the_data_page(self):
        cli("new", self.file, "--size", "10x8x1")
        editor = self.open_file()
        editor.calibrate()
        editor.press("Things", "push button")
        editor.press("Fight", "table cell")
        editor.click(5.5, 1.5)
        editor.press("Add to “Monsters”")
        editor.press("Bat", "label")
        editor.press("Add to “Monsters”")
        editor.type("Gloom/Moth ")
        editor.press("Add “Gloom/Moth”", "push button")
        editor.find("How many: Gloom/Moth")
        adventure = editor.save(self.file)
        table, = adventure["tables"]
        self.assertEqual([(row["name"], row.get("picture")) for row in table["rows"]],
                         [("Bat", "bat"), ("Gloom/Moth", "goblin")])
        self.assertEqual([use["row"] for use in adventure["events"][0]["rules"][0]["then"][0]["monsters"]],
                         ["Bat", "Gloom/Moth"])


main()
