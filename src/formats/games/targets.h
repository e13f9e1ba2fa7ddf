/* What an adventure can be exported for, as a folder. Adding one is a row in targets.c. */

#pragma once

#include "formats/core/format.h"
#include "formats/games/folder.h"

typedef struct {
  const char *id;
  const char *label, *description; /* untranslated */

  /* A row has one of these. */
  gboolean (*fill) (TwFolder *folder, const TwAdventure *adventure, const TwFormatOptions *options, GError **error);
  TwMachine machine;
} TwTarget;

/* NULL-terminated. */
extern const TwTarget *const tw_targets[];

/* In any letter case; NULL if there is none. */
const TwTarget *tw_target_find (const char *id);

/* What to offer first. A world without a maze has nothing for the games to play, so it gets the machine that its tiles
 * are drawn for, or else the first. */
const TwTarget *tw_target_guess (const TwAdventure *adventure);

/* Ready for tw_folder_commit. */
TwFolder *tw_target_prepare (const TwTarget *self, GFile *place, const TwAdventure *adventure,
                             const TwFormatOptions *options, GError **error);

/* A file of data/games/. */
GBytes *tw_games_read (const char *path);

/* The web game's modules beside thinwall.js, each after those that it imports; NULL-terminated. */
extern const char *const tw_web_modules[];

/* Past this, a game's files are larger than browsers and engines will read. */
#define TW_MAX_GAME_TILES 1000000

gboolean tw_games_check_size (const TwAdventure *adventure, int first_floor, int n_floors, GError **error);

/* The same for all floors, and the party must have somewhere to start. */
gboolean tw_games_check (const TwAdventure *adventure, GError **error);
