#include "edit/tiles/tileset-ops.h"

#include "base/error.h"
#include "edit/tiles/tile-brush.h"
#include "edit/tiles/tile-numbers.h"
#include "model/adventure/picture-budget.h"
#include "model/world/world.h"

static TwTileset *
begin (TwTileEditor *editor, const char *step)
{
  tw_maps_begin (TW_EDITOR (editor), step);
  return tw_tile_editor_edit_tileset (editor);
}

static void
clear_terrain (TwTileset *tileset)
{
  tileset->terrain = tw_terrain_open (MIN (tw_tileset_count_tiles (tileset), TW_N_BATTLE_TILES) - 1);
}

gboolean
tw_tiles_replace_sheet (TwTileEditor *editor, const TwPicture *sheet, TwSheetCut cut, gboolean keeps_terrain,
                        GError **error)
{
  TwDocument *document = tw_editor_get_document (TW_EDITOR (editor));
  TwAdventure *adventure;

  if (!tw_sheet_check (sheet, cut, error) || !tw_adventure_check_picture (tw_document_get (document), sheet, error))
    return FALSE;
  adventure = tw_maps_begin (TW_EDITOR (editor), _ ("Import Tile Sheet"));
  if (!tw_tile_numbers_replace_sheet (adventure, tw_tile_editor_get_holder (editor), sheet, cut, keeps_terrain,
                                      error) ||
      (tw_tile_editor_get_grid (editor).tileset->sheet != sheet &&
       !tw_adventure_check_all_pictures (adventure, error))) {
    tw_document_cancel (document);
    return FALSE;
  }
  if (!keeps_terrain)
    clear_terrain (tw_tile_editor_edit_tileset (editor));
  tw_maps_commit (TW_EDITOR (editor));
  return TRUE;
}

TwTileset *
tw_tiles_make_tileset (const TwAdventure *adventure, const TwPicture *sheet, TwSheetCut cut, GError **error)
{
  g_autoptr (TwTileset) tileset = tw_tileset_new (TW_ART_DUNGEON);

  if (!tw_tileset_use_sheet (tileset, sheet, cut, error) || !tw_adventure_check_picture (adventure, sheet, error))
    return NULL;
  clear_terrain (tileset);
  return g_steal_pointer (&tileset);
}

static void
clear_choice (gpointer choice)
{
  g_free (((TwTilesetChoice *) choice)->label);
}

static void
add_choice (GArray *choices, char *label, const TwTileset *tileset, int holder, TwArt art)
{
  g_array_append_vals (choices, &(TwTilesetChoice){ label, tileset, holder, art }, 1);
}

GArray *
tw_tiles_list_choices (TwTileEditor *editor)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (editor));
  g_autoptr (GPtrArray) named = tw_adventure_list_named_tilesets (adventure);
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (TwTilesetChoice));
  int shown = tw_tile_editor_get_holder (editor);
  const TwTileset *own = tw_adventure_get_tileset (adventure, shown);
  gboolean has_namesake = !own->name && tw_adventure_find_tileset (adventure, tw_tileset_describe (own));

  g_array_set_clear_func (choices, clear_choice);
  add_choice (choices, g_strdup (has_namesake ? _ ("Its own") : tw_tileset_describe (own)), own, shown, TW_N_ARTS);
  if (tw_adventure_count_sharers (adventure, shown) > 1)
    add_choice (choices, g_strdup (_ ("A copy of its own")), NULL, -1, TW_N_ARTS);
  for (guint i = 0; i < named->len; i++)
    if (g_strcmp0 (((const TwTileset *) named->pdata[i])->name, own->name) != 0)
      add_choice (choices, g_strdup (tw_tileset_describe (named->pdata[i])), named->pdata[i], -1, TW_N_ARTS);
  for (int set = 0; set < tw_adventure_count_sets (adventure); set++)
    if (set != shown && !tw_adventure_get_tileset (adventure, set)->name)
      add_choice (choices, g_strdup_printf (_ ("That of the set “%s”"), tw_adventure_get_set (adventure, set)->name),
                  tw_adventure_get_tileset (adventure, set), set, TW_N_ARTS);
  for (TwArt art = 0; art < TW_N_ARTS; art++)
    if (!tw_adventure_find_art (adventure, art) && (own->name || !tw_tileset_shows_art (own, art)))
      add_choice (choices, g_strdup_printf (_ ("Built-in: %s"), tw_art_describe (art)), NULL, -1, art);
  return choices;
}

