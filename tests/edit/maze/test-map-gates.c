/* Gates, and the keys and answers that go with them, through the edits of the Maze page. */

#include "support/event-support.h"

#include "base/size-limits.h"
#include "edit/core/selection.h"
#include "edit/events/door-ops.h"
#include "edit/events/tile-rules.h"
#include "edit/maze/event-tools.h"
#include "edit/maze/floor-ops.h"
#include "edit/maze/maze-proposal.h"
#include "edit/maze/maze-tools.h"
#include "edit/stamps/stamp-ops.h"
#include "edit/things/thing-clip.h"
#include "model/events/event-words.h"
#include "support/event-builders.h"
#include "support/strokes.h"

#define SELECTION (&tw_maze_selection_class)
#define PICK(count) g_rand_int_range (rand, 0, count)

#define GATE(x, side, more) "{'x': " #x ", 'y': 0, 'floor': 1, 'side': '" side "', " more "}"
#define GATES(list) "'gates': [" list "]"
#define DOOR GATES (GATE (1, "east", "'opens': 'k'"))

static char notice[200];

static void
on_refused (G_GNUC_UNUSED TwMazeEditor *editor, const char *reason)
{
  g_strlcpy (notice, reason, sizeof notice);
}

static TwMazeEditor *
edit (const TwAdventure *adventure)
{
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  TwMazeEditor *editor = tw_maze_editor_new (document);

  *notice = '\0';
  g_signal_connect (editor, "refused", G_CALLBACK (on_refused), NULL);
  return editor;
}

static TwMazeEditor *
make_editor (const char *floors, const char *keys)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);

  return edit (adventure);
}

/* The shown floor's gates, each as its x, the initial of its side and its title, parted by spaces. */
static void
assert_gates (TwMazeEditor *editor, const char *expected)
{
  const TwFloor *floor = tw_maze_editor_get_floor (editor);
  GString *found = g_string_new (NULL);

  for (guint i = 0; i < floor->gates->len; i++) {
    const TwGate *gate = floor->gates->pdata[i];

    g_string_append_printf (found, "%s%d%c:%s", i ? " " : "", gate->at.x, *tw_side_keys[gate->side],
                            tw_gate_get_title (gate, floor));
  }
  tw_assert_text (g_string_free (found, FALSE), expected);
  tw_assert_survives_saving (tw_maze_editor_get_adventure (editor));
}

static void
set_options (TwMazeEditor *editor, TwEdge edge, guint locked, guint hidden)
{
  TwMazeOptions options = tw_maze_editor_get_options (editor);

  options.edge = edge;
  options.locked = locked;
  options.hidden = hidden;
  tw_maze_editor_set_options (editor, options);
}

static char *
copy (TwMazeEditor *editor, const char *script)
{
  SELECTION->select_none (TW_EDITOR (editor));
  SELECTION->select_none (TW_EDITOR (editor));
  tw_test_select_tiles (editor, script);
  return SELECTION->copy (TW_EDITOR (editor));
}

static void
paste (TwMazeEditor *editor, const char *text, const char *where)
{
  g_assert_true (SELECTION->paste (TW_EDITOR (editor), text, NULL));
  tw_test_stroke (editor, "select", where);
}

/* All that one side's rules ask, say and do, whichever side it is. */
static char *
spell_lock (const TwAdventure *adventure, TwSite site)
{
  g_autoptr (TwEvent) rules = tw_door_dup_rules (adventure, site);

  for (guint i = 0; i < rules->rules->len; i++)
    tw_event_edit_rule (rules, i)->side = TW_SIDE_NORTH;
  return rules->rules->len ? tw_event_describe (rules, adventure) : g_strdup ("");
}

/* Each door has a lock of rules on each side that has a tile, and nothing else has one. The two are alike, unless one
 * says "Inside" where the other says "Outside". */
static void
assert_locks_are_whole (const TwAdventure *adventure)
{
  g_assert_cmpint (tw_adventure_count_gates (adventure), ==, 0);
  for (int index = 0; index < tw_adventure_count_floors (adventure); index++) {
    TW_FOR_EACH_POINT (at, tw_floor_get_bounds (tw_adventure_get_floor (adventure, index))) {
      for (TwSite near = { tw_location (at, index), 0 }; near.side < TW_N_SIDES; near.side++) {
        TwSite far = tw_site_get_opposite (adventure, near);
        g_autofree char *lock = spell_lock (adventure, near), *other = spell_lock (adventure, far);
        g_autoptr (GString) wanted = g_string_new (lock);

        g_assert_cmpint (tw_door_get_side (adventure, near) == TW_EDGE_DOOR, ==, *lock != '\0');
        if (!g_string_replace (wanted, "Inside", "Outside", 1))
          g_string_replace (wanted, "Outside", "Inside", 1);
        if (tw_adventure_find_tile (adventure, far.at))
          g_assert_cmpstr (other, ==, wanted->str);
      }
    }
  }
}

