#include "formats/file-io.h"

#include "model/error.h"
#include "model/size-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#define ACCESS_LIST "system.posix_acl_access"
#endif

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
  g_autofree guint8 *content = NULL;
  guint64 expected = 0;
  gsize size = 0;

  if (!stream)
    return NULL;
  if ((info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL)))
    expected = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  if (!tw_limits_check_file (expected, error))
    return NULL;

  /* A pipe has no size, so the limit is checked again while reading. One byte of room more than is needed finds the
   * end. */
  for (gsize room = expected + 1;; room = MIN (2 * room + READ_SIZE, TW_MAX_FILE_BYTES + 1)) {
    guint8 *larger = g_try_realloc (content, room);
    gsize n_read;

    if (!larger)
      return tw_limits_fail_for_memory (error);
    content = larger;
    if (!g_input_stream_read_all (G_INPUT_STREAM (stream), content + size, room - size, &n_read, NULL, error) ||
        !tw_limits_check_file (size += n_read, error))
      return NULL;
    if (size < room)
      return g_bytes_new_take (g_steal_pointer (&content), size);
  }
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

/* Makes the rename durable. A folder that cannot be opened, or whose file system has no way to sync it, is no fault. */
static gboolean
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  int failure;

  if (descriptor < 0)
    return TRUE;
  failure = fsync (descriptor) == 0 ? 0 : errno;
  close (descriptor);
  errno = failure;
  return !failure || failure == EINVAL || failure == ENOTSUP || failure == ENOSYS;
}

/* As far as the file system and the user's rights allow. */
static void
copy_permissions (const char *path, const GStatBuf *old, int descriptor)
{
#ifdef __linux__
  char list[4096];
  ssize_t size = getxattr (path, ACCESS_LIST, list, sizeof list);

  if (size > 0)
    fsetxattr (descriptor, ACCESS_LIST, list, size, 0);
#endif
  if (fchown (descriptor, old->st_uid, old->st_gid) != 0 && fchown (descriptor, -1, old->st_gid) != 0)
    g_debug ("%s cannot keep its group", path);
  fchmod (descriptor, old->st_mode & 0777);
}

/* GLib's replacing functions will not do: one falls back to writing in place, and the other drops permissions. */
static gboolean
replace_path (const char *path, const GStatBuf *old, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, TW_TEMPORARY_PREFIX "XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);

  if (descriptor < 0)
    return fail_with_errno (error);
  if (old)
    copy_permissions (path, old, descriptor);
  if (!write_and_close (descriptor, bytes, TRUE) || g_rename (temporary, path) != 0) {
    fail_with_errno (error);
    g_unlink (temporary);
    return FALSE;
  }
  return sync_folder (folder) || fail_with_errno (error);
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
