#include "app/files/map-dialog.h"

#include "app/files/export-run.h"
#include "app/files/map-preview.h"
#include "app/files/printing.h"
#include "app/widgets/button-keys.h"
#include "app/widgets/number-row.h"
#include "app/widgets/settings.h"
#include "app/widgets/widgets.h"
#include "edit/core/list-ops.h"
#include "formats/pictures/map-choice.h"
#include "formats/pictures/uvtt.h"

#include <glib/gi18n.h>

#define CHOICES "tw-map-choices"

/* These follow the order of the items in ui/files/map-dialog.ui. */
static const TwFormat *const formats[] = { &tw_format_png, &tw_format_svg, &tw_format_pdf, &tw_format_uvtt };
static const double tile_sizes[] = { TW_TILE_AUTO, TW_TILE_ONE_PAGE, 5, 10, 12.7, 25.4 };

/* In the order of TwMapParts' bits. */
static const char *const part_ids[] = { "title", "coordinates", "legend", "notes", "events" };

/* What the window remembers from one dialog to the next. */
typedef struct {
  TwMapStyle style;
  TwMapParts parts[2]; /* of a picture, and on paper */
  int cells[2];        /* of a picture, and for a tabletop; 0 for the default */
  guint tile;
  gboolean only_shown;
} Choices;

typedef struct {
  TwWindow *window;
  GtkBuilder *builder;
  GtkWidget *dialog;
  Choices *choices;
  const TwFormat *format;
  gboolean printing, filling, accepted;

  TwAdventure *adventure;
  const TwMapKind *kind;
  TwMapIndex shown;
  TwScene size; /* only its columns and rows */
  int page;
} Dialog;

const TwKey tw_preview_keys[] = {
  [TW_KEY_PREVIOUS_PAGE] = { N_ ("Previous Page"), "<Alt>Left" },
  [TW_KEY_NEXT_PAGE] = { N_ ("Next Page"), "<Alt>Right" },
  { 0 },
};

static gpointer
get (const Dialog *self, const char *id)
{
  return gtk_builder_get_object (self->builder, id);
}

static guint
get_selected (const Dialog *self, const char *id)
{
  return adw_combo_row_get_selected (get (self, id));
}

static gboolean
is_paper (const Dialog *self)
{
  return self->format == &tw_format_pdf;
}

static gboolean
is_tabletop (const Dialog *self)
{
  return self->format == &tw_format_uvtt;
}

/* Print has a look of its own, which is kept between runs. */
static const char *
get_look_key (const Dialog *self)
{
  return self->kind->printing->look_key;
}

static int
get_default_cell (const Dialog *self)
{
  return is_tabletop (self) ? tw_uvtt_get_default_cell (&self->size) : tw_picture_get_default_cell (&self->size);
}

static gboolean
allows_cell (const Dialog *self, int cell, GError **error)
{
  return (is_tabletop (self) ? tw_uvtt_check_cell : tw_picture_check_cell) (&self->size, cell, error);
}

static TwFormatOptions
get_options (const Dialog *self)
{
  TwFormatOptions options = { 0 };
  gboolean all = is_paper (self) && !self->choices->only_shown;

  self->kind->printing->choose (&options, (TwMapIndex){ self->shown.set, all ? -1 : self->shown.index });
  options.style = self->choices->style;
  options.style.look = get_selected (self, "look");
  options.style.parts = self->choices->parts[is_paper (self)] | TW_MAP_CHOSEN;
  options.style.tile = tile_sizes[self->choices->tile];
  if (!is_paper (self))
    options.cell = tw_number_row_get_value (get (self, "cell"));
  return options;
}

/* Whether the size is possible is known at once, so that Return need not wait for the preview. */
static gboolean
check_cell (const Dialog *self, GError **error)
{
  return is_paper (self) || allows_cell (self, get_options (self).cell, error);
}

static void
say (const Dialog *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (get (self, "status"), text);
  tw_widget_set_class (get (self, "status"), "error", is_error);
  gtk_widget_set_sensitive (get (self, "accept"), !is_error);
}

