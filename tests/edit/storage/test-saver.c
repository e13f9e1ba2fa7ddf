#include "support/support.h"

#include "edit/maze/floor-ops.h"
#include "edit/storage/versions.h"
#include "support/event-support.h"
#include "support/saves.h"
#include "support/strokes.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

static void
retitle (TwDocument *document, const char *title)
{
  tw_adventure_set_properties (document, title, TW_ORIGIN_NORTH_WEST);
}

static void
write_titled (const char *path, const char *title)
{
  g_autofree char *text = g_strdup_printf ("{\"format\": \"thinwall\", \"version\": 1, \"title\": \"%s\"}", title);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_title (const char *path, const char *title)
{
  g_autoptr (TwDocument) document = tw_test_open (path);

  g_assert_cmpstr (tw_document_get (document)->title, ==, title);
}

static TwDocument *
open_titled (const char *path, const char *title)
{
  write_titled (path, title);
  return tw_test_open (path);
}

static void
assert_versions (const char *path, const char *expected)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GArray) versions = tw_versions_list (file);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < versions->len; i++) {
    g_autoptr (TwDocument) document = tw_test_open (g_array_index (versions, TwVersion, i).path);

    g_string_append_printf (titles, "%s%s", i ? " " : "", tw_document_get (document)->title);
  }
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
test_an_edit_during_a_save_stays_unsaved (void)
{
  g_autoptr (TwDocument) document = open_titled ("during.thinwall", "old");
  g_autoptr (TwSaver) saver = tw_saver_new (document);

  retitle (document, "saved");
  tw_saver_save (saver, tw_document_get_file (document), FALSE);
  retitle (document, "later");
  tw_test_wait_for_saver (saver);
  assert_title ("during.thinwall", "saved");
  g_assert_true (tw_document_is_modified (document));
  tw_document_undo (document);
  g_assert_false (tw_document_is_modified (document));
}

static void
test_typing_on_during_a_save_stays_unsaved (void)
{
  g_autoptr (TwDocument) document = open_titled ("typing.thinwall", "");
  g_autoptr (TwSaver) saver = tw_saver_new (document);

  for (int i = 0; i < 2; i++) {
    tw_set_string (&tw_document_begin_run (document, "Type", "title")->title, i ? "ab" : "a");
    tw_document_commit (document, TW_NOWHERE);
    if (i == 0)
      tw_saver_save (saver, tw_document_get_file (document), FALSE);
  }
  tw_test_wait_for_saver (saver);
  assert_title ("typing.thinwall", "a");
  g_assert_true (tw_document_is_modified (document));
}

static void
count_save (int *count, G_GNUC_UNUSED GFile *file, const GError *error)
{
  g_assert_null (error);
  ++*count;
}

static void
test_saves_in_a_burst_end_with_the_last (void)
{
  g_autoptr (TwDocument) document = open_titled ("burst.thinwall", "old");
  g_autoptr (TwSaver) saver = tw_saver_new (document);
  int n_saves = 0;

  g_signal_connect_swapped (saver, "saved", G_CALLBACK (count_save), &n_saves);
  for (char title[] = "a"; *title <= 'z'; ++*title) {
    retitle (document, title);
    tw_saver_save (saver, tw_document_get_file (document), FALSE);
  }
  tw_test_wait_for_saver (saver);
  g_assert_cmpint (n_saves, ==, 2);
  assert_title ("burst.thinwall", "z");
  g_assert_false (tw_document_is_modified (document));
}

static void
test_save_follows_a_save_as_that_is_under_way (void)
{
  g_autoptr (TwDocument) document = open_titled ("first.thinwall", "old");
  g_autoptr (TwSaver) saver = tw_saver_new (document);
  g_autoptr (GFile) other = g_file_new_for_path ("second.thinwall");

  tw_saver_save (saver, other, TRUE);
  retitle (document, "new");
  tw_saver_save (saver, tw_saver_get_destination (saver), FALSE);
  tw_test_wait_for_saver (saver);
  assert_title ("first.thinwall", "old");
  assert_title ("second.thinwall", "new");
}

