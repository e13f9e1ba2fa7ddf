#include "render/boards/board-art.h"

#include "model/boards/board.h"
#include "render/core/symbol-path.h"

#define WALL 0.13
#define RIM 0.11
#define PILLAR 0.2
#define LINE 0.014
#define N_STONES 4

#define WHITE 0xffffffff
#define BLACK 0xff17151c
#define GOLD 0xfff2c14e

typedef struct {
  TwColour mortar, slabs[3], crack;
  TwColour stones[2], outline, shadow;
} Masonry;

/* A player is told by an emblem as well as a colour. */
static const struct {
  TwColour deep, pale;
  const char *emblem;
} players[TW_N_PLAYERS] = {
  { 0xffb92b2b, 0xfff6d5cc,
    "M8.2 3.6 C8.6 6 11.2 6.8 11.2 9.2 C11.2 13 4.8 13 4.8 9.2 C4.8 8.2 5.3 7.2 6 6.6 C6.1 7.4 6.5 7.9 7 8 C6.6 6.2 "
    "7.2 4.6 8.2 3.6 Z" },
  { 0xff2260b8, 0xffd2e2f7,
    "M9.2 4.1 C2.2 3.2 2.2 12.8 9.2 11.9 C10.2 11.7 11 11.1 11.6 10.2 C7.2 11.2 5.6 6.2 9.2 4.1 Z" },
  { 0xff257a3e, 0xffd3ebd0,
    "M8 3.6 L10.6 7.4 L9.5 7.4 L11.6 10.6 L8.7 10.6 L8.7 12.2 L7.3 12.2 L7.3 10.6 L4.4 10.6 L6.5 7.4 L5.4 7.4 Z" },
  { 0xffc28a00, 0xfffbeeb8,
    "M8 3.6 L9.1 6.6 L12.2 6.7 L9.7 8.6 L10.6 11.6 L8 9.9 L5.4 11.6 L6.3 8.6 L3.8 6.7 L6.9 6.6 Z" },
};

static const Masonry *
get_masonry (const TwTheme *theme, guint variant)
{
  static const Masonry light = { 0xffb9ab8c, { 0xfff3ead2, 0xffeee3c7, 0xfff6efdc },
                                 0x40826c40, { 0xff5d5769, 0xff6d667b },
                                 BLACK,      0x30281c08 };
  static const Masonry dark = { 0xff2c2f3a, { 0xff4b5161, 0xff464b5b, 0xff505768 },
                                0x50181a22, { 0xffe6dec8, 0xffcfc6ad },
                                BLACK,      0x48000000 };
  static const Masonry plain = { 0xff9a9a9a, { WHITE, WHITE, WHITE }, 0, { 0xff444444, 0xff444444 }, BLACK, 0 };

  return variant & TW_ART_PLAIN ? &plain : theme->dark ? &dark : &light;
}

static void
trace_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI / 2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI / 2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI / 2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI / 2);
  cairo_close_path (cr);
}

static void
trace_disc (cairo_t *cr, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0.5, 0.5, radius, 0, 2 * G_PI);
}

/* Fills the path and outlines it. A colour of 0 leaves that out. */
static void
ink (cairo_t *cr, TwColour fill, TwColour outline, double width)
{
  if (fill) {
    tw_set_source_colour (cr, fill);
    cairo_fill_preserve (cr);
  }
  if (outline) {
    tw_set_source_colour (cr, outline);
    cairo_set_line_width (cr, width);
    cairo_stroke_preserve (cr);
  }
  cairo_new_path (cr);
}

static void
turn (cairo_t *cr, double quarters)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, quarters * G_PI / 2);
  cairo_translate (cr, -0.5, -0.5);
}

void
tw_board_art_ground (cairo_t *cr, const TwTheme *theme, guint variant)
{
  static const char *const wear[] = { "M11 15.6 L11.6 13.8 L13 13.2 L13.4 11.8 M13 13.2 L14.6 13.6",
                                      "M4 12.4 L4.1 12.4 M5 13.2 L5.5 13.1 M12 4 L12.3 4.1",
                                      "M15.6 5 L14 5.4 L13.2 4.4 L12 4.6", NULL,
                                      "M12.4 11 L12.5 11 M11.2 12.2 L11.7 12.3" };
  const Masonry *masonry = get_masonry (theme, variant);
  guint chance = (variant & ~TW_ART_PLAIN) * 2654435761U >> 16;

  cairo_rectangle (cr, 0, 0, 1, 1);
  ink (cr, masonry->mortar, 0, 0);
  if (variant & TW_ART_PLAIN) {
    cairo_rectangle (cr, LINE / 2, LINE / 2, 1 - LINE, 1 - LINE);
    ink (cr, WHITE, 0, 0);
    return;
  }
  trace_box (cr, LINE, LINE, 1 - 2 * LINE, 1 - 2 * LINE, 0.05);
  ink (cr, masonry->slabs[chance % G_N_ELEMENTS (masonry->slabs)], 0, 0);
  turn (cr, chance / 16 % 4);
  tw_symbol_trace (cr, wear[chance / 3 % G_N_ELEMENTS (wear)]);
  ink (cr, 0, masonry->crack, LINE);
}

