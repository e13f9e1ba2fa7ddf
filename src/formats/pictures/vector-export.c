/* Maps as shapes and text: one as an SVG drawing, or many as a PDF atlas. */

#include "formats/pictures/map-choice.h"
#include "formats/pictures/printout-write.h"

#include <glib/gi18n.h>

static GBytes *
write_svg (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  g_autoptr (TwPrintout) poster = tw_map_make_poster (adventure, options, error);

  return poster ? tw_printout_to_svg (poster, 0, options, error) : NULL;
}

static GBytes *
write_pdf (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  g_autoptr (TwPrintout) atlas = tw_map_make_atlas (adventure, options, error);

  return atlas ? tw_printout_to_pdf (atlas, options, error) : NULL;
}

const TwFormat tw_format_svg = {
  .id = "svg",
  .label = N_ ("SVG Drawing"),
  .extension = ".svg",
  .flags = TW_FORMAT_MAZE | TW_FORMAT_BATTLEMAPS | TW_FORMAT_PICTURE,
  .write = write_svg,
};

const TwFormat tw_format_pdf = {
  .id = "pdf",
  .label = N_ ("PDF Atlas"),
  .extension = ".pdf",
  .flags = TW_FORMAT_MAZE | TW_FORMAT_BATTLEMAPS | TW_FORMAT_PICTURE,
  .write = write_pdf,
};