static void
test_drawing_over_a_gate (void)
{
  static const struct {
    const char *floor, *keys, *tool, *script;
    TwEdge edge;
    const char *left;
  } cases[] = {
    { "|._.D._.|", DOOR, "wall", "1.95,0.5", TW_EDGE_GRID, "" },
    { "|._.D._.|", DOOR, "wall", "1.95,0.5", TW_EDGE_DOOR, "1e:Door" },
    { "|._.D._.|", DOOR, "wall", "2.05,0.5", TW_EDGE_NOTHING, "" },
    { "|._._._.|", DOOR, "wall", "2.05,0.5", TW_EDGE_NOTHING, "" },
    { "|._.D._.|", DOOR, "wall", "2.05,0.5", TW_EDGE_WALL, "" },
    { "|._.D._.|", DOOR, "wall", "shift 2.05,0.5", TW_EDGE_WALL, "1e:Door" },
    { "|._.|._.|", DOOR, "wall", "2.05,0.5", TW_EDGE_WALL, "1e:Moving wall" },
    { "|._.D._.|", GATES (GATE (1, "east", "'hidden': true")), "wall", "2.05,0.5", TW_EDGE_WALL, "" },
    { "|._.D._.|", DOOR, "rock", "2.5,0.5", 0, "" },
    { "|._.D._.|", DOOR, "eraser", "2.5,0.5", 0, "" },
    { "|._.D._.|", DOOR, "room", "0.5,0.5 3.5,0.5", 0, "" },
    { "|._.D._.|", DOOR, "room", "shift 0.5,0.5 3.5,0.5", 0, "1e:Door" },
    { "|._.D._.|", DOOR, "room", "2.5,0.5 3.5,0.5", 0, "1e:Door" },
    { "|._.|._.|", DOOR, "dig", "0.5,0.5 3.5,0.5", 0, "1e:Moving wall" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor (cases[i].floor, cases[i].keys);

    set_options (editor, cases[i].edge, 0, 0);
    tw_editor_set_tool (TW_EDITOR (editor), "wall");
    tw_test_stroke (editor, cases[i].tool, cases[i].script);
    assert_gates (editor, cases[i].left);
  }
}

static void
test_erasing_takes_what_it_touches (void)
{
  static const struct {
    const char *tool, *script, *gates, *events;
  } cases[] = {
    { "eraser", "1.9,0.5 2.1,0.55", "", "0110" },
    { "eraser", "1.5,0.5", "1e:Door", "0010" },
    { "eraser", "1.5,0.5 2.5,0.5", "", "0000" },
    { "eraser", "shift 2.5,0.5 3.5,0.5", "", "0100" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor ("|._1D1_.|", EVENTS (EXIT) ", " DOOR);

    tw_maze_editor_choose_layer (editor, TW_LAYER_EVENTS);
    tw_test_stroke (editor, cases[i].tool, cases[i].script);
    assert_gates (editor, cases[i].gates);
    tw_assert_field (editor, TW_FIELD_EVENT, cases[i].events);
    tw_assert_field (editor, TW_FIELD_EAST, "0301");
  }
}

static void
test_locks_as_rules_go_with_their_edge (void)
{
  static const struct {
    const char *tool, *script;
    TwEdge edge;
    const char *events;
  } cases[] = {
    { "wall", "2.05,0.5", TW_EDGE_NOTHING, "0000" },
    { "wall", "1.95,0.5", TW_EDGE_WALL, "0000" },
    { "wall", "1.95,0.5", TW_EDGE_GRID, "0000" },
    { "wall", "1.95,0.5", TW_EDGE_DOOR, "0120" },
    { "wall", "shift 1.95,0.5", TW_EDGE_WALL, "0120" },
    { "wall", "2.95,0.5", TW_EDGE_WALL, "0120" },
    { "rock", "2.5,0.5", 0, "0000" },
    { "eraser", "2.5,0.5", 0, "0000" },
    { "room", "0.5,0.5 3.5,0.5", 0, "0000" },
    { "dig", "0.5,0.5 3.5,0.5", 0, "0120" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor ("|._1D2_.|", EVENTS (LOCK ("east", "k") "," LOCK ("west", "k")));

    set_options (editor, cases[i].edge, 0, 0);
    tw_editor_set_tool (TW_EDITOR (editor), "wall");
    tw_test_stroke (editor, cases[i].tool, cases[i].script);
    tw_assert_field (editor, TW_FIELD_EVENT, cases[i].events);
    tw_document_undo (tw_test_document (editor));
    g_assert_false (tw_document_is_modified (tw_test_document (editor)));
  }
}

static void
assert_whole_locks (TwMazeEditor *editor, const char *things, const char *gates)
{
  tw_assert_things (tw_maze_editor_get_adventure (editor), things);
  assert_gates (editor, gates);
  assert_locks_are_whole (tw_maze_editor_get_adventure (editor));
}

static void
test_a_lock_of_rules_on_a_border_stays_whole (void)
{
  g_autoptr (TwMazeEditor) editor =
    make_editor ("|._1D2_._._._._.| |._._._.|", "'events': [" LOCK ("east", "k") "," LOCK ("west", "k") "]");
  g_autofree char *text = copy (editor, "2.5,0.5 3.5,0.5");

  tw_test_stroke (editor, "select", "3.5,0.5 5.5,0.5");
  assert_whole_locks (editor, "3: Door, needs “k” / ", "");
  SELECTION->transform (TW_EDITOR (editor), TW_TRANSFORM_MIRROR_ACROSS);
  assert_whole_locks (editor, "5: Door, needs “k” / ", "");
  paste (editor, text, "2.5,0.5");
  assert_whole_locks (editor, "0: Door, needs “k”; 5: Door, needs “k” / ", "");
  tw_document_undo (tw_test_document (editor));

  g_free (text);
  text = copy (editor, "4.5,0.5 5.5,0.5");
  SELECTION->clear (TW_EDITOR (editor));
  tw_assert_field (editor, TW_FIELD_EVENT, "00000000");
  tw_maze_editor_show_floor (editor, 1);
  paste (editor, text, "1.5,0.5");
  assert_whole_locks (editor, " / 1: Door, needs “k”", "");
  tw_test_stroke (editor, "select", "0.5,0.5 2.5,0.5");
  assert_whole_locks (editor, " / 3: Door, needs “k”", "");
  tw_test_stroke (editor, "select", "2.5,0.5 1.5,0.5");
  assert_whole_locks (editor, " / 2: Door, needs “k”", "");
}

#define BARRED(side, text)                                                                                             \
  "{'rules': [{'when': 'open', 'side': '" side "', 'needs': 'k', 'else': [{'do': 'message', 'text': '" text            \
  "'}, {'do': 'trap', 'damage': 3}]}]}"

static void
test_a_copy_keeps_both_sides_of_a_lock (void)
{
  g_autoptr (TwMazeEditor) editor =
    make_editor ("|._1D2_3_._._._.|", EVENTS (BARRED ("east", "Outside") "," BARRED ("west", "Inside") "," GIVE ("k")));
  g_autofree char *text = copy (editor, "2.5,0.5");
  g_autoptr (TwStamp) stamp = tw_stamp_from_selection (editor, "Cell");

  g_assert_cmpint (tw_stamp_get_bounds (stamp).width, ==, 1);
  paste (editor, text, "6.5,0.5");
  tw_assert_field (editor, TW_FIELD_EVENT, "01230120");
  tw_document_undo (tw_test_document (editor));

  g_assert_true (tw_stamps_add (tw_test_document (editor), stamp, NULL));
  tw_assert_survives_saving (tw_maze_editor_get_adventure (editor));
  tw_stamp_take_in_hand (stamp, editor);
  tw_test_stroke (editor, "select", "5.5,0.5");
  tw_assert_field (editor, TW_FIELD_EVENT, "01231200");
  tw_test_stroke (editor, "select", "0.5,0.5");
  tw_assert_contains (notice, "would lose the rules of its far side");
  tw_assert_field (editor, TW_FIELD_EVENT, "01231200");

  /* The key is the copy's own, on both sides of its door. */
  tw_document_undo (tw_test_document (editor));
  g_free (text);
  text = copy (editor, "2.5,0.5 3.5,0.5");
  paste (editor, text, "7.5,0.5");
  assert_locks_are_whole (tw_maze_editor_get_adventure (editor));
  tw_assert_text (tw_event_describe_lock (
                    tw_adventure_get_event_at (tw_maze_editor_get_adventure (editor), AT (5, 0, 0)), TW_SIDE_EAST),
                  "“k 2”");
}

static void
assert_copy_is_refused (const TwAdventure *adventure, const char *script, const char *reason)
{
  g_autoptr (TwMazeEditor) editor = edit (adventure);

  tw_assert_text (copy (editor, script), "");
  tw_assert_contains (notice, reason);
  *notice = '\0';
  g_assert_null (tw_stamp_from_selection (editor, "Row"));
  tw_assert_contains (notice, reason);
}

/* The first tile has a lock on the rim, and each of the next 254 has an event of its own. */
static void
test_a_copy_without_room_for_a_far_side_is_refused (void)
{
  g_autoptr (TwAdventure) adventure = tw_adventure_new_maze ((TwMazeSize){ TW_MAX_SIDE, 1, 1 }, TW_GROUND_OPEN, NULL);
  TwSite rim = { AT (0, 0, 0), TW_SIDE_WEST };
  g_autoptr (TwMazeEditor) editor = NULL;
  g_autofree char *text = NULL;

  tw_door_draw (adventure, rim, TW_EDGE_DOOR, TW_EDGE_DOOR);
  for (int x = 0; x < 255; x++) {
    g_autoptr (TwEvent) event = tw_event_new ("");
    g_autofree char *key = g_strdup_printf ("k%d", x);

    tw_event_add_rule (event, x ? TW_TRIGGER_USE : TW_TRIGGER_OPEN, x ? TW_NO_SIDE : rim.side, key);
    g_assert_true (tw_tile_add_rules (adventure, AT (x, 0, 0), event, NULL));
  }
  assert_copy_is_refused (adventure, "0.5,0.5 511.5,0.5", "larger than any floor");
  assert_copy_is_refused (adventure, "0.5,0.5 254.5,0.5", "no room for another event");
  editor = edit (adventure);
  text = copy (editor, "0.5,0.5 253.5,0.5");
  g_assert_cmpstr (text, !=, "");
  g_assert_cmpstr (notice, ==, "");
}

static void
test_a_lock_that_leaves_the_rim_gains_its_far_side (void)
{
  g_autoptr (TwAdventure) first = tw_test_dungeon ("|._._._1D", EVENTS (BARRED ("east", "No")));
  g_autoptr (TwAdventure) adventure = tw_part_duplicate (first);
  TwThing door = tw_adventure_get_door (first, (TwSite){ AT (3, 0, 0), TW_SIDE_EAST });

  g_assert_true (tw_door_copy (adventure, (TwSite){ AT (1, 0, 0), TW_SIDE_EAST }, first, door, NULL));
  tw_assert_things (adventure, "0: Entrance, facing north; 1: Door, needs “k”; 3: Door, needs “k”");
  assert_locks_are_whole (adventure);
}

static void
test_a_door_across_a_wrapping_rim_is_copied_whole (void)
{
  g_autoptr (TwAdventure) adventure =
    tw_test_dungeon ("D2_._._1D", EVENTS (BARRED ("east", "Outside") "," BARRED ("west", "Inside")));
  g_autoptr (TwClip) clip = NULL;
  g_autofree char *text = NULL;
  TwThing pasted;

  tw_adventure_edit_floor (adventure, 0)->wrap = TRUE;
  text = tw_thing_to_text (adventure, tw_adventure_get_door (adventure, (TwSite){ AT (3, 0, 0), TW_SIDE_EAST }), NULL);
  clip = tw_thing_clip_from_text (text);
  g_assert_true (tw_thing_clip_paste (clip, adventure, (TwSite){ AT (1, 0, 0), TW_SIDE_EAST }, &pasted, NULL));
  tw_assert_things (adventure, "0: Entrance, facing north; 1: Door, needs “k”; 3: Door, needs “k”");
  assert_locks_are_whole (adventure);
}

static void
test_gates_go_with_the_walls (void)
{
  static const struct {
    guint locked, hidden;
    const char *left;
  } cases[] = {
    { 0, 0, "4w:Door" },
    { 0, TW_ALL_LAYERS, "4w:Door" },
    { TW_LAYER_BIT (TW_LAYER_EVENTS), 0, "4w:Door" },
    { TW_LAYER_BIT (TW_LAYER_WALLS), 0, "1e:Door" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor ("|._.D._._._._.|", DOOR);

    set_options (editor, 0, cases[i].locked, cases[i].hidden);
    tw_test_stroke (editor, "select", "2.5,0.5");
    tw_test_stroke (editor, "select", "2.5,0.5 4.5,0.5");
    assert_gates (editor, cases[i].left);
  }
}

static void
test_cutting_to_another_floor (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ("|._.D._.| |._._._.|", DOOR);
  g_autofree char *text = copy (editor, "1.5,0.5");

  SELECTION->clear (TW_EDITOR (editor));
  assert_gates (editor, "");
  tw_maze_editor_show_floor (editor, 1);
  g_assert_true (SELECTION->paste (TW_EDITOR (editor), text, NULL));
  SELECTION->transform (TW_EDITOR (editor), TW_TRANSFORM_MIRROR_ACROSS);
  tw_test_stroke (editor, "select", "3.5,0.5");
  paste (editor, text, "0.5,0.5");
  g_assert_true (tw_maps_duplicate (TW_EDITOR (editor), NULL));
  assert_gates (editor, "0e:Door 3w:Door");
}

static void
test_resizing_and_wrapping (void)
{
  g_autoptr (TwMazeEditor) editor =
    make_editor ("|._.D._.|", GATES (GATE (0, "west", "'hidden': true") "," GATE (1, "east", "'opens': 'k'") "," GATE (
                                3, "east", "'opens': 'k'")));

  g_assert_true (tw_floors_resize (editor, &(TwResize){ 6, 1, { 1, 0 }, TW_NEW_SPACE_JOINED }, NULL));
  assert_gates (editor, "1w:Secret door 2e:Door 4e:Moving wall");
  tw_document_undo (tw_test_document (editor));
  g_assert_true (tw_floors_resize (editor, &(TwResize){ 2, 1, { 2, 0 }, TW_NEW_SPACE_JOINED }, NULL));
  assert_gates (editor, "1e:Moving wall");
  tw_document_undo (tw_test_document (editor));

  tw_floors_set_wrap (editor, TRUE);
  assert_gates (editor, "0w:Secret door 1e:Door");
  tw_assert_contains (notice, "1 gate was removed");
  g_assert_true (tw_floors_resize (editor, &(TwResize){ 2, 1, { 0, 0 }, TW_NEW_SPACE_JOINED }, NULL));
  assert_gates (editor, "0w:Hidden door");
}

/* The gate is the only way between the two sides, before and after. */
static void
test_generating_keeps_the_gates_at_its_border (void)
{
  for (guint32 seed = 0; seed < 2 * TW_N_ALGORITHMS; seed++) {
    g_autoptr (TwAdventure) adventure = tw_adventure_new_maze ((TwMazeSize){ 12, 9, 1 }, TW_GROUND_OPEN, NULL);
    TwTemplateOptions east = { .side = TW_SIDE_EAST };
    g_autoptr (TwMazeEditor) editor = NULL;
    const TwFloor *floor;

    for (int y = 0; y < 9; y++)
      tw_floor_set_edge (tw_adventure_edit_floor (adventure, 0), (TwPoint){ 2, y }, TW_SIDE_EAST, TW_EDGE_WALL);
    tw_gate_template_place (seed % 2 ? TW_GATE_SECRET_DOOR : TW_GATE_PORTCULLIS, adventure, AT (2, 4, 0), &east, NULL);
    tw_gate_template_place (TW_GATE_LOCKED_DOOR, adventure, AT (7, 4, 0), &east, NULL);
    editor = edit (adventure);
    tw_test_stroke (editor, "select", "3.5,0.5 11.5,8.5");
    tw_maze_start_proposal (editor);
    tw_maze_set_recipe (editor, (TwRecipe){ seed / 2, seed, 0 });
    tw_maze_keep_proposal (editor);
    assert_gates (editor, seed % 2 ? "2e:Secret door" : "2e:Portcullis");
    floor = tw_maze_editor_get_floor (editor);
    g_assert_false (tw_tile_is_solid (tw_floor_get (floor, (TwPoint){ 3, 4 })));
    for (int y = 0; y < 9; y++)
      g_assert_false (tw_edge_is_passable (tw_tile_get_side (tw_floor_get (floor, (TwPoint){ 2, y }), TW_SIDE_EAST)));
  }
}

#define ASK(actions)                                                                                                   \
  "{'rules': [{'side': 'north', 'then': [{'do': 'ask', 'choices': [{'text': 'a', 'then': [" actions "]}]}]}]}"

static void
test_answers_follow (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (
    "|1_._._.| |._._._.|", EVENTS (ASK (GO ("teleport", 1, 1) ", {'do': 'elevator', 'stops': [2]}, {'do': 'pass'}")));

  tw_test_select_tiles (editor, "0.5,0.5 1.5,0.5");
  tw_test_stroke (editor, "select", "0.5,0.5 2.5,0.5");
  SELECTION->transform (TW_EDITOR (editor), TW_TRANSFORM_MIRROR_DOWN);
  tw_maps_move (TW_EDITOR (editor), 1);
  tw_assert_links (tw_maze_editor_get_adventure (editor), AT (2, 0, 1), "3,0,2 0,0,1 2,1,2");
}

#define KEYS "'keys': [{'name': 'coin', 'max': 9, 'start': 2}, {'name': 'gem', 'max': 3}, {'name': 'idle', 'max': 5}]"

static void
assert_keys (TwMazeEditor *editor, const char *expected)
{
  const GPtrArray *keys = tw_maze_editor_get_adventure (editor)->keys;
  GString *found = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++) {
    const TwDeclaredKey *key = keys->pdata[i];

    g_string_append_printf (found, "%s%s:%d-%d", i ? " " : "", key->name, key->start, key->max);
  }
  tw_assert_text (g_string_free (found, FALSE), expected);
}

static void
test_keys_come_along (void)
{
  static const struct {
    const char *host;
    guint locked;
    const char *pasted, *imported, *notice;
  } cases[] = {
    { "", 0, "coin:2-9 gem:0-3", "coin:2-9 gem:0-3 idle:0-5", "" },
    { "", TW_LAYER_BIT (TW_LAYER_WALLS), "gem:0-3", "coin:2-9 gem:0-3 idle:0-5", "" },
    { "'keys': [{'name': 'coin', 'max': 4}]", 0, "coin:0-4 gem:0-3", "coin:0-4 gem:0-3 idle:0-5",
      "“coin” counts from 0 to 4, as it did here, and not from 2 to 9." },
    { EVENTS (GIVE ("coin") ", " GIVE ("gem")), 0, "", "idle:0-5",
      "2 keys, such as “coin”, count as they did here, and not as where they came from." },
  };
  g_autoptr (TwMazeEditor) guest = make_editor (
    "|1D.|",
    "'events': [" ASK ("{'do': 'take', 'key': 'gem'}") "], " KEYS ", " GATES (GATE (1, "west", "'spends': 'coin'")));
  g_autofree char *text = copy (guest, "0.5,0.5");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) host = make_editor ("|._._.|", cases[i].host);
    g_autoptr (TwBattleEditor) battle = tw_battle_editor_new (tw_test_document (host));
    g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

    set_options (host, 0, cases[i].locked, 0);
    paste (host, text, "1.5,0.5");
    assert_keys (host, cases[i].pasted);
    g_assert_cmpstr (notice, ==, cases[i].notice);
    tw_document_undo (tw_test_document (host));

    g_assert_true (
      tw_test_import (host, battle, tw_maze_editor_get_adventure (guest), &(TwFormatOptions){ .notes = notes }, NULL));
    assert_keys (host, cases[i].imported);
    assert_gates (host, "1w:Door");
    g_assert_cmpstr (notes->len ? notes->pdata[0] : "", ==, cases[i].notice);
  }
}

static void
test_a_fight_in_an_answer_brings_its_battlemap (void)
{
  g_autoptr (TwAdventure) adventure =
    tw_test_dungeon ("|1|", EVENTS (ASK ("{'do': 'combat', 'set': 'Caves', 'map': 'Lair'}")));
  TwBattlemapSet *caves = tw_battlemap_set_new ("Caves", TW_ART_DUNGEON);
  g_autoptr (TwMazeEditor) guest = NULL, host = make_editor ("|.|", "");
  g_autofree char *text = NULL;
  const TwAdventure *result;

  g_ptr_array_add (caves->maps, tw_battlemap_new ("Lair", caves->shape));
  g_ptr_array_add (adventure->battlemap_sets, caves);
  guest = edit (adventure);
  text = copy (guest, "0.5,0.5");
  paste (host, text, "0.5,0.5");
  result = tw_maze_editor_get_adventure (host);
  tw_assert_text (tw_event_describe (result->events->pdata[0], result),
                  "On entering, north side: Question (answer “a”: Fight (“Lair”, Enemies: 4))");
}

#define SIDE 6

/* Its doors and only they have gates, each with a key of its own. */
static TwAdventure *
make_gated (GRand *rand, gboolean wrap)
{
  TwAdventure *adventure = tw_adventure_new_maze ((TwMazeSize){ SIDE, SIDE, 1 }, TW_GROUND_OPEN, NULL);

  tw_adventure_edit_floor (adventure, 0)->wrap = wrap;
  for (int i = 0; i < 25; i++) {
    g_autofree char *key = g_strdup_printf ("k%d", i);
    TwTemplateOptions options = { .side = PICK (TW_N_SIDES), .key = key };
    int tile = PICK (SIDE * SIDE);

    tw_gate_template_place (PICK (2), adventure, AT (tile % SIDE, tile / SIDE, 0), &options, NULL);
  }
  return adventure;
}

static void
stroke_somewhere (TwMazeEditor *editor, GRand *rand, const char *tool)
{
  const TwFloor *floor = tw_maze_editor_get_floor (editor);
  int from = PICK (floor->width * floor->height), to = PICK (floor->width * floor->height);
  g_autofree char *script = g_strdup_printf ("%d.5,%d.5 %d.5,%d.5", from % floor->width, from / floor->width,
                                             to % floor->width, to / floor->width);

  tw_test_stroke (editor, tool, script);
}

static void
change_somehow (TwMazeEditor *editor, GRand *rand)
{
  static const char *const tools[] = { "room", "dig", "rock", "eraser" };
  g_autofree char *text = NULL;
  int how = PICK (9), number = PICK (1000);

  SELECTION->select_none (TW_EDITOR (editor));
  SELECTION->select_none (TW_EDITOR (editor));
  tw_editor_set_tool (TW_EDITOR (editor), "wall");
  stroke_somewhere (editor, rand, how == 0 ? tools[number % 4] : "select");
  /* Resizing a floor that wraps leaves one-sided edges at its rim. */
  if (how == 1 && !tw_maze_editor_get_floor (editor)->wrap) {
    tw_floors_resize (
      editor, &(TwResize){ 3 + number % 5, 3 + number % 4, { number % 3, number / 3 % 3 }, number / 9 % 3 }, NULL);
  } else if (how == 2 || how == 3) {
    SELECTION->transform (TW_EDITOR (editor), number % TW_N_TRANSFORMS);
  } else if (how == 4 || how == 5) {
    text = SELECTION->copy (TW_EDITOR (editor));
    if (how == 4)
      SELECTION->clear (TW_EDITOR (editor));
    g_assert_true (SELECTION->paste (TW_EDITOR (editor), text, NULL));
    SELECTION->transform (TW_EDITOR (editor), number % TW_N_TRANSFORMS);
  } else if (how == 6 && SELECTION->has_selection (TW_EDITOR (editor))) {
    g_autoptr (TwStamp) stamp = tw_stamp_from_selection (editor, "");

    tw_stamp_take_in_hand (stamp, editor);
    SELECTION->transform (TW_EDITOR (editor), number % TW_N_TRANSFORMS);
  }
  if (how >= 4)
    stroke_somewhere (editor, rand, "select");
}

/* On a floor that wraps, the two ends of one door may part, and only one keeps the gate. */
static void
assert_gates_on_doors (const TwFloor *floor)
{
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor)) {
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      const TwGate *gate = tw_floor_get_gate (floor, at, side);

      if (gate)
        g_assert_cmpint (tw_gate_get_look (gate, floor), ==, TW_EDGE_DOOR);
      else if (!floor->wrap)
        g_assert_cmpint (tw_tile_get_side (tw_floor_get (floor, at), side), !=, TW_EDGE_DOOR);
    }
  }
}

