#include "edit/tiles/tile-state.h"

#include "edit/tiles/tile-brush.h"
#include "model/adventure/tilesets.h"
#include "render/tiles/battle-overlay.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (TwTileEditor, tw_tile_editor, TW_TYPE_EDITOR)

static void
clear_selection (TwTileEditor *self)
{
  tw_region_set_rect (self->selection, tw_region_get_grid (self->selection), FALSE);
}

static TwPlace
get_place (TwEditor *editor)
{
  return TW_TILE_EDITOR (editor)->place;
}

void
tw_tile_editor_settle (TwTileEditor *self, gboolean is_other_map, gboolean needs_new_stamp)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self);

  if (grid.bytes && (grid.shape.width != self->selection->width || grid.shape.height != self->selection->height)) {
    g_free (self->selection);
    self->selection = tw_region_new (grid.shape.width, grid.shape.height);
  }
  if (is_other_map)
    clear_selection (self);
  if (needs_new_stamp) {
    self->brush = -1;
    g_free (self->stamp);
    self->stamp = tw_tile_block_new (1, 1, grid.tileset && tw_tile_grid_count_choices (&grid) > 1);
  }
}

static void
pick (TwEditor *editor, const TwSpot *spot)
{
  TwTileGrid grid = tw_tile_editor_get_grid (TW_TILE_EDITOR (editor));

  tw_tile_set_stamp (TW_TILE_EDITOR (editor), tw_tile_block_new (1, 1, tw_tile_grid_get_tile (&grid, spot->tile)));
}

static const char *
get_hint (TwEditor *editor, G_GNUC_UNUSED gboolean by_keyboard)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);

  return self->paste && !tw_tile_get_landing (self) ? N_ ("This tileset has no room for the pasted tiles") : NULL;
}

/* Runs before any widget hears of the change. */
static void
follow_tool (TwTileEditor *self)
{
  const TwTool *tool = tw_editor_get_tool (TW_EDITOR (self));

  if (tool == self->tool)
    return;
  self->tool = tool;
  g_clear_pointer (&self->paste, tw_tile_paste_free);
  clear_selection (self);
  if (TW_TILE_EDITOR_GET_CLASS (self)->follow_tool)
    TW_TILE_EDITOR_GET_CLASS (self)->follow_tool (self);
}

static void
finalize (GObject *object)
{
  TwTileEditor *self = TW_TILE_EDITOR (object);

  g_clear_pointer (&self->paste, tw_tile_paste_free);
  g_free (self->selection);
  g_free (self->stamp);

  G_OBJECT_CLASS (tw_tile_editor_parent_class)->finalize (object);
}

static void
tw_tile_editor_class_init (TwTileEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  klass->parent_class.tiles_only = TRUE;
  klass->parent_class.paint = &tw_tile_paint_class;
  klass->parent_class.selection = &tw_tile_selection_class;
  klass->parent_class.get_place = get_place;
  klass->parent_class.pick = pick;
  klass->parent_class.get_hint = get_hint;
}

static void
tw_tile_editor_init (TwTileEditor *self)
{
  self->stamp = tw_tile_block_new (1, 1, 0);
  self->brush = -1;
  self->selection = tw_region_new (0, 0);
  g_signal_connect (self, "changed", G_CALLBACK (follow_tool), NULL);
}

int
tw_tile_editor_get_holder (TwTileEditor *self)
{
  TwEditor *editor = TW_EDITOR (self);

  return tw_maps_get_kind (editor)->find_holder (tw_editor_get_adventure (editor), tw_maps_get_shown (editor));
}

TwTileGrid
tw_tile_editor_get_grid (TwTileEditor *self)
{
  int holder = tw_tile_editor_get_holder (self);

  return holder < 0 ? (TwTileGrid){ 0 }
                    : tw_adventure_get_grid (tw_editor_get_adventure (TW_EDITOR (self)), holder, self->place.index);
}

static TwAdventure *
edit_adventure (TwTileEditor *self)
{
  return tw_document_edit (tw_editor_get_document (TW_EDITOR (self)));
}

TwTileGrid
tw_tile_editor_edit_grid (TwTileEditor *self)
{
  return tw_adventure_edit_grid (edit_adventure (self), tw_tile_editor_get_holder (self), self->place.index);
}

TwTileset *
tw_tile_editor_edit_tileset (TwTileEditor *self)
{
  return tw_adventure_edit_tileset (edit_adventure (self), tw_tile_editor_get_holder (self));
}

const char *
tw_tile_begin_stroke (TwTileEditor *self, const char *name)
{
  if (TW_TILE_EDITOR_GET_CLASS (self)->begin_stroke)
    TW_TILE_EDITOR_GET_CLASS (self)->begin_stroke (self);
  return name;
}

char *
tw_tile_editor_describe_stamp (TwTileEditor *self)
{
  const TwTileset *tileset = tw_tile_editor_get_grid (self).tileset;
  int tile = self->stamp->tiles[0];
  g_autofree char *name = NULL;

  g_return_val_if_fail (tileset, NULL);

  if (tw_tile_editor_get_brush (self))
    return g_strdup (tw_tile_editor_get_brush (self)->name);
  if (self->stamp->width * self->stamp->height > 1)
    return g_strdup_printf (_ ("Stamp of %d × %d tiles"), self->stamp->width, self->stamp->height);
  name = tw_tileset_describe_tile (tileset, tile);
  if (tileset->sheet && !tw_tileset_get_details (tileset, tile)->name)
    return g_steal_pointer (&name);
  /* Translators: a tile's name and number. */
  return g_strdup_printf (_ ("%s (tile %d)"), name, tile);
}

void
tw_tile_draw_ghost (TwTileEditor *self, cairo_t *cr, const TwViewport *viewport)
{
  const TwTileLanding *landing = tw_tile_get_landing (self);
  const TwTileBrush *brush = tw_tile_tool_paints (self->tool) ? tw_tile_editor_get_brush (self) : NULL;
  /* A fill's ghost would hide the map for as long as the pointer is over it. A scatter's or the Eraser's would pass for
   * what it has just done. */
  g_autofree guint8 *bytes = self->tool == &tw_tool_fill || self->tool == &tw_tool_tile_eraser ||
                                 (brush && brush->kind == TW_BRUSH_SCATTER && !landing)
                               ? NULL
                               : tw_tile_foresee_click (self);
  TwTileGrid before = tw_tile_editor_get_grid (self), after = before;

  after.bytes = bytes;
  if (landing)
    after.tileset = landing->tileset;
  if (bytes)
    tw_overlay_draw_ghost (cr, viewport, &before, &after);
}
