/* The account of what a conversion could not carry over, for formats that have many kinds of thing to count. */

#pragma once

#include "formats/format.h"

/* Adds a note such as "Archways, now plain openings: 66." for each count that is not zero. `kinds` are untranslated. */
void tw_losses_report (const TwFormatOptions *options, const char *const *kinds, const int *counts, int n_kinds);
