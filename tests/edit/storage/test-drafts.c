#include "support/support.h"

#include "edit/storage/state-folder.h"
#include "support/saves.h"
#include "support/strokes.h"

#include <glib/gstdio.h>
#include <utime.h>

static const char corridor[] = "+---+---+---+\n|           |\n+---+---+---+\n";

static guint
count_drafts (void)
{
  g_autofree char *folder = tw_state_get_path ("drafts", NULL);
  g_autoptr (GPtrArray) drafts = tw_state_list (folder);

  return drafts->len;
}

/* Ends a drafter as a crash would, and finds what it left. */
static TwDraft *
crash (TwDrafter *drafter)
{
  g_autoptr (GPtrArray) drafts = NULL;
  gpointer alive = drafter;

  tw_test_wait_for_drafter (drafter);
  g_object_add_weak_pointer (G_OBJECT (drafter), &alive);
  g_object_unref (drafter);
  g_assert_null (alive);
  /* The thread lets go of the draft a moment after it has reported. */
  while ((drafts = tw_draft_claim_all ())->len == 0 && count_drafts () > 0) {
    g_ptr_array_unref (drafts);
    g_thread_yield ();
  }
  g_assert_cmpuint (drafts->len, ==, 1);
  return tw_draft_ref (drafts->pdata[0]);
}

static void
test_a_stroke_in_progress_comes_back (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (corridor);
  TwDrafter *drafter = tw_drafter_new (tw_test_document (editor), 0);
  g_autoptr (TwAdventure) adventure = NULL;
  g_autoptr (GPtrArray) others = NULL;
  g_autoptr (TwDraft) draft = NULL;
  TwDraftFacts facts;

  tw_test_stroke (editor, "rock", "0.5,0.5 hold");
  tw_test_wait_for_drafter (drafter);
  tw_editor_move (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (1.5, 0.5) });
  g_assert_cmpuint (count_drafts (), ==, 1);
  others = tw_draft_claim_all ();
  g_assert_cmpuint (others->len, ==, 0);

  draft = crash (drafter);
  adventure = tw_draft_read (draft, &facts, NULL);
  tw_assert_floor (tw_adventure_get_floor (adventure, 0), "+   +   +---+\n ### ###|   |\n+   +   +---+\n");
  g_assert_cmpstr (facts.name, ==, "Untitled");
  g_assert_null (facts.file);
  tw_draft_facts_clear (&facts);
  tw_draft_remove (draft);
}

static void
test_a_draft_lasts_as_long_as_the_changes (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (corridor);
  TwDocument *document = tw_test_document (editor);
  g_autoptr (TwDrafter) drafter = tw_drafter_new (document, 0);

  for (int ending = 0; ending < 5; ending++) {
    tw_test_stroke (editor, "rock", ending == 0 ? "0.5,0.5 hold" : ending < 3 ? "0.5,0.5" : "2.5,0.5");
    /* One is saved while its draft is being written. */
    if (ending == 2)
      g_main_context_iteration (NULL, TRUE);
    else
      tw_test_wait_for_drafter (drafter);
    g_assert_true (ending == 2 || count_drafts () == 1);

    if (ending == 0)
      tw_editor_cancel (TW_EDITOR (editor));
    else if (ending == 2)
      g_assert_true (tw_test_save (document, "lasts.thinwall", TRUE, NULL));
    else if (ending == 4)
      tw_drafter_discard (drafter);
    else
      tw_document_undo (document);
    tw_test_wait_for_drafter (drafter);
    g_assert_cmpuint (count_drafts (), ==, 0);
  }
}

static void
test_discarding_during_a_write_leaves_nothing (void)
{
  for (int round = 0; round < 20; round++) {
    g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (corridor);
    g_autoptr (TwDrafter) drafter = tw_drafter_new (tw_test_document (editor), 0);

    tw_test_stroke (editor, "rock", "0.5,0.5");
    g_main_context_iteration (NULL, TRUE);
    tw_drafter_discard (drafter);
    tw_test_wait_for_drafter (drafter);
    g_assert_cmpuint (count_drafts (), ==, 0);
  }
}

static void
test_a_recovered_draft_knows_its_file (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (corridor);
  TwDocument *document = tw_test_document (editor);
  TwDrafter *drafter = tw_drafter_new (document, 0);
  g_autoptr (TwAdventure) saved = tw_part_ref (tw_document_get (document));
  g_autoptr (TwAdventure) adventure = NULL;
  g_autoptr (TwDraft) draft = NULL;
  TwDraftFacts facts;

  g_assert_true (tw_test_save (document, "a; é=.thinwall", TRUE, NULL));
  tw_test_stroke (editor, "rock", "0.5,0.5");
  draft = crash (drafter);
  tw_test_assert_file_holds ("a; é=.thinwall", saved);

  adventure = tw_draft_read (draft, &facts, NULL);
  g_assert_true (g_file_equal (facts.file, tw_document_get_file (document)));
  tw_document_reset (document, adventure, facts.file, facts.name);
  drafter = tw_drafter_new (document, 0);
  tw_drafter_resume (drafter, draft, &facts);
  tw_test_wait_for_drafter (drafter);
  g_assert_true (tw_document_is_modified (document));
  g_assert_cmpuint (count_drafts (), ==, 1);

  g_assert_true (tw_test_save (document, "a; é=.thinwall", FALSE, NULL));
  tw_test_assert_file_holds ("a; é=.thinwall", adventure);
  g_assert_cmpuint (count_drafts (), ==, 0);
  tw_draft_facts_clear (&facts);
  g_object_unref (drafter);
}

