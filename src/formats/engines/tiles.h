/* The raw engine file has no header, so its size must be known or guessed. */

#pragma once

#include "model/adventure/adventure.h"

gsize tw_tiles_count_bytes (TwMazeSize size);

/* Whether a file of that length holds a maze of that size. */
gboolean tw_tiles_check_size (TwMazeSize size, gsize n_bytes, GError **error);

/* A likely size to offer a user: square floors, if any fit. */
TwMazeSize tw_tiles_suggest_size (gsize n_bytes);
