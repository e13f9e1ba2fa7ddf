#include "formats/file-io.h"

#include "model/error.h"
#include "model/size-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define READ_SIZE 65536
#define MAX_LINKS 40

char *
tw_file_get_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}

void
tw_file_prefix_error (GFile *file, GError **error)
{
  g_autofree char *name = tw_file_get_name (file);

  /* Translators: a file's name, before what is wrong with it. */
  g_prefix_error (error, _ ("%s: "), name);
}

GBytes *
tw_file_read (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GByteArray) content = NULL;
  guint64 size = 0;
  gssize n_read;

  if (!stream)
    return NULL;
  if ((info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL)))
    size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  if (!tw_limits_check_file (size, error))
    return NULL;

  /* A pipe has no size, so the limit is checked again while reading. */
  content = g_byte_array_sized_new (size);
  do {
    guint8 block[READ_SIZE];

    n_read = g_input_stream_read (G_INPUT_STREAM (stream), block, sizeof block, NULL, error);
    if (n_read < 0 || !tw_limits_check_file ((guint64) content->len + n_read, error))
      return NULL;
    g_byte_array_append (content, block, n_read);
  } while (n_read > 0);
  return g_byte_array_free_to_bytes (g_steal_pointer (&content));
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("cannot be written: %s"), g_strerror (code));
  return FALSE;
}

/* Closes the descriptor either way, and leaves errno at the first failure. */
static gboolean
write_and_close (int descriptor, GBytes *bytes, gboolean durable)
{
  gsize left;
  const char *data = g_bytes_get_data (bytes, &left);
  int failure = 0;

  while (left > 0 && !failure) {
    ssize_t n_written = write (descriptor, data, left);

    if (n_written >= 0) {
      data += n_written;
      left -= n_written;
    } else if (errno != EINTR) {
      failure = errno;
    }
  }
  if (!failure && durable && fsync (descriptor) != 0)
    failure = errno;
  if (close (descriptor) != 0 && !failure)
    failure = errno;
  errno = failure;
  return !failure;
}

/* Unlike realpath, this also follows a link whose target is yet to be made. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    g_autofree char *folder = g_path_get_dirname (target);

    if (!link)
      break;
    g_free (target);
    target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return target;
}

/* Makes the rename durable. Some file systems cannot sync a folder, and the file is whole regardless. */
static void
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0) {
    fsync (descriptor);
    close (descriptor);
  }
}

/* GLib's replacing functions will not do: one falls back to writing in place, and the other drops permissions. */
static gboolean
replace_path (const char *path, const GStatBuf *old, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".thinwall-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);

  if (descriptor < 0)
    return fail_with_errno (error);
  if (old)
    fchmod (descriptor, old->st_mode & 0777);
  if (!write_and_close (descriptor, bytes, TRUE) || g_rename (temporary, path) != 0) {
    fail_with_errno (error);
    g_unlink (temporary);
    return FALSE;
  }
  sync_folder (folder);
  return TRUE;
}

gboolean
tw_file_replace (GFile *file, GBytes *bytes, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *target = NULL;
  gboolean exists;
  GStatBuf old;

  if (!path)
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, FALSE,
                                    G_FILE_CREATE_NONE, NULL, NULL, error);

  exists = g_stat (path, &old) == 0;
  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return fail_with_errno (error);
  if (exists && !S_ISREG (old.st_mode)) {
    /* A pipe or a device is written to, never replaced. */
    int descriptor = g_open (path, O_WRONLY | O_CLOEXEC, 0);

    return (descriptor >= 0 && write_and_close (descriptor, bytes, FALSE)) || fail_with_errno (error);
  }
  target = follow_links (path);
  return replace_path (target, exists ? &old : NULL, bytes, error);
}
