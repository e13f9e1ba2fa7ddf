/* What the editors of battlemaps and of zones are both: an editor that paints a grid with a stamp of a tileset's tiles,
 * and selects, moves and pastes them. It finds the grid through the editor's row in the table of map kinds. */

#pragma once

#include "edit/core/list-ops.h"
#include "edit/core/selection.h"
#include "edit/tiles/tile-paste.h"

typedef struct TwTileEditor TwTileEditor;
typedef struct TwTileEditorClass TwTileEditorClass;

GType tw_tile_editor_get_type (void);

#define TW_TYPE_TILE_EDITOR (tw_tile_editor_get_type ())
#define TW_TILE_EDITOR(editor) G_TYPE_CHECK_INSTANCE_CAST (editor, TW_TYPE_TILE_EDITOR, TwTileEditor)
#define TW_IS_TILE_EDITOR(editor) G_TYPE_CHECK_INSTANCE_TYPE (editor, TW_TYPE_TILE_EDITOR)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTileEditor, g_object_unref)

/* Some tiles that a step has moved, and perhaps turned about their bounds. */
typedef struct {
  const TwRegion *region;       /* where they were */
  const TwTransform *transform; /* or NULL */
  TwPoint corner;               /* of their bounds now */
} TwTileShift;

struct TwTileEditorClass {
  TwEditorClass parent_class;

  /* Every line that is painted goes through sides and not corners, since the party is to walk along it. */
  gboolean joins_sides;

  /* Edges cost no bytes, so terrain gets them next to any first tile that is put down, and where it is moved to. */
  gboolean has_free_edges;

  /* Gives a clip's content one map with the shown one's tileset, at least as large as its shape. */
  void (*start_clip) (TwTileEditor *self, TwClip *clip);

  /* These may be NULL. They are called when another tool is taken up, before any widget hears of it; before every
   * stroke; and within a step, so that what stands on tiles goes with them, or is cleared with them. */
  void (*follow_tool) (TwTileEditor *self);
  void (*begin_stroke) (TwTileEditor *self);
  void (*carry) (TwTileEditor *self, const TwTileShift *shift);
  void (*clear) (TwTileEditor *self, const TwRegion *region);

  /* For a click of the Eraser: removes what stands on a tile, and says whether anything did. May be NULL. */
  gboolean (*take_off) (TwTileEditor *self, TwPoint at);

  /* Called after tiles are pasted, to add what came with them. */
  void (*finish_paste) (TwTileEditor *self, const TwTilePaste *paste, TwPoint corner);
};

extern const TwTool tw_tool_tile_eraser, tw_tool_tile_picker;

/* What holds the shown tileset, as in tilesets.h, or -1. */
int tw_tile_editor_get_holder (TwTileEditor *self);

/* The shown map. Its bytes are NULL if there is none, and its tileset too if there is not even a set. */
TwTileGrid tw_tile_editor_get_grid (TwTileEditor *self);

/* The same, to change within a transaction. */
TwTileGrid tw_tile_editor_edit_grid (TwTileEditor *self);
TwTileset *tw_tile_editor_edit_tileset (TwTileEditor *self);

/* The stamp's area is where it lies in the sheet; that is empty if it is no rectangle there. Choosing takes up a tool
 * that paints. */
const TwTileBlock *tw_tile_editor_get_stamp (TwTileEditor *self);
TwRect tw_tile_editor_get_stamp_area (TwTileEditor *self);
void tw_tile_editor_choose_stamp (TwTileEditor *self, TwPoint from, TwPoint to);
void tw_tile_editor_choose_picture (TwTileEditor *self, TwPoint at); /* all of it, if it is built in */
void tw_tile_editor_step_tile (TwTileEditor *self, int offset);
char *tw_tile_editor_describe_stamp (TwTileEditor *self);
