/* The Pointer and the placing tools, by scripted hand. */

#include "edit/core/selection.h"
#include "edit/things/thing-selection.h"
#include "edit/things/thing-state.h"
#include "edit/things/thing-tools.h"
#include "support/event-support.h"
#include "support/strokes.h"

#define CORRIDOR "|._._._._._.|"
#define TWO_FLOORS CORRIDOR " " CORRIDOR
#define SELECTION(editor) (TW_EDITOR_GET_CLASS (editor)->selection)
#define PICK(count) g_rand_int_range (rand, 0, count)
#define DOOR_AT(x) #x ": Door, needs “brass key”"
#define CHEST_AT(x) #x ": Chest, holds “brass key”"

static char refusal[200];
static int texts_wanted;

static void
on_refused (G_GNUC_UNUSED TwMazeEditor *editor, const char *reason)
{
  g_strlcpy (refusal, reason, sizeof refusal);
}

static void
on_text_wanted (void)
{
  texts_wanted++;
}

static TwMazeEditor *
edit (const TwAdventure *adventure)
{
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  TwMazeEditor *editor = tw_maze_editor_new (document);

  *refusal = '\0';
  texts_wanted = 0;
  g_signal_connect (editor, "refused", G_CALLBACK (on_refused), NULL);
  g_signal_connect (editor, "text-wanted", G_CALLBACK (on_text_wanted), NULL);
  return editor;
}

static TwMazeEditor *
make_editor (const char *floors, const char *keys)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);

  return edit (adventure);
}

static void
assert_map (TwMazeEditor *editor, guint steps, const char *things)
{
  tw_assert_things (tw_maze_editor_get_adventure (editor), things);
  g_assert_cmpuint (tw_document_get_history (tw_test_document (editor))->n_done, ==, steps);
}

static void
hover (TwMazeEditor *editor, double x, double y)
{
  tw_editor_move (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (x, y) });
}

/* With the tool in hand, which tw_test_stroke would take up afresh. */
static void
click (TwMazeEditor *editor, double x, double y)
{
  tw_editor_press (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (x, y) });
  tw_editor_release (TW_EDITOR (editor));
}

static const TwStrand *
get_strand (TwMazeEditor *editor)
{
  const TwWiring *wiring = tw_thing_editor_get_wiring (TW_THING_EDITOR (editor));

  g_assert_cmpuint (wiring->strands->len, ==, 1);
  return &g_array_index (wiring->strands, TwStrand, 0);
}

static void
drag_wire (TwMazeEditor *editor, double x, double y)
{
  TwVector handle = get_strand (editor)->handle;

  tw_editor_press (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (handle.x, handle.y) });
  hover (editor, x, y);
  tw_editor_release (TW_EDITOR (editor));
}

