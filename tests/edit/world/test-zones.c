#include "support/battle-support.h"
#include "support/strokes.h"

#include "analysis/checks/check.h"
#include "analysis/world/travel.h"
#include "edit/import.h"
#include "edit/maze/survey.h"
#include "edit/tiles/battle-ops.h"
#include "edit/tiles/battle-report.h"
#include "edit/tiles/tile-brush.h"
#include "edit/tiles/tileset-ops.h"
#include "edit/world/zone-ops.h"
#include "model/adventure/tilesets.h"
#include "model/events/relink.h"
#include "render/world/overview.h"
#include "render/world/zone-marks.h"

/* In the wilderness 00 is grass, 01 a thicket and 11 water. */
#define WALLED "'rows': ['01 01 01 01 01', '01 00 00 00 01', '01 01 01 01 01']"
#define JOINED                                                                                                         \
  "'zones': [{'name': 'A', " WALLED ", 'exits': [{'x': 3, 'y': 1, 'to': {'zone': 2, 'x': 1, 'y': 1}}]},"               \
  "{'name': 'B', " WALLED ", 'exits': [{'x': 1, 'y': 1, 'to': {'zone': 1, 'x': 3, 'y': 1}}]}]"

/* Two zones at the two ends of a corridor with that tile in its middle. */
#define BEYOND_THE_MAZE(middle)                                                                                        \
  "'floors': [{'rows': ['0000000000000000 " middle " 0000000000000000']}],"                                            \
  "'entrances': [{'floor': 1}, {'floor': 1, 'x': 2}],"                                                                 \
  "'zones': [{" WALLED ", 'exits': [{'x': 3, 'y': 1, 'to': {'entrance': 1}}]},"                                        \
  "{" WALLED ", 'exits': [{'x': 1, 'y': 1, 'to': {'entrance': 2}}]}]"

#define STRIP(row) "'zones': [{'wrap': true, 'start': {}, 'rows': ['" row "']}]"

/* Takes ' for ", to keep the cases readable. */
static TwAdventure *
parse (const char *members, GError **error)
{
  g_autofree char *text = g_strdup_printf ("{'format': 'thinwall', 'version': 2, %s}", members);

  return tw_test_parse (g_strdelimit (text, "'", '"'), error);
}

static TwZoneEditor *
edit (const char *members)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwAdventure) adventure = parse (members, &error);
  g_autoptr (TwDocument) document = NULL;

  g_assert_no_error (error);
  document = tw_document_new (adventure);
  return tw_zone_editor_new (document);
}

static const TwAdventure *
get (gpointer editor)
{
  return tw_editor_get_adventure (editor);
}

static char *
list_exits (const TwAdventure *adventure)
{
  GString *text = g_string_new (NULL);

  for (TwExitIter iter = { .adventure = adventure }; tw_exit_iter_next (&iter);) {
    g_autofree char *from = tw_world_describe_place (adventure, iter.from),
                    *to = tw_world_describe_place (adventure, iter.to);

    g_string_append_printf (text, "%s > %s; ", from, to);
  }
  return g_string_free (text, FALSE);
}

static void
assert_reopens (const TwAdventure *adventure)
{
  g_autofree char *text = tw_test_to_text (adventure);
  g_autoptr (TwAdventure) again = tw_test_parse (text, NULL);

  g_assert_true (tw_part_equal (adventure, again));
}

static void
test_paint_keeps_light_and_a_move_carries_it (void)
{
  g_autoptr (TwZoneEditor) editor = edit ("'zones': [{'rows': ['00 00 00 00']}]");
  const TwSelectionClass *selection = TW_EDITOR_GET_CLASS (editor)->selection;
  g_autofree char *copied = NULL;

  tw_test_stroke (editor, "light", "0.5,0.5 2.5,0.5");
  tw_test_stroke (editor, "light", "control 2.5,0.5");
  tw_test_stroke (editor, "brush", "1.5,0.5 2.5,0.5");
  g_assert_cmpmem (tw_zone_editor_get_zone (editor)->bytes, 4, "\x80\x81\x01\x00", 4);
  tw_test_stroke (editor, "select", "1.5,0.5");
  tw_test_stroke (editor, "select", "1.5,0.5 3.5,0.5");
  g_assert_cmpmem (tw_zone_editor_get_zone (editor)->bytes, 4, "\x80\x00\x01\x81", 4);
  g_assert_true (selection->paste (TW_EDITOR (editor), copied = selection->copy (TW_EDITOR (editor)), NULL));
  tw_test_stroke (editor, "select", "1.5,0.5");
  g_assert_cmpmem (tw_zone_editor_get_zone (editor)->bytes, 4, "\x80\x81\x01\x81", 4);
  g_assert_null (tw_zone_editor_get_zone (editor)->tileset->name);
}

