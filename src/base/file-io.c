#include "base/file-io.h"

#include "base/error.h"
#include "base/file-names.h"
#include "base/sandbox.h"
#include "base/size-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#define ACCESS_LIST "system.posix_acl_access"
#endif

#define READ_SIZE 65536

struct _TwReplacement {
  char *target;
  char *temporary; /* NULL once there is nothing left to do */
};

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

/* Opening a descriptor's name would start a file again from its top, and fail on a socket. */
static GInputStream *
open_input (GFile *file, guint64 *size, GError **error)
{
  int descriptor = tw_file_get_descriptor (file);
  GFileInputStream *stream = descriptor < 0 ? g_file_read (file, NULL, error) : NULL;
  g_autoptr (GFileInfo) info =
    stream ? g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL) : NULL;

  *size = info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  return descriptor < 0 ? G_INPUT_STREAM (stream) : g_unix_input_stream_new (descriptor, FALSE);
}

GBytes *
tw_file_read (GFile *file, GError **error)
{
  guint64 expected;
  g_autoptr (GInputStream) stream = open_input (file, &expected, error);
  g_autofree guint8 *content = NULL;
  gsize size = 0;

  if (!stream || !tw_limits_check_file (expected, error))
    return NULL;

  /* A pipe has no size, so the limit is checked again while reading. One byte of room more than is needed finds the
   * end. */
  for (gsize room = expected + 1;; room = MIN (2 * room + READ_SIZE, TW_MAX_FILE_BYTES + 1)) {
    guint8 *larger = g_try_realloc (content, room);
    gsize n_read;

    if (!larger)
      return tw_limits_fail_for_memory (error);
    content = larger;
    if (!g_input_stream_read_all (stream, content + size, room - size, &n_read, NULL, error) ||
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
write_and_close (int descriptor, GBytes *bytes)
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
  if (!failure && fsync (descriptor) != 0)
    failure = errno;
  if (close (descriptor) != 0 && !failure)
    failure = errno;
  errno = failure;
  return !failure;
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

#ifdef __linux__
/* Of the security attributes only the label is kept: the others vouch for the old content, or give it powers. */
static void
copy_attributes (const char *path, int descriptor)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  ssize_t length = listxattr (path, names, XATTR_LIST_MAX);

  /* The new file may have taken one from its folder. */
  fremovexattr (descriptor, ACCESS_LIST);
  for (ssize_t at = 0; at < length; at += strlen (names + at) + 1) {
    const char *name = names + at;
    ssize_t size = getxattr (path, name, value, XATTR_SIZE_MAX);

    if (size >= 0 && (!g_str_has_prefix (name, "security.") || g_str_equal (name, "security.selinux")))
      fsetxattr (descriptor, name, value, size, 0);
  }
}
#endif

/* As far as the file system and the user's rights allow. */
static void
copy_metadata (const char *path, const GStatBuf *old, int descriptor)
{
#ifdef __linux__
  copy_attributes (path, descriptor);
#endif
  if (fchown (descriptor, old->st_uid, old->st_gid) != 0 && fchown (descriptor, -1, old->st_gid) != 0)
    g_debug ("%s cannot keep its group", path);
  fchmod (descriptor, old->st_mode & 0777);
}

/* GLib's replacing functions will not do: one falls back to writing in place, and the other drops permissions. */
static gboolean
write_temporary (TwReplacement *self, const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = NULL, *temporary = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int descriptor;

  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return fail_with_errno (error);
  if (exists && S_ISDIR (old.st_mode)) {
    errno = EISDIR;
    return fail_with_errno (error);
  }
  if (!tw_sandbox_check_path (path, error))
    return FALSE;

  self->target = tw_path_resolve (path);
  folder = g_path_get_dirname (self->target);
  temporary = g_build_filename (folder, TW_TEMPORARY_PREFIX "XXXXXX", NULL);
  if ((descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666)) < 0)
    return fail_with_errno (error);
  self->temporary = g_steal_pointer (&temporary);
  if (exists)
    copy_metadata (self->target, &old, descriptor);
  return write_and_close (descriptor, bytes) || fail_with_errno (error);
}

/* A descriptor of our own is used as it is, so that the bytes follow whatever was written to it before. */
static gboolean
write_stream (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  int own = tw_file_get_descriptor (file);
  int descriptor = own >= 0 ? own : g_open (g_file_peek_path (file), O_WRONLY | O_APPEND | O_CLOEXEC, 0);
  g_autoptr (GOutputStream) stream = NULL;

  if (descriptor < 0)
    return fail_with_errno (error);
  stream = g_unix_output_stream_new (descriptor, own < 0);
  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, cancellable,
                                    error);
}

TwReplacement *
tw_replacement_prepare (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (TwReplacement) self = g_new0 (TwReplacement, 1);
  const char *path = g_file_peek_path (file);
  gboolean written;

  if (!path)
    written = g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, FALSE,
                                       G_FILE_CREATE_NONE, NULL, cancellable, error);
  else if (tw_file_is_stream (file))
    written = write_stream (file, bytes, cancellable, error);
  else
    written = write_temporary (self, path, bytes, error);
  return written ? g_steal_pointer (&self) : NULL;
}

gboolean
tw_replacement_commit (TwReplacement *self, GError **error)
{
  g_autofree char *folder = NULL;

  if (!self->temporary)
    return TRUE;
  if (g_rename (self->temporary, self->target) != 0)
    return fail_with_errno (error);
  g_clear_pointer (&self->temporary, g_free);
  folder = g_path_get_dirname (self->target);
  return sync_folder (folder) || fail_with_errno (error);
}

void
tw_replacement_free (TwReplacement *self)
{
  if (self->temporary)
    g_unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->target);
  g_free (self);
}

gboolean
tw_file_replace (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (TwReplacement) replacement = tw_replacement_prepare (file, bytes, NULL, error);

  return replacement && tw_replacement_commit (replacement, error);
}
