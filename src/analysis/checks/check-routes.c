/* The checks of where the party can get to, and of the locks on its way. */

#include "analysis/checks/checker.h"

#include "model/events/event-words.h"

/* Each takes a search of its own, so any more are only said to be out of reach. */
#define MOST_KEYS_TRACED 8

static gboolean
has_start (const TwAdventure *adventure)
{
  for (int i = 0; i < tw_adventure_count_zones (adventure); i++)
    if (tw_adventure_get_zone (adventure, i)->has_start)
      return TRUE;
  return FALSE;
}

void
tw_check_no_entrance (TwChecker *checker)
{
  if (tw_adventure_is_world_alone (checker->adventure)) {
    if (!has_start (checker->adventure))
      tw_problem_say (tw_checker_add (checker), _ ("There is no start in the world yet"));
  } else if (checker->adventure->floors->len && !checker->adventure->entrances->len) {
    tw_problem_say (tw_checker_add (checker), _ ("There is no entrance yet, so routes and keys were not checked"));
  }
}

void
tw_check_no_ending (TwChecker *checker)
{
  if (checker->adventure->floors->len && !checker->pack->has_win && !checker->pack->has_exit &&
      !tw_adventure_is_world_alone (checker->adventure))
    tw_problem_say (tw_checker_add (checker), _ ("There is no ending or way out yet"));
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
    if (!checker->fates[number] && !(checker->movement->ways[number] & TW_WAY_SOLID)) {
      TwLocation at = tw_movement_index_get_location (checker->movement, number);

      if (!is_pillar (tw_adventure_find_tile (checker->adventure, at)))
        tw_checker_flag (checker, 0, at);
    }
  }
  tw_checker_report (checker, describe_unreachable, NULL);
}

/* The first tile with an action that passes a test, or TW_NO_LOCATION. */
static TwLocation
find_tile_with (const TwChecker *checker, gboolean (*test) (const TwAction *, gconstpointer), gconstpointer data)
{
  for (int index = 0; index < tw_adventure_count_floors (checker->adventure); index++) {
    const GPtrArray *table = tw_adventure_get_events (checker->adventure, index);
    const TwFloor *floor = tw_adventure_get_floor (checker->adventure, index);
    gboolean has[TW_MAX_EVENT + 1] = { FALSE }, any = FALSE;

    for (guint i = 0; i < table->len; i++)
      for (TwActionIter iter = { .event = table->pdata[i] }; tw_action_iter_next (&iter);)
        any |= has[iter.event->id] |= test (iter.action, data);
    for (int i = 0; any && i < floor->width * floor->height; i++)
      if (has[tw_tile_get (&floor->tiles[i], TW_FIELD_EVENT)])
        return (TwLocation){ i % floor->width, i / floor->width, index };
  }
  return TW_NO_LOCATION;
}

static gboolean
finishes (const TwAction *action, gconstpointer pack)
{
  return action->kind == (((const TwPack *) pack)->has_win ? TW_ACTION_WIN : TW_ACTION_EXIT);
}

static void
describe_no_finish (TwProblem *problem, const TwGroup *group)
{
  tw_problem_say (problem, group->checker->pack->has_win
                             ? _ ("The adventure cannot be finished: the party can never reach an ending")
                             : _ ("The adventure cannot be finished: the party can never take a way out"));
}

void
tw_check_no_finish (TwChecker *checker)
{
  if (!tw_solver_can_finish (checker->solver) && (checker->pack->has_win || checker->pack->has_exit))
    tw_checker_flag (checker, 0, find_tile_with (checker, finishes, checker->pack));
  tw_checker_report (checker, describe_no_finish, NULL);
}

/* Why some locks are never passed: a key that can never be had, or else all that they ask for. */
typedef struct {
  char *about;
  gboolean is_key, behind_own_lock;
  TwLocation source; /* where the key lies, if anything gives it */
} Cause;

static gboolean
gives (const TwAction *action, gconstpointer key)
{
  return action->kind != TW_ACTION_TAKE && g_strcmp0 (action->key, key) == 0;
}

