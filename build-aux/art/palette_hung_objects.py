"""What hangs from the ceiling or on a wall, seen from the front."""

import math

from palette_floor_objects import dripstone
from palette_paint import Canvas
from palette_parts import (block, bone, candle, chain, crystal, emblem, flame, folds, level, moss, ribs, rock, skull,
                           studs, twist, upright, web)
from palette_shapes import box, chance, curve, even, line, oval, polar, poly, union
from palette_themes import BLOOD, BONE, FIRE, FUR, ROPE, SILK, STEEL, VOID, Theme


def torch(c: Canvas, t: Theme) -> None:
    c.paint(even(0, 34, 4.5, 38, 4.5, 44, 0, 49), t.iron, .42)
    if t.crypt:
        bone(c, 32, 32, 32, 46, 1.5)
    else:
        c.lathe(32, t.wood, 2.6, 30, 1.4, 48, tone=.66)
    c.paint(box(28, 39, 36, 42), t.iron, .62, 1)
    flame(c, t.fire, 32, 32, 5.4, 18)
    if t.cavern:
        c.paint(box(28, 30, 36, 36, 2), ROPE, .5, 2, 1, twist)
    else:
        c.lathe(32, t.iron, 5.5, 30, 5, 32, 2.6, 36, tone=.62)
        c.paint(line(.7, 27, 30, 26, 27).twinned(), t.iron, .6, 1, 0)


def manacles(c: Canvas, t: Theme) -> None:
    for x, end in ((23, 39), (41, 42)):
        c.paint(box(x - 4, 17, x + 4, 24, 1.5), t.iron, .45)
        chain(c, t.iron, x, 21, x, end - 4, 2.2)
        c.paint(oval(x, end, 5.4, 4.8).rim(2.2), t.iron, .62, 1.2)
        studs(c, t.iron, x, end + 4)


def lever(c: Canvas, t: Theme) -> None:
    c.paint(box(24, 23, 39, 47, 2), t.pick(t.iron, t.stone, t.wood), .5, 1.8)
    studs(c, t.gold, 27, 26, 36, 26, 27, 44, 36, 44)
    c.paint(box(29, 28, 34, 43, 1), VOID, .3, -1, 0)
    c.ball(oval(31.5, 37, 3.2), t.gold, .5)
    c.paint(line(1.5, 31.5, 37, 39, 21), t.pick(STEEL, t.iron, STEEL), .62, 1.6, 2)
    if t.crypt:
        skull(c, 40, 19, 3.7)
    else:
        c.ball(oval(39.5, 20, 3.6), t.pick(t.cloth, BONE, t.gold), .64)


def shield(c: Canvas, t: Theme) -> None:
    face = t.pick(oval(41, 25, 22, 25) & oval(23, 25, 22, 25) & box(0, 18, 64, 64),
                  even(0, 15, 11, 20, 11, 29, 0, 49), oval(32, 32, 14))
    c.paint(face, t.pick(t.cloth, t.cloth, t.wood), .5, 9,
            texture=(lambda x, y: upright(x, y) - .2 * (x % 5 < 1)) if t.cavern else None)
    c.paint(face.rim(2.2), t.pick(STEEL, t.iron, t.iron), .56, 1.2)
    if t.cavern:
        c.ball(oval(32, 32, 4.6), STEEL, .48)
        studs(c, STEEL, *(round(n) for i in range(8) for n in polar(32, 32, 12.4, i / 8)))
    else:
        emblem(c, t, 30, .95)


def trophy(c: Canvas, t: Theme) -> None:
    if t.keep:
        c.paint(even(8, 26, 9, 39, 0, 48), t.wood, .45)
        c.ball((curve(1.4, 29, 28, 19, 25, 17, 15, tip=.6) | line(1, 24, 25, 25, 17, tip=.5)
                | line(1, 20, 22, 14, 21, tip=.5)).twinned(), BONE, .62)
    elif t.crypt:
        bone(c, 20, 21, 44, 43, 1.5)
        bone(c, 44, 21, 20, 43, 1.5)
        skull(c, 32, 29, 8)
        return
    else:
        c.ball(curve(3, 28, 28, 19, 19, 14, 31, 22, 37, tip=.8).twinned(), ROPE, .55,
               lambda x, y: .08 * math.sin(x * 2.4))
    c.paint(even(4, 25, 6.5, 30, 3, 44, 1, 45), BONE, .7, 3)
    c.flat((oval(28.5, 32, 1.8, 2) | box(30, 40, 31, 43)).twinned(), VOID, .2)