static void
test_two_windows_never_overwrite_each_other (void)
{
  g_autoptr (TwDocument) one = open_titled ("both.thinwall", "old");
  g_autoptr (TwDocument) two = tw_test_open ("both.thinwall");
  g_autoptr (TwSaver) first = tw_saver_new (one);
  g_autoptr (TwSaver) second = tw_saver_new (two);

  retitle (one, "one");
  retitle (two, "two");
  tw_saver_save (first, tw_document_get_file (one), FALSE);
  tw_saver_save (second, tw_document_get_file (two), FALSE);
  tw_test_wait_for_saver (first);
  tw_test_wait_for_saver (second);
  g_assert_cmpint (tw_document_is_modified (one), !=, tw_document_is_modified (two));
  assert_title ("both.thinwall", tw_document_is_modified (one) ? "two" : "one");
}

static void
keep_state (int *kept, TwDiskState state)
{
  *kept = state;
}

static int
compare (TwDocument *document)
{
  g_autoptr (TwSaver) saver = tw_saver_new (document);
  int state = -1;

  g_signal_connect_swapped (saver, "compared", G_CALLBACK (keep_state), &state);
  tw_saver_compare (saver);
  tw_test_wait_for_saver (saver);
  return state;
}

static void
test_an_outside_change_of_the_same_size_and_time (void)
{
  g_autoptr (TwDocument) document = open_titled ("outside.thinwall", "ours");
  g_autoptr (GError) error = NULL;
  struct stat old;

  g_assert_cmpint (stat ("outside.thinwall", &old), ==, 0);
  write_titled ("outside.thinwall", "ours");
  g_assert_cmpint (compare (document), ==, TW_DISK_SAME);
  write_titled ("outside.thinwall", "hers");
  g_assert_cmpint (utimensat (AT_FDCWD, "outside.thinwall", (struct timespec[]){ old.st_atim, old.st_mtim }, 0), ==, 0);
  g_assert_cmpint (compare (document), ==, TW_DISK_CHANGED);

  retitle (document, "mine");
  g_assert_false (tw_test_save (document, "outside.thinwall", FALSE, &error));
  g_assert_error (error, TW_DISK_ERROR, TW_DISK_ERROR_CHANGED);
  g_assert_false (tw_test_save (document, "outside.thinwall", FALSE, NULL));
  assert_title ("outside.thinwall", "hers");
  g_assert_true (tw_test_save (document, "outside.thinwall", TRUE, NULL));
  assert_versions ("outside.thinwall", "mine hers");
  g_assert_cmpint (compare (document), ==, TW_DISK_SAME);

  g_unlink ("outside.thinwall");
  g_assert_cmpint (compare (document), ==, TW_DISK_GONE);
  g_assert_true (tw_test_save (document, "outside.thinwall", FALSE, NULL));
  assert_title ("outside.thinwall", "mine");
}

static void
test_reloading_can_be_undone (void)
{
  g_autoptr (TwDocument) document = open_titled ("reload.thinwall", "old");
  g_autoptr (TwDocument) theirs = open_titled ("reload.thinwall", "theirs");

  retitle (document, "mine");
  tw_document_reload (document, tw_document_get (theirs), tw_document_get_fingerprint (theirs));
  g_assert_cmpstr (tw_document_get (document)->title, ==, "theirs");
  g_assert_false (tw_document_is_modified (document));
  g_assert_cmpint (compare (document), ==, TW_DISK_SAME);
  tw_document_undo (document);
  g_assert_cmpstr (tw_document_get (document)->title, ==, "mine");
  g_assert_true (tw_document_is_modified (document));
  g_assert_cmpstr (tw_document_get (theirs)->title, ==, "theirs");
}

