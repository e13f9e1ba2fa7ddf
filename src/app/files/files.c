#include "app/files/files.h"

#include "app/files/exchange.h"
#include "app/files/map-dialog.h"
#include "app/files/opening.h"
#include "app/files/outside-changes.h"
#include "app/files/recent.h"
#include "app/files/recovery.h"
#include "app/files/saving.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

static gboolean
on_drop (TwWindow *window, const GValue *value)
{
  if (tw_has_dialog (GTK_WINDOW (window)))
    return FALSE;
  for (const GSList *item = g_value_get_boxed (value); item; item = item->next)
    if (!tw_window_offer_drop (window, item->data))
      tw_open_file (window, item->data);
  return TRUE;
}

static gboolean
on_close_request (TwWindow *window)
{
  return !tw_confirm_close (window);
}

static void
attach (TwWindow *window)
{
  g_autoptr (GMenuModel) recent = tw_recent_menu_new ();

  tw_header_bar_set_recent_menu (tw_window_get_header (window), recent);
  tw_exchange_fill_menu (tw_header_bar_get_export_menu (tw_window_get_header (window)));
  tw_connect (tw_add_controller (window, gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY)), "drop", on_drop,
              window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  tw_recovery_follow (window);
  tw_outside_changes_follow (window);
}

const TwFeature tw_files_feature = {
  .actions = (const TwActionTable *const[]){ &tw_open_actions, &tw_save_actions, &tw_version_actions,
                                             &tw_exchange_actions, &tw_export_actions, NULL },
  .keys = (const TwKeyGroup[]){ { N_ ("In the Print and Export Preview"), .keys = tw_preview_keys }, { 0 } },
  .attach = attach,
};
