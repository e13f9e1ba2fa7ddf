#include "app/tiles/battle-row.h"

#include "app/widgets/widgets.h"
#include "render/tiles/battle-ink.h"
#include "render/tiles/battle-scene.h"

#include <glib/gi18n.h>

struct _TwBattleRow {
  GtkBox parent_instance;

  GtkDrawingArea *thumbnail;
  GtkImage *state;
  GtkLabel *name, *detail;

  TwBattlemapSet *set;
  int index;
  guint look; /* changes when the thumbnail would */
};

G_DEFINE_FINAL_TYPE (TwBattleRow, tw_battle_row, GTK_TYPE_BOX)

void
tw_image_show_size_state (GtkImage *image, TwSizeState state)
{
  static const struct {
    const char *icon, *css_class;
  } looks[] = { { "object-select-symbolic", "success" },
                { "dialog-warning-symbolic", "warning" },
                { "dialog-error-symbolic", "error" } };

  if (g_strcmp0 (gtk_image_get_icon_name (image), looks[state].icon) == 0)
    return;
  gtk_image_set_from_icon_name (image, looks[state].icon);
  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    tw_widget_set_class (GTK_WIDGET (image), looks[i].css_class, i == state);
}

/* A list keeps 200 rows ready and shows ten, so a thumbnail is made only when it is drawn. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const TwBattleRow *self = user_data;
  TwBattleScene battle;

  if (!self->set)
    return;
  battle = tw_battle_scene (self->set, tw_battlemap_set_get_map (self->set, self->index));
  tw_ink_picture (
    cr,
    tw_scene_render_thumbnail (&battle.scene, tw_get_theme (), width * gtk_widget_get_scale_factor (GTK_WIDGET (area))),
    (TwRect){ 0, 0, width, height }, 1);
}

static void
update (TwBattleRow *self)
{
  g_autofree char *detail = NULL;
  g_autofree char *summary = NULL;
  const TwBattlemap *map;
  TwTileset tileset;
  int size;

  if (!self->set || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  map = tw_battlemap_set_get_map (self->set, self->index);
  tileset = tw_tileset_for_set (self->set);
  size = tw_battlemap_count_bytes (map);
  /* Translators: a map's number and size. */
  detail = g_strdup_printf (ngettext ("%d · %d byte", "%d · %d bytes", size), self->index + 1, size);
  /* Translators: a map's name, and whether it fits. */
  summary = g_strdup_printf (_ ("%s: %s"), map->name, tw_size_describe (size, self->set->records));

  tw_label_update (self->name, map->name);
  tw_label_update (self->detail, detail);
  tw_image_show_size_state (self->state, tw_size_get_state (size, self->set->records));
  if (self->look != map->part.stamp + tw_tileset_hash (&tileset))
    gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
  self->look = map->part.stamp + tw_tileset_hash (&tileset);
  tw_widget_set_label (gtk_widget_get_parent (GTK_WIDGET (self)), summary, NULL);
}

void
tw_battle_row_show (TwBattleRow *self, const TwBattlemapSet *set, int index)
{
  TwBattlemapSet *held = tw_part_ref (set);

  g_clear_pointer (&self->set, tw_part_unref);
  self->set = held;
  self->index = index;
  update (self);
}

int
tw_battle_row_get_index (TwBattleRow *self)
{
  return self->index;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&TW_BATTLE_ROW (object)->set, tw_part_unref);

  G_OBJECT_CLASS (tw_battle_row_parent_class)->finalize (object);
}

static void
tw_battle_row_class_init (TwBattleRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  TW_BIND_TEMPLATE (klass, TwBattleRow, "tiles/battle-row.ui", TW_CHILD (thumbnail), TW_CHILD (state), TW_CHILD (name),
                    TW_CHILD (detail));
}

static void
tw_battle_row_init (TwBattleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw, self, NULL);
  tw_watch_theme (self->thumbnail, G_CALLBACK (gtk_widget_queue_draw));
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}
