/* The legend of a printed floor. Its pictures are drawn by the map's own layers. */

#include "render/print/floor-plate.h"

#include "model/events/legend.h"
#include "model/events/quest.h"
#include "render/maze/event-symbols.h"
#include "render/maze/maze-layers.h"

#include <glib/gi18n.h>

/* A kind of mark is a key that sorts into the legend's order: its group, and then a number. */
typedef enum {
  GROUP_EDGE,
  GROUP_BADGE,
  GROUP_FILLING,
  GROUP_FLAG,
  GROUP_SLOT,
  GROUP_PALETTE
} Group;

enum {
  EDGE_DOOR,
  EDGE_GRID,
  EDGE_ONE_WAY_WALL,
  EDGE_ONE_WAY_DOOR,
  EDGE_UNLIKE,
  EDGE_WRAP
};

static const struct {
  const char *name;
  TwEdge north, south; /* as seen from either side */
} edges[] = {
  [EDGE_DOOR] = { N_ ("Door"), TW_EDGE_DOOR, TW_EDGE_DOOR },
  [EDGE_GRID] = { N_ ("Grid"), TW_EDGE_GRID, TW_EDGE_GRID },
  [EDGE_ONE_WAY_WALL] = { N_ ("One-way wall"), TW_EDGE_WALL, TW_EDGE_NOTHING },
  [EDGE_ONE_WAY_DOOR] = { N_ ("One-way door"), TW_EDGE_WALL, TW_EDGE_DOOR },
  [EDGE_UNLIKE] = { N_ ("Sides that differ"), TW_EDGE_WALL, TW_EDGE_GRID },
  [EDGE_WRAP] = { N_ ("Goes on at the far side"), TW_EDGE_NOTHING, TW_EDGE_NOTHING },
};

#define MOST_PICTURES 3

/* In the value of an entry that shows a tile. */
#define SAMPLE_ON_WALL 1U /* it is given a wall, and is enlarged */
#define SAMPLE_TINTED 2U

typedef struct {
  const TwFloorPlate *plate;
  GTree *found; /* from a key to the first tile that has it */
} Finder;

/* The middle tile of three by three, or with `shift`, the edge to the north of it. */
static void
draw_sample (cairo_t *cr, const TwFloorPlate *self, const TwFloor *floor, double shift, guint flags)
{
  TwMazeScene sample = self->maze;

  sample.floor = floor;
  sample.scene.columns = sample.scene.rows = 3;
  sample.style.hidden = TW_LAYER_BIT (TW_LAYER_EVENTS);
  if (!sample.style.textured && !(flags & SAMPLE_TINTED))
    sample.style.hidden |= TW_LAYER_BIT (TW_LAYER_PALETTE);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
  if (flags & SAMPLE_ON_WALL) {
    cairo_translate (cr, -0.4, 0);
    cairo_scale (cr, 1.8, 1.8);
  }
  cairo_translate (cr, -1, shift - 1);
  tw_plate_draw_scene (&self->plate, &sample.scene, cr, (TwRect){ 1, 0, 1, 2 }, self->cell);
  cairo_restore (cr);
  cairo_rectangle (cr, 0, 0, 1, 1);
  tw_set_source_colour (cr, self->plate.theme->major_grid);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
}

static TwFloor *
sample_new (const TwTile *tile)
{
  TwFloor *floor = tw_floor_new_blank ("", 3, 3);

  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
    tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_PALETTE, tw_tile_get (tile, TW_FIELD_PALETTE));
  *tw_floor_edit (floor, (TwPoint){ 1, 1 }) = *tile;
  return floor;
}

static void
draw_tile (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  g_autoptr (TwFloor) floor = sample_new (&entry->tile);

  if (entry->value & SAMPLE_ON_WALL)
    tw_floor_set_edge (floor, (TwPoint){ 1, 1 }, TW_SIDE_NORTH, TW_EDGE_WALL);
  draw_sample (cr, (const TwFloorPlate *) plate, floor, entry->value & SAMPLE_ON_WALL ? 0.08 : 0, entry->value);
}

static void
draw_edge (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  g_autoptr (TwFloor) floor = sample_new (&entry->tile);

  floor->wrap = entry->value == EDGE_WRAP;
  tw_tile_set_side (tw_floor_edit (floor, (TwPoint){ 1, 0 }), TW_SIDE_SOUTH, edges[entry->value].north);
  tw_tile_set_side (tw_floor_edit (floor, (TwPoint){ 1, 1 }), TW_SIDE_NORTH, edges[entry->value].south);
  if (floor->wrap)
    tw_draw_wrap_mark (cr, plate->theme);
  else
    draw_sample (cr, (const TwFloorPlate *) plate, floor, 0.5, 0);
}

void
tw_floor_plate_draw_badge (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  cairo_translate (cr, 0.06, 0.06);
  cairo_scale (cr, 0.88, 0.88);
  tw_badge_draw (cr, plate->theme, entry->value);
}

static void
note (Finder *finder, Group group, guint number, const TwTile *tile)
{
  gpointer key = GUINT_TO_POINTER (group << 16 | number);

  if (!g_tree_lookup (finder->found, key))
    g_tree_insert (finder->found, key, (gpointer) tile);
}

