/* Asks for the name of the chosen tile or brush, and the battlemaps that are fought on the chosen tiles. */

#include "app/shell/form.h"
#include "app/tiles/battle-page.h"
#include "app/widgets/battle-choices.h"
#include "app/widgets/index-list.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/tile-brush.h"
#include "edit/tiles/tileset-ops.h"
#include "model/world/world.h"

#include <glib/gi18n.h>

/* A set or a tag decides the ticks, until one is changed by hand. */
typedef struct {
  TwForm form;

  GtkEditable *name;
  GtkDropDown *set, *tag;
  GtkListView *list;
  GtkWidget *scroller, *no_maps;

  TwAdventure *adventure; /* as it was when the form opened */
  GArray *maps, *ticked;  /* of TwFightMap */
  TwIndexList *rows;
  gboolean is_by_hand, updating;
} TwTileForm;

TW_DEFINE_FORM (TwTileForm, tw_tile_form, "tiles/tile-form.ui", TW_CHILD (name), TW_CHILD (tag), TW_CHILD (set),
                TW_CHILD (list), TW_CHILD (scroller), TW_CHILD (no_maps))

/* NULL for none. */
static const char *
get_word (GtkDropDown *choices)
{
  return gtk_drop_down_get_selected (choices) ? gtk_string_object_get_string (gtk_drop_down_get_selected_item (choices))
                                              : NULL;
}

static gboolean
check (TwForm *form, G_GNUC_UNUSED GError **error)
{
  TwTileForm *self = (TwTileForm *) form;
  const GArray *fights = self->ticked;
  TwChosenTiles chosen = tw_tiles_has_tileset (form->window) ? tw_tiles_get_chosen (tw_tiles_get_editor (form->window))
                                                             : (TwChosenTiles){ 0 };

  if (fights->len && chosen.count && chosen.n_barred == chosen.count)
    tw_form_say (form, TRUE, "%s",
                 chosen.count == 1 ? _ ("The party will meet no fight here while this tile blocks walking.")
                                   : _ ("The party will meet no fight here while these tiles block walking."));
  else if (!fights->len && !get_word (self->set) && !get_word (self->tag))
    tw_form_say (form, FALSE, "%s", _ ("Nothing is fought here."));
  else
    tw_form_say (form, fights->len == 0,
                 ngettext ("Fights here use %u battlemap.", "Fights here use %u battlemaps.", fights->len),
                 fights->len);
  return TRUE;
}

/* A name that is left as the art has it is not the tile's own. */
static void
accept (TwForm *form)
{
  TwTileForm *self = (TwTileForm *) form;
  TwTileEditor *editor = tw_tiles_get_editor (form->window);
  const char *name = gtk_editable_get_text (self->name);
  g_autofree char *old = NULL;
  const TwTileset *tileset;
  int tile;

  if (!tw_tiles_has_tileset (form->window))
    return;
  tileset = tw_tile_editor_get_grid (editor).tileset;
  tile = tw_tiles_get_chosen (editor).sample;
  old = tw_tileset_describe_tile (tileset, tile);
  if (!tw_tile_editor_get_brush (editor) && g_str_equal (name, old))
    name = tw_tileset_get_details (tileset, tile)->name;
  if (self->is_by_hand)
    tw_tiles_pick_fights (editor, name, self->ticked);
  else
    tw_tiles_set_details (editor, name, get_word (self->set), get_word (self->tag));
}

static void
clear (TwForm *form)
{
  TwTileForm *self = (TwTileForm *) form;

  tw_part_unref (self->adventure);
  g_array_unref (self->maps);
  g_array_unref (self->ticked);
}

static TwFightMap
get_map (TwTileForm *self, GtkListItem *item)
{
  return g_array_index (self->maps, TwFightMap, tw_index_of (gtk_list_item_get_item (item)));
}

static void
bind_item (TwTileForm *self, GtkListItem *item)
{
  TwFightMap map = get_map (self, item);
  const TwBattlemapSet *set = tw_adventure_get_set (self->adventure, map.set);
  const char *name = tw_battlemap_set_get_map (set, map.map)->name;
  GtkWidget *button = gtk_list_item_get_child (item), *line = gtk_check_button_get_child (GTK_CHECK_BUTTON (button));
  g_autofree char *both = g_strjoin (" · ", name, set->name, NULL);

  tw_label_update (GTK_LABEL (gtk_widget_get_first_child (line)), name);
  tw_label_update (GTK_LABEL (gtk_widget_get_last_child (line)), set->name);
  tw_widget_set_name (button, both);
  tw_widget_set_name (gtk_widget_get_parent (button), both);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (button), tw_fights_contain (self->ticked, map));
}

static void
follow_words (TwTileForm *self)
{
  if (self->updating)
    return;
  g_clear_pointer (&self->ticked, g_array_unref);
  self->ticked = tw_world_list_fights (
    self->adventure, &(TwTileDetails){ .set = (char *) get_word (self->set), .tag = (char *) get_word (self->tag) });
  self->is_by_hand = FALSE;
  tw_index_list_resize (self->rows, 0);
  tw_index_list_resize (self->rows, self->maps->len);
}

