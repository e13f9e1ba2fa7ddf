/* A scrolling list of the parts that an editor can show, each with a thumbnail. A click shows one, a drag moves it, a
 * double click renames it and a right click brings up a menu. It reads the editor only while it is on screen, and
 * draws the thumbnails that are in view when there is nothing else to do. */

#pragma once

#include "edit/core/editor.h"

#include <adwaita.h>

typedef struct {
  const char *name; /* untranslated, for screen readers */
  const char *rename_action;
  gsize list; /* where in the adventure the parts are */

  /* Returns a part's name, and a line about it. */
  const char *(*describe) (const TwAdventure *adventure, int index, char **detail);
  void (*draw) (const TwAdventure *adventure, int index, GtkImage *thumbnail);

  /* Moves the shown part. */
  void (*move) (TwEditor *editor, int to);
} TwPartListKind;

#define TW_TYPE_PART_LIST_VIEW (tw_part_list_view_get_type ())
G_DECLARE_FINAL_TYPE (TwPartListView, tw_part_list_view, TW, PART_LIST_VIEW, AdwBin)

GtkWidget *tw_part_list_view_new (const TwPartListKind *kind, TwEditor *editor, GMenuModel *row_menu);