static void
note_sides (Finder *finder, TwPoint at, const TwTile *tile)
{
  const TwFloor *floor = finder->plate->maze.floor;

  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    const TwTile *beyond = tw_floor_get_neighbour (floor, at, side);
    gboolean shared = beyond && !tw_tile_is_solid (beyond);
    TwEdge near = tw_tile_get_side (tile, side);
    TwEdge far = shared ? tw_tile_get_side (beyond, tw_side_opposite (side)) : near;

    if (near != far && tw_edge_is_passable (near) == tw_edge_is_passable (far))
      note (finder, GROUP_EDGE, EDGE_UNLIKE, tile);
    else if (near != far)
      note (finder, GROUP_EDGE, MAX (near, far) == TW_EDGE_DOOR ? EDGE_ONE_WAY_DOOR : EDGE_ONE_WAY_WALL, tile);
    else if (near > TW_EDGE_WALL)
      note (finder, GROUP_EDGE, near == TW_EDGE_DOOR ? EDGE_DOOR : EDGE_GRID, tile);
    if (shared && near == far && tw_edge_is_passable (near) && !tw_floor_contains (floor, tw_point_step (at, side)))
      note (finder, GROUP_EDGE, EDGE_WRAP, tile);
  }
}

static void
note_event (Finder *finder, const TwTile *tile)
{
  const TwMazeScene *maze = &finder->plate->maze;
  const TwEvent *event =
    tw_adventure_find_event (maze->adventure, maze->index, (int) tw_tile_get (tile, TW_FIELD_EVENT));

  note (finder, GROUP_BADGE, event ? tw_event_get_symbol (event, maze->index) : TW_BADGE_UNDEFINED, tile);
  if (event && tw_event_get_secret_sides (event))
    note (finder, GROUP_BADGE, TW_SYMBOL_SECRET_DOOR, tile);
  if (event && tw_event_get_locked_sides (event))
    note (finder, GROUP_BADGE, TW_SYMBOL_LOCKED_DOOR, tile);
}

static void
note_gate (Finder *finder, const TwGate *gate)
{
  const TwTile *tile = tw_floor_get (finder->plate->maze.floor, gate->at);

  note (finder, GROUP_BADGE, tw_gate_get_symbol (gate), tile);
  if (gate->hidden)
    note (finder, GROUP_BADGE, TW_SYMBOL_SECRET_DOOR, tile);
  if (tw_gate_get_look (gate, finder->plate->maze.floor) == TW_EDGE_NOTHING)
    note (finder, GROUP_BADGE, TW_BADGE_BARRIER, tile);
}

/* Only built-in pictures have names. A schematic map draws every masked wall texture alike. */
static void
note_slots (Finder *finder, const TwTile *tile)
{
  const TwMazeScene *maze = &finder->plate->maze;
  const TwPalette *palette = tw_adventure_find_palette (maze->adventure, (int) tw_tile_get (tile, TW_FIELD_PALETTE));

  for (int i = 0; i < TW_N_SLOT_GROUPS; i++) {
    TwField field = tw_slot_groups[i].field;
    int slot = tw_slot_groups[i].first;

    if (slot < TW_SLOT_WALL_OBJECT || !tw_tile_get (tile, tw_field_get_place (field)))
      continue;
    if (field == TW_FIELD_WALL_MASK && !maze->style.textured)
      note (finder, GROUP_SLOT, slot, tile);
    else if (tw_palette_is_built_in (palette, slot + (int) tw_tile_get (tile, field)))
      note (finder, GROUP_SLOT, slot + tw_tile_get (tile, field), tile);
  }
}

static void
note_tile (Finder *finder, TwPoint at)
{
  const TwTile *tile = tw_floor_get (finder->plate->maze.floor, at);

  if (!tw_tile_is_solid (tile)) {
    note_sides (finder, at, tile);
    note (finder, GROUP_PALETTE, tw_tile_get (tile, TW_FIELD_PALETTE), tile);
  }
  if (tw_tile_get (tile, TW_FIELD_EVENT))
    note_event (finder, tile);
  if (tw_tile_get (tile, TW_FIELD_FILLING))
    note (finder, GROUP_FILLING, tw_tile_get (tile, TW_FIELD_FILLING), tile);
  if (tw_tile_get (tile, TW_FIELD_LIGHT))
    note (finder, GROUP_FLAG, TW_FIELD_LIGHT, tile);
  if (tw_tile_get (tile, TW_FIELD_BOUNCE))
    note (finder, GROUP_FLAG, TW_FIELD_BOUNCE, tile);
  note_slots (finder, tile);
}

