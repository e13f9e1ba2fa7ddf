/* Changing a floor's size. */

#pragma once

#include "model/maze/floor.h"

typedef enum {
  TW_NEW_SPACE_ROCK,
  TW_NEW_SPACE_OPEN,   /* open floor beyond the old rim wall */
  TW_NEW_SPACE_JOINED, /* open floor, with the rim wall moved out */
} TwNewSpace;

typedef struct {
  int width, height;
  TwPoint anchor; /* what stays put: 0, 1 or 2 for west, middle or east, and for north, middle or south */
  TwNewSpace new_space;
} TwResize;

/* Where the old floor's north-west tile ends up. */
TwPoint tw_resize_get_shift (const TwResize *self, const TwFloor *floor);

/* How many tiles are cut off, and how many of those hold more than bare rock, bare floor or the rim wall. */
void tw_resize_count_cut (const TwResize *self, const TwFloor *floor, int *n_tiles, int *n_drawn);

void tw_resize_apply (const TwResize *self, TwFloor *floor);
