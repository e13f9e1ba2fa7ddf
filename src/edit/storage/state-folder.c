#include "edit/storage/state-folder.h"

#include "base/file-io.h"

#include <glib/gstdio.h>
#include <string.h>

char *
tw_state_get_path (const char *first, const char *second)
{
  return g_build_filename (g_get_user_state_dir (), "thinwall", first, second, NULL);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
tw_state_list (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; entries && (name = g_dir_read_name (entries));)
    g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

gboolean
tw_state_write (const char *folder, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  /* If this fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return tw_file_replace (file, bytes, error);
}

void
tw_state_remove_folder (const char *folder)
{
  g_autoptr (GPtrArray) paths = tw_state_list (folder);

  for (guint i = 0; i < paths->len; i++)
    g_unlink (paths->pdata[i]);
  g_rmdir (folder);
}
