#include "render/maze/event-symbols.h"

#include "render/core/symbol-path.h"

/* The outline tells the families apart, as well as the colour. */
typedef enum {
  FAMILY_WAY,
  FAMILY_FORCED,
  FAMILY_DANGER,
  FAMILY_PRIZE,
  FAMILY_SWITCH,
  FAMILY_WORDS,
  FAMILY_DOOR,
  FAMILY_OUTSIDE
} Family;

#define SQUARE                                                                                                         \
  "M3.5 1 L12.5 1 C14 1 15 2 15 3.5 L15 12.5 C15 14 14 15 12.5 15 L3.5 15 C2 15 1 14 1 12.5 L1 3.5 C1 2 2 1 3.5 1 Z"
#define DISC "O8 8 7.3"
#define OCTAGON "M5 0.8 L11 0.8 L15.2 5 L15.2 11 L11 15.2 L5 15.2 L0.8 11 L0.8 5 Z"

static const struct {
  const char *plate;
  TwColour light, dark;
} families[] = {
  [FAMILY_WAY] = { SQUARE, 0xff1c64c4, 0xff8cc8ff },     [FAMILY_FORCED] = { DISC, 0xff7a3fc0, 0xffd0b4ff },
  [FAMILY_DANGER] = { OCTAGON, 0xffc4242c, 0xffff948a }, [FAMILY_PRIZE] = { DISC, 0xffa86a00, 0xffffd860 },
  [FAMILY_WORDS] = { DISC, 0xff0f7480, 0xff84dcdc },     [FAMILY_DOOR] = { DISC, 0xff2f2b38, 0xfff1ead6 },
  [FAMILY_OUTSIDE] = { SQUARE, 0xff1f8040, 0xff8ce6a0 }, [FAMILY_SWITCH] = { SQUARE, 0xffa86a00, 0xffffd860 },
};

