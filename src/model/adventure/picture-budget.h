/* Holds all of an adventure's pictures to the limits at once, after several have been added together. */

#pragma once

#include "model/adventure/adventure.h"

gboolean tw_adventure_check_all_pictures (const TwAdventure *self, GError **error);
