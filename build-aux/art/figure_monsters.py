"""Monsters, standing on the floor of their slot as large as they are in the view."""

import math

from figure_parts import (BLUE, CRYPT, EMBER, GOLD, GREEN, IRON, LEATHER, MIST, OLIVE, PELT, PINK, PURPLE, RED, ROT,
                          SCALES, SLIME, STONE, TEAL, WHITE, WOOD, along, belt, blade, boots, drape, eyes, fangs,
                          fur, scaly)
from palette_paint import Canvas
from palette_parts import bone, level, moss, rune, skull, studs
from palette_shapes import box, curve, even, line, noise, oval, poly
from palette_themes import BONE, FUR, STEEL, VOID


def rat(c: Canvas) -> None:
    c.ball(curve(2, 48, 57, 62, 55, 62, 40, 52, 36, 55, 28, tip=.6), PINK, .55)
    c.ball(line(1.8, 29, 55, 27, 61, 23, 62), PINK, .35)
    c.ball((oval(39, 49, 14, 11) | oval(28, 50, 10, 8)).rough(.7, 2, 30), PELT, .5, fur)
    c.ball(oval(44, 55, 7, 6.5), PELT, .52, fur)
    c.ball(line(1.5, 47, 62, 37, 62), PINK, .6)
    c.ball(line(3, 25, 51, 21, 59, tip=1.8), PELT, .5, fur)
    c.ball(line(1.4, 21, 62, 15, 62), PINK, .6)
    c.ball(oval(17, 36, 3.5, 4.5), PELT, .4)
    c.ball(line(2.6, 19, 50, 10, 54, tip=1.2), PELT, .4)
    c.ball(line(7, 21, 45, 6, 48.5, tip=2), PELT, .6, fur)
    fangs(c, BONE, 50.5, 4, 8.5)
    c.ball(oval(26, 37, 4.6, 5.4), PELT, .6)
    c.paint(oval(25.6, 37.4, 2.8, 3.6), PINK, .52, -2, 0)
    c.ball(oval(4.6, 48, 2), PINK, .7)
    c.flat(oval(15.5, 44, 2.4, 2), VOID, .2)
    c.flat(oval(15.3, 44, 1.5, 1.2), EMBER, .5)
    c.flat(line(.45, 8, 46, 4, 41) | line(.45, 10, 45, 9, 40), WHITE, .6)


def bat(c: Canvas) -> None:
    wing = poly(29, 26, 16, 10, 6, 15, 1, 33, 10, 40, 20, 42, 29, 40)
    wing = wing - oval(4, 39, 6, 7) - oval(15, 44, 5, 8) - oval(25, 45, 4.6, 8)
    c.paint(wing.twinned(), PURPLE, .46, 2, 1, lambda x, y: (y - 26) * .012)
    for finger in ((6, 15, 2, 32), (11, 22, 10, 38), (19, 24, 20, 40)):
        c.paint(curve(.8, 16, 11, *finger, tip=.5).twinned(), FUR, .62, 1)
    c.ball(line(2, 28, 27, 16, 11, tip=1.2).twinned(), FUR, .6)
    c.flat(line(.8, 16, 10, 18, 7, tip=.4).twinned(), BONE, .8)
    c.ball(line(1.1, 29, 40, 28, 47, 26, 48).twinned(), FUR, .55)
    c.ball(oval(32, 34, 6.4, 10).rough(.6, 1, 30), FUR, .56, fur)
    c.paint(poly(25, 22, 24, 10, 31, 18).twinned(), FUR, .62, 1.5)
    c.flat(poly(26, 19, 25.5, 14, 29, 18).twinned(), PINK, .45)
    c.ball(oval(32, 23, 7.4, 6.6), FUR, .66)
    eyes(c, 3.4, 22)
    c.flat(box(31, 24, 33, 25), PINK, .5)
    c.flat(oval(32, 27, 3.6, 1.6), RED, .15)
    fangs(c, BONE, 26, 4, 29.5, 34.5)


