"""What stands on the floor, seen from the front."""

import math

from palette_paint import Canvas
from palette_parts import (block, bone, candle, crystal, emblem, fade, flame, folds, level, moss, planks, rock,
                           rune, skull, slab, studs, toadstool, upright)
from palette_shapes import arch, box, chance, curve, even, line, noise, oval, poly
from palette_themes import BONE, STEEL, VOID, Theme


def dripstone(angle: float, y: float) -> float:
    return .13 * noise(angle * 12, y, 14, 4) + .07 * noise(angle * 12, y, 4, 22)


def pillar(c: Canvas, t: Theme) -> None:
    if t.keep:
        c.lathe(32, t.stone, 7, 9, 8, 55, texture=lambda a, y: .09 * math.cos(a * 11))
        c.lathe(32, t.stone, 8, 52, 10, 54, 8.5, 56, 11, 57, 11, 59, tone=.6)
        c.lathe(32, t.stone, 12, 4, 10.5, 7, 8, 9, 9.5, 10, 8, 12, tone=.62)
        block(c, t, box(19, 0, 45, 4), .62)
        block(c, t, box(19, 59, 45, 64))
    elif t.crypt:
        for x, r in ((26, 3), (38, 3), (32, 4.4)):
            c.lathe(x, t.stone, r, 10, r, 56, tone=.62 - (x - 26) * .012, texture=lambda a, y: -.2 * (y % 11 < 1))
        c.lathe(32, t.iron, 9, 32, 10, 33.5, 9, 36)
        block(c, t, even(13, 0, 13, 4, 9, 15), .42)
        skull(c, 32, 8, 5.4)
        block(c, t, even(9, 53, 12, 58, 12, 64), .5)
        c.carve(box(20, 58, 44, 59))
    else:
        c.lathe(32, t.stone, 17, 0, 13, 4, 9, 11, 7.5, 19, 5, 29, 5, 34, 7.5, 40, 8, 47, 11, 53, 12, 59, 16, 64,
                texture=dripstone)
        for x, r, end in ((21, 3.5, 18), (42, 3, 14), (29, 3, 12)):
            c.lathe(x, t.stone, r, 0, r * .6, end / 2, .5, end, tone=.6, texture=dripstone)
        c.lathe(43, t.stone, .6, 47, 2.5, 55, 4.5, 64, texture=dripstone)
        moss(c, t, oval(24, 62, 8, 4))


def stairs_up(c: Canvas, t: Theme) -> None:
    material = t.wood if t.cavern else t.stone
    rows = [0, 5, 10, 16, 22, 29, 37, 45, 54, 64]
    for top, bottom in zip(rows, rows[1:]):
        half, tread = 10 + bottom * .2, 1 + top // 20
        c.paint(box(32 - half, top, 32 + half, bottom), material, .42, 0, 0, fade(top, bottom, .1))
        if t.cavern:
            c.flat(box(32 - half, top, 32 + half, bottom), VOID, .5)
        c.paint(box(32 - half, top, 32 + half, top + tread + 1).rough(t.wear * .4, top), material, .76, 1, 2, level)
    if t.keep:
        for top, bottom in zip(rows, rows[1:]):
            half, tread = 4 + bottom * .09, 1 + top // 20
            c.flat(box(32 - half, top, 32 + half, bottom), t.cloth, .34, fade(top, bottom, .14))
            c.flat(box(32 - half, top, 32 + half, top + tread + 1), t.cloth, .72)
    c.paint(poly(19, -2, 23, -2, 12, 64, 5, 64).twinned().rough(t.wear * .4), material, .55, 2, 2, upright)
    for x in (8, 56):
        c.paint(box(x - 4, 47, x + 4, 64, 1), material, .55, 2)
        if t.crypt:
            skull(c, x, 42, 4.2)
        elif t.keep:
            c.ball(oval(x, 43.5, 4), t.stone, .6)
        else:
            studs(c, t.iron, x, 51, x, 59)


