/* The battlemaps, zones and tilesets as the files that a game on an 8-bit machine is built from.
 * docs/reference/machine-files.md gives every layout. */

#pragma once

#include "formats/core/format.h"
#include "render/tiles/characters.h"

/* An offset has 16 bits. */
#define TW_MIN_BANK 128
#define TW_MAX_BANK 65536

typedef void (*TwMachineFileFunc) (const char *name, GBytes *bytes, gpointer user_data);

/* The bytes of a bank unless the options give another number. */
int tw_machine_get_bank (TwMachine machine);

/* The tilesets that the game needs, borrowed. */
GPtrArray *tw_machine_list_tilesets (const TwAdventure *adventure);

/* One of that list as it is exported, to free. NULL if its tiles are too large. */
TwCharacters *tw_machine_cut_tileset (TwMachine machine, const TwAdventure *adventure, const GPtrArray *tilesets,
                                      int index);

/* Hands each file over to `add`. After a failure, those that it was given are to be thrown away. */
gboolean tw_machine_export (TwMachine machine, const TwAdventure *adventure, const TwFormatOptions *options,
                            TwMachineFileFunc add, gpointer user_data, GError **error);