def slime(c: Canvas) -> None:
    c.ball(oval(32, 60.5, 27, 3.4).rough(.8), SLIME, .32)
    body = (oval(32, 50, 20, 19) | line(8, 32, 38, 36, 27, tip=2) | oval(32, 58, 23, 6)) & box(0, 0, 64, 63)
    c.paint(body, SLIME, .4, 10)
    c.shade(oval(35, 58, 15, 4), -.2, 3)
    for x, y, r in ((45, 51, 2.2), (42, 40, 1.5), (18, 55, 1.8), (47, 57, 1.2)):
        c.paint(oval(x, y, r), SLIME, .7, -r, 0)
    c.flat(curve(1.2, 17, 45, 19, 38, 25, 35, tip=.7) | oval(15.5, 49.5, 1), SLIME, 1)
    for x in (26, 38):
        c.paint(oval(x, 45, 3.6, 4.2), BONE, .9, 2)
        c.flat(oval(x + (32 - x) * .14, 46, 1.7, 2.2), VOID, .2)
    c.flat(oval(32, 53, 7, 4) - oval(32, 49, 9, 3) - line(.9, 29, 51, 29, 53.6) - line(.9, 35, 51, 35, 53), SLIME, .03)
    c.ball(oval(56, 54, 2.2, 2.8) | oval(7, 52, 1.8, 2.2), SLIME, .6)


def spider(c: Canvas) -> None:
    for i, leg in enumerate(((25, 40, 15, 20, 6, 27, 2, 48), (24, 43, 11, 30, 4, 41, 4, 59),
                             (24, 46, 13, 39, 9, 49, 11, 62), (26, 49, 19, 46, 16, 54, 19, 63))):
        c.ball(line(2.2, *leg, tip=.8).twinned(), FUR, .44 + i * .07)
        c.ball(oval(leg[2], leg[3], 2.1).twinned(), RED, .55)
    c.ball(oval(32, 31, 13, 14), FUR, .52, fur)
    c.paint(even(4.5, 22, 1, 28, 4.5, 34), RED, .72, 1, 0)
    c.ball(oval(32, 46, 10, 8.5).rough(.5, 3, 30), FUR, .62, fur)
    for x, y, r in ((28.5, 46, 2.4), (24.6, 43.6, 1.4), (30, 41.4, 1.2)):
        c.flat(oval(x, y, r + .8).twinned(), VOID, .1)
        c.flat(oval(x, y, r).twinned(), EMBER, .36)
    c.flat(box(27, 45, 28, 46) | box(34, 45, 35, 46), EMBER, 1)
    c.ball(curve(2, 28.5, 52, 26.5, 57, 30, 60, tip=.5).twinned(), BONE, .7)


def goblin(c: Canvas) -> None:
    c.ball((line(2.2, 28, 50, 24, 55, 26, 61) | oval(24, 62, 4.4, 1.8)).twinned(), GREEN, .5)
    c.ball(line(2, 25, 39, 19, 45, 14, 42) | line(2, 39, 39, 45, 44, 43, 50), GREEN, .52)
    c.paint(even(7, 36, 7, 46, 9, 54, 5, 52, 3, 56, 0, 53), LEATHER, .56, 3, 1, fur)
    c.paint(line(1.1, 26, 38, 37, 47), RED, .5, 1)
    belt(c, 7.5, 46)
    blade(c, 13, 39, 17, 1.8, -.03)
    c.ball(oval(13.6, 42.5, 2.6) | oval(43, 51, 2.5), GREEN, .62)
    c.paint(poly(26, 25, 18, 22, 16, 20, 19, 29, 26, 33).twinned(), GREEN, .58, 2)
    c.flat(poly(24, 27, 19, 24, 21, 28, 24, 30).twinned(), PINK, .36)
    c.paint(oval(32, 28, 8.6, 8) | even(7, 30, 3, 38.5), GREEN, .62, 5, 2)
    eyes(c, 4.2, 27, GOLD)
    c.flat(oval(32, 33, 6, 3) - oval(32, 30, 7, 2.8), VOID, .2)
    fangs(c, BONE, 32.6, 3, 28.5, 35.5)
    c.ball(line(1, 32, 27, 32, 31, tip=1.8), GREEN, .74)
    c.flat(oval(44, 32, 2).rim(1), GOLD, .8)


