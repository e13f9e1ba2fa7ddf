/* The fuzz targets of play: a pack, a saved game and a list of moves. */

#pragma once

#include <glib.h>

/* The first two mend their input's checksum, so that damage gets inside. */
gboolean tw_fuzz_pack (GBytes *input, const char *text);
gboolean tw_fuzz_saved_game (GBytes *input, const char *text);
gboolean tw_fuzz_moves (GBytes *input, const char *text);

/* Adds nothing for other targets. */
void tw_fuzz_add_play_seeds (GPtrArray *seeds, const char *target);
