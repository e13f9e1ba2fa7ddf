#include "render/core/symbol-path.h"

#include <string.h>

#define GRID 16.0
#define PEN 1.3

static void
trace (cairo_t *cr, const char *path)
{
  while (path && *(path += strspn (path, " "))) {
    char command = *path++;
    int count = command == 'C' ? 6 : command == 'R' ? 4 : command == 'O' ? 3 : command == 'Z' ? 0 : 2;
    double n[6] = { 0 };

    for (int i = 0; i < count; i++)
      n[i] = g_ascii_strtod (path, (char **) &path);
    if (command == 'M') {
      cairo_move_to (cr, n[0], n[1]);
    } else if (command == 'L') {
      cairo_line_to (cr, n[0], n[1]);
    } else if (command == 'C') {
      cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    } else if (command == 'R') {
      cairo_rectangle (cr, n[0], n[1], n[2], n[3]);
    } else if (command == 'O') {
      cairo_new_sub_path (cr);
      cairo_arc (cr, n[0], n[1], n[2], 0, 2 * G_PI);
    } else {
      cairo_close_path (cr);
    }
  }
}

void
tw_symbol_trace (cairo_t *cr, const char *path)
{
  cairo_save (cr);
  cairo_scale (cr, 1 / GRID, 1 / GRID);
  trace (cr, path);
  cairo_restore (cr);
}

void
tw_symbol_draw (cairo_t *cr, const char *filled, const char *stroked, TwColour ink, TwColour halo)
{
  cairo_save (cr);
  cairo_scale (cr, 1 / GRID, 1 / GRID);
  if (halo) {
    trace (cr, filled);
    trace (cr, stroked);
    tw_stroke (cr, halo, 2.6 * PEN);
  }
  trace (cr, filled);
  tw_set_source_colour (cr, ink);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  trace (cr, stroked);
  tw_stroke (cr, ink, PEN);
  cairo_restore (cr);
}

void
tw_symbol_draw_number (cairo_t *cr, guint number, double x, double y, double height, TwColour ink)
{
  /* Each is 4 wide and 8 high. */
  static const char *const shapes[] = {
    "M2 0 C-0.7 0 -0.7 8 2 8 C4.7 8 4.7 0 2 0",
    "M0.7 1.5 L2.5 0 L2.5 8",
    "M0 1.6 C0.6 -0.8 4.8 -0.5 3.7 3 L0 8 L4 8",
    "M0.2 0 L3.8 0 L1.7 3.2 C5.2 3 4.6 9.5 0 7.6",
    "M3 8 L3 0 L0 5.7 L4.2 5.7",
    "M3.7 0 L0.6 0 L0.4 3.4 C5.4 1.8 5 9.6 0 7.7",
    "M3 0 L0.3 4.8 O2 6 2",
    "M0 0 L4 0 L1.3 8",
    "O2 1.8 1.7 O2 5.9 2",
    "M1 8 L3.7 3.2 O2 2 2",
  };
  char digits[12];
  int length = g_snprintf (digits, sizeof digits, "%u", number);

  cairo_save (cr);
  cairo_translate (cr, x / GRID, y / GRID);
  cairo_scale (cr, height / 8 / GRID, height / 8 / GRID);
  cairo_translate (cr, 1 - 3 * length, -4);
  for (int i = 0; i < length; i++) {
    trace (cr, shapes[digits[i] - '0']);
    cairo_translate (cr, 6, 0);
  }
  tw_stroke (cr, ink, 1.4);
  cairo_restore (cr);
}