def orc(c: Canvas) -> None:
    c.ball(line(4.4, 27, 42, 24, 53).twinned(), OLIVE, .45)
    boots(c, LEATHER, 8, 55)
    c.ball(line(4.2, 19, 24, 14, 34, 10, 39, tip=3) | line(4.2, 45, 24, 51, 34, 49, 42, tip=3), OLIVE, .55)
    c.paint(even(7, 18, 14, 22, 12, 33, 9, 42), OLIVE, .56, 6)
    c.carve(curve(.5, 23, 30, 27, 32, 31.5, 30).twinned() | box(31.5, 26, 32.5, 39), .2)
    c.paint(line(1.5, 42, 22, 24, 40), LEATHER, .45, 1)
    c.paint(even(10, 41, 12, 49, 6, 48, 4, 53, 0, 51), PELT, .45, 2, 1, fur)
    belt(c, 10.5, 39)
    c.flat(poly(46, 19, 52, 11, 50, 21), BONE, .75)
    c.ball(oval(45, 23, 7, 5.4) & box(0, 0, 64, 26), IRON, .58)
    c.paint(line(1.3, 9, 9, 9, 62), WOOD, .55, 1.3)
    head = (oval(10, 15, 9, 9) - oval(9, 5, 5, 7) - oval(9, 25, 5, 7))
    c.paint(head, STEEL, .5, 0, 1, lambda x, y: .4 * (abs(x - 10) > 6.6))
    c.paint(box(7, 11, 11, 19), IRON, .5, 1)
    c.ball(oval(9.5, 39, 3.6) | oval(49, 44, 3.6), OLIVE, .64)
    c.ball(line(2.2, 32, 7, 32, 3, tip=1.4), FUR, .4)
    c.paint(poly(26, 12, 21, 9, 23, 16, 26, 17).twinned(), OLIVE, .55)
    c.paint(oval(32, 13, 6.6, 7) | box(24.5, 14, 39.5, 24, 4), OLIVE, .66, 4, 2)
    eyes(c, 3.4, 13)
    c.shade(box(30, 16, 31, 17).twinned(), .45)
    c.carve(box(27, 19, 37, 21), .55)
    fangs(c, BONE, 21, -5, 27.5, 36.5)


def skeleton(c: Canvas) -> None:
    for side in (-1, 1):
        bone(c, 32 + side * 4, 42, 32 + side * 7, 50, 1.3)
        bone(c, 32 + side * 7, 52, 32 + side * 6, 60, 1.1)
        bone(c, 32 + side * 9, 22, 32 + side * 13, 30)
    c.ball(oval(24, 62.4, 4, 1.5).twinned(), BONE, .62)
    bone(c, 19, 32, 13, 33)
    c.flat(oval(32, 27, 6, 6.5), VOID, .4)
    c.paint(box(31, 18, 33, 39), BONE, .6, 1, 0, lambda x, y: -.2 * (int(y) % 2))
    for i, half in enumerate((9, 7.5, 7, 5.5)):
        c.paint(curve(.8, 32, 21.5 + i * 3, 32 - half, 20 + i * 3, 32 - half, 23 + i * 3).twinned(), BONE, .74, 1, 0)
    c.ball(oval(28, 38.5, 3.4, 2.6).twinned() | box(29, 38, 35, 42, 1), BONE, .64)
    skull(c, 32, 10, 6.6)
    c.flat(box(28, 11, 30, 12).twinned(), EMBER, .45)
    blade(c, 11, 29, 26, 2, -.025)
    c.ball(oval(11.6, 32.6, 2.3), BONE, .7)
    c.paint(oval(47, 36, 9), WOOD, .5, 3, 2, lambda x, y: -.2 * (int(x) % 4 == 0))
    c.paint(oval(47, 36, 9).rim(1.8), IRON, .55, 1, 0)
    c.ball(oval(47, 36, 2.8), IRON, .66)


