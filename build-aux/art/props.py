"""Write the sheets of props as PNG files. src/render/sight/sight-props.h says what each picture is."""

from pathlib import Path

from palette_overlays import rune_circle
from palette_paint import EVERY, Canvas
from palette_shapes import SIZE
from palette_themes import Theme
from palettes import write_sheets
from pixels import Image
from prop_figures import FIGURES
from prop_ways import FREE_WAYS, WAYS, breach
from prop_works import EMBLEMS, ON_WALLS, PLATES, STANDING, TINT

OUTDIR = Path(__file__).resolve().parents[2] / "data/art/props"
COLUMNS = 16
ROWS = 3
OVERLAYS = [*WAYS, *ON_WALLS, breach, *PLATES, rune_circle]
PICTURES = [*OVERLAYS, *FREE_WAYS, *STANDING, *FIGURES, *EMBLEMS]


def sheet(theme: Theme) -> Image:
    """Only what takes a key's colour is pure grey."""
    result = Image(COLUMNS * SIZE, ROWS * SIZE)
    for number, draw in enumerate(PICTURES):
        canvas = Canvas()
        draw(canvas, theme)
        picture = canvas.image(outline=draw not in OVERLAYS, veiled=draw in OVERLAYS and draw is not breach)
        for x, y in EVERY:
            red, green, blue, alpha = picture.get(x, y)
            if alpha and red == green == blue and not ((x, y) in canvas.dots and canvas.dots[x, y].material is TINT):
                blue ^= 1
            result.put(number % COLUMNS * SIZE + x, number // COLUMNS * SIZE + y, (red, green, blue, alpha))
    return result


if __name__ == "__main__":
    write_sheets(sheet, OUTDIR, __doc__)
