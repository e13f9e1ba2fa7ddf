/* adventure.json: an adventure for a game to read, in which nothing needs decoding. docs/adventure.schema.json
 * describes it. Nothing in it depends on the user's language, and it holds no note and no tracing. */

#pragma once

#include "analysis/play/pack.h"
#include "base/json-write.h"
#include "formats/games/scenery.h"
#include "model/things/key-looks.h"

typedef enum {
  TW_GAME_WHOLE,
  TW_GAME_MAZE /* only what our own games read */
} TwGameParts;

/* The album gains the pictures that it names. */
GBytes *tw_game_write_json (const TwAdventure *adventure, TwAlbum *album, TwGameParts parts);

/* Parts that the pack and glTF share. The title and the heading are members of the open object. */
TwJsonWriter tw_game_writer (void);
void tw_game_write_title (TwJsonWriter *writer, const TwAdventure *adventure);
void tw_game_write_floor_heading (TwJsonWriter *writer, const TwFloor *floor);
void tw_game_write_party (TwJsonWriter *writer, const TwPack *pack);
void tw_game_write_key (TwJsonWriter *writer, const TwPack *pack, guint index, const TwKeyLooks *looks);

/* Unique in the adventure, even where each floor has its own table. */
int tw_game_get_event_id (const TwAdventure *adventure, int floor, int id);

void tw_json_add_colour (TwJsonWriter *writer, const char *key, int rgb);

/* Sections, each in a file of its own. */
void tw_game_write_maze (TwJsonWriter *writer, TwAlbum *album, TwGameParts parts);
void tw_game_write_tables (TwJsonWriter *writer, TwAlbum *album, TwGameParts parts);
void tw_game_write_battlemaps (TwJsonWriter *writer, TwAlbum *album);
void tw_game_write_zones (TwJsonWriter *writer, TwAlbum *album);

/* Members of the open object: the picture and the terrain of a set or a zone, by its number in tilesets.h. */
void tw_game_write_tileset (TwJsonWriter *writer, TwAlbum *album, int holder);

/* The members that say which thing it is and where, without its pieces. */
void tw_game_write_fixture (TwJsonWriter *writer, const TwAdventure *adventure, const TwFixture *fixture);

/* An array of the rows that are placed on a tile. */
void tw_game_write_placed (TwJsonWriter *writer, const TwAdventure *adventure, TwLocation at);

extern const char *const tw_game_edge_keys[TW_N_EDGES];
