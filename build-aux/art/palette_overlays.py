"""What is drawn over a wall face, or over a floor or ceiling as seen from above."""

import math

from palette_paint import Canvas, Material
from palette_parts import (block, bone, candle, crystal, doorway, emblem, fade, fissure, folds, level, moss,
                           opening, planks, rock, rune, skull, studs, upright, web)
from palette_shapes import Shape, arch, box, chance, even, line, mottle, noise, oval, polar, poly, union
from palette_surfaces import cell
from palette_themes import BLOOD, BONE, FIRE, FUR, ROPE, STEEL, VOID, Theme


def wall_crack(c: Canvas, t: Theme) -> None:
    fissure(c, t, 2.3, 32, 30, 27, 23, 31, 16, 25, 9, 27, 1)
    fissure(c, t, 2.4, 32, 30, 37, 37, 32, 45, 38, 53, 36, 63)
    fissure(c, t, 1.3, 31, 27, 40, 22, 44, 15, 53, 13)
    fissure(c, t, 1.3, 34, 42, 24, 43, 19, 50, 11, 52)


def wall_moss(c: Canvas, t: Theme) -> None:
    for i, x in enumerate(range(10, 58, 7)):
        end = 14 + 30 * chance(i, 11)
        c.wash(line(4, x, 0, x, end + 8, tip=1), t.moss.ramp[1], .4, 2)
        moss(c, t, line(4.4, x, 0, x + 1, end / 2, x - 1, end, tip=.6))
    moss(c, t, oval(22, 64, 17, 8) | oval(47, 64, 11, 5))


def banner(c: Canvas, t: Theme) -> None:
    cloth = t.pick(even(14, 7, 14, 47, 0, 57), even(14, 7, 14, 52, 10, 44, 7, 56, 3, 47, 0, 54).rough(1, 2, 20),
                   even(16, 7, 12, 18, 13, 36, 16, 48, 7, 46, 0, 55).rough(1))
    c.paint(cloth, t.cloth, .5, 1.2, 3, folds)
    c.flat(cloth.grown(-2).rim(1.3), t.gold, .62, folds)
    emblem(c, t, 27, 1.3)
    c.paint(line(1.6, 13, 7, 51, 7) | oval(12, 7, 2.6).twinned(), t.pick(t.gold, t.iron, t.wood), .55, 2, 2)
    for x in (20, 30, 40):
        c.paint(box(x, 4, x + 4, 10), t.cloth, .58, 1)


def passage(c: Canvas, t: Theme, sink: float) -> None:
    """The inside of a doorway: rings of wall, each further off, darker and so much lower than the last."""
    for i in range(6):
        c.paint(opening(t).grown(-2.3 * i).moved(0, sink * i), t.wall if i < 5 else VOID, .38 - i * .075, -1, 0,
                lambda x, y: .05 * (x > 32) - .03)


def archway(c: Canvas, t: Theme) -> None:
    with c.inside(opening(t)):
        passage(c, t, 0)
        c.flat(even(5, 47, 17, 64), t.ground, 0, fade(47, 64, .48))
        for y in (52, 57):
            c.shade(even(5, 47, 17, 64) & box(0, y, 64, y + 1), .12)
    doorway(c, t)


def way_up(c: Canvas, t: Theme) -> None:
    with c.inside(opening(t)):
        passage(c, t, -2)
        rows = [22, 25, 29, 33, 38, 44, 50, 57, 64]
        c.flat(arch(6, 12, 23), t.pick(FIRE, t.stone, FIRE), .7, fade(12, 23, .25))
        for top, bottom in zip(rows, rows[1:]):
            half = 6 + (bottom - 25) * .29
            c.flat(box(32 - half, top, 32 + half, bottom), t.stone, .27, fade(top, bottom, .14))
            block(c, t, box(32 - half, top, 32 + half, top + 1 + (top > 30) + (top > 45)).grown(t.wear * .4), .72)
    doorway(c, t)


def way_down(c: Canvas, t: Theme) -> None:
    with c.inside(opening(t)):
        passage(c, t, 3.6)
        for i, (top, half) in enumerate(((48, 7), (50, 9), (53, 12), (56, 15), (60, 18))):
            c.flat(box(32 - half, top - 1, 32 + half, 64), VOID, .1)
            c.flat(box(32 - half, top, 32 + half, 64), t.stone, .12 + i * .13, fade(top, top + 4, -.12))
        c.paint(line(1.1, 16, 35, 26, 47, tip=.5).twinned(), t.pick(t.gold, t.iron, t.wood), .65, 1, 1,
                fade(35, 47, -.4))
    doorway(c, t)


