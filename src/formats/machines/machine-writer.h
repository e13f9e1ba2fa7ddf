/* What the parts of an export for a machine share. */

#pragma once

#include "formats/machines/listing.h"
#include "formats/machines/machine-export.h"

/* In a word that names nothing. */
#define TW_NO_WORD 0xffff

typedef struct {
  TwMachine machine;
  const TwAdventure *adventure;
  const TwFormatOptions *options;
  int bank;
  GPtrArray *tilesets; /* from tw_machine_list_tilesets */
  TwListing *listing;
  TwMachineFileFunc add;
  gpointer user_data;
} TwMachineWriter;

/* Items of any length, packed end to end in banks. */
typedef struct {
  const TwMachineWriter *writer;
  const char *name;
  GByteArray *bank, *offsets, *ends;
} TwShelf;

static inline void
tw_bytes_add_byte (GByteArray *bytes, int value)
{
  g_byte_array_append (bytes, &(guint8){ value }, 1);
}

/* In the machine's byte order. */
void tw_machine_add_word (const TwMachineWriter *self, GByteArray *bytes, int value);

/* Adds NAME.bin and the table tw_NAME. */
void tw_machine_add_table (const TwMachineWriter *self, const char *name, GByteArray *bytes);

TwShelf tw_shelf_begin (const TwMachineWriter *writer, const char *name);
void tw_shelf_clear (TwShelf *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwShelf, tw_shelf_clear)

/* Fails if the item, which is never empty, is larger than a bank; the error follows a name for it. */
gboolean tw_shelf_add (TwShelf *self, const guint8 *item, guint size, GError **error);

/* Adds the last bank, and the tables that find an item. */
void tw_shelf_finish (TwShelf *self);

/* The number, among those that the game needs, of a set's or a zone's. */
int tw_machine_find_tileset (const GPtrArray *tilesets, const TwTileset *tileset);

/* Adds a tileset's files, unless an earlier one has the same, and its row of the table `pictures`. `cuts` has the
 * TwCharacters of each tileset so far, or NULL for one whose tiles are too large. */
void tw_machine_add_pictures (const TwMachineWriter *self, const GPtrArray *cuts, GByteArray *table);

gboolean tw_machine_write_tilesets (const TwMachineWriter *self, GError **error);
