/* What the shared selection actions (copy, paste, turn, …) ask of an editor. The clipboard holds text, so it carries
 * between windows and processes. */

#pragma once

#include "edit/editor.h"

struct _TwSelectionClass {
  /* What is shown is always selected, whole, and a paste needs nothing to be shown. Such a class leaves out is_pasting,
   * select_all and select_none. */
  gboolean is_whole;

  gboolean (*has_selection) (TwEditor *editor);

  /* Whether a paste is following the pointer, waiting to be put down. */
  gboolean (*is_pasting) (TwEditor *editor);

  void (*select_all) (TwEditor *editor);

  /* Drops a waiting paste, or else the selection. */
  void (*select_none) (TwEditor *editor);

  /* These two need a selection. */
  char *(*copy) (TwEditor *editor);
  void (*clear) (TwEditor *editor);

  gboolean (*paste) (TwEditor *editor, const char *text, GError **error);

  /* Acts on a waiting paste, or else the selection. */
  void (*transform) (TwEditor *editor, TwTransform transform);
};