static void
test_one_sloppy_drag (void)
{
  static const struct {
    const char *offer, *script, *things;
  } cases[] = {
    { "door", "2.3,0.1", "1: Door" },
    { "door", "1.5,0.5 2.5,0.5", "1: Door" },
    { "door", "2.05,0.05 1.9,0.95", "1: Door" },
    { "secret-door", "2.9,0.5 3.1,0.6", "2: Secret door" },
    { "locked-door", "3.3,0.9 0.5,0.4", CHEST_AT (0) "; " DOOR_AT (2) },
    { "locked-door", "3.3,0.9 0.5,-0.2", CHEST_AT (0) "; " DOOR_AT (2) },
    { "chest", "0.5,0.5 2.7,0.2", CHEST_AT (0) "; " DOOR_AT (2) },
    { "chest", "0.9,0.5 1.2,0.6", "0: Chest" },
    { "lever", "0.5,-0.3 3.2,0.8", "0: Lever, toggles “lever 1”; 2: Portcullis, needs “lever 1”" },
    { "portcullis", "3.2,0.8 1.5,0.6", "1: Lever, toggles “lever 1”; 2: Portcullis, needs “lever 1”" },
    { "trap", "0.5,0.5 2.5,0.5", "2: Trap, 5 damage" },
    { "teleporter", "0.5,0.5 4.5,0.5", "0: Teleporter, to 4, 0 on B1" },
    { "stairs", "0.5,0.5 1.5,0.5", "1: Stairs down, to B2 / 1: Stairs up, to B1" },
    { "stairs", "shift 1.5,0.5", "1: Stairs down, to B1 / 1: Stairs up, to 1F" },
    { "entrance", "2.5,0.5 1.7,0.6", "2: Entrance, facing west" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor (CORRIDOR, "");

    tw_test_place (editor, cases[i].offer, cases[i].script);
    assert_map (editor, 1, cases[i].things);
    g_assert_cmpstr (tw_things[tw_maze_get_thing (editor).kind].id, ==, cases[i].offer);
    g_assert_false (SELECTION (editor)->is_pasting (TW_EDITOR (editor)));
    tw_document_undo (tw_test_document (editor));
    assert_map (editor, 0, "");
  }
}

static void
test_a_tool_keeps_a_thing_of_its_own_kind (void)
{
  static const struct {
    const char *offer, *first, *second, *things;
  } cases[] = {
    { "sign", "0.5,0.5", "0.5,0.5", "0: Sign, “Mine”; 3: Door" },
    { "sign", "0.5,0.5", "0.5,0.5 1.5,0.5", "1: Sign, “Mine”; 3: Door" },
    { "chest", "0.5,0.5", "0.5,0.5 2.4,0.5", "2: Chest; 3: Door" },
    { "chest", "0.5,0.5", "0.5,0.5 3.95,0.5", CHEST_AT (0) "; " DOOR_AT (3) },
    { "chest", "0.5,0.5 3.95,0.5", "0.5,0.5 1.5,0.5", CHEST_AT (1) "; " DOOR_AT (3) },
    { "locked-door", "3.95,0.5 0.5,0.5", "3.95,0.5 1.5,0.5", CHEST_AT (0) "; " CHEST_AT (1) "; " DOOR_AT (3) },
    { "teleporter", "0.5,0.5 1.5,0.5", "0.5,0.5 2.5,0.5", "0: Teleporter, to 2, 0 on B1; 3: Door" },
    { "plate", "0.5,0.5", "0.5,0.5 1.95,0.5", "0: Plate, turns on “plate 1”; 1: Portcullis, needs “plate 1”; 3: Door" },
    { "riddle", "0.5,0.5 3.95,0.5", "0.5,0.5 1.5,0.5", "1: Riddle, “Mine”; 3: Door, needs “answer 1”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor ("|._._._.D._.|", "");

    tw_test_place (editor, cases[i].offer, cases[i].first);
    if (texts_wanted)
      tw_maze_set_thing_text (editor, "Mine");
    tw_editor_set_tool (TW_EDITOR (editor), "wall");
    tw_test_place (editor, cases[i].offer, cases[i].second);
    tw_assert_things (tw_maze_editor_get_adventure (editor), cases[i].things);
    g_assert_cmpstr (tw_things[tw_maze_get_thing (editor).kind].id, ==, cases[i].offer);
  }
}

static void
test_a_second_click_gives_the_far_end (void)
{
  static const struct {
    const char *offer, *things;
  } cases[] = {
    { "locked-door", DOOR_AT (1) " / " CHEST_AT (3) },
    { "small-key-door", "1: Door, uses up one “small key” / 3: Chest, holds “small key”" },
    { "portcullis", "1: Portcullis, needs “lever 1” / 3: Lever, toggles “lever 1”" },
    { "key", "1: Key, “brass key” / " DOOR_AT (3) },
    { "teleporter", "1: Teleporter, to 3, 0 on B2 / " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor (TWO_FLOORS, "");

    tw_test_place (editor, cases[i].offer, "1.8,0.5");
    /* A double click, and a wobble. */
    click (editor, 2.05, 0.6);
    g_assert_true (SELECTION (editor)->is_pasting (TW_EDITOR (editor)));
    tw_maze_editor_show_floor (editor, 1);
    click (editor, 3.8, 0.4);
    assert_map (editor, 1, cases[i].things);
    g_assert_false (SELECTION (editor)->is_pasting (TW_EDITOR (editor)));
    tw_document_undo (tw_test_document (editor));
    g_assert_false (tw_document_is_modified (tw_test_document (editor)));
  }
}

static void
test_waiting_can_be_given_up (void)
{
  for (int how = 0; how < 3; how++) {
    g_autoptr (TwMazeEditor) editor = make_editor ("|._.D._._.|#|#|", "");

    tw_test_place (editor, "locked-door", "2.2,0.5");
    click (editor, 6.5, 0.5);
    tw_assert_contains (refusal, "rock");
    hover (editor, 0.5, 0.5);
    tw_assert_text (tw_maze_describe_thing (editor), "Now click a tile for the chest with its key");
    tw_assert_things (editor->preview, CHEST_AT (0) "; " DOOR_AT (1));
    if (how == 0)
      SELECTION (editor)->select_none (TW_EDITOR (editor));
    else if (how == 1)
      tw_editor_set_tool (TW_EDITOR (editor), "wall");
    else
      tw_editor_pick (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (0.5, 0.5) });
    g_assert_null (editor->preview);
    assert_map (editor, 1, DOOR_AT (1));

    tw_test_place (editor, "key", "0.5,0.5");
    assert_map (editor, 2, "0: Key, “brass key”; " DOOR_AT (1));
    g_assert_false (SELECTION (editor)->is_pasting (TW_EDITOR (editor)));
  }
}

static void
test_typing_is_part_of_placing (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (CORRIDOR, "");

  tw_test_place (editor, "question", "0.5,0.5");
  tw_maze_set_thing_text (editor, "F");
  tw_maze_set_thing_text (editor, "Friend?");
  click (editor, 3, 0.5);
  assert_map (editor, 1, "0: Question, “Friend?”; 2: Portcullis, needs “answer 1”");

  tw_test_stroke (editor, "select", "0.5,0.5");
  click (editor, 0.5, 0.5);
  tw_editor_activate (TW_EDITOR (editor));
  g_assert_cmpint (texts_wanted, ==, 2);
  tw_maze_set_thing_text (editor, "Fo");
  tw_maze_set_thing_text (editor, "Friend?");
  tw_maze_set_thing_text (editor, "Foe?");
  assert_map (editor, 2, "0: Question, “Foe?”; 2: Portcullis, needs “answer 1”");
}

static void
test_refusals_change_nothing (void)
{
  static const struct {
    const char *offer, *script, *reason;
    guint locked;
  } cases[] = {
    { "trap", "4.5,0.5", "rock", 0 },
    { "locked-door", "4.5,0.5", "both sides", 0 },
    { "teleporter", "0.5,0.5 9.5,0.5", "off the floor", 0 },
    { "lever", "0.5,0.1 4.5,0.5", "both sides", 0 },
    { "sign", "0.5,0.5", "is locked", TW_LAYER_BIT (TW_LAYER_EVENTS) },
    { "lever", "0.5,0.1 2,0.5", "is locked", TW_LAYER_BIT (TW_LAYER_WALLS) },
    { "stairs", "4.5,0.5", "is locked", TW_LAYER_BIT (TW_LAYER_WALLS) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = make_editor ("|._._.|#|#|#|", "");
    TwMazeOptions options = tw_maze_editor_get_options (editor);

    options.locked = cases[i].locked;
    tw_maze_editor_set_options (editor, options);
    tw_test_place (editor, cases[i].offer, cases[i].script);
    tw_assert_contains (refusal, cases[i].reason);
    assert_map (editor, 0, "");
  }
}

static TwMazeEditor *
make_locked (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (TWO_FLOORS, "");
  TwMazeEditor *fresh;

  tw_test_place (editor, "locked-door", "4,0.5 0.5,0.5");
  fresh = edit (tw_maze_editor_get_adventure (editor));
  tw_editor_set_tool (TW_EDITOR (fresh), "select");
  return fresh;
}

static void
test_pointing_and_moving (void)
{
  g_autoptr (TwMazeEditor) editor = make_locked ();

  hover (editor, 4.1, 0.5);
  tw_assert_text (tw_maze_describe_thing (editor), "Door, needs “brass key”");
  tw_test_stroke (editor, "select", "0.9,0.5 1.2,0.6");
  g_assert_cmpint (tw_maze_get_thing (editor).kind, ==, TW_THING_CHEST);
  tw_test_stroke (editor, "select", "0.5,0.5 2.5,0.5 hold");
  tw_assert_things (editor->preview, CHEST_AT (2) "; " DOOR_AT (3) " / ");
  tw_editor_cancel (TW_EDITOR (editor));
  assert_map (editor, 0, CHEST_AT (0) "; " DOOR_AT (3) " / ");

  tw_test_stroke (editor, "select", "0.5,0.5 1.5,0.5 hold");
  tw_editor_turn_page (TW_EDITOR (editor), 1);
  tw_editor_release (TW_EDITOR (editor));
  assert_map (editor, 1, DOOR_AT (3) " / " CHEST_AT (1));
  tw_maze_pick_up_thing (editor);
  tw_maze_editor_show_floor (editor, 0);
  click (editor, 0.5, 0.5);
  tw_test_stroke (editor, "select", "4.1,0.5 5.3,0.2");
  assert_map (editor, 3, CHEST_AT (0) "; " DOOR_AT (4) " / ");

  /* By keyboard, with the cursor facing north. */
  tw_editor_press (TW_EDITOR (editor), (TwInput){ tw_editor_get_cursor (TW_EDITOR (editor)), .by_keyboard = TRUE });
  tw_editor_step (TW_EDITOR (editor), TW_SIDE_WEST);
  tw_editor_step (TW_EDITOR (editor), TW_SIDE_WEST);
  tw_editor_release (TW_EDITOR (editor));
  assert_map (editor, 4, CHEST_AT (0) "; " DOOR_AT (2) " / ");
  SELECTION (editor)->clear (TW_EDITOR (editor));
  assert_map (editor, 5, CHEST_AT (0) " / ");
  tw_test_place (editor, "sign", "control 0.5,0.5");
  assert_map (editor, 6, " / ");
}

static void
test_tiles_and_things_take_turns (void)
{
  g_autoptr (TwMazeEditor) editor = make_locked ();

  tw_test_place (editor, "trap", "0.5,0.5");
  tw_test_stroke (editor, "select", "2.5,0.5 0.5,0.5");
  g_assert_cmpint (tw_region_count (editor->selection.region), ==, 3);
  g_assert_cmpint (tw_maze_get_thing (editor).kind, ==, TW_THING_NONE);
  tw_test_stroke (editor, "select", "0.9,0.5 1.1,0.5");
  g_assert_null (editor->selection.region);
  g_assert_cmpint (tw_maze_get_thing (editor).kind, ==, TW_THING_CHEST);
  click (editor, 0.5, 0.5);
  tw_test_stroke (editor, "select", "0.5,0.5 1.5,0.5");
  assert_map (editor, 2, CHEST_AT (0) "; 1: Trap, 5 damage; " DOOR_AT (3) " / ");

  editor->options.hidden = TW_LAYER_BIT (TW_LAYER_EVENTS);
  click (editor, 0.5, 0.5);
  g_assert_cmpint (tw_region_count (editor->selection.region), ==, 1);
}

static void
test_wires (void)
{
  g_autoptr (TwMazeEditor) editor = make_locked ();

  tw_test_place (editor, "chest", "5.5,0.5");
  tw_test_stroke (editor, "select", "0.5,0.5");
  g_assert_cmpstr (get_strand (editor)->label, ==, "Open");
  drag_wire (editor, 3, 0.5);
  assert_map (editor, 2, CHEST_AT (0) "; " DOOR_AT (2) "; 3: Door; 5: Chest / ");
  drag_wire (editor, 0.5, 0.5);
  assert_map (editor, 3, CHEST_AT (0) "; 2: Door; 3: Door; 5: Chest / ");
  g_assert_cmpint (get_strand (editor)->wire, ==, TW_LOOSE_WIRE);

  tw_maze_pick_up_wire (editor);
  tw_maze_editor_show_floor (editor, 1);
  click (editor, 2, 0.5);
  click (editor, 2, 0.5);
  g_assert_cmpstr (get_strand (editor)->label, ==, "Open from B1");
  click (editor, get_strand (editor)->tag.x, get_strand (editor)->tag.y);
  g_assert_cmpint (tw_maze_editor_get_index (editor), ==, 0);
  g_assert_cmpint (tw_maze_get_thing (editor).kind, ==, TW_THING_CHEST);

  tw_maze_follow_thing (editor);
  tw_maze_pick_up_wire (editor);
  tw_maze_editor_show_floor (editor, 0);
  click (editor, 1.5, 0.5);
  tw_assert_contains (refusal, "Drop it on a key");
  click (editor, 5.5, 0.5);
  assert_map (editor, 5,
              CHEST_AT (0) "; 2: Door; 3: Door; 5: Chest, holds “sapphire key” / 1: Door, needs “sapphire key”");
}

/* Whatever is offered comes out of the clipboard in another window, or of Ctrl+D, as it went in. */
static void
test_copies (void)
{
  for (const TwThingOffer *offer = tw_offers; offer->tool; offer++) {
    g_autoptr (TwMazeEditor) from = make_editor (TWO_FLOORS " " CORRIDOR, ""),
                             to = make_editor (TWO_FLOORS " " CORRIDOR, "");
    g_autofree char *text = NULL, *words = NULL;

    tw_maze_editor_show_floor (from, 1);
    tw_maze_editor_show_floor (to, 1);
    tw_test_place (from, offer->kind == TW_THING_TRAP ? "spinner" : "trap", "1.5,0.5");
    tw_test_place (from, tw_offer_get_id (offer), tw_thing_is_door (offer->kind) ? "2,0.5" : "1.5,0.1");
    tw_editor_set_tool (TW_EDITOR (from), "select");
    tw_editor_leave (TW_EDITOR (from));
    words = tw_maze_describe_thing (from);
    text = SELECTION (from)->copy (TW_EDITOR (from));
    g_assert_true (SELECTION (to)->paste (TW_EDITOR (to), text, NULL));
    click (to, tw_thing_is_door (offer->kind) ? 4 : 4.5, 0.2);
    g_assert_cmpstr (refusal, ==, "");
    tw_editor_leave (TW_EDITOR (to));
    tw_assert_text (tw_maze_describe_thing (to), words);
    g_assert_cmpint (tw_thing_get_far_end (tw_maze_editor_get_adventure (to), tw_maze_get_thing (to)).kind, ==,
                     offer->kind == TW_THING_STAIRS ? TW_THING_STAIRS : TW_THING_NONE);
    SELECTION (to)->clear (TW_EDITOR (to));
    assert_map (to, 2, " /  / ");
    g_assert_cmpuint (tw_maze_editor_get_adventure (to)->events->len + tw_maze_editor_get_adventure (to)->keys->len, ==,
                      0);

    tw_maze_duplicate_thing (from);
    tw_assert_text (tw_maze_describe_thing (from), words);
    g_assert_cmpint (tw_maze_get_thing (from).site.at.x, ==, 2);
  }
}

static void
test_a_lock_of_rules_is_cut_whole (void)
{
  g_autoptr (TwMazeEditor) editor =
    make_editor ("|._1D2_._.|", "'events': [" LOCK ("east", "k") "," LOCK ("west", "k") "]");
  g_autofree char *text = NULL;

  tw_test_stroke (editor, "select", "2.1,0.5");
  text = SELECTION (editor)->copy (TW_EDITOR (editor));
  SELECTION (editor)->clear (TW_EDITOR (editor));
  tw_assert_field (editor, TW_FIELD_EVENT, "00000");
  g_assert_true (SELECTION (editor)->paste (TW_EDITOR (editor), text, NULL));
  click (editor, 4, 0.5);
  assert_map (editor, 2, "3: Door, needs “k”");
  tw_assert_field (editor, TW_FIELD_EVENT, "00012");
}

static void
test_a_gate_aimed_at_rock_goes_nowhere_else (void)
{
  g_autoptr (TwAdventure) adventure = tw_adventure_new_maze ((TwMazeSize){ 8, 8, 1 }, TW_GROUND_ROCK, NULL);
  g_autoptr (TwMazeEditor) editor = edit (adventure);

  tw_test_stroke (editor, "room", "1.5,1.5 5.5,5.5");
  tw_test_place (editor, "lever", "2.5,1.1 5.9,3.4");
  tw_assert_contains (refusal, "dig through the rock");
  tw_test_place (editor, "lever", "2.5,1.1 6.2,3.4");
  assert_map (editor, 1, "");
  tw_test_place (editor, "lever", "2.5,1.1 5.1,3.4");
  g_assert_nonnull (tw_floor_get_gate (tw_maze_editor_get_floor (editor), (TwPoint){ 5, 3 }, TW_SIDE_WEST));
}

static void
test_a_second_click_on_the_things_own_tile (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (CORRIDOR, "");

  tw_test_place (editor, "riddle", "1.5,0.5");
  tw_maze_set_thing_answer (editor, "water");
  click (editor, 1.9, 0.5);
  g_assert_nonnull (tw_floor_get_gate (tw_maze_editor_get_floor (editor), (TwPoint){ 1, 0 }, TW_SIDE_EAST));
  g_assert_cmpstr (tw_thing_get_answer (tw_maze_editor_get_adventure (editor), tw_maze_get_thing (editor)), ==,
                   "water");
  g_assert_cmpuint (tw_document_get_history (tw_test_document (editor))->n_done, ==, 1);
}

static void
test_pasted_stairs_make_their_floor (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (CORRIDOR, "");
  g_autofree char *text = NULL;

  tw_test_place (editor, "stairs", "0.5,0.5");
  text = SELECTION (editor)->copy (TW_EDITOR (editor));
  g_assert_true (SELECTION (editor)->paste (TW_EDITOR (editor), text, NULL));
  tw_maze_editor_show_floor (editor, 1);
  click (editor, 3.5, 0.5);
  assert_map (editor, 2, "0: Stairs down, to B2 / 0: Stairs up, to B1; 3: Stairs down, to B3 / 3: Stairs up, to B2");
}

static TwInput
pick_input (TwMazeEditor *editor, GRand *rand)
{
  const TwWiring *wiring = tw_thing_editor_get_wiring (TW_THING_EDITOR (editor));
  const TwScene *scene = tw_editor_get_scene (TW_EDITOR (editor));
  TwVector at = { g_rand_double_range (rand, -0.5, scene->columns + 0.5),
                  g_rand_double_range (rand, -0.5, scene->rows + 0.5) };

  if (wiring && wiring->strands->len && PICK (3) == 0)
    at = g_array_index (wiring->strands, TwStrand, PICK ((int) wiring->strands->len)).handle;
  return (TwInput){ tw_spot_at (at.x, at.y), PICK (20) == 0, PICK (20) == 0, PICK (10) == 0 };
}

static void
use_selected (TwMazeEditor *editor, GRand *rand, char **clipboard)
{
  int how = PICK (8);

  if (how == 0) {
    g_free (*clipboard);
    *clipboard = SELECTION (editor)->copy (TW_EDITOR (editor));
  } else if (how == 1) {
    SELECTION (editor)->clear (TW_EDITOR (editor));
  } else if (how == 2) {
    SELECTION (editor)->transform (TW_EDITOR (editor), PICK (TW_N_TRANSFORMS));
  } else if (how == 3) {
    tw_maze_duplicate_thing (editor);
  } else if (how == 4 && tw_maze_can_wire_thing (editor)) {
    tw_maze_pick_up_wire (editor);
  } else if (how == 5 && tw_maze_thing_has_wires (editor)) {
    tw_maze_follow_thing (editor);
  } else if (how == 6) {
    tw_maze_pick_up_thing (editor);
  } else {
    tw_maze_set_thing_text (editor, PICK (2) ? "words" : "");
  }
}

static void
make_gesture (TwMazeEditor *editor, GRand *rand)
{
  g_autoptr (TwAdventure) shown = NULL;

  tw_editor_press (TW_EDITOR (editor), pick_input (editor, rand));
  if (PICK (8) == 0)
    tw_editor_turn_page (TW_EDITOR (editor), PICK (3) - 1);
  if (PICK (2))
    tw_editor_move (TW_EDITOR (editor), pick_input (editor, rand));
  if (tw_editor_is_stroking (TW_EDITOR (editor)))
    shown = tw_part_ref (editor->preview ? editor->preview : tw_maze_editor_get_adventure (editor));
  tw_editor_release (TW_EDITOR (editor));
  g_assert_true (!shown || tw_part_equal (shown, tw_maze_editor_get_adventure (editor)));
}

/* What a drag shows is what it leaves, it is at most one step, and undoing them all gives back the start. */
static void
test_a_random_hand (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (19);
  g_autofree char *clipboard = g_strdup ("");
  int n_offers = 0;

  while (tw_offers[n_offers].tool)
    n_offers++;
  for (int round = 0; round < (g_test_slow () ? 1000 : 30); round++) {
    g_autoptr (TwAdventure) start = tw_test_random_dungeon (rand);
    g_autoptr (TwMazeEditor) editor = edit (start);
    TwDocument *document = tw_test_document (editor);

    for (int i = 0; i < 150; i++) {
      guint steps = tw_document_get_history (document)->n_done;
      int how = PICK (20);

      if (how < 3)
        tw_maze_choose_offer (editor, &tw_offers[PICK (n_offers)]);
      else if (how < 5)
        tw_editor_set_tool (TW_EDITOR (editor), "select");
      else if (how < 6)
        SELECTION (editor)->paste (TW_EDITOR (editor), clipboard, NULL);
      else if (how < 7)
        tw_document_undo (document);
      else if (how < 11 && tw_maze_get_thing (editor).kind)
        use_selected (editor, rand, &clipboard);
      else
        make_gesture (editor, rand);
      g_assert_cmpuint (tw_document_get_history (document)->n_done, <=, steps + 1);
    }
    tw_assert_survives_saving (tw_document_get (document));
    while (tw_document_get_undo_name (document))
      tw_document_undo (document);
    g_assert_true (tw_part_equal (start, tw_document_get (document)));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/thing-tools/a-tool-keeps-a-thing-of-its-own-kind", test_a_tool_keeps_a_thing_of_its_own_kind);
  g_test_add_func ("/thing-tools/one-sloppy-drag", test_one_sloppy_drag);
  g_test_add_func ("/thing-tools/a-second-click-gives-the-far-end", test_a_second_click_gives_the_far_end);
  g_test_add_func ("/thing-tools/waiting-can-be-given-up", test_waiting_can_be_given_up);
  g_test_add_func ("/thing-tools/typing-is-part-of-placing", test_typing_is_part_of_placing);
  g_test_add_func ("/thing-tools/refusals-change-nothing", test_refusals_change_nothing);
  g_test_add_func ("/thing-tools/pointing-and-moving", test_pointing_and_moving);
  g_test_add_func ("/thing-tools/tiles-and-things-take-turns", test_tiles_and_things_take_turns);
  g_test_add_func ("/thing-tools/wires", test_wires);
  g_test_add_func ("/thing-tools/copies", test_copies);
  g_test_add_func ("/thing-tools/a-lock-of-rules-is-cut-whole", test_a_lock_of_rules_is_cut_whole);
  g_test_add_func ("/thing-tools/a-gate-aimed-at-rock-goes-nowhere-else", test_a_gate_aimed_at_rock_goes_nowhere_else);
  g_test_add_func ("/thing-tools/a-second-click-on-the-things-own-tile", test_a_second_click_on_the_things_own_tile);
  g_test_add_func ("/thing-tools/pasted-stairs-make-their-floor", test_pasted_stairs_make_their_floor);
  g_test_add_func ("/thing-tools/a-random-hand", test_a_random_hand);
  return tw_test_run ();
}
