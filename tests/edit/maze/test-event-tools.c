#include "support/support.h"

#include "edit/maze/event-target.h"
#include "edit/maze/event-tools.h"
#include "model/events/event-words.h"
#include "model/events/links.h"
#include "model/events/quest.h"
#include "support/strokes.h"

static const char hall[] = "+---+---+---+---+\n"
                           "|           |###|\n"
                           "+---+---+---+---+\n";

static char refusal[200];

static void
on_refused (G_GNUC_UNUSED TwMazeEditor *editor, const char *reason)
{
  g_strlcpy (refusal, reason, sizeof refusal);
}

/* The hall, over a floor of rock. */
static TwMazeEditor *
make_editor (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_adventure (hall);
  g_autoptr (TwDocument) document = NULL;
  TwMazeEditor *editor;

  g_ptr_array_add (adventure->floors, tw_floor_new ("B2", 4, 1, TW_GROUND_ROCK));
  document = tw_document_new (adventure);
  editor = tw_maze_editor_new (document);
  g_signal_connect (editor, "refused", G_CALLBACK (on_refused), NULL);
  return editor;
}

static void
place (TwMazeEditor *editor, TwTemplate kind, const char *script)
{
  *refusal = '\0';
  tw_event_kit_get (editor)->kind = kind;
  tw_test_stroke (editor, "event", script);
}

static const TwEvent *
event_at (TwMazeEditor *editor, int x, int floor)
{
  return tw_adventure_get_event_at (tw_maze_editor_get_adventure (editor), (TwLocation){ x, 0, floor });
}

static void
assert_here (TwMazeEditor *editor, int x, int floor)
{
  g_assert_cmpint (tw_events_get_here (editor).x, ==, x);
  g_assert_cmpint (tw_events_get_here (editor).floor, ==, floor);
}

static void
test_stairs_dig_their_way_back_in_one_step (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ();
  g_autofree char *status = NULL;

  place (editor, TW_TEMPLATE_STAIRS, "1.5,0.5 2.5,0.5");
  g_assert_cmpint (tw_event_get_symbol (event_at (editor, 1, 0), 0), ==, TW_SYMBOL_STAIRS_DOWN);
  g_assert_cmpint (tw_event_get_symbol (event_at (editor, 1, 1), 1), ==, TW_SYMBOL_STAIRS_UP);
  g_assert_cmpint (tw_adventure_get_landing (tw_maze_editor_get_adventure (editor), (TwLocation){ 1, 0, 1 }), ==,
                   TW_LANDING_OPEN);
  tw_editor_move (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (1.5, 0.5) });
  status = tw_editor_describe (TW_EDITOR (editor));
  tw_assert_contains (status, "Stairs down → 1, 0 on B2");
  g_assert_cmpstr (tw_document_get_undo_name (tw_test_document (editor)), ==, "Place Stairs");
  tw_document_undo (tw_test_document (editor));
  g_assert_false (tw_document_is_modified (tw_test_document (editor)));
}

static void
test_what_cannot_be_placed_says_why_and_changes_nothing (void)
{
  static const struct {
    TwTemplate kind;
    const char *script, *reason;
  } cases[] = {
    { TW_TEMPLATE_STAIRS, "shift 1.5,0.5", "no floor above" },
    { TW_TEMPLATE_STAIRS, "shift 3.5,0.5", "no floor above" },
    { TW_TEMPLATE_PIT, "3.5,0.5", "There is no open tile" },
    { TW_TEMPLATE_TELEPORTER, "1.5,0.5", "Drag to where" },
    { TW_TEMPLATE_LOCKED_DOOR, "2.9,0.5", "no open tile at 3, 0" },
  };
  g_autoptr (TwMazeEditor) editor = make_editor ();
  TwMazeOptions options = tw_maze_editor_get_options (editor);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    place (editor, cases[i].kind, cases[i].script);
    tw_assert_contains (refusal, cases[i].reason);
  }
  options.locked = TW_LAYER_BIT (TW_LAYER_WALLS);
  tw_maze_editor_set_options (editor, options);
  place (editor, TW_TEMPLATE_SECRET_DOOR, "0.9,0.5");
  tw_assert_contains (refusal, "is locked");
  place (editor, TW_TEMPLATE_STAIRS, "0.5,0.5");
  tw_assert_contains (refusal, "no open tile at 0, 0 on B2");
  place (editor, TW_TEMPLATE_STAIRS, "3.5,0.5");
  tw_assert_contains (refusal, "no open tile at 3, 0 on B1");
  g_assert_false (tw_document_is_modified (tw_test_document (editor)));
}

static void
test_doors_go_on_the_side_under_the_pointer (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ();

  tw_set_string (&tw_event_kit_get (editor)->key, " iron key ");
  place (editor, TW_TEMPLATE_LOCKED_DOOR, "1.1,0.5");
  place (editor, TW_TEMPLATE_SECRET_DOOR, "1.9,0.5");
  tw_assert_floor (tw_maze_editor_get_floor (editor), "+---+---+---+---+\n"
                                                      "|   D   |   |###|\n"
                                                      "+---+---+---+---+\n");
  g_assert_cmpuint (tw_event_get_locked_sides (event_at (editor, 1, 0)), ==, 1 << TW_SIDE_WEST);
  g_assert_cmpuint (tw_event_get_secret_sides (event_at (editor, 1, 0)), ==, 1 << TW_SIDE_EAST);
  g_assert_cmpstr (tw_lock_get_only_key (((const TwRule *) event_at (editor, 0, 0)->rules->pdata[0])->needs), ==,
                   "iron key");
  g_assert_cmpstr (event_at (editor, 0, 0)->name, ==, "One-sided lock, east side");
  g_assert_cmpstr (event_at (editor, 1, 0)->name, ==, "One-sided lock, west side");
  g_assert_cmpstr (event_at (editor, 2, 0)->name, ==, "One-sided secret door, west side");
}

