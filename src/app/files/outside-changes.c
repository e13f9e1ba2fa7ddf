#include "app/files/outside-changes.h"

#include "app/files/file-state.h"
#include "app/files/opening.h"
#include "app/files/saving.h"
#include "app/widgets/compat.h"

#include <glib/gi18n.h>

static void
set_told (TwWindow *window, guint64 fingerprint)
{
  tw_get_file_state (window)->told = TRUE;
  tw_get_file_state (window)->told_fingerprint = fingerprint;
}

static void
on_response (const char *response, gpointer window)
{
  if (g_str_equal (response, "reload"))
    tw_reload (window);
  else if (g_str_equal (response, "replace"))
    tw_save_to (window, tw_document_get_file (tw_window_get_document (window)), TRUE);
  else if (g_str_equal (response, "save-as"))
    tw_save_as (window, NULL);
}

void
tw_outside_changes_ask_to_replace (TwWindow *window)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "reload", _ ("_Reload"), ADW_RESPONSE_DEFAULT },
                                   { "replace", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                                   { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  TwDocument *document = tw_window_get_document (window);
  g_autofree char *body = g_strdup_printf (
    _ ("Another program has changed “%s”, so it was not saved. If you overwrite those changes, they stay "
       "under Earlier Versions."),
    tw_document_get_name (document));
  guint64 found;

  tw_disk_compare (tw_document_get_file (document), 0, &found);
  set_told (window, found);
  tw_document_mark_unsaved (document);
  tw_alert_show (GTK_WINDOW (window), _ ("Overwrite the Changed File?"), body, NULL, responses, on_response, window);
}

static void
ask_to_reload (TwWindow *window)
{
  TwDocument *document = tw_window_get_document (window);
  gboolean modified = tw_document_is_modified (document);
  /* It comes unasked, perhaps just as Return is pressed to draw, so Return never sets changes aside. */
  const TwResponse responses[] = { { "keep", _ ("_Keep Mine"), ADW_RESPONSE_DEFAULT },
                                   { "reload", _ ("_Reload"),
                                     modified ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  g_autofree char *body = g_strdup_printf (
    modified ? _ ("Another program has changed “%s”, and this window has unsaved changes too. Reloading sets yours "
                  "aside, and can be undone.")
             : _ ("Another program has changed “%s”. Reloading shows what it holds now, and can be undone."),
    tw_document_get_name (document));

  tw_alert_show (GTK_WINDOW (window), _ ("The File Has Changed"), body, NULL, responses, on_response, window);
}

static void
on_compared (TwWindow *window, TwDiskState state, guint64 fingerprint)
{
  TwDocument *document = tw_window_get_document (window);
  TwFileState *files = tw_get_file_state (window);
  g_autofree char *news = NULL;

  if (state == TW_DISK_SAME) {
    files->told = FALSE;
    return;
  }
  if ((files->told && files->told_fingerprint == fingerprint) || tw_has_dialog (GTK_WINDOW (window)) ||
      !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  set_told (window, fingerprint);

  if (state == TW_DISK_CHANGED) {
    tw_document_settle (document);
    ask_to_reload (window);
  } else {
    news = g_strdup_printf (_ ("“%s” has been moved or deleted. Save to keep it."), tw_document_get_name (document));
    tw_window_toast (window, news);
  }
  /* Whatever the answer, this window may now hold the only copy. */
  tw_document_mark_unsaved (document);
}

static void
on_focus_changed (TwWindow *window)
{
  if (gtk_window_is_active (GTK_WINDOW (window)))
    tw_saver_compare (tw_get_file_state (window)->saver);
}

void
tw_outside_changes_follow (TwWindow *window)
{
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_focus_changed), NULL);
  tw_connect (tw_get_file_state (window)->saver, "compared", on_compared, window);
}
