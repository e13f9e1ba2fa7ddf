"""Builds and reads the exports for 8-bit machines, by their README, with cc65, sim65, SDCC and z80asm."""

import base64
import itertools
import json
import random
import re
import struct
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from tools import HERE, cli, main, needs, run

HOWS = ["circle", "neighbour", "stray", "unplaced"]
NAMES = ["Cave", "cave", "Cave 1", "Cave_1", "", "森", "*/ #error \\", '"; .end', "a\nb", "Count", "Offsets", "Été",
         "9 lives",
         "The very long name of a place, north", "The very long name of a place, south"]
SHAPES = [(220, {}), (20, {"width": 11, "height": 11, "space": 1, "packing": "raw", "minimap": False}), (0, {}),
          (20, {"width": 32, "height": 31, "record_size": 512}), (20, {"width": 9, "height": 5, "minimap": False}),
          (20, {"width": 16, "height": 3, "space": 1, "packing": "raw"})]
PALETTES = {
    "ti99": "000000 000000 21c842 5edc78 5455ed 7d76fc d4524d 42ebf5 "
            "fc5554 ff7978 d4c154 e6ce80 21b03b c95bba cccccc ffffff",
    "c64": "000000 ffffff 68372b 70a4b2 6f3d86 588d43 352879 b8c76f "
           "6f4f25 433900 9a6759 444444 6c6c6c 9ad284 6c5eb5 959595",
    "spectrum": "000000 0000d7 d70000 d700d7 00d700 00d7d7 d7d700 d7d7d7 "
                "000000 0000ff ff0000 ff00ff 00ff00 00ffff ffff00 ffffff",
}