static void
test_gates_stay_on_their_doors_and_undo_restores (void)
{
  for (guint32 seed = 0; seed < 150; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (TwAdventure) first = make_gated (rand, seed % 3 == 0);
    g_autoptr (TwMazeEditor) editor = edit (first);

    for (int step = 0; step < 8; step++) {
      change_somehow (editor, rand);
      assert_gates_on_doors (tw_maze_editor_get_floor (editor));
    }
    tw_assert_survives_saving (tw_maze_editor_get_adventure (editor));
    while (tw_document_get_undo_name (tw_test_document (editor)))
      tw_document_undo (tw_test_document (editor));
    g_assert_true (tw_part_equal (first, tw_maze_editor_get_adventure (editor)));
  }
}

static void
add_half (TwAdventure *adventure, TwSite site, const char *key, const char *text)
{
  g_autoptr (TwEvent) event = tw_event_new ("");
  GPtrArray *otherwise = tw_event_add_rule (event, TW_TRIGGER_OPEN, site.side, key)->actions[TW_BRANCH_ELSE];
  TwAction *message = tw_action_new (TW_ACTION_MESSAGE);

  tw_set_string (&message->text, text);
  g_ptr_array_add (otherwise, message);
  if (*key == 'b')
    g_ptr_array_add (otherwise, tw_action_new (TW_ACTION_TRAP));
  if (tw_adventure_find_tile (adventure, site.at))
    g_assert_true (tw_tile_add_rules (adventure, site.at, event, NULL));
}