static void
test_exits_follow_zones_and_tiles (void)
{
  g_autoptr (TwZoneEditor) editor = edit (JOINED);
  g_autoptr (TwAdventure) first = tw_part_ref (get (editor));

  tw_maps_move (TW_EDITOR (editor), 1);
  tw_assert_text (list_exits (get (editor)), "1, 1 in B > 3, 1 in A; 3, 1 in A > 1, 1 in B; ");
  tw_zones_change (editor, &(TwZoneSettings){ "A", { 7, 4, { 2, 2 } }, FALSE, FALSE }, NULL);
  tw_assert_text (list_exits (get (editor)), "1, 1 in B > 5, 2 in A; 5, 2 in A > 1, 1 in B; ");
  tw_test_stroke (editor, "select", "4.5,2.5 5.5,2.5");
  tw_test_stroke (editor, "select", "4.5,2.5 1.5,0.5");
  TW_EDITOR_GET_CLASS (editor)->selection->transform (TW_EDITOR (editor), TW_TRANSFORM_MIRROR_ACROSS);
  tw_assert_text (list_exits (get (editor)), "1, 1 in B > 1, 0 in A; 1, 0 in A > 1, 1 in B; ");
  tw_zones_change (editor, &(TwZoneSettings){ "A", { 1, 1, { 0, 0 } }, FALSE, FALSE }, NULL);
  tw_assert_text (list_exits (get (editor)), "1, 1 in B > nowhere; ");
  tw_document_undo (tw_test_document (editor));
  tw_maps_delete (TW_EDITOR (editor));
  tw_maps_add (TW_EDITOR (editor), NULL);
  tw_assert_text (list_exits (get (editor)), "1, 1 in B > nowhere; ");
  assert_reopens (get (editor));
  while (tw_document_get_undo_name (tw_test_document (editor)))
    tw_document_undo (tw_test_document (editor));
  g_assert_true (tw_part_equal (get (editor), first));
}

static void
paste_at (TwZoneEditor *editor, const char *copied, const char *at)
{
  g_assert_true (TW_EDITOR_GET_CLASS (editor)->selection->paste (TW_EDITOR (editor), copied, NULL));
  tw_test_stroke (editor, "select", at);
}

static void
test_exits_go_through_the_clipboard (void)
{
  g_autoptr (TwZoneEditor) editor = edit (
    "'floors': [{'name': 'F', 'rows': ['0000000000000000']}], 'entrances': [{'floor': 1}],"
    "'zones': [{'name': 'A', " WALLED ", 'start': {'x': 1, 'y': 1}, 'exits': [{'x': 1, 'y': 1, 'to': {'entrance': 1}},"
    "{'x': 2, 'y': 1, 'to': {'zone': 1, 'x': 1, 'y': 1}}, {'x': 3, 'y': 1, 'to': {'zone': 2, 'x': 1, 'y': 1}}]},"
    "{'name': 'B', " WALLED ", 'exits': [{'x': 2, 'y': 1, 'to': {'zone': 1, 'x': 3, 'y': 1}}]}]");
  g_autoptr (TwZoneEditor) stranger = edit ("'zones': [{'name': 'C', " WALLED "}, {'name': 'D', " WALLED "}]");
  const TwSelectionClass *selection = TW_EDITOR_GET_CLASS (editor)->selection;
  g_autofree char *copied = NULL;

  tw_test_stroke (editor, "select", "1.5,1.5 3.5,1.5");
  copied = selection->copy (TW_EDITOR (editor));
  paste_at (editor, copied, "2.5,0.5");
  tw_assert_text (
    list_exits (get (editor)),
    "1, 1 in A > the maze at 0, 0 on F; 2, 1 in A > 1, 1 in A; 3, 1 in A > 1, 1 in B; "
    "1, 0 in A > the maze at 0, 0 on F; 2, 0 in A > 1, 0 in A; 3, 0 in A > 1, 1 in B; 2, 1 in B > 3, 1 in A; ");
  g_assert_cmpint (tw_zone_editor_get_zone (editor)->start.y, ==, 1);
  tw_document_undo (tw_test_document (editor));

  /* Cut, and then pasted mirrored into the other zone, which has changed places. */
  selection->select_all (TW_EDITOR (editor));
  selection->clear (TW_EDITOR (editor));
  tw_maps_move (TW_EDITOR (editor), 1);
  tw_maps_show (TW_EDITOR (editor), 0);
  g_assert_true (selection->paste (TW_EDITOR (editor), copied, NULL));
  selection->transform (TW_EDITOR (editor), TW_TRANSFORM_MIRROR_ACROSS);
  tw_test_stroke (editor, "select", "2.5,2.5");
  tw_assert_text (
    list_exits (get (editor)),
    "2, 1 in B > 1, 2 in B; 3, 2 in B > the maze at 0, 0 on F; 2, 2 in B > 3, 2 in B; 1, 2 in B > 1, 1 in B; ");
  g_assert_true (tw_zone_editor_get_zone (editor)->has_start);
  g_assert_cmpint (tw_zone_editor_get_zone (editor)->start.x, ==, 3);
  assert_reopens (get (editor));

  paste_at (stranger, copied, "2.5,1.5");
  tw_assert_text (list_exits (get (stranger)), "1, 1 in C > nowhere; 2, 1 in C > 1, 1 in C; 3, 1 in C > nowhere; ");
}

static void
test_the_exit_tool (void)
{
  g_autoptr (TwZoneEditor) editor = edit (JOINED);

  /* A click on an exit, and one elsewhere, leads it there in place of where it led. */
  tw_test_stroke (editor, "exit", "3.5,1.5");
  tw_maps_show (TW_EDITOR (editor), 1);
  tw_test_stroke (editor, "exit", "2.5,1.5");
  tw_assert_text (list_exits (get (editor)), "3, 1 in A > 2, 1 in B; 2, 1 in B > 3, 1 in A; ");
  tw_test_stroke (editor, "exit", "control 2.5,1.5");
  tw_test_stroke (editor, "exit", "2.5,1.5 1.5,1.5");
  tw_assert_text (list_exits (get (editor)), "");
  tw_test_stroke (editor, "exit", "shift 3.5,1.5");
  tw_assert_text (list_exits (get (editor)), "1, 1 in B > 3, 1 in B; ");
  tw_test_stroke (editor, "exit", "1.5,1.5 0.5,0.5");
  tw_assert_text (list_exits (get (editor)), "0, 0 in B > 3, 1 in B; ");
  g_assert_cmpint (tw_zone_editor_get_end (editor).zone, <, 0);
}