def sconce(c: Canvas, t: Theme) -> None:
    material = t.pick(t.gold, t.iron, t.iron)
    c.paint(even(0, 34, 4, 41, 0, 48), material, .48, 2.5)
    c.ball(curve(1.1, 32, 40, 22, 46, 21.5, 36).twinned() | line(1.1, 32, 40, 32, 32), material, .62)
    for x, y in ((21.5, 35), (32.5, 31), (42.5, 35)):
        candle(c, t, x, y, 8)
        c.paint(box(x - 3.5, y, x + 3, y + 2), material, .65, 1)


def weapons(c: Canvas, t: Theme) -> None:
    for flip in (False, True):
        parts = t.pick(
            [(poly(25, 37, 43, 19, 47, 17, 45, 21, 27.6, 39.6).grown(.5), STEEL), (line(1.3, 25, 39, 20, 44), t.wood),
             (line(1.2, 22, 35, 29, 42) | oval(19, 45, 2), t.gold)],
            [(line(1.2, 21, 47, 41, 18), t.wood), (oval(42, 25, 8) - oval(35, 22, 7) - oval(39, 33, 5)
                                                   - oval(44, 15, 4), t.iron)],
            [(line(1.4, 19, 46, 42, 21), t.wood),
             (line(2, 42, 21, 38, 18, 33, 17, tip=.5) | line(2, 42, 21, 45, 26, 47, 32, tip=.5), STEEL)])
        for shape, material in parts:
            c.paint(shape.flipped() if flip else shape, material, .62)


def jewel(c: Canvas, t: Theme) -> None:
    if t.cavern:
        rock(c, t.stone, 32, 38, 10, .42)
        emblem(c, t, 30, 1.7)
        return
    c.paint(union([line(2.6, *polar(32, 32, 8, i / 8), *polar(32, 32, 14 - i % 2 * 2.5, i / 8), tip=.6)
                   for i in range(8)]), t.pick(t.gold, BONE, BONE), .55, 2)
    c.paint(oval(32, 32, 9), t.pick(t.gold, t.iron, t.iron), .55, 2)
    c.paint(even(2.6, 25.5, 6.4, 29.4, 6.4, 34.6, 2.6, 38.5), t.gem, .52, 3.2)
    c.flat(box(29, 28, 31, 30), t.gem, 1)


def mount(c: Canvas, t: Theme, end: float) -> None:
    """A boss in the ceiling, and what things hang by."""
    if t.cavern:
        c.paint(box(31, 0, 33, end + 1), ROPE, .58, 0, 0, twist)
    else:
        chain(c, t.iron, 32, 2, 32, end)
    c.lathe(32, t.iron, 5, 0, 4, 2, 2, 3)


def hanging_chain(c: Canvas, t: Theme) -> None:
    chain(c, t.iron, 32, 3, 32, 36, 3.1)
    c.paint(oval(32, 41, 5).rim(2.2), t.iron, .62, 1.2)
    c.lathe(32, t.iron, 6, 0, 5, 2, 2, 4)


def lantern(c: Canvas, t: Theme) -> None:
    mount(c, t, 10)
    glass = t.pick(even(7, 16, 5, 30), even(4, 15, 8, 22, 4, 31), oval(32, 23, 6.5, 8))
    c.flat(glass, t.fire, 1.02, lambda x, y: -math.hypot(x - 32, (y - 24) * .7) * .085)
    c.paint(glass.grown(.8).rim(1.3) | (box(28, 16, 29, 30).twinned() & glass), t.iron, .4, 1, 0)
    c.lathe(32, t.iron, 1.5, 10, 4, 13, t.pick(9, 6, 6), 17)
    c.lathe(32, t.iron, 6, 30, 6, 32, 2, 33, .6, t.pick(35, 38, 34))


def chandelier(c: Canvas, t: Theme) -> None:
    mount(c, t, 6)
    material = t.pick(t.gold, BONE, t.wood)
    c.paint(line(.6, 32, 6, 14, 24).twinned(), t.pick(t.iron, t.iron, ROPE), .6, 1, 0)
    if t.cavern:
        c.paint(line(1, 11, 25, 53, 25) | line(1, 24, 21, 40, 29).twinned(), t.wood, .4)
        c.paint(oval(32, 25, 23, 6) - oval(32, 24, 19, 3.2), t.wood, .6, 1.5, 1, level)
    else:
        c.ball((curve(1.2, 32, 25, 22, 35, 11, 32, 10.5, 24) | curve(1.1, 32, 24, 24, 31, 22.5, 25)).twinned(),
               material, .6)
        c.lathe(32, material, 1, 6, 2.5, 14, 1.2, 18, 4, 26, 1.5, 31, .6, 36, tone=.62)
    for x in (10.5, 22.5, 41.5, 53.5):
        y = 25 + (4 if t.cavern and 20 < x < 44 else 0)
        candle(c, t, x, y - 1, 6)
        c.paint(box(x - 2.5, y - 1, x + 2.5, y + 1), material, .6, 1)
    if t.crypt:
        skull(c, 32, 27, 4.8)


