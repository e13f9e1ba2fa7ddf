#include "base/file-names.h"

#include "base/sandbox.h"

#include <stdlib.h>

#define MAX_LINKS 40

static gboolean
is_descriptor (const char *path)
{
  return g_regex_match_simple ("^/(dev|proc/(self|\\d+)(/task/\\d+)?)/fd/\\d{1,9}$", path, 0, 0);
}

static char *
resolve_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = realpath (folder, NULL);

  return g_build_filename (real ? real : folder, name, NULL);
}

char *
tw_path_resolve (const char *path)
{
  char *target = resolve_folder (path);

  for (int i = 0; i < MAX_LINKS && !is_descriptor (target); i++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    g_autofree char *folder = g_path_get_dirname (target);
    g_autofree char *next = NULL;

    if (!link)
      break;
    next = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    g_free (target);
    target = resolve_folder (next);
  }
  return target;
}

static char *
resolve_file (GFile *file)
{
  return g_file_peek_path (file) ? tw_path_resolve (g_file_peek_path (file)) : g_file_get_uri (file);
}

int
tw_file_get_descriptor (GFile *file)
{
  g_autofree char *target = resolve_file (file);
  g_autofree char *own = NULL;

  if (!is_descriptor (target))
    return -1;
  own = resolve_folder ("/proc/self/fd");
  own[strlen (own) - strlen ("fd")] = '\0';
  if (!g_str_has_prefix (target, own) && !g_str_has_prefix (target, "/dev/"))
    return -1;
  return (int) g_ascii_strtoll (strrchr (target, '/') + 1, NULL, 10);
}

gboolean
tw_file_is_stream (GFile *file)
{
  g_autofree char *target = resolve_file (file);

  return is_descriptor (target) || g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL;
}

gboolean
tw_file_has_neighbours (GFile *file)
{
  return g_file_has_parent (file, NULL) && !tw_file_is_stream (file) && !tw_sandbox_is_granted_alone (file);
}

gboolean
tw_file_is_taken (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) != G_FILE_TYPE_UNKNOWN;
}

static char *
get_id (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

gboolean
tw_file_is_same (GFile *a, GFile *b)
{
  g_autofree char *target_a = resolve_file (a), *target_b = resolve_file (b);
  g_autofree char *id_a = get_id (a), *id_b = get_id (b);

  return g_str_equal (target_a, target_b) || (id_a && g_strcmp0 (id_a, id_b) == 0);
}
