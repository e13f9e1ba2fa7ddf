/* Finds and reads the files that a Tiled map names. */

#include "formats/tiled/tiled.h"

#include "base/error.h"
#include "base/file-io.h"
#include "base/size-limits.h"
#include "formats/core/losses.h"

#include <string.h>

/* A granted folder may be any of those on the path, so ever shorter ends of the path are tried in it. */
static GFile *
find_granted (GFile *folder, const char *path)
{
  for (const char *rest = path; rest; rest = strchr (rest, '/')) {
    g_autoptr (GFile) file = NULL;

    rest += strspn (rest, "/");
    file = g_file_resolve_relative_path (folder, rest);
    if (*rest && g_file_query_exists (file, NULL))
      return g_steal_pointer (&file);
  }
  return NULL;
}

GFile *
tw_tiled_find_named (const TwTiledImport *self, GFile *folder, const char *path)
{
  const GPtrArray *granted = self->options->folders;
  g_autofree char *slashed = g_strdelimit (g_strdup (path), "\\", '/');
  GFile *file;

  if (!folder || !*path || strlen (path) > PATH_MAX)
    return NULL;
  file = g_file_resolve_relative_path (folder, slashed);
  if (!g_file_query_exists (file, NULL))
    g_clear_object (&file);
  for (guint i = 0; !file && granted && i < granted->len; i++)
    file = find_granted (granted->pdata[i], slashed);
  return file;
}

/* A pipe or a device could keep the reader waiting for ever, as could the files of /proc, which have no size. */
static gboolean
check_file (TwTiledImport *self, GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
    file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, error);

  if (!info)
    return FALSE;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return tw_fail (error, TW_ERROR_INVALID, _ ("this is not a regular file"));
  if (g_file_info_get_size (info) == 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the file is empty"));
  self->n_bytes += g_file_info_get_size (info);
  return tw_limits_check_file (self->n_bytes, error);
}

gboolean
tw_tiled_read_named (TwTiledImport *self, GFile *folder, const char *path, gboolean is_picture, GFile **file,
                     GBytes **bytes, GError **error)
{
  TwNamedFiles needed = self->options->named_files;

  *bytes = NULL;
  if ((*file = tw_tiled_find_named (self, folder, path))) {
    if (check_file (self, *file, error) && (*bytes = tw_file_read (*file, error)))
      return TRUE;
    g_prefix_error (error, _ ("%s: "), path);
    return FALSE;
  }
  if (folder && (needed == TW_NAMED_FILES_ALL || (needed == TW_NAMED_FILES_BUT_PICTURES && !is_picture)))
    return tw_fail (error, TW_ERROR_NEEDS_FOLDER,
                    is_picture ? _ ("the picture “%s” was not found") : _ ("the tileset “%s” was not found"), path);
  tw_format_note (TW_AS_LEFT_OUT (self->options),
                  is_picture ? _ ("The picture “%s” was not found.") : _ ("The tileset “%s” was not found."), path);
  return TRUE;
}