def stairs_down(c: Canvas, t: Theme) -> None:
    material = t.wood if t.cavern else t.stone
    hole = even(22, 41, 25, 60)
    c.paint(even(26, 37, 31, 64).rough(t.wear * .6), material, .62, 1.5)
    with c.inside(hole):
        c.flat(hole, VOID, .1)
        for i in range(5, -1, -1):
            x, y = 6 + i * 7, 41 + i * 3
            c.flat(poly(x + 2, y, x + 10, y, x + 7, 62, x - 1, 62), material, .86 - i * .14)
            c.flat(poly(x + 8.5, y, x + 10, y, x + 7, 62, x + 5.5, 62), VOID, .4)
    rail = t.pick(t.iron, t.iron, t.wood)
    for i in range(5):
        x, y = 17 + i * 8, 24 + i * 4
        c.paint(box(x - 1, y, x + 1, 41 + i * 2.5), rail, .6 - i * .05, 1, 0)
    c.ball(line(1.6, 8, 20, 52, 42), t.pick(t.wood, t.iron, t.wood), .65)
    c.paint(box(5, 19, 11, 42, 1), material, .56, 2)
    if t.crypt:
        skull(c, 8, 14, 4.2)
    elif t.keep:
        c.ball(oval(8, 16, 3.8), t.stone, .6)
    c.paint(box(1, 60, 63, 64).rough(t.wear * .4), material, .5, 1.3)


def chest(c: Canvas, t: Theme) -> None:
    trim = t.pick(t.gold, t.iron, t.iron)
    for y in (49, 54, 59):
        c.paint(box(15, y, 49, y + 5), t.wood, .45, 1, 1, level)
    lid = box(14, 35, 50, 60, t.pick(7, 4, 2)) & box(0, 0, 64, 49)
    c.paint(lid, t.wood, .66, 2, 2, lambda x, y: level(x, y) - (y - 36) * .018 - .2 * (int(y) % 5 == 0))
    c.paint((box(19, 34, 23, 64) | box(14, 60, 20, 64)).twinned() | box(14, 47, 50, 50), trim, .56, 1.2)
    studs(c, trim, *(n for x in (21, 43) for y in (40, 54, 60) for n in (x, y)))
    if t.crypt:
        skull(c, 32, 48, 4.6)
    else:
        c.paint(even(4, 44, 4, 53, 0, 57), t.gold, .66, 1.3, 2)
        c.flat(oval(32, 49, 1.7) | box(31, 49, 33, 53), VOID, .1)


def statue(c: Canvas, t: Theme) -> None:
    s = t.stone
    if t.keep:
        c.paint(even(8, 18, 12, 52), s, .3, 2, 1, folds)
        c.ball(line(2.9, 28, 36, 27.5, 50).twinned() | oval(27, 52, 4, 2.2).twinned(), s, .58)
        c.paint(even(7, 17, 7, 24, 5, 31, 8, 39), s, .56, 4)
        c.ball(line(2.3, 23, 21, 22, 28, 30, 30).twinned(), s, .6)
        c.ball(oval(23.5, 19.5, 4, 3.4).twinned(), s, .66)
        c.paint(box(27, 5, 37, 17, 3.5), s, .62, 4)
        c.flat(box(28, 10, 36, 11) | box(31, 10, 33, 15), s, .05)
        c.ball(curve(1.8, 32, 4, 34, 1, 39, 3, 40, 8, tip=.6), s, .6)
        c.paint(even(2, 34, 2, 49, 0, 54), STEEL, .66, 2)
        c.paint(box(26, 32, 38, 34) | box(31, 25, 33, 33) | oval(32, 25, 1.8), t.gold, .6, 1)
        c.ball(oval(32, 29.5, 3.4, 2), s, .7)
    elif t.crypt:
        for i in range(4, -1, -1):
            c.ball(curve(2.6, 27, 22, 21 - i, 6 + i * 3, 15 - i * .5 + i * i * .4, 14 + i * 3, 14 + i * 2.2, 30 + i * 4,
                         tip=.7).twinned(), s, .44 + i * .02)
        c.paint(even(4, 15, 8, 20, 6.5, 34, 10, 54), s, .56, 4, 2, lambda x, y: .12 * math.sin(x * 1.5) * (y > 30))
        c.ball(oval(32, 13, 6, 7) | even(0, 3, 5, 10), s, .62)
        c.flat(oval(32, 14, 4, 5), VOID, .2)
        skull(c, 32, 13.3, 3.6, tone=.6)
        c.ball(line(2.2, 25, 22, 25, 30, 30, 27, tip=2.8).twinned(), s, .62)
        c.ball(oval(32, 24.5, 2, 3.5), BONE, .6)
    else:
        c.paint(even(9, 36, 12, 55).rough(.8), s, .45, 4)
        c.ball(line(2.6, 22, 41, 22, 48, 29, 48).twinned(), s, .55)
        c.paint(even(8, 7, 11, 11, 10, 33, 7, 39).rough(.8), s, .55, 4, 2)
        c.ball(oval(20, 22, 2.2, 7).twinned(), s)
        c.shade(box(23, 17, 41, 23), .3)
        c.paint(box(22, 14, 42, 18, 1) | even(2, 16, 4, 28), s, .66, 1.6, 2)
        c.paint(oval(26.5, 21, 2.2, 1.6).twinned(), t.gem, .75, 1.5, 0)
        c.carve(box(26, 32, 38, 34), .45)
        moss(c, t, oval(28, 8, 7, 2.5))
    block(c, t, box(20, 55, 44, 64), .45)
    block(c, t, box(18, 53, 46, 57), .64)
    block(c, t, box(17, 61, 47, 64), .55)


