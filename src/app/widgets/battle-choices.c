#include "app/widgets/battle-choices.h"

#include "app/widgets/widgets.h"
#include "render/core/tileset.h"

#define PICTURE_SIZE 16
#define PICTURE_SCALE 2

static void
set_up_item (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item, gpointer longest)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", GPOINTER_TO_INT (longest), NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
bind_item (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *image = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  gpointer choice = gtk_list_item_get_item (item);
  GdkPaintable *picture = g_object_get_data (choice, "tw-picture");

  gtk_image_set_from_paintable (GTK_IMAGE (image), picture);
  gtk_widget_set_visible (image, picture != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (image)), gtk_string_object_get_string (choice));
}

static GtkListItemFactory *
make_factory (int longest)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), GINT_TO_POINTER (longest));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);
  return factory;
}

void
tw_choices_set_up (GtkDropDown *choices, const char *name)
{
  g_autoptr (GtkListItemFactory) for_button = make_factory (1);
  g_autoptr (GtkListItemFactory) for_list = make_factory (36);

  gtk_drop_down_set_factory (choices, for_button);
  gtk_drop_down_set_list_factory (choices, for_list);
  tw_widget_set_name (GTK_WIDGET (choices), name);
  /* The toggle inside is what takes the focus. */
  tw_widget_set_label (gtk_widget_get_first_child (GTK_WIDGET (choices)), name, NULL);
}

/* Takes over the key, which stands for what the list holds. */
static gboolean
is_stale (GtkDropDown *choices, char *key)
{
  gboolean stale = g_strcmp0 (g_object_get_data (G_OBJECT (choices), "tw-key"), key) != 0;

  g_object_set_data_full (G_OBJECT (choices), "tw-key", key, g_free);
  return stale;
}

void
tw_choices_show_words (GtkDropDown *choices, const char *const *words)
{
  if (is_stale (choices, g_strjoinv ("\x1f", (char **) words))) {
    g_autoptr (GtkStringList) list = gtk_string_list_new (words);

    gtk_drop_down_set_model (choices, G_LIST_MODEL (list));
  }
}

void
tw_choices_show_sets (GtkDropDown *choices, const TwAdventure *adventure)
{
  g_autofree const char **names = g_new0 (const char *, tw_adventure_count_sets (adventure) + 1);

  for (int i = 0; i < tw_adventure_count_sets (adventure); i++)
    names[i] = tw_adventure_get_set (adventure, i)->name;
  tw_choices_show_words (choices, names);
}

void
tw_choices_show_tiles (GtkDropDown *choices, const TwBattlemapSet *set, const char *first)
{
  TwTileset tileset = tw_tileset_for_set (set);
  g_autoptr (GListStore) list = NULL;

  if (!is_stale (choices, g_strdup_printf ("%u %d", tw_tileset_hash (&tileset), set->sheet != NULL)))
    return;
  list = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  for (int tile = first ? -1 : 0; tile < TW_N_BATTLE_TILES; tile++) {
    g_autofree char *name = tile < 0 ? g_strdup (first) : tw_battlemap_set_describe_tile (set, tile);
    g_autoptr (GtkStringObject) choice = gtk_string_object_new (name);

    if (tile >= 0 && tile < tw_battlemap_set_count_tiles (set)) {
      cairo_surface_t *picture = tw_tileset_render_tile (&tileset, tw_get_theme (), tile, PICTURE_SIZE * PICTURE_SCALE);

      g_object_set_data_full (G_OBJECT (choice), "tw-picture", tw_texture_new (picture), g_object_unref);
      cairo_surface_destroy (picture);
    }
    g_list_store_append (list, choice);
  }
  gtk_drop_down_set_model (choices, G_LIST_MODEL (list));
}

void
tw_choices_show_arts (AdwComboRow *row, const char *last)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (TwArt art = 0; art < TW_N_ARTS; art++)
    gtk_string_list_append (list, tw_art_describe (art));
  if (last)
    gtk_string_list_append (list, last);
  adw_combo_row_set_model (row, G_LIST_MODEL (list));
}
