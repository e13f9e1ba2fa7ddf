/* Asks for the name of the chosen tile or brush, and the battlemaps that are fought on the chosen tiles. */

#include "app/shell/form.h"
#include "app/tiles/battle-page.h"
#include "app/widgets/battle-choices.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/tile-brush.h"
#include "edit/tiles/tileset-ops.h"
#include "model/world/world.h"

#include <glib/gi18n.h>

typedef struct {
  TwFightMap map;
  GtkCheckButton *button;
} Tick;

/* A set or a tag decides the ticks, until one is changed by hand. */
typedef struct {
  TwForm form;

  GtkEditable *name;
  GtkDropDown *set, *tag;
  GtkBox *maps;
  GtkWidget *no_maps;

  GArray *ticks; /* of Tick */
  gboolean is_by_hand, updating;
} TwTileForm;

TW_DEFINE_FORM (TwTileForm, tw_tile_form, "tiles/tile-form.ui", TW_CHILD (name), TW_CHILD (tag), TW_CHILD (set),
                TW_CHILD (maps), TW_CHILD (no_maps))

/* NULL for none. */
static const char *
get_word (GtkDropDown *choices)
{
  return gtk_drop_down_get_selected (choices) ? gtk_string_object_get_string (gtk_drop_down_get_selected_item (choices))
                                              : NULL;
}

static GArray *
list_ticked (TwTileForm *self)
{
  GArray *fights = g_array_new (FALSE, FALSE, sizeof (TwFightMap));

  for (guint i = 0; i < self->ticks->len; i++)
    if (gtk_check_button_get_active (g_array_index (self->ticks, Tick, i).button))
      g_array_append_val (fights, g_array_index (self->ticks, Tick, i).map);
  return fights;
}

static gboolean
check (TwForm *form, G_GNUC_UNUSED GError **error)
{
  TwTileForm *self = (TwTileForm *) form;
  g_autoptr (GArray) fights = list_ticked (self);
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
  g_autoptr (GArray) fights = list_ticked (self);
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
    tw_tiles_pick_fights (editor, name, fights);
  else
    tw_tiles_set_details (editor, name, get_word (self->set), get_word (self->tag));
}

static void
clear (TwForm *form)
{
  g_array_unref (((TwTileForm *) form)->ticks);
}

static void
follow_words (TwTileForm *self)
{
  g_autoptr (GArray) fights = NULL;

  if (self->updating)
    return;
  fights = tw_world_list_fights (
    tw_window_get_adventure (self->form.window),
    &(TwTileDetails){ .set = (char *) get_word (self->set), .tag = (char *) get_word (self->tag) });
  self->is_by_hand = FALSE;
  self->updating = TRUE;
  for (guint i = 0; i < self->ticks->len; i++)
    gtk_check_button_set_active (g_array_index (self->ticks, Tick, i).button,
                                 tw_fights_contain (fights, g_array_index (self->ticks, Tick, i).map));
  self->updating = FALSE;
}

static void
on_ticked (TwTileForm *self)
{
  if (self->updating)
    return;
  self->is_by_hand = self->updating = TRUE;
  gtk_drop_down_set_selected (self->set, 0);
  gtk_drop_down_set_selected (self->tag, 0);
  self->updating = FALSE;
}

static GtkWidget *
make_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

static void
list_maps (TwTileForm *self)
{
  const TwAdventure *adventure = tw_window_get_adventure (self->form.window);

  self->ticks = g_array_new (FALSE, FALSE, sizeof (Tick));
  for (Tick tick = { 0 }; tick.map.set < tw_adventure_count_sets (adventure); tick.map.set++) {
    const TwBattlemapSet *set = tw_adventure_get_set (adventure, tick.map.set);
    GtkWidget *heading = make_label (set->name);

    gtk_widget_add_css_class (heading, "dim-label");
    gtk_box_append (self->maps, heading);
    for (tick.map.map = 0; tick.map.map < tw_battlemap_set_count_maps (set); tick.map.map++) {
      const char *name = tw_battlemap_set_get_map (set, tick.map.map)->name;

      tick.button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", make_label (name), NULL);
      tw_widget_set_name (GTK_WIDGET (tick.button), name);
      tw_connect (tick.button, "notify::active", on_ticked, self);
      gtk_box_append (self->maps, GTK_WIDGET (tick.button));
      g_array_append_val (self->ticks, tick);
    }
  }
  gtk_widget_set_visible (self->no_maps, self->ticks->len == 0);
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
  const TwAdventure *adventure = tw_window_get_adventure (self->form.window);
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
  list_maps (self);
  list_words (self, details);
  follow_words (self);
  tw_form_show (&self->form, chosen.is_single ? NULL : body);
}
