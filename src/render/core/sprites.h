/* The symbols and images of a map, each drawn by cairo once at the size wanted, for the painter to copy. */

#pragma once

#include "render/core/painter.h"

typedef struct _TwSprites TwSprites;

/* A symbol or else an image, over one colour and under another. */
typedef struct {
  TwSymbolFunc draw;
  TwImage image;
  guint variant;
  int size;
  TwColour under, veil;
} TwSpriteKey;

typedef struct {
  TwSpriteKey key;
  cairo_surface_t *surface;
  const guint32 *pixels;
  TwRect ink; /* all else is clear */
  gboolean opaque;
  guint number; /* no other of these sprites has it */
} TwSprite;

TwSprites *tw_sprites_new (const TwTheme *theme);
void tw_sprites_free (TwSprites *self);

const TwSprite *tw_sprites_get (TwSprites *self, const TwSpriteKey *key);

/* Draws the key's symbol as shapes, in a square of its size at the origin. */
void tw_sprite_draw_symbol (const TwSpriteKey *key, cairo_t *cr, const TwTheme *theme);
