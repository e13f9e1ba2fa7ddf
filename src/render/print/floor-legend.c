/* The legend of a floor, in print and in the editor. Its pictures are drawn by the map's own layers. */

#include "render/print/floor-plate.h"

#include "model/events/legend.h"
#include "render/maze/maze-layers.h"

#include <glib/gi18n.h>

/* A kind of mark is a key that sorts into the legend's order: its group, and then a number. */
typedef enum {
  GROUP_EDGE,
  GROUP_GLYPH,
  GROUP_PICTURE,
  GROUP_NOTE,
  GROUP_FILLING,
  GROUP_FLAG,
  GROUP_SLOT,
  GROUP_PALETTE
} Group;

enum {
  EDGE_DOOR,
  EDGE_GRID,
  EDGE_ONE_WAY,
  EDGE_UNLIKE,
  EDGE_WRAP
};

static const struct {
  const char *name;
  TwEdge north, south; /* as seen from either side */
} edges[] = {
  [EDGE_DOOR] = { N_ ("Door"), TW_EDGE_DOOR, TW_EDGE_DOOR },
  [EDGE_GRID] = { N_ ("Grid"), TW_EDGE_GRID, TW_EDGE_GRID },
  [EDGE_ONE_WAY] = { N_ ("One way"), TW_EDGE_WALL, TW_EDGE_NOTHING },
  [EDGE_UNLIKE] = { N_ ("Sides that differ"), TW_EDGE_WALL, TW_EDGE_GRID },
  [EDGE_WRAP] = { N_ ("Goes on at the far side"), TW_EDGE_NOTHING, TW_EDGE_NOTHING },
};

#define MOST_PICTURES 3

/* In the value of an entry that shows a tile. */
#define SAMPLE_ON_WALL 1U /* it is given a wall, and is enlarged */
#define SAMPLE_TINTED 2U

typedef struct {
  const TwFloorPlate *plate;
  GTree *found; /* from a key to the first tile that has it, or for a glyph to the first such glyph */
} Finder;

/* The middle tile of three by three, or with `shift`, the edge to the north of it. */
static void
draw_sample (cairo_t *cr, const TwFloorPlate *self, const TwFloor *floor, double shift, guint flags)
{
  TwMazeScene sample = self->maze;

  sample.floor = floor;
  sample.scene.columns = sample.scene.rows = 3;
  sample.links = NULL;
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
tw_floor_plate_draw_glyph (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  cairo_translate (cr, 0.06, 0.06);
  cairo_scale (cr, 0.88, 0.88);
  tw_glyph_draw (cr, plate->theme, entry->value);
}

static void
draw_picture (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  cairo_translate (cr, 0.06, 0.06);
  cairo_scale (cr, 0.88, 0.88);
  tw_draw_slot_as_thing (cr, plate->theme, entry->value);
}

static void
draw_note (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  draw_tile (cr, plate, entry);
  tw_draw_note_mark (cr, plate->theme, 0);
}

static void
note (Finder *finder, Group group, guint number, gconstpointer first)
{
  gpointer key = GUINT_TO_POINTER (group << 16 | number);

  if (!g_tree_lookup (finder->found, key))
    g_tree_insert (finder->found, key, (gpointer) first);
}

static gboolean
has_glyph (const TwMazeScene *maze, TwPoint at, TwSide side)
{
  return tw_maze_shows (maze, TW_LAYER_EVENTS) &&
         tw_adventure_get_door (maze->adventure, (TwSite){ tw_location (at, maze->index), side }).kind > TW_THING_DOOR;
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
      note (finder, GROUP_EDGE, EDGE_ONE_WAY, tile);
    if (near > TW_EDGE_WALL && !has_glyph (&finder->plate->maze, at, side))
      note (finder, GROUP_EDGE, near == TW_EDGE_DOOR ? EDGE_DOOR : EDGE_GRID, tile);
    if (shared && near == far && tw_edge_is_passable (near) && !tw_floor_contains (floor, tw_point_step (at, side)))
      note (finder, GROUP_EDGE, EDGE_WRAP, tile);
  }
}

static void
note_glyph (Finder *finder, TwGlyph glyph)
{
  TwGlyph base = tw_glyph_get_base (glyph);

  /* Stairs up come beside stairs down. */
  note (finder, GROUP_GLYPH, base == TW_GLYPH_STAIRS_UP ? 2 * TW_THING_STAIRS + 1 : 2 * base,
        GUINT_TO_POINTER (tw_glyph_with_side (glyph, TW_NO_SIDE)));
}

static void
note_things (Finder *finder)
{
  const TwMazeScene *maze = &finder->plate->maze;
  g_autoptr (GArray) glyphs = tw_maze_list_glyphs (maze, tw_floor_get_bounds (maze->floor), finder->plate->cell);
  gboolean lines, landings;

  for (guint i = 0; i < glyphs->len; i++) {
    const TwPlacedGlyph *placed = &g_array_index (glyphs, TwPlacedGlyph, i);

    if (placed->slot)
      note (finder, GROUP_PICTURE, placed->slot, tw_floor_get (maze->floor, placed->at));
    else
      note_glyph (finder, placed->glyph);
  }
  tw_maze_find_links (maze, &lines, &landings);
  if (lines)
    note_glyph (finder, TW_GLYPH_LINK);
  if (landings)
    note_glyph (finder, TW_GLYPH_LANDING);
}