static void
on_ticked (GtkListItem *item, GtkCheckButton *button)
{
  TwTileForm *self = g_object_get_data (G_OBJECT (item), "form");

  if (gtk_check_button_get_active (button) == tw_fights_contain (self->ticked, get_map (self, item)))
    return;
  tw_fights_toggle (self->ticked, get_map (self, item));
  self->is_by_hand = self->updating = TRUE;
  gtk_drop_down_set_selected (self->set, 0);
  gtk_drop_down_set_selected (self->tag, 0);
  self->updating = FALSE;
  check (&self->form, NULL);
}

static void
set_up_item (TwTileForm *self, GtkListItem *item)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 12, "hexpand", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", line, NULL);

  for (int is_set = 0; is_set <= 1; is_set++)
    gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", !is_set, "ellipsize",
                                                  PANGO_ELLIPSIZE_END, "max-width-chars", is_set ? 14 : 1, NULL));
  gtk_widget_add_css_class (gtk_widget_get_last_child (line), "dim-label");
  g_object_set (item, "child", button, "activatable", FALSE, "selectable", FALSE, NULL);
  g_object_set_data (G_OBJECT (item), "form", self);
  tw_connect (button, "toggled", on_ticked, item);
}

/* The arrows go through the list. Tab leaves it, where GTK would have it visit every row. */
static gboolean
on_key (TwTileForm *self, guint key)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_set_can_focus (self->scroller, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (self->scroller), "move-focus",
                         key == GDK_KEY_Tab ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
  gtk_widget_set_can_focus (self->scroller, TRUE);
  return GDK_EVENT_STOP;
}

static void
list_maps (TwTileForm *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (G_LIST_MODEL (self->rows = tw_index_list_new ()));

  self->maps = g_array_new (FALSE, FALSE, sizeof (TwFightMap));
  for (TwFightMap at = { 0 }; at.set < tw_adventure_count_sets (self->adventure); at.set++)
    for (at.map = 0; at.map < tw_battlemap_set_count_maps (tw_adventure_get_set (self->adventure, at.set)); at.map++)
      g_array_append_val (self->maps, at);
  tw_connect (factory, "setup", set_up_item, self);
  tw_connect (factory, "bind", bind_item, self);
  g_object_set (self->list, "factory", factory, "model", selection, NULL);
  tw_connect (tw_add_controller (self->list, gtk_event_controller_key_new ()), "key-pressed", on_key, self);
  gtk_widget_set_visible (self->scroller, self->maps->len > 0);
  gtk_widget_set_visible (self->no_maps, self->maps->len == 0);
}

/* Lists each once. The one that the tile names comes first, even if it is gone. */
static void
offer (TwTileForm *self, GtkDropDown *choices, const char *named, GStrvBuilder *builder)
{
  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();

  g_ptr_array_add (listed, (char *) _ ("Not chosen"));
  if (named && g_hash_table_add (seen, (char *) named))
    g_ptr_array_add (listed, (char *) named);
  for (char **word = words; *word; word++)
    if (g_hash_table_add (seen, *word))
      g_ptr_array_add (listed, *word);
  g_ptr_array_add (listed, NULL);
  tw_choices_set_up (choices, choices == self->set ? _ ("By set") : _ ("By tag"));
  tw_choices_show_words (choices, (const char *const *) listed->pdata);
  gtk_drop_down_set_selected (choices, named != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (choices), g_hash_table_size (seen) > 0);
  tw_connect (choices, "notify::selected", follow_words, self);
}

static void
list_words (TwTileForm *self, const TwTileDetails *details)
{
  const TwAdventure *adventure = self->adventure;
  g_autoptr (GStrvBuilder) sets = g_strv_builder_new (), tags = g_strv_builder_new ();

  for (int i = 0; i < tw_adventure_count_sets (adventure); i++) {
    const TwBattlemapSet *set = tw_adventure_get_set (adventure, i);

    g_strv_builder_add (sets, set->name);
    for (int map = 0; map < tw_battlemap_set_count_maps (set); map++) {
      g_auto (GStrv) own = tw_battlemap_list_tags (tw_battlemap_set_get_map (set, map));

      g_strv_builder_addv (tags, (const char **) own);
    }
  }
  offer (self, self->set, details->set, sets);
  offer (self, self->tag, details->tag, tags);
}

void
tw_tile_form_show (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormInfo info = { N_ ("Name and Fights"), N_ ("_Apply"), check, accept, clear };
  TwTileForm *self = tw_form_new (tw_tile_form_get_type (), &info, window);
  TwChosenTiles chosen = tw_tiles_get_chosen (tw_tiles_get_editor (window));
  const TwTileset *tileset = tw_tile_editor_get_grid (tw_tiles_get_editor (window)).tileset;
  const TwTileDetails *details = tw_tileset_get_details (tileset, chosen.sample);
  const TwTileBrush *brush = tw_tile_editor_get_brush (tw_tiles_get_editor (window));
  g_autofree char *name = tw_tileset_describe_tile (tileset, chosen.sample);
  g_autofree char *body =
    g_strdup_printf (ngettext ("This is for %d tile.", "This is for all %d tiles.", chosen.count), chosen.count);

  gtk_editable_set_text (self->name, brush ? brush->name : name);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->name)), chosen.is_single || brush);
  self->adventure = tw_part_ref (tw_window_get_adventure (window));
  list_maps (self);
  list_words (self, details);
  follow_words (self);
  tw_form_show (&self->form, chosen.is_single ? NULL : body);
}
