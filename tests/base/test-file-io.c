#include "support/battle-support.h"

#include "base/file-io.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

static gboolean
replace (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tw_file_replace (file, bytes, error);
}

static void
assert_holds (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = tw_test_read_file (path);

  g_assert_cmpstr (g_bytes_get_data (bytes, NULL), ==, text);
}

static void
test_keeps_link_and_permissions (void)
{
  GStatBuf status;

  g_assert_cmpint (symlink ("real", "link"), ==, 0);
  g_assert_true (replace ("link", "old", NULL));
  g_chmod ("real", 0640);
  g_assert_true (replace ("link", "new", NULL));
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  assert_holds ("real", "new");
  g_stat ("real", &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
test_keeps_extended_attributes (void)
{
  static const char *const attributes[][2] = { { "user.xdg.tags", "crypt,draft" }, { "user.empty", "" } };
  char value[64];

  g_assert_true (replace ("tagged", "old", NULL));
  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++) {
    if (setxattr ("tagged", attributes[i][0], attributes[i][1], strlen (attributes[i][1]), 0) != 0) {
      g_test_skip ("This file system has no extended attributes");
      return;
    }
  }
  g_assert_true (replace ("tagged", "new", NULL));
  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++) {
    ssize_t size = getxattr ("tagged", attributes[i][0], value, sizeof value);

    g_assert_cmpmem (value, size, attributes[i][1], strlen (attributes[i][1]));
  }
}

static int
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder))
    count++;
  return count;
}

/* The map has a picture beside it, which must not be left behind either. */
static void
test_an_export_can_be_dropped_until_the_end (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (1);
  g_autoptr (GFile) file = g_file_new_for_path ("export/a.tmx");
  g_autoptr (GPtrArray) outputs = NULL;
  g_autoptr (GBytes) map = NULL;

  g_mkdir ("export", 0700);
  g_assert_true (replace ("export/a.tmx", "old", NULL));
  outputs = tw_format_prepare (&tw_format_tmx, file, adventure, &(TwFormatOptions){ 0 }, NULL);
  g_assert_nonnull (outputs);
  g_ptr_array_unref (outputs);
  assert_holds ("export/a.tmx", "old");
  g_assert_cmpint (count_files ("export"), ==, 1);

  outputs = tw_format_prepare (&tw_format_tmx, file, adventure, &(TwFormatOptions){ 0 }, NULL);
  g_assert_true (tw_format_commit (outputs, NULL));
  map = tw_test_read_file ("export/a.tmx");
  tw_assert_contains (g_bytes_get_data (map, NULL), "<map ");
  g_assert_cmpint (count_files ("export"), ==, 2);
}

static void
test_failed_write_leaves_the_old_file (void)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;
  gboolean replaced;

  g_mkdir ("folder", 0700);
  g_assert_true (replace ("folder/file", "old", NULL));

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5, usual.rlim_max });
  replaced = replace ("folder/file", "longer than five bytes", &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (replaced);
  tw_assert_contains (error->message, "File too large");
  assert_holds ("folder/file", "old");
  g_assert_cmpint (count_files ("folder"), ==, 1);
}

static void
test_size_limit (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("huge");
  g_autoptr (GError) error = NULL;

  g_assert_true (replace ("huge", "", NULL));
  g_assert_cmpint (truncate ("huge", (256 << 20) + 1), ==, 0);
  g_assert_null (tw_file_read (file, &error));
  tw_assert_contains (error->message, "256 MiB");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/file-io/keeps-link-and-permissions", test_keeps_link_and_permissions);
  g_test_add_func ("/file-io/keeps-extended-attributes", test_keeps_extended_attributes);
  g_test_add_func ("/file-io/an-export-can-be-dropped-until-the-end", test_an_export_can_be_dropped_until_the_end);
  g_test_add_func ("/file-io/failed-write-leaves-the-old-file", test_failed_write_leaves_the_old_file);
  g_test_add_func ("/file-io/size-limit", test_size_limit);
  return tw_test_run ();
}
