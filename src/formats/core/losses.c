#include "formats/core/losses.h"

#include <glib/gi18n.h>

void
tw_losses_report (const TwFormatOptions *options, const char *const *kinds, const int *counts, int n_kinds)
{
  for (int i = 0; i < n_kinds; i++)
    if (counts[i])
      /* Translators: something that an import or export changed or left out, and how many there were. */
      tw_format_note (options, _ ("%s: %d."), _ (kinds[i]), counts[i]);
}

void
tw_losses_tell (const TwFormatOptions *options, const TwLoss *losses, const int *counts, int n_losses)
{
  for (int i = 0; i < n_losses; i++)
    if (counts[i])
      tw_format_note (losses[i].fate == TW_LEFT_OUT ? TW_AS_LEFT_OUT (options) : options,
                      ngettext (losses[i].one, losses[i].many, counts[i]), counts[i]);
}
