/* The checks of the event table against the tiles, the floors and the battlemaps. */

#include "analysis/checks/checker.h"

#include "model/events/event-sites.h"
#include "model/events/key-uses.h"
#include "model/events/links.h"
#include "model/things/thing-words.h"

#define N_LANDINGS (TW_LANDING_NO_FLOOR + 1)

static void
blame_event (TwProblem *problem, const TwEvent *event, int table)
{
  problem->event = event->id;
  problem->table = table;
  /* Names outlast the renumbering of a merge. */
  problem->about = *event->name ? g_strdup (event->name) : g_strdup_printf ("%d", event->id);
}

static void
describe_bad_move (TwProblem *problem, const TwGroup *group)
{
  static const char *const messages[N_LANDINGS] = {
    [TW_LANDING_ROCK] = N_ ("“%s” on %s leads into solid rock"),
    [TW_LANDING_OFF_FLOOR] = N_ ("“%s” on %s leads off the edge of a floor"),
    [TW_LANDING_NO_FLOOR] = N_ ("“%s” on %s leads to a place that does not exist"),
  };
  const TwEvent *event = tw_adventure_get_event_at (group->checker->adventure, problem->at);
  g_autofree char *title = tw_event_dup_title (event);

  problem->event = event->id;
  tw_problem_say (problem, _ (messages[group->fault]), title, group->floor);
}

static void
check_entrances (TwChecker *checker)
{
  static const char *const messages[N_LANDINGS] = {
    [TW_LANDING_ROCK] = N_ ("Entrance %d is in solid rock"),
    [TW_LANDING_OFF_FLOOR] = N_ ("Entrance %d is off the edge of its floor"),
    [TW_LANDING_NO_FLOOR] = N_ ("Entrance %d is in a place that does not exist"),
  };

  for (int i = 0; i < (int) checker->adventure->entrances->len; i++) {
    TwLocation at = tw_adventure_get_entrance (checker->adventure, i)->at;
    TwLanding landing = tw_adventure_get_landing (checker->adventure, at);
    TwProblem *problem;

    if (landing == TW_LANDING_OPEN)
      continue;
    problem = tw_checker_add (checker);
    problem->at = at.floor < 0 ? TW_NO_LOCATION : at;
    problem->about = g_strdup ("entrance");
    if (landing == TW_LANDING_ROCK)
      g_array_append_val (problem->tiles, at);
    tw_problem_say (problem, _ (messages[landing]), i + 1);
  }
}

void
tw_check_bad_destination (TwChecker *checker)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (TwLink));

  for (int number = 0; number < checker->movement->n_tiles; number++)
    if (checker->movement->ways[number] & TW_WAY_EVENT)
      tw_adventure_add_links (checker->adventure, tw_movement_index_get_location (checker->movement, number), links);
  for (guint i = 0; i < links->len; i++) {
    const TwLink *link = &g_array_index (links, TwLink, i);

    if (link->landing != TW_LANDING_OPEN)
      tw_checker_flag (checker, link->landing, link->from);
  }
  tw_checker_report (checker, describe_bad_move, NULL);
  check_entrances (checker);
}

/* Flags each tile of a table's floors, with its event's id, if that id is wanted. */
static void
flag_uses (TwChecker *checker, int table, const TwEventCounts *wanted)
{
  int index, end;

  for (tw_adventure_get_table_floors (checker->adventure, table, &index, &end); index < end; index++) {
    const TwFloor *floor = tw_adventure_get_floor (checker->adventure, index);

    for (int i = 0; i < floor->width * floor->height; i++) {
      guint id = tw_tile_get (&floor->tiles[i], TW_FIELD_EVENT);

      if (wanted->of[id])
        tw_checker_flag (checker, id, (TwLocation){ i % floor->width, i / floor->width, index });
    }
  }
}

static void
describe_undefined (TwProblem *problem, const TwGroup *group)
{
  guint count = problem->tiles->len;

  problem->event = (int) group->fault;
  tw_problem_say (problem,
                  ngettext ("%u tile on %s has event %u, which is not in the table",
                            "%u tiles on %s have event %u, which is not in the table", count),
                  count, group->floor, group->fault);
}

void
tw_check_undefined_event (TwChecker *checker)
{
  for (int table = 0; table < tw_adventure_count_tables (checker->adventure); table++) {
    TwEventCounts undefined = { 0 };

    for (int id = 1; id <= TW_MAX_EVENT; id++)
      undefined.of[id] = !tw_adventure_find_event (checker->adventure, table, id);
    flag_uses (checker, table, &undefined);
  }
  tw_checker_report (checker, describe_undefined, NULL);
}

void
tw_fix_undefined_event (const TwProblem *problem, TwAdventure *adventure)
{
  for (guint i = 0; i < problem->tiles->len; i++) {
    TwLocation at = g_array_index (problem->tiles, TwLocation, i);

    if (tw_adventure_find_tile (adventure, at) && !tw_adventure_get_event_at (adventure, at))
      tw_tile_set (tw_adventure_edit_tile (adventure, at), TW_FIELD_EVENT, 0);
  }
}

