#include "monkey.h"

#include "edit/tiles/tileset-ops.h"
#include "edit/world/zone-ops.h"
#include "render/world/overview.h"

#define PICK(count) tw_monkey_pick (self, count)

static void
pick_fights (TwMonkey *self, TwTileEditor *editor)
{
  const TwAdventure *adventure = tw_document_get (self->document);
  g_autoptr (GArray) fights = g_array_new (FALSE, FALSE, sizeof (TwFightMap));
  g_autoptr (GArray) listed = NULL;

  for (int i = 0; i < 4 && tw_adventure_count_sets (adventure); i++) {
    TwFightMap at = { .set = PICK (tw_adventure_count_sets (adventure)) };

    at.map = PICK (3);
    if (at.map < tw_battlemap_set_count_maps (tw_adventure_get_set (adventure, at.set)))
      tw_fights_toggle (fights, at);
  }
  tw_tiles_pick_fights (editor, tw_monkey_word (self), fights);
  listed = tw_world_list_fights (
    tw_document_get (self->document),
    tw_tileset_get_details (tw_tile_editor_get_grid (editor).tileset, tw_tiles_get_chosen (editor).sample));
  g_assert_cmpmem (listed->data, listed->len * sizeof (TwFightMap), fights->data, fights->len * sizeof (TwFightMap));
}

static void
import_sheet (TwMonkey *self, TwTileEditor *editor)
{
  g_autoptr (TwPicture) picture = tw_monkey_picture (self);
  TwSheetCut cut = tw_square_cut (1, 0, 0, TW_NO_COLOUR_KEY);
  g_autoptr (TwTileset) tileset =
    PICK (2) ? tw_tiles_make_tileset (tw_document_get (self->document), picture, cut, NULL) : NULL;

  if (tileset)
    tw_tiles_take (editor, tileset, tw_monkey_word (self));
  else
    tw_tiles_replace_sheet (editor, picture, cut, PICK (2), NULL);
}

void
tw_monkey_change_tilesets (TwMonkey *self)
{
  TwTileEditor *editor = PICK (2) ? TW_TILE_EDITOR (self->battle) : TW_TILE_EDITOR (self->zones);
  TwTileGrid grid = tw_tile_editor_get_grid (editor);
  const TwBattlemapSet *set = tw_battle_editor_get_set (self->battle);
  g_autofree char *set_name = set && PICK (2) ? g_strdup (set->name) : NULL;
  g_autoptr (GArray) choices = NULL;
  int tile, number = PICK (1000);

  if (!grid.bytes)
    return;
  tile = PICK (tw_tile_grid_count_choices (&grid));
  if (PICK (2))
    tw_tile_editor_choose_picture (editor, (TwPoint){ tile % 8, tile / 8 });
  switch (PICK (12)) {
  case 0:
  case 1:
    choices = tw_tiles_list_choices (editor);
    tw_tiles_choose (editor, &g_array_index (choices, TwTilesetChoice, PICK (choices->len)));
    break;
  case 2:
    tw_tiles_change (editor, tw_monkey_word (self), number % 3 - 1, number % TW_N_MACHINES, NULL);
    break;
  case 3:
    tw_tiles_set_flag (editor, number % TW_N_FLAGS, PICK (2));
    break;
  case 4:
    tw_tiles_paint_flag (editor, tile, number % TW_N_FLAGS, PICK (2));
    break;
  case 5:
    tw_tiles_set_details (editor, tw_monkey_word (self), set_name, number % 2 ? "wet" : NULL);
    break;
  case 6:
    tw_tiles_set_protected (editor, number % 2);
    break;
  case 7:
    tw_tiles_set_destroyed (editor, number % 3 ? tile : TW_INDESTRUCTIBLE);
    break;
  case 8:
    tw_tiles_set_barrier (editor, tile);
    break;
  case 9:
    import_sheet (self, editor);
    break;
  default:
    pick_fights (self, editor);
  }
  g_free (tw_tiles_describe_details (editor));
}

