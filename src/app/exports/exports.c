#include "app/exports/exports.h"

#include "app/exports/export-state.h"
#include "app/exports/game-export.h"
#include "app/exports/map-dialog.h"
#include "app/exports/printing.h"

#include <glib/gi18n.h>

static void
attach (TwWindow *window)
{
  tw_export_fill_menu (tw_window_get_header (window)->export_menu);
  tw_game_export_follow (window);
}

static void
init_shared (TwShared *shared)
{
  shared->exports = g_new0 (TwExportState, 1);
  shared->exports->map_choices = (TwMapChoices){ .style = { .paper = tw_get_default_paper (), .cropped = TRUE },
                                                 .parts = { TW_MAP_TITLE, TW_MAP_ALL } };
}

static void
clear_shared (TwShared *shared)
{
  g_autofree TwExportState *state = shared->exports;

  g_clear_pointer (&state->last_export, tw_job_unref);
  g_free (state->report_heading);
  g_free (state->report);
  g_clear_object (&state->result);
  g_clear_object (&state->game.folder);
  g_clear_object (&state->print_settings);
}

const TwFeature tw_exports_feature = {
  .actions = (const TwActionTable *const[]){ &tw_export_actions, &tw_game_actions, NULL },
  .keys = (const TwKeyGroup[]){ { N_ ("In the Print and Export Preview"), .keys = tw_preview_keys }, { 0 } },
  .attach = attach,
  .init_shared = init_shared,
  .clear_shared = clear_shared,
};
