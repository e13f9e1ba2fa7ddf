/* The pieces that a Wiz-War board is drawn from. Each is a TwSymbolFunc, and draws in the square from (0, 0) to (1, 1).
 */

#pragma once

#include "render/core/theme.h"

/* Added to the variant of the ground and of walls, for white paper between black lines. */
#define TW_ART_PLAIN (1U << 8)

/* The variant is the square's index. */
void tw_board_art_ground (cairo_t *cr, const TwTheme *theme, guint variant);

/* The variant is a TwPlayer. */
void tw_board_art_home (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_treasure (cairo_t *cr, const TwTheme *theme, guint variant);

/* Through the middle of the square: across for a variant of 0, and down for 1. */
void tw_board_art_wall (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_door (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_pillar (cairo_t *cr, const TwTheme *theme, guint variant);

/* Just inside the side that is the variant. */
void tw_board_art_rim (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_exit (cairo_t *cr, const TwTheme *theme, guint variant);

/* The designer's marks. A four takes a square twice the size. The last three show their variant as a number. */
void tw_board_art_dead_end (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_cut_off (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_four (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_breadcrumb (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_code_number (cairo_t *cr, const TwTheme *theme, guint variant);
void tw_board_art_door_idea (cairo_t *cr, const TwTheme *theme, guint variant);
