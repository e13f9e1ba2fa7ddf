/* Things' forms, stamps, texts, brushes and the gallery, and what is made from the adventure as it stands. */

#include "monkey/monkey.h"

#include "edit/stamps/stamp-library.h"
#include "edit/stamps/stamp-ops.h"
#include "edit/texts/text-editor.h"
#include "edit/things/thing-edits.h"
#include "edit/things/thing-entries.h"
#include "edit/things/thing-selection.h"
#include "edit/tiles/battle-gallery.h"
#include "edit/tiles/battle-report.h"
#include "edit/tiles/tile-brush.h"
#include "formats/merge/changes.h"
#include "formats/registry.h"
#include "support/support.h"

#define PICK(count) tw_monkey_pick (self, count)

/* What the form offers below its entries. */
static void
press_form_button (TwMonkey *self)
{
  TwThing thing = tw_maze_get_thing (self->maze);
  g_autoptr (GArray) wires = tw_thing_list_wires (tw_document_get (self->document), thing);
  g_autoptr (GArray) twins = tw_thing_list_twins (tw_document_get (self->document), thing);
  const TwWire *wire = wires->len ? &g_array_index (wires, TwWire, PICK (wires->len)) : NULL;

  if (wire && wire->key && PICK (2)) {
    tw_selected_cut_wire (self->maze, wire);
  } else if (twins->len && (thing.kind < TW_THING_STAIRS || thing.kind > TW_THING_CHUTE)) {
    tw_maze_set_thing_text (self->maze, tw_monkey_word (self));
    tw_selected_apply_to (self->maze, twins);
  } else {
    tw_selected_unshare (self->maze);
  }
}

void
tw_monkey_fill_in_form (TwMonkey *self)
{
  const TwAdventure *adventure = tw_document_get (self->document);
  int floor = tw_maze_editor_get_index (self->maze);
  g_autoptr (GArray) things = floor < 0 ? NULL : tw_adventure_list_things (adventure, floor);
  g_autoptr (GArray) entries = NULL;
  TwEntry *entry;

  if (!things || !things->len)
    return;
  tw_maze_select_thing (self->maze, g_array_index (things, TwThing, PICK (things->len)));
  if (!PICK (3)) {
    press_form_button (self);
    return;
  }
  entries = tw_thing_list_entries (tw_document_get (self->document), tw_maze_get_thing (self->maze));
  if (!entries->len)
    return;
  entry = &g_array_index (entries, TwEntry, PICK (entries->len));
  if (entry->type == TW_ENTRY_CHOICE)
    entry->number = PICK (entry->choices->len);
  else
    entry->number = entry->type == TW_ENTRY_NUMBER ? entry->min : PICK (2);
  tw_set_string (&entry->text, tw_monkey_word (self));
  tw_selected_submit (self->maze, entry, NULL);
}

/* A stamp goes to the user's library and is read back from its folder, to be renamed, taken in hand and deleted. */
static void
use_library (TwMonkey *self, const TwStamp *kept)
{
  g_autoptr (TwStamp) whole = tw_stamp_make_whole (kept, tw_document_get (self->document));
  g_autoptr (TwStampLibrary) writer = tw_stamp_library_new ("stamps");
  g_autoptr (TwStampLibrary) library = NULL;
  const TwStamp *stamp;

  g_assert_true (tw_stamp_library_add (writer, whole, NULL));
  library = tw_stamp_library_new ("stamps");
  g_assert_cmpuint (tw_stamp_library_list (library)->len, ==, 1);
  stamp = tw_stamp_library_list (library)->pdata[0];
  tw_stamp_library_rename (library, stamp->part.id, tw_monkey_word (self), NULL);
  stamp = tw_stamp_library_list (library)->pdata[0];
  if (tw_maze_editor_get_floor (self->maze))
    tw_stamp_take_in_hand (stamp, self->maze);
  g_assert_true (tw_stamp_library_delete (library, stamp->part.id, NULL));
}

