/* A picture embedded in an adventure: a PNG, and its pixels. It is decoded once, when it is made,
 * and never changes, so any part and any thread may share it. Parts hold one as a TW_MEMBER_PICTURE. */

#pragma once

#include <glib.h>

#define TW_PICTURE_ID_LENGTH 32

typedef struct {
  GBytes *png;
  guint32 *pixels; /* 0xAARRGGBB, premultiplied; render/core/tileset.h wraps them for cairo */
  int width, height;
  char id[TW_PICTURE_ID_LENGTH + 1]; /* from the PNG's bytes, so equal pictures have equal ids */
} TwPicture;

/* Fails on a damaged PNG, or one with a side past the limit. See also tw_picture_import and tw_adventure_check_picture.
 */
TwPicture *tw_picture_new (GBytes *png, GError **error);
TwPicture *tw_picture_ref (const TwPicture *self);
void tw_picture_unref (TwPicture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPicture, tw_picture_unref)

/* Replaces a part's picture with another, or with NULL. */
void tw_set_picture (TwPicture **member, const TwPicture *picture);
