/* The circles of battlemaps, 16 bytes to a map, in the same order as their records. */

#include "base/error.h"
#include "formats/core/battle-choice.h"

static GBytes *
write_formations (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  TwBattleChoice choice;

  if (!tw_battle_choose_for_bytes (adventure, options, &choice, error))
    return NULL;
  tw_format_note (options, _ ("Formations hold only the circles. Tiles export as records."));
  return tw_battle_pack_formations (&choice);
}

const TwFormat tw_format_formations = {
  .id = "formations",
  .label = N_ ("Battlemap Formations"),
  .extension = ".frm",
  .flags = TW_FORMAT_BATTLEMAPS,
  .write = write_formations,
};
