/* What a playtest puts into words beside its log: its offers, its ending, and typed answers. */

#pragma once

#include "edit/walk/walk.h"

/* Adds to `offers`: answers, moves, a switch, "Look", and the ways out and in. */
void tw_walk_list_offers (TwWalk *self);

/* The move that works a thing from its tile. FALSE if arriving there does. */
gboolean tw_walk_find_move (const TwWalk *self, TwThing thing, TwPlayMove *move);

/* What the party does with such a thing, as a button says it. */
const char *tw_walk_name_deed (TwThingKind kind);

/* The side that leads to a neighbouring tile; the one ahead if several do. */
TwSide tw_walk_find_side (const TwWalk *self, TwLocation to);

/* For a walk that began there: says how to get to the entrance, or to make one, unless that is one. */
void tw_walk_report_start (TwWalk *self, TwLocation at);

/* For a walk that is over: a heading, and the designer's last words or what went wrong, which may be empty. */
const char *tw_walk_get_ending (const TwWalk *self);
char *tw_walk_describe_ending (const TwWalk *self);

/* How loosely what was typed may match a riddle's answer, in the order in which they are tried. The games for the web,
 * Godot and C do the same, and tests/games/riddle.json holds them all to it. */
typedef enum {
  TW_MATCH_EXACT,
  TW_MATCH_FOLDED, /* whatever the case, accents, spaces and closing punctuation */
  TW_MATCH_WITHOUT_ARTICLE,
  TW_N_MATCHES
} TwMatch;

gboolean tw_walk_is_answer (const char *typed, const char *answer, TwMatch match);

/* A line for each of the first few monsters of the fight, with its row's numbers. It is empty without any. */
char *tw_walk_describe_monsters (const TwWalk *self);