def brazier(c: Canvas, t: Theme) -> None:
    if t.cavern:
        for x, y, r in ((23, 56, 4.2), (32, 55, 4.2), (41, 56, 4.2)):
            rock(c, t.stone, x, y, r)
        c.ball(line(2.2, 21, 58, 37, 45), t.wood, .45)
        c.ball(line(2.2, 43, 58, 27, 45), t.wood, .4)
        flame(c, t.fire, 32, 59, 9, 32)
        for x, y, r in ((17, 60, 4.5), (47, 60, 4.5), (25, 61, 4.4), (40, 61, 4.2), (32, 62, 4)):
            rock(c, t.stone, x, y, r)
        return
    if t.keep:
        c.ball(line(1.4, 32, 46, 32, 61), t.iron, .4)
        c.ball(curve(1.5, 25, 44, 30, 52, 22, 59, 21, 63, 18, 61).twinned(), t.iron, .58)
        c.lathe(32, t.gold, 4, 52, 5, 53, 4, 55)
    else:
        c.lathe(32, t.stone, 4, 44, 3.5, 57, 8, 61, 8, 64)
        skull(c, 32, 53, 4.2)
    c.lathe(32, t.iron, 13, 36, 13, 38, 11, 39, 10, 43, 4, 47, tilt=.2, tone=.6)
    c.flat(oval(32, 36, 11, 2), t.fire, .25, lambda x, y: .3 * noise(x, y, 30, 30))
    flame(c, t.fire, 32, 38, 8, 27)


def altar(c: Canvas, t: Theme) -> None:
    if t.cavern:
        for x in (18, 46):
            c.paint(box(x - 6, 46, x + 6, 65, 3).rough(1.2), t.stone, .42, 4)
    else:
        block(c, t, box(12, 45, 52, 62), .42)
        for x in (14, 50):
            c.lathe(x, t.stone, 3, 46, 2.4, 49, 2.4, 58, 3, 61, tone=.62)
        block(c, t, box(9, 60, 55, 64))
    slab(c, t.stone, 24, 42, 47 + t.wear * 2, 4, t.wear)
    if t.cavern:
        for i in range(5):
            c.flat(rune(i, 18 + i * 7, 45, 1), t.magic, .7)
        emblem(c, t, 31, 1.4)
    else:
        cloth = even(9, 38, 10, 42, 10, 57, 0, 61)
        c.paint(cloth, t.cloth, .5, 0, 1, lambda x, y: .22 * (y < 42))
        c.flat(cloth.rim(1) & box(0, 42, 64, 64), t.gold, .65)
        emblem(c, t, 50, .75)
        c.lathe(32, t.gold, 4, 29, 3.6, 32, 1, 35, 1, 38, 3, 40, tilt=.25, tone=.62)
    candle(c, t, 15.5, 40, 9)
    candle(c, t, 48.5, 40, 9)


def fountain(c: Canvas, t: Theme) -> None:
    c.lathe(32, t.stone, 23, 49, 23, 52, 21, 53, 21, 57, 22, 59, tilt=.22,
            texture=dripstone if t.cavern else lambda a, y: -.16 * (a % .5 < .07))
    c.paint(oval(32, 49, 20, 3.8), t.water, .5, -1.5, 0, lambda x, y: .25 * noise(x, y, 12, 50))
    if t.cavern:
        for x, y in ((26, 45), (38, 45), (32, 37), (12, 54), (52, 55), (22, 59), (42, 59)):
            rock(c, t.stone, x, y, 6.2)
        moss(c, t, oval(32, 59, 7, 3))
    else:
        c.lathe(32, t.stone, 3, 36, 2.4, 42, 4.5, 50)
        c.lathe(32, t.stone, 10, 33, 9, 35, 3, 39, tilt=.2, tone=.62)
        c.flat(oval(32, 33, 8, 1.4), t.water, .6)
    c.flat(curve(.7, 32, 26, 30, 16, 19, 20, 16, 48, tip=1.2).twinned() | line(1.2, 32, 18, 32, 33), t.water, .74,
           lambda x, y: .26 * noise(x, y, 20, 22))
    c.flat(oval(16, 49, 3, 1.2).twinned(), t.water, .95)
    if t.crypt:
        skull(c, 32, 28, 4.2)


