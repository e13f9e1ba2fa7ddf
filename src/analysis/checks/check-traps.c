/* The checks for states from which the party can never finish. Each problem has the moves that lead into one. */

#include "analysis/checks/checker.h"

#include "analysis/checks/soft-lock-words.h"

/* A problem is kept only with its moves. */
static void
report_traps (TwChecker *checker, TwTrapKind kind, TwDescribeFunc describe)
{
  guint first = checker->problems->len;
  int key;

  for (int tile = 0; checker->traps && tile < checker->movement->n_tiles; tile++)
    if (tw_traps_find (checker->traps, kind, tile, &key))
      tw_checker_flag (checker, MAX (key, 0), tw_movement_index_get_location (checker->movement, tile));
  tw_checker_report (checker, describe, NULL);

  for (guint i = first; i < checker->problems->len; i++) {
    TwProblem *problem = checker->problems->pdata[i];

    problem->moves =
      tw_traps_lead (checker->traps, kind, tw_movement_index_get_number (checker->movement, problem->at));
    if (!problem->moves)
      g_ptr_array_set_size (checker->problems, (int) i);
  }
}

static void
describe_no_return (TwProblem *problem, const TwGroup *group)
{
  guint count = problem->tiles->len;

  tw_problem_say (problem,
                  ngettext ("The party can get to %u tile on %s, but never from there to an entrance or a way out",
                            "The party can get to %u tiles on %s, but never from there to an entrance or a way out",
                            count),
                  count, group->floor);
}

void
tw_check_no_return (TwChecker *checker)
{
  report_traps (checker, TW_TRAP_NO_RETURN, describe_no_return);
}

static void
describe_stranded (TwProblem *problem, const TwGroup *group)
{
  guint count = problem->tiles->len;

  problem->about = g_strdup (tw_pack_get_key (group->checker->pack, group->fault)->name);
  tw_problem_say (
    problem,
    ngettext ("A party without “%s” is stranded on %u tile of %s, cut off from that key and from any way out",
              "A party without “%s” is stranded on %u tiles of %s, cut off from that key and from any way out", count),
    problem->about, count, group->floor);
}

void
tw_check_stranded (TwChecker *checker)
{
  report_traps (checker, TW_TRAP_STRANDED, describe_stranded);
}

static void
describe_loop (TwProblem *problem, const TwGroup *group)
{
  tw_problem_say (problem, _ ("A teleport or chute on %s sends the party round in a loop that never ends"),
                  group->floor);
}

void
tw_check_teleport_loop (TwChecker *checker)
{
  report_traps (checker, TW_TRAP_LOOP, describe_loop);
}

void
tw_check_soft_lock (TwChecker *checker)
{
  g_autoptr (GArray) traps = checker->traps ? tw_traps_list_soft_locks (checker->traps) : NULL;

  for (guint i = 0; traps && i < traps->len; i++) {
    const TwSoftLock *trap = &g_array_index (traps, TwSoftLock, i);
    TwProblem *problem = tw_checker_add (checker);

    problem->message = tw_soft_lock_describe (trap, checker->pack, &problem->at);
    problem->table = problem->at.floor;
    problem->moves = g_array_ref (trap->moves);
    g_array_append_val (problem->tiles, problem->at);
  }
}

void
tw_checker_lead_to_loss (TwChecker *self, TwProblem *problem)
{
  for (guint i = 0; self->traps && !problem->moves && i < problem->tiles->len; i++)
    problem->moves =
      tw_traps_lead (self->traps, TW_TRAP_LOST,
                     tw_movement_index_get_number (self->movement, g_array_index (problem->tiles, TwLocation, i)));
}
