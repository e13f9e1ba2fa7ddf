"""The pieces that many pictures are built from."""

import math

from palette_paint import Canvas, Material
from palette_shapes import (Field, Shape, arch, box, chance, curve, even, line, mottle, noise, oval, pairs, polar, poly,
                            union)
from palette_themes import BONE, SILK, VOID, Theme

RUNES = ["0004 0122 2203", "0400 0021 2102 0224", "1014 0110 1021", "0024 2004", "0400 0012 1220 2024",
         "1014 0012 2012", "2002 0224", "1002 0214 1422 2210", "0004 2024 0123", "0400 0021 0223"]


def upright(x: float, y: float) -> float:
    """The grain of upright wood."""
    return .1 * noise(x, y, 48, 4, 3) + .05 * noise(x, y, 64, 12, 4)


def level(x: float, y: float) -> float:
    """The grain of level wood."""
    return upright(y, x)


def folds(x: float, y: float) -> float:
    return .1 * math.sin(x * .75 + math.sin(y * .11) * 1.3)


def fade(start: float, end: float, by: float) -> Field:
    """A change of tone from one y to another."""
    return lambda x, y: by * (y - start) / (end - start)


def block(c: Canvas, t: Theme, shape: Shape, tone: float = .55, drop: int = 1) -> None:
    """Cut stone, as worn as the theme has it."""
    c.paint(shape.rough(t.wear, int(shape.top + shape.left)), t.stone, tone, 1.7 + t.wear, drop)


def slab(c: Canvas, material: Material, half: float, top: float, bottom: float, depth: float = 3,
         wear: float = 0, texture: Field | None = None) -> None:
    """A cuboid in the middle of the slot, seen from a little above."""
    c.paint(box(32 - half, top, 32 + half, bottom).rough(wear, int(top)), material, .47, 1.6, 2, texture)
    c.paint(even(half - depth, top - depth, half, top + .6).rough(wear * .6), material, .74, 0, 0, texture)


def planks(c: Canvas, t: Theme, left: int, top: int, right: int, bottom: int, width: int, tone: float = .5) -> None:
    for x in range(left, right, width):
        c.paint(box(x, top, min(x + width, right), bottom), t.wood, tone + .14 * (chance(x, top) - .5), 1.2, 0,
                lambda u, v: upright(u, v + x * 7))
        c.shade(box(x + width - 1, top, x + width, bottom) & box(left, top, right, bottom), .2)


def studs(c: Canvas, material: Material, *places: float) -> None:
    for x, y in pairs(places):
        c.paint(box(x - 1, y - 1, x + 1, y + 1), material, .6, 0, 1, lambda u, v: (x + y - u - v) * .28)


def flame(c: Canvas, material: Material, cx: float, base: float, half: float, height: float) -> None:
    tongues = [(0., 1., 1.)] if half < 3 else [(-.6, .66, .45), (.62, .74, .42), (0., 1., .72)]
    body = union([curve(half * girth, cx + side * half * .8, base - half * girth, cx + side * half * 1.3 - half * .25,
                        base - height * tall * .5, cx + side * half + half * .3, base - height * tall * .75,
                        cx + side * half, base - height * tall, tip=.35) for side, tall, girth in tongues])
    c.flat(body, material, .82, lambda x, y: -body.at(x, y) / half * .5
           - .62 * math.hypot((x - cx) / half * .75, (y - base + height * .15) / height * 1.1))


def candle(c: Canvas, t: Theme, x: float, base: float, height: float) -> None:
    c.paint(box(x - 1.5, base - height, x + 1.5, base), BONE, .72, 0, 1, lambda u, v: (x - u) * .17)
    flame(c, t.fire, x, base - height, 1.6, 6)


def skull(c: Canvas, x: float, y: float, r: float, material: Material = BONE, tone: float = .68) -> None:
    c.paint(box(x - r * .58, y, x + r * .58, y + r * 1.4, r * .25), material, tone - .05, 1.2)
    c.paint(oval(x, y, r, r * .92), material, tone, r * .7, 0)
    eye = oval(x - r * .44, y + r * .15, r * .29 + .1) - box(x - 1, 0, x + 1, 64)
    c.flat(eye.twinned(x), VOID, .2)
    c.shade(even(0, y + r * .35, r * .18 + .3, y + r * .8, axis=x), .5)
    if r > 3.6:
        for tooth in range(-int(r / 4), int(r / 4) + 1):
            c.shade(box(x + tooth * 2 - .9, y + r * .98, x + tooth * 2 + .05, y + r * 1.35), .33)


