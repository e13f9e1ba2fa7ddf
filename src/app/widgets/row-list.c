#include "app/widgets/row-list.h"

#include "app/widgets/row-chooser.h"
#include "app/widgets/widgets.h"
#include "model/core/row-use.h"
#include "render/core/row-art.h"
#include "render/maze/glyphs.h"

#include <glib/gi18n.h>

typedef struct {
  GtkBox parent_instance;
  GtkImage *picture;
  GtkLabel *name;
  GtkSpinButton *count;
  GtkWidget *edit, *remove;
} TwRowLine;

TW_DEFINE_WIDGET (TwRowLine, tw_row_line, GtkBox, GTK_TYPE_BOX, "widgets/row-line.ui", TW_CHILD (picture),
                  TW_CHILD (name), TW_CHILD (count), TW_CHILD (edit), TW_CHILD (remove))

struct _TwRowList {
  GtkBox parent_instance;
  GtkBox *lines;
  GtkMenuButton *add;

  TwRowChooser *chooser;
  GPtrArray *rows;
  char *count;
  gboolean showing; /* so a signal is not the user's doing */
};

G_DEFINE_FINAL_TYPE (TwRowList, tw_row_list, GTK_TYPE_BOX)

static guint edited_signal;

static void
finalize (GObject *object)
{
  TwRowList *self = TW_ROW_LIST (object);

  g_ptr_array_unref (self->rows);
  g_free (self->count);

  G_OBJECT_CLASS (tw_row_list_parent_class)->finalize (object);
}

static void
tw_row_list_class_init (TwRowListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  edited_signal = g_signal_new ("edited", TW_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  TW_BIND_TEMPLATE (klass, TwRowList, "widgets/row-list.ui", TW_CHILD (lines), TW_CHILD (add));
}

static void
tw_row_list_init (TwRowList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = tw_part_list_new ();
}

static guint
find_line (GtkWidget *control)
{
  guint index = 0;

  for (GtkWidget *line = gtk_widget_get_parent (control); (line = gtk_widget_get_prev_sibling (line));)
    index++;
  return index;
}

static void
on_count (TwRowList *self, GtkSpinButton *spin)
{
  guint index = find_line (GTK_WIDGET (spin));

  if (self->showing || index >= self->rows->len)
    return;
  ((TwRowUse *) tw_part_edit (&self->rows->pdata[index]))->count = gtk_spin_button_get_value_as_int (spin);
  g_signal_emit (self, edited_signal, 0);
}

static void
on_remove (TwRowList *self, GtkWidget *button)
{
  if (find_line (button) >= self->rows->len)
    return;
  g_ptr_array_remove_index (self->rows, find_line (button));
  gtk_widget_grab_focus (GTK_WIDGET (self->add));
  g_signal_emit (self, edited_signal, 0);
}

static void
on_edit (TwRowList *self, GtkWidget *button)
{
  const TwRowUse *use = find_line (button) < self->rows->len ? self->rows->pdata[find_line (button)] : NULL;
  g_autofree char *target = use ? g_strconcat (use->ref.table, "\n", use->ref.row, NULL) : NULL;

  if (target)
    gtk_widget_activate_action (button, "win.row-show", "s", target);
}

static void
on_chosen (TwRowList *self, const char *table, const char *row)
{
  if (!self->count)
    g_ptr_array_set_size (self->rows, 0);
  tw_row_uses_count_in (self->rows, table, row);
  g_signal_emit (self, edited_signal, 0);
}

TwRowList *
tw_row_list_new (const char *label, const char *count, const char *table)
{
  TwRowList *self = g_object_new (TW_TYPE_ROW_LIST, NULL);
  g_autofree char *name = g_strdup_printf (count ? _ ("Add to “%s”") : _ ("Choose “%s”"), label);

  self->count = g_strdup (count);
  gtk_menu_button_set_label (self->add, count ? _ ("Add…") : _ ("Choose…"));
  self->chooser = tw_row_chooser_new (table);
  gtk_menu_button_set_popover (self->add, GTK_WIDGET (self->chooser));
  tw_menu_button_set_label (self->add, name, NULL);
  tw_connect (self->chooser, "chosen", on_chosen, self);
  return self;
}

static GtkWidget *
add_line (TwRowList *self)
{
  TwRowLine *line = g_object_new (tw_row_line_get_type (), NULL);

  gtk_spin_button_set_range (line->count, 1, TW_MAX_ROW_COUNT);
  gtk_widget_set_visible (GTK_WIDGET (line->count), self->count != NULL);
  tw_connect (line->count, "value-changed", on_count, self);
  tw_connect (line->edit, "clicked", on_edit, self);
  tw_connect (line->remove, "clicked", on_remove, self);
  gtk_box_append (self->lines, GTK_WIDGET (line));
  return GTK_WIDGET (line);
}

static void
show_line (TwRowList *self, TwRowLine *line, const TwRowUse *use, const TwAdventure *adventure)
{
  gboolean is_there = tw_row_ref_resolve (&use->ref, adventure, NULL) != NULL;
  /* Translators: such as "How many", and the name of a monster or an item. */
  g_autofree char *count = g_strdup_printf (_ ("%s: %s"), self->count ? self->count : "", use->ref.row);
  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), use->ref.row);
  g_autofree char *tip =
    g_strdup_printf (is_there ? _ ("Edit “%s” in “%s”") : _ ("There is no “%s” in “%s”"), use->ref.row, use->ref.table);
  TwImage image = tw_row_ref_get_image (&use->ref, adventure);
  int size = 2 * gtk_image_get_pixel_size (line->picture);

  tw_image_take (line->picture, image.picture ? tw_figure_render (image, size)
                                              : tw_glyph_render (TW_THING_ROWS, tw_get_theme (), size));
  tw_label_update (line->name, use->ref.row);
  tw_widget_set_class (GTK_WIDGET (line->name), "error", !is_there);
  tw_widget_set_label (line->edit, tip, NULL);
  tw_spin_button_update (line->count, use->count);
  tw_widget_set_label (GTK_WIDGET (line->count), count, NULL);
  tw_widget_set_label (line->remove, remove, NULL);
}

void
tw_row_list_show (TwRowList *self, const TwAdventure *adventure, const GPtrArray *rows)
{
  GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self->lines));

  tw_row_chooser_offer (self->chooser, adventure);
  g_ptr_array_unref (self->rows);
  self->rows = tw_member_copy (TW_MEMBER_LIST, (GPtrArray *) rows);
  self->showing = TRUE;
  for (guint i = 0; i < rows->len; i++, line = gtk_widget_get_next_sibling (line)) {
    line = line ? line : add_line (self);
    gtk_widget_set_visible (line, TRUE);
    show_line (self, (TwRowLine *) line, rows->pdata[i], adventure);
  }
  /* They are kept, since one of them may be in the middle of its own click. */
  for (; line; line = gtk_widget_get_next_sibling (line))
    gtk_widget_set_visible (line, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->add), self->count || !rows->len);
  self->showing = FALSE;
}

GPtrArray *
tw_row_list_dup_rows (TwRowList *self)
{
  return tw_member_copy (TW_MEMBER_LIST, self->rows);
}
