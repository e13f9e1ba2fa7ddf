#include "app/widgets/row-chooser.h"

#include "app/widgets/index-list.h"
#include "app/widgets/widgets.h"
#include "edit/data/row-offers.h"
#include "model/data/values.h"
#include "render/core/row-art.h"

#include <glib/gi18n.h>
#include <string.h>

#define PICTURE_SIZE 24

typedef struct {
  const TwTable *table;
  const TwRow *row;
  gboolean is_built_in;
} Choice;

struct _TwRowChooser {
  GtkPopover parent_instance;
  GtkEditable *search;
  GtkListView *list;
  GtkWidget *scroller, *go, *add;
  GtkLabel *empty, *add_label;

  TwAdventure *adventure;
  char *first;

  /* As they were when it opened. */
  GPtrArray *tables;
  const TwTable *built_in; /* one of them, or NULL */
  int cast;                /* of the built-in rows */
  GArray *choices;
  TwIndexList *model;
};

G_DEFINE_FINAL_TYPE (TwRowChooser, tw_row_chooser, GTK_TYPE_POPOVER)

static guint chosen_signal;

static void
finalize (GObject *object)
{
  TwRowChooser *self = TW_ROW_CHOOSER (object);

  g_ptr_array_unref (self->tables);
  g_clear_pointer (&self->adventure, tw_part_unref);
  g_free (self->first);
  g_array_unref (self->choices);

  G_OBJECT_CLASS (tw_row_chooser_parent_class)->finalize (object);
}

static void
tw_row_chooser_class_init (TwRowChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  chosen_signal = g_signal_new ("chosen", TW_TYPE_ROW_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                G_TYPE_STRING, G_TYPE_STRING);
  TW_BIND_TEMPLATE (klass, TwRowChooser, "widgets/row-chooser.ui", TW_CHILD (search), TW_CHILD (list),
                    TW_CHILD (scroller), TW_CHILD (empty), TW_CHILD (go), TW_CHILD (add), TW_CHILD (add_label));
}

static void
refill (TwRowChooser *self)
{
  g_autofree char *typed = tw_name_trim (gtk_editable_get_text (self->search)), *words = g_utf8_casefold (typed, -1);
  g_autofree char *add = g_strdup_printf (_ ("Add “%s”"), typed);
  gboolean is_new = self->cast >= 0 && *words;

  tw_index_list_resize (self->model, 0);
  g_array_set_size (self->choices, 0);
  for (guint i = 0; i < self->tables->len; i++) {
    const TwTable *table = self->tables->pdata[i];

    for (int row = 0; row < (int) table->rows->len; row++) {
      g_autofree char *name = *words ? g_utf8_casefold (tw_table_get_row (table, row)->name, -1) : NULL;

      if (!name || strstr (name, words))
        g_array_append_vals (self->choices, &(Choice){ table, tw_table_get_row (table, row), table == self->built_in },
                             1);
      is_new &= g_strcmp0 (name, words) != 0;
    }
  }
  tw_index_list_resize (self->model, self->choices->len);
  gtk_label_set_text (self->empty, *words ? _ ("No row has that name. Add it to a table on the Data page.")
                                          : _ ("Make a table of monsters, items or characters on the Data page."));
  gtk_label_set_text (self->add_label, add);
  gtk_widget_set_visible (GTK_WIDGET (self->search), *words || self->choices->len || self->cast >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->empty), !self->choices->len && self->cast < 0);
  gtk_widget_set_visible (self->go, !self->choices->len && self->cast < 0);
  gtk_widget_set_visible (self->add, is_new);
  gtk_widget_set_visible (self->scroller, self->choices->len > 0);
}

static void
add_and_choose (TwRowChooser *self, const char *row)
{
  g_autofree char *table = g_strdup (self->built_in->name);
  g_autofree char *target = g_strconcat (tw_cast_get_name (self->cast), "\n", row, NULL);

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.row-take", "s", target);
  g_signal_emit (self, chosen_signal, 0, table, row);
}

static void
add_typed (TwRowChooser *self)
{
  g_autofree char *typed = tw_name_trim (gtk_editable_get_text (self->search));

  add_and_choose (self, typed);
}