static void
test_exits_follow_entrances (void)
{
  g_autoptr (TwAdventure) adventure = parse (
    "'floors': [{'rows': ['0000000000000000 0000000000000000']}], 'entrances': [{}, {'x': 1}],"
    "'zones': [{'name': 'A', 'rows': ['00 00'], 'exits': [{'to': {'entrance': 1}}, {'x': 1, 'to': {'entrance': 2}}]}]",
    NULL);

  tw_relink_delete_entrance (adventure, 0);
  tw_assert_text (list_exits (adventure), "0, 0 in A > nowhere; 1, 0 in A > the maze at 1, 0 on B1; ");
  g_assert_true (tw_relink_shift (adventure, 0, (TwPoint){ -1, 0 }, NULL));
  tw_assert_text (list_exits (adventure), "0, 0 in A > nowhere; 1, 0 in A > the maze at 0, 0 on B1; ");
}

static char *
list_problems (const TwAdventure *adventure)
{
  g_autoptr (TwReport) report = tw_check_quickly (adventure, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < report->problems->len; i++) {
    const TwProblem *problem = report->problems->pdata[i];

    if (problem->in_world.zone >= 0 && !problem->intended)
      g_string_append_printf (text, "%s %d:%d,%d ", problem->check->id, problem->in_world.zone + 1,
                              problem->in_world.at.x, problem->in_world.at.y);
  }
  return g_string_free (text, FALSE);
}

static void
test_the_checks (void)
{
  static const char *const cases[][2] = {
    { JOINED, "" },
    { JOINED ", 'zone_budget': 15", "" },
    { JOINED ", 'zone_budget': 14", "over-zone 1:-1,-1 over-zone 2:-1,-1 " },
    { "'zones': [{" WALLED "}, {" WALLED "}]", "unreachable-zone 2:-1,-1 " },
    { "'zones': [{" WALLED ", 'exits': [{'x': 1, 'y': 1}, {'x': 3, 'y': 1, 'to': {'zone': 1}}]}]",
      "bad-exit 1:1,1 bad-exit 1:3,1 " },
    { "'zones': [{'wrap': true, 'start': {}, 'rows': ['00 01 00 01'], 'exits': [{'x': 2, 'to': {'zone': 1}}]}]",
      "unreachable-zone 1:2,0 " },
    { "'zones': [{'wrap': true, 'start': {}, 'rows': ['00 11 00 01'], 'exits': [{'x': 2, 'to': {'zone': 1}}]}]", "" },
    { "'zones': [{'wrap': true, 'start': {}, 'rows': ['00 01 00'], 'exits': [{'x': 2, 'to': {'zone': 1}}]}]", "" },
    { BEYOND_THE_MAZE ("0000000000000000"), "" },
    { BEYOND_THE_MAZE ("0000200000000000"), "unreachable-zone 2:-1,-1 " },
    { "'zones': [{'rows': ['00 01 01', '01 00 00', '01 01 01']}]", "open-border 1:2,1 " },
    { STRIP ("00 01 00 00 00 00 00 00 00 00 00 01"), "unreachable-zone 1:2,0 " },
    { STRIP ("00 01 00 00 00 00 00 00 00 00 01"), "" },
    { STRIP ("00 01 11 11 11 11 11 11 11 11 11 01"), "" },
    { STRIP ("00 00 00 00 00 00 00 00 00 01 00 00 00 00 00 00 00 00 00 01"), "" },
    { "'zones': [{'rows': ['11 11 11', '11 00 11', '11 11 11']}]", "" },
    { "'zones': [{" WALLED ", 'terrain': [{'tile': 0, 'tag': 'x'}, {'tile': 1, 'blocks': true}]}]",
      "unmatched-tag 1:-1,-1 " },
    { "'zones': [{'wrap': true, 'rows': ['00 ff']}]", "missing-art 1:1,0 " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwAdventure) adventure = parse (cases[i][0], NULL);

    tw_assert_text (list_problems (adventure), cases[i][1]);
    assert_reopens (adventure);
  }
}

static void
test_a_slanting_stroke_can_be_walked (void)
{
  static const char *const strokes[][2] = { { "eraser", "0.5,0.5 2.5,2.5" },
                                            { "eraser", "0.5,0.5 1.5,1.5 2.5,2.5" },
                                            { "brush", "control 0.5,0.5 2.5,2.5" },
                                            { "line", "control 0.5,0.5 1.5,1.5 2.5,2.5" } };

  for (guint i = 0; i < G_N_ELEMENTS (strokes); i++) {
    g_autoptr (TwZoneEditor) editor = edit ("'zones': [{'rows': ['06 06 06', '06 06 06', '06 06 06']}]");

    tw_test_stroke (editor, strokes[i][0], strokes[i][1]);
    g_assert_cmpmem (tw_zone_editor_get_zone (editor)->bytes, 9, "\0\0\6\6\0\0\6\6\0", 9);
  }
}

