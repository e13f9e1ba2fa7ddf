#include "app/files/saving.h"

#include "app/files/exchange.h"
#include "app/files/file-state.h"
#include "app/files/opening.h"
#include "app/files/outside-changes.h"
#include "app/files/recent.h"
#include "app/shell/actions.h"
#include "app/widgets/compat.h"
#include "base/file-io.h"
#include "formats/registry.h"

#include <glib/gi18n.h>

static void
on_failure_response (const char *response, gpointer window)
{
  if (g_str_equal (response, "save-as"))
    tw_save_as (window, NULL);
}

static void
report_failure (TwWindow *window, GFile *file, const GError *error)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  g_autofree char *cause = tw_exchange_describe_failure (file, error);
  /* Translators: %s is a file's name and what went wrong. */
  g_autofree char *body =
    g_strdup_printf (_ ("%s\n\nYour work is still in this window, and can be saved somewhere else."), cause);

  tw_alert_show (GTK_WINDOW (window), _ ("Could Not Save"), body, NULL, responses, on_failure_response, window);
}

static void
on_saved (TwWindow *window, GFile *file, const GError *error, TwSaver *saver)
{
  GFile *own = tw_document_get_file (tw_window_get_document (window));

  if (error) {
    tw_get_file_state (window)->closing = FALSE;
    tw_document_settle (tw_window_get_document (window));
    if (error->domain == TW_DISK_ERROR && own && g_file_equal (own, file))
      tw_outside_changes_ask_to_replace (window);
    else
      report_failure (window, file, error);
    return;
  }
  tw_recent_add (file);
  tw_window_flash (window, _ ("Saved"));
  /* This asks again if something was drawn meanwhile. */
  if (!tw_saver_is_saving (saver) && tw_get_file_state (window)->closing) {
    tw_get_file_state (window)->closing = FALSE;
    gtk_window_close (GTK_WINDOW (window));
  }
}

void
tw_save_to (TwWindow *window, GFile *file, gboolean force)
{
  tw_window_flash (window, _ ("Saving…"));
  tw_sources_prepare_save (tw_get_file_state (window)->sources, file);
  tw_saver_save (tw_get_file_state (window)->saver, file, force);
}

/* A file named as another format would not open again, and may be someone's engine data. */
static gboolean
accept_name (TwWindow *window, GFile *file)
{
  const TwFormat *format = tw_format_for_file (file);
  g_autofree char *body = NULL;

  if (!format || format == &tw_format_thinwall)
    return TRUE;
  body = g_strdup_printf (
    _ ("A name that ends in “%s” means another format. Save with a name that ends in “.thinwall”, or use Export."),
    format->extension);
  tw_window_tell (window, _ ("Not Saved"), body);
  return FALSE;
}

/* Two windows on one file would each save over the other's work. */
static gboolean
accept_file (TwWindow *window, GFile *file)
{
  TwWindow *holder = tw_find_window_of (window, file);
  g_autofree char *name = tw_file_get_name (file);
  g_autofree char *body = NULL;

  if (!holder || holder == window)
    return TRUE;
  body =
    g_strdup_printf (_ ("“%s” is open in another window. Close that window first, or save under another name."), name);
  tw_window_tell (window, _ ("Not Saved"), body);
  return FALSE;
}

/* The user has been asked about replacing the file. */
static void
on_chosen (GFile *file, gpointer window)
{
  if (file && accept_name (window, file) && accept_file (window, file))
    tw_save_to (window, file, TRUE);
  else
    tw_get_file_state (window)->closing = FALSE;
}

void
tw_save_as (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_exchange_choose_output (window, _ ("Save As"), &tw_format_thinwall, NULL, on_chosen, window);
}

static void
save (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  GFile *file = tw_saver_get_destination (tw_get_file_state (window)->saver);

  if (file)
    tw_save_to (window, file, FALSE);
  else
    tw_save_as (window, NULL);
}

static void
on_close_response (const char *response, gpointer window)
{
  if (g_str_equal (response, "discard")) {
    gtk_window_destroy (window);
  } else if (g_str_equal (response, "save")) {
    tw_get_file_state (window)->closing = TRUE;
    save (window, NULL);
  }
}

/* Where it has to ask, it closes the window itself if the answer allows. */
static gboolean
on_close_request (TwWindow *window)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                   { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  TwDocument *document = tw_window_get_document (window);
  g_autofree char *body = NULL;

  if (tw_has_dialog (GTK_WINDOW (window)))
    return GDK_EVENT_STOP;
  if (tw_saver_is_saving (tw_get_file_state (window)->saver)) {
    tw_get_file_state (window)->closing = TRUE;
    return GDK_EVENT_STOP;
  }
  tw_document_settle (document);
  if (!tw_document_is_modified (document))
    return GDK_EVENT_PROPAGATE;
  body =
    g_strdup_printf (_ ("“%s” has changes that will be lost if they are not saved."), tw_document_get_label (document));
  tw_alert_show (GTK_WINDOW (window), _ ("Save Changes?"), body, NULL, responses, on_close_response, window);
  return GDK_EVENT_STOP;
}

void
tw_saving_follow (TwWindow *window)
{
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  /* Last, since it may close the window, which what exports on saving still needs. */
  g_signal_connect_object (tw_get_file_state (window)->saver, "saved", G_CALLBACK (on_saved), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
close_window (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  gtk_window_close (GTK_WINDOW (window));
}

static void
quit (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GList) windows =
    g_list_copy (gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (window))));

  for (const GList *item = windows; item; item = item->next)
    gtk_window_close (item->data);
}

static const TwWindowAction actions[] = {
  { "save", N_ ("Save"), "<Control>s", .activate = save },
  { "save-as", N_ ("Save As"), "<Control><Shift>s", .activate = tw_save_as },
  { "close", N_ ("Close the Window"), "<Control>w", .activate = close_window },
  { "quit", N_ ("Quit"), "<Control>q", .activate = quit },
  { 0 },
};

const TwActionTable tw_save_actions = { TW_PAGE_ANY, actions };
