#include "edit/import.h"

#include "base/error.h"
#include "edit/core/bring.h"
#include "formats/core/losses.h"
#include "model/boards/board.h"
#include "model/events/relink.h"

enum {
  LOST_NUMBERS,
  LOST_LOOKS,
  LOST_SET_NAMES,
  LOST_ENTRANCES,
  LOST_EVENTS,
  LOST_KEYS,
  N_LOSSES
};

static const TwLoss loss_words[N_LOSSES] = {
  [LOST_NUMBERS] = { TW_CHANGED, NP_ ("%d palette or filling has a new number, since its own was taken.",
                                      "%d palettes or fillings have new numbers, since their own were taken.") },
  [LOST_LOOKS] = { TW_LEFT_OUT, NP_ ("%d palette or filling was left out, since no number was free.",
                                     "%d palettes or fillings were left out, since no number was free.") },
  [LOST_SET_NAMES] = { TW_CHANGED, NP_ ("%d battlemap set has a new name, since its own was taken.",
                                        "%d battlemap sets have new names, since their own were taken.") },
  [LOST_ENTRANCES] = { TW_LEFT_OUT, NP_ ("%d entrance was left out, since this adventure has its own.",
                                         "%d entrances were left out, since this adventure has its own.") },
  [LOST_EVENTS] = { TW_LEFT_OUT, NP_ ("%d event came without a floor, and was left out.",
                                      "%d events came without a floor, and were left out.") },
  [LOST_KEYS] = { TW_LEFT_OUT, NP_ ("%d piece of extra data, such as credits, was not copied into this adventure.",
                                    "%d pieces of extra data, such as credits, were not copied into this adventure.") },
};

static gboolean
floor_has_name (gconstpointer floor, gconstpointer name)
{
  return g_str_equal (((const TwFloor *) floor)->name, name);
}

/* The guest's sets are first put where they will be, so that its fights follow them. */
static void
bring_sets (TwAdventure *host, TwAdventure *guest, int *losses)
{
  g_autoptr (TwAdventure) before = tw_part_duplicate (guest);
  int first = tw_adventure_count_sets (host);

  for (int i = 0; i < tw_adventure_count_sets (guest); i++)
    losses[LOST_SET_NAMES] += tw_bring_set (host, tw_adventure_edit_set (guest, i));
  for (int i = first; i-- > 0;)
    g_ptr_array_insert (guest->battlemap_sets, 0, tw_part_duplicate (tw_adventure_get_set (host, i)));
  tw_relink_battlemaps (guest, before);
  for (guint i = 0; i < guest->intents->len; i++) {
    const TwIntent *intent = guest->intents->pdata[i];

    if (intent->at.floor < 0 && (intent->battlemap.map || intent->battlemap.map_number))
      g_ptr_array_add (host->intents, tw_part_duplicate (intent));
  }
}

/* "B1" after B1 and B2 becomes "B3". */
static void
rename_floors (TwAdventure *host, int first)
{
  for (int i = first; first > 0 && i < tw_adventure_count_floors (host); i++) {
    g_autofree char *unnamed = tw_default_floor_name (i - first);
    g_autofree char *name = NULL;

    if (!floor_has_name (tw_adventure_get_floor (host, i), unnamed))
      continue;
    for (guint index = 0, number = i; !name; number++) {
      name = tw_default_floor_name ((int) number);
      if (g_ptr_array_find_with_equal_func (host->floors, name, floor_has_name, &index) && (int) index < i)
        g_clear_pointer (&name, g_free);
    }
    tw_set_string (&tw_adventure_edit_floor (host, i)->name, name);
  }
}

static gboolean
fits_one_table (const TwAdventure *host, const TwAdventure *guest)
{
  g_autoptr (TwAdventure) trial = tw_part_duplicate (host);

  return tw_relink_import_floors (trial, guest, NULL);
}

static gboolean
bring_floors (TwAdventure *host, const TwAdventure *guest, const TwFormatOptions *options, GError **error)
{
  int first = tw_adventure_count_floors (host);

  if (host->event_scope == TW_SCOPE_ADVENTURE && !fits_one_table (host, guest)) {
    if (!tw_adventure_set_event_scope (host, TW_SCOPE_FLOOR, error))
      return FALSE;
    tw_format_note (options,
                    _ ("Each floor now has an event table of its own, since one table holds only 255 events."));
  }
  if (!tw_relink_import_floors (host, guest, error))
    return FALSE;
  rename_floors (host, first);
  return TRUE;
}

