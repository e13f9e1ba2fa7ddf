#include "render/print/floor-plate.h"

#include "model/events/event-table.h"
#include "render/maze/event-symbols.h"
#include "render/maze/maze-layers.h"

#include <glib/gi18n.h>

/* Walls come out a tenth of a tile thick. Textures get a pixel for each of the built-in art's. */
#define SCHEMATIC_CELL 40
#define TEXTURED_CELL 64

#define MOST_PLACES 6

#define ISOLATE "\xe2\x81\xa6"
#define END_ISOLATE "\xe2\x81\xa9"

static void
draw (const TwPlate *plate, cairo_t *cr, TwRect tiles, gboolean sketch)
{
  tw_plate_draw_scene (plate, plate->scene, cr, tiles,
                       sketch ? TW_CELL_FOR_GRID - 1 : ((const TwFloorPlate *) plate)->cell);
}

static gboolean
is_blank (const TwPlate *plate, TwRect tiles)
{
  const TwFloor *floor = ((const TwFloorPlate *) plate)->maze.floor;

  TW_FOR_EACH_POINT (at, tiles)
    if (!tw_tile_is_solid (tw_floor_get (floor, at)) || tw_tile_get (tw_floor_get (floor, at), TW_FIELD_EVENT) ||
        tw_floor_get_note (floor, at))
      return FALSE;
  return TRUE;
}

/* Isolated, or x and y would change places in a right-to-left note. */
static void
append_place (const TwFloorPlate *self, GString *text, TwPoint at)
{
  g_string_append_printf (text, "%s" ISOLATE "(%d,\u00a0%d)" END_ISOLATE, text->len ? " " : "", at.x,
                          tw_scene_number_row (&self->maze.scene, at.y));
}

static void
draw_number (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  tw_draw_note_number (cr, plate->theme, entry->value);
}

static void
add_notes (TwFloorPlate *self)
{
  const GPtrArray *notes = self->maze.floor->notes;
  guint number = 0;

  for (guint i = 0; i < notes->len; i++) {
    const TwNote *note = notes->pdata[i];
    GString *lead;

    if (!tw_note_is_numbered (note))
      continue;
    lead = g_string_new (self->plate.style.hide_labels ? "" : note->label);
    append_place (self, lead, note->at);
    tw_plate_add_entry (&self->plate, TW_KEY_NOTES,
                        (TwKeyEntry){ .lead = g_string_free (lead, FALSE),
                                      .text = g_strstrip (g_strdup (note->text)),
                                      .draw = draw_number,
                                      .value = ++number });
  }
}

/* A description cuts a long message short. Here it is put back whole, since a referee reads it out. */
static void
restore_quote (GString *text, const char *whole)
{
  if (whole && g_utf8_strlen (whole, -1) > TW_LONGEST_QUOTE) {
    g_autofree char *start = g_utf8_substring (whole, 0, TW_LONGEST_QUOTE);
    g_autofree char *cut = g_strdup_printf (_ ("“%s…”"), g_strdelimit (start, "\r\n\t", ' '));
    g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), whole);

    g_string_replace (text, cut, quoted, 1);
  }
}

static char *
describe_event (const TwEvent *event, const TwAdventure *adventure)
{
  g_autofree char *rules = tw_event_describe (event, adventure);
  GString *text = g_string_new (rules);

  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);) {
    restore_quote (text, iter.action->text);
    for (guint i = 0; i < iter.action->choices->len; i++)
      restore_quote (text, ((const TwRule *) iter.action->choices->pdata[i])->text);
  }
  return g_string_free (text, FALSE);
}

/* In the order in which a reader of the map meets them. */
static void
add_events (TwFloorPlate *self)
{
  const TwMazeScene *maze = &self->maze;
  GString *leads[TW_MAX_EVENT + 1] = { 0 };
  TwEventCounts uses = { 0 };
  const TwEvent *order[TW_MAX_EVENT];
  int n_events = 0;

  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (maze->floor)) {
    const TwEvent *event = tw_adventure_get_event_at (maze->adventure, tw_location (at, maze->index));

    if (!event)
      continue;
    if (!leads[event->id]) {
      leads[event->id] = g_string_new (event->name);
      order[n_events++] = event;
    }
    if (++uses.of[event->id] <= MOST_PLACES)
      append_place (self, leads[event->id], at);
  }
  for (int i = 0; i < n_events; i++) {
    GString *lead = leads[order[i]->id];
    int more = uses.of[order[i]->id] - MOST_PLACES;

    if (more > 0)
      g_string_append_printf (g_string_append_c (lead, ' '), ngettext ("and %d more tile", "and %d more tiles", more),
                              more);
    tw_plate_add_entry (&self->plate, TW_KEY_EVENTS,
                        (TwKeyEntry){ .lead = g_string_free (lead, FALSE),
                                      .text = describe_event (order[i], maze->adventure),
                                      .draw = tw_floor_plate_draw_badge,
                                      .value = tw_event_get_symbol (order[i], maze->index) });
  }
}

static void
add_gates (TwFloorPlate *self)
{
  const TwFloor *floor = self->maze.floor;

  for (guint i = 0; i < floor->gates->len; i++) {
    const TwGate *gate = floor->gates->pdata[i];
    GString *lead = g_string_new (tw_gate_get_title (gate, floor));

    append_place (self, lead, gate->at);
    g_string_append_printf (lead, " %s", tw_side_describe (gate->side));
    tw_plate_add_entry (&self->plate, TW_KEY_GATES,
                        (TwKeyEntry){ .lead = g_string_free (lead, FALSE),
                                      .text = tw_gate_explain (gate),
                                      .draw = tw_floor_plate_draw_badge,
                                      .value = tw_gate_get_symbol (gate) });
  }
}

static char *
describe_floor (const TwAdventure *adventure, const TwFloor *floor, int index, gboolean players)
{
  GString *text = g_string_new (adventure->title);

  g_string_append (text, text->len ? " · " : "");
  /* A gap in the numbers would tell of a secret floor. */
  if (!players) {
    g_string_append_printf (text, _ ("Floor %d"), index + 1);
    g_string_append (text, " · ");
  }
  g_string_append_printf (text, "%d × %d", floor->width, floor->height);
  if (floor->wrap)
    g_string_append_printf (text, " · %s", _ ("wraps at its edges"));
  return g_string_free (text, FALSE);
}

TwPlate *
tw_floor_plate_new (const TwAdventure *adventure, int floor, const TwMapStyle *style)
{
  TwFloorPlate *self = tw_plate_new (sizeof (TwFloorPlate), adventure, style);

  self->maze = tw_maze_scene (adventure, floor);
  self->maze.style = (TwMazeStyle){ .textured = style->look == TW_MAP_TEXTURED,
                                    .inset_wraps = TRUE,
                                    .number_notes = (style->parts & TW_MAP_NOTES) != 0,
                                    .hide_labels = style->hide_labels };
  self->cell = self->maze.style.textured ? TEXTURED_CELL : SCHEMATIC_CELL;
  self->plate.scene = &self->maze.scene;
  self->plate.draw = draw;
  self->plate.is_blank = is_blank;
  self->plate.title = tw_adventure_describe_floor (adventure, floor);
  self->plate.subtitle = describe_floor (adventure, self->maze.floor, floor, style->players);
  if (style->parts & TW_MAP_LEGEND)
    tw_floor_plate_add_legend (self);
  if (style->parts & TW_MAP_NOTES)
    add_notes (self);
  if (style->parts & TW_MAP_EVENTS && !style->players) {
    add_events (self);
    add_gates (self);
  }
  return &self->plate;
}