def zombie(c: Canvas) -> None:
    c.ball(line(2.2, 27, 52, 26, 61) | oval(24, 62, 4, 1.8) | line(2.2, 39, 52, 42, 60) | oval(44, 62, 4, 1.8), ROT)
    c.paint(poly(24, 38, 40, 38, 43, 52, 41, 55, 39, 52, 36, 54, 32, 45, 30, 57, 27, 54, 23, 57), LEATHER, .42, 3)
    c.ball(line(2.2, 41, 25, 47, 33, 46, 43), ROT, .5)
    shirt = poly(27, 19, 40, 21, 46, 28, 41, 31, 41, 42, 37, 39, 34, 44, 30, 40, 24, 43, 24, 29, 19, 27, 20, 22)
    c.paint(shirt, TEAL, .42, 4, 1, lambda x, y: .12 * noise(x, y, 16, 7))
    c.paint(oval(35, 31, 3.6, 4.6).rough(1), RED, .2, -1, 0)
    c.flat(box(32, 29, 38, 30) | box(33, 32, 38, 33), BONE, .7)
    c.ball(line(2.3, 21, 25, 14, 30, 10, 25), ROT, .6)
    for x, y in ((5, 23), (6.5, 19), (10, 18), (13.5, 21)):
        c.paint(line(.9, 10, 25, x, y), ROT, .7, 1, 0)
    for x in (43.5, 46, 48.5):
        c.paint(line(.85, 46, 43, x, 49), ROT, .6, 1, 0)
    c.paint(oval(34, 12, 6.8, 7) | along(32, 22, .04, -3.4, 0, -5.5, 9, 5.5, 9, 3.4, 0), ROT, .66, 4, 2)
    c.paint((oval(35, 9, 7.4, 5) - oval(32, 13, 8, 5.4)).rough(1, 2, 26), FUR, .4, 1)
    c.flat(oval(30.6, 12, 2.4) | oval(36.8, 13.6, 2, 1.6), VOID, .4)
    c.flat(oval(30.6, 12, 1.4) | box(36, 13, 37, 14), GOLD, .92)
    c.flat(oval(32.6, 18.6, 2.8, 2.2), RED, .1)
    c.flat(box(31, 17, 32, 18) | box(33, 17, 35, 18), BONE, .8)


def ghost(c: Canvas) -> None:
    def wisp(x: float, y: float) -> float:
        return drape(x, y) * (y > 24) - max(0, y - 30) * .014

    for x, end in ((22, 53), (41, 55), (28, 61), (35, 59)):
        c.paint(curve(4.4, x, 38, x - 3, end - 9, x + 3, end - 4, x + 1, end, tip=.5), MIST, .62, 3, 0, wisp)
    c.paint(poly(26, 20, 17, 24, 9, 18, 7, 23, 11, 37, 14, 32, 17, 39, 20, 34, 25, 37).twinned(), MIST, .56, 3, 0, wisp)
    for x, y in ((3, 17), (5, 13), (9, 12)):
        c.paint(line(1.1, 8, 20, x, y, tip=.6).twinned(), MIST, .85, 1, 0)
    c.paint(oval(32, 15, 9.6, 11) | even(9, 17, 11, 30, 13, 42, 0, 46), MIST, .72, 6, 0, wisp)
    c.flat(line(2, 28.4, 13, 27.4, 16, tip=2.4).twinned() | oval(32, 24, 2.6, 4.4), BLUE, .02)
    c.flat(box(27, 15, 29, 16).twinned(), MIST, 1)


def mimic(c: Canvas) -> None:
    c.flat(box(14, 30, 50, 50), RED, .1, lambda x, y: abs(x - 32) * .008)
    for y in (49, 54, 59):
        c.paint(box(13, y, 51, y + 5), WOOD, .45, 1, 1, level)
    c.paint(box(11, 17, 53, 45, 8) & box(0, 0, 64, 32), WOOD, .62, 2, 2,
            lambda x, y: level(x, y) - (y - 18) * .016 - .2 * (int(y) % 5 == 0))
    bands = (box(15, 17, 19, 32) | box(16, 49, 20, 64) | box(12, 60, 18, 64)).twinned()
    c.paint(bands | box(11, 30, 53, 33) | box(12, 48, 52, 51), GOLD, .56, 1.2)
    studs(c, GOLD, 18, 55, 46, 55, 17, 24, 47, 24)
    for x in range(16, 50, 4):
        c.paint(poly(x - 2, 33, x + 2, 33, x, 42 if x in (20, 44) else 38.5), BONE, .84, 1, 0)
    for x in range(18, 48, 4):
        c.paint(poly(x - 2, 48, x + 2, 48, x, 43), BONE, .8, 1, 0)
    c.ball(curve(4.4, 32, 45, 34, 52, 30, 58, 39, 60, tip=1.8), PINK, .5)
    c.carve(curve(.5, 32, 43, 34, 52, 32, 57), .2)
    c.flat(poly(21, 21, 31, 25, 29, 29, 22, 28).twinned(), VOID, .1)
    c.flat(poly(22, 23, 29.4, 25.6, 28, 28, 23, 27).twinned(), EMBER, .72)
    c.flat(box(26, 24, 27, 28).twinned(), VOID, .1)