static void
choose (TwRowChooser *self, guint position)
{
  const Choice *choice = position < self->choices->len ? &g_array_index (self->choices, Choice, position) : NULL;

  if (choice && choice->is_built_in) {
    add_and_choose (self, choice->row->name);
  } else if (choice) {
    gtk_popover_popdown (GTK_POPOVER (self));
    g_signal_emit (self, chosen_signal, 0, choice->table->name, choice->row->name);
  }
}

static void
choose_first (TwRowChooser *self)
{
  if (!self->choices->len && gtk_widget_get_visible (self->add))
    add_typed (self);
  else
    choose (self, 0);
}

static void
go_to_data (TwRowChooser *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "data");
}

static void
set_up_item (G_GNUC_UNUSED TwRowChooser *self, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "single-line-mode", TRUE, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10,
                                     "css-classes", (const char *[]){ "dim-label", "caption", NULL }, NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
bind_item (TwRowChooser *self, GtkListItem *item)
{
  const Choice *choice = &g_array_index (self->choices, Choice, tw_index_of (gtk_list_item_get_item (item)));
  GtkWidget *box = gtk_list_item_get_child (item), *picture = gtk_widget_get_first_child (box);

  tw_image_take (GTK_IMAGE (picture),
                 tw_figure_render (tw_row_get_image (choice->table, choice->row), 2 * PICTURE_SIZE));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (picture)), choice->row->name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), choice->is_built_in     ? _ ("Built-in")
                                                                   : self->tables->len > 1 ? choice->table->name
                                                                                           : "");
}

static void
gather_tables (TwRowChooser *self, const TwAdventure *adventure)
{
  int cast = tw_adventure_check_tables (adventure, 1, 1, NULL) ? tw_cast_find (self->first) : -1;
  g_autoptr (TwTable) built_in = cast < 0 ? NULL : tw_row_offers_new (adventure, cast);
  int index = tw_adventure_find_table (adventure, self->first);

  self->cast = cast;
  self->built_in = built_in;
  tw_index_list_resize (self->model, 0);
  g_ptr_array_unref (self->tables);
  self->tables = built_in ? tw_row_offers_list_tables (adventure, cast, built_in)
                          : tw_member_copy (TW_MEMBER_LIST, adventure->tables);
  if (!built_in && index > 0)
    tw_part_list_move (self->tables, index, 0);
  g_object_set (self->search, "placeholder-text",
                built_in ? _ ("Search, or type a new name") : _ ("Search your tables"), NULL);
}

static void
on_show (TwRowChooser *self)
{
  if (self->adventure)
    gather_tables (self, self->adventure);
  gtk_editable_set_text (self->search, "");
  refill (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
tw_row_chooser_init (TwRowChooser *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->cast = -1;
  self->tables = tw_part_list_new ();
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  self->model = tw_index_list_new ();
  selection = gtk_no_selection_new (G_LIST_MODEL (self->model));
  tw_connect (factory, "setup", set_up_item, self);
  tw_connect (factory, "bind", bind_item, self);
  g_object_set (self->list, "factory", factory, "model", selection, NULL);
  tw_connect (self->list, "activate", choose, self);
  tw_connect (self->add, "clicked", add_typed, self);
  tw_connect (self->go, "clicked", go_to_data, self);
  tw_connect (self->search, "changed", refill, self);
  tw_connect (self->search, "activate", choose_first, self);
  tw_connect (self->search, "stop-search", gtk_popover_popdown, self);
  g_signal_connect (self, "show", G_CALLBACK (on_show), NULL);
}

TwRowChooser *
tw_row_chooser_new (const char *first)
{
  TwRowChooser *self = g_object_new (TW_TYPE_ROW_CHOOSER, NULL);

  self->first = g_strdup (first);
  return self;
}

void
tw_row_chooser_offer (TwRowChooser *self, const TwAdventure *adventure)
{
  g_clear_pointer (&self->adventure, tw_part_unref);
  self->adventure = tw_part_duplicate (adventure);
}