static void
test_only_a_click_erases_an_exit (void)
{
  g_autoptr (TwZoneEditor) editor = edit (JOINED);

  tw_test_stroke (editor, "eraser", "3.5,1.5 3.5,0.5");
  g_assert_cmpint (tw_zone_editor_get_zone (editor)->bytes[3], ==, 0);
  tw_assert_text (list_exits (get (editor)), "3, 1 in A > 1, 1 in B; 1, 1 in B > 3, 1 in A; ");
  tw_test_stroke (editor, "eraser", "3.5,1.5");
  tw_assert_text (list_exits (get (editor)), "");
}

static void
test_play_begins_at_the_start (void)
{
  g_autoptr (TwZoneEditor) editor = edit (JOINED);

  tw_test_stroke (editor, "start", "1.5,1.5");
  tw_test_stroke (editor, "start", "0.5,0.5");
  tw_editor_turn_page (TW_EDITOR (editor), 1);
  for (int i = 0; i < 2; i++) {
    tw_zone_editor_play (editor);
    tw_assert_text (tw_world_describe_place (get (editor), tw_zone_editor_get_party (editor)), "1, 1 in A");
    tw_zone_editor_walk (editor, TW_SIDE_EAST);
  }
}

static void
test_the_border_is_closed_round_its_exits (void)
{
  g_autoptr (TwAdventure) adventure =
    parse ("'zones': [{'rows': ['80 00 00', '00 00 11', '00 00 00'], 'start': {'x': 1, 'y': 2},"
           "'exits': [{'x': 1, 'to': {'zone': 1, 'x': 1, 'y': 1}}]}]",
           NULL);
  g_autoptr (TwAdventure) closed = tw_part_duplicate (adventure);
  g_autoptr (TwReport) before = tw_check_quickly (adventure, NULL), after = NULL;
  const TwProblem *problem = before->problems->pdata[0];

  g_assert_cmpmem (problem->zone_tiles->tiles, 9, "\1\0\1\1\0\0\1\1\1", 9);
  g_assert_false (problem->lacks_fix);
  tw_problem_fix (problem, closed);
  g_assert_cmpmem (tw_adventure_get_zone (closed, 0)->bytes, 9, "\x81\0\1\1\0\x11\1\0\1", 9);
  after = tw_check_quickly (closed, NULL);
  g_assert_true (((const TwProblem *) after->problems->pdata[0])->lacks_fix);
}

/* Bit 0 is the first map. */
static void
pick_fights (TwZoneEditor *editor, int tile, guint maps)
{
  g_autoptr (GArray) fights = g_array_new (FALSE, FALSE, sizeof (TwFightMap));

  for (TwFightMap at = { 0 }; at.map < 2; at.map++)
    if (maps >> at.map & 1)
      g_array_append_val (fights, at);
  tw_tile_editor_choose_stamp (TW_TILE_EDITOR (editor), (TwPoint){ tile, 0 }, (TwPoint){ tile, 0 });
  tw_tiles_pick_fights (TW_TILE_EDITOR (editor), "Wood, dark", fights);
}

static char *
list_tags (TwZoneEditor *editor)
{
  const TwBattlemapSet *set = tw_adventure_get_set (get (editor), 0);
  const char *first = tw_battlemap_set_get_map (set, 0)->tags, *second = tw_battlemap_set_get_map (set, 1)->tags;

  return g_strdelimit (g_strjoin ("|", first ? first : "", second ? second : "", NULL), "\n", '+');
}

static void
test_picked_fights_keep_their_own_tag (void)
{
  g_autoptr (TwZoneEditor) editor =
    edit ("'zones': [{'rows': ['00']}], 'battlemap_sets': [{'width': 2, 'height': 2, 'maps': ["
          "{'rows': ['00 00', '00 00'], 'tags': ['mine']}, {'rows': ['00 00', '00 00']}]}]");
  g_autoptr (TwAdventure) first = tw_part_ref (get (editor));
  TwFightMap fight;

  pick_fights (editor, 0, 1);
  tw_assert_text (list_tags (editor), "mine+Wood dark|");
  g_assert_cmpstr (tw_document_get_undo_name (tw_test_document (editor)), ==, "Change Name and Fights");
  tw_document_undo (tw_test_document (editor));
  g_assert_true (tw_part_equal (first, get (editor)));
  pick_fights (editor, 0, 1);
  pick_fights (editor, 0, 2);
  tw_assert_text (list_tags (editor), "mine|Wood dark");
  pick_fights (editor, 3, 3);
  tw_assert_text (list_tags (editor), "mine+Wood dark 2|Wood dark+Wood dark 2");
  g_assert_true (tw_zone_editor_choose_fight (editor, &fight, NULL));
  g_assert_cmpint (fight.map, ==, 1);
  assert_reopens (get (editor));
  pick_fights (editor, 0, 0);
  tw_assert_text (list_tags (editor), "mine+Wood dark 2|Wood dark 2");
  g_assert_false (tw_zone_editor_choose_fight (editor, &fight, NULL));
}

static void
test_a_battlemap_says_what_uses_it (void)
{
  g_autoptr (TwZoneEditor) editor =
    edit ("'zones': [{'rows': ['00']}], 'battlemap_sets': [{'width': 2, 'height': 2, 'maps': ["
          "{'rows': ['00 00', '00 00']}, {'rows': ['00 00', '00 00']}]}]");
  g_autoptr (GArray) first = g_array_new (FALSE, TRUE, sizeof (int));

  g_array_set_size (first, 1);
  pick_fights (editor, 0, 2);
  tw_assert_text (tw_battle_describe_uses (get (editor), 0, first), "");
  pick_fights (editor, 3, 3);
  tw_assert_text (tw_battle_describe_uses (get (editor), 0, first), " · Used by 1 terrain tile");
  tw_assert_text (tw_battle_describe_uses (get (editor), 0, NULL), " · Used by 2 terrain tiles");
}