static void
test_links_are_followed_and_come_back (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ();

  place (editor, TW_TEMPLATE_STAIRS, "2.5,0.5");
  place (editor, TW_TEMPLATE_TELEPORTER, "0.5,0.5 1.5,0.5 2.5,0.5");
  g_assert_cmpuint (tw_maze_editor_get_adventure (editor)->events->len, ==, 3);
  tw_editor_move (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (0.5, 0.5) });
  g_assert_true (tw_links_follow (editor));
  assert_here (editor, 2, 0);
  g_assert_true (tw_links_follow (editor));
  assert_here (editor, 2, 1);
  g_assert_true (tw_links_go_back (editor) && tw_links_go_back (editor));
  assert_here (editor, 0, 0);
  g_assert_false (tw_links_go_back (editor));

  /* With a second link, following again takes that one. */
  place (editor, TW_TEMPLATE_STAIRS, "0.5,0.5");
  g_assert_true (tw_links_follow (editor));
  assert_here (editor, 0, 1);
}

static void
test_entrances_are_placed_turned_and_removed (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ();

  tw_test_stroke (editor, "entrance", "1.5,0.1 0.2,0.6");
  g_assert_cmpint (tw_adventure_get_entrance (tw_maze_editor_get_adventure (editor), 0)->facing, ==, TW_SIDE_WEST);
  tw_test_stroke (editor, "entrance", "1.5,0.9");
  g_assert_cmpint (tw_adventure_get_entrance (tw_maze_editor_get_adventure (editor), 0)->facing, ==, TW_SIDE_SOUTH);
  g_assert_cmpstr (tw_document_get_undo_name (tw_test_document (editor)), ==, "Turn Entrance");
  tw_test_stroke (editor, "entrance", "3.5,0.5");
  tw_test_stroke (editor, "entrance", "0.5,0.2");
  g_assert_cmpint (tw_adventure_get_entrance (tw_maze_editor_get_adventure (editor), 1)->facing, ==, TW_SIDE_EAST);
  g_assert_cmpuint (tw_maze_editor_get_adventure (editor)->entrances->len, ==, 2);
  tw_test_stroke (editor, "entrance", "shift 1.5,0.5");
  g_assert_cmpint (tw_adventure_get_entrance (tw_maze_editor_get_adventure (editor), 0)->at.x, ==, 0);
  tw_test_stroke (editor, "eraser", "0.5,0.5");
  g_assert_cmpuint (tw_maze_editor_get_adventure (editor)->entrances->len, ==, 0);
}

static void
test_a_target_stays_on_the_map (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ();
  g_autoptr (TwTargetEditor) target =
    tw_target_editor_new (tw_maze_editor_get_adventure (editor), (TwLocation){ 9, 9, 9 });

  g_assert_true (tw_location_equal (tw_target_editor_get (target), (TwLocation){ 3, 0, 1 }));
  tw_test_stroke (target, "target", "1.5,0.5");
  tw_editor_turn_page (TW_EDITOR (target), -1);
  g_assert_true (tw_location_equal (tw_target_editor_get (target), (TwLocation){ 1, 0, 0 }));
}

static void
test_stairs_dig_their_own_tile (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ();

  place (editor, TW_TEMPLATE_STAIRS, "3.5,0.5");
  tw_assert_floor (tw_maze_editor_get_floor (editor), "+---+---+---+---+\n"
                                                      "|           |   |\n"
                                                      "+---+---+---+---+\n");
  g_assert_cmpint (tw_event_get_symbol (event_at (editor, 3, 0), 0), ==, TW_SYMBOL_STAIRS_DOWN);
  g_assert_cmpint (tw_event_get_symbol (event_at (editor, 3, 1), 1), ==, TW_SYMBOL_STAIRS_UP);
  tw_document_undo (tw_test_document (editor));
  g_assert_false (tw_document_is_modified (tw_test_document (editor)));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/event-tools/stairs-dig-their-way-back-in-one-step", test_stairs_dig_their_way_back_in_one_step);
  g_test_add_func ("/event-tools/what-cannot-be-placed-says-why-and-changes-nothing",
                   test_what_cannot_be_placed_says_why_and_changes_nothing);
  g_test_add_func ("/event-tools/doors-go-on-the-side-under-the-pointer", test_doors_go_on_the_side_under_the_pointer);
  g_test_add_func ("/event-tools/links-are-followed-and-come-back", test_links_are_followed_and_come_back);
  g_test_add_func ("/event-tools/entrances-are-placed-turned-and-removed",
                   test_entrances_are_placed_turned_and_removed);
  g_test_add_func ("/event-tools/a-target-stays-on-the-map", test_a_target_stays_on_the_map);
  g_test_add_func ("/event-tools/stairs-dig-their-own-tile", test_stairs_dig_their_own_tile);
  return tw_test_run ();
}
