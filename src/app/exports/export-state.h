/* What one window remembers about exports: the last one, its game's folder, and what its dialogs were last set to. */

#pragma once

#include "app/files/exchange-job.h"
#include "edit/storage/game-place.h"

typedef struct {
  TwMapStyle style;
  TwMapParts parts[3]; /* of a floor's picture, on paper, and of a battlemap's picture */
  int cells[2];        /* of a picture, and for a tabletop; 0 for the default */
  guint tile;
  gboolean only_shown;
} TwMapChoices;

struct _TwExportState {
  TwJob *last_export;            /* NULL if the last was for a game */
  char *report_heading, *report; /* what that left out; NULL if nothing */
  GFile *result;                 /* what to open to see it, which may be its folder; NULL if nothing can be */

  TwGamePlace game;
  guint game_owner; /* the id of the adventure that it is for */

  GtkPrintSettings *print_settings; /* NULL until something is printed */
  TwMapChoices map_choices;
};

static inline TwExportState *
tw_get_export_state (TwWindow *window)
{
  return tw_window_get_shared (window)->exports;
}
