/* A printout as the bytes of a file. `options` is for progress and cancelling alone, and may be NULL. */

#pragma once

#include "formats/core/format.h"
#include "render/core/scene.h"
#include "render/print/printout.h"

#define TW_MAX_EXPORT_SIDE 16384

GBytes *tw_printout_to_pdf (const TwPrintout *printout, const TwFormatOptions *options, GError **error);

/* These hold one page, counted from 0. `scale` is in pixels to a point. */
GBytes *tw_printout_to_svg (const TwPrintout *printout, int page, const TwFormatOptions *options, GError **error);
GBytes *tw_printout_to_png (const TwPrintout *printout, int page, double scale, const TwFormatOptions *options,
                            GError **error);

/* Whether it is small enough to be a PNG. */
gboolean tw_printout_check_pixels (const TwPrintout *printout, double scale, GError **error);

/* A bare scene, with no margin. */
GBytes *tw_scene_to_png (const TwScene *scene, const TwTheme *theme, int cell, const TwFormatOptions *options,
                         GError **error);