def bone(c: Canvas, x0: float, y0: float, x1: float, y1: float, r: float = 1.1) -> None:
    scale = r / math.hypot(x1 - x0, y1 - y0)
    dx, dy = (y0 - y1) * scale, (x1 - x0) * scale
    knobs = [oval(x + side * dx, y + side * dy, r * 1.25) for x, y in ((x0, y0), (x1, y1)) for side in (-1, 1)]
    c.paint(union([line(r, x0, y0, x1, y1), *knobs]), BONE, .68)


def ribs(c: Canvas, x: float, y: float) -> None:
    c.flat(oval(x, y + 5, 5, 5), VOID, .4)
    for i, half in enumerate((6, 5.5, 5, 3.5)):
        c.paint(curve(.7, x, y + i * 2.7, x - half, y + i * 2.7 - 1, x - half, y + i * 2.7 + 2).twinned(x),
                BONE, .72, 1, 0)
    c.paint(box(x - 1, y - 2, x + 1, y + 14), BONE, .7, 1, 0)


def chain(c: Canvas, material: Material, x0: float, y0: float, x1: float, y1: float, r: float = 2) -> None:
    count = max(1, round(math.hypot(x1 - x0, y1 - y0) / (r * 3.2)))
    dx, dy = (x1 - x0) / count, (y1 - y0) / count
    for i in range(count):
        x, y = x0 + dx * i, y0 + dy * i
        c.paint(line(r, x + dx * .4, y + dy * .4, x + dx * .6, y + dy * .6).rim(r * .58), material, .62, 1.2, 0)
    for i in range(count + 1):
        x, y = x0 + dx * i, y0 + dy * i
        c.paint(line(max(.7, r * .33), x - dx * .2, y - dy * .2, x + dx * .2, y + dy * .2), material, .7, 1.3, 0)


def twist(x: float, y: float) -> float:
    """The lay of a rope."""
    return .16 if (x + y) % 4 < 2 else -.12


def crystal(c: Canvas, material: Material, x: float, y: float, length: float, half: float, turns: float) -> None:
    ux, uy = polar(0, 0, 1, turns)

    def facet(*numbers: float) -> Shape:
        return poly(*(n for a, b in pairs(numbers) for n in (x - uy * a * half + ux * b, y + ux * a * half + uy * b)))

    def glow(u: float, v: float) -> float:
        return ((u - x) * ux + (v - y) * uy) / length * .34 - .2

    neck, side = length - half * 1.6, -1 if uy > 0 else 1
    c.paint(facet(-.7, 0, -1, neck, 0, length, 1, neck, .7, 0), material, .3, 0, 1, glow)
    c.flat(facet(-.7 * side, 0, -side, neck, 0, length, -.3 * side, neck, -.2 * side, 0), material, .8, glow)
    c.flat(facet(-.2 * side, 0, -.3 * side, neck, .4 * side, neck, .3 * side, 0), material, .55, glow)
    c.flat(facet(-.3 * side, neck, 0, length, .4 * side, neck), material, .72, glow)


def rock(c: Canvas, material: Material, x: float, y: float, r: float, tone: float = .52) -> None:
    seed = int(x * 7 + y * 13)
    corners = [polar(0, 0, r * (.85 + .35 * chance(seed, i)), (i + chance(seed, i, 1) * .6) / 6) for i in range(6)]
    body = poly(*(n for dx, dy in corners for n in (x + dx, y + dy * .8)))
    c.paint(body, material, tone, r * .65 + .6, 1 + (r > 3))


def toadstool(c: Canvas, material: Material, x: float, base: float, height: float, r: float, lean: float) -> None:
    cx, cy = x + lean, base - height
    c.ball(curve(r * .3, x, base, x, base - height / 2, cx, cy, tip=r * .2), BONE, .58)
    c.paint(oval(cx, cy, r * .92, r * .26), BONE, .3, 0, 2, lambda u, v: .1 * (int(u) % 2))
    c.ball(oval(cx, cy, r, r * .8) - oval(cx, cy + r * .35, r * 1.5, r * .45) - box(0, cy + 1, 64, 99), material, .6)
    for dx, dy in ((-.5, .35), (0, .6), (.45, .36)):
        c.flat(oval(cx + dx * r, cy - dy * r, r * .12 + .3, r * .07 + .4), BONE, .9 - dx * .3)


