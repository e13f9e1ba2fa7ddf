#include "support/support.h"

#include "formats/file-io.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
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
test_failed_write_leaves_the_old_file (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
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
  folder = g_dir_open ("folder", 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "file");
  g_assert_null (g_dir_read_name (folder));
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
  g_test_add_func ("/file-io/failed-write-leaves-the-old-file", test_failed_write_leaves_the_old_file);
  g_test_add_func ("/file-io/size-limit", test_size_limit);
  return tw_test_run ();
}
