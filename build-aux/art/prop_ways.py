"""Stairwells, ways out and elevators: set into a wall at its full height, or standing free where there is no wall."""

import math
from collections.abc import Callable

from palette_floor_objects import stairs_down as flight_down, stairs_up as flight_up
from palette_paint import Canvas, Dot, Material
from palette_parts import block, chain, fade, flame, level, moss, planks, skull, studs, upright
from palette_shapes import Shape, arch, box, chance, clamp, even, line, mottle, noise, oval, polar, poly
from palette_themes import FIRE, VOID, Theme

SKY = Material("4a86d8 7cb4ec b4dcf8 f0fafe", 0, glows=True)
GRASS = Material("2a6038 4a9044 7cba4c c4e27a", .1, glows=True)
SAND = Material("96704a ccaa72 f4e2b0", .1, glows=True)

# In tiles: how far from the wall the eye is taken to be, half a passage's width, and the depth of a step.
EYE = 1.25
HALF = .36
RUN = .15


def mouth(t: Theme) -> Shape:
    return t.pick(arch(23, 5, 70), arch(23, 4, 70, 7), box(9, 8, 55, 70))


def portal(c: Canvas, t: Theme) -> None:
    """What surrounds the mouth, up to the ceiling."""
    hole = mouth(t)
    c.shade(hole - hole.moved(2, 2), .16)
    if t.cavern:
        c.paint(box(3, 4, 9, 70).twinned().rough(.5), t.wood, .52, 2.2, 2, upright)
        c.paint(box(0, 0, 64, 8).rough(.5), t.wood, .58, 2.2, 3, level)
        c.paint(box(4, 3, 9, 14).twinned(), t.iron, .45, 1)
        studs(c, t.iron, 6, 6, 6, 11, 58, 6, 58, 11)
        return
    frame = hole.grown(6.5) - hole
    c.paint(frame, t.stone, .12, 0, 2)
    for i, y in enumerate(range(29, 64, 7)):
        block(c, t, box(1 + i % 2 * 2, y, 9, y + 6.4).twinned(), .5 + .1 * chance(i, 3), 0)
    for i in range(11):
        wedge = poly(32, 28, *polar(32, 28, 60, i / 22 - .25), *polar(32, 28, 60, (i + 1) / 22 - .25))
        block(c, t, frame & wedge.grown(-.45), .5 + .13 * chance(i, 4), 0)
    block(c, t, even(4.6, 0, 3, 8), .68, 2)


def follow(t: Theme, x: int, y: int, rise: float, roof: float, end: float) -> tuple[Dot, float] | None:
    """What a pixel's ray meets in a passage whose steps and roof climb by so much, and how far in."""
    for count in range(int(end * 120)):
        far = count / 120
        across, up = (x - 31.5) / 64 * (1 + far / EYE), .5 - (y - 31.5) / 64 * (1 + far / EYE)
        step = far // RUN
        if up < step * rise:
            tone = .5 if rise <= 0 else .78 if up > step * rise - .022 else .3 + (step * rise - up) * 1.2
            return Dot(t.stone, tone), far
        vault = 0 if t.cavern else .36 - math.sqrt(max(.13 - across * across, 0))
        if abs(across) > HALF or up > .93 + far * roof - vault:
            course, height = divmod(up / .15, 1)
            stone, along = divmod(far / .3 + course / 2, 1)
            joint = height < .14 or along < .12
            return Dot(t.wall, .44 + .1 * (across > 0) + .14 * chance(int(course), int(stone)) - .24 * joint), far
    return None


def passage(c: Canvas, t: Theme, rise: float, roof: float, end: float, light: Callable[[float], float]) -> None:
    for x, y, _ in mouth(t).pixels():
        if met := follow(t, x, y, rise, roof, end):
            c.dots[x, y] = Dot(met[0].material, met[0].tone * light(met[1]) + .05 * mottle(x, y))


def stairs_up(c: Canvas, t: Theme) -> None:
    c.flat(mouth(t), FIRE, 1, fade(4, 22, -.2))
    passage(c, t, .105, .7, 1.55, lambda far: .9 + .28 * far * far / 2)
    with c.inside(mouth(t)):
        c.paint(line(1.3, 10, 40, 21, 13, tip=.6).twinned(), t.pick(t.gold, t.iron, t.wood), .62, 1.3)
    portal(c, t)


def stairs_down(c: Canvas, t: Theme) -> None:
    c.flat(mouth(t), VOID, .05)
    passage(c, t, -.09, -.5, 1.5, lambda far: clamp(1.1 - far * .8))
    with c.inside(mouth(t)):
        for i, (top, half) in enumerate(((45, 9), (47, 11), (50, 14), (54, 18), (59, 23))):
            c.flat(box(32 - half, top - 1, 32 + half, 64), VOID, .1)
            c.flat(box(32 - half, top, 32 + half, 64), t.stone, .2 + i * .15, fade(top, top + 4, -.14))
        c.paint(line(1.4, 10, 32, 23, 43, tip=.5).twinned(), t.pick(t.gold, t.iron, t.wood), .7, 1.3, 1,
                fade(32, 43, -.5))
    portal(c, t)