def rune(number: int, x: float, y: float, step: float = 1.5) -> Shape:
    """A runic letter, centred on a pixel."""
    x, y = int(x) + .5, int(y) + .5
    return union([line(.55, *(n for i in (0, 2) for n in (x + (int(stroke[i]) - 1) * 2,
                                                          y + (int(stroke[i + 1]) - 2) * step)))
                  for stroke in RUNES[number % len(RUNES)].split()])


def web(c: Canvas, x: float, y: float, radius: float, start: float, end: float, spokes: int) -> None:
    angles = [start + (end - start) * i / (spokes - 1) for i in range(spokes)]
    for i, (a, b) in enumerate(zip(angles, angles[1:])):
        for ring in range(7, int(radius) - 1, 6):
            if chance(i, ring, spokes) > .1:
                c.flat(curve(.47, *polar(x, y, ring, a), *polar(x, y, ring * .84, (a + b) / 2), *polar(x, y, ring, b)),
                       SILK, .42)
    for angle in angles:
        c.flat(line(.5, x, y, *polar(x, y, radius, angle)), SILK, .62)


def emblem(c: Canvas, t: Theme, y: float, k: float = 1) -> None:
    """The badge of whoever holds the place: a crown, a skull or a crystal."""
    if t.keep:
        c.paint(even(0, y - 6 * k, 2.5 * k, y, 7 * k, y - 4.5 * k, 5.5 * k, y + 3 * k), t.gold, .65, 1.2)
        c.paint(box(32 - 5.5 * k, y + 3 * k, 32 + 5.5 * k, y + 5.5 * k), t.gold, .6, 1)
    elif t.crypt:
        skull(c, 32, y - k, 5.5 * k)
    else:
        for side in (-1, 1, 0):
            crystal(c, t.gem, 32 + side * k, y + 6 * k, (14 - 3 * abs(side)) * k, 2.6 * k, side * .1)


def moss(c: Canvas, t: Theme, shape: Shape) -> None:
    """Clumps that thin out towards the edge of a shape."""
    patch = shape.within(lambda x, y: max(shape.at(x, y), -3.2) + 3 * mottle(x, y, 8), 3)
    c.paint(patch, t.moss, .46, 1.6, 1,
            lambda x, y: .2 * (noise(x + 1, y + 1, 19, 19, 2) - noise(x, y, 19, 19, 2)) + .08 * mottle(x, y, 3))


def fissure(c: Canvas, t: Theme, radius: float, *numbers: float) -> None:
    """A crack in whatever lies under an overlay."""
    gap = line(radius, *numbers, tip=.35).rough(.3, 2, 29)
    c.wash(gap.moved(1, 1), t.wall.ramp[-1], t.pick(.5, .8, .7))
    c.wash(gap.moved(-1, -.5), VOID.ramp[0], .35)
    c.flat(gap, VOID, .25)


def opening(t: Theme) -> Shape:
    """The hole of a doorway."""
    return t.pick(arch(17, 11, 70), arch(17, 9, 70, 9), box(15, 14, 49, 70))


def doorway(c: Canvas, t: Theme) -> None:
    """What surrounds the opening: wedge-shaped stones, or a pit prop frame."""
    hole = opening(t)
    c.shade(hole - hole.moved(3, 3), .17)
    if t.cavern:
        for x in (8, 49):
            c.paint(box(x, 10, x + 7, 70).rough(.5, x), t.wood, .52, 2.2, 2, upright)
        c.paint(box(4, 6, 60, 14, 1).rough(.5), t.wood, .58, 2.2, 3, level)
        for plate in (box(9, 9, 14, 20), box(50, 9, 55, 20)):
            c.paint(plate, t.iron, .45, 1)
            studs(c, t.iron, plate.left + 2, 12, plate.left + 2, 17)
        moss(c, t, oval(23, 6, 8, 2) | oval(9, 62, 4, 5))
        return
    frame = hole.grown(7) - hole
    c.paint(frame, t.stone, .12, 0, 2)
    for i, y in enumerate(range(31, 64, 8)):
        jamb = box(7 + i % 2 * 2, y, 15, y + 7.4)
        block(c, t, jamb.twinned(), .5 + .1 * chance(i, 3), 0)
    for i in range(9):
        wedge = poly(32, 30, *polar(32, 30, 50, i / 18 - .25), *polar(32, 30, 50, (i + 1) / 18 - .25))
        block(c, t, frame & wedge.grown(-.45), .5 + .13 * chance(i, 4), 0)
    if t.keep:
        block(c, t, even(4.6, 2, 3, 13), .66, 2)
    else:
        skull(c, 32, 6, 4.5)
