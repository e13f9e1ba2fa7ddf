/* Lets the monkey loose, and holds it to two things: a revision always means the same adventure, so undo and redo are
 * exact and nothing changes outside a step; and what is saved reopens the same.
 * With -m slow it runs 100,000 operations. */

#include "edit/things/thing-editor.h"
#include "support/support.h"

#include "monkey/monkey.h"
#include "support/saves.h"

#define ROUND 2000

typedef struct {
  TwMonkey monkey;
  GHashTable *states; /* revision → fingerprint */
  guint n_revisits, n_saves;
} Run;

static void
check_state (Run *run)
{
  TwDocument *document = run->monkey.document;
  g_autoptr (GBytes) bytes = tw_test_write (&tw_format_thinwall, tw_document_get (document));
  gpointer revision = GSIZE_TO_POINTER (tw_document_get_revision (document));
  gpointer fingerprint = GSIZE_TO_POINTER (tw_fingerprint (bytes));
  gpointer known = g_hash_table_lookup (run->states, revision);

  g_assert_true (!known || known == fingerprint);
  g_hash_table_insert (run->states, revision, fingerprint);
}

static void
travel (Run *run, gboolean redo)
{
  TwDocument *document = run->monkey.document;

  for (int n = tw_monkey_pick (&run->monkey, 4); n >= 0; n--) {
    guint64 revision = tw_document_get_revision (document);

    (redo ? tw_document_redo : tw_document_undo) (document);
    run->n_revisits += revision != tw_document_get_revision (document);
    check_state (run);
  }
}

static void
save_and_reload (Run *run)
{
  TwDocument *document = run->monkey.document;
  g_autoptr (TwDocument) reopened = NULL;

  g_assert_true (tw_test_save (document, "monkey.thinwall", !tw_document_get_file (document), NULL));
  g_assert_false (tw_document_is_modified (document));
  reopened = tw_test_open ("monkey.thinwall");
  tw_test_assert_file_holds ("monkey.thinwall", tw_document_get (document));
  tw_test_assert_file_holds ("monkey.thinwall", tw_document_get (reopened));
  if (run->n_saves++ % 2)
    tw_document_reload (document, tw_document_get (reopened), tw_document_get_fingerprint (reopened));
}

static void
act (Run *run)
{
  static const struct {
    void (*run) (TwMonkey *monkey);
    int weight;
  } commands[] = {
    { tw_monkey_set_up_tools, 8 },      { tw_monkey_change_selection, 6 },
    { tw_monkey_change_floors, 3 },     { tw_monkey_change_tiles, 4 },
    { tw_monkey_change_palettes, 3 },   { tw_monkey_change_events, 4 },
    { tw_monkey_change_rules, 7 },      { tw_monkey_change_gates, 3 },
    { tw_monkey_change_keys, 2 },       { tw_monkey_change_battlemaps, 5 },
    { tw_monkey_change_boards, 2 },     { tw_monkey_change_tables, 8 },
    { tw_monkey_generate_or_trace, 2 }, { tw_monkey_walk, 1 },
    { tw_monkey_change_zones, 6 },      { tw_monkey_fill_in_form, 4 },
    { tw_monkey_change_stamps, 3 },     { tw_monkey_change_texts, 2 },
    { tw_monkey_change_brushes, 2 },    { tw_monkey_use_gallery, 2 },
    { tw_monkey_change_tilesets, 5 },   { tw_monkey_use_files, 2 },
    { tw_monkey_move_tiles, 3 },        { tw_monkey_drag_thing, 4 },
  };
  TwMonkey *monkey = &run->monkey;
  int lot = tw_monkey_pick (monkey, 139);

  for (guint i = 0; i < G_N_ELEMENTS (commands); lot -= commands[i++].weight) {
    if (lot < commands[i].weight) {
      /* As the window does before any action. */
      tw_document_settle (monkey->document);
      commands[i].run (monkey);
      return;
    }
  }
  if (lot < 5)
    travel (run, lot < 2);
  else if (lot < 6)
    save_and_reload (run);
  else if (lot < 10)
    tw_monkey_look (monkey);
  else
    tw_monkey_point (monkey);
}

/* Chance seldom builds a wired gate, a riddle or an elevator, so every fourth round starts with the sample's. */
static TwAdventure *
make_first (GRand *rand, guint32 seed)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "sample.thinwall", NULL);
  g_autoptr (TwDocument) sample = seed % 4 == 3 ? tw_test_open (path) : NULL;

  return sample ? tw_part_ref (tw_document_get (sample)) : tw_test_random_adventure (rand);
}

static void
play_round (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (TwAdventure) first = make_first (rand, seed);
  g_autoptr (TwAdventure) earlier = tw_part_ref (first);
  g_autoptr (TwDocument) document = tw_document_new (first);
  g_autoptr (TwDrafter) drafter = tw_drafter_new (document, 0);
  g_autoptr (TwEventEditor) events = tw_event_editor_new (document);
  g_autoptr (TwDataEditor) data = tw_data_editor_new (document);
  g_autoptr (GPtrArray) editors = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) states = g_hash_table_new (NULL, NULL);
  Run run = { { rand, document, tw_maze_editor_new (document), tw_battle_editor_new (document),
                tw_board_editor_new (document), events, .editors = editors, .data = data,
                .zones = tw_zone_editor_new (document) },
              .states = states };

  g_ptr_array_add (editors, run.monkey.editor = TW_EDITOR (run.monkey.maze));
  g_ptr_array_add (editors, run.monkey.battle);
  g_ptr_array_add (editors, run.monkey.boards);
  g_ptr_array_add (editors, run.monkey.zones);
  check_state (&run);
  for (int i = 0; i < ROUND; i++) {
    act (&run);
    if (!tw_document_is_busy (document))
      check_state (&run);
    if (i % 200 == 199 && !tw_document_is_busy (document)) {
      tw_monkey_merge_and_export (&run.monkey, first, earlier);
      tw_part_unref (earlier);
      earlier = tw_part_ref (tw_document_get (document));
    }
    /* Has drafts written from snapshots while the monkey goes on. */
    if (i % 16 == 0)
      g_main_context_iteration (NULL, FALSE);
  }

  tw_document_settle (document);
  g_test_message ("seed %u: %u states, %u returned to, %u saves", seed, g_hash_table_size (states), run.n_revisits,
                  run.n_saves);
  g_assert_cmpuint (g_hash_table_size (states), >, ROUND / 10);
  while (tw_document_get_undo_name (document))
    travel (&run, FALSE);
  g_assert_true (tw_part_equal (tw_document_get (document), first));
  tw_drafter_discard (drafter);
  tw_test_wait_for_drafter (drafter);
  g_free (run.monkey.clipboard);
}

static void
test_mixed_operations (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 100000 : 8000) / ROUND; seed++) {
    /* The editors draw their own seeds for mazes and boards. */
    g_random_set_seed (seed);
    play_round (seed);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/monkey/mixed-operations", test_mixed_operations);
  return tw_test_run ();
}
