"""Shapes as signed distances in pixels, negative inside, and noise that repeats every slot."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, reduce

SIZE = 64
Field = Callable[[float, float], float]
Point = tuple[float, float]


@cache
def chance(*keys: int) -> float:
    """A number from 0 to 1 that depends only on the keys."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2 ** 32


def noise(x: float, y: float, across: int, down: int, seed: int = 0) -> float:
    """Smooth noise from -1 to 1, with so many bumps across and down a slot."""
    i, u = divmod(x * across / SIZE, 1)
    j, v = divmod(y * down / SIZE, 1)
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    a, b, c, d = (chance(seed, int(i + m) % across, int(j + n) % down) for n in (0, 1) for m in (0, 1))
    return 2 * ((a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v) - 1


def mottle(x: float, y: float, seed: int = 0) -> float:
    """Noise with both patches and specks."""
    return .6 * noise(x, y, 7, 7, seed) + .5 * noise(x, y, 17, 19, seed + 1) + .4 * noise(x, y, 37, 41, seed + 2)


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def pairs(numbers: tuple[float, ...]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def polar(x: float, y: float, radius: float, turns: float) -> Point:
    """The point at a distance from another, some turns clockwise from straight up."""
    return x + radius * math.sin(turns * math.tau), y - radius * math.cos(turns * math.tau)


@dataclass(frozen=True)
class Shape:
    """A distance field and its bounds. Shapes combine with |, & and -."""

    at: Field
    left: float
    top: float
    right: float
    bottom: float

    def within(self, field: Field, margin: float = 0) -> Shape:
        return Shape(field, self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def __or__(self, other: Shape) -> Shape:
        return Shape(lambda x, y: min(self.at(x, y), other.at(x, y)), min(self.left, other.left),
                     min(self.top, other.top), max(self.right, other.right), max(self.bottom, other.bottom))

    def __and__(self, other: Shape) -> Shape:
        return self.within(lambda x, y: max(self.at(x, y), other.at(x, y)))

    def __sub__(self, other: Shape) -> Shape:
        return self.within(lambda x, y: max(self.at(x, y), -other.at(x, y)))

    def grown(self, by: float) -> Shape:
        return self.within(lambda x, y: self.at(x, y) - by, max(by, 0))

    def rim(self, width: float) -> Shape:
        """The band just inside the edge."""
        return self.within(lambda x, y: abs(self.at(x, y) + width / 2) - width / 2)

    def moved(self, dx: float, dy: float) -> Shape:
        return Shape(lambda x, y: self.at(x - dx, y - dy),
                     self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def flipped(self, axis: float = 32) -> Shape:
        return Shape(lambda x, y: self.at(2 * axis - x, y),
                     2 * axis - self.right, self.top, 2 * axis - self.left, self.bottom)

    def twinned(self, axis: float = 32) -> Shape:
        return self | self.flipped(axis)

    def rough(self, by: float, seed: int = 0, bumps: int = 11) -> Shape:
        if not by:
            return self
        return self.within(lambda x, y: self.at(x, y) + by * noise(x, y, bumps, bumps, seed), by)

    def pixels(self) -> Iterator[tuple[int, int, float]]:
        """Each pixel of the slot whose centre is inside, and how far inside."""
        for y in range(max(0, int(self.top)), min(SIZE, int(self.bottom) + 1)):
            for x in range(max(0, int(self.left)), min(SIZE, int(self.right) + 1)):
                distance = self.at(x + .5, y + .5)
                if distance <= 0:
                    yield x, y, -distance


def union(shapes: list[Shape]) -> Shape:
    return reduce(Shape.__or__, shapes)


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    def at(x: float, y: float) -> float:
        dx, dy = max(left - x, x - right) + corner, max(top - y, y - bottom) + corner
        return math.hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - corner

    return Shape(at, left, top, right, bottom)


def oval(cx: float, cy: float, rx: float, height: float | None = None) -> Shape:
    """A circle, or an ellipse if it has a second radius."""
    ry = height or rx

    def at(x: float, y: float) -> float:
        reach = math.hypot((x - cx) / rx, (y - cy) / ry)
        slope = math.hypot((x - cx) / rx ** 2, (y - cy) / ry ** 2)
        return reach * (reach - 1) / slope if slope else -min(rx, ry)

    return Shape(at, cx - rx, cy - ry, cx + rx, cy + ry)


def nearest(x: float, y: float, a: Point, b: Point) -> tuple[float, float]:
    """The distance to a segment, and how far along it the nearest point is."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = clamp(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy or 1))
    return math.hypot(x - a[0] - dx * along, y - a[1] - dy * along), along


def around(points: list[Point], at: Field, margin: float) -> Shape:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return Shape(at, min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def line(radius: float, *numbers: float, tip: float | None = None) -> Shape:
    """A thick line through points, which tapers if the tip has its own radius."""
    points = pairs(numbers)
    taper = 0 if tip is None else (tip - radius) / (len(points) - 1)

    def at(x: float, y: float) -> float:
        return min(distance - radius - taper * (i + along) for i in range(len(points) - 1)
                   for distance, along in [nearest(x, y, points[i], points[i + 1])])

    return around(points, at, max(radius, tip or 0))


def curve(radius: float, *numbers: float, tip: float | None = None) -> Shape:
    """A line with its corners rounded off."""
    for _ in range(2):
        points = pairs(numbers)
        cuts = [a[axis] + (b[axis] - a[axis]) * share for a, b in zip(points, points[1:])
                for share in (.25, .75) for axis in (0, 1)]
        numbers = (*points[0], *cuts[2:-2], *points[-1])
    return line(radius, *numbers, tip=tip)


def poly(*numbers: float) -> Shape:
    points = pairs(numbers)
    edges = list(zip(points, points[1:] + points[:1]))

    def at(x: float, y: float) -> float:
        crossings = sum((a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
                        for a, b in edges)
        return min(nearest(x, y, a, b)[0] for a, b in edges) * (-1 if crossings % 2 else 1)

    return around(points, at, 0)


def even(*numbers: float, axis: float = 32) -> Shape:
    """A symmetrical polygon, from the half-width and y of each corner down one side."""
    points = pairs(numbers)
    return poly(*(n for dx, y in points for n in (axis + dx, y)),
                *(n for dx, y in reversed(points) for n in (axis - dx, y)))


def arch(half: float, top: float, bottom: float, point: float = 0) -> Shape:
    """A round arch in the middle of the slot. Its two arcs meet in a point if their centres are moved apart."""
    spring = top + math.sqrt((half + point) ** 2 - point ** 2)
    return Shape(lambda x, y: max(math.hypot(abs(x - 32) + point, min(y - spring, 0)) - half - point, y - bottom),
                 32 - half, top - 3, 32 + half, bottom)


WHOLE = box(-9, -9, SIZE + 9, SIZE + 9)