void
tw_tiles_take (TwTileEditor *editor, const TwTileset *tileset, const char *name)
{
  g_autoptr (TwTileset) copy = tw_part_duplicate (tileset);
  TwAdventure *adventure = tw_maps_begin (TW_EDITOR (editor), _ ("Change Tileset"));

  g_free (copy->name);
  copy->name = tw_adventure_name_tileset (adventure, name);
  tw_adventure_put_tileset (adventure, tw_tile_editor_get_holder (editor), copy);
  tw_maps_commit (TW_EDITOR (editor));
}

void
tw_tiles_choose (TwTileEditor *editor, const TwTilesetChoice *choice)
{
  const TwTileset *own = tw_tile_editor_get_grid (editor).tileset;
  g_autoptr (TwTileset) tileset = NULL;
  TwAdventure *adventure;

  if (!choice->tileset && choice->art == TW_N_ARTS) {
    tw_tiles_take (editor, own, tw_tileset_describe (own));
    return;
  }
  if (choice->holder == tw_tile_editor_get_holder (editor))
    return;
  tileset = choice->tileset ? tw_part_ref (choice->tileset) : NULL;
  adventure = tw_maps_begin (TW_EDITOR (editor), _ ("Change Tileset"));
  if (!tileset)
    tw_adventure_use_art (adventure, tw_tile_editor_get_holder (editor), choice->art);
  else
    tw_adventure_put_tileset (adventure, tw_tile_editor_get_holder (editor),
                              choice->holder < 0 ? tileset : tw_adventure_share_tileset (adventure, choice->holder));
  tw_maps_commit (TW_EDITOR (editor));
}

gboolean
tw_tiles_check_name (TwTileEditor *editor, const char *name, GError **error)
{
  const char *own = tw_tile_editor_get_grid (editor).tileset->name;

  if (own && !*name)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the tileset needs a name"));
  if (g_strcmp0 (name, own) != 0 && tw_adventure_find_tileset (tw_editor_get_adventure (TW_EDITOR (editor)), name))
    return tw_fail (error, TW_ERROR_INVALID, _ ("another tileset is named “%s”"), name);
  return TRUE;
}

gboolean
tw_tiles_change (TwTileEditor *editor, const char *name, int backdrop, TwMachine machine, GError **error)
{
  const TwTileset *old = tw_tile_editor_get_grid (editor).tileset;
  TwTileset *tileset;

  if (!tw_tiles_check_name (editor, name, error))
    return FALSE;
  if (!*name && backdrop == old->backdrop && machine == old->machine)
    return TRUE;
  tileset = begin (editor, _ ("Change Tileset"));
  if (*name)
    tw_set_string (&tileset->name, name);
  tileset->backdrop = backdrop;
  tileset->machine = machine;
  tw_maps_commit (TW_EDITOR (editor));
  return TRUE;
}

void
tw_tiles_paint_flag (TwTileEditor *editor, int tile, TwTileFlag flag, gboolean on)
{
  TwDocument *document = tw_editor_get_document (TW_EDITOR (editor));

  if (tw_terrain_has (&tw_tile_editor_get_grid (editor).tileset->terrain, tile, flag) == on)
    return;
  tw_document_begin_run (document, _ ("Paint Flags"), "paint flags");
  tw_terrain_put (&tw_tile_editor_edit_tileset (editor)->terrain, tile, flag, on);
  tw_document_commit (document, tw_editor_get_place (TW_EDITOR (editor)));
}

