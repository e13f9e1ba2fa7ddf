/* The checks that follow the party from the entrances. */

#include "analysis/checks/checker.h"

/* Flags the tiles of each node whose fault is not 0. */
static void
flag_nodes (TwChecker *checker, const guint *faults)
{
  for (int number = 0; number < checker->movement->n_tiles; number++) {
    int node = checker->graph->nodes[number];

    if (node != TW_NO_NODE && faults[node])
      tw_checker_flag (checker, faults[node], tw_movement_index_get_location (checker->movement, number));
  }
}

void
tw_check_no_entrance (TwChecker *checker)
{
  if (checker->adventure->floors->len && !checker->adventure->entrances->len)
    tw_problem_say (tw_checker_add (checker), _ ("There is no entrance yet, so routes and keys were not checked"));
}

static gboolean
is_pillar (const TwTile *tile)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (tw_tile_get_side (tile, side) != TW_EDGE_WALL)
      return FALSE;
  return !tw_tile_get (tile, TW_FIELD_EVENT);
}

static void
describe_unreachable (TwProblem *problem, const TwGroup *group)
{
  guint count = problem->tiles->len;

  tw_problem_say (
    problem, ngettext ("The party can never reach %u tile on %s", "The party can never reach %u tiles on %s", count),
    count, group->floor);
}

void
tw_check_unreachable (TwChecker *checker)
{
  for (int number = 0; number < checker->movement->n_tiles; number++) {
    int node = checker->graph->nodes[number];

    if (node != TW_NO_NODE && !(checker->gathering->flags[node] & TW_NODE_ARRIVED)) {
      TwLocation at = tw_movement_index_get_location (checker->movement, number);

      if (!is_pillar (tw_adventure_find_tile (checker->adventure, at)))
        tw_checker_flag (checker, 0, at);
    }
  }
  tw_checker_report (checker, describe_unreachable, NULL);
}

static gboolean
find_tile_with (const TwChecker *checker, TwActionKind kind, const char *key, TwLocation *at)
{
  for (int number = 0; number < checker->movement->n_tiles; number++) {
    const TwEvent *event = NULL;

    if (checker->movement->ways[number] & TW_WAY_EVENT) {
      *at = tw_movement_index_get_location (checker->movement, number);
      event = tw_adventure_get_event_at (checker->adventure, *at);
    }
    for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);)
      if (iter.action->kind == kind && g_strcmp0 (iter.action->key, key) == 0)
        return TRUE;
  }
  return FALSE;
}

static void
describe_no_finish (TwProblem *problem, const TwGroup *group)
{
  tw_problem_say (problem,
                  _ ("The adventure cannot be finished: the party can never take the way out on %s, or any other"),
                  group->floor);
}

void
tw_check_no_finish (TwChecker *checker)
{
  TwLocation at;

  if (!checker->gathering->finished && find_tile_with (checker, TW_ACTION_EXIT, NULL, &at))
    tw_checker_flag (checker, 0, at);
  tw_checker_report (checker, describe_no_finish, NULL);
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
  g_autofree guint *faults = g_new0 (guint, checker->graph->n_nodes + 1);

  for (int node = 0; node < checker->graph->n_nodes; node++)
    faults[node] = checker->gathering->flags[node] & TW_NODE_STOOD && !checker->escapes[node];
  flag_nodes (checker, faults);
  tw_checker_report (checker, describe_no_return, NULL);
}

/* Whether holding the key would let the party get to where it lies. */
static gboolean
find_behind_own_lock (const TwChecker *checker, const char *key, TwLocation *at)
{
  g_autoptr (TwGathering) with = tw_gathering_new (checker->graph, NULL, key, checker->cancellable);
  g_autoptr (TwOutcome) outcome = tw_outcome_new ();

  for (int gate = 0; gate < checker->graph->n_gates; gate++) {
    if (!(with->flags[gate] & TW_NODE_ARRIVED))
      continue;
    tw_movement_index_find_moves (checker->movement, g_array_index (checker->graph->gates, TwLocation, gate),
                                  &with->party, TRUE, outcome);
    if (g_ptr_array_find_with_equal_func (outcome->gifts, key, g_str_equal, NULL)) {
      *at = g_array_index (checker->graph->gates, TwLocation, gate);
      return TRUE;
    }
  }
  return FALSE;
}

typedef struct {
  const char *key;
  char *floor; /* where it lies, or NULL if nothing gives it */
  gboolean behind_own_lock;
} LostKey;

