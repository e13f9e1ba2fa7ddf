#include "monkey/monkey.h"

#include "analysis/checks/check.h"
#include "edit/boards/board-ops.h"
#include "edit/core/selection.h"
#include "edit/maze/event-tools.h"
#include "edit/maze/floor-ops.h"
#include "edit/maze/maze-proposal.h"
#include "edit/maze/maze-tracing.h"
#include "edit/maze/palette-ops.h"
#include "edit/maze/tile-ops.h"
#include "edit/things/problem-fix.h"
#include "edit/things/thing-selection.h"
#include "edit/things/thing-tools.h"
#include "edit/tiles/battle-gallery.h"
#include "edit/tiles/battle-ops.h"
#include "edit/walk/walk.h"
#include "model/events/legend.h"
#include "support/battle-support.h"
#include "support/event-builders.h"
#include "support/strokes.h"

/* Of floors, sets and maps, so that the adventure stays quick to save after every step. */
#define ENOUGH 4

#define PICK(count) tw_monkey_pick (self, count)

const char *
tw_monkey_word (TwMonkey *self)
{
  static const char *const words[] = { "", "key", "brass key", "é <b>&\"\\", "a\nb", "1", "x = 2.5", " ", "鍵", "%s" };

  return words[PICK (G_N_ELEMENTS (words))];
}

static TwInput
pick_input (TwMonkey *self, const TwScene *scene)
{
  double x = g_rand_double_range (self->rand, -1, scene->columns + 1);
  double y = g_rand_double_range (self->rand, -1, scene->rows + 1);
  int keys = PICK (10);

  return (TwInput){ tw_spot_at (x, y), keys == 0 || keys == 1, keys == 1 || keys == 2, keys == 3 };
}

void
tw_monkey_point (TwMonkey *self)
{
  const TwScene *scene = tw_editor_get_scene (self->editor);
  int how = PICK (12);

  if (!scene)
    return;
  if (how == 0)
    tw_editor_step (self->editor, PICK (TW_N_SIDES));
  else if (how == 1)
    tw_editor_cancel (self->editor);
  else if (how == 2)
    tw_editor_pick (self->editor, pick_input (self, scene));
  else if (how < 6)
    tw_editor_move (self->editor, pick_input (self, scene));
  else if (tw_editor_is_stroking (self->editor))
    tw_editor_release (self->editor);
  else
    tw_editor_press (self->editor, pick_input (self, scene));
}

static void
draw_over (TwMonkey *self, const TwScene *scene, TwOverlayFunc draw)
{
  TwViewport viewport = { scene->columns, scene->rows, { 0, 0, 300, 200 }, .cell = 4 << PICK (4) };
  TwRect extents;

  cairo_surface_destroy (tw_editor_record (self->editor, draw, &viewport, tw_theme_get (FALSE), &extents));
}

void
tw_monkey_look (TwMonkey *self)
{
  const TwScene *scene = tw_editor_get_scene (self->editor);

  g_free (tw_editor_describe (self->editor));
  tw_editor_get_tool_mark (self->editor);
  if (scene)
    cairo_surface_destroy (tw_scene_render_thumbnail (scene, tw_theme_get (FALSE), 16 << PICK (4)));
  if (scene && self->editor != TW_EDITOR (self->boards)) {
    draw_over (self, scene, TW_EDITOR_GET_CLASS (self->editor)->draw_overlay);
    draw_over (self, scene, TW_EDITOR_GET_CLASS (self->editor)->draw_pointed);
    g_free (tw_maze_describe_thing (self->maze));
    tw_editor_get_hint (self->editor);
  }
  g_array_unref (tw_event_editor_list_rows (self->events));
}