static gboolean
can_be_had (const TwChecker *checker, const char *key)
{
  for (guint i = 0; i < checker->key_order->len; i++)
    if (g_str_equal (g_array_index (checker->key_order, TwKeyFind, i).key, key))
      return TRUE;
  return tw_pack_get_key (checker->pack, tw_pack_find_key (checker->pack, key))->start > 0;
}

static Cause
find_cause (const TwChecker *checker, const TwLock *lock)
{
  const GPtrArray *needs = lock->gate ? lock->gate->opens : lock->rule->needs;

  if (lock->gate && !needs->len)
    return (Cause){ g_strdup (lock->gate->spends), !can_be_had (checker, lock->gate->spends),
                    .source = TW_NO_LOCATION };
  for (guint i = 0; i < needs->len; i++) {
    const TwCondition *condition = needs->pdata[i];

    if (*condition->key && condition->min > 0 && !can_be_had (checker, condition->key))
      return (Cause){ g_strdup (condition->key), TRUE, .source = TW_NO_LOCATION };
  }
  return (Cause){ tw_lock_describe (needs), FALSE, .source = TW_NO_LOCATION };
}

static void
describe_locked_out (TwProblem *problem, const TwGroup *group)
{
  const Cause *cause = &g_array_index ((GArray *) group->user_data, Cause, group->fault);
  g_autofree char *floor = tw_adventure_describe_floor (group->checker->adventure, cause->source.floor);

  /* Words are no name for a mark, since they are translated. */
  problem->about = cause->is_key ? g_strdup (cause->about) : NULL;
  if (!cause->is_key)
    tw_problem_say (problem, _ ("A lock on %s needs %s, which the party can never have when it is there"), group->floor,
                    cause->about);
  else if (cause->source.floor == TW_NO_FLOOR)
    tw_problem_say (problem, _ ("A lock on %s needs “%s”, which nothing gives"), group->floor, cause->about);
  else if (cause->behind_own_lock)
    tw_problem_say (problem, _ ("“%s” on %s lies behind the lock that needs it"), cause->about, floor);
  else
    tw_problem_say (problem, _ ("A lock on %s needs “%s”, which lies out of reach on %s"), group->floor, cause->about,
                    floor);
}

static void
trace_key (const TwChecker *checker, Cause *cause, gboolean searches)
{
  TwLocation behind = TW_NO_LOCATION;

  cause->source = find_tile_with (checker, gives, cause->about);
  if (searches && cause->source.floor != TW_NO_FLOOR)
    behind = tw_graph_find_key_behind_itself (checker->solver->graph, tw_pack_find_key (checker->pack, cause->about));
  cause->behind_own_lock = behind.floor != TW_NO_FLOOR;
  if (cause->behind_own_lock)
    cause->source = behind;
}

static void
clear_cause (gpointer cause)
{
  g_free (((Cause *) cause)->about);
}

void
tw_check_locked_out (TwChecker *checker)
{
  g_autoptr (GArray) causes = g_array_new (FALSE, FALSE, sizeof (Cause));
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);

  g_array_set_clear_func (causes, clear_cause);
  for (guint i = 0; i < checker->barred->len; i++) {
    const TwLock *lock = TW_GRAPH_LOCK (checker->solver->graph, g_array_index (checker->barred, guint, i));
    Cause cause = find_cause (checker, lock);
    gpointer number = GUINT_TO_POINTER (causes->len);

    if (g_hash_table_lookup_extended (numbers, cause.about, NULL, &number)) {
      clear_cause (&cause);
    } else {
      if (cause.is_key)
        trace_key (checker, &cause, causes->len < MOST_KEYS_TRACED);
      g_hash_table_insert (numbers, cause.about, GUINT_TO_POINTER (causes->len));
      g_array_append_val (causes, cause);
    }
    tw_checker_flag (checker, GPOINTER_TO_UINT (number), lock->at);
  }
  tw_checker_report (checker, describe_locked_out, causes);
}

void
tw_check_undecided (TwChecker *checker)
{
  if (!checker->fates)
    tw_problem_say (
      tw_checker_add (checker),
      _ ("The adventure has too many states to search, so it is not known whether a party can get stuck"));
  else if (tw_sets_are_spent ())
    tw_problem_say (tw_checker_add (checker), _ ("The search ran out before it had listed every trap"));
}
