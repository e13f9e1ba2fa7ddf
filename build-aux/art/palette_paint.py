"""A slot-sized canvas that holds a material and a tone for each pixel, lit by one lamp at the top left."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from palette_shapes import SIZE, WHOLE, Field, Shape, clamp, mottle, oval, pairs
from pixels import Colour, Image, rgb

INK = rgb("0d0a14")
LAMP = (-.56, -.58, .59)
SHADES = 10
EVERY = [(x, y) for y in range(SIZE) for x in range(SIZE)]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(m + (n - m) * share) for m, n in zip(a, b))
    return red, green, blue, alpha


class Material:
    """A ramp of ten shades through some key colours. What glows takes neither shadows nor an outline."""

    def __init__(self, keys: str, grain: float = .07, gloss: float = 0, glows: bool = False) -> None:
        colours = [rgb(key) for key in keys.split()]
        places = [shade * (len(colours) - 1) / (SHADES - 1) for shade in range(SHADES)]
        self.ramp = [mix(colours[int(place)], colours[math.ceil(place)], place % 1) for place in places]
        self.grain = grain
        self.gloss = gloss
        self.glows = glows

    def lit(self, nx: float, ny: float) -> float:
        """How much lighter than a flat face the surface with this unit normal is."""
        facing = nx * LAMP[0] + ny * LAMP[1] + math.sqrt(max(0, 1 - nx * nx - ny * ny)) * LAMP[2]
        return (facing - LAMP[2]) * (.55 if facing > LAMP[2] else .33) + self.gloss * clamp((facing - .8) * 7)


@dataclass
class Dot:
    material: Material
    tone: float


Surface = Callable[[float, float], tuple[float, Material, float]]


class Canvas:
    """Each part is painted over the last and shades it. Shade that falls on nothing is kept for overlays."""

    def __init__(self) -> None:
        self.dots: dict[tuple[int, int], Dot] = {}
        self.veil: dict[tuple[int, int], tuple[Colour, float]] = {}
        self.clip = WHOLE

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        before, self.clip = self.clip, shape & self.clip
        yield
        self.clip = before

    def shows(self, x: int, y: int) -> bool:
        return 0 <= x < SIZE and 0 <= y < SIZE and (self.clip is WHOLE or self.clip.at(x + .5, y + .5) <= 0)

    def darken(self, x: int, y: int, by: float) -> None:
        if not self.shows(x, y):
            return
        dot = self.dots.get((x, y))
        if dot is None:
            self.veil[x, y] = INK, max(by * 2.2, self.veil.get((x, y), (INK, 0))[1])
        elif not dot.material.glows:
            dot.tone -= by

    def lay(self, part: dict[tuple[int, int], Dot], drop: int) -> None:
        """Add a part, with a dark seam around it and a shadow that is so many pixels long."""
        shade: dict[tuple[int, int], float] = {}
        if drop:
            shade = {(x + dx, y + dy): .11 for x, y in part for dx, dy in ((-1, 0), (0, -1))}
            for far in range(drop, 0, -1):
                shade.update({(x + dx, y + dy): .24 if far == 1 else .15
                              for x, y in part for dx, dy in ((far, far - 1), (far - 1, far))})
        for (x, y), by in shade.items():
            self.darken(x, y, by)
        self.dots.update({place: dot for place, dot in part.items() if self.shows(*place)})

    def paint(self, shape: Shape, material: Material, tone: float = .55, bevel: float = 1.6, drop: int = 1,
              texture: Field | None = None) -> None:
        """A raised shape whose edge is rounded over the width of the bevel. A negative bevel sinks it."""
        part = {}
        for x, y, depth in shape.pixels():
            u, v = x + .5, y + .5
            value = tone + material.grain * mottle(u, v) + (texture(u, v) if texture else 0)
            if depth < abs(bevel):
                dx, dy = shape.at(u + .5, v) - shape.at(u - .5, v), shape.at(u, v + .5) - shape.at(u, v - .5)
                lean = math.copysign(1 - depth / abs(bevel), bevel) / max(1, math.hypot(dx, dy))
                value += material.lit(dx * lean, dy * lean)
            part[x, y] = Dot(material, value)
        self.lay(part, drop)

    def flat(self, shape: Shape, material: Material, tone: float, texture: Field | None = None) -> None:
        self.paint(shape, material, tone, 0, 0, texture)

    def ball(self, shape: Shape, material: Material, tone: float = .55, texture: Field | None = None) -> None:
        """A shape that is rounded all the way to its middle."""
        self.paint(shape, material, tone, max((depth for _, _, depth in shape.pixels()), default=0) + .6, 1, texture)

    def lathe(self, cx: float, material: Material, *profile: float, tone: float = .55, tilt: float = 0,
              texture: Field | None = None) -> None:
        """A turned solid, from its radius and y going down. The texture is given the angle around it, and y."""
        part = {}
        rings = pairs(profile)[::-1]
        for (r0, y0), (r1, y1) in zip(rings, rings[1:]):
            length = math.hypot(r1 - r0, y1 - y0)
            steps = math.ceil(length * 3)
            for step in range(steps):
                radius, y = r0 + (r1 - r0) * (step + .5) / steps, y0 + (y1 - y0) * (step + .5) / steps
                for x in range(round(cx - radius), round(cx + radius)):
                    across = clamp((x + .5 - cx) / radius, -1, 1)
                    front = math.sqrt(1 - across * across)
                    value = tone + material.lit(across * (y0 - y1) / length * .93, (r1 - r0) / length * .6 - .25)
                    value += (texture(math.asin(across), y) if texture else 0) - .08
                    sag = tilt * radius * front
                    for row in range(math.floor(y - sag), math.floor(y + sag) + 1):
                        part[x, row] = Dot(material, value + material.grain * mottle(x, row))
        self.lay(part, 1)
        if tilt:
            self.flat(oval(cx, profile[1], profile[0], profile[0] * tilt + .3), material, tone + .2)

    def shade(self, shape: Shape, by: float, soft: float = 0) -> None:
        """Darken what is there, fading in over the soft edge. A negative amount lightens."""
        for x, y, depth in shape.pixels():
            self.darken(x, y, by * (clamp(depth / soft) if soft else 1))

    def carve(self, shape: Shape, by: float = .33) -> None:
        """A groove, whose lower lip catches the light."""
        self.shade(shape.moved(0, 1) - shape, -by * .4)
        self.shade(shape, by)

    def wash(self, shape: Shape, colour: Colour, strength: float, soft: float = 0) -> None:
        """A see-through stain or glow on whatever an overlay is drawn over."""
        for x, y, depth in shape.pixels():
            self.veil[x, y] = colour, strength * (clamp(depth / soft) if soft else 1)

    def erase(self, shape: Shape) -> None:
        for x, y, _ in shape.pixels():
            self.dots.pop((x, y), None)

    def relief(self, surface: Surface) -> None:
        """Cover the slot with a height field that wraps, with cast shadows and darkness in its hollows."""
        samples = {(x, y): surface(x + .5, y + .5) for x, y in EVERY}

        def height(x: int, y: int) -> float:
            return samples[x % SIZE, y % SIZE][0]

        for (x, y), (here, material, tone) in samples.items():
            dx, dy = (height(x - 1, y) - height(x + 1, y)) / 2, (height(x, y - 1) - height(x, y + 1)) / 2
            length = math.hypot(dx, dy, 1)
            hollow = sum(height(x + i, y + j) for i in (-2, 0, 2) for j in (-2, 0, 2)) / 9 - here
            cast = max(height(x - far, y - far) - here - far * .8 for far in (1, 2, 3))
            tone += material.lit(dx / length, dy / length) - .08 * clamp(hollow, 0, 2) - .1 * clamp(cast)
            self.dots[x, y] = Dot(material, tone + material.grain * mottle(x, y, 5))

    def image(self, outline: bool = False, veiled: bool = False) -> Image:
        result = Image(SIZE, SIZE)
        if veiled:
            for (x, y), (colour, strength) in self.veil.items():
                if alpha := round(clamp(strength, 0, .85) * 8) * 30:
                    result.put(x, y, (colour[0], colour[1], colour[2], alpha))
        if outline:
            for (x, y), dot in self.dots.items():
                if not dot.material.glows:
                    for dx, dy in ((-1, 0), (0, -1), (1, 0), (0, 1)):
                        result.put(x + dx, y + dy, mix(dot.material.ramp[0], INK, .5))
        for (x, y), dot in self.dots.items():
            dither = .09 if (x + y) % 2 else -.09
            result.put(x, y, dot.material.ramp[round(clamp(dot.tone * (SHADES - 1) + dither, 0, SHADES - 1))])
        return result