def daylight(c: Canvas, hole: Shape) -> None:
    with c.inside(hole):
        c.flat(hole, SKY, .1, fade(8, 38, .8))
        c.flat(oval(25, 21, 6, 2.4) | oval(28, 19, 3.4, 2.4) | oval(41, 26, 5, 1.6), SKY, 1)
        c.flat(poly(8, 40, 20, 30, 27, 35, 37, 28, 56, 40), SKY, .12, fade(28, 40, .25))
        c.flat(oval(18, 48, 24, 12), GRASS, .62, fade(36, 60, -.3))
        c.flat(oval(48, 52, 26, 13), GRASS, .8, fade(39, 60, -.35))
        c.flat(poly(32, 39, 34, 39, 33, 44, 44, 64, 20, 64, 29, 45), SAND, .75)


def way_out(c: Canvas, t: Theme) -> None:
    daylight(c, mouth(t))
    passage(c, t, 0, 0, .3, lambda far: 1 + far * 1.6)
    portal(c, t)
    moss(c, t, oval(9, 62, 5, 3) | oval(54, 62, 4, 3))


def cage(c: Canvas, t: Theme, half: int) -> None:
    c.paint(box(32 - half, 57, 32 + half, 64), t.wood, .62, 1.2, 1, level)
    for x in (33 - half, 36 - half):
        c.paint(box(x - 1, 20, x + 1, 58).twinned(), t.iron, .6, 1)
    c.paint(even(2, 12, half, 19, half, 22), t.iron, .55, 1.4, 2)
    c.paint(box(32 - half, 40, 37 - half, 42).twinned(), t.gold, .6, 1)
    chain(c, t.iron, 32, 2, 32, 13, 1.8)
    c.paint(box(31, 22, 33, 25) | box(29, 25, 35, 26), t.iron, .5, 0)
    flame(c, t.fire, 32, 33, 2.6, 8)


def elevator(c: Canvas, t: Theme) -> None:
    c.flat(mouth(t), VOID, .1)
    passage(c, t, 0, 0, .5, lambda far: .7 - far)
    with c.inside(mouth(t)):
        planks(c, t, 16, 22, 48, 55, 8, .3)
        c.paint(even(16, 53, 20, 58), t.wood, .7, 0, 0, level)
        cage(c, t, 20)
    portal(c, t)


def turret(c: Canvas, t: Theme) -> Shape:
    """A round tower from the floor to the ceiling. Returns its dark doorway."""
    def masonry(angle: float, y: float) -> float:
        course = int(y // 7)
        stone, along = divmod(angle * 2 + course / 2 + 9, 1)
        return .12 * chance(course, int(stone)) - .22 * (y % 7 < 1 or along < .14) + .04 * noise(angle * 9, y, 9, 9)

    hole = arch(9, 14, 70, t.pick(0, 4, 0))
    c.lathe(32, t.wall, 14, 0, 14, 64, tone=.62, texture=masonry)
    c.lathe(32, t.stone, 16, 0, 16, 3, 14, 6, tone=.62)
    c.lathe(32, t.stone, 14, 58, 16, 60, 16, 64, tone=.58)
    block(c, t, hole.grown(2.6), .66)
    c.flat(hole, VOID, .15)
    if t.crypt:
        skull(c, 32, 9, 3.4)
    return hole


def turret_out(c: Canvas, t: Theme) -> None:
    daylight(c, turret(c, t))


def turret_elevator(c: Canvas, t: Theme) -> None:
    c.paint(box(16, 0, 19, 64).twinned() | box(16, 0, 48, 4), t.wood, .5, 1.4, 1, upright)
    cage(c, t, 13)


def breach(c: Canvas, t: Theme) -> None:
    """What is left at the edges of a wall that has opened."""
    for i, y in enumerate(range(0, 64, 8)):
        for x, reach in ((-3, 7 + i % 2 * 4), (60 - (i + 1) % 2 * 4, 12)):
            c.paint(box(x, y, x + reach, y + 8, 1).rough(t.wear, i), t.wall, .5 + .14 * chance(i, x), 1.8, 0)
    for i, x in enumerate(range(4, 60, 14)):
        c.paint(box(x, -3, x + 14, 5 + i % 2 * 2, 1).rough(t.wear, i), t.wall, .48 + .14 * chance(i, 9), 1.8, 0)


WAYS = [stairs_up, stairs_down, way_out, elevator]
FREE_WAYS = [flight_up, flight_down, turret_out, turret_elevator]
