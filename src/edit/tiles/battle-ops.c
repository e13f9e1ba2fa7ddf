#include "edit/tiles/battle-ops.h"

#include "edit/core/list-ops.h"
#include "edit/tiles/tile-numbers.h"
#include "model/adventure/picture-budget.h"
#include "model/events/relink.h"

#include <glib/gi18n.h>

static TwDocument *
get_document (TwBattleEditor *editor)
{
  return tw_editor_get_document (TW_EDITOR (editor));
}

static const TwAdventure *
get_adventure (TwBattleEditor *editor)
{
  return tw_editor_get_adventure (TW_EDITOR (editor));
}

static TwBattlemapSet *
begin_on_set (TwBattleEditor *editor, const char *name)
{
  tw_document_begin (get_document (editor), name);
  return tw_battle_editor_edit_set (editor);
}

static TwBattlemap *
begin_on_map (TwBattleEditor *editor, const char *name)
{
  tw_document_begin (get_document (editor), name);
  return tw_battle_editor_edit_map (editor);
}

/* Fights keep their battlemaps through whatever the step did. */
static void
commit_at (TwBattleEditor *editor, TwPlace place)
{
  tw_relink_battlemaps (tw_document_edit (get_document (editor)), tw_document_get_base (get_document (editor)));
  tw_document_commit (get_document (editor), place);
}

static void
commit (TwBattleEditor *editor)
{
  commit_at (editor, tw_editor_get_place (TW_EDITOR (editor)));
}

/* The place keeps the indices that were shown, for undo to go back to once the addition is gone. */
static void
commit_addition (TwBattleEditor *editor, const TwBattlemapSet *set, int index)
{
  TwPlace place = tw_editor_get_place (TW_EDITOR (editor));

  place.set_id = set->part.id;
  place.id = index < tw_battlemap_set_count_maps (set) ? tw_battlemap_set_get_map (set, index)->part.id : 0;
  commit_at (editor, place);
  tw_editor_go_to (TW_EDITOR (editor), &place);
}

static TwBattlemap *
make_map (const TwBattlemapSet *set)
{
  g_autofree char *name = tw_parts_choose_name (set->maps, G_STRUCT_OFFSET (TwBattlemap, name),
                                                tw_default_battlemap_name, tw_battlemap_set_count_maps (set));

  return tw_battlemap_new (name);
}

static TwBattlemapSet *
make_set (const char *name, TwArt art)
{
  TwBattlemapSet *set = tw_battlemap_set_new (name, art);

  g_ptr_array_add (set->maps, make_map (set));
  return set;
}

static gboolean
insert_set (TwBattleEditor *editor, const TwBattlemapSet *set, const char *step, GError **error)
{
  if (!tw_adventure_check_battlemaps (get_adventure (editor), tw_battlemap_set_count_maps (set), error))
    return FALSE;
  g_ptr_array_insert (tw_document_begin (get_document (editor), step)->battlemap_sets,
                      tw_battle_editor_get_set_index (editor) + 1, tw_part_ref (set));
  commit_addition (editor, set, 0);
  return TRUE;
}

gboolean
tw_sets_add (TwBattleEditor *editor, const char *name, TwArt art, int records, GError **error)
{
  g_autoptr (TwBattlemapSet) set = make_set (name, art);

  set->records = records;
  return insert_set (editor, set, _ ("Add Set"), error);
}

gboolean
tw_sets_duplicate (TwBattleEditor *editor, GError **error)
{
  g_autoptr (TwBattlemapSet) set = tw_part_duplicate (tw_battle_editor_get_set (editor));

  tw_parts_name_as_copy (&set->name);
  return insert_set (editor, set, _ ("Duplicate Set"), error);
}

void
tw_sets_delete (TwBattleEditor *editor)
{
  g_ptr_array_remove_index (tw_document_begin (get_document (editor), _ ("Delete Set"))->battlemap_sets,
                            tw_battle_editor_get_set_index (editor));
  commit (editor);
}

void
tw_sets_move (TwBattleEditor *editor, int to)
{
  g_return_if_fail (to >= 0 && to < tw_adventure_count_sets (get_adventure (editor)));

  tw_part_list_move (tw_document_begin (get_document (editor), _ ("Move Set"))->battlemap_sets,
                     tw_battle_editor_get_set_index (editor), to);
  commit (editor);
}

void
tw_sets_change (TwBattleEditor *editor, const char *name, TwArt art, int records)
{
  TwBattlemapSet *set = begin_on_set (editor, _ ("Change Set"));

  tw_set_string (&set->name, name);
  set->records = records;
  if (art != TW_KEEP_SHEET && (set->sheet || art != set->art))
    tw_battlemap_set_use_art (set, art);
  commit (editor);
}