static void
test_without_a_checksum_only_an_older_file_is_trusted (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (corridor);
  TwDocument *document = tw_test_document (editor);
  TwDrafter *drafter = tw_drafter_new (document, 0);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (TwDraft) draft = NULL;
  g_autofree char *path = NULL;

  g_assert_true (tw_test_save (document, "older.thinwall", TRUE, NULL));
  tw_test_stroke (editor, "rock", "0.5,0.5");
  draft = crash (drafter);
  path = g_build_filename (tw_draft_get_folder (draft), "draft.ini", NULL);
  g_assert_true (g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL));
  g_assert_true (g_key_file_remove_key (keys, "Draft", "Checksum", NULL));
  g_assert_true (g_key_file_save_to_file (keys, path, NULL));

  for (int later = -60; later <= 60; later += 120) {
    TwDraftFacts facts;

    g_utime (path, &(struct utimbuf){ .modtime = time (NULL) + later });
    tw_part_unref (tw_draft_read (draft, &facts, NULL));
    g_assert_cmpuint (facts.fingerprint, ==, later > 0 ? tw_document_get_fingerprint (document) : 0);
    tw_draft_facts_clear (&facts);
  }
  tw_draft_remove (draft);
}

static void
test_a_damaged_draft_is_kept (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (corridor);
  TwDrafter *drafter = tw_drafter_new (tw_test_document (editor), 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (TwDraft) draft = NULL;
  g_autoptr (GBytes) kept = NULL;
  g_autofree char *path = NULL;
  TwDraftFacts facts;

  tw_test_stroke (editor, "rock", "0.5,0.5");
  draft = crash (drafter);
  path = g_build_filename (tw_draft_get_folder (draft), "draft.thinwall", NULL);
  g_assert_true (g_file_set_contents (path, "{\"format\": \"thin", -1, NULL));
  g_assert_null (tw_draft_read (draft, &facts, &error));
  tw_assert_contains (error->message, "cut off");
  g_assert_cmpuint (count_drafts (), ==, 0);

  g_free (path);
  path = g_build_filename (tw_draft_get_folder (draft), "draft.thinwall", NULL);
  kept = tw_test_read_file (path);
  g_assert_cmpstr (g_bytes_get_data (kept, NULL), ==, "{\"format\": \"thin");
  tw_draft_facts_clear (&facts);
}

static void
count_failure (int *count)
{
  ++*count;
}

static void
test_failure_is_told_once (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (corridor);
  g_autoptr (TwDrafter) drafter = tw_drafter_new (tw_test_document (editor), 0);
  g_autofree char *top = tw_state_get_path ("", NULL);
  g_autofree char *folder = tw_state_get_path ("drafts", NULL);
  int n_failures = 0;

  g_signal_connect_swapped (drafter, "failed", G_CALLBACK (count_failure), &n_failures);
  g_mkdir_with_parents (top, 0700);
  g_rmdir (folder);
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  for (char script[] = "0.5,0.5"; *script < '3'; ++*script) {
    if (*script == '2')
      g_unlink (folder);
    tw_test_stroke (editor, "rock", script);
    tw_test_wait_for_drafter (drafter);
  }
  g_assert_cmpint (n_failures, ==, 1);
  g_assert_cmpuint (count_drafts (), ==, 1);
  tw_drafter_discard (drafter);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/drafts/a-stroke-in-progress-comes-back", test_a_stroke_in_progress_comes_back);
  g_test_add_func ("/drafts/a-draft-lasts-as-long-as-the-changes", test_a_draft_lasts_as_long_as_the_changes);
  g_test_add_func ("/drafts/discarding-during-a-write-leaves-nothing", test_discarding_during_a_write_leaves_nothing);
  g_test_add_func ("/drafts/a-recovered-draft-knows-its-file", test_a_recovered_draft_knows_its_file);
  g_test_add_func ("/drafts/without-a-checksum-only-an-older-file-is-trusted",
                   test_without_a_checksum_only_an_older_file_is_trusted);
  g_test_add_func ("/drafts/a-damaged-draft-is-kept", test_a_damaged_draft_is_kept);
  g_test_add_func ("/drafts/failure-is-told-once", test_failure_is_told_once);
  return tw_test_run ();
}