static const struct {
  Family family;
  const char *filled, *stroked;
} glyphs[TW_N_EVENT_SYMBOLS] = {
  [TW_SYMBOL_ENDING] = { FAMILY_OUTSIDE, "M5 3.4 L12.6 3.4 L10.6 6.1 L12.6 8.8 L5 8.8 Z", "M4.6 3.4 L4.6 13" },
  [TW_SYMBOL_EXIT] = { FAMILY_OUTSIDE, NULL,
                       "M7.5 3.8 L3.8 3.8 L3.8 12.2 L7.5 12.2 M6.8 8 L12.6 8 M10.3 5.6 L12.7 8 L10.3 10.4" },
  [TW_SYMBOL_STAIRS_DOWN] = { FAMILY_WAY,
                              "M3 5.5 L5.6 5.5 L5.6 8 L8.2 8 L8.2 10.5 L10.8 10.5 L10.8 13 L3 13 Z M8.4 3.4 L13.6 3.4 "
                              "L11 7.4 Z",
                              NULL },
  [TW_SYMBOL_STAIRS_UP] = { FAMILY_WAY,
                            "M13 5.5 L10.4 5.5 L10.4 8 L7.8 8 L7.8 10.5 L5.2 10.5 L5.2 13 L13 13 Z M2.4 7 L7.6 7 L5 3 "
                            "Z",
                            NULL },
  [TW_SYMBOL_ELEVATOR] = { FAMILY_WAY, "M4.4 7 L11.6 7 L8 2.8 Z M4.4 9 L11.6 9 L8 13.2 Z", NULL },
  [TW_SYMBOL_QUESTION] = { FAMILY_WORDS, "O8 12.1 1.05", "M5.5 5.9 C5.5 2.7 10.6 2.7 10.6 5.8 C10.6 7.8 8 7.6 8 9.6" },
  [TW_SYMBOL_TELEPORT] = { FAMILY_FORCED,
                           "M8 2 C8.6 6 10 7.4 14 8 C10 8.6 8.6 10 8 14 C7.4 10 6 8.6 2 8 C6 7.4 7.4 6 8 2 Z", NULL },
  [TW_SYMBOL_CHUTE] = { FAMILY_FORCED, "M7 3 L9 3 L9 6.5 L11.2 6.5 L8 10.2 L4.8 6.5 L7 6.5 Z",
                        "M3.8 10 C5 13.2 11 13.2 12.2 10" },
  [TW_SYMBOL_KEY] = { FAMILY_PRIZE, NULL, "O5.2 8 2.1 M7.4 8 L13 8 L13 10.2 M10.6 8 L10.6 10" },
  [TW_SYMBOL_LEVER] = { FAMILY_SWITCH, "O11 4.7 1.8 M3.6 12.6 C3.6 8 11.4 8 11.4 12.6 Z", "M7.5 10.4 L10.4 5.6" },
  [TW_SYMBOL_FIGHT] = { FAMILY_DANGER, NULL, "M4 4 L11.8 11.8 M12 4 L4.2 11.8 M9 11.8 L11.8 9 M7 11.8 L4.2 9" },
  [TW_SYMBOL_CHEST] = { FAMILY_PRIZE,
                        "M3.6 7.2 C3.6 3 12.4 3 12.4 7.2 Z M3.6 8.1 L7 8.1 L7 9.8 L9 9.8 L9 8.1 L12.4 8.1 L12.4 11.8 "
                        "L3.6 11.8 Z",
                        NULL },
  [TW_SYMBOL_TRAP] = { FAMILY_DANGER, "M3 11.6 L4.6 5.4 L6.3 10 L8 3.6 L9.7 10 L11.4 5.4 L13 11.6 Z", NULL },
  [TW_SYMBOL_TAKING] = { FAMILY_DANGER, NULL,
                         "O5.2 10 2 M7.3 10 L12.6 10 L12.6 12 M10.4 10 L10.4 11.8 M5.6 4.8 L10.4 4.8" },
  [TW_SYMBOL_SPINNER] = { FAMILY_FORCED, "M9.2 6.8 L13.2 7.2 L12.8 3.2 Z",
                          "M11.2 5.4 C8.8 2.4 4 4 4 8 C4 12.6 10.4 13.4 11.8 9.4" },
  [TW_SYMBOL_NPC] = { FAMILY_WORDS, "O8 5.4 2.2 M4 12.2 C4 7.2 12 7.2 12 12.2 Z", NULL },
  [TW_SYMBOL_SECRET_DOOR] = { FAMILY_DOOR,
                              "M11.4 4.2 C8.6 1.8 4.4 3 4.6 6 C4.8 9.2 9.2 8.4 9.2 10.2 C9.2 11.6 6.8 11.4 5.4 10.2 "
                              "L4.4 11.8 C7.2 14.2 11.6 13.2 11.4 10 C11.2 6.8 6.8 7.4 6.8 5.8 C6.8 4.6 9 4.6 10.4 5.8 "
                              "Z",
                              NULL },
  [TW_SYMBOL_LOCKED_DOOR] = { FAMILY_PRIZE, "R4.2 7 7.6 5.6 O8 9.7 1",
                              "M5.8 7 L5.8 5.6 C5.8 2.6 10.2 2.6 10.2 5.6 L10.2 7" },
  [TW_SYMBOL_SPENDING_LOCK] = { FAMILY_SWITCH, "O8 5.9 2.7 M7 8.4 L9 8.4 L10.4 13 L5.6 13 Z", NULL },
  [TW_SYMBOL_NO_LOCK] = { FAMILY_DOOR, NULL, "M3.2 8 L12.8 8 M5.8 5.2 L3 8 L5.8 10.8 M10.2 5.2 L13 8 L10.2 10.8" },
  [TW_SYMBOL_MESSAGE] = { FAMILY_WORDS,
                          "M3.8 4.4 L12.2 4.4 L12.2 10.4 L8.2 10.4 L5.6 13 L5.6 10.4 L3.8 10.4 Z R5.4 5.9 5.2 1 R5.4 "
                          "7.9 3.6 1",
                          NULL },
  [TW_SYMBOL_OTHER] = { FAMILY_WORDS, "M9.4 2.6 L4.6 9 L7.4 9 L6.6 13.4 L11.4 7 L8.6 7 Z", NULL },
};

static Family
get_family (guint badge)
{
  if (badge < TW_N_EVENT_SYMBOLS)
    return glyphs[badge].family;
  return badge < TW_BADGE_LANDING ? FAMILY_OUTSIDE : badge < TW_BADGE_UNDEFINED ? FAMILY_FORCED : FAMILY_DANGER;
}

