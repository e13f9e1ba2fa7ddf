#include "base/picture.h"

#include "base/png-codec.h"

TwPicture *
tw_picture_new (GBytes *png, GError **error)
{
  g_autoptr (TwPicture) self = g_atomic_rc_box_new0 (TwPicture);
  g_autofree char *digest = NULL;

  if (!(self->pixels = tw_png_decode (png, &self->width, &self->height, error)))
    return NULL;
  self->png = g_bytes_ref (png);
  digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, png);
  g_strlcpy (self->id, digest, sizeof self->id);
  return g_steal_pointer (&self);
}

TwPicture *
tw_picture_ref (const TwPicture *self)
{
  return g_atomic_rc_box_acquire ((TwPicture *) self);
}

static void
clear_picture (gpointer data)
{
  TwPicture *self = data;

  g_bytes_unref (self->png);
  g_free (self->pixels);
}

void
tw_picture_unref (TwPicture *self)
{
  g_atomic_rc_box_release_full (self, clear_picture);
}

void
tw_set_picture (TwPicture **member, const TwPicture *picture)
{
  TwPicture *held = picture ? tw_picture_ref (picture) : NULL;

  g_clear_pointer (member, tw_picture_unref);
  *member = held;
}