def barrel(c: Canvas, t: Theme) -> None:
    c.lathe(32, t.wood, 10, 35, 12, 41, 13, 48, 12, 55, 10, 61, tilt=.24, tone=.58,
            texture=lambda a, y: -.2 * ((a + .04) % .42 < .09) + upright(a * 12, y))
    for y, r in ((39, 11.8), (54, 12.6)):
        hoop = oval(32, y + 2.6, r + .6, 3.4) | box(31.6 - r, y, 32.4 + r, y + 2.6)
        c.paint(hoop - oval(32, y, r + .6, 3.2), t.iron, .58, 0, 1, lambda x, _: .16 - abs(x - 27) * .026)
    c.paint(oval(32, 35, 8.5, 1.9), t.wood, .42, 0, 0, lambda x, y: -.15 * (x % 4 < 1))
    if t.cavern:
        for x, y in ((28, 34), (36, 34), (32, 32)):
            rock(c, t.gold, x, y, 3.2)


def bones(c: Canvas, t: Theme) -> None:
    if t.crypt:
        for x, y in ((32, 42), (26, 50), (38, 50), (20, 57), (44, 57), (32, 57)):
            skull(c, x, y, 5)
        bone(c, 6, 61, 15, 58)
        bone(c, 49, 61, 58, 57)
        return
    if t.keep:
        c.paint(line(1.5, 47, 42, 43, 60), STEEL, .6)
        c.paint(line(1, 43, 41, 51, 43) | line(1, 47, 41, 48, 36), t.gold, .6, 1)
    c.ball(line(1.3, 28, 60, 52, 60), BONE, .5)
    for i, tall in enumerate((11, 13, 12, 10, 7)):
        x = 31 + i * 4
        c.ball(curve(1.1, x, 60, x + 4, 60 - tall * .6, x - 1, 60 - tall, tip=.7), BONE, .7)
    skull(c, 22, 54, 6)
    bone(c, 7, 58, 17, 61.5)
    bone(c, 42, 62, 56, 60)


def stores(c: Canvas, t: Theme) -> None:
    if t.crypt:
        for x, k, material in ((25, 1.4, t.iron), (43, 1, t.gold), (13, .7, t.stone)):
            profile = ((4.5, 23), (3, 21), (3, 19), (7, 15), (7.5, 11), (3.5, 3), (5, 1))
            c.lathe(x, material, *(n for r, y in profile for n in (r * k, 63.5 - y * k)), tilt=.22, tone=.58,
                    texture=lambda a, y: -.2 * (12 < (63.5 - y) / k < 14 and a % .5 < .3))
            c.flat(oval(x, 63.5 - 23 * k, 3 * k, .9), VOID, .2)
        return
    for x, y, side in ((10, 42, 22), (33, 45, 19), (20, 25, 18)):
        c.paint(even(side / 2 - 2, y - 3, side / 2, y + .5, axis=x + side / 2), t.wood, .76, 0, 1, level)
        planks(c, t, x, y, x + side, y + side, 4, .4)
        c.paint(line(1.6, x + 2, y + side - 2, x + side - 2, y + 2), t.wood, .6, 1.2)
        c.paint(box(x, y, x + side, y + side).rim(3), t.wood, .6, 1.1, 1, level)
        studs(c, t.iron, *(n for i in (2, side - 2) for j in (2, side - 2) for n in (x + i, y + j)))


def table(c: Canvas, t: Theme) -> None:
    c.paint(box(18, 44, 21, 60).twinned() | box(14, 55, 50, 57), t.wood, .3, 1)
    c.paint(box(11, 44, 16, 64).twinned() | box(11, 44, 53, 49), t.wood, .46, 1.6, 1, upright)
    slab(c, t.wood, 24, 42, 46, 5, t.wear * .4, level)
    candle(c, t, 45.5, 39, 8)
    c.paint(box(42, 38, 49, 40), t.gold, .6, 1)
    if t.keep:
        c.lathe(19, t.moss, 1.4, 25, 1.4, 30, 3.5, 32, 3.5, 40, tone=.55)
        c.ball(oval(31, 37.5, 6, 3), t.gold, .45)
        c.carve(line(.5, 29, 36, 28, 38) | line(.5, 33, 36, 32, 38), .25)
    elif t.crypt:
        c.paint(box(16, 36, 34, 40), t.cloth, .55, 1)
        c.flat(box(18, 37, 34, 39), BONE, .7)
        skull(c, 25, 31, 4.6)
    else:
        c.lathe(19, STEEL, 3, 32, 3, 40, tilt=.3, tone=.45)
        emblem(c, t, 36, .7)


