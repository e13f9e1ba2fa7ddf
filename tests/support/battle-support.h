/* What the battlemap tests share: seeded maps and sets, small PNG files, and other people's data. */

#pragma once

#include "support/support.h"

/* An adventure with one dungeon set, "Crypt", of empty maps. */
TwAdventure *tw_test_battle_adventure (int n_maps);

/* A map of the first set, to change. */
TwBattlemap *tw_test_edit_map (TwAdventure *adventure, int index);

void tw_test_draw_border (TwBattlemap *map);
void tw_test_draw_alternating (TwBattlemap *map, int even, int odd);

/* One set whose maps have random runs, overrides and circles, and fit their records. */
TwAdventure *tw_test_random_battles (GRand *rand, int records);

/* Pixels are 0xAARRGGBB, premultiplied. */
TwPicture *tw_test_picture (int width, int height, const guint32 *pixels);

/* A path under the shared data folder, or NULL after marking the test as skipped. */
char *tw_test_find_shared (const char *name);
