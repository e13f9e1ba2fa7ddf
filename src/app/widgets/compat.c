#include "app/widgets/compat.h"

#include "app/widgets/key-bindings.h"
#include "app/widgets/pointer-guard.h"
#include "app/widgets/portal.h"
#include "app/widgets/widgets.h"

#include <math.h>

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT(function, alert, ...) adw_alert_dialog_##function (ADW_ALERT_DIALOG (alert), __VA_ARGS__)
#else
#define ALERT(function, alert, ...) adw_message_dialog_##function (ADW_MESSAGE_DIALOG (alert), __VA_ARGS__)
#endif

/* A dialog that has not been answered yet. */
typedef struct {
  GtkWindow *parent;
  TwResponseFunc respond;
  TwFileFunc chosen;
  gpointer user_data;
#if GTK_CHECK_VERSION(4, 10, 0)
  GFile *(*finish) (GtkFileDialog *dialog, GAsyncResult *result, GError **error);
#endif
} Pending;

/* The parent of each. */
static GSList *parents;

gboolean
tw_has_dialog (GtkWindow *parent)
{
  return g_slist_find (parents, parent) != NULL;
}

static Pending *
pending_new (GtkWindow *parent, TwResponseFunc respond, TwFileFunc chosen, gpointer user_data)
{
  parents = g_slist_prepend (parents, parent);
  return g_memdup2 (&(Pending){ g_object_ref (parent), respond, chosen, .user_data = user_data }, sizeof (Pending));
}

static void
pending_finish (Pending *pending, const char *response, GFile *file)
{
  parents = g_slist_remove (parents, pending->parent);
  if (pending->respond)
    pending->respond (response, pending->user_data);
  if (pending->chosen)
    pending->chosen (file, pending->user_data);
  g_object_unref (pending->parent);
  g_free (pending);
}

static void
on_alert_response (GObject *alert, const char *response, Pending *pending)
{
  g_signal_handlers_disconnect_by_data (alert, pending);
  pending_finish (pending, response, NULL);
}

GObject *
tw_alert_show (GtkWindow *parent, const char *heading, const char *body, GtkWidget *content,
               const TwResponse *responses, TwResponseFunc respond, gpointer user_data)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  GObject *alert = G_OBJECT (adw_alert_dialog_new (heading, body));
#else
  GObject *alert = G_OBJECT (adw_message_dialog_new (parent, heading, body));
#endif

  ALERT (set_extra_child, alert, content);
  ALERT (set_close_response, alert, responses->id);
  for (const TwResponse *response = responses; response->id; response++) {
    ALERT (add_response, alert, response->id, response->label);
    ALERT (set_response_appearance, alert, response->id, response->appearance);
    if (response == responses || response->appearance != ADW_RESPONSE_DEFAULT)
      ALERT (set_default_response, alert, response->id);
  }
  g_signal_connect (alert, "response", G_CALLBACK (on_alert_response), pending_new (parent, respond, NULL, user_data));

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (parent));
#else
  /* An alert outlives its answer a little, and must not outlive a parent that the answer closed. */
  tw_free_with (alert, g_object_ref (parent), g_object_unref);
  gtk_window_set_title (GTK_WINDOW (alert), heading);
  gtk_window_present (GTK_WINDOW (alert));
#endif
  return alert;
}

void
tw_alert_enable_response (GObject *alert, const char *id, gboolean enabled)
{
  ALERT (set_response_enabled, alert, id, enabled);
}

static void
on_dialog_closed (GtkWidget *dialog, Pending *pending)
{
  g_signal_handlers_disconnect_by_data (dialog, pending);
  pending_finish (pending, NULL, NULL);
}

static void
present_dialog (GtkWidget *dialog, GtkWindow *parent, const char *title)
{
  Pending *pending = pending_new (parent, NULL, NULL, NULL);

  g_object_set (dialog, "title", title, NULL);
#if ADW_CHECK_VERSION(1, 5, 0)
  g_signal_connect (dialog, "closed", G_CALLBACK (on_dialog_closed), pending);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (parent));
#else
  g_signal_connect (dialog, "unmap", G_CALLBACK (on_dialog_closed), pending);
  g_object_set (dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

GtkWidget *
tw_dialog_show (GtkWindow *parent, const char *title, GtkWidget *content, int width, int height)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  GtkWidget *dialog =
    g_object_new (ADW_TYPE_DIALOG, "child", content, "content-width", width, "content-height", height, NULL);
#else
  GtkWidget *dialog =
    g_object_new (ADW_TYPE_WINDOW, "content", content, "default-width", width, "default-height", height, NULL);

  tw_widget_add_key (dialog, "Escape", gtk_named_action_new ("window.close"));
  tw_pointer_guard_attach (dialog);
#endif

  present_dialog (dialog, parent, title);
  return dialog;
}