def golem(c: Canvas) -> None:
    def boulder(*sides: float, tone: float = .55) -> None:
        left, top, right, bottom = sides
        c.paint(box(left, top, right, bottom, 3.5).twinned().rough(.9, int(top)), STONE, tone, 3.4, 2)

    boulder(21, 42, 31, 55, tone=.42)
    boulder(17, 53, 30, 65, tone=.5)
    boulder(23, 34, 41, 45, tone=.45)
    boulder(7, 22, 17, 37, tone=.45)
    c.paint(even(15, 14, 16, 25, 10, 37).rough(.9), STONE, .56, 4, 2)
    boulder(3, 34, 17, 50)
    boulder(6, 11, 21, 25, tone=.62)
    c.paint(box(25, 3, 39, 18, 3).rough(.6), STONE, .66, 3, 2)
    c.carve(box(26, 8, 38, 12) | box(29, 14, 35, 15), .5)
    c.flat(box(27, 9, 30, 11).twinned(), CRYPT.fire, .75)
    c.carve((box(7, 45, 8, 49) | box(11, 45, 12, 49)).twinned() | line(.5, 43, 20, 40, 25, 42, 28, 39, 34))
    c.paint(oval(32, 27, 5.6), STONE, .15, -1.5, 0)
    c.flat(rune(1, 32, 27), CRYPT.fire, .75)
    moss(c, CRYPT, oval(12, 13, 5, 2.4) | oval(42, 55, 4, 2))


def dragon(c: Canvas) -> None:
    wing = poly(26, 32, 13, 3, 4, 10, 1, 31, 10, 40, 24, 44) - oval(3, 37, 5, 8) - oval(14, 42, 5, 7)
    c.paint(wing.twinned(), SCALES, .26, 1, 1, lambda x, y: (y - 12) * .008)
    for finger in ((4, 10, 1.6, 29), (9, 18, 9, 36), (16, 22, 19, 39)):
        c.paint(curve(.8, 13, 4, *finger, tip=.5).twinned(), SCALES, .55, 1)
    c.ball(line(2.4, 25, 32, 13, 4, tip=1.2).twinned(), SCALES, .55)
    c.ball(curve(4, 42, 57, 58, 62, 61, 52, 57, 46, tip=1), SCALES, .48, scaly)
    c.paint(poly(54, 48, 55, 40, 61, 46), GOLD, .55, 1)
    c.ball((oval(20, 53, 6.4, 8) | oval(16, 61.5, 6, 2.4)).twinned(), SCALES, .46, scaly)
    c.ball(oval(32, 46, 11, 15) | line(6, 32, 22, 32, 36), SCALES, .52, scaly)
    c.paint(even(3, 26, 4, 35, 6.4, 46, 4, 59), GOLD, .58, 3, 0, lambda x, y: -.22 * (int(y) % 3 == 0))
    c.ball((line(3.2, 23, 41, 23, 50, 26, 59, tip=2.4) | oval(26, 61, 4, 2.4)).twinned(), SCALES, .58)
    fangs(c, BONE, 61, 3.4, 12.5, 15.5, 23.5, 26.5, 37.5, 40.5, 48.5, 51.5)
    c.ball(curve(2, 27, 11, 22, 7, 23, 1, tip=.5).twinned(), BONE, .68)
    c.paint(poly(26, 13, 19, 14, 23, 17, 20, 20, 27, 21).twinned(), SCALES, .48, 1)
    c.paint(even(5.4, 20, 4, 30, 0, 31.5), SCALES, .5, 2, 2)
    c.flat(even(4, 21, 2.8, 29), EMBER, .95, lambda x, y: -math.hypot(x - 32, y - 26) * .2)
    c.paint(even(3, 7, 7.6, 11, 8, 16, 5, 19, 5, 23), SCALES, .64, 3, 0)
    c.ball(box(27.5, 18, 36.5, 23.6, 2.4), SCALES, .7)
    c.flat(box(29, 20, 31, 21).twinned(), VOID, .3)
    fangs(c, BONE, 23, 4, 28.5, 35.5)
    eyes(c, 4.2, 14.6)


MONSTERS = [rat, bat, slime, spider, goblin, orc, skeleton, zombie, ghost, mimic, golem, dragon]