def recess(c: Canvas, t: Theme, hole: Shape) -> None:
    """A hollow in the wall, with a surround and a sill."""
    hole = hole.rough(t.wear)
    c.paint(hole.grown(3.5), t.wall if t.cavern else t.stone, .54, 1.8, 2)
    if not t.cavern:
        for i in range(-3, 4):
            c.shade(line(.5, 32, hole.bottom - 14, *polar(32, hole.bottom - 14, 40, i / 10 + .05)) & hole.grown(3), .22)
    c.paint(hole, t.wall, .24, -3, 0)
    c.shade(hole - hole.moved(4, 5), .16)
    block(c, t, box(hole.left - 5, hole.bottom - 1, hole.right + 5, hole.bottom + 4), .62, 3)


def alcove(c: Canvas, t: Theme) -> None:
    recess(c, t, arch(14, 14, 45, t.pick(0, 7, 0)))
    if t.keep:
        c.lathe(32, t.gold, 4, 28, 2.4, 31, 6, 35, 5, 39, 2, 42, 4, 44, tone=.56)
    elif t.crypt:
        skull(c, 29, 37, 5.4)
        candle(c, t, 40.5, 44, 7)
    else:
        emblem(c, t, 36, 1.3)


def inscription(c: Canvas, t: Theme) -> None:
    plate = box(10, 15, 54, 47, 2).rough(t.wear)
    c.paint(plate, t.pick(t.stone, t.iron, t.wood), .6, 2, 2, level if t.cavern else None)
    for row in range(2):
        for i in range(5):
            c.carve(rune(row * 5 + i, 18 + i * 7, 24 + row * 13, 2), .45)
    studs(c, t.pick(t.iron, t.gold, t.iron), 13, 18, 51, 18, 13, 44, 51, 44)


def window(c: Canvas, t: Theme) -> None:
    hole = arch(11, 10, 42, t.pick(0, 9, 0))
    recess(c, t, hole)
    with c.inside(hole.grown(-1.5)):
        if t.keep:
            c.flat(hole, t.water, .15, fade(10, 42, .45))
            c.flat(oval(32, 21, 3.4) - oval(34, 20, 2.8), BONE, 1)
            c.flat(poly(20, 44, 20, 36, 28, 32, 35, 38, 44, 34, 44, 44), t.water, .05)
        elif t.crypt:
            for x, y, _ in hole.pixels():
                edge, number, _, _ = cell(abs(x - 31.5), y, 11, 10, 2)
                c.flat(box(x, y, x + 1, y + 1), (t.gem, t.cloth, t.fire)[number % 3] if edge > .5 else VOID, .6)
        else:
            c.flat(hole, VOID, .2)
            c.flat(box(30, 26, 31, 28).twinned(), FIRE, .7)
        if not t.crypt:
            c.paint(box(26, 5, 28, 45).twinned() | box(10, 30, 54, 32), t.iron, .55, 1, 0)


def mask(c: Canvas, t: Theme, y: float, k: float) -> None:
    """A carved face with an open mouth."""
    if t.crypt:
        skull(c, 32, y - 2 * k, 11 * k, t.stone, .62)
        return
    if t.keep:
        for i in range(14):
            c.ball(line(3.6 * k, *polar(32, y, 9 * k, i / 14), *polar(32, y, 14 * k, i / 14 + .02), tip=2 * k),
                   t.stone, .44)
        head = oval(32, y, 10 * k, 11.5 * k)
    else:
        head = even(7 * k, y - 14 * k, 13 * k, y - 7 * k, 11 * k, y + 6 * k, 6 * k, y + 14 * k).rough(1)
    c.paint(head, t.stone, .58, 5 * k, 2)
    c.flat(oval(32 - 4.6 * k, y - 2 * k, 2.5 * k, 1.8 * k).twinned() | oval(32, y + 7 * k, 4 * k, 2.6 * k), VOID, .3)
    c.ball(line(1.4 * k, 32 - 8 * k, y - 5.6 * k, 32 - 2 * k, y - 3.6 * k).twinned(), t.stone, .68)
    c.paint(even(1.2 * k, y - 4 * k, 3.2 * k, y + 3.4 * k), t.stone, .68, 2 * k)
    c.flat(line(.8 * k, 32 - 2.4 * k, y + 5.4 * k, 32 - 2.2 * k, y + 7.4 * k, tip=.3).twinned(), BONE, .8)