void
tw_monkey_set_up_tools (TwMonkey *self)
{
  TwMazeOptions options = tw_maze_editor_get_options (self->maze);
  const GPtrArray *tables = tw_document_get (self->document)->tables;
  const TwTool *const *tools;
  int n_brushes = 0, n_offers = 0;

  self->editor = PICK (2) ? TW_EDITOR (self->maze) : self->editors->pdata[PICK (self->editors->len)];
  tw_editor_turn_page (self->editor, PICK (3) - 1);
  options.edge = PICK (TW_N_EDGES);
  options.both_sides = PICK (4) > 0;
  options.select_mode = PICK (3);
  options.ghost = PICK (3) - 1;
  options.textured = PICK (8) == 0;
  options.locked = PICK (4) ? 0 : 1 << PICK (TW_N_LAYERS);
  tw_maze_editor_set_options (self->maze, options);

  while (tw_brushes[n_brushes].id)
    n_brushes++;
  tw_maze_editor_choose_brush (self->maze, &tw_brushes[PICK (n_brushes)]);
  while (tw_offers[n_offers].tool)
    n_offers++;
  tw_maze_choose_offer (self->maze, &tw_offers[PICK (n_offers)]);
  if (tw_battle_editor_get_set (self->battle))
    tw_tile_editor_step_tile (TW_TILE_EDITOR (self->battle), PICK (9) - 4);

  if (tables->len && !PICK (3)) {
    const TwTable *table = tables->pdata[PICK (tables->len)];

    if (table->rows->len)
      tw_maze_choose_row (self->maze, table->name, ((const TwRow *) table->rows->pdata[PICK (table->rows->len)])->name);
  }

  tools = tw_editor_list_tools (self->editor);
  if (self->editor != TW_EDITOR (self->maze) || PICK (3))
    tw_editor_set_tool (self->editor, tools[PICK (g_strv_length ((char **) tools))]->id);
}

static void
change_thing (TwMonkey *self)
{
  int how = PICK (6);

  if (how == 0)
    tw_maze_duplicate_thing (self->maze);
  else if (how == 1)
    tw_maze_pick_up_thing (self->maze);
  else if (how == 2 && tw_maze_can_wire_thing (self->maze))
    tw_maze_pick_up_wire (self->maze);
  else if (how == 3 && tw_maze_thing_has_wires (self->maze))
    tw_maze_follow_thing (self->maze);
  else if (how == 4)
    tw_maze_set_thing_answer (self->maze, tw_monkey_word (self));
  else
    tw_maze_set_thing_text (self->maze, tw_monkey_word (self));
}

void
tw_monkey_change_selection (TwMonkey *self)
{
  const TwSelectionClass *selection = TW_EDITOR_GET_CLASS (self->editor)->selection;
  int how = selection && selection->is_whole ? 2 + PICK (5) : PICK (7);

  if (!selection || !tw_editor_get_scene (self->editor))
    return;
  if (tw_maze_get_thing (self->maze).kind && PICK (2)) {
    change_thing (self);
  } else if (how == 0) {
    selection->select_all (self->editor);
  } else if (how == 1) {
    selection->select_none (self->editor);
  } else if (how == 2 && self->clipboard) {
    selection->paste (self->editor, self->clipboard, NULL);
  } else if (how == 3 && selection->has_selection (self->editor)) {
    selection->clear (self->editor);
  } else if (how == 4 && selection->has_selection (self->editor)) {
    g_free (self->clipboard);
    self->clipboard = selection->copy (self->editor);
  } else if (selection->has_selection (self->editor) || selection->is_pasting (self->editor)) {
    selection->transform (self->editor, PICK (TW_N_TRANSFORMS));
  }
}

static void
drag (TwEditor *editor, TwInput from, TwInput to)
{
  tw_editor_press (editor, from);
  tw_editor_move (editor, to);
  tw_editor_release (editor);
}

/* A whole cut or copy and its paste, which single steps seldom add up to. */
void
tw_monkey_move_tiles (TwMonkey *self)
{
  const TwSelectionClass *selection = TW_EDITOR_GET_CLASS (self->editor)->selection;
  g_autofree char *text = NULL;
  TwInput at;

  if (!selection || selection->is_whole || !tw_editor_get_scene (self->editor))
    return;
  if (!selection->has_selection (self->editor))
    selection->select_all (self->editor);
  if (!selection->has_selection (self->editor))
    return;
  text = selection->copy (self->editor);
  if (PICK (2))
    selection->clear (self->editor);
  if (PICK (2))
    tw_editor_turn_page (self->editor, PICK (2) ? 1 : -1);
  if (!selection->paste (self->editor, text, NULL))
    return;
  if (PICK (2))
    selection->transform (self->editor, PICK (TW_N_TRANSFORMS));
  at = (TwInput){ .spot = tw_spot_at (tw_editor_get_scene (self->editor)->columns / 2.0,
                                      tw_editor_get_scene (self->editor)->rows / 2.0) };
  drag (self->editor, at, at);
}

