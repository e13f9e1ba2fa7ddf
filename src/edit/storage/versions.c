#include "edit/storage/versions.h"

#include "base/file-io.h"
#include "edit/storage/state-folder.h"

#include <glib/gstdio.h>
#include <string.h>

/* Holds the address of the file that a folder's versions are of. */
#define SOURCE "source.txt"
#define EXTENSION ".thinwall"

static char *
get_folder (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, uri, -1);

  return tw_state_get_path ("versions", name);
}

static void
clear_version (gpointer data)
{
  TwVersion *version = data;

  g_object_unref (version->file);
  g_free (version->path);
}

static void
list_folder (const char *folder, GArray *versions)
{
  g_autoptr (GPtrArray) paths = tw_state_list (folder);
  g_autofree char *source = g_build_filename (folder, SOURCE, NULL);
  g_autofree char *uri = NULL;

  if (!g_file_get_contents (source, &uri, NULL, NULL))
    return;
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    GStatBuf status;

    if (g_str_has_suffix (path, EXTENSION) && g_stat (path, &status) == 0) {
      gint64 time = g_ascii_strtoll (strrchr (path, G_DIR_SEPARATOR) + 1, NULL, 10);

      g_array_append_vals (versions, &(TwVersion){ g_file_new_for_uri (uri), g_strdup (path), time, status.st_size },
                           1);
    }
  }
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const TwVersion *) a)->time, second = ((const TwVersion *) b)->time;

  return (first < second) - (first > second);
}

GArray *
tw_versions_list (GFile *file)
{
  GArray *versions = g_array_new (FALSE, FALSE, sizeof (TwVersion));
  g_autofree char *folder = file ? get_folder (file) : tw_state_get_path ("versions", NULL);
  g_autoptr (GPtrArray) folders = file ? NULL : tw_state_list (folder);

  g_array_set_clear_func (versions, clear_version);
  if (file)
    list_folder (folder, versions);
  for (guint i = 0; folders && i < folders->len; i++)
    list_folder (folders->pdata[i], versions);
  g_array_sort (versions, newest_first);
  return versions;
}

static gboolean
holds (const TwVersion *version, GBytes *bytes)
{
  g_autoptr (GFile) copy = g_file_new_for_path (version->path);
  g_autoptr (GBytes) content = version->size == g_bytes_get_size (bytes) ? tw_file_read (copy, NULL) : NULL;

  return content && g_bytes_equal (content, bytes);
}

/* The file that was just saved is the last to lose any, whatever the clock said of it. */
static void
fit_in (GFile *saved, guint64 most_bytes)
{
  g_autoptr (GArray) versions = tw_versions_list (NULL);
  guint64 n_bytes = 0;
  int n_own = 0;

  for (int own = TRUE; own >= FALSE; own--) {
    for (guint i = 0; i < versions->len; i++) {
      const TwVersion *version = &g_array_index (versions, TwVersion, i);
      g_autoptr (GArray) left = NULL;
      g_autofree char *folder = NULL;

      if (g_file_equal (version->file, saved) != own)
        continue;
      if ((!own || ++n_own <= TW_N_VERSIONS) && (n_bytes += version->size) <= most_bytes)
        continue;
      g_unlink (version->path);
      folder = g_path_get_dirname (version->path);
      if ((left = tw_versions_list (version->file))->len == 0)
        tw_state_remove_folder (folder);
    }
  }
}

/* Saves are one at a time, so these are what a killed one left. */
static void
remove_temporaries (const char *folder)
{
  g_autoptr (GPtrArray) paths = tw_state_list (folder);

  for (guint i = 0; i < paths->len; i++)
    if (strstr (strrchr (paths->pdata[i], G_DIR_SEPARATOR), TW_TEMPORARY_PREFIX))
      g_unlink (paths->pdata[i]);
}

void
tw_versions_keep (GFile *file, GBytes *bytes, gint64 time, guint64 most_bytes)
{
  g_autoptr (GArray) versions = tw_versions_list (file);
  const TwVersion *latest = versions->len ? &g_array_index (versions, TwVersion, 0) : NULL;
  g_autofree char *folder = get_folder (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GBytes) source = g_bytes_new (uri, strlen (uri));
  /* The names give the order, so they must rise even if the clock goes back. */
  g_autofree char *name =
    g_strdup_printf ("%" G_GINT64_FORMAT EXTENSION,
                     latest && latest->time >= time && latest->time < G_MAXINT64 ? latest->time + 1 : time);

  if (latest && holds (latest, bytes))
    return;
  remove_temporaries (folder);
  if ((latest || tw_state_write (folder, SOURCE, source, NULL)) && tw_state_write (folder, name, bytes, NULL))
    fit_in (file, most_bytes);
}
