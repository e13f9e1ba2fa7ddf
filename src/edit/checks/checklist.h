/* The check at a glance: the steps from a drawing to an adventure that can be finished, and the verdict in a word or
 * two. What is still to be made is told apart from what is wrong. */

#pragma once

#include "edit/checks/background-check.h"

typedef enum {
  TW_STANDING_TO_DO,
  TW_STANDING_CHECKING,
  TW_STANDING_MET,
  TW_STANDING_UNKNOWN,
  TW_STANDING_FAILED,
  TW_N_STANDINGS
} TwStanding;

typedef enum {
  TW_GOAL_ENTRANCE,
  TW_GOAL_ENDING,
  TW_GOAL_KEYS,
  TW_GOAL_FINISH,
  TW_N_GOALS
} TwGoal;

typedef enum {
  TW_REMEDY_NONE,
  TW_REMEDY_PLACE_ENTRANCE,
  TW_REMEDY_PLACE_ENDING,
  TW_REMEDY_PLACE_START,
  TW_REMEDY_SHOW_PROBLEM,
  TW_REMEDY_SHOW_SOLUTION,
  TW_REMEDY_TRY_HARDER,
  TW_N_REMEDIES
} TwRemedy;

typedef struct {
  TwStanding standing;
  const char *text; /* translated; NULL if the adventure has no such goal */
  TwRemedy remedy;
  const TwProblem *problem; /* for TW_REMEDY_SHOW_PROBLEM, in the latest report */
  guint steps;              /* for TW_REMEDY_SHOW_SOLUTION */
} TwChecklistItem;

/* No standing comes from a report of an earlier state. A world with no maze drawn has one goal, which is its start. */
TwChecklistItem tw_checklist_get (TwBackgroundCheck *check, TwGoal goal);

/* Whether an item of the list says all that a problem does. */
gboolean tw_checklist_covers (const TwProblem *problem);

/* The battlemaps that spill into a second record are one entry in a list of problems. So are the unused rows, unless
 * one of them is `chosen`, which may be NULL. This is how many of a report's problems one stands for: all of those for
 * the first of them, 0 for the rest, and 1 for any other. `folded` starts as NULL, and the problems are given in order.
 */
int tw_checklist_fold (const TwReport *report, const TwProblem *problem, const TwProblem *chosen,
                       const TwCheck **folded);

/* What an entry says that stands for `count` problems. */
char *tw_checklist_describe (const TwProblem *problem, int count);

/* Such as "81 steps", "No ending" or "2 errors". TW_STANDING_MET takes no error, and an ending or, for a world alone, a
 * start. While a thing `is_half_placed`, errors are not counted: a lock that is about to get its key is no mistake. */
char *tw_checklist_summarise (TwBackgroundCheck *check, gboolean is_half_placed, TwStanding *standing);

/* Such as "1 error · 2 notes", for the problems of the latest report from one severity down that the list does not
 * cover. It is empty without any. */
char *tw_checklist_count_problems (TwBackgroundCheck *check, TwSeverity worst);

char *tw_describe_steps (guint steps);
