/* The freehand, line, rectangle and fill tools, for any editor. They choose the tiles; a TwPaintClass says what
 * painting one means. */

#pragma once

#include "edit/core/editor.h"

struct _TwPaintClass {
  /* The translated name of the step, or NULL if nothing may be painted now. */
  const char *(*begin) (TwEditor *editor, const TwStroke *stroke);

  /* `at` is always on the map. */
  void (*paint) (TwEditor *editor, const TwStroke *stroke, TwPoint at);

  /* Whether a fill that began at `start` passes through a side, and to which tile. */
  gboolean (*spread) (TwEditor *editor, TwPoint start, TwPoint from, TwSide side, TwPoint *to);

  /* What a click would change, where that is not just the tile under the pointer. May be NULL. */
  TwMark (*hover) (TwEditor *editor, const TwStroke *stroke);
};

extern const TwTool tw_tool_brush, tw_tool_line, tw_tool_rectangle, tw_tool_fill;

/* Marks that any tool may use as its `hover`. */
TwMark tw_hover_tile (TwEditor *editor, const TwStroke *stroke);
TwMark tw_hover_rectangle (TwEditor *editor, const TwStroke *stroke);
