/* The editor of the Maze page: which floor is shown and how, the brushes, and the selection.
 *
 * Signals: "note-wanted" asks for the cursor tile's note. */

#pragma once

#include "edit/core/editor.h"
#include "edit/maze/block.h"
#include "edit/maze/brush.h"
#include "edit/maze/maze-cut.h"
#include "render/maze/maze-tracing.h"
#include "render/maze/overlay.h"

/* The offset from the shown floor to its ghost. */
typedef enum {
  TW_GHOST_ABOVE = -1,
  TW_GHOST_NONE = 0,
  TW_GHOST_BELOW = 1
} TwGhost;

typedef enum {
  TW_SELECT_RECTANGLE,
  TW_SELECT_ROOM,
  TW_SELECT_SAME
} TwSelectMode;

typedef struct {
  TwEdge edge;
  gboolean both_sides;
  TwTile values; /* what each brush paints, in its own fields */
  TwSelectMode select_mode;

  TwGhost ghost;
  gboolean textured;
  guint hidden, locked; /* sets of TwLayer */
} TwMazeOptions;

typedef struct {
  TwRegion *region;   /* on the shown floor; NULL when nothing is selected, never empty */
  TwBlock *pasting;   /* follows the pointer until a click puts it down; or NULL */
  gboolean placed;    /* the region is where tiles were put down, which an undo takes away again */
  guint placed_stamp; /* of the adventure as they were put down */
  int n_covered;      /* things that the last move landed on, until that has been said */
  TwCut *cut;         /* what was last copied here, or NULL */
  gboolean drops_cut; /* this stroke puts those tiles down, and links follow them */
} TwMazeSelection;

typedef struct _TwMazeProposal TwMazeProposal;

#define TW_TYPE_MAZE_EDITOR (tw_maze_editor_get_type ())
G_DECLARE_FINAL_TYPE (TwMazeEditor, tw_maze_editor, TW, MAZE_EDITOR, TwEditor)

/* For its subclass; tw_maze_editor_new is in edit/things/thing-editor.h. */
TwMazeEditor *tw_maze_editor_make (GType type, TwDocument *document);

const TwAdventure *tw_maze_editor_get_adventure (TwMazeEditor *self);

TwMazeOptions tw_maze_editor_get_options (TwMazeEditor *self);
void tw_maze_editor_set_options (TwMazeEditor *self, TwMazeOptions options);

/* The layer and the tool follow each other: choosing either takes up the other, if they do not suit. */
TwLayer tw_maze_editor_get_layer (TwMazeEditor *self);
void tw_maze_editor_choose_layer (TwMazeEditor *self, TwLayer layer);
const TwBrush *tw_maze_editor_get_brush (TwMazeEditor *self);
void tw_maze_editor_choose_brush (TwMazeEditor *self, const TwBrush *brush);

/* For a job that has a bar of its own: takes up a tool, and afterwards the one that was in hand before. */
void tw_maze_editor_borrow_tool (TwMazeEditor *self, const TwTool *tool);
void tw_maze_editor_return_tool (TwMazeEditor *self);

/* See maze-tracing.h. */
TwTracingView *tw_maze_editor_get_tracing_view (TwMazeEditor *self);

/* Whether a layer may be drawn on; if not, it says why. */
gboolean tw_maze_editor_check_layer (TwMazeEditor *self, TwLayer layer);
void tw_maze_editor_want_note (TwMazeEditor *self);

/* -1 and NULL when the adventure has no floors. */
int tw_maze_editor_get_index (TwMazeEditor *self);
const TwFloor *tw_maze_editor_get_floor (TwMazeEditor *self);
void tw_maze_editor_show_floor (TwMazeEditor *self, int index);

/* The palette of the tile at the cursor, whose pictures and names the panels show. */
int tw_maze_editor_get_palette (TwMazeEditor *self);

/* Shows a floor, with the cursor on a tile and in view. */
void tw_maze_editor_show_tile (TwMazeEditor *self, int index, TwPoint tile);

/* The shown floor, to change within a transaction. */
TwFloor *tw_maze_editor_edit_floor (TwMazeEditor *self);

/* Takes over the overlay, which may be NULL. See survey.h. */
void tw_maze_editor_set_overlay (TwMazeEditor *self, TwOverlay *overlay);

TwMazeSelection *tw_maze_editor_get_selection (TwMazeEditor *self);

/* Takes over the region, which may be NULL or empty. */
void tw_maze_editor_select (TwMazeEditor *self, TwRegion *region);
