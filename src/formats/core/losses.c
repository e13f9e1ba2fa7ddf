#include "formats/core/losses.h"

#include <glib/gi18n.h>

void
tw_losses_tell (const TwFormatOptions *options, const TwLoss *losses, const int *counts, int n_losses)
{
  for (int i = 0; i < n_losses; i++)
    if (counts[i])
      tw_format_note (losses[i].fate == TW_LEFT_OUT ? TW_AS_LEFT_OUT (options) : options,
                      ngettext (losses[i].one, losses[i].many, counts[i]), counts[i]);
}
