#include "app/tiles/battle-sheet-form.h"

#include "app/files/exchange.h"
#include "app/files/picture-chooser.h"
#include "app/shell/old-form.h"
#include "app/tiles/battle-page.h"
#include "base/error.h"
#include "base/file-io.h"
#include "base/hex.h"
#include "edit/tiles/battle-ops.h"
#include "render/tiles/battle-sheet.h"

/* The preview holds it too, since a dialog is still drawn as it fades. */
typedef struct {
  TwPicture *picture;
  TwSheetCut cut;
  char *name;
} Sheet;

static void
sheet_clear (gpointer data)
{
  tw_picture_unref (((Sheet *) data)->picture);
  g_free (((Sheet *) data)->name);
}

static void
sheet_unref (gpointer sheet)
{
  g_rc_box_release_full (sheet, sheet_clear);
}

static void
draw (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Sheet *sheet = user_data;

  tw_cut_preview_draw (cr, &(TwTileset){ sheet->picture, sheet->cut }, width, height);
}

static void
show_key (GtkEditable *entry, int key)
{
  g_autofree char *text = key == TW_NO_COLOUR_KEY ? g_strdup ("") : g_strdup_printf ("#%06x", key);

  gtk_editable_set_text (entry, text);
}

static gboolean
parse_key (const char *text, int *key, GError **error)
{
  const char *digits = text + (*text == '#');
  guint8 rgb[3];

  *key = TW_NO_COLOUR_KEY;
  if (!*text)
    return TRUE;
  if (strlen (digits) != 2 * sizeof rgb || !tw_hex_decode (digits, rgb, sizeof rgb))
    return tw_fail (error, TW_ERROR_INVALID, _ ("a colour key is six hexadecimal digits, or empty for none"));
  *key = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
  return TRUE;
}

static void
on_preview_pressed (GtkEditable *entry, G_GNUC_UNUSED int n_presses, double x, double y, GtkEventController *click)
{
  GtkWidget *preview = gtk_event_controller_get_widget (click);
  const Sheet *sheet = g_object_get_data (G_OBJECT (preview), "tw-sheet");
  int key = tw_cut_preview_pick (sheet->picture, gtk_widget_get_width (preview), gtk_widget_get_height (preview),
                                 (TwPoint){ (int) x, (int) y });

  show_key (entry, key == sheet->cut.colour_key ? TW_NO_COLOUR_KEY : key);
}

static gboolean
check (TwOldForm *form, GError **error)
{
  Sheet *sheet = tw_old_form_get_data (form);
  int n_tiles;

  sheet->cut = (TwSheetCut){ .tile_size = tw_old_form_get_int (form, "size"),
                             .margin = tw_old_form_get_int (form, "margin"),
                             .spacing = tw_old_form_get_int (form, "spacing") };
  gtk_widget_queue_draw (tw_old_form_get_widget (form, "preview"));
  if (!parse_key (tw_old_form_get_text (form, "key"), &sheet->cut.colour_key, error) ||
      !tw_sheet_check (sheet->picture, sheet->cut, error))
    return FALSE;
  n_tiles = tw_sheet_count_tiles (sheet->picture, sheet->cut);
  if (n_tiles > TW_N_BATTLE_TILES)
    tw_old_form_say (form, TRUE, _ ("Only the first %d of %d tiles are used."), TW_N_BATTLE_TILES, n_tiles);
  else
    tw_old_form_say (form, FALSE,
                     ngettext ("%d tile, kept inside the adventure.", "%d tiles, kept inside the adventure.", n_tiles),
                     n_tiles);
  return TRUE;
}

static void
accept_sheet (TwOldForm *form)
{
  const Sheet *sheet = tw_old_form_get_data (form);
  TwWindow *window = tw_old_form_get_window (form);
  g_autoptr (GError) error = NULL;

  if (!tw_sets_import_sheet (tw_battle_page_get_editor (window), sheet->picture, sheet->cut,
                             tw_old_form_get_int (form, "use"), sheet->name, &error))
    tw_window_show_error (window, _ ("Could Not Import"), error);
}

/* Takes over the name. */
static void
show (TwWindow *window, const TwPicture *picture, char *name, TwSheetCut cut, TwSheetUse use)
{
  static const TwOldFormClass sheet_form = { "tiles/battle-sheet", N_ ("Import a Tile Sheet"), N_ ("_Import"), check,
                                             accept_sheet };
  Sheet *sheet = g_rc_box_dup (sizeof (Sheet), (&(Sheet){ tw_picture_ref (picture), cut, name }));
  TwOldForm *form = tw_old_form_new (&sheet_form, window, sheet, sheet_unref);
  gpointer preview = tw_old_form_get_widget (form, "preview"), click = gtk_gesture_click_new ();

  tw_old_form_set_int (form, "size", cut.tile_size);
  tw_old_form_set_int (form, "margin", cut.margin);
  tw_old_form_set_int (form, "spacing", cut.spacing);
  tw_old_form_set_int (form, "use", use);
  show_key (tw_old_form_get_widget (form, "key"), cut.colour_key);
  gtk_widget_set_visible (tw_old_form_get_widget (form, "use"), tw_battle_page_has_set (window));

  g_object_set_data_full (preview, "tw-sheet", g_rc_box_acquire (sheet), sheet_unref);
  gtk_drawing_area_set_draw_func (preview, draw, sheet, NULL);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_preview_pressed), tw_old_form_get_widget (form, "key"),
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (preview, click);
  tw_old_form_show (form, NULL);
}

static void
on_read (GFile *file, const TwPicture *picture, const GError *error, gpointer window)
{
  g_autofree char *name = tw_file_get_name (file);

  if (error)
    tw_window_show_error (window, _ ("Could Not Import"), error);
  else if (picture)
    show (window, picture, tw_exchange_drop_extension (name), TW_DEFAULT_CUT, TW_SHEET_NEW_SET);
}

void
tw_sheet_form_read_file (TwWindow *window, GFile *file)
{
  tw_document_settle (tw_window_get_document (window));
  tw_read_picture (GTK_WINDOW (window), file, on_read, window);
}

void
tw_sheet_form_recut (TwWindow *window)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (tw_battle_page_get_editor (window));

  show (window, set->sheet, g_strdup (set->name), set->cut, TW_SHEET_KEEP_TERRAIN);
}

static void
on_chosen (GFile *file, gpointer window)
{
  if (file)
    tw_sheet_form_read_file (window, file);
}

void
tw_sheet_form_choose_file (TwWindow *window)
{
  tw_choose_picture (GTK_WINDOW (window), _ ("Choose a Tile Sheet"),
                     tw_document_get_file (tw_window_get_document (window)), on_chosen, window);
}
