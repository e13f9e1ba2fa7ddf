"""The materials of each built-in palette."""

from dataclasses import dataclass
from typing import TypeVar

from palette_paint import Material

T = TypeVar("T")

VOID = Material("07060c 141222 26243a", 0)
BONE = Material("2a2028 665549 a8987a d9cfac fbf7e2", .04)
STEEL = Material("161626 3e445e 7a869e b8c4d2 ffffff", .03, .15)
BLOOD = Material("1c0812 480e1c 7c1820 ae302a e87a60", .05, .2)
ROPE = Material("261a1a 5c4228 96743e c6a662 eedaa0", .05)
FIRE = Material("6e1420 c83a1c f5821e ffcf48 fffbd8", 0, glows=True)
SILK = Material("3c4054 80889c c0c8d2 f2f4f0", .15, glows=True)
FUR = Material("0f0b16 2c2236 52405a 86708a c0aab8", .04)


@dataclass(frozen=True)
class Theme:
    name: str
    wall: Material
    ground: Material
    stone: Material  # For whatever is carved or built, and so lighter than the wall that it stands against.
    wood: Material
    iron: Material
    gold: Material
    cloth: Material
    moss: Material
    water: Material
    gem: Material
    magic: Material
    fire: Material
    wear: float  # How far the edge of a stone strays, in pixels.

    @property
    def keep(self) -> bool:
        return self.name == "keep"

    @property
    def crypt(self) -> bool:
        return self.name == "crypt"

    @property
    def cavern(self) -> bool:
        return self.name == "cavern"

    def pick(self, keep: T, crypt: T, cavern: T) -> T:
        return keep if self.keep else crypt if self.crypt else cavern


THEMES = [
    Theme("keep",
          wall=Material("241a22 55403c 8a6e54 b89b70 e6d2a2", .06),
          ground=Material("1c1720 433a3c 6e6158 998a74 c8b998", .06),
          stone=Material("2a222c 62545a 9c8c7c ccbe9f f6eed2", .05),
          wood=Material("1f1018 4a281e 7c4828 ae7238 e0ac62", .03),
          iron=Material("12101c 2c2c40 4e5268 828aa0 ccd4de", .04, .12),
          gold=Material("341820 7c421c c4862a f2c64c fffac8", .02, .15),
          cloth=Material("240c1c 5c1426 9a222c cc4436 f08a5c", .02),
          moss=Material("101e1c 25462a 47762e 7ea83c c6dc72", .1),
          water=Material("101a3a 1c407c 2e78b8 6cbce4 e0f8fa", .02),
          gem=Material("121448 2040a4 3884e4 84d0fa f4ffff", 0),
          magic=Material("141850 2448b8 3c8cf0 90dcff ffffff", 0, glows=True),
          fire=FIRE, wear=0),
    Theme("crypt",
          wall=Material("0b0a16 23253c 3f4660 66748a 9fb2ba", .07),
          ground=Material("0a0b14 1f2534 384454 5c6e7a 94a8aa", .06),
          stone=Material("121222 363c56 646f88 9aaab6 dce8e4", .06),
          wood=Material("120e18 30252e 524244 7a6860 a89886", .04),
          iron=Material("0c161e 1a3c40 2e6e64 58a88c b0e4c4", .11, .08),
          gold=Material("1e1a1c 504428 8a7a40 c0b070 f2ecc0", .06, .1),
          cloth=Material("140a22 321650 582878 864a9e c08cc8", .04),
          moss=Material("0e181c 223c38 42664e 749670 b8cca0", .1),
          water=Material("06161c 0e3c3c 1c7460 54b88a ccf8cc", .02),
          gem=Material("082420 0e6444 28ac5c 8cec8c f4ffe0", 0),
          magic=Material("082c2c 10704c 30bc68 9cf490 f8ffe8", 0, glows=True),
          fire=Material("123468 14789c 2cc4b8 98f4d0 f8fff4", 0, glows=True), wear=.45),
    Theme("cavern",
          wall=Material("0f1116 2c2d2e 524c42 80745a b6a880", .06),
          ground=Material("130f14 382a20 604a30 8e7246 c0a468", .08),
          stone=Material("181820 4a4446 857a68 bcae8c f0e6c4", .08),
          wood=Material("1c1214 48301e 7a5830 aa8448 d8ba78", .04),
          iron=Material("160f16 3c2628 6c4234 9e6c4c d4b090", .1, .08),
          gold=Material("2c1218 74301e bc622e eca058 fff0c0", .03, .15),
          cloth=Material("0e1622 163e4a 246c6c 4c9e8a a0d4ac", .05),
          moss=Material("0e1a18 223e26 406a2e 749e3e bed872", .1),
          water=Material("081828 104462 1a8298 58c8cc dcfff4", .02),
          gem=Material("200e44 5424a0 9450e0 d49cfa fff2ff", 0),
          magic=Material("26104c 6028b4 a458f0 e0a8ff ffffff", 0, glows=True),
          fire=FIRE, wear=1.1),
]