static TwInput
point_at (TwThing thing)
{
  TwPoint at = tw_location_get_point (thing.site.at);
  TwPoint beyond = thing.site.side != TW_NO_SIDE ? tw_point_step (at, thing.site.side) : at;

  return (TwInput){ .spot = tw_spot_at (at.x + 0.5 + (beyond.x - at.x) * 0.45, at.y + 0.5 + (beyond.y - at.y) * 0.45) };
}

/* Takes a thing's wire to another thing, or places one and drags from it to there. */
void
tw_monkey_drag_thing (TwMonkey *self)
{
  static const char *const ids[] = { "key", "lever", "riddle" };
  int floor = tw_maze_editor_get_index (self->maze);
  g_autoptr (GArray) things = floor < 0 ? NULL : tw_adventure_list_things (tw_document_get (self->document), floor);
  TwEditor *editor = TW_EDITOR (self->maze);
  TwInput to;

  if (!things || !things->len)
    return;
  to = point_at (g_array_index (things, TwThing, PICK (things->len)));
  if (PICK (2)) {
    tw_maze_choose_offer (self->maze, tw_offers_find (ids[PICK (G_N_ELEMENTS (ids))]));
    drag (editor, pick_input (self, tw_editor_get_scene (editor)), to);
    if (tw_maze_get_thing (self->maze).kind)
      tw_maze_set_thing_answer (self->maze, tw_monkey_word (self));
    return;
  }
  for (int n = PICK (things->len), i = 0; i < (int) things->len; i++) {
    tw_maze_select_thing (self->maze, g_array_index (things, TwThing, (n + i) % things->len));
    if (tw_maze_can_wire_thing (self->maze)) {
      tw_maze_pick_up_wire (self->maze);
      drag (editor, to, to);
      break;
    }
  }
}

void
tw_monkey_change_floors (TwMonkey *self)
{
  int n_floors = tw_adventure_count_floors (tw_document_get (self->document));
  int number = PICK (100000);
  g_autoptr (TwAdventure) other = NULL;

  switch (n_floors == 0 ? 0 : n_floors > ENOUGH ? 3 : PICK (9)) {
  case 0:
    tw_maps_add (TW_EDITOR (self->maze), NULL);
    break;
  case 1:
    tw_maps_duplicate (TW_EDITOR (self->maze), NULL);
    break;
  case 2:
    tw_test_import (self->maze, self->battle,
                    other = number % 2 ? tw_test_random_adventure (self->rand) : tw_test_random_battles (self->rand, 2),
                    NULL, NULL);
    break;
  case 3:
    tw_maps_delete (TW_EDITOR (self->maze));
    break;
  case 4:
    tw_maps_move (TW_EDITOR (self->maze), number % n_floors);
    break;
  case 5:
    tw_maps_rename (TW_EDITOR (self->maze), tw_monkey_word (self));
    break;
  case 6:
    tw_floors_set_wrap (self->maze, number % 2);
    break;
  case 7:
    tw_adventure_set_properties (self->document, tw_monkey_word (self), number % 2);
    break;
  default:
    tw_floors_resize (
      self->maze, &(TwResize){ 1 + number % 11, 1 + number % 7, { number % 3, number / 3 % 3 }, number / 9 % 3 }, NULL);
  }
}