static guint32
get_colour (TwZoneEditor *editor, int x)
{
  cairo_surface_t *picture =
    tw_scene_render_thumbnail (tw_editor_get_scene (TW_EDITOR (editor)), tw_theme_get (FALSE), 64);
  guint32 colour = tw_test_get_pixel (picture, x * 32 + 20, cairo_image_surface_get_height (picture) / 2);

  cairo_surface_destroy (picture);
  return colour;
}

static void
test_a_dark_zone_is_clear_to_paint_on (void)
{
  g_autoptr (TwZoneEditor) day = edit ("'zones': [{'rows': ['00 80']}]");
  g_autoptr (TwZoneEditor) night = edit ("'zones': [{'dark': true, 'rows': ['00 80']}]");

  g_assert_cmphex (get_colour (night, 0), ==, get_colour (day, 0));
  g_assert_cmphex (get_colour (night, 1), !=, get_colour (day, 1));
  tw_zone_editor_set_view (night, (TwZoneView){ .as_player = TRUE });
  g_assert_cmphex (get_colour (night, 0), ==, 0xff000000);
  g_assert_cmphex (get_colour (night, 1), ==, get_colour (day, 1));
}

static void
test_an_intended_problem_follows_its_zone (void)
{
  g_autoptr (TwZoneEditor) editor =
    edit ("'zones': [{'name': 'A', 'rows': ['00']}], 'intended': [{'check': 'open-border', 'about': 'zone “A”'}]");

  tw_maps_rename (TW_EDITOR (editor), "B");
  tw_assert_text (list_problems (get (editor)), "");
  tw_maps_delete (TW_EDITOR (editor));
  g_assert_cmpuint (get (editor)->intents->len, ==, 0);
}

static void
test_the_party_walks_and_sees (void)
{
  g_autoptr (TwZoneEditor) editor = edit (JOINED);
  g_autoptr (TwAdventure) cave = parse ("'zones': [{'dark': true, 'rows': ['00 01 00 00 00 00 80']}]", NULL);
  g_autoptr (TwRegion) seen = tw_zone_find_seen (tw_adventure_get_zone (cave, 0), &(TwPoint){ 2, 0 });

  tw_editor_set_tool (TW_EDITOR (editor), "travel");
  tw_zone_editor_walk (editor, TW_SIDE_NORTH);
  tw_assert_text (tw_zone_editor_describe_job (editor), "2, 1 · The way is blocked");
  tw_zone_editor_walk (editor, TW_SIDE_EAST);
  tw_assert_text (tw_world_describe_place (get (editor), tw_zone_editor_get_party (editor)), "1, 1 in B");
  g_assert_cmpint (tw_zone_editor_get_index (editor), ==, 1);
  g_assert_null (tw_document_get_undo_name (tw_test_document (editor)));
  g_assert_cmpmem (seen->tiles, 7, "\0\1\1\1\1\0\1", 7);
}

static void
test_a_shared_tileset_changes_for_all (void)
{
  g_autoptr (TwPicture) narrow =
    tw_test_picture (2, 2, (const guint32[]){ 0xff000001, 0xff000002, 0xff000003, 0xff000004 });
  g_autoptr (TwPicture) wide =
    tw_test_picture (3, 2, (const guint32[]){ 0xff000001, 0xff000002, 0xff000009, 0xff000003, 0xff000004, 0xff000008 });
  g_autoptr (TwZoneEditor) editor =
    edit ("'tilesets': [{'name': 'T'}], 'zones': [{'tileset': 'T', 'rows': ['82']}, {'tileset': 'T', 'rows': ['03']}]");
  g_autoptr (TwBattleEditor) battle = tw_battle_editor_new (tw_test_document (editor));
  TwTileEditor *tiles = TW_TILE_EDITOR (editor);
  TwSheetCut cut = tw_square_cut (1, 0, 0, TW_NO_COLOUR_KEY);
  TwFightMap fight;

  tw_sets_add (battle, "Woods", TW_ART_TOWN, TW_DEFAULT_LAYOUT, NULL);
  tw_tiles_choose (TW_TILE_EDITOR (battle),
                   &(TwTilesetChoice){ .tileset = tw_adventure_find_tileset (get (editor), "T"), .holder = -1 });
  g_assert_true (tw_tiles_replace_sheet (tiles, narrow, cut, FALSE, NULL));
  tw_tile_editor_choose_stamp (tiles, (TwPoint){ 0, 1 }, (TwPoint){ 0, 1 });
  tw_tiles_set_details (tiles, "Bog", "Woods", NULL);
  tw_tiles_paint_flag (tiles, 2, TW_FLAG_SLOW, TRUE);
  g_assert_true (tw_tiles_replace_sheet (TW_TILE_EDITOR (battle), wide, cut, TRUE, NULL));
  tw_sets_change (battle, "Marsh", TW_KEEP_SHEET, TW_DEFAULT_LAYOUT);

  g_assert_cmphex (tw_adventure_get_zone (get (editor), 0)->bytes[0], ==, 0x83);
  g_assert_cmphex (tw_adventure_get_zone (get (editor), 1)->bytes[0], ==, 0x04);
  for (int holder = 0; holder < 3; holder++) {
    const TwTileset *tileset = tw_adventure_get_tileset (get (editor), holder);

    g_assert_cmpstr (tw_tileset_get_details (tileset, 3)->name, ==, "Bog");
    g_assert_cmpint (tileset->terrain.flags[3], ==, 1 << TW_FLAG_SLOW);
  }
  g_assert_true (tw_zone_editor_choose_fight (editor, &fight, NULL));
  assert_reopens (get (editor));
}

