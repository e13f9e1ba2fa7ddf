#include "support/foreign-support.h"

#include "base/file-names.h"
#include "base/sandbox.h"
#include "formats/registry.h"

#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
is_same (const char *a, const char *b)
{
  g_autoptr (GFile) first = g_file_new_for_path (a), second = g_file_new_for_path (b);

  return tw_file_is_same (first, second);
}

static void
test_one_file_under_many_names (void)
{
  static const char *const names[] = { "maps/keep", "soft", "softer", "hard", "linked/keep" };

  g_mkdir ("maps", 0700);
  tw_test_put_file ("maps/keep", "same");
  tw_test_put_file ("copy", "same");
  g_assert_false (symlink ("maps/keep", "soft") || symlink ("soft", "softer") || link ("maps/keep", "hard") ||
                  symlink ("maps", "linked") || symlink ("loop", "loop"));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_assert_true (is_same (names[i], "maps/keep"));
    g_assert_false (is_same (names[i], "copy") || is_same (names[i], "loop"));
  }
  g_unlink ("maps/keep");
  g_assert_true (is_same ("softer", "linked/keep"));
  g_assert_false (is_same ("maps/keep", "maps/other"));
}

static void
test_names_are_completed (void)
{
  static const char *const names[][3] = {
    { "thinwall", "keep", "keep.thinwall" },
    { "thinwall", "keep.", "keep.thinwall" },
    { "thinwall", "keep.v2", "keep.v2.thinwall" },
    { "thinwall", "St. Ives", "St. Ives.thinwall" },
    { "thinwall", "caf\xe9", "caf\xe9.thinwall" },
    { "thinwall", "KEEP.THINWALL", "KEEP.THINWALL" },
    { "thinwall", "keep.json", "keep.json" },
    { "thinwall", "keep.bin", "keep.bin" },
    { "thinwall", "there", "there" },
    { "thinwall", "/run/flatpak/doc/1a2b/keep", "keep" },
    { "thinwall", "/run/flatpak/doc/1a2b/Maps/keep", "keep.thinwall" },
    { "png", "map", "map.png" },
    { "png", "level 1.5", "level 1.5.png" },
    { "tiles", "maze.dat", "maze.dat" },
    { "uvtt", "map.dd2vtt", "map.dd2vtt" },
  };

  tw_test_put_file ("there", "");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GFile) chosen = g_file_new_for_path (names[i][1]);
    g_autoptr (GFile) completed = tw_format_complete_name (tw_format_find (names[i][0]), chosen);

    tw_assert_text (g_file_get_basename (completed), names[i][2]);
  }
}

/* In the form that the kernel gives inside a Flatpak. */
static const char mounts[] =
  "1 0 0:50 /newroot / rw,nosuid,nodev - tmpfs tmpfs rw,uid=1000\n"
  "2 1 0:22 /.flatpak/an.App/tmp /tmp rw master:9 - tmpfs tmpfs rw,mode=700\n"
  "3 1 8:1 /home/ann/.var/app/an.App/cache/tmp /var/tmp rw master:1 - ext4 /dev/sda1 rw\n"
  "4 1 8:1 /home/ann/.var/app/an.App /home/ann/.var/app/an.App rw master:1 - ext4 /dev/sda1 rw\n"
  "5 1 8:1 /home/ann/My\\040Game /home/ann/My\\040Game rw master:1 - ext4 /dev/sda1 rw\n"
  "6 5 0:51 / /home/ann/My\\040Game/hidden rw - tmpfs tmpfs rw,mode=755\n"
  "7 2 0:30 /maps /tmp/maps rw master:4 - tmpfs tmpfs rw\n"
  "8 1 0:31 / /ramdisk rw master:5 - tmpfs tmpfs rw,mode=755\n"
  "9 1 0:40 /by-app/an.App /run/flatpak/doc rw master:7 - fuse.portal portal rw\n";

static void
test_only_granted_folders_are_written (void)
{
  static const char *const lost[] = {
    "/a", "/home/ann/a", "/home/ann/My Games/a", "/home/ann/My Game/hidden/a", "/tmp/a", "/var/tmp/a", "/mnt/new/a",
  };
  static const char *const kept[] = {
    "/home/ann/My Game/a", "/home/ann/My Game/deep/a", "/home/ann/.var/app/an.App/a", "/tmp/maps/a",
    "/ramdisk/a",          "/run/flatpak/doc/1a2b/a",
  };
  g_autofree char *whole_tmp = g_strconcat (mounts, "10 2 0:30 / /tmp rw - tmpfs tmpfs rw\n", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lost); i++)
    g_assert_false (tw_sandbox_check_mounts ("an.App", mounts, lost[i], NULL));
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    g_assert_true (tw_sandbox_check_mounts ("an.App", mounts, kept[i], NULL));
  g_assert_true (tw_sandbox_check_mounts ("an.App", whole_tmp, "/tmp/a", NULL));
}

static void
test_the_refusal_names_the_grant (void)
{
  static const char *const advice[][2] = {
    { "/home/ann/Old Maps/a", "flatpak run --filesystem='/home/ann/Old Maps' --command=thinwall-cli an.App" },
    { "/home/ann/Old Maps/a", "flatpak override --user --filesystem='/home/ann/Old Maps' an.App" },
    { "a", "flatpak run --filesystem=\"$PWD\" " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (advice); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (tw_sandbox_check_mounts ("an.App", mounts, advice[i][0], &error));
    tw_assert_contains (error->message, advice[i][1]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/file-names/one-file-under-many-names", test_one_file_under_many_names);
  g_test_add_func ("/file-names/names-are-completed", test_names_are_completed);
  g_test_add_func ("/sandbox/only-granted-folders-are-written", test_only_granted_folders_are_written);
  g_test_add_func ("/sandbox/the-refusal-names-the-grant", test_the_refusal_names_the_grant);
  return tw_test_run ();
}
