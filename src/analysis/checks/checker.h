/* What the check-* files share: the state of one run, ways to report, and their rows' functions. */

#pragma once

#include "analysis/checks/check.h"
#include "analysis/solver/findings.h"
#include "analysis/solver/traps.h"
#include "model/references/lookup.h"

#include <glib/gi18n.h>

struct TwChecker {
  const TwAdventure *adventure;
  const TwMovementIndex *movement;
  const TwPack *pack;

  /* What a search has found. All but the first are NULL unless it has decided, and the last if that was sound. */
  TwSolver *solver;
  guint8 *fates;     /* TwTileFate for each tile */
  GArray *barred;    /* the locks that are never passed */
  GArray *key_order; /* of TwKeyFind */
  TwTraps *traps;

  GPtrArray *travelled; /* see tw_travel_list_reached; NULL until a check of this stage asks */
  GPtrArray *used_rows; /* for each table, a byte for each row; bad-reference fills it in for unused-row */
  TwLookup *lookup;     /* for the checks of tables */

  const TwCheck *check;
  GPtrArray *problems;
  GPtrArray *flagged; /* for each fault of this check, an array of TwLocation or NULL */
  guint8 *marks;      /* for each tile; all zero between uses */
};

typedef struct {
  const TwChecker *checker;
  guint fault;
  const char *floor; /* its name */
  gpointer user_data;
} TwGroup;

/* Says what is wrong with a group of tiles. */
typedef void (*TwDescribeFunc) (TwProblem *problem, const TwGroup *group);

/* A problem without tiles. */
TwProblem *tw_checker_add (TwChecker *self);
void tw_problem_say (TwProblem *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* `fault` is a small number of the check's own choosing. */
void tw_checker_flag (TwChecker *self, guint fault, TwLocation at);

/* Makes a problem of each group of neighbouring tiles flagged with the same fault, and forgets the flags. */
void tw_checker_report (TwChecker *self, TwDescribeFunc describe, gpointer user_data);

/* Gives a bad destination the moves by which a party is lost there, if any can be. */
void tw_checker_lead_to_loss (TwChecker *self, TwProblem *problem);

/* Sets `intended` on each problem that a mark covers. */
void tw_checker_apply_intents (TwChecker *self);

void tw_check_no_entrance (TwChecker *checker);
void tw_check_no_ending (TwChecker *checker);
void tw_check_unreachable (TwChecker *checker);
void tw_check_no_finish (TwChecker *checker);
void tw_check_no_return (TwChecker *checker);
void tw_check_locked_out (TwChecker *checker);
void tw_check_stranded (TwChecker *checker);
void tw_check_teleport_loop (TwChecker *checker);
void tw_check_soft_lock (TwChecker *checker);
void tw_check_undecided (TwChecker *checker);
void tw_check_bad_destination (TwChecker *checker);
void tw_check_undefined_event (TwChecker *checker);
void tw_check_unused_event (TwChecker *checker);
void tw_check_unused_key (TwChecker *checker);
void tw_check_missing_battlemap (TwChecker *checker);
void tw_check_half_locked (TwChecker *checker);
void tw_check_lock_without_door (TwChecker *checker);
void tw_check_one_sided (TwChecker *checker);
void tw_check_open_edge (TwChecker *checker);
void tw_check_undefined_value (TwChecker *checker);
void tw_check_missing_art (TwChecker *checker);
void tw_check_over_record (TwChecker *checker);
void tw_check_over_budget (TwChecker *checker);
void tw_check_stray_units (TwChecker *checker);
void tw_check_cut_off (TwChecker *checker);
void tw_check_bad_reference (TwChecker *checker);
void tw_check_bad_value (TwChecker *checker);
void tw_check_unused_row (TwChecker *checker);
void tw_check_over_zone (TwChecker *checker);
void tw_check_bad_exit (TwChecker *checker);
void tw_check_unreachable_zone (TwChecker *checker);
void tw_check_open_border (TwChecker *checker);
void tw_check_unmatched_tag (TwChecker *checker);
void tw_check_zone_art (TwChecker *checker);
void tw_check_misspelt_key (TwChecker *checker);
void tw_check_merge_conflict (TwChecker *checker);

void tw_fix_bad_exit (const TwProblem *problem, TwAdventure *adventure);
void tw_fix_open_border (const TwProblem *problem, TwAdventure *adventure);
void tw_fix_merge_conflict (const TwProblem *problem, TwAdventure *adventure);
void tw_fix_one_sided (const TwProblem *problem, TwAdventure *adventure);
void tw_fix_open_edge (const TwProblem *problem, TwAdventure *adventure);
void tw_fix_undefined_event (const TwProblem *problem, TwAdventure *adventure);
void tw_fix_unused_event (const TwProblem *problem, TwAdventure *adventure);
void tw_fix_missing_battlemap (const TwProblem *problem, TwAdventure *adventure);