static void
test_arrows_point_out_of_the_zone (void)
{
  static const struct {
    TwPoint at;
    TwZoneMark mark;
  } cases[] = { { { 2, 0 }, TW_ZONE_MARK_EXIT_NORTH }, { { 4, 1 }, TW_ZONE_MARK_EXIT_EAST },
                { { 2, 2 }, TW_ZONE_MARK_EXIT_SOUTH }, { { 0, 1 }, TW_ZONE_MARK_EXIT_WEST },
                { { 0, 0 }, TW_ZONE_MARK_EXIT_WEST },  { { 1, 1 }, TW_ZONE_MARK_EXIT_WEST } };
  g_autoptr (TwZoneEditor) editor = edit (JOINED);
  const TwZone *zone = tw_adventure_get_zone (get (editor), 0);
  TwZoneExit way = *tw_zone_get_exit (zone, 0);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    way.at = cases[i].at;
    g_assert_cmpint (tw_zone_mark_for_exit (get (editor), zone, &way), ==, cases[i].mark);
  }
}

static void
test_the_same_art_is_one_tileset (void)
{
  for (int n_before = 0; n_before <= 2; n_before++) {
    g_autoptr (TwZoneEditor) editor = edit ("'zones': []");
    g_autoptr (TwBattleEditor) battle = tw_battle_editor_new (tw_test_document (editor));
    g_autoptr (GArray) choices = NULL;

    for (int i = 0; i <= 2; i++)
      g_assert_true (i == n_before ? tw_maps_add (TW_EDITOR (editor), NULL)
                                   : tw_sets_add (battle, "Woods", TW_ART_WILDERNESS, TW_DEFAULT_LAYOUT, NULL));
    g_assert_true (tw_tiles_change (TW_TILE_EDITOR (editor), "Wilderness", TW_NO_BACKDROP, TW_MACHINE_C64, NULL));
    for (int holder = 0; holder < 3; holder++)
      g_assert_cmpint (tw_adventure_get_tileset (get (editor), holder)->machine, ==, TW_MACHINE_C64);

    /* Itself, a copy, and the two other arts. */
    choices = tw_tiles_list_choices (TW_TILE_EDITOR (editor));
    g_assert_cmpuint (choices->len, ==, 4);
    tw_tile_editor_choose_brush (TW_TILE_EDITOR (editor), 0);
    tw_tiles_choose (TW_TILE_EDITOR (editor), &g_array_index (choices, TwTilesetChoice, 3));
    g_assert_null (tw_tile_editor_get_brush (TW_TILE_EDITOR (editor)));
    tw_sets_change (battle, "Streets", TW_ART_TOWN, TW_DEFAULT_LAYOUT);
    g_assert_cmpint (tw_adventure_count_sharers (get (editor), 2), ==, 2);
    assert_reopens (get (editor));
  }
}

static void
test_a_brush_is_named_and_stays_with_its_tileset (void)
{
  g_autoptr (TwZoneEditor) editor =
    edit ("'zones': [{'rows': ['00']}, {'rows': ['00']}, {'art': 'town', 'rows': ['00']}]");
  TwTileEditor *tiles = TW_TILE_EDITOR (editor);

  tw_tile_editor_choose_brush (tiles, 1);
  tw_tiles_set_details (tiles, "Road", NULL, "road");
  assert_reopens (get (editor));
  tw_editor_turn_page (TW_EDITOR (editor), 1);
  g_assert_cmpstr (tw_tile_editor_get_brush (tiles)->name, ==, "Road");
  tw_editor_turn_page (TW_EDITOR (editor), 1);
  g_assert_null (tw_tile_editor_get_brush (tiles));
}

static void
test_a_blocked_exit_shows_what_blocks_it (void)
{
  g_autoptr (TwAdventure) adventure = parse (
    "'zones': [{" WALLED ", 'exits': [{'x': 3, 'y': 1, 'to': {'zone': 2, 'x': 4, 'y': 2}}]}, {" WALLED "}]", NULL);
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);
  const TwProblem *problem = report->problems->pdata[0];
  TwPlace place = tw_problem_get_place (problem, adventure);

  g_assert_cmpint (problem->in_world.zone, ==, 0);
  g_assert_cmpint (place.index, ==, 1);
  g_assert_true (tw_point_equal (place.tile, (TwPoint){ 4, 2 }));
}

static void
test_an_import_keeps_its_links (void)
{
  g_autoptr (TwAdventure) guest = parse (JOINED ", 'tilesets': [{'name': 'T', 'terrain': [{'tile': 0, 'set': 'S'}]}], "
                                                "'battlemap_sets': [{'name': 'S', 'tileset': 'T'}]",
                                         NULL);
  g_autoptr (TwAdventure) host = NULL;

  tw_adventure_put_tileset (guest, 1, tw_adventure_get_tileset (guest, 0));
  host = tw_part_duplicate (guest);
  g_assert_true (tw_import_into (host, guest, NULL, NULL));
  g_assert_cmpint (tw_zone_get_exit (tw_adventure_get_zone (host, 2), 0)->to.zone, ==, 3);
  g_assert_cmpstr (tw_tileset_get_details (tw_adventure_get_zone (host, 0)->tileset, 0)->set, ==, "S");
  g_assert_cmpstr (tw_tileset_get_details (tw_adventure_get_zone (host, 2)->tileset, 0)->set, ==, "S 2");
  g_assert_true (tw_adventure_shares_tileset (host, 1, tw_holder_of_zone (host, 2)));
  assert_reopens (host);
}