gboolean
tw_sets_import_sheet (TwBattleEditor *editor, const TwPicture *sheet, TwSheetCut cut, TwSheetUse use, const char *name,
                      GError **error)
{
  g_autoptr (TwBattlemapSet) added = use == TW_SHEET_NEW_SET ? make_set (name, TW_ART_DUNGEON) : NULL;
  TwBattlemapSet *set;

  if (!tw_sheet_check (sheet, cut, error) || !tw_adventure_check_picture (get_adventure (editor), sheet, error))
    return FALSE;
  set = added ? added : begin_on_set (editor, _ ("Import Tile Sheet"));
  if (added) {
    tw_battlemap_set_use_sheet (set, sheet, cut, NULL);
  } else if (!tw_tile_numbers_replace_sheet (set, sheet, cut, use == TW_SHEET_KEEP_TERRAIN, error) ||
             (set->sheet != sheet && !tw_adventure_check_all_pictures (get_adventure (editor), error))) {
    tw_document_cancel (get_document (editor));
    return FALSE;
  }
  if (use != TW_SHEET_KEEP_TERRAIN)
    set->terrain = tw_terrain_open (tw_battlemap_set_count_tiles (set) - 1);
  if (added)
    return insert_set (editor, added, _ ("Import Tile Sheet"), error);
  commit (editor);
  return TRUE;
}

void
tw_terrain_set_blocks (TwBattleEditor *editor, gboolean blocks)
{
  TwTerrain *terrain = &begin_on_set (editor, blocks ? _ ("Make Tiles Block") : _ ("Make Tiles Open"))->terrain;
  const TwBattleBlock *stamp = tw_battle_editor_get_stamp (editor);

  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (stamp->tiles[i] != TW_HOLE)
      terrain->blocks[stamp->tiles[i]] = blocks != FALSE;
  commit (editor);
}

void
tw_terrain_set_destroyed (TwBattleEditor *editor, int into)
{
  TwTerrain *terrain = &begin_on_set (editor, _ ("Change What a Blast Leaves"))->terrain;
  const TwBattleBlock *stamp = tw_battle_editor_get_stamp (editor);

  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (stamp->tiles[i] != TW_HOLE)
      terrain->destroyed[stamp->tiles[i]] = into;
  commit (editor);
}

void
tw_terrain_set_barrier (TwBattleEditor *editor, int tile)
{
  begin_on_set (editor, _ ("Change Barrier Tile"))->terrain.barrier = tile;
  commit (editor);
}

static gboolean
insert_map (TwBattleEditor *editor, const TwBattlemap *map, const char *step, GError **error)
{
  int index = tw_battle_editor_get_index (editor) + 1;
  TwBattlemapSet *set;

  if (!tw_adventure_check_battlemaps (get_adventure (editor), 1, error))
    return FALSE;
  set = begin_on_set (editor, step);
  g_ptr_array_insert (set->maps, index, tw_part_ref (map));
  commit_addition (editor, set, index);
  return TRUE;
}

gboolean
tw_battlemaps_add (TwBattleEditor *editor, GError **error)
{
  g_autoptr (TwBattlemap) map = make_map (tw_battle_editor_get_set (editor));

  return insert_map (editor, map, _ ("Add Battlemap"), error);
}

gboolean
tw_battlemaps_duplicate (TwBattleEditor *editor, GError **error)
{
  g_autoptr (TwBattlemap) map = tw_part_duplicate (tw_battle_editor_get_map (editor));

  tw_parts_name_as_copy (&map->name);
  return insert_map (editor, map, _ ("Duplicate Battlemap"), error);
}

void
tw_battlemaps_delete (TwBattleEditor *editor)
{
  g_ptr_array_remove_index (begin_on_set (editor, _ ("Delete Battlemap"))->maps, tw_battle_editor_get_index (editor));
  commit (editor);
}

void
tw_battlemaps_move (TwBattleEditor *editor, int to)
{
  g_return_if_fail (to >= 0 && to < tw_battlemap_set_count_maps (tw_battle_editor_get_set (editor)));

  tw_part_list_move (begin_on_set (editor, _ ("Move Battlemap"))->maps, tw_battle_editor_get_index (editor), to);
  commit (editor);
}

void
tw_battlemaps_rename (TwBattleEditor *editor, const char *name)
{
  tw_set_string (&begin_on_map (editor, _ ("Rename Battlemap"))->name, name);
  commit (editor);
}

void
tw_battlemaps_set_circle (TwBattleEditor *editor, TwCircle circle)
{
  tw_ring_set (&begin_on_map (editor, _ ("Change Circle"))->formation, tw_battle_editor_get_options (editor).ring,
               circle);
  commit (editor);
}

void
tw_battlemaps_apply_fit (TwBattleEditor *editor)
{
  TwFit fit = *tw_battle_editor_get_fit (editor);

  memcpy (begin_on_map (editor, _ ("Fit Battlemap"))->tiles, fit.tiles, sizeof fit.tiles);
  commit (editor);
}