void
tw_tiles_set_barrier (TwTileEditor *editor, int tile)
{
  begin (editor, _ ("Change Barrier Tile"))->terrain.barrier = tile;
  tw_maps_commit (TW_EDITOR (editor));
}

static TwTileMarks
mark_chosen (TwTileEditor *editor)
{
  const TwTileBlock *stamp = tw_tile_editor_get_stamp (editor);
  const TwTileBrush *brush = tw_tile_editor_get_brush (editor);
  TwTileMarks marks = { 0 };

  for (int tile = 0; brush && tile < TW_N_TILES; tile++)
    marks.of[tile] = tw_tile_brush_has_tile (brush, tile);
  for (int i = 0; !brush && i < stamp->width * stamp->height; i++)
    if (stamp->tiles[i] != TW_HOLE)
      marks.of[stamp->tiles[i]] = TRUE;
  return marks;
}

TwChosenTiles
tw_tiles_get_chosen (TwTileEditor *editor)
{
  const TwTerrain *terrain = &tw_tile_editor_get_grid (editor).tileset->terrain;
  const TwTileBlock *stamp = tw_tile_editor_get_stamp (editor);
  const TwTileBrush *brush = tw_tile_editor_get_brush (editor);
  TwChosenTiles chosen = { .sample = brush ? MAX (tw_tile_brush_get_sample (brush), 0) : stamp->tiles[0],
                           .is_single = !brush && stamp->width * stamp->height == 1 };
  TwTileMarks marks = mark_chosen (editor);

  for (int tile = 0; tile < TW_N_TILES; tile++) {
    chosen.count += marks.of[tile];
    chosen.n_barred +=
      marks.of[tile] && tw_terrain_blocks (terrain, tile) && !tw_terrain_has (terrain, tile, TW_FLAG_BOAT);
    for (TwTileFlag flag = 0; flag < TW_N_FLAGS; flag++)
      chosen.n_flagged[flag] += marks.of[tile] && tw_terrain_has (terrain, tile, flag);
  }
  return chosen;
}

static const char *
name_flag_step (TwTileFlag flag, gboolean on)
{
  if (flag != TW_FLAG_BLOCKS)
    return _ ("Change Flags");
  return on ? _ ("Make Tiles Block") : _ ("Make Tiles Open");
}

void
tw_tiles_set_flag (TwTileEditor *editor, TwTileFlag flag, gboolean on)
{
  TwTileset *tileset = begin (editor, name_flag_step (flag, on));
  TwTileMarks chosen = mark_chosen (editor);

  for (int tile = 0; tile < TW_N_TILES; tile++)
    if (chosen.of[tile])
      tw_terrain_put (&tileset->terrain, tile, flag, on);
  tw_maps_commit (TW_EDITOR (editor));
}

void
tw_tiles_set_destroyed (TwTileEditor *editor, int into)
{
  TwTileset *tileset = begin (editor, _ ("Change What a Blast Leaves"));
  TwTileMarks chosen = mark_chosen (editor);

  for (int tile = 0; tile < TW_N_TILES; tile++)
    if (chosen.of[tile])
      tileset->terrain.destroyed[tile] = (gint16) into;
  tw_maps_commit (TW_EDITOR (editor));
}

