#include "app/maze/palette-delete-form.h"

#include "app/shell/old-form.h"
#include "edit/maze/palette-ops.h"
#include "edit/maze/tile-ops.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

static void
accept_replacement (TwOldForm *form)
{
  TwDocument *document = tw_window_get_document (tw_old_form_get_window (form));
  const GArray *numbers = tw_old_form_get_data (form);

  tw_palettes_delete (document, g_array_index (numbers, int, 0),
                      g_array_index (numbers, int, 1 + tw_old_form_get_int (form, "replacement")));
}

void
tw_palette_delete_form_show (TwWindow *owner, GtkWindow *parent, const TwPalette *palette)
{
  static const TwOldFormClass replace_form = { "maze/palette-delete", N_ ("Delete a Palette in Use?"), N_ ("_Delete"),
                                               NULL, accept_replacement };
  TwDocument *document = tw_window_get_document (owner);
  const GPtrArray *palettes = tw_document_get (document)->palettes;
  int number = palette->number;
  TwQuery users = { TW_QUERY_EVERYWHERE, TW_FIELD_PALETTE, number };
  int count = tw_query_count (&users, tw_window_get_shared (owner)->maze);
  g_autofree char *body =
    g_strdup_printf (ngettext ("%d tile uses “%s”.", "%d tiles use “%s”.", count), count, palette->name);
  /* The palette to delete, and then those offered in its place. */
  g_autoptr (GArray) numbers = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), &number, 1);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  TwOldForm *form;

  for (guint i = 0; i < palettes->len; i++) {
    const TwPalette *other = palettes->pdata[i];

    if (other->number != number) {
      gtk_string_list_take (
        names, tw_adventure_describe_value (tw_document_get (document), TW_FIELD_PALETTE, other->number, 0));
      g_array_append_val (numbers, other->number);
    }
  }
  if (count == 0) {
    tw_palettes_delete (document, number, g_array_index (numbers, int, 1));
    return;
  }
  form = tw_old_form_new (&replace_form, owner, g_array_ref (numbers), (GDestroyNotify) g_array_unref);
  adw_combo_row_set_model (tw_old_form_get_widget (form, "replacement"), G_LIST_MODEL (names));
  tw_old_form_set_destructive (form);
  tw_old_form_show_over (form, parent, body);
}