def throne(c: Canvas, t: Theme) -> None:
    material = t.pick(t.gold, t.stone, t.stone)
    if t.cavern:
        for x, length, turns in ((24, 24, -.07), (40, 24, .07), (32, 29, 0)):
            crystal(c, t.gem, x, 36, length, 4, turns)
    back = t.pick(arch(12, 13, 52), arch(12, 8, 52, 14), even(9, 21, 13, 26, 12, 52).rough(1))
    c.paint(back, material, .5, 2)
    c.paint(back.grown(-3.4), t.cloth, .48, 4, 0, lambda x, y: -.14 * ((x + y) % 6 < 1 or (x - y) % 6 < 1))
    if not t.cavern:
        emblem(c, t, 13, .8)
    c.paint(box(19, 51, 45, 61), material, .36)
    c.paint(box(21, 45, 43, 52, 2.5), t.cloth, .64, 3, 2)
    for x in (18, 46):
        c.paint(box(x - 3, 41, x + 3, 62).rough(t.wear * .6), material, .52, 2.2)
        if t.crypt:
            skull(c, x, 38, 4)
        else:
            c.ball(oval(x, 40, 4, 3.4), material, .6)
    block(c, t, box(12, 60, 52, 64))


def tomb(c: Canvas, t: Theme) -> None:
    if t.cavern:
        c.paint(box(30, 22, 34, 48) | line(1.8, 23, 30, 41, 29), t.wood, .55, 1.4, 1, upright)
        studs(c, t.iron, 32, 30)
        for row, count in enumerate((2, 4, 5)):
            for i in range(count):
                rock(c, t.stone, 32 + (i - (count - 1) / 2) * 10, 47 + row * 6.4, 6.6, .42 + .18 * chance(row, i))
        moss(c, t, oval(16, 62, 7, 2))
        return
    block(c, t, box(8, 47, 56, 62), .48)
    for x in (-18, -6, 6, 18):
        c.paint(arch(4, 51, 59, 2).moved(x, 0), t.stone, .28, -1.4, 0)
        if t.crypt:
            skull(c, 32 + x, 55, 2.8)
        else:
            c.paint(even(2, 54, 2, 56, 0, 59, axis=32 + x), t.cloth, .55, 1, 0)
    block(c, t, box(5, 60, 59, 64))
    slab(c, t.stone, 27, 45, 49, 4, t.wear)
    figure = t.pick(t.stone, t.iron, t.stone)
    c.paint(box(9, 39, 19, 44, 1.5), t.stone, .5)
    c.paint(poly(19, 43, 19, 37, 27, 35, 36, 38, 50, 39, 51, 34, 54, 35, 54, 43), figure, .6, 3, 1, level)
    c.ball(oval(15, 37, 4.2, 3.8), figure, .66)
    c.ball(line(2, 22, 39, 28, 41, 31, 36, tip=1.4), figure, .7)


def crystals(c: Canvas, t: Theme) -> None:
    for x, length, half, turns in ((26, 29, 4.4, -.06), (38, 32, 4.6, .055), (32, 43, 6, -.005), (23, 18, 3.6, -.14),
                                   (41, 19, 3.6, .14), (34, 16, 3.4, .03)):
        crystal(c, t.gem, x, 61, length, half, turns)
    for x, r in ((19, 4), (45, 4.4), (26, 4.4), (38, 3.6), (32, 3)):
        rock(c, t.stone, x, 62, r, .42)


def mushrooms(c: Canvas, t: Theme) -> None:
    cap = t.pick(t.cloth, t.cloth, t.water)
    k = t.pick(.8, .9, 1.15)
    for x, height, r, lean in ((31, 27, 12, -2), (40, 16, 8, 5), (22, 10, 6, -4), (36, 6, 4, 0)):
        toadstool(c, cap, x, 63, height * k, r * k, lean)
    moss(c, t, oval(32, 65, 18, 3.5))


FLOOR_OBJECTS = [pillar, stairs_up, stairs_down, chest, statue, brazier, altar, fountain, barrel, bones, stores, table,
                 throne, tomb, crystals, mushrooms]