static void
test_the_overview_follows_the_exits (void)
{
  g_autoptr (TwAdventure) adventure = parse (JOINED, NULL);
  g_autoptr (TwOverview) overview = tw_overview_new (adventure);
  TwRect view = { 0, 0, 400, 300 }, card = tw_overview_get_card (overview, 1, view);

  g_assert_true (tw_point_equal (overview->cells[1], tw_point_step (overview->cells[0], TW_SIDE_EAST)));
  g_assert_cmpint (tw_overview_pick (overview, view, (TwPoint){ card.x, card.y }), ==, 1);

  for (int i = 2; i < 100; i++) {
    g_ptr_array_add (adventure->zones, tw_zone_new ("", 5, 3));
    tw_world_join (adventure, tw_place_in_zone (i - 1, (TwPoint){ 4, 1 }), tw_place_in_zone (i, (TwPoint){ 0, 1 }),
                   TRUE);
  }
  g_free (overview);
  overview = tw_overview_new (adventure);
  g_assert_cmpint (overview->grid.width, <, 20);
  for (int i = 0; i < 100; i++) {
    card = tw_overview_get_card (overview, i, view);
    g_assert_cmpint (tw_overview_pick (overview, view, (TwPoint){ card.x, card.y }), ==, i);
  }
}

static void
test_records (void)
{
  g_autoptr (TwAdventure) adventure = parse ("'zones': [{'rows': ['81 81 01', '80 00 02']}, {'rows': ['7F']}]", NULL);
  g_autoptr (GBytes) all = tw_test_write (&tw_format_zones, adventure);
  g_autoptr (GBytes) second = tw_format_zones.write (adventure, &(TwFormatOptions){ .zone = 2 }, NULL);
  static const guint8 expected[256] = { 0x81, 0x81, 1, 0x80, 0, 2, [128] = 0x7f };

  g_assert_cmpmem (g_bytes_get_data (all, NULL), g_bytes_get_size (all), expected, 256);
  g_assert_cmpmem (g_bytes_get_data (second, NULL), g_bytes_get_size (second), expected + 128, 128);
  g_assert_null (tw_format_zones.write (adventure, &(TwFormatOptions){ .zone = 3 }, NULL));
}

static void
test_the_command_line (void)
{
  g_autoptr (TwAdventure) adventure = parse (JOINED ", 'zone_budget': 14", NULL);
  g_autoptr (GBytes) records = NULL;

  tw_test_write_file ("w.thinwall", adventure);
  tw_assert_contains (tw_test_cli_expect (0, "info --json w.thinwall")->out,
                      "{\"name\": \"B\", \"width\": 5, \"height\": 3, \"bytes\": 15}");
  tw_assert_contains (tw_test_cli_expect (0, "check --json w.thinwall")->out, "\"zone\": 2");
  tw_test_cli_expect (0, "convert w.thinwall b.zon --zone 2");
  g_assert_cmpuint (g_bytes_get_size (records = tw_test_read_file ("b.zon")), ==, 128);
  tw_assert_contains (tw_test_cli_expect (2, "convert w.thinwall b.zon --zone 3")->err, "there is no zone 3");
}

static void
randomise (TwZone *zone, GRand *rand, int round)
{
  g_autofree guint32 *pixels = g_new (guint32, 8 * 12);
  g_autoptr (TwPicture) sheet = NULL;
  TwTileset *tileset = tw_tileset_edit (&zone->tileset);

  for (int i = 0; i < tw_zone_count_bytes (zone); i++)
    zone->bytes[i] = g_rand_int (rand);
  for (int i = 0; i < 8 * 12; i++)
    pixels[i] = g_rand_int (rand) | 0xff000000;
  zone->dark = zone->has_start = round & 1;
  zone->wrap = round % 3 == 0;
  tw_zone_add_exit (zone, (TwPoint){ 1, 0 }, tw_place_in_zone (round, (TwPoint){ 3, 4 }));
  tw_zone_add_exit (zone, (TwPoint){ 0, 1 }, tw_place_at_entrance (round % 3 - 1));
  if (round & 2) {
    tileset->name = g_strdup ("<Wild & é>");
    tileset->backdrop = round;
    tileset->terrain.flags[g_rand_int_range (rand, 0, TW_N_TILES)] = g_rand_int (rand);
    tw_tileset_put_details (tileset, round, &(TwTileDetails){ .name = "Bog", .set = "Woods", .tag = "wet" });
  }
  if (round & 4)
    tw_tileset_use_sheet (tileset, sheet = tw_test_picture (8, 12, pixels), (TwSheetCut){ 2, 0, 0, -1, 3, round % 5 },
                          NULL);
}

static void
test_a_zone_comes_back_from_tiled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (22);

  for (int round = 0; round < 16; round++) {
    const TwFormat *format = round & 8 ? &tw_format_tmj : &tw_format_tmx;
    g_autoptr (TwAdventure) adventure = tw_adventure_new (), again = NULL;
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = NULL;

    g_ptr_array_add (adventure->zones, tw_zone_new ("\"Vale\"", round ? 2 + round : 256, 70));
    randomise (tw_adventure_edit_zone (adventure, 0), rand, round);
    again = format->read (bytes = tw_test_write (format, adventure), &(TwFormatOptions){ 0 }, &error);
    g_assert_no_error (error);
    g_assert_true (tw_part_equal (again, adventure));
    assert_reopens (adventure);
  }
}

