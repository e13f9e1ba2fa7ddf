/* What comes into an adventure from other files: tables, translations, palettes, and pictures with their sources. */

#include "monkey/monkey.h"

#include "edit/data/table-ops.h"
#include "edit/maze/palette-ops.h"
#include "edit/pictures/art-folder.h"
#include "edit/pictures/palette-file.h"
#include "edit/pictures/repaint.h"
#include "edit/texts/text-editor.h"
#include "formats/csv/text-csv.h"
#include "support/support.h"

#define PICK(count) tw_monkey_pick (self, count)

static void
import_table (TwMonkey *self)
{
  static const char text[] = "name,hp,note\nRat,3,\"a, b\"\nImp,x,\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autofree char *summary = NULL;

  tw_tables_import (self->data, &tw_format_csv, bytes, &(TwFormatOptions){ 0 }, &summary, NULL);
}

/* The file is written with a translation that is then undone. */
static void
import_translations (TwMonkey *self)
{
  g_autoptr (TwTextEditor) texts = tw_text_editor_new (self->document);
  g_autoptr (GBytes) bytes = NULL;

  if (!tw_texts_name_language (texts, "de", FALSE, FALSE, NULL))
    tw_text_editor_set_language (texts, "de");
  if (!tw_text_editor_count_lines (texts))
    return;
  tw_text_editor_move (texts, PICK (tw_text_editor_count_lines (texts)));
  tw_texts_type_translation (texts, tw_monkey_word (self));
  bytes = tw_test_write (&tw_format_text_csv, tw_document_get (self->document));
  tw_document_undo (self->document);
  tw_texts_merge (texts, bytes, &(TwFormatOptions){ 0 }, NULL);
}

static void
take_palette (TwMonkey *self)
{
  g_autoptr (TwAdventure) empty = tw_adventure_new ();
  g_autoptr (TwDocument) other = tw_document_new (empty);

  tw_palettes_rename (other, tw_palettes_add (other, NULL, NULL), tw_monkey_word (self));
  tw_palettes_take (self->document, tw_document_get (other), NULL);
}

/* A picture that a palette, a tileset, a row or a tracing may have is redrawn. */
static void
repaint (TwMonkey *self)
{
  g_autoptr (TwPicture) old = tw_monkey_picture (self);
  g_autoptr (TwPicture) fresh = tw_monkey_picture (self);

  if (tw_repaint (tw_document_begin (self->document, "Repaint"), old, fresh, NULL))
    tw_document_commit (self->document, TW_NOWHERE);
  else
    tw_document_cancel (self->document);
}

/* A redrawn wall is found in another folder. */
static void
follow_files (TwMonkey *self)
{
  g_autoptr (TwSources) sources = tw_sources_new (self->document);
  g_autoptr (TwPicture) fresh = tw_monkey_picture (self);
  g_autofree char *path = g_strdup_printf ("art-%d", (int) tw_document_get_revision (self->document));
  g_autoptr (GFile) moved = g_file_new_for_path (path), wall = g_file_get_child (moved, "wall.png");
  g_autoptr (TwPicture) adopted = NULL;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 3 + PICK (3), 3);

  g_assert_cmpint (g_mkdir_with_parents (path, 0700), ==, 0);
  g_assert_cmpint (cairo_surface_write_to_png (surface, g_file_peek_path (wall)), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  while (!tw_sources_is_at_rest (sources))
    g_main_context_iteration (NULL, TRUE);
  tw_sources_locate (sources, moved);
  while (!tw_sources_is_at_rest (sources))
    g_main_context_iteration (NULL, TRUE);
  adopted = tw_sources_adopt (sources, wall, fresh);
  g_assert_nonnull (adopted->source);
}

static void
use_art_folder (TwMonkey *self, const TwPalette *palette)
{
  g_autoptr (TwSources) sources = tw_sources_new (self->document);
  g_autoptr (GFile) folder = g_file_new_for_path ("art"), elsewhere = g_file_new_for_path ("art/moved.thinwall");
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2, 2);
  g_autoptr (TwArtFolder) art = NULL;
  g_auto (GStrv) names = NULL;

  g_assert_cmpint (g_mkdir_with_parents ("art", 0700), ==, 0);
  g_assert_cmpint (cairo_surface_write_to_png (surface, "art/wall.png"), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  art = tw_art_folder_read (folder, NULL);
  g_assert_true (tw_art_folder_apply (art, self->document, sources, palette->number, NULL));
  names = tw_sources_list (sources);
  if (PICK (2))
    tw_sources_drop (sources, names[PICK (g_strv_length (names))]);
  else
    tw_sources_prepare_save (sources, elsewhere);
  g_clear_object (&sources);
  follow_files (self);
}

void
tw_monkey_use_files (TwMonkey *self)
{
  const GPtrArray *palettes = tw_document_get (self->document)->palettes;

  switch (PICK (palettes->len ? 5 : 4)) {
  case 0:
    import_table (self);
    break;
  case 1:
    import_translations (self);
    break;
  case 2:
    take_palette (self);
    break;
  case 3:
    repaint (self);
    break;
  default:
    use_art_folder (self, palettes->pdata[PICK (palettes->len)]);
  }
}