TwColour
tw_badge_get_colour (guint badge, const TwTheme *theme)
{
  if (theme->ink)
    return theme->wall;
  return theme->dark ? families[get_family (badge)].dark : families[get_family (badge)].light;
}

static void
draw_plate (cairo_t *cr, const char *plate, TwColour colour, TwColour rim)
{
  tw_symbol_draw (cr, NULL, plate, rim, 0);
  tw_symbol_draw (cr, plate, NULL, colour, 0);
}

static void
draw_undefined_ring (cairo_t *cr, const TwTheme *theme, G_GNUC_UNUSED guint variant)
{
  tw_symbol_draw (cr, DISC, NULL, theme->floor, 0);
  cairo_set_dash (cr, (const double[]){ 1.6, 2.2 }, 2, 0);
  tw_symbol_draw (cr, NULL, DISC, tw_badge_get_colour (TW_BADGE_UNDEFINED, theme), 0);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_undefined_id (cairo_t *cr, const TwTheme *theme, guint id)
{
  tw_symbol_draw_number (cr, id, 8, 8, id < 100 ? 6 : 4.5, tw_badge_get_colour (TW_BADGE_UNDEFINED, theme));
}

void
tw_badge_draw (cairo_t *cr, const TwTheme *theme, guint badge)
{
  TwColour colour = tw_badge_get_colour (badge, theme);

  if (badge < TW_N_EVENT_SYMBOLS && theme->ink) {
    draw_plate (cr, families[get_family (badge)].plate, theme->floor, colour);
    tw_symbol_draw (cr, glyphs[badge].filled, glyphs[badge].stroked, colour, 0);
  } else if (badge < TW_N_EVENT_SYMBOLS) {
    draw_plate (cr, families[get_family (badge)].plate, colour, theme->floor);
    tw_symbol_draw (cr, glyphs[badge].filled, glyphs[badge].stroked, theme->dark ? theme->rock : theme->floor, 0);
  } else if (badge < TW_BADGE_LANDING) {
    cairo_translate (cr, 0.5, 0.5);
    cairo_rotate (cr, (badge - TW_BADGE_ENTRANCE) * G_PI / 2);
    cairo_translate (cr, -0.5, -0.5);
    tw_symbol_draw (cr, "M8 1.8 L13.4 13.8 L8 10.8 L2.6 13.8 Z", NULL, colour, theme->floor);
  } else if (badge == TW_BADGE_LANDING) {
    tw_symbol_draw (cr, "O8 8 1.6", "O8 8 4.4 M8 1.8 L8 3.6 M8 12.4 L8 14.2 M1.8 8 L3.6 8 M12.4 8 L14.2 8", colour,
                    theme->floor);
  } else if (badge == TW_BADGE_LINK) {
    tw_symbol_draw (cr, "O1.5 8 1 O5.5 8 1 M15.5 8 L9 11 L9 5 Z", NULL, colour, 0);
  } else if (badge == TW_BADGE_BARRIER) {
    tw_symbol_draw (cr, "R0 6.5 16 0.7 R0 8.8 16 0.7", NULL, theme->wall, 0);
  } else {
    draw_undefined_ring (cr, theme, 0);
    draw_undefined_id (cr, theme, badge - TW_BADGE_UNDEFINED);
  }
}

/* A floor may have 255 undefined ids, and their ring takes longer to draw than any, so they share it. */
void
tw_badge_paint (TwPainter *painter, TwPoint corner, int size, guint badge)
{
  if (badge < TW_BADGE_UNDEFINED) {
    tw_painter_symbol (painter, corner, size, tw_badge_draw, badge);
  } else {
    tw_painter_symbol (painter, corner, size, draw_undefined_ring, 0);
    tw_painter_symbol (painter, corner, size, draw_undefined_id, badge - TW_BADGE_UNDEFINED);
  }
}

cairo_surface_t *
tw_badge_render (guint badge, const TwTheme *theme, int size)
{
  g_autoptr (TwPainter) painter = tw_painter_new (theme, size);
  TwRect box = { 0, 0, size, size };
  int margin = size / 12;

  tw_painter_begin (painter, box);
  tw_painter_fill (painter, box, theme->floor);
  tw_badge_paint (painter, (TwPoint){ margin, margin }, size - 2 * margin, badge);
  return tw_painter_finish (painter);
}