def spout(c: Canvas, t: Theme) -> None:
    c.wash(even(5, 26, 13, 64).rough(2), t.water.ramp[1], .45, 3)
    mask(c, t, 19, .8)
    c.lathe(32, t.stone, 6, 56, 5, 60, 8, 64, tone=.45)
    c.lathe(32, t.stone, 17, 47, 17, 50, 15, 51, 12, 55, 6, 57, tilt=.18)
    c.flat(oval(32, 47, 14.5, 2.2), t.water, .5, lambda x, y: .2 * noise(x, y, 14, 60))
    c.flat(even(1.6, 25, 2.4, 47) | oval(32, 47, 5, 1.4), t.water, .76, lambda x, y: .28 * noise(x, y, 60, 12))


def face(c: Canvas, t: Theme) -> None:
    if t.crypt:
        c.paint(oval(32, 32, 24), t.stone, .3, 2, 2)
        c.paint(oval(32, 32, 24).rim(3), t.iron, .5)
    mask(c, t, t.pick(31, 30, 31), 1.4)
    c.flat(oval(t.pick(25.5, 25, 25.5), t.pick(28.5, 29.5, 28.5), 1.5).twinned(), t.magic, .75)


def wall_web(c: Canvas, t: Theme) -> None:
    web(c, .5, .5, t.pick(39, 45, 39), .25, .5, 5)
    web(c, 63.5, .5, 27, .5, .75, 4)
    c.flat(box(44, 14, 45, 37), BONE, .6)
    c.paint(union([line(.5, 44.5, 40, 40.5, 37 + i * 2.6, 39, 36 + i * 4) for i in range(3)]).twinned(44.5),
            t.pick(FUR, BLOOD, BLOOD), t.pick(.2, .7, .6), 0, 0)
    c.ball(oval(44.5, 38, 2.6, 3) | oval(44.5, 42, 1.7), t.pick(FUR, BLOOD, BLOOD), .5)


def claw_marks(c: Canvas, t: Theme) -> None:
    for i in range(4):
        x, y = 27 + i * 7, 13 + i * 3
        c.flat(line(.7, x - 10, y + 19, x - 10, y + 27 + 12 * chance(i, 2), tip=1), BLOOD, .42)
        gash = line(2, x - 5, y + 13, x - 2, y + 6, x - 1, y - 2, tip=.3)
        gash |= line(2, x - 5, y + 13, x - 10, y + 20, x - 16, y + 26, tip=.3)
        c.wash(gash.moved(1.3, 1), t.wall.ramp[-1], .7)
        c.paint(gash, BLOOD, .25, -1.6, 0)


