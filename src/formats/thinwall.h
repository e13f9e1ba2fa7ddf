/* The sections of the adventure file, each read and written by a thinwall-* file beside this one. A reader takes its
 * keys out of the file's top object. */

#pragma once

#include "formats/json-take.h"
#include "formats/json-write.h"
#include "model/adventure.h"
#include "model/error.h"

gboolean tw_thinwall_read_floors (JsonObject *root, TwAdventure *adventure, GError **error);
void tw_thinwall_write_floors (TwJsonWriter *writer, const TwAdventure *adventure);