static void
draw_emblem (cairo_t *cr, TwPlayer player, double y, double size, TwColour colour)
{
  cairo_save (cr);
  cairo_translate (cr, 0.5 - size / 2, y - size / 2);
  cairo_scale (cr, size, size);
  tw_symbol_draw (cr, players[player].emblem, NULL, colour, 0);
  cairo_restore (cr);
}

void
tw_board_art_home (cairo_t *cr, G_GNUC_UNUSED const TwTheme *theme, guint variant)
{
  trace_disc (cr, 0.35);
  ink (cr, players[variant].pale, players[variant].deep, 0.022);
  trace_disc (cr, 0.235);
  ink (cr, players[variant].deep, 0, 0);
  draw_emblem (cr, variant, 0.5, 0.62, WHITE);
  for (int i = 0; i < 12; i++) {
    tw_symbol_trace (cr, i % 3 ? "O8 3.35 0.26" : "M8 2.65 L8.55 3.35 L8 4.05 L7.45 3.35 Z");
    ink (cr, players[variant].deep, 0, 0);
    turn (cr, 1 / 3.0);
  }
}

void
tw_board_art_treasure (cairo_t *cr, G_GNUC_UNUSED const TwTheme *theme, guint variant)
{
  const char *chest = "M4 11.4 L4 7.2 C4 5.6 4.8 4.9 6 4.9 L10 4.9 C11.2 4.9 12 5.6 12 7.2 L12 11.4 Z";

  tw_symbol_trace (cr, chest);
  ink (cr, players[variant].deep, 0, 0);
  tw_symbol_trace (cr, "M5 11.4 L5 5.2 L6 4.9 L6 11.4 Z M11 11.4 L11 5.2 L10 4.9 L10 11.4 Z R4 7 8 0.8");
  ink (cr, GOLD, BLACK, LINE * 0.7);
  tw_symbol_trace (cr, chest);
  ink (cr, 0, BLACK, LINE * 1.5);
  tw_symbol_trace (cr, "R7.3 6.5 1.4 1.6");
  ink (cr, GOLD, BLACK, LINE * 0.7);
  draw_emblem (cr, variant, 0.608, 0.3, WHITE);
}

/* A course of stones from x = 0 to 1, between two heights. */
static void
draw_stones (cairo_t *cr, const Masonry *masonry, double top, double thickness)
{
  cairo_rectangle (cr, 0, top, 1, thickness);
  ink (cr, masonry->outline, 0, 0);
  for (int i = 0; i < N_STONES; i++) {
    trace_box (cr, (double) i / N_STONES + LINE / 2, top + LINE, 1.0 / N_STONES - LINE, thickness - 2 * LINE, LINE);
    ink (cr, masonry->stones[i % 2], 0, 0);
  }
}

static void
draw_shadow (cairo_t *cr, const Masonry *masonry, double top, double thickness)
{
  cairo_rectangle (cr, 0, top, 1, thickness);
  ink (cr, masonry->shadow, 0, 0);
}

void
tw_board_art_wall (cairo_t *cr, const TwTheme *theme, guint variant)
{
  const Masonry *masonry = get_masonry (theme, variant);

  turn (cr, variant & 1 ? -1 : 0);
  draw_shadow (cr, masonry, 0.5, WALL / 2 + 0.04);
  draw_stones (cr, masonry, 0.5 - WALL / 2, WALL);
}

void
tw_board_art_door (cairo_t *cr, const TwTheme *theme, guint variant)
{
  tw_board_art_wall (cr, theme, variant);
  trace_box (cr, 0.22, 0.39, 0.56, 0.22, LINE);
  ink (cr, variant & TW_ART_PLAIN ? WHITE : 0xffd99a4a, BLACK, LINE * 1.4);
  tw_symbol_trace (cr, "M5 6.3 L5 9.7 M6.4 6.3 L6.4 9.7 M9.6 6.3 L9.6 9.7 M11 6.3 L11 9.7");
  ink (cr, 0, 0x9017151c, LINE * 0.8);
  /* The keyhole stays upright. */
  turn (cr, variant & 1);
  tw_symbol_trace (cr, "O8 7.55 0.55 M8 7.2 L8.55 9 L7.45 9 Z");
  ink (cr, BLACK, 0, 0);
}

