#include "app/widgets/portal.h"

#include "base/file-io.h"
#include "base/sandbox.h"

#include <glib/gi18n.h>

#define HOST_PATH "xattr::document-portal.host-path"

/* GIO gives an extended attribute with every byte outside ASCII, and the backslash, as \xNN. */
static char *
unescape (const char *value)
{
  GString *path = g_string_new (NULL);

  for (const char *p = value; *p; p++) {
    if (g_str_has_prefix (p, "\\x") && g_ascii_isxdigit (p[2]) && g_ascii_isxdigit (p[3])) {
      g_string_append_c (path, (char) (g_ascii_xdigit_value (p[2]) << 4 | g_ascii_xdigit_value (p[3])));
      p += 3;
    } else {
      g_string_append_c (path, *p);
    }
  }
  return g_string_free (path, FALSE);
}

GFile *
tw_portal_get_folder (GFile *file)
{
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GFile) original = NULL;
  g_autofree char *path = NULL;

  if (!tw_sandbox_is_document (file))
    return g_file_get_parent (file);
  info = g_file_query_info (file, HOST_PATH, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (!info || !g_file_info_has_attribute (info, HOST_PATH))
    return NULL;
  path = unescape (g_file_info_get_attribute_string (info, HOST_PATH));
  original = g_file_new_for_path (path);
  return g_file_get_parent (original);
}

char *
tw_portal_describe_file (GFile *file)
{
  g_autoptr (GFile) folder = tw_portal_get_folder (file);
  g_autofree char *name = tw_file_get_name (file);
  g_autofree char *folder_name = folder ? tw_file_get_name (folder) : NULL;

  /* Translators: a file, and its folder. */
  return folder_name ? g_strdup_printf (_ ("%s — %s"), name, folder_name) : g_steal_pointer (&name);
}
