/* The tools of the Maze page, and its side of the shared ones. Their editor is always a TwMazeEditor. */

#pragma once

#include "edit/core/selection.h"
#include "edit/maze/maze-editor.h"

extern const TwTool tw_tool_wall, tw_tool_room, tw_tool_dig, tw_tool_rock, tw_tool_rock_box, tw_tool_eraser;
extern const TwTool tw_tool_note, tw_tool_measure;

/* Whether the tool paints with the chosen brush. */
gboolean tw_maze_tool_paints (const TwTool *tool);

/* The Pointer, and the Door, Stairs and Things tools, are in edit/things/, which builds on this folder and lists all
 * the tools in thing-editor.c. Here they are known by their ids. */
gboolean tw_maze_tool_is_pointer (const TwTool *tool);
gboolean tw_maze_tool_places_things (const TwTool *tool);

/* The one layer that a tool works on with that brush, or `otherwise`. */
TwLayer tw_maze_tool_get_layer (const TwTool *tool, const TwBrush *brush, TwLayer otherwise);

extern const TwPaintClass tw_maze_paint_class;
extern const TwSelectionClass tw_maze_selection_class;

/* Whether two neighbours are in one room: both open or both rock, with nothing between them from either side. */
gboolean tw_maze_spread (const TwFloor *floor, TwPoint from, TwSide side, TwPoint *to);

/* The room round a tile, without its corridors. From a corridor it is the corridors up to the next rooms. */
TwRegion *tw_maze_find_room (const TwFloor *floor, TwPoint at);

/* After a region of a floor of `source` has moved to `corner`. Its corridors stretch or bend after it where only rock
 * is in the way, and keep their doors. `layers` are those that moved, with the walls among them. */
void tw_maze_rejoin_room (TwAdventure *adventure, int index, const TwAdventure *source, const TwRegion *region,
                          TwPoint corner, guint layers);

/* A tile with the chosen paint: the one at a spot of the shown floor or, for NULL, a bare one. */
cairo_surface_t *tw_maze_render_paint (TwMazeEditor *editor, const TwSpot *spot, const TwTheme *theme, int size);

/* Shows that under the pointer, while Paint is in hand. It is a TwOverlayFunc. */
void tw_maze_draw_paint (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme);

/* The shown floor as it was before the stroke. */
const TwFloor *tw_maze_get_floor_before (TwEditor *editor);

/* A right-click takes up what would draw the thing that is there. */
void tw_maze_pick (TwEditor *editor, const TwSpot *spot);
void tw_maze_describe (TwEditor *editor, const TwSpot *spot, GString *text);

/* Where the block that is being pasted has its corner, with the pointer on that tile. */
TwPoint tw_maze_locate_paste (TwMazeEditor *editor, TwPoint pointer);