void
tw_monkey_change_stamps (TwMonkey *self)
{
  const GPtrArray *stamps = tw_document_get (self->document)->stamps;
  const TwStamp *kept = stamps->len ? stamps->pdata[PICK (stamps->len)] : NULL;
  int how = PICK (4);

  if (tw_maze_editor_get_selection (self->maze)->region && (!kept || how == 0)) {
    g_autoptr (TwStamp) stamp = tw_stamp_from_selection (self->maze, "Stamp");

    if (stamp)
      tw_stamps_add (self->document, stamp, NULL);
  } else if (kept && how == 1) {
    tw_stamps_rename (self->document, kept->part.id, tw_monkey_word (self));
  } else if (kept && PICK (2)) {
    use_library (self, kept);
  } else if (kept && how == 2) {
    tw_stamps_delete (self->document, kept->part.id);
  } else if (kept && tw_maze_editor_get_floor (self->maze)) {
    g_autoptr (TwStamp) whole = tw_stamp_make_whole (kept, tw_document_get (self->document));

    tw_stamp_take_in_hand (whole, self->maze);
  }
}

void
tw_monkey_change_texts (TwMonkey *self)
{
  g_autoptr (TwTextEditor) texts = tw_text_editor_new (self->document);
  const char *language = PICK (2) ? "de" : "pt_BR";
  int how = PICK (8);

  if (!tw_texts_name_language (texts, language, FALSE, FALSE, NULL))
    tw_text_editor_set_language (texts, language);
  if (!tw_text_editor_count_lines (texts))
    return;
  tw_text_editor_move (texts, PICK (tw_text_editor_count_lines (texts)));
  if (how == 0) {
    tw_texts_delete_language (texts);
  } else if (how == 1) {
    tw_text_editor_set_language (texts, NULL);
    tw_text_editor_search (texts, "a", FALSE, TW_TEXTS_ALL);
    g_free (tw_texts_replace (texts, tw_monkey_word (self)));
  } else if (how < 4) {
    tw_texts_type_original (texts, tw_monkey_word (self), NULL);
  } else if (how == 4) {
    tw_texts_type_translation (texts, "Wort");
    if (tw_texts_type_original (texts, "word", NULL))
      tw_texts_confirm (texts);
  } else {
    tw_texts_type_translation (texts, tw_monkey_word (self));
  }
}

void
tw_monkey_change_brushes (TwMonkey *self)
{
  TwTileEditor *editor = PICK (2) ? TW_TILE_EDITOR (self->battle) : TW_TILE_EDITOR (self->zones);
  TwTileGrid grid = tw_tile_editor_get_grid (editor);
  guint count = grid.bytes ? tw_tileset_get_brushes (grid.tileset)->len : 0;

  if (grid.bytes && count < TW_MAX_BRUSHES && !PICK (3)) {
    g_autoptr (TwTileBrush) brush = tw_tiles_draft_brush (editor, PICK (2) ? TW_BRUSH_TERRAIN : TW_BRUSH_SCATTER);

    tw_tiles_put_brush (editor, -1, brush);
  } else if (count) {
    tw_tile_editor_choose_brush (editor, PICK (count));
    if (!PICK (4))
      tw_tiles_delete_brush (editor);
  }
}

void
tw_monkey_use_gallery (TwMonkey *self)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (self->battle);
  g_autoptr (GArray) listed = set && set->maps->len ? tw_gallery_list (self->battle) : NULL;
  int how = PICK (6);

  if (!listed || !listed->len)
    return;
  g_array_set_size (listed, 1 + PICK (MIN (listed->len, 3)));
  tw_gallery_choose (self->battle, listed);
  g_free (tw_battle_describe_uses (tw_document_get (self->document), tw_maps_get_shown (TW_EDITOR (self->battle)).set,
                                   listed));
  if (how == 0)
    tw_gallery_delete (self->battle);
  else if (how == 1)
    tw_gallery_set_tags (self->battle, (const char *const[]){ "wet", PICK (2) ? "dark" : NULL, NULL });
  else if (how == 2 && tw_gallery_can_shift (self->battle, 1))
    tw_gallery_shift (self->battle, 1);
  else
    tw_gallery_send (self->battle, PICK (tw_adventure_count_sets (tw_document_get (self->document))), PICK (4),
                     PICK (2), NULL);
}

void
tw_monkey_merge_and_export (TwMonkey *self, const TwAdventure *base, const TwAdventure *theirs)
{
  const TwAdventure *ours = tw_document_get (self->document);
  const TwFormat *game = tw_format_find (PICK (2) ? "html" : "glb");
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (TwAdventure) merged = tw_adventure_merge (base, ours, theirs, &changes, &error);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_no_error (error);
  g_assert_nonnull (merged);
  bytes = game->write (ours, &(TwFormatOptions){ 0 }, &error);
  g_assert_true (bytes ? !error : error && *error->message);
}