def shelves(c: Canvas, t: Theme) -> None:
    material = t.pick(t.wood, t.stone, t.wood)
    c.paint(box(8, 7, 56, 64), t.pick(t.wood, t.wall, t.wood), .14, 0, 3, upright)
    for row, y in enumerate((26, 43, 60)):
        if t.keep:
            x = 12
            while x < 47:
                width, top = 3 + int(chance(x, y) * 2.4), y - 9 - int(chance(x, y, 1) * 4)
                if chance(x, y, 2) > .12:
                    cover = (t.cloth, t.water, t.moss, t.wood, t.cloth)[int(chance(x, y, 3) * 5)]
                    c.paint(box(x, top, x + width, y), cover, .45, 1.3)
                    c.flat(box(x + 1, top + 2, x + width, top + 3), t.gold, .7)
                x += width
        for i, x in enumerate((17, 27, 37, 47)):
            if t.crypt and row == 1:
                bone(c, 15 + i % 2 * 19, y - 2 - i // 2 * 4, 30 + i % 2 * 19, y - 3 - i // 2 * 4)
            elif t.crypt:
                skull(c, x, y - 6, 4.4, tone=.5 + .2 * chance(x, y))
            elif t.cavern and (i + row) % 3 == 0:
                crystal(c, t.gem, x, y, 12, 3, .03 * (i - 1))
            elif t.cavern and (i + row) % 3 == 1:
                c.lathe(x, (t.cloth, t.moss)[i % 2], 2, y - 11, 1.5, y - 8, 4, y - 6, 3.4, y, tone=.6)
            elif t.cavern:
                rock(c, t.gold, x, y - 3, 4)
        c.paint(box(8, y, 56, y + 4), material, .56, 1.2, 3, level)
    c.paint(box(8, 7, 12, 64).twinned() | box(6, 6, 58, 11), material, .55, 1.4, 2, upright)


def button(c: Canvas, t: Theme) -> None:
    block(c, t, box(22, 22, 42, 42, 1), .55, 2)
    c.paint(oval(32, 32, 7), t.stone, .2, -1.5, 0)
    c.ball(oval(32, 32, 5), t.pick(t.gold, t.iron, t.gem), .58)


def portal(c: Canvas, t: Theme) -> None:
    def swirl(x: float, y: float) -> float:
        far = math.hypot(x - 32, (y - 38) * .7)
        return .17 * math.sin(math.atan2((y - 38) * .7, x - 32) * 3 + far * .7) - far * .04 + .04 * mottle(x, y)

    c.flat(opening(t), t.magic, .95, swirl)
    doorway(c, t)
    for i, y in enumerate((34, 42, 50, 58)):
        for x in (11, 52):
            c.flat(rune(i + x, x, y, 1), t.magic, t.pick(.4, .8, .8))


def floor_crack(c: Canvas, t: Theme) -> None:
    fissure(c, t, 2.3, 30, 33, 22, 29, 19, 20, 11, 17, 6, 8)
    fissure(c, t, 2.3, 30, 33, 39, 35, 43, 44, 52, 47, 57, 56)
    fissure(c, t, 1.3, 19, 21, 27, 17, 30, 11, 39, 8)
    fissure(c, t, 1.3, 38, 35, 46, 31, 50, 33, 58, 28)
    fissure(c, t, 1.2, 43, 44, 37, 49, 38, 57)


def pit(c: Canvas, t: Theme) -> None:
    """A hole that goes down into the dark."""
    hole = t.pick(box(10, 10, 54, 54), box(10, 10, 54, 54, 7).rough(1), oval(32, 32, 23).rough(2.4, 3, 8))
    c.paint(hole.grown(4), t.wall if t.cavern else t.stone, .5, 2)
    if not t.cavern:
        c.shade(union([box(n, 6, n + 1, 58) | box(6, n, 58, n + 1) for n in (18, 31, 45)]), .25)
    for i in range(4):
        c.paint(hole.grown(-3 * i), t.wall, .38 - i * .1, -3.2 + i * .6, 0)
        if not t.cavern:
            joints = [line(.5, 32, 32, *polar(32, 32, 40, (k + i % 2 / 2) / 16)) for k in range(16)]
            c.shade(hole.grown(-3 * i).rim(3) & union(joints), .13)
    c.flat(hole.grown(-11.5), VOID, 0)


def trapdoor(c: Canvas, t: Theme) -> None:
    c.paint(box(9, 9, 55, 55).rough(t.wear * .5), t.pick(t.stone, t.stone, t.wood), .45, 1.6)
    c.flat(box(13, 13, 51, 51), VOID, .2)
    planks(c, t, 14, 14, 50, 50, 6, .55)
    for y in (20, 44):
        c.paint(box(11, y - 2, 46, y + 2, 1) | box(10, y - 4, 15, y + 4), t.iron, .5, 1.2)
        studs(c, t.iron, 19, y, 30, y, 42, y)
    c.paint(oval(41, 32, 5).rim(1.8), t.gold, .62, 1)
    studs(c, t.iron, 37, 32)


def pressure_plate(c: Canvas, t: Theme) -> None:
    plate = box(15, 15, 49, 49, 1 + t.wear * 4).rough(t.wear)
    c.flat(plate.grown(1.6), VOID, .4)
    c.paint(plate, t.stone, .5, 2.6, 2)
    c.carve(box(21, 21, 43, 43).rim(1), .25)
    c.paint(even(0, 25, 7, 32, 0, 39), t.pick(t.gold, t.iron, t.gold), .52, 3)


def drain(c: Canvas, t: Theme) -> None:
    grate = t.pick(oval(32, 32, 16), even(7, 16, 16, 25, 16, 39, 7, 48), box(17, 17, 47, 47))
    c.wash(oval(32, 32, 26).rough(4), t.moss.ramp[1], .55, 7)
    c.flat(grate, VOID, .1)
    c.paint(grate & union([box(x, 0, x + 2, 64) for x in range(21, 45, 5)] + [box(0, 31, 64, 33)]), t.iron, .55, 1, 0)
    c.paint(grate.rim(3.4), t.iron, .55)


def glowing(c: Canvas, material: Material, shape: Shape) -> None:
    c.wash(shape.grown(2.4), material.ramp[3], .65, 2.6)
    c.flat(shape, material, .78, lambda x, y: .14 * noise(x, y, 8, 8))


def rune_circle(c: Canvas, t: Theme) -> None:
    points, step = t.pick((4, 1), (5, 2), (3, 1))
    star = line(.6, *(n for i in range(points + 1) for n in polar(32, 32, 17, i * step / points)))
    glowing(c, t.magic, oval(32, 32, 29).rim(1.4) | oval(32, 32, 18.5).rim(1.2) | star | oval(32, 32, 2.4))
    for i in range(12):
        c.flat(rune(i, *polar(32, 32, 23.2, i / 12), 1), t.magic, .9)


def rug(c: Canvas, t: Theme) -> None:
    if t.cavern:
        hide = even(3, 3, 7, 8, 8, 15, 22, 10, 25, 16, 16, 25, 16, 39, 25, 49, 21, 55, 7, 51, 0, 60).grown(.8)
        c.paint(hide.rough(.9, 1, 40), ROPE, .76, 2.5, 1, lambda x, y: .1 * noise(x, y, 40, 30)
                - .25 * math.exp(-((x - 32) / 9) ** 2) - .45 * (noise(x, y, 19, 19) > .42))
        return
    cloth = box(10, 7, 54, 57).rough(t.wear * 2, 1, 16)
    if t.crypt:
        cloth -= oval(54, 54, 10).rough(3) | oval(17, 22, 3).rough(1.5)
    c.paint(union([box(x, 4, x + 1, 60) for x in range(11, 54, 2)]) & cloth.grown(3), BONE, .6, 0, 0)
    c.paint(cloth, t.cloth, .45, 1)
    with c.inside(cloth):
        c.flat(box(12, 9, 52, 55).rim(6), t.gold, .55)
        c.flat(box(13, 10, 51, 54).rim(4), t.pick(t.water, t.cloth, t.cloth), .22)
        c.flat(box(14, 11, 50, 53).rim(2) & union([box(0, y, 64, y + 2) for y in range(11, 53, 4)])
               & union([box(x, 0, x + 2, 64) for x in (14, 19, 23, 27, 31, 35, 39, 43, 48)]), t.gold, .7)
        for inset, material, tone in ((0, t.gold, .65), (1.2, t.cloth, .25), (4, t.cloth, .65), (6.5, t.gold, .7)):
            c.flat(even(0, 17, 12, 32, 0, 47).grown(-inset), material, tone)


def puddle(c: Canvas, t: Theme) -> None:
    pool = (oval(29, 29, 21, 15) | oval(39, 41, 15, 12)).rough(2.6, 2, 7) | oval(14, 51, 4, 3) | oval(52, 14, 3)
    c.wash(pool.grown(3), t.water.ramp[0], .55, 2.5)
    c.paint(pool, t.water, .42, -2, 0, lambda x, y: .12 * noise(x + y, y, 5, 9))
    for r, tone in ((3, .85), (7, .68), (11, .56)):
        c.flat(oval(30, 30, r).rim(1).rough(.35, r, 9) & pool, t.water, tone)


def floor_moss(c: Canvas, t: Theme) -> None:
    moss(c, t, (oval(25, 25, 17, 14) | oval(42, 43, 13, 11) | oval(14, 50, 6) | oval(51, 15, 5)).rough(4, 1, 8))
    for x, y, r in ((21, 23, 3), (27, 28, 2), (43, 44, 2.5)):
        c.ball(oval(x, y, r), t.pick(BONE, t.cloth, t.water), .68)


def bloodstain(c: Canvas, t: Theme) -> None:
    drops = [oval(*polar(30, 31, 16 + 11 * chance(i, 1), chance(i, 2)), .8 + 1.8 * chance(i, 3)) for i in range(15)]
    spray = [line(3, 30, 31, *polar(30, 31, 15 + 8 * chance(i, 4), i / 7 + .08 * chance(i)), tip=.8) for i in range(7)]
    c.paint(union([oval(30, 31, 12).rough(3), *drops, *spray]), BLOOD, t.pick(.45, .42, .48), 1.4, 0)


def rubble(c: Canvas, t: Theme) -> None:
    c.wash(oval(32, 32, 27).rough(5), t.wall.ramp[1], .4, 8)
    for i in range(26):
        x, y = polar(32, 32, 26 - i * .85, i * .382)
        rock(c, t.stone if i % 3 else t.wall, x, y, 1.6 + i * .19 * (.5 + chance(i, 5) * .7), .4 + .2 * chance(i))
    if t.crypt:
        bone(c, 12, 40, 24, 49)


def spikes(c: Canvas, t: Theme) -> None:
    pit(c, t)
    for i, (x, y) in enumerate(((25, 27), (39, 27), (19, 38), (32, 38), (45, 38), (25, 49), (39, 49))):
        lean = (x - 32) / 6
        c.paint(poly(x - 3.4, y, x + lean, y - 14, x + 3.4, y, x, y + 2), t.pick(STEEL, BONE, t.wood), .35, 2.5, 0,
                fade(y, y - 12, .55))
        if i % 3 == 0:
            c.flat(line(1, x + lean * .6, y - 8, x + lean, y - 13, tip=.6), BLOOD, .65)


def spinner(c: Canvas, t: Theme) -> None:
    c.flat(oval(32, 32, 26), VOID, .4)
    c.paint(oval(32, 32, 24.6), t.stone, .4, 2)
    for i in range(3):
        a = i / 3
        c.paint(line(2, *(n for k in range(7) for n in polar(32, 32, 15, a + k * .028)))
                | poly(*polar(32, 32, 9, a + .16), *polar(32, 32, 21, a + .16), *polar(32, 32, 16, a + .275)),
                t.pick(t.gold, t.iron, t.gold), .62, 1.3)
    c.ball(oval(32, 32, 4.6), t.gem)


def compass(c: Canvas, t: Theme) -> None:
    c.paint(oval(32, 32, 22).rough(t.wear * .6), t.pick(t.water, t.cloth, t.cloth), .22, 0)
    c.paint(oval(32, 32, 23).rim(3), t.stone, .58, 1.2)
    for i in (1, 3, 5, 7, 2, 4, 6, 0):
        tip = polar(32, 32, 19 if i % 2 else 30, i / 8)
        for side in (-1, 1):
            c.flat(poly(32, 32, *tip, *polar(32, 32, 7.5, (i + side) / 8)),
                   BLOOD if i == 0 else t.stone if i % 2 else t.gold, .62 - side * .17)
    c.ball(oval(32, 32, 2.6), t.gem)


def grave(c: Canvas, t: Theme) -> None:
    lid = t.pick(box(16, 5, 48, 59), even(9, 4, 17, 18, 10, 60), box(16, 5, 48, 59, 8)).rough(t.wear)
    c.flat(lid.grown(1.2), VOID, .4)
    c.paint(lid, t.stone, .52, 2)
    c.carve(lid.grown(-3).rim(1), .2)
    if t.keep:
        c.paint(even(2, 22, 2, 48, 0, 54), STEEL, .6, 2)
        c.paint(box(24, 20, 40, 23) | box(31, 12, 33, 21) | oval(32, 12, 2.4), t.gold, .6, 1.2)
        return
    skull(c, 32, 19, 6.4, t.pick(BONE, BONE, t.stone))
    for i in range(4):
        c.carve(rune(i + 2, 28 + i % 2 * 7, 36 + i // 2 * 11), .38)


def lava(c: Canvas, t: Theme) -> None:
    def crust(x: float, y: float) -> float:
        edge = cell(x + noise(x, y, 12, 12), y + noise(x, y, 12, 12, 1), 6, 6, 3)[0]
        return -.27 * edge - .25 * max(0, 1 + pool.at(x, y) / 5) + .15 * noise(x, y, 5, 5)

    pool = oval(31, 32, 21).rough(3, 5, 7)
    c.wash(pool.grown(7), FIRE.ramp[3], .55, 5)
    c.paint(pool.grown(3).rough(1), t.wall, .24, 2, 0)
    c.flat(pool, FIRE, .88, crust)


WALL_OVERLAYS = [wall_crack, wall_moss, banner, archway, way_up, way_down, alcove, inscription, window, spout, face,
                 wall_web, claw_marks, shelves, button, portal]
FLOOR_OVERLAYS = [floor_crack, pit, trapdoor, pressure_plate, drain, rune_circle, rug, puddle, floor_moss, bloodstain,
                  rubble, spikes, spinner, compass, grave, lava]