static void
test_the_last_ten_versions_are_kept (void)
{
  g_autoptr (TwDocument) document = open_titled ("ten é.thinwall", "0");

  for (char title[] = "a"; *title <= 'l'; ++*title) {
    retitle (document, title);
    for (int twice = 0; twice < 2; twice++)
      g_assert_true (tw_test_save (document, "ten é.thinwall", FALSE, NULL));
    if (*title == 'b')
      assert_versions ("ten é.thinwall", "b a 0");
  }
  assert_versions ("ten é.thinwall", "l k j i h g f e d c");
}

static void
keep (const char *path, const char *title, gint64 time, int room)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;

  write_titled (path, title);
  bytes = tw_test_read_file (path);
  tw_versions_keep (file, bytes, time, room * g_bytes_get_size (bytes));
}

static void
test_versions_keep_to_their_cap (void)
{
  keep ("x", "a", 10, 0);
  keep ("x", "a", 10, 3);
  keep ("y", "b", 20, 3);
  keep ("x", "c", 30, 3);
  /* The clock has gone back. */
  keep ("y", "d", 5, 3);
  assert_versions ("x", "c");
  assert_versions ("y", "d b");
  keep ("z", "e", 1, 1);
  assert_versions ("y", "");
  assert_versions ("z", "e");
}

static void
test_any_changed_bit_changes_the_fingerprint (void)
{
  guint8 data[21] = { 0 };
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, sizeof data);
  g_autoptr (GBytes) shorter = g_bytes_new_static (data, sizeof data - 1);
  guint64 first = tw_fingerprint (bytes);

  g_assert_cmpuint (tw_fingerprint (shorter), !=, first);
  for (guint bit = 0; bit < 8 * sizeof data; bit++) {
    data[bit / 8] = 1 << bit % 8;
    g_assert_cmpuint (tw_fingerprint (bytes), !=, first);
    data[bit / 8] = 0;
  }
}

static gpointer
write_often (gpointer adventure)
{
  for (int i = 0; i < 20000; i++)
    g_bytes_unref (tw_test_write (&tw_format_thinwall, adventure));
  return NULL;
}

/* A save and a draft of one snapshot overlap, and json-glib's reference counts are not atomic. */
static void
test_two_threads_write_one_snapshot (void)
{
  g_autoptr (TwAdventure) adventure =
    tw_test_dungeon ("|1|", EVENTS (ON_ENTER ("{'do': 'exit', 'a': [1], 'b': {'c': 2}, 'd': [], 'e': {}}")));
  g_autofree char *before = tw_test_to_text (adventure);
  GThread *other = g_thread_new ("draft", write_often, adventure);

  write_often (adventure);
  g_thread_join (other);
  tw_assert_text (tw_test_to_text (adventure), before);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/saver/an-edit-during-a-save-stays-unsaved", test_an_edit_during_a_save_stays_unsaved);
  g_test_add_func ("/saver/typing-on-during-a-save-stays-unsaved", test_typing_on_during_a_save_stays_unsaved);
  g_test_add_func ("/saver/saves-in-a-burst-end-with-the-last", test_saves_in_a_burst_end_with_the_last);
  g_test_add_func ("/saver/save-follows-a-save-as-that-is-under-way", test_save_follows_a_save_as_that_is_under_way);
  g_test_add_func ("/saver/two-windows-never-overwrite-each-other", test_two_windows_never_overwrite_each_other);
  g_test_add_func ("/saver/an-outside-change-of-the-same-size-and-time",
                   test_an_outside_change_of_the_same_size_and_time);
  g_test_add_func ("/saver/reloading-can-be-undone", test_reloading_can_be_undone);
  g_test_add_func ("/saver/the-last-ten-versions-are-kept", test_the_last_ten_versions_are_kept);
  g_test_add_func ("/saver/versions-keep-to-their-cap", test_versions_keep_to_their_cap);
  g_test_add_func ("/saver/any-changed-bit-changes-the-fingerprint", test_any_changed_bit_changes_the_fingerprint);
  g_test_add_func ("/saver/two-threads-write-one-snapshot", test_two_threads_write_one_snapshot);
  return tw_test_run ();
}
