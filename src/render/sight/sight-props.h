/* Props: what the first-person view stands on a tile whose event the party would see, such as stairs or a chest. Traps,
 * teleporters and whatever needs a search have none. */

#pragma once

#include "model/adventure/location.h"
#include "render/core/painter.h"

typedef enum {
  TW_PROP_EXIT,
  TW_PROP_STAIRS_DOWN,
  TW_PROP_STAIRS_UP,
  TW_PROP_ELEVATOR,
  TW_PROP_CHEST,
  TW_PROP_PERSON,
  TW_N_PROPS
} TwProp;

/* The first that the tile's event has, or TW_N_PROPS. */
TwProp tw_prop_find (const TwAdventure *adventure, TwLocation at);

/* Whether the tile has a picture of its own that stands for the prop. */
gboolean tw_prop_is_shown_by (TwProp prop, const TwTile *tile, const TwPalette *palette);

/* The built-in art for it in the palette's look, which may be none, and what is to be drawn over that in a square of
 * 64 pixels. `palette` may be NULL. */
TwImage tw_prop_get_art (TwProp prop, const TwPalette *palette);
void tw_prop_draw (cairo_t *cr, TwProp prop);
