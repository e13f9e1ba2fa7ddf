/* What a playtest puts into words beside its log: its offers, its ending, and typed answers. */

#pragma once

#include "edit/walk/walk.h"

/* Adds to `offers`: answers, moves, "Look", and the ways out and in. */
void tw_walk_list_offers (TwWalk *self);

/* The side that leads to a neighbouring tile; the one ahead if several do. */
TwSide tw_walk_find_side (const TwWalk *self, TwLocation to);

/* For a walk that began there: says how to get to the entrance, unless that is one or there is none. */
void tw_walk_report_start (TwWalk *self, TwLocation at);

/* For a walk that is over: a heading, and the designer's last words or what went wrong, which may be empty. */
const char *tw_walk_get_ending (const TwWalk *self);
char *tw_walk_describe_ending (const TwWalk *self);

/* Without its case, accents and outer spaces. */
char *tw_walk_fold_answer (const char *text);
