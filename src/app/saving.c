#include "app/saving.h"

#include "app/actions.h"
#include "app/compat.h"
#include "app/exchange.h"
#include "app/recent.h"

#include <glib/gi18n.h>

static void save_as (TwWindow *window, TwFileFunc chosen);
static void on_chosen (GFile *file, gpointer window);

static void
on_failure_response (const char *response, gpointer window)
{
  if (g_str_equal (response, "save-as"))
    save_as (window, on_chosen);
}

static gboolean
save_to (TwWindow *window, GFile *file)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  g_autoptr (GError) error = NULL;

  if (!tw_document_save (tw_window_get_document (window), file, &error)) {
    tw_alert_show (GTK_WINDOW (window), _ ("Could Not Save"), error->message, NULL, responses, on_failure_response,
                   window);
    return FALSE;
  }
  tw_recent_add (file);
  tw_window_flash (window, _ ("Saved"));
  return TRUE;
}

/* A file named as another format would not open again, and may be someone's engine data. */
static gboolean
accept_name (TwWindow *window, GFile *file)
{
  const TwFormat *format = tw_format_for_reading (file);
  g_autofree char *body = NULL;

  if (format == &tw_format_thinwall)
    return TRUE;
  body = g_strdup_printf (
    _ ("A name that ends in “%s” means another format. Save with a name that ends in “.thinwall”, or use Export."),
    format->extension);
  tw_window_tell (window, _ ("Not Saved"), body);
  return FALSE;
}

static void
on_chosen (GFile *file, gpointer window)
{
  if (file && accept_name (window, file))
    save_to (window, file);
}

static void
on_chosen_to_close (GFile *file, gpointer window)
{
  if (file && accept_name (window, file) && save_to (window, file))
    gtk_window_destroy (window);
}

static void
save_as (TwWindow *window, TwFileFunc chosen)
{
  tw_exchange_choose_output (window, _ ("Save As"), &tw_format_thinwall, NULL, chosen, window);
}

static void
save (TwWindow *window, TwFileFunc chosen)
{
  GFile *file = tw_document_get_file (tw_window_get_document (window));

  if (file)
    chosen (file, window);
  else
    save_as (window, chosen);
}

static void
on_close_response (const char *response, gpointer window)
{
  if (g_str_equal (response, "discard"))
    gtk_window_destroy (window);
  else if (g_str_equal (response, "save"))
    save (window, on_chosen_to_close);
}

gboolean
tw_confirm_close (TwWindow *window)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                   { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  TwDocument *document = tw_window_get_document (window);
  g_autofree char *body = NULL;

  if (tw_has_dialog (GTK_WINDOW (window)))
    return FALSE;
  tw_document_settle (document);
  if (!tw_document_is_modified (document))
    return TRUE;
  body =
    g_strdup_printf (_ ("“%s” has changes that will be lost if they are not saved."), tw_document_get_name (document));
  tw_alert_show (GTK_WINDOW (window), _ ("Save Changes?"), body, NULL, responses, on_close_response, window);
  return FALSE;
}

static void
activate_save (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  save (window, on_chosen);
}

static void
activate_save_as (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  save_as (window, on_chosen);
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
  { "save", N_ ("Save"), "<Control>s", .activate = activate_save },
  { "save-as", N_ ("Save As"), "<Control><Shift>s", .activate = activate_save_as },
  { "close", N_ ("Close the Window"), "<Control>w", .activate = close_window },
  { "quit", N_ ("Quit"), "<Control>q", .activate = quit },
  { 0 },
};

const TwActionTable tw_save_actions = { TW_PAGE_ANY, actions };
