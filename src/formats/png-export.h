/* A scene as a PNG picture, exactly `cell` pixels to a tile with no margin. */

#pragma once

#include "formats/printout-write.h"
#include "render/scene.h"

#define TW_MAX_EXPORT_CELL 256

int tw_picture_get_default_cell (const TwScene *scene);
gboolean tw_picture_check_cell (const TwScene *scene, int cell, GError **error);
