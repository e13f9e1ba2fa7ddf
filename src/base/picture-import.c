#include "base/picture-import.h"

#include "base/error.h"
#include "base/file-io.h"
#include "base/png-codec.h"
#include "base/size-limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define PIECE_BYTES 65536

typedef struct {
  gboolean wants_pixels, is_measured;
  int width, height;
} Reading;

/* A size of nothing stops the loader before it allocates. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Reading *reading)
{
  *reading = (Reading){ reading->wants_pixels, TRUE, width, height };
  if (!tw_limits_check_picture (width, height, NULL))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static gboolean
load (GdkPixbufLoader *loader, GBytes *bytes, Reading *reading, GError **error)
{
  g_autoptr (GError) failure = NULL;
  gulong handler = g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), reading);
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gboolean loaded = TRUE;

  for (gsize at = 0; loaded && at < size && (reading->wants_pixels || !reading->is_measured); at += PIECE_BYTES)
    loaded = gdk_pixbuf_loader_write (loader, data + at, MIN (size - at, PIECE_BYTES), &failure);
  loaded = gdk_pixbuf_loader_close (loader, failure ? NULL : &failure) && loaded;
  g_signal_handler_disconnect (loader, handler);
  if (reading->is_measured && !tw_limits_check_picture (reading->width, reading->height, error))
    return FALSE;
  if (reading->wants_pixels ? loaded && gdk_pixbuf_loader_get_pixbuf (loader) : reading->is_measured)
    return TRUE;
  if (!gdk_pixbuf_loader_get_format (loader))
    return tw_fail (error, TW_ERROR_NOT_A_PICTURE,
                    _ ("this is not a picture of a kind that can be read, such as PNG, JPEG, BMP or GIF"));
  if (!failure)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the picture ends too soon; it may have been cut off"));
  /* Translators: the second part comes from gdk-pixbuf. */
  return tw_fail (error, TW_ERROR_INVALID, _ ("the picture could not be read (%s)"), failure->message);
}

gboolean
tw_picture_measure (GBytes *bytes, int *width, int *height, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  Reading reading = { .wants_pixels = FALSE };

  if (tw_png_has_signature (bytes))
    return tw_png_measure (bytes, width, height, error);
  if (!load (loader = gdk_pixbuf_loader_new (), bytes, &reading, error))
    return FALSE;
  *width = reading.width;
  *height = reading.height;
  return TRUE;
}

static GBytes *
convert (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GdkPixbuf) upright = NULL;

  if (!load (loader, bytes, &(Reading){ .wants_pixels = TRUE }, error))
    return NULL;
  if (!(upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader))))
    return tw_limits_fail_for_memory (error);
  return tw_png_encode (&(TwPngSource){ gdk_pixbuf_get_width (upright), gdk_pixbuf_get_height (upright),
                                        .bytes = gdk_pixbuf_read_pixels (upright),
                                        .stride = gdk_pixbuf_get_rowstride (upright),
                                        .has_alpha = gdk_pixbuf_get_has_alpha (upright) },
                        error);
}

TwPicture *
tw_picture_import (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) png = tw_png_has_signature (bytes) ? g_bytes_ref (bytes) : convert (bytes, error);

  return png ? tw_picture_new (png, error) : NULL;
}

TwPicture *
tw_picture_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (file, error);
  TwPicture *picture = bytes ? tw_picture_import (bytes, error) : NULL;

  if (!picture)
    tw_file_prefix_error (file, error);
  return picture;
}

GStrv
tw_picture_list_suffixes (void)
{
  g_autoptr (GStrvBuilder) suffixes = g_strv_builder_new ();
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  g_strv_builder_add (suffixes, "png");
  for (const GSList *format = formats; format; format = format->next) {
    g_auto (GStrv) extensions = gdk_pixbuf_format_get_extensions (format->data);

    g_strv_builder_addv (suffixes, (const char **) extensions);
  }
  return g_strv_builder_end (suffixes);
}

gboolean
tw_picture_has_suffix (const char *name)
{
  g_auto (GStrv) suffixes = tw_picture_list_suffixes ();
  const char *dot = strrchr (name, '.');
  g_autofree char *suffix = g_ascii_strdown (dot ? dot + 1 : "", -1);

  return g_strv_contains ((const char *const *) suffixes, suffix);
}