/* Only built-in pictures have names. A schematic map draws every masked wall texture alike. */
static void
note_slots (Finder *finder, TwPoint at, const TwTile *tile)
{
  const TwMazeScene *maze = &finder->plate->maze;
  const TwPalette *palette = tw_adventure_find_palette (maze->adventure, (int) tw_tile_get (tile, TW_FIELD_PALETTE));

  for (int i = 0; i < TW_N_SLOT_GROUPS; i++) {
    TwField field = tw_slot_groups[i].field;
    int slot = tw_slot_groups[i].first;

    if (slot < TW_SLOT_WALL_OBJECT || !tw_maze_shows_slot (maze, at, field))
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
  const TwMazeScene *maze = &finder->plate->maze;
  const TwTile *tile = tw_floor_get (maze->floor, at);
  const TwNote *text = tw_floor_get_note (maze->floor, at);

  if (!tw_tile_is_solid (tile) && tw_maze_shows (maze, TW_LAYER_WALLS))
    note_sides (finder, at, tile);
  if (!tw_tile_is_solid (tile) && tw_maze_tints (maze))
    note (finder, GROUP_PALETTE, tw_tile_get (tile, TW_FIELD_PALETTE), tile);
  if (text && tw_maze_shows (maze, TW_LAYER_NOTES) && tw_maze_marks_note (maze, text))
    note (finder, GROUP_NOTE, 0, tile);
  note_slots (finder, at, tile);
  if (!tw_maze_shows (maze, TW_LAYER_FILLINGS))
    return;
  if (tw_tile_get (tile, TW_FIELD_FILLING))
    note (finder, GROUP_FILLING, tw_tile_get (tile, TW_FIELD_FILLING), tile);
  if (tw_tile_get (tile, TW_FIELD_BOUNCE))
    note (finder, GROUP_FLAG, TW_FIELD_BOUNCE, tile);
  if (tw_tile_get (tile, TW_FIELD_LIGHT) && tw_maze_dresses (maze, TW_LAYER_FILLINGS))
    note (finder, GROUP_FLAG, TW_FIELD_LIGHT, tile);
  if (tw_tile_get (tile, TW_FIELD_SPARE) && tw_maze_dresses (maze, TW_LAYER_FILLINGS))
    note (finder, GROUP_FLAG, TW_FIELD_SPARE, tile);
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
  if (tw_maze_describe_family (&self->maze, slot))
    entry.text = g_strdup (tw_maze_describe_family (&self->maze, slot));
  else if (group->field == TW_FIELD_WALL_MASK && !self->maze.style.textured)
    entry.text = g_strdup (_ ("Wall feature"));
  else if (group->field == TW_FIELD_CEILING_OBJECT || tw_tile_get (&entry.tile, TW_FIELD_FLAT_MASK_PLACE) == 2)
    /* Translators: something that is on the ceiling, such as "Lantern above". */
    entry.text = g_strdup_printf (_ ("%s above"), tw_palette_describe_slot (palette, slot));
  else
    entry.text = g_strdup (tw_palette_describe_slot (palette, slot));
  return entry;
}

/* Marks of one name, such as the thing and the object "Stairs up", share an entry while it has room. */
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
has_entry (const TwFloorPlate *self, const char *text)
{
  const GArray *entries = self->plate.keys[TW_KEY_LEGEND];

  for (guint i = 0; i < entries->len; i++)
    if (g_strcmp0 (g_array_index (entries, TwKeyEntry, i).text, text) == 0)
      return TRUE;
  return FALSE;
}

static void
add_tile_entry (TwFloorPlate *self, Group group, guint number, const TwTile *first)
{
  const TwAdventure *adventure = self->plate.adventure;
  const TwPalette *palette = tw_adventure_find_palette (adventure, (int) tw_tile_get (first, TW_FIELD_PALETTE));
  const char *family = group == GROUP_SLOT ? tw_maze_describe_family (&self->maze, (int) number) : NULL;
  TwKeyEntry entry = { .draw = draw_tile };

  if (family && has_entry (self, family))
    return;
  tw_tile_set (&entry.tile, TW_FIELD_PALETTE, tw_tile_get (first, TW_FIELD_PALETTE));
  switch (group) {
  case GROUP_EDGE:
    entry.text = g_strdup (_ (edges[number].name));
    entry.draw = draw_edge;
    entry.value = number;
    break;
  case GROUP_GLYPH:
    break;
  case GROUP_PICTURE:
    entry = (TwKeyEntry){ .text = g_strdup (tw_palette_describe_slot (palette, (int) number)),
                          .draw = draw_picture,
                          .value = number };
    break;
  case GROUP_NOTE:
    entry.text = g_strdup (tw_glyph_describe (TW_THING_NOTE));
    entry.draw = draw_note;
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
}

static gboolean
add_entry (gpointer key, gpointer first, gpointer self)
{
  Group group = GPOINTER_TO_UINT (key) >> 16;

  if (group == GROUP_GLYPH)
    add_or_join (self, (TwKeyEntry){ .text = g_strdup (tw_glyph_describe (GPOINTER_TO_UINT (first))),
                                     .draw = tw_floor_plate_draw_glyph,
                                     .value = GPOINTER_TO_UINT (first) });
  else
    add_tile_entry (self, group, GPOINTER_TO_UINT (key) & 0xffff, first);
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
  g_autoptr (GTree) found = g_tree_new (compare_keys);
  Finder finder = { self, found };

  if (tw_maze_shows (&self->maze, TW_LAYER_EVENTS))
    note_things (&finder);
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (self->maze.floor))
    note_tile (&finder, at);
  g_tree_foreach (found, add_entry, self);
}