static void
test_a_zone_from_tiled_leads_to_no_stranger (void)
{
  g_autoptr (TwAdventure) adventure = parse (JOINED, NULL), again = NULL;
  g_autoptr (GBytes) bytes = NULL;

  tw_world_join (adventure, tw_place_in_zone (1, (TwPoint){ 2, 1 }), tw_place_in_zone (1, (TwPoint){ 3, 1 }), FALSE);
  bytes = tw_format_tmx.write (adventure, &(TwFormatOptions){ .zone = 2 }, NULL);
  again = tw_format_tmx.read (bytes, &(TwFormatOptions){ 0 }, NULL);
  tw_assert_text (list_exits (again), "1, 1 in B > nowhere; 2, 1 in B > 3, 1 in B; ");
}

static void
test_faults_and_limits (void)
{
  g_autoptr (GString) many = g_string_new ("'zones': [0"), large = g_string_new ("'zones': [");
  g_autoptr (GString) row = g_string_new (NULL);
  const char *faults[][2] = {
    { "'zones': [{}]", "zone 1: “rows” must be given" },
    { "'zones': [{'rows': ['00 00', '00', '00 00']}]", "zone 1, row 2 has 1 tiles; the zone is 2 wide" },
    { "'zones': [{'rows': ['00'], 'tileset': 'T'}]", "there is no tileset “T”" },
    { "'zones': [{'rows': ['00'], 'exits': [{'x': 1}]}]", "entry 1 of “exits”: “x”" },
    { NULL, "1001 zones is past the limit of 1000" },
    { NULL, "tiles in all is past the limit" },
  };

  for (int i = 0; i < 1000; i++)
    g_string_append (many, ", 0");
  for (int i = 0; i < 256; i++)
    g_string_append (row, "00 ");
  for (int i = 0; i < 62 * 256; i++)
    g_string_append_printf (large, "%s'%s'%s",
                            i % 256 ? ","
                            : i     ? ", {'rows': ["
                                    : "{'rows': [",
                            row->str, i % 256 == 255 ? "]}" : "");
  faults[4][0] = g_string_append (many, "]")->str;
  faults[5][0] = g_string_append (large, "]")->str;
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (parse (faults[i][0], &error));
    tw_assert_contains (error->message, faults[i][1]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/zones/paint-keeps-light-and-a-move-carries-it", test_paint_keeps_light_and_a_move_carries_it);
  g_test_add_func ("/zones/exits-follow-zones-and-tiles", test_exits_follow_zones_and_tiles);
  g_test_add_func ("/zones/the-exit-tool", test_the_exit_tool);
  g_test_add_func ("/zones/exits-follow-entrances", test_exits_follow_entrances);
  g_test_add_func ("/zones/the-checks", test_the_checks);
  g_test_add_func ("/zones/an-intended-problem-follows-its-zone", test_an_intended_problem_follows_its_zone);
  g_test_add_func ("/zones/the-party-walks-and-sees", test_the_party_walks_and_sees);
  g_test_add_func ("/zones/a-shared-tileset-changes-for-all", test_a_shared_tileset_changes_for_all);
  g_test_add_func ("/zones/the-same-art-is-one-tileset", test_the_same_art_is_one_tileset);
  g_test_add_func ("/zones/a-brush-is-named-and-stays-with-its-tileset",
                   test_a_brush_is_named_and_stays_with_its_tileset);
  g_test_add_func ("/zones/a-blocked-exit-shows-what-blocks-it", test_a_blocked_exit_shows_what_blocks_it);
  g_test_add_func ("/zones/an-import-keeps-its-links", test_an_import_keeps_its_links);
  g_test_add_func ("/zones/the-overview-follows-the-exits", test_the_overview_follows_the_exits);
  g_test_add_func ("/zones/a-slanting-stroke-can-be-walked", test_a_slanting_stroke_can_be_walked);
  g_test_add_func ("/zones/only-a-click-erases-an-exit", test_only_a_click_erases_an_exit);
  g_test_add_func ("/zones/play-begins-at-the-start", test_play_begins_at_the_start);
  g_test_add_func ("/zones/the-border-is-closed-round-its-exits", test_the_border_is_closed_round_its_exits);
  g_test_add_func ("/zones/picked-fights-keep-their-own-tag", test_picked_fights_keep_their_own_tag);
  g_test_add_func ("/zones/arrows", test_arrows_point_out_of_the_zone);
  g_test_add_func ("/zones/records", test_records);
  g_test_add_func ("/zones/a-zone-comes-back-from-tiled", test_a_zone_comes_back_from_tiled);
  g_test_add_func ("/zones/a-zone-from-tiled-leads-to-no-stranger", test_a_zone_from_tiled_leads_to_no_stranger);
  g_test_add_func ("/zones/the-command-line", test_the_command_line);
  g_test_add_func ("/zones/faults-and-limits", test_faults_and_limits);
  g_test_add_func ("/zones/clipboard", test_exits_go_through_the_clipboard);
  g_test_add_func ("/zones/uses", test_a_battlemap_says_what_uses_it);
  g_test_add_func ("/zones/dark", test_a_dark_zone_is_clear_to_paint_on);
  return tw_test_run ();
}
