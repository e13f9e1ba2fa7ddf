#include "app/exports/machine-preview.h"

#include "app/widgets/battle-choices.h"
#include "app/widgets/widgets.h"
#include "formats/machines/machine-export.h"

#include <glib/gi18n.h>

#define CHARACTERS_ACROSS 16
#define SCALE 2

typedef struct {
  AdwBin parent_instance;

  GtkDropDown *tileset;
  GtkDrawingArea *sheet;
  GtkLabel *caption;

  TwAdventure *adventure;
  GPtrArray *tilesets;
  TwMachine machine;
} TwMachinePreview;

TW_DEFINE_WIDGET (TwMachinePreview, tw_machine_preview, AdwBin, ADW_TYPE_BIN, "exports/machine-preview.ui",
                  TW_CHILD (tileset), TW_CHILD (sheet), TW_CHILD (caption))

static void
draw (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
      gpointer picture)
{
  cairo_scale (cr, SCALE, SCALE);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

static char *
describe (TwMachinePreview *self, const TwCharacters *characters)
{
  const char *name = tw_machine_names[self->machine];

  if (!self->tilesets->len)
    return g_strdup (_ ("There are no zones or battlemaps to export."));
  if (!characters)
    return g_strdup_printf (_ ("Tiles over %d pixels are too large for the %s"), TW_MAX_MACHINE_TILE, name);
  if (!characters->n_wrong)
    return g_strdup_printf (_ ("The tiles on the %s"), name);
  return g_strdup_printf (ngettext ("The tiles on the %s, with %d character simplified",
                                    "The tiles on the %s, with %d characters simplified", characters->n_wrong),
                          name, characters->n_wrong);
}

static void
update (TwMachinePreview *self)
{
  guint index = gtk_drop_down_get_selected (self->tileset);
  g_autofree TwCharacters *characters =
    index < self->tilesets->len ? tw_machine_cut_tileset (self->machine, self->adventure, self->tilesets, (int) index)
                                : NULL;
  g_autofree char *caption = describe (self, characters);
  cairo_surface_t *picture;

  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), characters != NULL);
  if (!characters)
    return;
  picture = tw_characters_render (characters, CHARACTERS_ACROSS / characters->across);
  tw_widget_set_name (GTK_WIDGET (self->sheet), caption);
  gtk_drawing_area_set_content_height (self->sheet, SCALE * cairo_image_surface_get_height (picture));
  gtk_drawing_area_set_draw_func (self->sheet, draw, picture, (GDestroyNotify) cairo_surface_destroy);
}

void
tw_machine_preview_show (GtkWidget *preview, TwMachine machine)
{
  TwMachinePreview *self = (TwMachinePreview *) preview;

  self->machine = machine;
  update (self);
}

GtkWidget *
tw_machine_preview_new (const TwAdventure *adventure)
{
  TwMachinePreview *self = g_object_new (tw_machine_preview_get_type (), NULL);
  g_autofree const char **names = NULL;

  self->adventure = tw_part_ref (adventure);
  self->tilesets = tw_machine_list_tilesets (adventure);
  tw_free_with (self, self->adventure, tw_part_unref);
  tw_free_with (self->tileset, self->tilesets, (GDestroyNotify) g_ptr_array_unref);
  names = g_new0 (const char *, self->tilesets->len + 1);
  for (guint i = 0; i < self->tilesets->len; i++)
    names[i] = tw_tileset_describe (self->tilesets->pdata[i]);
  tw_choices_set_up (self->tileset, _ ("Tileset"));
  tw_choices_show_words (self->tileset, names);
  gtk_widget_set_visible (GTK_WIDGET (self->tileset), self->tilesets->len > 1);
  gtk_drawing_area_set_content_width (self->sheet, SCALE * CHARACTERS_ACROSS * TW_CHARACTER_SIDE);
  tw_connect (self->tileset, "notify::selected", update, self);
  return GTK_WIDGET (self);
}
