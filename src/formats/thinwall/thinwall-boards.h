/* The Wiz-War boards of the adventure file; a section like those of thinwall.h. */

#pragma once

#include "base/json-write.h"
#include "model/boards/board.h"

gboolean tw_thinwall_read_boards (JsonObject *root, TwAdventure *adventure, GError **error);
void tw_thinwall_write_boards (TwJsonWriter *writer, const TwAdventure *adventure);

/* An array of the twelve numbers. */
void tw_json_add_code (TwJsonWriter *writer, const char *key, TwEdges edges);