void
tw_dialog_close (GtkWidget *dialog)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (dialog));
#else
  gtk_window_close (GTK_WINDOW (dialog));
#endif
}

void
tw_about_show (GtkWidget *about, GtkWindow *parent, const char *title, const char *terms_title, const char *terms)
{
  g_autofree char *markup = g_markup_escape_text (terms, -1);

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_about_dialog_add_legal_section (ADW_ABOUT_DIALOG (about), terms_title, NULL, GTK_LICENSE_CUSTOM, markup);
#else
  adw_about_window_add_legal_section (ADW_ABOUT_WINDOW (about), terms_title, NULL, GTK_LICENSE_CUSTOM, markup);
#endif
  present_dialog (about, parent, title);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  g_autoptr (GFile) file = ((Pending *) pending)->finish (GTK_FILE_DIALOG (dialog), result, NULL);

  pending_finish (pending, NULL, file);
}

static void
show_chooser (const TwFileRequest *request, GFile *folder, Pending *pending)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, request->title);
  gtk_file_dialog_set_filters (dialog, request->filters);
  gtk_file_dialog_set_initial_folder (dialog, folder);
  if (request->folder) {
    pending->finish = gtk_file_dialog_select_folder_finish;
    gtk_file_dialog_select_folder (dialog, pending->parent, NULL, on_chosen, pending);
  } else if (request->name) {
    gtk_file_dialog_set_initial_name (dialog, request->name);
    pending->finish = gtk_file_dialog_save_finish;
    gtk_file_dialog_save (dialog, pending->parent, NULL, on_chosen, pending);
  } else {
    pending->finish = gtk_file_dialog_open_finish;
    gtk_file_dialog_open (dialog, pending->parent, NULL, on_chosen, pending);
  }
}

#else

static void
on_chooser_response (GtkFileChooser *chooser, int response, Pending *pending)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  g_object_unref (chooser);
  pending_finish (pending, NULL, file);
}

static void
show_chooser (const TwFileRequest *request, GFile *folder, Pending *pending)
{
  GtkFileChooserAction action = request->folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                : request->name ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *chooser =
    GTK_FILE_CHOOSER (gtk_file_chooser_native_new (request->title, pending->parent, action, NULL, NULL));

  for (guint i = 0; request->filters && i < g_list_model_get_n_items (request->filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

    gtk_file_chooser_add_filter (chooser, filter);
  }
  if (folder)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (request->name)
    gtk_file_chooser_set_current_name (chooser, request->name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), pending);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
tw_choose_file (GtkWindow *parent, const TwFileRequest *request, TwFileFunc chosen, gpointer user_data)
{
  /* Never the portal's own folder, where a second file would seem to be written and be lost. */
  g_autoptr (GFile) folder = request->beside ? tw_portal_get_folder (request->beside) : NULL;

  show_chooser (request, folder, pending_new (parent, NULL, chosen, user_data));
}

GtkWidget *
tw_colour_button_new (const char *name)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  GtkWidget *button =
    gtk_color_dialog_button_new (g_object_new (GTK_TYPE_COLOR_DIALOG, "title", name, "with-alpha", FALSE, NULL));
#else
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "title", name, "use-alpha", FALSE, "modal", TRUE, NULL);
#endif

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  tw_widget_set_name (button, name);
  return button;
}

int
tw_colour_button_get (GtkWidget *button)
{
  g_autoptr (GdkRGBA) rgba = NULL;

  g_object_get (button, "rgba", &rgba, NULL);
  return (int) (lroundf (rgba->red * 255) << 16 | lroundf (rgba->green * 255) << 8 | lroundf (rgba->blue * 255));
}

void
tw_colour_button_set (GtkWidget *button, int colour)
{
  GdkRGBA rgba = tw_colour_to_rgba (tw_colour_with_alpha (colour, 255));

  g_object_set (button, "rgba", &rgba, NULL);
}

/* GTK forgets the role that an item had before it was in a window, and takes it again only when it changes. */
static void
restate_roles (GtkWidget *widget)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton")) {
    int role;

    g_object_get (widget, "role", &role, NULL);
    g_object_set (widget, "role", 0, NULL);
    g_object_set (widget, "role", role, NULL);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    restate_roles (child);
}

void
tw_menu_button_keep_roles (GtkMenuButton *button)
{
  if (gtk_menu_button_get_popover (button))
    g_signal_connect_after (gtk_menu_button_get_popover (button), "map", G_CALLBACK (restate_roles), NULL);
}