/* A button that is switched off drops the keyboard, and a dialog inside the window would then get no keys. */
static void
enable_turning (const Dialog *self, gboolean back, gboolean forward)
{
  GtkWidget *previous = get (self, "previous");
  GtkWidget *next = get (self, "next");
  gboolean drops = (!back && gtk_widget_is_focus (previous)) || (!forward && gtk_widget_is_focus (next));

  gtk_widget_set_sensitive (previous, back);
  gtk_widget_set_sensitive (next, forward);
  if (drops && !gtk_widget_grab_focus (back ? previous : next))
    gtk_widget_grab_focus (get (self, "cancel"));
}

static void
on_drawn (Dialog *self)
{
  const TwMapOutcome *outcome = tw_map_preview_get_outcome (get (self, "preview"));
  g_autoptr (GError) error = outcome->error ? g_error_copy (outcome->error) : NULL;
  g_autoptr (GString) report = g_string_new (NULL);
  g_autofree char *status = NULL;

  if (error || !check_cell (self, &error))
    status = tw_make_sentence (error->message);
  else if (is_paper (self))
    status = g_strdup_printf (_ ("Page %d of %d"), outcome->page + 1, outcome->n_pages);
  else
    status = g_strdup_printf (_ ("%.0f × %.0f pixels"), outcome->width, outcome->height);
  say (self, status, error != NULL);

  self->page = outcome->page;
  enable_turning (self, outcome->page > 0, outcome->page + 1 < outcome->n_pages);
  for (guint i = 0; i < outcome->notes->len; i++)
    g_string_append_printf (report, i ? " %s" : "%s", (const char *) outcome->notes->pdata[i]);
  if (self->printing && self->kind == &tw_floor_kind && !self->choices->only_shown &&
      tw_adventure_count_battlemaps (self->adventure))
    g_string_append_printf (report, " %s", _ ("Print battlemaps from the Battlemaps page."));
  gtk_label_set_text (get (self, "account"), report->str);
}

static void
show_preview (Dialog *self)
{
  TwFormatOptions options = get_options (self);
  g_autoptr (GError) error = NULL;

  if (check_cell (self, &error)) {
    gtk_widget_set_sensitive (get (self, "accept"), TRUE);
    tw_map_preview_show (get (self, "preview"), self->adventure, self->format, &options, self->page);
  } else {
    g_autofree char *sentence = tw_make_sentence (error->message);

    say (self, sentence, TRUE);
  }
}

static void
show_rows_that_apply (const Dialog *self)
{
  gboolean paper = is_paper (self), notes = self->kind->printing->has_notes, players = self->choices->style.players;
  const struct {
    const char *id;
    gboolean visible;
  } widgets[] = {
    { "format", !self->printing },
    { "maps", paper },
    { "cell", !paper },
    { "paper-rows", paper },
    { "parts", !is_tabletop (self) },
    { "notes", notes },
    { "events", !players },
    { "labels", notes },
    { "previous", paper },
    { "next", paper },
  };

  for (guint i = 0; i < G_N_ELEMENTS (widgets); i++)
    gtk_widget_set_visible (get (self, widgets[i].id), widgets[i].visible);
}

static void
on_changed (Dialog *self)
{
  Choices *choices = self->choices;
  int cell = tw_number_row_get_value (get (self, "cell"));
  TwMapLook look = get_selected (self, "look");

  if (self->filling)
    return;
  if (self->printing && g_settings_get_enum (tw_settings_get (), get_look_key (self)) != (int) look)
    g_settings_set_enum (tw_settings_get (), get_look_key (self), (int) look);
  choices->style = (TwMapStyle){ .players = (gboolean) get_selected (self, "version"),
                                 .hide_labels = !gtk_check_button_get_active (get (self, "labels")),
                                 .look = self->printing ? choices->style.look : look,
                                 .paper = get_selected (self, "paper"),
                                 .orientation = get_selected (self, "orientation") };
  choices->tile = get_selected (self, "tile");
  choices->only_shown = (gboolean) get_selected (self, "maps");
  choices->cells[is_tabletop (self)] = cell == get_default_cell (self) ? 0 : cell;
  choices->parts[is_paper (self)] = 0;
  for (guint i = 0; i < G_N_ELEMENTS (part_ids); i++)
    choices->parts[is_paper (self)] |= (guint) gtk_check_button_get_active (get (self, part_ids[i])) << i;
  show_rows_that_apply (self);
  show_preview (self);
}

