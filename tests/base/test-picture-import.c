/* The files are written by hand or by gdk-pixbuf, and compared only in what every version of that agrees on. */

#include "support/battle-support.h"

#include "base/picture-import.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Red and clear, and then a frame of blue. */
static const char gif[] = "GIF89a\2\0\1\0\x81\0\0"
                          "\xff\0\0\0\xff\0\0\0\xff\0\0\0"
                          "\x21\xf9\4\1\x0a\0\1\0\x2c\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0"
                          "\x21\xf9\4\0\x0a\0\0\0\x2c\0\0\0\0\2\0\1\0\0\2\2\x94\x0a\0\x3b";

/* Black, with the top left 16 × 16 pixels red. */
static GBytes *
make_file (const char *type, int width, int height)
{
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) corner = gdk_pixbuf_new_subpixbuf (whole, 0, 0, 16, 16);
  char *data;
  gsize size;

  gdk_pixbuf_fill (whole, 0x000000ff);
  gdk_pixbuf_fill (corner, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (whole, &data, &size, type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static TwPicture *
import (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  TwPicture *picture = tw_picture_import (bytes, &error);
  g_autoptr (TwPicture) reopened = NULL;

  g_assert_no_error (error);
  reopened = tw_picture_new (picture->png, NULL);
  g_assert_cmpstr (reopened->id, ==, picture->id);
  return picture;
}

static void
test_kinds (void)
{
  g_autoptr (GBytes) png = make_file ("png", 17, 16), bmp = make_file ("bmp", 17, 16);
  g_autoptr (GBytes) animation = g_bytes_new_static (gif, sizeof gif - 1);
  g_autoptr (TwPicture) from_png = import (png), from_bmp = import (bmp), from_gif = import (animation);
  int width, height;

  g_assert_true (g_bytes_equal (from_png->png, png));
  g_assert_cmpint (from_bmp->width, ==, 17);
  g_assert_cmpmem (from_bmp->pixels, sizeof (guint32[17 * 16]), from_png->pixels, sizeof (guint32[17 * 16]));
  g_assert_cmphex (from_gif->pixels[0], ==, 0xffff0000);
  g_assert_cmphex (from_gif->pixels[1], ==, 0);
  g_assert_true (tw_picture_measure (bmp, &width, &height, NULL));
  g_assert_cmpint (width, ==, 17);
  g_assert_cmpint (height, ==, 16);
}

static void
test_photos_are_turned_upright (void)
{
  /* Where the stored top left corner shows, for EXIF's orientations 1 to 8. */
  static const TwPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  char exif[] = "\xff\xe1\0\x22"
                "Exif\0\0MM\0\x2a\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0";
  g_autoptr (GBytes) plain = make_file ("jpeg", 48, 32);

  for (int i = 0; i < 8; i++) {
    GString *file = g_string_new_len (g_bytes_get_data (plain, NULL), (gssize) g_bytes_get_size (plain));
    g_autoptr (GBytes) photo = NULL;
    g_autoptr (TwPicture) picture = NULL;

    exif[29] = (char) (i + 1);
    photo = g_string_free_to_bytes (g_string_insert_len (file, 2, exif, sizeof exif - 1));
    picture = import (photo);
    g_assert_cmpint (picture->width, ==, i < 4 ? 48 : 32);
    TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, 2, 2 })) {
      guint32 pixel = picture->pixels[at.y * (picture->height - 1) * picture->width + at.x * (picture->width - 1)];

      g_assert_cmpint ((pixel >> 16 & 255) > 128, ==, tw_point_equal (at, corners[i]));
    }
  }
}

static void
assert_refused (GBytes *taken, int code, const char *message)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (GError) measuring = NULL, importing = NULL;

  g_assert_false (tw_picture_measure (bytes, &(int){ 0 }, &(int){ 0 }, &measuring));
  g_assert_null (tw_picture_import (bytes, &importing));
  g_assert_error (measuring, TW_ERROR, code);
  g_assert_error (importing, TW_ERROR, code);
  tw_assert_contains (importing->message, message);
}

static void
test_faults (void)
{
  g_autoptr (GBytes) jpeg = make_file ("jpeg", 16, 16);
  char *vast = g_memdup2 (gif, sizeof gif);

  assert_refused (g_bytes_new (NULL, 0), TW_ERROR_NOT_A_PICTURE, "not a picture");
  assert_refused (g_bytes_new ("north, north, west", 18), TW_ERROR_NOT_A_PICTURE, "not a picture");
  assert_refused (g_bytes_new_from_bytes (jpeg, 0, 40), TW_ERROR_INVALID, "could not be read");
  assert_refused (make_file ("jpeg", 4097, 16), TW_ERROR_LIMIT, "4097 × 16 pixels is past the limit of 4096");
  assert_refused (make_file ("bmp", 16, 4097), TW_ERROR_LIMIT, "16 × 4097 pixels");
  memset (vast + 6, 0x20, 4);
  assert_refused (g_bytes_new_take (vast, sizeof gif - 1), TW_ERROR_LIMIT, "8224 × 8224 pixels");
}

static void
test_suffixes (void)
{
  for (const char *const *name = (const char *const[]){ "a.png", "IMG.JPG", "a.b.jpeg", "a.bmp", "a.gif", NULL }; *name;
       name++)
    g_assert_true (tw_picture_has_suffix (*name));
  g_assert_false (tw_picture_has_suffix ("a.png.tmx"));
  g_assert_false (tw_picture_has_suffix ("png"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/picture-import/kinds", test_kinds);
  g_test_add_func ("/picture-import/photos-are-turned-upright", test_photos_are_turned_upright);
  g_test_add_func ("/picture-import/faults", test_faults);
  g_test_add_func ("/picture-import/suffixes", test_suffixes);
  return tw_test_run ();
}