static void
describe_locked_out (TwProblem *problem, const TwGroup *group)
{
  const LostKey *lost = group->user_data;

  problem->about = g_strdup (lost->key);
  if (!lost->floor)
    tw_problem_say (problem, _ ("A lock on %s needs “%s”, which nothing gives"), group->floor, lost->key);
  else if (lost->behind_own_lock)
    tw_problem_say (problem, _ ("“%s” on %s lies behind the lock that needs it"), lost->key, lost->floor);
  else
    tw_problem_say (problem, _ ("A lock on %s needs “%s”, which lies out of reach on %s"), group->floor, lost->key,
                    lost->floor);
}

void
tw_check_locked_out (TwChecker *checker)
{
  const GArray *locks = checker->gathering->locks;
  g_autoptr (TwKeys) done = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint first = 0; first < locks->len && !g_cancellable_is_cancelled (checker->cancellable); first++) {
    LostKey lost = { .key = g_array_index (locks, TwFailedLock, first).key };
    TwLocation at;

    if (!g_hash_table_add (done, (gpointer) lost.key))
      continue;
    if (find_tile_with (checker, TW_ACTION_GIVE, lost.key, &at)) {
      lost.behind_own_lock = find_behind_own_lock (checker, lost.key, &at);
      lost.floor = tw_adventure_describe_floor (checker->adventure, at.floor);
    }
    for (guint i = first; i < locks->len; i++) {
      const TwFailedLock *lock = &g_array_index (locks, TwFailedLock, i);

      if (g_str_equal (lock->key, lost.key))
        tw_checker_flag (checker, 0, g_array_index (checker->graph->gates, TwLocation, lock->gate));
    }
    tw_checker_report (checker, describe_locked_out, &lost);
    g_free (lost.floor);
  }
}

static void
describe_stranded (TwProblem *problem, const TwGroup *group)
{
  guint count = problem->tiles->len;

  problem->about = g_strdup (g_array_index (group->checker->gathering->finds, TwKeyFind, group->fault - 1).key);
  tw_problem_say (
    problem,
    ngettext ("A party without “%s” is stranded on %u tile of %s, cut off from that key and from any way out",
              "A party without “%s” is stranded on %u tiles of %s, cut off from that key and from any way out", count),
    problem->about, count, group->floor);
}

/* Withholding one key also withholds those behind it, so a trap shows up for several. It is blamed on the first whose
 * own lock is in the trap, or else on the first. Tiles with no return at all have their own check. */
static void
blame_key (TwChecker *checker, guint find, guint *faults, guint8 *certain)
{
  const char *key = g_array_index (checker->gathering->finds, TwKeyFind, find).key;
  g_autoptr (TwGathering) without = tw_gathering_new (checker->graph, key, NULL, checker->cancellable);
  g_autofree guint8 *escapes = tw_graph_find_escapes (checker->graph, &without->party);
  gboolean own_lock = FALSE;

  for (guint i = 0; i < without->locks->len; i++) {
    const TwFailedLock *lock = &g_array_index (without->locks, TwFailedLock, i);

    own_lock |= !escapes[lock->gate] && g_str_equal (lock->key, key);
  }
  for (int node = 0; node < checker->graph->n_nodes; node++) {
    gboolean no_return = checker->gathering->flags[node] & TW_NODE_STOOD && !checker->escapes[node];

    if (without->flags[node] & TW_NODE_STOOD && !escapes[node] && !no_return &&
        (!faults[node] || (own_lock && !certain[node]))) {
      faults[node] = find + 1;
      certain[node] = own_lock;
    }
  }
}

void
tw_check_stranded (TwChecker *checker)
{
  const GArray *finds = checker->gathering->finds;
  g_autofree guint *faults = g_new0 (guint, checker->graph->n_nodes + 1);
  g_autofree guint8 *certain = g_malloc0 (checker->graph->n_nodes + 1);

  for (guint i = 0; i < finds->len && !g_cancellable_is_cancelled (checker->cancellable); i++)
    if (g_hash_table_contains (checker->graph->needed, g_array_index (finds, TwKeyFind, i).key))
      blame_key (checker, i, faults, certain);
  flag_nodes (checker, faults);
  tw_checker_report (checker, describe_stranded, NULL);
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
  tw_gathering_find_other_loops (checker->gathering, checker->graph);
  for (int gate = 0; gate < checker->graph->n_gates; gate++)
    if (checker->gathering->flags[gate] & TW_NODE_LOOPS)
      tw_checker_flag (checker, 0, g_array_index (checker->graph->gates, TwLocation, gate));
  tw_checker_report (checker, describe_loop, NULL);
}
