/* The symbols and images of a map, each drawn by cairo once at the size wanted, for the painter to copy. */

#pragma once

#include "render/core/painter.h"

typedef struct _TwSprites TwSprites;

/* A symbol, or else an image over one colour and under another. */
typedef struct {
  TwSymbolFunc draw;
  TwImage image;
  guint variant;
  int size;
  TwColour under, veil;
} TwSpriteKey;

TwSprites *tw_sprites_new (const TwTheme *theme);
void tw_sprites_free (TwSprites *self);

/* A square image of the key's size, which lasts as long as the sprites do. */
cairo_surface_t *tw_sprites_get (TwSprites *self, const TwSpriteKey *key);

/* Draws the key's symbol as shapes, in a square of its size at the origin. */
void tw_sprite_draw_symbol (const TwSpriteKey *key, cairo_t *cr, const TwTheme *theme);