static void
put_details (TwTileEditor *editor, const char *name, const char *set, const char *tag)
{
  gboolean is_single = tw_tiles_get_chosen (editor).is_single;
  int brush = tw_tile_editor_get_brush_index (editor);
  g_autofree char *own_name = g_strstrip (g_strdup (name ? name : "")),
                  *own_tag = g_strstrip (g_strdup (tag ? tag : "")), *own_set = g_strdup (set);
  TwTileset *tileset = tw_tile_editor_edit_tileset (editor);
  TwTileMarks chosen = mark_chosen (editor);

  for (int tile = 0; tile < TW_N_TILES; tile++) {
    const TwTileDetails *old = tw_tileset_get_details (tileset, tile);

    if (chosen.of[tile])
      tw_tileset_put_details (tileset, tile,
                              &(TwTileDetails){ .name = is_single ? own_name : old->name,
                                                .set = own_set,
                                                .tag = own_tag,
                                                .unknown = old->unknown,
                                                .is_protected = old->is_protected });
  }
  if (brush >= 0 && *own_name && !g_str_equal (own_name, tw_tile_editor_get_brush (editor)->name))
    tw_set_string (&((TwTileBrush *) tw_part_edit (&tw_tileset_edit_brushes (tileset)->pdata[brush]))->name, own_name);
}

void
tw_tiles_set_details (TwTileEditor *editor, const char *name, const char *set, const char *tag)
{
  tw_maps_begin (TW_EDITOR (editor), _ ("Change Name and Fights"));
  put_details (editor, name, set, tag);
  tw_maps_commit (TW_EDITOR (editor));
}

static gboolean
is_same_tag (const char *a, const char *b)
{
  g_autofree char *first = g_utf8_casefold (a, -1), *second = g_utf8_casefold (b, -1);

  return g_str_equal (g_strstrip (first), g_strstrip (second));
}

static void
put_tag (TwBattlemap *map, const char *tag, gboolean on)
{
  g_auto (GStrv) before = tw_battlemap_list_tags (map);
  g_autoptr (GPtrArray) after = g_ptr_array_new ();

  for (char **each = before; *each; each++)
    if (!is_same_tag (*each, tag))
      g_ptr_array_add (after, *each);
  if (on)
    g_ptr_array_add (after, (char *) tag);
  g_ptr_array_add (after, NULL);
  tw_battlemap_set_tags (map, (const char *const *) after->pdata);
}

/* Whether the chosen tiles can have a tag on just those maps, without taking it from other tiles or from a map that the
 * designer gave it to for some other reason. */
static gboolean
is_tag_free (TwTileEditor *editor, const char *tag, const GArray *fights)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (editor));
  g_autoptr (GArray) tagged = tw_world_list_fights (adventure, &(TwTileDetails){ .tag = (char *) tag });
  TwTileMarks chosen = mark_chosen (editor);
  gboolean is_theirs = FALSE;

  for (int holder = 0; holder < tw_adventure_count_holders (adventure); holder++) {
    const GPtrArray *details = tw_adventure_get_tileset (adventure, holder)->details;

    for (guint i = 0; i < details->len; i++) {
      const TwTileDetails *tile = details->pdata[i];

      if (!tile->tag || !is_same_tag (tile->tag, tag))
        continue;
      if (!chosen.of[tile->tile] ||
          !tw_adventure_shares_tileset (adventure, holder, tw_tile_editor_get_holder (editor)))
        return FALSE;
      is_theirs = TRUE;
    }
  }
  for (guint i = 0; !is_theirs && i < tagged->len; i++)
    if (!tw_fights_contain (fights, g_array_index (tagged, TwFightMap, i)))
      return FALSE;
  return TRUE;
}

/* It has no comma, since commas part the tags that are typed. */
static char *
choose_tag (TwTileEditor *editor, const char *name, const GArray *fights)
{
  const TwTileBrush *brush = tw_tile_editor_get_brush (editor);
  g_autofree char *tile =
    tw_tileset_describe_tile (tw_tile_editor_get_grid (editor).tileset, tw_tiles_get_chosen (editor).sample);
  g_autoptr (GString) stem = g_string_new (name && *name ? name : brush ? brush->name : tile);
  char *tag;

  g_string_replace (stem, ",", "", 0);
  tag = g_strdup (g_strstrip (g_strdelimit (stem->str, "\n", ' ')));
  for (int number = 2; !*tag || !is_tag_free (editor, tag, fights); number++) {
    g_free (tag);
    tag = g_strstrip (g_strdup_printf ("%s %d", stem->str, number));
  }
  return tag;
}

