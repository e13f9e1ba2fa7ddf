/* Drop-downs of sets, tiles and tilesets. Their words are plain text, and are cut short before they widen a panel. */

#pragma once

#include "model/adventure/adventure.h"

#include <adwaita.h>

/* `name` is the tooltip and the accessible name. */
void tw_choices_set_up (GtkDropDown *choices, const char *name);

/* Each of these leaves the list alone if it is already right. */
void tw_choices_show_words (GtkDropDown *choices, const char *const *words);
void tw_choices_show_sets (GtkDropDown *choices, const TwAdventure *adventure);

/* All 128 tiles, after `first` unless that is NULL. */
void tw_choices_show_tiles (GtkDropDown *choices, const TwBattlemapSet *set, const char *first);

/* The built-in tilesets in the order of TwArt, and then `last` unless that is NULL. */
void tw_choices_show_arts (AdwComboRow *row, const char *last);