def cage(c: Canvas, t: Theme) -> None:
    mount(c, t, 9)
    material = t.pick(t.iron, t.iron, t.wood)
    c.lathe(32, material, 13, 41, 13, 44, tilt=.12, tone=.45)
    if not t.keep:
        bone(c, 26, 40, 39, 38)
        skull(c, 32, 32, 5)
    for x in (20, 27.5):
        c.paint((line(.95, x, 12, x, 42) if t.cavern else curve(.9, 32, 9, x, 12, x, 22, x, 42)).twinned(),
                material, .62, 1.2)
    c.paint(box(18, 22, 46, 24) | box(18, 42, 46, 45), material, .56, 1)
    c.paint(box(18, 10, 46, 13) if t.cavern else oval(32, 10, 3, 2), material, .6)


def stalactites(c: Canvas, t: Theme) -> None:
    for x, r, end, tone in ((21, 5, 20, .4), (41, 6, 25, .4), (13, 4, 12, .56), (51, 4, 14, .54), (30, 7, 34, .58),
                            (43, 3, 11, .62)):
        length = end * t.pick(.7, .85, 1.1)
        c.lathe(x, t.stone, r + 1, 0, r * .7, length * .22, r * .5, length * .55, .55, length, tone=tone,
                texture=dripstone)
    c.ball(oval(30, t.pick(29, 34, 42), 1.3, 2), t.water, .75)
    if t.cavern:
        crystal(c, t.gem, 22, -1, 13, 2.6, .53)


