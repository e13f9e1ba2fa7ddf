/* Props: the built-in pictures of things, in the sheets of data/art/props/. There is a sheet for each look, with
 * squares of 64 pixels in rows of 16, in this order. Games use them too, so a number never changes its meaning.
 *
 * Pure grey takes the colour of the thing's key, and the emblem of its shape is laid on top. A picture's other states
 * follow it: a lever half way and then pulled, a button or a plate pressed, a lock or a chest open. */

#pragma once

#include "model/maze/palette.h"
#include "model/things/key-looks.h"
#include "render/core/painter.h"

typedef enum {
  /* Over a side of a tile. */
  TW_PROP_STAIRS_UP,
  TW_PROP_STAIRS_DOWN,
  TW_PROP_WAY_OUT,
  TW_PROP_ELEVATOR,
  TW_PROP_LEVER,
  TW_PROP_BUTTON = TW_PROP_LEVER + 3,
  TW_PROP_PLAQUE = TW_PROP_BUTTON + 2,
  TW_PROP_LOCK,
  TW_PROP_BOSS = TW_PROP_LOCK + 2, /* on bars, for the emblem of what raises them */
  TW_PROP_BREACH,                  /* round a secret door that is open */

  /* Over its floor. */
  TW_PROP_PLATE,
  TW_PROP_RING = TW_PROP_PLATE + 2,

  /* Standing on it. */
  TW_PROP_FREE_WAY, /* plus one of the first four, where there is no wall for that */
  TW_PROP_FLOOR_LEVER = TW_PROP_FREE_WAY + 4,
  TW_PROP_FLOOR_BUTTON = TW_PROP_FLOOR_LEVER + 3,
  TW_PROP_SIGNPOST = TW_PROP_FLOOR_BUTTON + 2,
  TW_PROP_KEY,
  TW_PROP_CHEST,
  TW_PROP_BEAM = TW_PROP_CHEST + 2,
  TW_PROP_CHARACTER,
  TW_PROP_SPHINX,
  TW_PROP_MONSTER,
  TW_PROP_PRIZE,
  TW_PROP_REMAINS,

  TW_PROP_EMBLEM, /* plus a TwKeyShape */
  TW_NO_PROP = TW_PROP_EMBLEM + TW_N_KEY_SHAPES
} TwProp;

/* In the palette's look. `palette` may be NULL. */
TwImage tw_prop_get_image (TwProp prop, const TwPalette *palette);

/* How far from the picture's middle its emblem goes, in pixels. FALSE if it has none. */
gboolean tw_prop_place_emblem (TwProp prop, TwPoint *offset);

gboolean tw_prop_glows (TwProp prop);

/* A pixel of a prop, for a key of that 0xRRGGBB colour. */
guint32 tw_prop_tint (guint32 pixel, int colour);