void
tw_monkey_fix_problem (TwMonkey *self, const char *check)
{
  g_autoptr (TwReport) report = tw_check_adventure (tw_document_get (self->document), 1);
  g_autoptr (GPtrArray) problems = g_ptr_array_new ();
  TwSurvey *survey = tw_survey_get (self->maze);
  const TwProblem *problem;

  for (guint i = 0; i < report->problems->len; i++)
    if (!check || g_str_equal (((const TwProblem *) report->problems->pdata[i])->check->id, check))
      g_ptr_array_add (problems, report->problems->pdata[i]);
  if (!problems->len)
    return;
  problem = problems->pdata[PICK (problems->len)];
  tw_survey_show_problem (survey, problem);
  if (problem->check->fix_label && PICK (4))
    tw_maze_fix_problem (self->maze);
  else
    tw_survey_toggle_intended (survey);
  tw_survey_show_problem (survey, NULL);
}

/* Anywhere, as a file may have them: on the rim, against rock, and on any kind of edge. */
static void
scatter_gates (TwMonkey *self)
{
  TwFloor *floor;

  tw_document_begin (self->document, "Gates");
  floor = tw_maze_editor_edit_floor (self->maze);
  for (int i = 0; i < 12; i++) {
    const char *key = tw_monkey_word (self);
    g_autoptr (TwGate) gate = tw_gate_template_make (PICK (TW_N_GATE_TEMPLATES), &(TwTemplateOptions){ .key = key });
    int edge = PICK (floor->width * floor->height * TW_N_SIDES), tile = edge / TW_N_SIDES;

    tw_floor_put_gate (floor, (TwPoint){ tile % floor->width, tile / floor->width }, edge % TW_N_SIDES, gate);
  }
  tw_document_commit (self->document, TW_NOWHERE);
}

void
tw_monkey_change_tiles (TwMonkey *self)
{
  TwField field = PICK (TW_N_FIELDS);
  guint value = PICK (1 << tw_fields[field].width);

  if (!tw_maze_editor_get_floor (self->maze))
    return;
  switch (PICK (8)) {
  case 0:
    tw_tiles_set_field (self->maze, field, value);
    break;
  case 1:
    tw_query_replace (&(TwQuery){ PICK (3), field, 0 }, self->maze, value);
    break;
  case 2:
    tw_tiles_set_note (self->maze, tw_editor_get_cursor (TW_EDITOR (self->maze)).tile, "L", tw_monkey_word (self));
    break;
  case 3:
    (value % 2 ? tw_links_follow : tw_links_go_back) (self->maze);
    break;
  case 4:
    scatter_gates (self);
    break;
  case 5:
    tw_tiles_set_hex (self->maze, value % 2 ? "55 ?? 00 ?? ?? ?? ?? 01" : tw_monkey_word (self), NULL);
    break;
  default:
    tw_monkey_fix_problem (self, NULL);
  }
}

TwPicture *
tw_monkey_picture (TwMonkey *self)
{
  guint32 shade = 0xff000000 | PICK (3);

  return tw_test_picture (2, 2, (const guint32[]){ shade, 0, 0xffffffff, shade });
}

void
tw_monkey_change_palettes (TwMonkey *self)
{
  const GPtrArray *palettes = tw_document_get (self->document)->palettes;
  const TwPalette *palette = palettes->len ? palettes->pdata[PICK (palettes->len)] : NULL;
  g_autoptr (TwPicture) picture = tw_monkey_picture (self);
  g_autoptr (GPtrArray) monsters = tw_part_list_new ();
  int slot = PICK (TW_N_SLOTS);

  switch (!palette ? 0 : palettes->len > ENOUGH ? 1 : PICK (10)) {
  case 0:
    tw_palettes_add (self->document, slot % 2 ? palette : NULL, NULL);
    break;
  case 1:
    if (palettes->len > 1 && palette != palettes->pdata[0])
      tw_palettes_delete (self->document, palette->number, ((const TwPalette *) palettes->pdata[0])->number);
    break;
  case 2:
    tw_palettes_rename (self->document, palette->number, tw_monkey_word (self));
    break;
  case 3:
    tw_palettes_set_colour (self->document, palette->number, PICK (1 << 24));
    break;
  case 4:
    tw_palettes_set_look (self->document, palette->number, PICK (TW_N_LOOKS));
    break;
  case 5:
    tw_palettes_set_picture (self->document, palette->number, slot, slot % 3 ? picture : NULL, NULL);
    break;
  case 6:
    tw_palettes_import_sheet (self->document, palette->number, slot, picture, tw_square_cut (1, 0, 0, PICK (3) - 1),
                              NULL);
    break;
  case 7:
    if (slot % 3)
      tw_row_uses_add (monsters, "Monsters", "Rat", 1 + slot % 2);
    tw_palettes_set_wandering (self->document, palette->number, monsters);
    break;
  case 8:
    tw_palettes_set_chance (self->document, palette->number, PICK (101));
    break;
  default:
    tw_fillings_name (self->document, 5 + slot % 4, tw_monkey_word (self), slot);
  }
}