static void
on_format_changed (Dialog *self)
{
  const Choices *choices = self->choices;
  int cell;

  self->format = formats[get_selected (self, "format")];
  cell = choices->cells[is_tabletop (self)];
  self->filling = TRUE;
  tw_number_row_set_value (get (self, "cell"), allows_cell (self, cell, NULL) ? cell : get_default_cell (self));
  for (guint i = 0; i < G_N_ELEMENTS (part_ids); i++)
    gtk_check_button_set_active (get (self, part_ids[i]), (gboolean) (choices->parts[is_paper (self)] >> i & 1));
  self->filling = FALSE;
  on_changed (self);
}

static void
on_turn (Dialog *self, GtkButton *button)
{
  self->page = MAX (0, self->page + (button == get (self, "next") ? 1 : -1));
  show_preview (self);
}

static void
print_maps (TwWindow *window, const TwAdventure *adventure, const TwFormatOptions *options)
{
  g_autoptr (GError) error = NULL;
  TwPrintout *atlas = tw_map_make_atlas (adventure, options, &error);

  if (atlas)
    tw_print (window, atlas);
  else
    tw_window_show_error (window, _ ("Could Not Print"), error);
}

/* Closing the dialog frees `self`. */
static void
on_accept (Dialog *self)
{
  g_autoptr (TwAdventure) adventure = tw_part_ref (self->adventure);
  g_autoptr (TwJob) job = tw_job_new (self->window, self->format);
  TwFormatOptions options = get_options (self);
  g_autofree char *detail = self->kind->printing->name_choice (adventure, &options);
  gboolean printing = self->printing;
  g_autofree char *players_detail = NULL;

  if (self->accepted)
    return;
  self->accepted = TRUE;
  /* The two versions must not be mistaken for each other. */
  if (options.style.players)
    /* Translators: part of the name of an exported file. */
    players_detail = detail ? g_strdup_printf (_ ("%s (players)"), detail) : g_strdup (_ ("players"));
  options.notes = job->options.notes;
  job->options = options;
  tw_dialog_close (self->dialog);
  if (printing)
    print_maps (job->window, adventure, &options);
  else
    tw_export_start (job, players_detail ? players_detail : detail);
}

static void
on_cancel (Dialog *self)
{
  tw_dialog_close (self->dialog);
}

static void
dialog_free (Dialog *self)
{
  g_autoptr (GSList) objects = gtk_builder_get_objects (self->builder);

  for (const GSList *item = objects; item; item = item->next)
    g_signal_handlers_disconnect_by_data (item->data, self);
  g_object_unref (self->builder);
  tw_part_unref (self->adventure);
  g_free (self);
}

static Choices *
get_choices (TwWindow *window)
{
  if (!g_object_get_data (G_OBJECT (window), CHOICES)) {
    Choices choices = { .style.paper = tw_get_default_paper (), .parts = { 0, TW_MAP_ALL } };

    g_object_set_data_full (G_OBJECT (window), CHOICES, g_memdup2 (&choices, sizeof choices), g_free);
  }
  return g_object_get_data (G_OBJECT (window), CHOICES);
}

static GtkStringList *
get_items (const Dialog *self, const char *id)
{
  return GTK_STRING_LIST (adw_combo_row_get_model (get (self, id)));
}

static void
suit_kind (const Dialog *self)
{
  const TwMapPrinting *printing = self->kind->printing;

  gtk_string_list_splice (get_items (self, "maps"), 0, 0,
                          (const char *[]){ _ (printing->all_label), _ (printing->one_label), NULL });
  gtk_check_button_set_label (get (self, "events"), _ (printing->events_label));
  gtk_check_button_set_label (get (self, "coordinates"), _ (printing->coordinates_label));
  if (!(tw_format_uvtt.flags & self->kind->format_flag))
    gtk_string_list_remove (get_items (self, "format"), G_N_ELEMENTS (formats) - 1);
  if (!printing->has_textures)
    gtk_string_list_remove (get_items (self, "look"), TW_MAP_TEXTURED);
}