void
tw_check_unused_event (TwChecker *checker)
{
  for (int table = 0; table < tw_adventure_count_tables (checker->adventure); table++) {
    const GPtrArray *events = tw_adventure_get_events (checker->adventure, table);
    TwEventCounts uses = tw_adventure_count_uses (checker->adventure, table);

    for (guint i = 0; i < events->len; i++) {
      const TwEvent *event = events->pdata[i];

      if (!uses.of[event->id]) {
        g_autofree char *title = tw_event_dup_title (event);
        TwProblem *problem = tw_checker_add (checker);

        blame_event (problem, event, table);
        tw_problem_say (problem, _ ("The event “%s” is on no tile"), title);
      }
    }
  }
}

void
tw_fix_unused_event (const TwProblem *problem, TwAdventure *adventure)
{
  if (problem->table < tw_adventure_count_tables (adventure) &&
      !tw_adventure_count_uses (adventure, problem->table).of[problem->event])
    tw_events_put (tw_adventure_edit_events (adventure, problem->table), problem->event, NULL);
}

/* Each key is reported once, where the first event that changes it lies. */
void
tw_check_unused_key (TwChecker *checker)
{
  g_autoptr (GArray) uses = tw_adventure_list_key_uses (checker->adventure, NULL);
  g_autoptr (GArray) sites = uses->len ? tw_adventure_list_event_sites (checker->adventure) : NULL;
  g_autoptr (GHashTable) settled = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < uses->len; i++) {
    const TwKeyUse *use = &g_array_index (uses, TwKeyUse, i);

    if (use->gate || (use->lock && tw_event_sites_get (sites, use->floor, use->event->id)->count))
      g_hash_table_add (settled, (gpointer) use->key);
  }
  for (guint i = 0; i < uses->len; i++) {
    const TwKeyUse *use = &g_array_index (uses, TwKeyUse, i);
    const TwEventSite *site = use->action ? tw_event_sites_get (sites, use->floor, use->event->id) : NULL;

    if (site && site->count && g_hash_table_add (settled, (gpointer) use->key)) {
      g_autofree char *floor = tw_adventure_describe_floor (checker->adventure, site->first.floor);
      TwProblem *problem = tw_checker_add (checker);

      problem->at = site->first;
      problem->table = use->floor;
      problem->event = use->event->id;
      problem->about = g_strdup (use->key);
      g_array_append_val (problem->tiles, problem->at);
      /* Translators: the name of a key or a lever, and that of a floor. */
      tw_problem_say (problem, _ ("“%s” on %s opens nothing"), use->key, floor);
    }
  }
}

static gboolean
is_lost_fight (const TwAdventure *adventure, const TwAction *action)
{
  int set, map;

  return action->kind == TW_ACTION_COMBAT && (action->battlemap.map || action->battlemap.map_number) &&
         !tw_battlemap_ref_resolve (&action->battlemap, adventure, &set, &map);
}

static const TwAction *
find_lost_fight (const TwAdventure *adventure, const TwEvent *event)
{
  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);)
    if (is_lost_fight (adventure, iter.action))
      return iter.action;
  return NULL;
}

static void
blame_fight (const TwChecker *checker, TwProblem *problem, int table, int id)
{
  const TwEvent *event = tw_adventure_find_event (checker->adventure, table, id);
  const TwBattlemapRef *ref = &find_lost_fight (checker->adventure, event)->battlemap;
  g_autofree char *title = tw_event_dup_title (event);

  blame_event (problem, event, table);
  if (ref->map)
    tw_problem_say (problem, _ ("“%s” is fought on the battlemap “%s”, which does not exist"), title, ref->map);
  else
    tw_problem_say (problem, _ ("“%s” is fought on battlemap %d, which does not exist"), title, ref->map_number);
}

static void
describe_lost_fight (TwProblem *problem, const TwGroup *group)
{
  blame_fight (group->checker, problem, problem->at.floor, (int) group->fault);
}

void
tw_check_missing_battlemap (TwChecker *checker)
{
  for (int table = 0; table < tw_adventure_count_tables (checker->adventure); table++) {
    TwEventCounts lost = { 0 }, uses;
    gboolean any = FALSE;

    for (int id = 1; id <= TW_MAX_EVENT; id++) {
      lost.of[id] =
        find_lost_fight (checker->adventure, tw_adventure_find_event (checker->adventure, table, id)) != NULL;
      any |= lost.of[id];
    }
    if (!any)
      continue;
    flag_uses (checker, table, &lost);
    uses = tw_adventure_count_uses (checker->adventure, table);
    for (int id = 1; id <= TW_MAX_EVENT; id++)
      if (lost.of[id] && !uses.of[id])
        blame_fight (checker, tw_checker_add (checker), table, id);
  }
  tw_checker_report (checker, describe_lost_fight, NULL);
}

void
tw_fix_missing_battlemap (const TwProblem *problem, TwAdventure *adventure)
{
  TwEvent *event;

  if ((adventure->event_scope == TW_SCOPE_FLOOR && problem->table >= tw_adventure_count_tables (adventure)) ||
      !tw_adventure_find_event (adventure, problem->table, problem->event))
    return;
  event = tw_adventure_edit_event (adventure, problem->table, problem->event);
  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);)
    if (is_lost_fight (adventure, iter.action))
      tw_battlemap_ref_set (&tw_event_edit_action (event, &iter.path)->battlemap, adventure, -1, -1);
}
