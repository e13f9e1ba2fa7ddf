/* A Wiz-War board as a scene, and the same picture as vectors for paper. */

#pragma once

#include "model/boards/board.h"
#include "render/core/scene.h"

/* How many of the suggested doors are shown. */
#define TW_SHOWN_IDEAS 5

typedef enum {
  TW_BOARD_BREADCRUMBS = 1 << 0, /* these go through doors */
  TW_BOARD_DEAD_ENDS = 1 << 1,   /* and squares that are cut off */
  TW_BOARD_FOURS = 1 << 2,
  TW_BOARD_CODE = 1 << 3,
  TW_BOARD_DOOR_IDEAS = 1 << 4,
  TW_BOARD_PLAIN = 1 << 5, /* no flagstones, to save ink */
} TwBoardStyle;

typedef struct {
  TwScene scene;
  const TwBoard *board;
  guint style; /* of TwBoardStyle */
} TwBoardScene;

TwBoardScene tw_board_scene (const TwBoard *board, guint style);

/* Draws from the origin, with a unit to a square. */
void tw_board_draw (const TwBoard *board, guint style, cairo_t *cr, const TwTheme *theme);