static void
fill (Dialog *self)
{
  const Choices *choices = self->choices;
  TwMapLook look =
    self->printing ? (TwMapLook) g_settings_get_enum (tw_settings_get (), get_look_key (self)) : choices->style.look;
  const struct {
    const char *id;
    guint selected;
  } rows[] = {
    { "maps", choices->only_shown },
    { "version", choices->style.players },
    { "look", self->kind->printing->has_textures || look == TW_MAP_INK ? look : TW_MAP_COLOUR },
    { "paper", choices->style.paper },
    { "orientation", choices->style.orientation },
    { "tile", choices->tile },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    adw_combo_row_set_selected (get (self, rows[i].id), rows[i].selected);
    g_signal_connect_swapped (get (self, rows[i].id), "notify::selected", G_CALLBACK (on_changed), self);
  }
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i] == self->format)
      adw_combo_row_set_selected (get (self, "format"), i);
  gtk_check_button_set_active (get (self, "labels"), !choices->style.hide_labels);
  for (guint i = 0; i < G_N_ELEMENTS (part_ids); i++)
    g_signal_connect_swapped (get (self, part_ids[i]), "toggled", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (get (self, "labels"), "toggled", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (get (self, "cell"), "notify::value", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (get (self, "format"), "notify::selected", G_CALLBACK (on_format_changed), self);
  g_signal_connect_swapped (get (self, "preview"), "drawn", G_CALLBACK (on_drawn), self);
  g_signal_connect_swapped (get (self, "previous"), "clicked", G_CALLBACK (on_turn), self);
  g_signal_connect_swapped (get (self, "next"), "clicked", G_CALLBACK (on_turn), self);
  tw_button_set_key (get (self, "previous"), &tw_preview_keys[TW_KEY_PREVIOUS_PAGE], NULL);
  tw_button_set_key (get (self, "next"), &tw_preview_keys[TW_KEY_NEXT_PAGE], NULL);
  g_signal_connect_swapped (get (self, "accept"), "clicked", G_CALLBACK (on_accept), self);
  g_signal_connect_swapped (get (self, "cancel"), "clicked", G_CALLBACK (on_cancel), self);
  on_format_changed (self);
}

static void
find_shown (Dialog *self)
{
  TwEditor *editor = tw_exchange_find_editor (self->window, self->format->flags);
  TwRect bounds;

  self->kind = tw_maps_get_kind (editor);
  self->shown = tw_maps_get_shown (editor);
  bounds = tw_map_kind_get_bounds (self->kind, self->adventure, self->shown);
  self->size = (TwScene){ .columns = bounds.width, .rows = bounds.height };
}

void
tw_map_dialog_show (TwWindow *window, const TwFormat *format)
{
  Dialog *self = g_new (Dialog, 1);

  g_type_ensure (TW_TYPE_NUMBER_ROW);
  g_type_ensure (TW_TYPE_MAP_PREVIEW);
  *self = (Dialog){ .window = window,
                    .builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/files/map-dialog.ui")),
                    .choices = get_choices (window),
                    .format = format ? format : &tw_format_pdf,
                    .printing = !format,
                    .adventure = tw_part_ref (tw_document_get (tw_window_get_document (window))) };
  find_shown (self);
  suit_kind (self);
  fill (self);
  if (self->printing)
    gtk_button_set_label (get (self, "accept"), _ ("_Print…"));
  g_signal_connect_swapped (get (self, "content"), "unmap", G_CALLBACK (dialog_free), self);
  self->dialog = tw_dialog_show (GTK_WINDOW (window), self->printing ? _ ("Print Maps") : _ ("Export a Map"),
                                 get (self, "content"), 940, self->printing ? 548 : 600);
  g_object_set (self->dialog, "default-widget", get (self, "accept"), NULL);
  gtk_widget_grab_focus (get (self, is_paper (self) ? "accept" : "cell"));
}
