/* The inside of a TwTileEditor, for its tools and its subclasses. */

#pragma once

#include "edit/core/paint-tools.h"
#include "edit/tiles/tile-editor.h"
#include "edit/tiles/tile-paste.h"

struct TwTileEditor {
  TwEditor parent_instance;

  TwPlace place;
  const TwTool *tool;  /* the one that the rest was last brought in line with */
  TwTileBlock *stamp;  /* of tiles' numbers alone */
  int brush;           /* the one that paints in its place, or -1 */
  guint n_strokes;     /* the seed of a scatter */
  TwPoint painted;     /* last, in this stroke */
  TwRegion *selection; /* as large as the shown map */
  TwTilePaste *paste;  /* waiting to be put down, or NULL */
};

#define TW_TILE_EDITOR_GET_CLASS(editor) G_TYPE_INSTANCE_GET_CLASS (editor, TW_TYPE_TILE_EDITOR, TwTileEditorClass)

extern const TwPaintClass tw_tile_paint_class;
extern const TwSelectionClass tw_tile_selection_class;

/* For a subclass's show_place, once `place` names what is shown: fits the selection to it. A new stamp is the tileset's
 * second tile. */
void tw_tile_editor_settle (TwTileEditor *self, gboolean is_other_map, gboolean needs_new_stamp);

gboolean tw_tile_tool_paints (const TwTool *tool);

/* Every tool that changes the map starts with this. Returns `name`. */
const char *tw_tile_begin_stroke (TwTileEditor *self, const char *name);

/* Both take over the stamp. The first leaves the tool alone and tells no one; the second takes up a tool that paints.
 */
void tw_tile_hold (TwTileEditor *self, TwTileBlock *stamp, int brush);
void tw_tile_set_stamp (TwTileEditor *self, TwTileBlock *stamp);

/* The map's bytes after the click that would happen, to free. NULL if there is none, or it changes no tiles. */
guint8 *tw_tile_foresee_click (TwTileEditor *self);
TwPoint tw_tile_get_paste_corner (TwTileEditor *self, TwPoint pointer);

/* What the waiting paste would be in the shown map. NULL if there is none, or it has no room there. */
const TwTileLanding *tw_tile_get_landing (TwTileEditor *self);

/* What a click would paint, faintly. */
void tw_tile_draw_ghost (TwTileEditor *self, cairo_t *cr, const TwViewport *viewport);