static void
fit_a_busy_map (TwMonkey *self)
{
  TwBattlemap *map;

  tw_document_begin (self->document, "Litter");
  map = tw_battle_editor_edit_map (self->battle);
  for (int i = 0; i < tw_shape_count_tiles (map->shape); i++)
    map->tiles[i] = 3 * PICK (2);
  tw_document_commit (self->document, TW_NOWHERE);
  if (!PICK (3))
    g_free (tw_gallery_fit_set (self->battle));
  else if (tw_battle_editor_preview_fit (self->battle, NULL) && tw_battle_editor_get_fit (self->battle) && PICK (3))
    tw_battlemaps_apply_fit (self->battle);
}

static void
change_map (TwMonkey *self, int n_maps)
{
  int number = PICK (1 << 24);

  switch (n_maps == 0 ? 0 : n_maps > ENOUGH ? 1 : PICK (9)) {
  case 0:
    tw_maps_add (TW_EDITOR (self->battle), NULL);
    break;
  case 1:
    tw_maps_delete (TW_EDITOR (self->battle));
    break;
  case 2:
    tw_maps_duplicate (TW_EDITOR (self->battle), NULL);
    break;
  case 3:
    tw_maps_move (TW_EDITOR (self->battle), number % n_maps);
    break;
  case 4:
    tw_maps_rename (TW_EDITOR (self->battle), tw_monkey_word (self));
    break;
  case 5:
    tw_battlemaps_set_circle (self->battle, (TwCircle){ number, number >> 8, number >> 16 });
    break;
  case 6:
    tw_battlemaps_use_starts (self->battle, number % 2);
    break;
  default:
    fit_a_busy_map (self);
  }
}

void
tw_monkey_change_battlemaps (TwMonkey *self)
{
  int n_sets = tw_adventure_count_sets (tw_document_get (self->document));
  g_autoptr (TwPicture) picture = tw_monkey_picture (self);
  const char *name = tw_monkey_word (self);
  int number = PICK (100000);

  switch (n_sets == 0 ? 0 : n_sets > 2 ? 1 : PICK (20)) {
  case 0:
    tw_sets_add (self->battle, name, number % TW_N_ARTS, number % 4 ? TW_DEFAULT_LAYOUT : TW_ULTIMA_LAYOUT, NULL);
    break;
  case 1:
    tw_sets_delete (self->battle);
    break;
  case 2:
    tw_sets_duplicate (self->battle, NULL);
    break;
  case 3:
    tw_sets_move (self->battle, number % n_sets);
    break;
  case 4:
    tw_sets_change (
      self->battle, name, number % TW_N_ARTS,
      (TwSetLayout){ { 9 + number % 20, 16, 2 }, { TW_PACKING_RAW, number % 3 > 0, 128, 1 + number % 2 } });
    break;
  case 5:
    tw_sets_import_sheet (self->battle, picture, tw_square_cut (1, 0, 0, TW_NO_COLOUR_KEY), number % 3, name, NULL);
    break;
  case 6:
    tw_battle_editor_show (self->battle, number % n_sets, 0);
    break;
  default:
    change_map (self, tw_battlemap_set_count_maps (tw_battle_editor_get_set (self->battle)));
  }
}

