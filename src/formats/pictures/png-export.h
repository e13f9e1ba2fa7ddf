/* A scene as a PNG file. */

#pragma once

#include "formats/core/format.h"
#include "render/core/scene.h"

/* With no margin. `options` is for progress and cancelling alone, and may be NULL. */
GBytes *tw_scene_to_png (const TwScene *scene, const TwTheme *theme, int cell, const TwFormatOptions *options,
                         GError **error);
