#include "app/account.h"

#include "app/compat.h"
#include "app/widgets.h"
#include "formats/file-io.h"

#include <glib/gi18n.h>

/* A map can name thousands of missing pictures. */
#define MOST_ROWS 100

static void
add_row (GtkListBox *list, const char *text)
{
  g_autoptr (GString) glued = g_string_new (text);
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                  48, "margin-start", 12, "margin-end", 12, "margin-top", 5, "margin-bottom", 5, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", FALSE, NULL);

  /* A count does not go on a line of its own. */
  g_string_replace (glued, ": ", ":\u00a0", 0);
  gtk_label_set_text (GTK_LABEL (label), glued->str);
  tw_widget_set_name (row, text);
  gtk_list_box_append (list, row);
}

void
tw_account_show (TwWindow *window, GFile *file, const GPtrArray *notes)
{
  g_autofree char *name = tw_file_get_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Imported “%s”"), name);
  g_autofree char *more = g_strdup_printf (_ ("Further notes: %d."), (int) notes->len - MOST_ROWS);
  g_autoptr (GtkBuilder) builder = NULL;
  GtkListBox *list;

  if (notes->len == 0) {
    tw_window_toast (window, heading);
    return;
  }
  builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/account.ui"));
  list = GTK_LIST_BOX (gtk_builder_get_object (builder, "list"));
  for (guint i = 0; i < MIN (notes->len, MOST_ROWS); i++)
    add_row (list, notes->pdata[i]);
  if (notes->len > MOST_ROWS)
    add_row (list, more);
  tw_alert_show (GTK_WINDOW (window), heading, _ ("The file is left as it is. Here is what had to change."),
                 GTK_WIDGET (gtk_builder_get_object (builder, "account")),
                 (const TwResponse[]){ { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } }, NULL, NULL);
}