/* Half of its locks have a trap. With `differ`, each that is not on the rim has other words on its far side. */
static TwAdventure *
make_locked (GRand *rand, int height, gboolean wrap, gboolean differ)
{
  TwAdventure *adventure = tw_adventure_new_maze ((TwMazeSize){ SIDE, height, 1 }, TW_GROUND_OPEN, NULL);

  tw_adventure_edit_floor (adventure, 0)->wrap = wrap;
  for (int i = 0; i < 3 * height; i++) {
    int tile = PICK (SIDE * height);
    TwSite edge = { AT (tile % SIDE, tile / SIDE, 0), PICK (TW_N_SIDES) }, far = tw_site_get_opposite (adventure, edge);
    gboolean differs = differ && tw_adventure_find_tile (adventure, far.at);

    if (tw_adventure_get_door (adventure, edge).kind)
      continue;
    tw_door_draw (adventure, edge, TW_EDGE_DOOR, TW_EDGE_DOOR);
    add_half (adventure, edge, i % 2 ? "a" : "b", differs ? "Inside" : "Locked");
    add_half (adventure, far, i % 2 ? "a" : "b", differs ? "Outside" : "Locked");
  }
  return adventure;
}

/* On a floor that is not square, a turned paste may hang over the rim. */
static void
test_locks_of_rules_stay_whole_and_undo_restores (void)
{
  for (guint32 seed = 0; seed < 500; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (TwAdventure) first = make_locked (rand, seed % 2 ? SIDE : 3, seed % 3 == 0, seed % 5 < 2);
    g_autoptr (TwMazeEditor) editor = edit (first);

    for (int step = 0; step < 8; step++) {
      change_somehow (editor, rand);
      assert_locks_are_whole (tw_maze_editor_get_adventure (editor));
    }
    tw_assert_survives_saving (tw_maze_editor_get_adventure (editor));
    while (tw_document_get_undo_name (tw_test_document (editor)))
      tw_document_undo (tw_test_document (editor));
    g_assert_true (tw_part_equal (first, tw_maze_editor_get_adventure (editor)));
  }
}