static void
click (TwMonkey *self, const TwTool *tool)
{
  TwEditor *editor = TW_EDITOR (self->zones);
  int x = PICK (4), y = PICK (4);

  tw_editor_set_tool (editor, tool->id);
  tw_editor_press (editor, (TwInput){ .spot = tw_spot_at (x, y), .shift = PICK (4) == 0 });
  tw_editor_release (editor);
}

static void
join (TwMonkey *self)
{
  TwEditor *editor = TW_EDITOR (self->zones);
  int n_entrances = (int) tw_document_get (self->document)->entrances->len;

  click (self, &tw_tool_exit);
  tw_editor_turn_page (editor, PICK (3) - 1);
  if (tw_zone_editor_get_end (self->zones).zone >= 0 && n_entrances && PICK (3) == 0)
    tw_zones_lead_to_entrance (self->zones, PICK (n_entrances));
  else if (tw_zone_editor_get_end (self->zones).zone >= 0 && PICK (2))
    click (self, &tw_tool_exit);
}

static void
remove_exit (TwMonkey *self)
{
  const TwZone *zone = tw_zone_editor_get_zone (self->zones);
  TwPoint at = zone->exits->len ? tw_zone_get_exit (zone, PICK (zone->exits->len))->at : (TwPoint){ 0 };

  tw_editor_set_tool (TW_EDITOR (self->zones), tw_tool_exit.id);
  tw_zone_editor_drop_end (self->zones);
  tw_editor_press (TW_EDITOR (self->zones), (TwInput){ .spot = tw_spot_at (at.x + 0.5, at.y + 0.5) });
  tw_editor_release (TW_EDITOR (self->zones));
  if (tw_zone_editor_get_end_exit (self->zones))
    tw_zones_remove_exit (self->zones);
}

static void
travel (TwMonkey *self)
{
  g_autoptr (TwOverview) overview = tw_overview_new (tw_document_get (self->document));
  TwFightMap fight;

  g_assert_cmpint (overview->grid.width * overview->grid.height, >=, overview->n_zones);
  tw_zone_editor_play (self->zones);
  for (int i = 0; i < 20; i++)
    tw_zone_editor_walk (self->zones, PICK (TW_N_SIDES));
  g_free (tw_zone_editor_describe_job (self->zones));
  if (tw_zone_editor_choose_fight (self->zones, &fight, NULL))
    tw_battle_editor_show_fight (self->battle, fight.set, fight.map);
  else
    tw_zone_editor_choose_ground (self->zones);
  if (PICK (3) == 0)
    tw_zones_start_here (self->zones);
}

void
tw_monkey_change_zones (TwMonkey *self)
{
  TwEditor *editor = TW_EDITOR (self->zones);
  int n_zones = tw_adventure_count_zones (tw_document_get (self->document)), how = n_zones ? PICK (14) : 0;

  if (how == 0)
    tw_maps_add (editor, NULL);
  else if (how == 1)
    tw_maps_duplicate (editor, NULL);
  else if (how == 2)
    tw_maps_delete (editor);
  else if (how == 3)
    tw_maps_move (editor, PICK (n_zones));
  else if (how <= 5)
    tw_zones_change (
      self->zones,
      &(TwZoneSettings){
        tw_monkey_word (self), { 1 + PICK (9), 1 + PICK (9), { PICK (3), PICK (3) } }, PICK (2), PICK (2) },
      NULL);
  else if (how == 6)
    tw_zones_set_budget (self->zones, 1 + PICK (100));
  else if (how == 7)
    click (self, &tw_tool_start);
  else if (how == 8)
    remove_exit (self);
  else if (how == 9)
    travel (self);
  else if (how == 10)
    tw_monkey_fix_problem (self, "open-border");
  else
    join (self);
}