static void
add_board_floor (TwMonkey *self, int n_boards)
{
  int indices[TW_MOST_ARRANGED], n_arrangements = 0;
  gboolean wrap = PICK (2);
  g_autoptr (TwFloor) floor = NULL;
  TwPlace place;

  while (tw_arrangements[n_arrangements].label)
    n_arrangements++;
  for (int i = 0; i < TW_MOST_ARRANGED; i++)
    indices[i] = PICK (n_boards);
  floor = tw_boards_make_floor (self->boards, &tw_arrangements[PICK (n_arrangements)], indices, wrap);
  tw_boards_add_floor (self->boards, floor, &place, NULL);
}

void
tw_monkey_change_boards (TwMonkey *self)
{
  int n_boards = tw_adventure_count_boards (tw_document_get (self->document));

  switch (n_boards == 0 ? 0 : n_boards > ENOUGH ? 1 : PICK (11)) {
  case 0:
    tw_maps_add (TW_EDITOR (self->boards), NULL);
    break;
  case 1:
    tw_maps_delete (TW_EDITOR (self->boards));
    break;
  case 2:
    tw_maps_duplicate (TW_EDITOR (self->boards), NULL);
    break;
  case 3:
    tw_maps_move (TW_EDITOR (self->boards), PICK (n_boards));
    break;
  case 4:
    tw_maps_rename (TW_EDITOR (self->boards), tw_monkey_word (self));
    break;
  case 5:
    tw_boards_set_code (self->boards, "1,1,2,5,8,8,1,4,5,8,4,8", PICK (2), NULL);
    break;
  case 6:
    tw_board_selection_class.transform (TW_EDITOR (self->boards), PICK (TW_N_TRANSFORMS));
    break;
  case 7:
    tw_boards_set_player (self->boards, PICK (TW_N_PLAYERS));
    break;
  case 8:
    (PICK (2) ? tw_boards_pick : tw_boards_pick_again) (self->boards, NULL);
    break;
  case 9:
    add_board_floor (self, n_boards);
    break;
  default:
    tw_boards_place_door (self->boards, PICK (3));
  }
}

void
tw_monkey_generate_or_trace (TwMonkey *self)
{
  g_autoptr (TwPicture) picture = tw_monkey_picture (self);
  TwRecipe recipe = tw_maze_get_recipe (self->maze);
  int how = PICK (9);

  if (!tw_maze_editor_get_floor (self->maze))
    return;
  if (tw_maze_has_proposal (self->maze)) {
    tw_maze_keep_proposal (self->maze);
  } else if (how < 3) {
    recipe.algorithm = PICK (TW_N_ALGORITHMS);
    recipe.seed = PICK (1000);
    tw_maze_set_recipe (self->maze, recipe);
    tw_maze_start_proposal (self->maze);
    if (how > 0 && tw_maze_has_proposal (self->maze))
      tw_maze_keep_proposal (self->maze);
  } else if (!tw_maze_get_tracing (self->maze)) {
    tw_maze_trace (self->maze, picture, NULL);
  } else if (how == 3) {
    tw_maze_remove_tracing (self->maze);
  } else if (how == 6) {
    tw_maze_fit_tracing (self->maze);
  } else if (how == 7) {
    tw_maze_scale_tracing (self->maze, 0.5 + PICK (3), 1.25);
  } else if (how == 8) {
    tw_maze_set_tracing_opacity (self->maze, 10 + PICK (91));
  } else {
    (how == 4 ? tw_maze_move_tracing : tw_maze_stretch_tracing) (self->maze, PICK (9) - 4, 0.5);
  }
}

void
tw_monkey_walk (TwMonkey *self)
{
  g_autoptr (TwWalk) walk = tw_walk_new (PICK (1000));

  if (!tw_maze_editor_get_floor (self->maze))
    return;
  tw_walk_start (walk, tw_document_get (self->document), (TwLocation){ 0, 0, tw_maze_editor_get_index (self->maze) },
                 TW_SIDE_EAST);
  tw_walk_set_through_walls (walk, PICK (2));
  for (int i = 0; i < 30; i++) {
    tw_walk_step (walk, PICK (TW_N_SIDES));
    (PICK (2) ? tw_walk_search : tw_walk_use) (walk);
    tw_walk_accept (walk, PICK (3));
    if (walk->fights->len)
      tw_walk_end_fight (walk);
  }
}
