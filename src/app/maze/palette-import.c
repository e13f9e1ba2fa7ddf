#include "app/maze/palette-import.h"

#include "app/files/picture-chooser.h"
#include "app/shell/old-form.h"
#include "app/widgets/compat.h"
#include "app/widgets/swatch.h"
#include "app/widgets/widgets.h"
#include "base/file-io.h"
#include "edit/maze/palette-ops.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

#define PREVIEW_SIZE 32

typedef struct {
  TwSlotTarget target;
  gboolean as_sheet;
  TwPicture *picture;
} Import;

static void
import_free (gpointer data)
{
  g_clear_pointer (&((Import *) data)->picture, tw_picture_unref);
  g_free (data);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Import, import_free)

static void
refuse (const TwSlotTarget *target, const GError *error)
{
  tw_alert_show (target->parent, _ ("Could Not Import the Picture"), error->message, NULL,
                 (const TwResponse[]){ { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } }, NULL, NULL);
}

/* An undo in the main window can take the palette away while a dialog is open. */
static TwDocument *
get_document_if_palette (const TwSlotTarget *target)
{
  TwDocument *document = tw_window_get_document (target->owner);

  return tw_adventure_find_palette (tw_document_get (document), target->palette) ? document : NULL;
}

static void
set_picture (const TwSlotTarget *target, GFile *file, const TwPicture *picture)
{
  TwDocument *document = get_document_if_palette (target);
  g_autoptr (GError) error = NULL;

  if (document && !tw_palettes_set_picture (document, target->palette, target->slot, picture, &error)) {
    tw_file_prefix_error (file, &error);
    refuse (target, error);
  }
}

static TwSheetCut
read_cut (TwOldForm *form)
{
  return (TwSheetCut){ tw_old_form_get_int (form, "size"), tw_old_form_get_int (form, "margin"),
                       tw_old_form_get_int (form, "spacing"), TW_NO_COLOUR_KEY };
}

static gboolean
check_sheet (TwOldForm *form, GError **error)
{
  const Import *import = tw_old_form_get_data (form);
  const TwSlotGroup *group = tw_slot_get_group (import->target.slot);
  g_autoptr (TwPalette) trial = tw_palette_new (0, TW_LOOK_NONE);
  int count = tw_palettes_count_sheet (import->target.slot, import->picture, read_cut (form), error);
  int first = import->target.slot - group->first;
  int left_over = count ? tw_sheet_count_tiles (import->picture, read_cut (form)) - count : 0;

  for (int i = 0; i < 16; i++) {
    if (i < count)
      tw_palette_set_picture (trial, i, import->picture, tw_sheet_locate (import->picture, read_cut (form), i));
    tw_swatch_show_slot (GTK_IMAGE (gtk_grid_get_child_at (tw_old_form_get_widget (form, "preview"), i % 8, i / 8)),
                         trial, i);
  }
  if (left_over)
    tw_old_form_say (form, TRUE,
                     ngettext ("Fills slots %d to %d. %d picture is left over.",
                               "Fills slots %d to %d. %d pictures are left over.", left_over),
                     first, first + count - 1, left_over);
  else if (count)
    tw_old_form_say (form, FALSE, _ ("Fills slots %d to %d."), first, first + count - 1);
  return count > 0;
}

static void
accept_sheet (TwOldForm *form)
{
  const Import *import = tw_old_form_get_data (form);
  TwDocument *document = get_document_if_palette (&import->target);
  g_autoptr (GError) error = NULL;

  if (document && !tw_palettes_import_sheet (document, import->target.palette, import->target.slot, import->picture,
                                             read_cut (form), &error))
    refuse (&import->target, error);
}

static void
ask_cut (Import *import)
{
  static const TwOldFormClass sheet_form = { "maze/palette-sheet", N_ ("Import a Sheet"), N_ ("_Import"), check_sheet,
                                             accept_sheet };
  TwOldForm *form = tw_old_form_new (&sheet_form, import->target.owner, import, import_free);
  int shorter = MIN (import->picture->width, import->picture->height);

  for (int i = 0; i < 16; i++)
    gtk_grid_attach (tw_old_form_get_widget (form, "preview"), tw_swatch_new_for_slot (NULL, 0, PREVIEW_SIZE), i % 8,
                     i / 8, 1, 1);
  /* A strip is probably one picture high. */
  tw_old_form_set_int (form, "size",
                       import->picture->width == import->picture->height ? MAX (1, shorter / 4) : shorter);
  tw_old_form_show_over (form, import->target.parent, _ (tw_slot_get_group (import->target.slot)->label));
}

static void
on_read (GFile *file, const TwPicture *picture, const GError *error, gpointer user_data)
{
  g_autoptr (Import) import = user_data;

  if (error) {
    refuse (&import->target, error);
  } else if (picture && import->as_sheet) {
    import->picture = tw_picture_ref (picture);
    ask_cut (g_steal_pointer (&import));
  } else if (picture) {
    set_picture (&import->target, file, picture);
  }
}

void
tw_slot_import_file (TwSlotTarget target, GFile *file)
{
  tw_read_picture (target.parent, file, on_read, g_memdup2 (&(Import){ .target = target }, sizeof (Import)));
}

static void
on_chosen (GFile *file, gpointer user_data)
{
  Import *import = user_data;

  if (file)
    tw_read_picture (import->target.parent, file, on_read, import);
  else
    import_free (import);
}

void
tw_slot_import (TwSlotTarget target, gboolean as_sheet)
{
  tw_choose_picture (target.parent, _ ("Choose a Picture"), NULL, on_chosen,
                     g_memdup2 (&(Import){ target, as_sheet, NULL }, sizeof (Import)));
}
