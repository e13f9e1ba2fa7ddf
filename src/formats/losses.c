#include "formats/losses.h"

#include <glib/gi18n.h>

void
tw_losses_report (const TwFormatOptions *options, const char *const *kinds, const int *counts, int n_kinds)
{
  for (int i = 0; i < n_kinds; i++)
    if (counts[i])
      /* Translators: something that an import or export changed or left out, and how many there were. */
      tw_format_note (options, _ ("%s: %d."), _ (kinds[i]), counts[i]);
}