def make_map(rand, shape, name):
    width, height, space = shape.get("width", 16), shape.get("height", 16), shape.get("space", 2)
    columns, rows = -(-width // space), -(-height // space)
    choices = [0] * rand.choice([1, 4, 12]) + [1, 2, 127] + ([128, 255] if "packing" in shape else [])
    tiles = []
    while len(tiles) < width * height:
        tiles += [rand.choice(choices)] * rand.choice([1, 1, 2, 3, 5] * 20 + [140])

    def circle(*sizes):
        return {"x": rand.randrange(columns * 16), "y": rand.randrange(rows * 16),
                **{size: rand.choice([0, 8, 20, 32, 50, 255]) for size in sizes}}

    def spaces(count):
        return [[rand.randrange(columns), rand.randrange(rows)] for _ in range(count)]

    return {"name": name, "rows": [bytes(tiles[y * width:][:width]).hex(" ") for y in range(height)],
            "party": [circle("radius"), circle("radius")], "enemies": [circle("radius"), circle("radius")],
            "ambush": circle("inner", "outer"),
            "overrides": ["".join(rand.choices("....o#", k=columns)) for _ in range(rows * rand.randrange(2))],
            "party_starts": spaces(rand.choice([0, 0, 3, 16])), "enemy_starts": spaces(rand.choice([0, 0, 1, 8]))}


def make_world():
    rand = random.Random(22)
    terrain = [{"tile": 1, "flags": 0xc7, "destroyed": 2, "name": "Wall"},
               {"tile": 2, "flags": 16, "name": "wall", "tag": "wood"},
               {"tile": 3, "tag": "wood"}, {"tile": 4, "set": "cave"}, {"tile": 255, "blocks": True}]
    sets = [{"name": NAMES[index], **({"tileset": "Land"} if index else {}), **shape,
             "maps": [make_map(rand, shape, NAMES[i % len(NAMES)]) for i in range(count)]}
            for index, (count, shape) in enumerate(SHAPES)]
    sets[0]["maps"][7]["tags"] = sets[3]["maps"][19]["tags"] = ["wood"]
    zones = [{"name": name, "tileset": "Land", "rows": [rand.randbytes(width).hex(" ") for _ in range(height)]}
             for name, (width, height) in zip(NAMES, [(64, 64), (256, 16)] + [(3, 1)] * len(NAMES))]
    zones[0].update(dark=True, exits=[{"x": 1, "y": 2, "to": {"zone": 2, "x": 255, "y": 15}}, {"x": 3, "y": 3},
                                      {"x": 63, "y": 0, "to": {"entrance": 1}}])
    zones[1].update(wrap=True, start={"x": 200, "y": 5})
    return {"tilesets": [{"name": "Land", "barrier": 9, "terrain": terrain}, {"name": "Unused"}],
            "battlemap_sets": sets,
            "zones": zones, "floors": [{"rows": ["0000000000000000"]}], "entrances": [{"x": 0, "y": 0, "floor": 1}]}


def draw_character(rand, machine):
    """Rows of colour numbers that keep the machine's rule."""
    bright = rand.choice([0, 8])
    pair = {"c64": [6, rand.randrange(16)], "spectrum": [bright + rand.randrange(8) for _ in "ab"]}.get(machine)
    pairs = [pair or rand.sample(range(1, 16), 2) for _ in range(8)]
    return [rand.choices(pair, k=8) for pair in pairs]


class Machines(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "world.thinwall"

    def export(self, adventure, machine, *options, status=0):
        self.file.write_text(json.dumps({"format": "thinwall", "version": 2, **adventure}))
        self.machine, self.out = machine, self.folder / machine
        return cli("export", self.file, self.out, "--for", machine, *options, status=status)

    def read(self, name):
        return (self.out / f"{name}.bin").read_bytes()

    def unpack(self, layout, data):
        return list(struct.iter_unpack((">" if self.machine == "ti99" else "<") + layout, data))

    def words(self, data):
        return [word for word, in self.unpack("H", data)]

    def items(self, kind):
        offsets, ends = self.words(self.read(f"{kind}_at")), self.words(self.read(f"{kind}_ends"))
        return [self.read(f"{kind}_{bank}")[start:stop] for bank, (first, end) in enumerate(zip([0] + ends, ends))
                for start, stop in zip(offsets[first:end], offsets[first + 1:end] + [None])]

    def constants(self):
        pairs = re.findall(r"#define (TW_\w+) (\d+)", (self.out / "names.h").read_text("ascii"))
        self.assertEqual(len(dict(pairs)), len(pairs))
        return {name: int(value) for name, value in pairs}

    def place(self, battlemaps, battlemap, party, enemies, kind, seed):
        self.file.write_text(json.dumps({**self.bare, "battlemap_sets": [{**battlemaps, "maps": [battlemap]}]}))
        units = json.loads(cli("place", self.file, "--json", "--party", party, "--enemies", enemies, "--seed", seed,
                               *[[], ["--ambush=party"], ["--ambush=enemies"]][kind]))["units"]
        self.hows.update(unit["how"] for unit in units)
        rows = [(int(unit["side"] == "enemies"), HOWS.index(unit["how"]),
                 *(-1 if unit[key] is None else unit[key] for key in ("x", "y", "wanted_x", "wanted_y")))
                for unit in units]
        return ["".join(battlemap["rows"]).replace(" ", ""), *(",".join(map(str, row)) for row in rows)]

    @needs("cc", "cl65", "sim65")
    def test_a_6502_decodes_and_places_300_maps(self):
        world, rand, self.hows = make_world(), random.Random(1), Counter()
        self.bare = {"format": "thinwall", "version": 2, "tilesets": world["tilesets"]}
        maps = [(battlemaps, battlemap) for battlemaps in world["battlemap_sets"] for battlemap in battlemaps["maps"]]
        fights = [(255 if i % 100 == 0 else rand.randrange(9), rand.randrange(20), i % 5 % 3,
                   rand.choice([0, 65535, rand.randrange(65536), rand.randrange(65536)])) for i in range(300)]
        wanted = [self.place(*pair, *fight) for pair, fight in zip(maps, fights, strict=True)]
        self.assertGreater(min(self.hows[how] for how in HOWS), 100)
        for machine, compiler, runner in (("c64", "cl65 -t sim6502 -O -W error", "sim65 fights"),
                                          ("ti99", "cc -std=c89 -pedantic -Wall -Wextra -Werror", "./fights")):
            self.export(world, machine, "--bank", 4096)
            self.assertGreater(self.constants()["TW_MAPS_BANKS"], 5)
            (self.out / "fights.txt").write_text("".join("%d %d %d %d %d\n" % (i, *fight) for i,
                                                         fight in enumerate(fights)))
            (self.out / "fights.c").write_text((HERE / "fights.c").read_text())
            run(*compiler.split(), "-DBANK_BYTES=4096", "-o", "fights", "fights.c", "tables.c", folder=self.out)
            lines = run(*runner.split(), folder=self.out).splitlines()
            for number, (line, words) in enumerate(zip(lines, wanted, strict=True)):
                self.assertEqual(line.split(), words, f"{machine}, map {number}")

    @needs("cl65", "sim65")
    def test_the_example_follows_an_exit_and_finds_the_fight_for_a_tile(self):
        world = make_world()
        del world["zones"][1]["start"]
        for machine, row, to, wanted in (
                ("c64", "01 82 04", {"zone": 2, "x": 255, "y": 15},
                 ['255, 15 in TW_ZONE_CAVE_1 (No. 2 in the editor, "cave")',
                  'TW_MAP_CAVE_1_3_259 (No. 20 in the editor)']),
                ("ti99", "01 04 82", {"entrance": 1},
                 ["entrance 0 of the maze", 'TW_MAP_CAVE_1_CAVE_221 (No. 2 in the editor, "cave")'])):
            world["zones"][2].update(rows=["00 00 00", row], start={"x": 0, "y": 0}, exits=[{"x": 2, "y": 0, "to": to}])
            self.export(world, machine, "--bank", 4096)
            self.assertLessEqual(max(len(path.name) for path in self.out.glob("*.bin")), 16)
            run(*"cl65 -t sim6502 -O -o example example.c tables.c".split(), folder=self.out)
            self.assertEqual(run("sim65", "example", folder=self.out).splitlines()[3:6], [
                f"A step to 2, 0 leads to {wanted[0]}", f"A step to 1, 1 starts a fight on {wanted[1]}",
                f"{wanted[1]}, with the party as P and the enemies as E"])
        run(*"cl65 -t sim6502 -O -DZONE=TW_ZONE_ETE -DMAP=TW_MAP_CAVE_ETE -o example example.c tables.c".split(),
            folder=self.out)
        self.assertEqual(re.findall(r"^TW_.*\)", run("sim65", "example", folder=self.out), re.M), [
            f'TW_{kind}_ETE (No. 12 in the editor, "Ete")' for kind in ("ZONE", "MAP_CAVE")])

    @needs("cl65", "sim65")
    def test_the_example_runs_by_the_commands_in_the_readme_and_the_guide(self):
        def run_example(adventure, machine, *options):
            self.export(adventure, machine, *options)
            commands, in_guide = (re.search(r"```sh\n(.*?)```", path.read_text(), re.S)[1]
                                  for path in (self.out / "README.md", HERE / "../../docs/guide/machines.md"))
            self.assertEqual(commands, in_guide)
            return run("sh", "-ec", commands, folder=self.out).splitlines()

        zones = {"zones": [{"rows": [" ".join(["00"] * 200)] * 200},
                           {"art": "wilderness", "rows": ["01 81 11", "80 00 00"], "start": {"x": 1, "y": 1}}]}
        wall = " ".join(["01"] * 16)
        circles = {side: [{"x": 72, "y": y, "radius": 16}, {"x": 24, "y": y, "radius": 16}]
                   for side, y in (("party", 104), ("enemies", 40))}
        sets = {"battlemap_sets": [{"maps": [{"rows": [wall] + [wall.replace("1", "0")] * 15, **circles}]}]}
        zone = ['TW_ZONE_ZONE_2 (No. 2 in the editor, "Zone 2"), where the party is @', "##~", ".@."]
        fight = ['TW_MAP_SET_1_MAP_1 (No. 1 in the editor, "Map 1"), with the party as P and the enemies as E',
                 "########", ".E..E...", "........", ".E..E...", "........", ".P..P...", "........", ".P..P..."]
        for machine in PALETTES:
            self.assertEqual(run_example({**zones, **sets}, machine, "--bank", 65536), zone + fight)
        self.assertEqual(run_example(zones, "c64", "--bank", 40000), zone)
        self.assertEqual(run_example(sets, "c64"), fight)
        self.assertIn("from 0 to 0", run("sh", "-c", "! sim65 example 1", folder=self.out))

    @needs("cl65", "z80asm", "sdcc")
    def test_includes_assemble(self):
        assemblers = [("c64", "inc", ".", ".word", "cl65 -t none -o game game.s"),
                      ("spectrum", "asm", "", "dw", "z80asm -o game game.s")]
        worlds = [make_world(), {"zones": [{"rows": ["00"]}]}]
        for world, (machine, extension, dot, word, command) in itertools.product(worlds, assemblers):
            self.export(world, machine)
            constants = self.constants()
            tables = re.findall(r"char tw_(\w+)\[", (self.out / "names.h").read_text())
            values = [*constants, *(f"tw_{table} - tw_sets" for table in tables)]
            lines = [f'{dot}include "{name}.{extension}"' for name in ("names", "tables")]
            lines += [f"{word} {value}" for value in values]
            (self.out / "game.s").write_text("".join(f" {line}\n" for line in lines))
            self.assertEqual(run(*command.split(), folder=self.out), "")
            starts = [sum(len(self.read(table)) for table in tables[:i]) for i in range(len(tables))]
            self.assertEqual((self.out / "game").read_bytes(), b"".join(map(self.read, tables)) + b"".join(
                struct.pack("<H", value) for value in [*constants.values(), *starts]))
        (self.out / "game.c").write_text(
            '#include "tables.c"\n#define TW_FIGHT_IMPLEMENTATION\n#include "thinwall-fight.h"\n')
        run("sdcc", "-mz80", "--Werror", "--max-allocs-per-node", 100, "-c", "game.c", folder=self.out)

    def test_everything_has_a_name_of_its_own(self):
        self.export(make_world(), "ti99")
        constants = self.constants()
        for prefix, count in ("TW_SET_", len(SHAPES)), ("TW_MAP_", 300), ("TW_ZONE_", len(NAMES)), ("TW_TILESET_", 2):
            self.assertEqual([value for name, value in constants.items() if name.startswith(prefix)], [*range(count)])
        self.assertLessEqual({"TW_MAP_CAVE_ETE": 11, "TW_ZONE_5": 5, "TW_TILE_LAND_WALL_2": 2,
                              "TW_TILE_DUNGEON_WALL": 1, "TW_TILE_DUNGEON_GREAT_PILLAR_BOTTOM_RIGHT": 28}.items(),
                             constants.items())
        names, tables = ([line.split("  ; ")[0].split()
                          for line in (self.out / f"{name}.a99").read_text("ascii").splitlines()
                          if line[:1] not in "* "] for name in ("names", "tables"))
        self.assertEqual(names, [[name, "EQU", str(value)] for name, value in constants.items()])
        self.assertEqual(len({line[0].upper() for line in names + tables}), len(names + tables), "xas99 ignores case")
        self.assertEqual({(word, len(self.read(file[1:-5])) % 2) for _, word, file in tables}, {("BCOPY", 0)})

    def test_zones_exits_encounters_and_terrain(self):
        world = make_world()
        for machine in "ti99", "spectrum":
            self.assertIn("1 exit leads nowhere", self.export(world, machine, "--bank", 8192))
            self.assertEqual(self.items("zones"), [bytes.fromhex(" ".join(zone["rows"])) for zone in world["zones"]])
            self.assertEqual(len(self.read("zones_0")), 8192)
            self.assertEqual(self.unpack("4H", self.read("zones"))[:3], [(64, 64, 1, 1), (256, 16, 1, 2), (3, 1, 1, 0)])
            self.assertEqual([self.constants()[f"TW_START_{key}"] for key in ("ZONE", "X", "Y")], [1, 200, 5])
            self.assertEqual(self.unpack("H" + "BBHBB" * 2, self.items("exits")[0]),
                             [(2, 1, 2, 1, 255, 15, 63, 0, 32768, 0, 0)])
            self.assertEqual(self.items("exits")[1:], [bytes(2)] * (len(NAMES) - 1))
            self.assertEqual(self.words(self.read("fights"))[128:134], [65535, 65535, 0, 0, 1, 65535])
            self.assertEqual([*map(self.words, self.items("pools"))], [[2, 7, 259], [20, *range(220, 240)]])
            self.assertEqual((self.read("flags")[256:260], self.read("flags")[511:]), (bytes([0, 0xc7, 16, 0]), b"\1"))
            self.assertEqual(self.read("destroyed")[256:], bytes([0, 2, *range(2, 256)]))
            self.assertEqual(self.read("tilesets")[11:], bytes([9]))
            cli("convert", self.file, self.folder / "first.rec", "--map", 1)
            self.assertEqual(self.items("maps")[0], (self.folder / "first.rec").read_bytes().rstrip(b"\0"))

    def test_banks_that_will_not_do(self):
        self.assertIn("zone 1, “Cave”: 4096 bytes do not fit in a bank of 4095",
                      self.export(make_world(), "c64", "--bank", 4095, status=2))
        self.assertIn("128 to 65536", self.export(make_world(), "c64", "--bank", 65537, status=2))
        self.assertIn("--bank is for", self.export(make_world(), "web", "--bank", 4096, status=2))
        self.assertIn("has none", self.export({}, "c64", status=2))
        self.assertEqual([*self.folder.iterdir()], [self.file])
        self.export(make_world(), "c64", "--bank", 4096)
        self.export(make_world(), "c64", "--bank", 65536)
        self.assertEqual([path.name for path in self.out.glob("maps_[0-9]*")], ["maps_0.bin"])

    def test_bytes_that_look_like_a_line_end_are_exported_again(self):
        for row in "0d 0a 01", "0a 0d 01":
            self.export({"zones": [{"rows": [row]}]}, "c64")
            self.assertEqual(self.read("zones_0").hex(" "), row)

    def export_sheet(self, machine, pixels, sheet, **tileset):
        """Pixels are rows of RRGGBB, or None for clear."""
        (self.folder / "sheet.rgba").write_bytes(bytes.fromhex("".join(f"{p}ff" if p else "00000000" for row in pixels
                                                                       for p in row)))
        run("convert", "-size", f"{len(pixels[0])}x{len(pixels)}", "-depth", 8, "sheet.rgba", "PNG32:sheet.png",
            folder=self.folder)
        return self.export({"pictures": {"p": base64.b64encode((self.folder / "sheet.png").read_bytes()).decode()},
                            "zones": [{"rows": ["00"], "sheet": {"picture": "p", **sheet}, **tileset}]}, machine)

    def draw_back(self):
        """Each tile's rows of RRGGBB."""
        (count, across, down, background, _), = self.unpack("H4B", self.read("tilesets"))
        patterns, colours, palette = self.read("patterns_0"), self.read("colours_0"), PALETTES[self.machine].split()
        self.assertEqual((len(patterns), len(colours) * (1 if self.machine == "ti99" else 8)),
                         (count * across * down * 8,) * 2)

        def pixel(tile, x, y):
            row = ((tile * down + y // 8) * across + x // 8) * 8 + y % 8
            byte = colours[row if self.machine == "ti99" else row // 8]
            pair = {"ti99": (byte & 15, byte >> 4), "c64": (background, byte),
                    "spectrum": (byte >> 3, byte >> 6 << 3 | byte & 7)}[self.machine]
            return palette[pair[patterns[row] >> 7 - x % 8 & 1]]

        return [[[pixel(tile, x, y) for x in range(across * 8)] for y in range(down * 8)] for tile in range(count)]

    @needs("convert")
    def test_patterns_and_colours_give_the_pixels(self):
        rand = random.Random(2)
        for machine, palette in ((machine, words.split()) for machine, words in PALETTES.items()):
            characters = [[draw_character(rand, machine) for _ in range(16)] for _ in range(12)]
            pixels = [[palette[characters[y // 8][x // 8][y % 8][x % 8]] for x in range(128)] for y in range(96)]

            def cut(width, height):
                return [[row[x:x + width] for row in pixels[y:y + height]] for y in range(0, 96, height)
                        for x in range(0, 128, width)]

            for width, height, first in (16, 16, 0), (8, 8, 128), (8, 24, 0), (32, 8, 3):
                self.assertEqual(self.export_sheet(machine, pixels,
                                                   {"tile_size": width, "tile_height": height, "first": first}), "")
                self.assertEqual(self.draw_back(), cut(width, height)[first:])

            pixels[20][40:43] = palette[2:5]
            self.assertRegex(self.export_sheet(machine, pixels, {}), r"^The .* cannot show 1 character .*, in tile 10,")
            self.assertEqual([tile for tile, rows in enumerate(self.draw_back()) if rows != cut(16, 16)[tile]], [10])

    def assert_charset_spells_the_tiles(self):
        (number, count), = self.unpack("2H", self.read("pictures"))
        self.assertEqual((number, len(self.read("charset_0"))), (0, count * 8))
        inks = 8 if self.machine == "ti99" else 1
        for whole, shared, size in ("patterns_0", "charset_0", 8), ("colours_0", "inks_0", inks):
            table = self.read(shared)
            self.assertEqual(b"".join(table[code * size:][:size] for code in self.read("tiles_0")),
                             self.read(whole))

    @needs("convert")
    def test_built_in_tilesets_export_as_they_were_drawn(self):
        for art, machine in itertools.product(("dungeon", "town", "wilderness"), PALETTES):
            self.assertEqual(self.export({"zones": [{"rows": ["00"], "art": art, "backdrop": "#ff0000"}]}, machine), "")
            self.assert_charset_spells_the_tiles()
            run("convert", HERE / f"../../data/art/tilesets/{art}-{machine}.png", "-crop", "16x16", "-append",
                "-depth", 8, "tiles.rgb", folder=self.folder)
            self.assertEqual("".join(pixel for tile in self.draw_back() for row in tile for pixel in row),
                             (self.folder / "tiles.rgb").read_bytes().hex())

    @needs("convert")
    def test_a_charset_holds_256_characters(self):
        def export(count):
            numbers = [*range(count), *[0] * (260 - count)]
            pixels = [["ffffff" if y < 2 and number >> y * 8 + x & 1 else "000000" for number in numbers
                       for x in range(8)] for y in range(8)]
            return self.export_sheet("c64", pixels, {"tile_size": 32, "tile_height": 8})

        self.assertEqual(export(256), "")
        self.assert_charset_spells_the_tiles()
        self.assertIn("more than 256 different characters", export(257))
        self.assertEqual((self.words(self.read("pictures")), [*self.out.glob("charset*")]), ([0, 0], []))

    def test_a_changed_built_in_tileset_is_not_written_twice(self):
        def export(*terrain):
            self.export({"tilesets": [{"name": "Land", "art": "wilderness", "terrain": terrain}],
                         "battlemap_sets": [{"art": "wilderness", "maps": [{"rows": [" ".join(["00"] * 16)] * 16}]}],
                         "zones": [{"rows": ["00"], "tileset": "Land"}]}, "c64")
            self.assertEqual([path.name for path in self.out.glob("patterns*")], ["patterns_0.bin"])
            return (self.words(self.read("sets"))[2], self.words(self.read("zones"))[2],
                    self.words(self.read("pictures"))[::2])

        self.export({"zones": [{"rows": ["00"]}]}, "c64")
        plain = [{"tile": tile, "flags": flags, **({} if left == tile else {"destroyed": left})}
                 for tile, (flags, left) in enumerate(zip(self.read("flags"), self.read("destroyed")))]
        self.assertEqual(export({**plain[0], "name": "Lawn", "set": "Set 1"}, *plain[1:]), (0, 0, [0]))
        self.assertEqual(export({**plain[0], "flags": 16}, *plain[1:]), (0, 1, [0, 0]))

    @needs("convert")
    def test_clear_pixels_and_other_colours(self):
        def export(machine, *row, **tileset):
            return self.export_sheet(machine, [row] * len(row), {"tile_size": len(row), "colour_key": "#ff00fe"},
                                     **tileset)

        self.assertIn("filled out", export("ti99", "000000", None, "ff00fe"))
        self.assertEqual((self.read("patterns_0"), self.read("colours_0")),
                         (b"\x80" * 3 + bytes(5), b"\x10" * 3 + bytes(5)))
        for machine, palette in PALETTES.items():
            backdrop, ink = palette.split()[4:6]
            self.assertEqual(export(machine, *[ink, None, "ff00fe", backdrop] * 2, backdrop=f"#{backdrop}"), "")
            self.assertEqual(self.draw_back(), [[[ink, backdrop, backdrop, backdrop] * 2] * 8])
        self.assertRegex(export("spectrum", *["c00000", "000000"] * 4), "^1 colour .* became the nearest")
        self.assertIn("cannot show 1", export("spectrum", *["c00000", "d70000"] * 4))
        self.assertIn("cannot show 1", export("spectrum", *["ff0000", "0000d7"] * 4))
        self.assertIn("pictures were left out", export("c64", *["000000"] * 65))


main()