static TwKeyEntry
describe_slot (const TwFloorPlate *self, int slot, const TwTile *first, TwKeyEntry entry)
{
  const TwSlotGroup *group = tw_slot_get_group (slot);
  TwField place = tw_field_get_place (group->field);
  const TwPalette *palette =
    tw_adventure_find_palette (self->plate.adventure, (int) tw_tile_get (first, TW_FIELD_PALETTE));

  tw_tile_set (&entry.tile, group->field, slot - group->first);
  tw_tile_set (&entry.tile, place, place == TW_FIELD_FLAT_MASK_PLACE && tw_tile_get (first, place) == 2 ? 2 : 1);
  entry.value = group->field == TW_FIELD_WALL_OBJECT || group->field == TW_FIELD_WALL_MASK ? SAMPLE_ON_WALL : 0;
  if (group->field == TW_FIELD_WALL_MASK && !self->maze.style.textured)
    entry.text = g_strdup (_ ("Wall feature"));
  else if (group->field == TW_FIELD_CEILING_OBJECT || tw_tile_get (&entry.tile, TW_FIELD_FLAT_MASK_PLACE) == 2)
    /* Translators: something that is on the ceiling, such as "Lantern above". */
    entry.text = g_strdup_printf (_ ("%s above"), tw_palette_describe_slot (palette, slot));
  else
    entry.text = g_strdup (tw_palette_describe_slot (palette, slot));
  return entry;
}

static TwKeyEntry
describe_badge (guint badge, const TwTile *first)
{
  TwKeyEntry entry = { .draw = tw_floor_plate_draw_badge, .value = badge };

  if (badge == TW_BADGE_UNDEFINED)
    entry.value += tw_tile_get (first, TW_FIELD_EVENT);
  entry.text = g_strdup (badge == TW_BADGE_UNDEFINED  ? _ ("Undefined event")
                         : badge == TW_BADGE_ENTRANCE ? _ ("Entrance")
                         : badge == TW_BADGE_BARRIER  ? _ ("Barrier")
                                                      : tw_event_symbol_describe (badge));
  return entry;
}

/* Marks of one name, such as the event and the object "Stairs up", share an entry while it has room. */
static void
add_or_join (TwFloorPlate *self, TwKeyEntry entry)
{
  GArray *entries = self->plate.keys[TW_KEY_LEGEND];

  for (guint first = 0, end = 1; first < entries->len; first = end++) {
    while (end < entries->len && !g_array_index (entries, TwKeyEntry, end).text)
      end++;
    if (end - first < MOST_PICTURES && g_str_equal (g_array_index (entries, TwKeyEntry, first).text, entry.text)) {
      g_clear_pointer (&entry.text, g_free);
      g_array_insert_val (entries, end, entry);
      return;
    }
  }
  tw_plate_add_entry (&self->plate, TW_KEY_LEGEND, entry);
}

static gboolean
add_entry (gpointer key, gpointer first, gpointer user_data)
{
  TwFloorPlate *self = user_data;
  const TwAdventure *adventure = self->plate.adventure;
  guint number = GPOINTER_TO_UINT (key) & 0xffff;
  const TwPalette *palette = tw_adventure_find_palette (adventure, (int) tw_tile_get (first, TW_FIELD_PALETTE));
  TwKeyEntry entry = { .draw = draw_tile };

  tw_tile_set (&entry.tile, TW_FIELD_PALETTE, tw_tile_get (first, TW_FIELD_PALETTE));
  switch ((Group) (GPOINTER_TO_UINT (key) >> 16)) {
  case GROUP_EDGE:
    entry.text = g_strdup (_ (edges[number].name));
    entry.draw = draw_edge;
    entry.value = number;
    break;
  case GROUP_BADGE:
    entry = describe_badge (number, first);
    break;
  case GROUP_FILLING:
    tw_tile_set (&entry.tile, TW_FIELD_FILLING, number);
    entry.text = tw_adventure_describe_value (adventure, TW_FIELD_FILLING, number, 0);
    break;
  case GROUP_FLAG:
    tw_tile_set (&entry.tile, number, 1);
    entry.text = g_strdup (_ (tw_fields[number].label));
    break;
  case GROUP_SLOT:
    entry = describe_slot (self, (int) number, first, entry);
    break;
  case GROUP_PALETTE:
    entry.value = SAMPLE_TINTED;
    if (palette && !self->plate.theme->ink && (palette->colour != TW_PAPER_COLOUR || self->maze.style.textured))
      entry.text = g_strdup (palette->name);
    break;
  }
  if (entry.text)
    add_or_join (self, entry);
  return FALSE;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

void
tw_floor_plate_add_legend (TwFloorPlate *self)
{
  const TwAdventure *adventure = self->plate.adventure;
  g_autoptr (GTree) found = g_tree_new (compare_keys);
  Finder finder = { self, found };

  for (guint i = 0; i < adventure->entrances->len; i++) {
    TwLocation at = tw_adventure_get_entrance (adventure, (int) i)->at;

    if (at.floor == self->maze.index && tw_adventure_find_tile (adventure, at))
      note (&finder, GROUP_BADGE, TW_BADGE_ENTRANCE, tw_adventure_find_tile (adventure, at));
  }
  for (guint i = 0; i < self->maze.floor->gates->len; i++)
    note_gate (&finder, self->maze.floor->gates->pdata[i]);
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (self->maze.floor))
    note_tile (&finder, at);
  g_tree_foreach (found, add_entry, self);
}