def roots(c: Canvas, t: Theme) -> None:
    for i, (x, end) in enumerate(((20, 24), (43, 28), (14, 14), (50, 15), (27, 31), (35, 39))):
        sway = 5 if i % 2 else -5
        c.ball(curve(1.2 + end / 22, x, -2, x + sway, end * .35, x - sway * .8, end * .7, x + sway * .4, end, tip=.45)
               | curve(.8, x, end * .5, x + sway, end * .6, x + sway * 1.3, end * .85, tip=.4), t.wood, .42 + i * .04)
        if not t.crypt:
            for j in range(end // 9):
                c.ball(oval(x + 9 * chance(i, j) - 4, 5 + j * 8 + i, 2.2, 1.5), t.moss, .6)
    moss(c, t, oval(32, 0, 22, 3.5))


def cobweb(c: Canvas, t: Theme) -> None:
    web(c, 32.5, .5, t.pick(27, 31, 29), .25, .75, 7)
    c.flat(line(.5, 32.5, 28, 32.5, 34), SILK, .5)
    if not t.keep:
        c.ball(oval(32.5, 38, 3, 6), BONE, .6, twist)


def spider(c: Canvas, t: Theme) -> None:
    material = t.pick(FUR, BONE, t.iron)
    c.flat(box(31, 0, 32, 16), SILK, .6)
    for knee, toe in (((22, 17), (20, 9)), ((18, 23), (13, 18)), ((19, 29), (15, 37)), ((24, 34), (25, 42))):
        c.paint(line(1.2, 30, 28, *knee, *toe, tip=.5).twinned(), material, .58, 1.2, 0)
    c.ball(oval(32, 20, 6.5, 7.5), material, .52)
    c.flat(even(2.6, 16, .5, 20, 2.6, 24), t.pick(BLOOD, t.cloth, t.gem), .7)
    c.ball(oval(32, 30, 4.4, 4), material, .52)
    c.flat(box(29, 30, 31, 32).twinned(), FIRE, .45)
    c.paint(line(.8, 30, 34, 30.5, 37, tip=.4).twinned(), BONE, .8, 0, 0)


def bats(c: Canvas, t: Theme) -> None:
    for x in t.pick((14,), (14, 50), (10, 21, 52)):
        c.flat(box(x - 2, 0, x - 1, 4).twinned(x), FUR, .6)
        c.paint(even(1.5, 2, 4.5, 8, 3, 13, axis=x), FUR, .5, 3)
        c.carve(line(.5, x - 2, 5, x + 2, 11), .25)
        c.ball(oval(x, 13.5, 2.8) | line(1, x - 2, 15, x - 2.5, 18, tip=.4).twinned(x), FUR, .6)
        c.flat(box(x - 2, 13, x - 1, 14).twinned(x), FIRE, .6)
    wing = poly(31, 26, 21, 18, 10, 28, 16, 27, 19, 32, 23, 29, 27, 33, 31, 32)
    c.paint(wing.twinned(), FUR, .45, 1)
    c.flat((line(.6, 30, 26, 21, 19, 11, 27) | line(.5, 21, 19, 19, 30) | line(.5, 21, 19, 26, 31)).twinned(), FUR, .75)
    c.ball(oval(32, 30, 3, 5), FUR, .55)
    c.ball(oval(32, 24, 3.4, 3) | line(1.2, 30, 23, 29, 18.5, tip=.4).twinned(), FUR, .62)
    c.flat(box(30, 23, 31, 25).twinned(), FIRE, .6)


def pennant(c: Canvas, t: Theme) -> None:
    c.flat(box(23, 0, 24, 6).twinned(), ROPE, .6)
    cloth = t.pick(even(10, 6, 10, 40, 0, 32), even(10, 6, 10, 36, 7, 29, 4, 41, 0, 33).rough(.8),
                   even(11, 6, 9, 22, 0, 40).rough(.8))
    c.paint(cloth, t.cloth, .52, 1.2, 1, folds)
    c.flat(cloth.grown(-1).rim(1), t.gold, .6, folds)
    emblem(c, t, 18, .9)
    c.ball(line(1.4, 19, 6, 45, 6) | oval(18, 6, 2.1).twinned(), t.pick(t.gold, t.iron, t.wood))


def bell(c: Canvas, t: Theme) -> None:
    mount(c, t, 9)
    c.ball(oval(32, 33.5, 2.8), t.iron)
    c.lathe(32, t.pick(t.gold, t.iron, t.gold), 2, 9, 5.5, 11, 7, 15, 7.5, 22, 9.5, 27, 12, 29, 12, 31, tone=.56,
            texture=lambda a, y: -.2 * (int(y) in (15, 26)))


def ladder(c: Canvas, t: Theme) -> None:
    for y in range(5, 50, 8):
        if t.crypt:
            bone(c, 21, y, 43, y + 2 * chance(y) - 1)
        else:
            c.paint(line(1.4, 22, y, 42, y + t.wear * (2 * chance(y) - 1)), t.wood, .6, 1.4, 0, level)
    c.paint(box(24, 0, 26, 53).twinned(), ROPE, .6, 0, 1, twist)


def hook(c: Canvas, t: Theme) -> None:
    mount(c, t, 17)
    c.paint(curve(2, 32, 19, 32, 26, 24, 30, 26, 39, 37, 39, 38, 29, tip=.7), t.pick(STEEL, t.iron, STEEL), .55, 2)
    c.paint(oval(32, 18, t.pick(3, 3, 5)), t.pick(t.iron, t.iron, t.wood), .55, 2)
    studs(c, t.iron, 32, 18)


def censer(c: Canvas, t: Theme) -> None:
    mount(c, t, 7)
    c.paint(line(.55, 32, 7, 22, 27).twinned(), t.iron, .65, 0, 0)
    if t.cavern:
        emblem(c, t, 22, 1.2)
    else:
        flame(c, t.fire, 32, 29, 6, 17)
    c.lathe(32, t.pick(t.gold, t.iron, t.iron), 11, 27, 11, 29, 9.5, 30, 7, 34, 2, 36, .6, 40, tone=.6)


def blade(c: Canvas, t: Theme) -> None:
    c.lathe(32, t.pick(t.iron, t.iron, t.wood), 1.6, 0, 1.6, 32, tone=.6)
    edge = oval(32, 24, 21, 19) - oval(32, 16, 25, 16)
    c.paint(edge, t.pick(STEEL, t.iron, t.iron), .45, 1.2)
    c.flat(edge & oval(32, 24, 21, 19).rim(3), STEEL, .8, lambda x, y: -abs(x - 25) * .014)
    c.flat(edge & oval(42, 41, 6, 4).rough(1.8, 1, 30), BLOOD, .5)
    c.paint(even(3, 27, 4.5, 34, 0, 38), t.gold, .55)
    block(c, t, box(25, -2, 39, 4))


def skeleton(c: Canvas, t: Theme) -> None:
    for side in (-1, 1):
        x = 32 + side * 10
        chain(c, t.iron, x, 0, x, 7)
        bone(c, x, 9, x, 16, .8)
        bone(c, x, 17, 32 + side * 6, 23, .8)
        c.paint(box(x - 2.5, 7, x + 2.5, 10), t.iron, .6, 1)
        bone(c, 32 + side * 3, 39, 32 + side * 4, 47, .9)
        if side < 0 or not t.cavern:
            bone(c, 32 + side * 4, 48, 32 + side * 3, 56, .8)
    ribs(c, 32, 23)
    c.paint(even(5, 35, 5, 38, 1.5, 41) - oval(29.5, 37.5, .9).twinned(), BONE, .66, 1.2)
    skull(c, 32, 16, 4.5)


WALL_OBJECTS = [torch, manacles, lever, shield, trophy, sconce, weapons, jewel]
CEILING_OBJECTS = [hanging_chain, lantern, chandelier, cage, stalactites, roots, cobweb, spider, bats, pennant, bell,
                   ladder, hook, censer, blade, skeleton]