void
tw_tiles_pick_fights (TwTileEditor *editor, const char *name, const GArray *fights)
{
  g_autofree char *tag = choose_tag (editor, name, fights);
  TwAdventure *adventure = tw_maps_begin (TW_EDITOR (editor), _ ("Change Name and Fights"));

  for (TwFightMap at = { 0 }; at.set < tw_adventure_count_sets (adventure); at.set++) {
    for (at.map = 0; at.map < tw_battlemap_set_count_maps (tw_adventure_get_set (adventure, at.set)); at.map++) {
      gboolean on = tw_fights_contain (fights, at);

      if (on != tw_battlemap_has_tag (tw_battlemap_set_get_map (tw_adventure_get_set (adventure, at.set), at.map), tag))
        put_tag (tw_battlemap_set_edit_map (tw_adventure_edit_set (adventure, at.set), at.map), tag, on);
    }
  }
  put_details (editor, name, NULL, fights->len ? tag : NULL);
  tw_maps_commit (TW_EDITOR (editor));
}

/* Those of a brush's tiles that block, by name, unless they all do. */
static void
describe_obstacles (TwTileEditor *editor, GString *text)
{
  const TwTileset *tileset = tw_tile_editor_get_grid (editor).tileset;
  TwChosenTiles chosen = tw_tiles_get_chosen (editor);
  TwTileMarks marks = mark_chosen (editor);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int tile = 0; tile < TW_N_TILES; tile++) {
    if (marks.of[tile] && tw_terrain_blocks (&tileset->terrain, tile)) {
      g_autofree char *name = tw_tileset_describe_tile (tileset, tile);

      g_string_append_printf (names, "%s%s", names->len ? ", " : "", name);
    }
  }
  if (chosen.n_flagged[TW_FLAG_BLOCKS] == chosen.count)
    g_string_append (text, tw_flag_describe (TW_FLAG_BLOCKS));
  else if (names->len)
    g_string_append_printf (text, _ ("Blocks walking: %s"), names->str);
}

char *
tw_tiles_describe_details (TwTileEditor *editor)
{
  const TwTileset *tileset = tw_tile_editor_get_grid (editor).tileset;
  int tile = tw_tiles_get_chosen (editor).sample;
  const TwTileDetails *details = tw_tileset_get_details (tileset, tile);
  g_autoptr (GArray) fights = tw_world_list_fights (tw_editor_get_adventure (TW_EDITOR (editor)), details);
  GString *text = g_string_new (NULL);

  if (tw_tile_editor_get_brush (editor))
    describe_obstacles (editor, text);
  for (TwTileFlag flag = TW_FLAG_SIGHT; flag < TW_N_FLAGS; flag++)
    if (tw_terrain_has (&tileset->terrain, tile, flag))
      g_string_append_printf (text, "%s%s", text->len ? " · " : "", tw_flag_describe (flag));
  if (details->set || details->tag)
    g_string_append_printf (g_string_append (text, text->len ? " · " : ""),
                            ngettext ("Fights on %u battlemap", "Fights on %u battlemaps", fights->len), fights->len);
  return g_string_free (text, FALSE);
}

void
tw_tiles_set_protected (TwTileEditor *editor, gboolean on)
{
  TwTileset *tileset = begin (editor, on ? _ ("Protect Tiles") : _ ("Stop Protecting Tiles"));
  TwTileMarks chosen = mark_chosen (editor);

  for (int tile = 0; tile < TW_N_TILES; tile++) {
    TwTileDetails details = *tw_tileset_get_details (tileset, tile);

    details.is_protected = on;
    if (chosen.of[tile])
      tw_tileset_put_details (tileset, tile, &details);
  }
  tw_maps_commit (TW_EDITOR (editor));
}
