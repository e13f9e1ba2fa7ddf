/* What a playtest tells the designer: its log, and the labels of its offers. */

#pragma once

#include "edit/walk/walk.h"

void tw_walk_say (TwWalk *self, TwNewsKind kind, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Logs an action that has run. Gifts, fights and moves are left to the caller. */
void tw_walk_report_action (TwWalk *self, const TwAction *action);

void tw_walk_report_place (TwWalk *self);

/* For a walk that began there: says how to get to the entrance, unless that is one or there is none. */
void tw_walk_report_start (TwWalk *self, TwLocation at);

/* Why the party cannot step through a side that no lock holds. */
void tw_walk_report_obstacle (TwWalk *self, TwSide side);

char *tw_walk_label_move (const TwWalk *self, const TwMove *move);

/* The battlemap's name and the numbers, as a heading. */
char *tw_fight_describe (const TwFight *self);