static gboolean
merge (TwAdventure *host, const TwAdventure *source, const TwFormatOptions *options, GError **error)
{
  g_autoptr (TwAdventure) guest = tw_part_duplicate (source);
  int n_floors = tw_adventure_count_floors (guest);
  int losses[N_LOSSES] = {
    [LOST_ENTRANCES] = host->entrances->len || !n_floors ? (int) guest->entrances->len : 0,
    [LOST_EVENTS] = n_floors ? 0 : (int) guest->events->len,
    [LOST_KEYS] = (int) ((guest->unknown ? json_object_get_size (guest->unknown) : 0) + guest->spare_pictures->len),
  };
  TwBrought palettes, fillings;

  if (!tw_adventure_check_growth (host, n_floors, tw_adventure_count_tiles (guest), error) ||
      !tw_adventure_check_battlemaps (host, tw_adventure_count_battlemaps (guest), error) ||
      !tw_adventure_check_boards (host, tw_adventure_count_boards (guest), error))
    return FALSE;
  palettes = tw_bring_legend (host, guest, TW_FIELD_PALETTE);
  fillings = tw_bring_legend (host, guest, TW_FIELD_FILLING);
  losses[LOST_NUMBERS] = palettes.renumbered + fillings.renumbered;
  losses[LOST_LOOKS] = palettes.left_out + fillings.left_out;
  bring_sets (host, guest, losses);
  for (int i = 0; i < tw_adventure_count_boards (guest); i++)
    g_ptr_array_add (host->boards, tw_part_duplicate (tw_adventure_get_board (guest, i)));
  if (n_floors && !bring_floors (host, guest, options, error))
    return FALSE;
  tw_losses_tell (options, loss_words, losses, N_LOSSES);
  return TRUE;
}

static const char *
name_step (const TwAdventure *source)
{
  if (tw_adventure_count_boards (source) || (tw_adventure_count_floors (source) && tw_adventure_count_sets (source)))
    return _ ("Import Adventure");
  return tw_adventure_count_floors (source) ? _ ("Import Floors") : _ ("Import Battlemaps");
}

/* A place keeps the indices that were shown, for undo to go back to once the addition is gone. */
gboolean
tw_import (TwMazeEditor *maze, TwBattleEditor *battle, const TwAdventure *source, const TwFormatOptions *options,
           GError **error)
{
  TwDocument *document = tw_editor_get_document (TW_EDITOR (maze));
  int first_floor = tw_adventure_count_floors (tw_document_get (document));
  int first_set = tw_adventure_count_sets (tw_document_get (document));
  TwPlace on_floor = TW_NOWHERE, in_set = TW_NOWHERE;
  TwAdventure *adventure;

  if (!tw_adventure_count_floors (source) && !tw_adventure_count_sets (source) && !tw_adventure_count_boards (source))
    return tw_fail (error, TW_ERROR_INVALID, _ ("the adventure has no floors, battlemaps or boards"));
  adventure = tw_document_begin (document, name_step (source));
  if (!merge (adventure, source, options ? options : &(TwFormatOptions){ 0 }, error) ||
      !tw_bring_check_pictures (tw_document_get_base (document), adventure, error)) {
    tw_document_cancel (document);
    return FALSE;
  }
  if (tw_adventure_count_floors (source))
    on_floor = (TwPlace){ .page = TW_PAGE_MAZE,
                          .id = tw_adventure_get_floor (adventure, first_floor)->part.id,
                          .index = tw_maze_editor_get_index (maze),
                          .tile = TW_NO_TILE };
  if (tw_adventure_count_sets (source)) {
    const TwBattlemapSet *set = tw_adventure_get_set (adventure, first_set);

    in_set = (TwPlace){ .page = TW_PAGE_BATTLEMAPS,
                        .id = tw_battlemap_set_count_maps (set) ? tw_battlemap_set_get_map (set, 0)->part.id : 0,
                        .index = tw_battle_editor_get_index (battle),
                        .tile = TW_NO_TILE,
                        .set_id = set->part.id,
                        .set_index = tw_battle_editor_get_set_index (battle) };
  }
  tw_document_commit (document, tw_adventure_count_floors (source) ? on_floor : in_set);
  tw_editor_go_to (TW_EDITOR (maze), &on_floor);
  tw_editor_go_to (TW_EDITOR (battle), &in_set);
  return TRUE;
}