void
tw_board_art_pillar (cairo_t *cr, const TwTheme *theme, guint variant)
{
  const Masonry *masonry = get_masonry (theme, variant);

  trace_box (cr, 0.5 - PILLAR / 2 + LINE / 2, 0.5 - PILLAR / 2 + LINE / 2, PILLAR - LINE, PILLAR - LINE, 0.025);
  ink (cr, masonry->stones[1], masonry->outline, LINE);
}

void
tw_board_art_rim (cairo_t *cr, const TwTheme *theme, guint variant)
{
  turn (cr, variant % TW_N_SIDES);
  draw_stones (cr, get_masonry (theme, variant), 0, RIM);
}

void
tw_board_art_exit (cairo_t *cr, const TwTheme *theme, guint variant)
{
  const Masonry *masonry = get_masonry (theme, variant);

  turn (cr, variant % TW_N_SIDES);
  tw_symbol_trace (cr, "M6.2 2.6 L8 1.1 L9.8 2.6 M6.2 4.2 L8 2.7 L9.8 4.2");
  ink (cr, 0, masonry->stones[1], 0.035);
  for (int i = 0; i < 2; i++) {
    trace_box (cr, i * (1 - 0.13) + LINE / 2, LINE / 2, 0.13 - LINE, 0.16, LINE);
    ink (cr, masonry->stones[1], masonry->outline, LINE);
  }
}

void
tw_board_art_dead_end (cairo_t *cr, const TwTheme *theme, G_GNUC_UNUSED guint variant)
{
  trace_box (cr, LINE, LINE, 1 - 2 * LINE, 1 - 2 * LINE, 0.05);
  ink (cr, tw_colour_with_alpha (theme->one_way, 44), 0, 0);
  /* A no-entry sign, in a corner so that the home shows too. */
  tw_symbol_draw (cr, "O12.2 3.8 1.8 R11 3.4 2.4 0.8", NULL, theme->one_way, 0);
}

void
tw_board_art_cut_off (cairo_t *cr, const TwTheme *theme, G_GNUC_UNUSED guint variant)
{
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip_preserve (cr);
  ink (cr, tw_colour_with_alpha (theme->rock, 70), 0, 0);
  for (int i = 0; i <= 12; i++) {
    cairo_move_to (cr, i / 6.0 + 0.1, -0.1);
    cairo_line_to (cr, i / 6.0 - 1.1, 1.1);
  }
  ink (cr, 0, tw_colour_with_alpha (theme->danger, 150), 0.02);
}

void
tw_board_art_four (cairo_t *cr, const TwTheme *theme, G_GNUC_UNUSED guint variant)
{
  trace_box (cr, 0.25, 0.25, 0.5, 0.5, 0.06);
  cairo_set_dash (cr, (const double[]){ 0.03, 0.025 }, 2, 0);
  ink (cr, tw_colour_with_alpha (theme->magic, 30), tw_colour_with_alpha (theme->magic, 190), 0.008);
  cairo_set_dash (cr, NULL, 0, 0);
  tw_symbol_draw (cr, "R7 7 0.85 0.85 R8.15 7 0.85 0.85 R7 8.15 0.85 0.85 R8.15 8.15 0.85 0.85", NULL, theme->magic, 0);
}

void
tw_board_art_breadcrumb (cairo_t *cr, const TwTheme *theme, guint variant)
{
  tw_symbol_draw_number (cr, variant, variant > 9 ? 4 : 3.2, 3.6, 2, tw_colour_with_alpha (theme->wall, 200));
}

void
tw_board_art_code_number (cairo_t *cr, const TwTheme *theme, guint variant)
{
  trace_box (cr, 0.33, 0.37, 0.34, 0.26, 0.05);
  ink (cr, theme->floor, theme->accent, LINE);
  tw_symbol_draw_number (cr, variant, 8, 8, 2.2, theme->accent);
}

void
tw_board_art_door_idea (cairo_t *cr, const TwTheme *theme, guint variant)
{
  trace_disc (cr, 0.14);
  ink (cr, theme->accent, theme->floor, 0.025);
  tw_symbol_draw_number (cr, variant, 8, 8, 2.1, theme->dark ? BLACK : WHITE);
}
