#include "app/walk/key-box.h"

#include "app/widgets/widgets.h"
#include "render/core/row-art.h"
#include "render/maze/glyphs.h"
#include "render/sight/sight-props.h"

#include <glib/gi18n.h>

#define MARK_PIXELS 16
#define MOST_ROWS 100

struct _TwKeyBox {
  AdwBin parent_instance;

  GtkMenuButton *change;
  GtkWidget *nothing, *heading;
  GtkBox *items, *switches;

  const TwWalk *walk;
  guint stamp; /* of what is listed */
};

G_DEFINE_FINAL_TYPE (TwKeyBox, tw_key_box, ADW_TYPE_BIN)

/* Takes the picture. */
static GtkWidget *
make_row (cairo_surface_t *picture, const char *text)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *mark =
    g_object_new (GTK_TYPE_IMAGE, "pixel-size", MARK_PIXELS, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  tw_image_take (GTK_IMAGE (mark), picture);
  gtk_box_append (GTK_BOX (row), mark);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                               "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 22, NULL));
  return row;
}

static GtkWidget *
make_key_row (const TwWalk *walk, guint key, const char *text, const TwTheme *theme)
{
  return make_row (
    tw_glyph_render (tw_glyph_with_key (TW_GLYPH_MARK, tw_game_get_key_look (walk->game, key)), theme, 2 * MARK_PIXELS),
    text);
}

/* What has no picture of its own has its chest's. */
static void
add_loot (TwKeyBox *self, const TwWalk *walk)
{
  g_autoptr (GPtrArray) loot = tw_walk_list_loot (walk);

  for (guint i = loot->len; i-- > MAX (loot->len, MOST_ROWS) - MOST_ROWS;) {
    const TwRowUse *use = loot->pdata[i];
    TwImage image = tw_row_ref_get_image (&use->ref, walk->adventure);
    g_autofree char *text =
      use->count > 1 ? g_strdup_printf ("%s × %d", use->ref.row, use->count) : g_strdup (use->ref.row);

    gtk_box_append (
      self->items,
      make_row (tw_figure_render (image.picture ? image : tw_prop_get_image (TW_PROP_CHEST, NULL), 2 * MARK_PIXELS),
                text));
  }
}

/* The newest is first, where it can be seen. */
void
tw_key_box_show (TwKeyBox *self, const TwWalk *walk)
{
  g_autoptr (GArray) held = tw_walk_memory_list_keys (walk->memory, walk->game);
  guint stamp = tw_key_looks_hash (tw_game_get_looks (walk->game));

  stamp = (stamp + tw_adventure_stamp_tables (walk->adventure) + walk->epoch) * 1000003 + walk->chests->len;
  for (guint i = 0; i < held->len; i++)
    stamp = (stamp * 1000003 + g_array_index (held, guint, i)) * 257 +
            tw_play_get_key (&walk->game->play, g_array_index (held, guint, i));
  gtk_widget_set_sensitive (GTK_WIDGET (self->change), walk->game->pack->keys->len > 0 && !tw_walk_is_over (walk));
  if (self->walk && stamp == self->stamp)
    return;
  self->walk = walk;
  self->stamp = stamp;
  tw_box_clear (self->items);
  tw_box_clear (self->switches);
  for (guint i = MAX (held->len, MOST_ROWS) - MOST_ROWS; i < held->len; i++) {
    guint key = g_array_index (held, guint, i);
    g_autoptr (GString) text = g_string_new (NULL);

    tw_game_append_key (walk->game, key, text);
    gtk_box_prepend (tw_game_get_key_look (walk->game, key).is_switch ? self->switches : self->items,
                     make_key_row (walk, key, text->str, tw_theme_get (TRUE)));
  }
  add_loot (self, walk);
  gtk_widget_set_visible (self->nothing, !gtk_widget_get_first_child (GTK_WIDGET (self->items)));
  gtk_widget_set_visible (GTK_WIDGET (self->items), !gtk_widget_get_visible (self->nothing));
  gtk_widget_set_visible (self->heading, gtk_widget_get_first_child (GTK_WIDGET (self->switches)) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->switches), gtk_widget_get_visible (self->heading));
}

static void
on_set (GtkWidget *control, gpointer key)
{
  int value = GTK_IS_SPIN_BUTTON (control) ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
                                           : gtk_check_button_get_active (GTK_CHECK_BUTTON (control));

  gtk_widget_activate_action (control, "walk.set-key", "(uu)", GPOINTER_TO_UINT (key), (guint) value);
}

static GtkWidget *
make_setter (const TwWalk *walk, guint index)
{
  const TwPackedKey *key = tw_pack_get_key (walk->game->pack, index);
  unsigned value = tw_play_get_key (&walk->game->play, index);
  GtkWidget *row = make_key_row (walk, index, key->name, tw_get_theme ());
  GtkWidget *control = key->max > 1 ? gtk_spin_button_new_with_range (0, key->max, 1) : gtk_check_button_new ();

  if (key->max > 1) {
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
    gtk_box_append (GTK_BOX (row), control);
  } else {
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), value > 0);
    gtk_check_button_set_child (GTK_CHECK_BUTTON (control), row);
    row = control;
  }
  tw_widget_set_name (control, key->name);
  gtk_widget_set_sensitive (row, !key->is_fixed);
  if (key->is_fixed)
    gtk_widget_set_tooltip_text (row, _ ("The party starts with it, and can never lose it"));
  g_signal_connect (control, key->max > 1 ? "value-changed" : "toggled", G_CALLBACK (on_set), GUINT_TO_POINTER (index));
  return row;
}

static void
add_setters (GtkBox *list, const TwWalk *walk, gboolean switches)
{
  gboolean is_first = TRUE;

  for (guint i = 0; i < walk->game->pack->keys->len; i++) {
    if (tw_game_get_key_look (walk->game, i).is_switch != switches)
      continue;
    if (is_first)
      gtk_box_append (list, tw_heading_new (switches ? _ ("Switches") : _ ("Items")));
    is_first = FALSE;
    gtk_box_append (list, make_setter (walk, i));
  }
}

static void
build_popover (GtkMenuButton *button, gpointer box)
{
  const TwWalk *walk = TW_KEY_BOX (box)->walk;
  GtkWidget *list =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "width-request", 220, NULL);
  GtkWidget *all = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Take All"), "margin-top", 6, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                      "propagate-natural-height", TRUE, "max-content-height", 300, "child", list, NULL);

  add_setters (GTK_BOX (list), walk, FALSE);
  add_setters (GTK_BOX (list), walk, TRUE);
  gtk_box_append (GTK_BOX (list), all);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (all), "walk.do::keys");
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
  g_signal_connect_swapped (all, "clicked", G_CALLBACK (gtk_menu_button_popdown), button);
}

static void
tw_key_box_class_init (TwKeyBoxClass *klass)
{
  TW_BIND_TEMPLATE (klass, TwKeyBox, "walk/key-box.ui", TW_CHILD (change), TW_CHILD (nothing), TW_CHILD (heading),
                    TW_CHILD (items), TW_CHILD (switches));
}

static void
tw_key_box_init (TwKeyBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->change, build_popover, self, NULL);
}
