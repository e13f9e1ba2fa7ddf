/* What other pictures of floors share with the floors' row of the table of map kinds. */

#pragma once

#include "analysis/maze/players.h"
#include "formats/core/format.h"

/* Says what a players' version leaves out. */
void tw_map_note_secrets (const TwFormatOptions *options, const TwSecrets *secrets);