/* A gate on a selection's rim may come to be recorded on the other of its two tiles. */
static char *
describe_edges (const TwFloor *floor)
{
  GString *text = g_string_new (NULL);

  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor)) {
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      g_autofree char *words = tw_events_describe_gate (floor, at, side);

      g_string_append_printf (text, "%s;", words ? words : "");
    }
  }
  return g_string_free (text, FALSE);
}

static void
test_four_turns_and_two_mirrors (void)
{
  for (guint32 seed = 0; seed < 48; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (TwAdventure) first = make_gated (rand, seed % 3 == 0);
    g_autoptr (TwMazeEditor) editor = edit (first);
    g_autofree char *before = describe_edges (tw_adventure_get_floor (first, 0));
    TwTransform how = seed % TW_N_TRANSFORMS;
    gboolean whole = seed < 24;

    tw_test_select_tiles (editor, whole ? "0.5,0.5 5.5,5.5" : "1.5,2.5 3.5,4.5");
    for (int i = tw_transform_swaps_axes (how) ? 4 : 2; i > 0; i--) {
      g_autofree char *after = NULL;

      SELECTION->transform (TW_EDITOR (editor), how);
      after = describe_edges (tw_maze_editor_get_floor (editor));
      g_assert_cmpint (g_str_equal (after, before), ==, i == 1);
    }
    g_assert_true (!whole || tw_part_equal (first, tw_maze_editor_get_adventure (editor)));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/map-gates/drawing-over-a-gate", test_drawing_over_a_gate);
  g_test_add_func ("/map-gates/erasing-takes-what-it-touches", test_erasing_takes_what_it_touches);
  g_test_add_func ("/map-gates/locks-as-rules-go-with-their-edge", test_locks_as_rules_go_with_their_edge);
  g_test_add_func ("/map-gates/a-lock-of-rules-on-a-border-stays-whole", test_a_lock_of_rules_on_a_border_stays_whole);
  g_test_add_func ("/map-gates/locks-of-rules-stay-whole-and-undo-restores",
                   test_locks_of_rules_stay_whole_and_undo_restores);
  g_test_add_func ("/map-gates/a-copy-keeps-both-sides-of-a-lock", test_a_copy_keeps_both_sides_of_a_lock);
  g_test_add_func ("/map-gates/a-copy-without-room-for-a-far-side-is-refused",
                   test_a_copy_without_room_for_a_far_side_is_refused);
  g_test_add_func ("/map-gates/a-lock-that-leaves-the-rim-gains-its-far-side",
                   test_a_lock_that_leaves_the_rim_gains_its_far_side);
  g_test_add_func ("/map-gates/a-door-across-a-wrapping-rim-is-copied-whole",
                   test_a_door_across_a_wrapping_rim_is_copied_whole);
  g_test_add_func ("/map-gates/gates-go-with-the-walls", test_gates_go_with_the_walls);
  g_test_add_func ("/map-gates/cutting-to-another-floor", test_cutting_to_another_floor);
  g_test_add_func ("/map-gates/resizing-and-wrapping", test_resizing_and_wrapping);
  g_test_add_func ("/map-gates/generating-keeps-the-gates-at-its-border",
                   test_generating_keeps_the_gates_at_its_border);
  g_test_add_func ("/map-gates/answers-follow", test_answers_follow);
  g_test_add_func ("/map-gates/keys-come-along", test_keys_come_along);
  g_test_add_func ("/map-gates/a-fight-in-an-answer-brings-its-battlemap",
                   test_a_fight_in_an_answer_brings_its_battlemap);
  g_test_add_func ("/map-gates/gates-stay-on-their-doors-and-undo-restores",
                   test_gates_stay_on_their_doors_and_undo_restores);
  g_test_add_func ("/map-gates/four-turns-and-two-mirrors", test_four_turns_and_two_mirrors);
  return tw_test_run ();
}
