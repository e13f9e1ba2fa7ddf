#include "analysis/checks/checker.h"

const TwCheck tw_checks[] = {
  { "no-entrance", N_ ("No entrance"), TW_SEVERITY_NOTE, FALSE, tw_check_no_entrance, NULL, NULL },
  { "unreachable", N_ ("Unreachable tiles"), TW_SEVERITY_WARNING, TRUE, tw_check_unreachable, NULL, NULL },
  { "no-finish", N_ ("No way to finish"), TW_SEVERITY_ERROR, TRUE, tw_check_no_finish, NULL, NULL },
  { "no-return", N_ ("No way back"), TW_SEVERITY_ERROR, TRUE, tw_check_no_return, NULL, NULL },
  { "locked-out", N_ ("Key out of reach"), TW_SEVERITY_ERROR, TRUE, tw_check_locked_out, NULL, NULL },
  { "stranded", N_ ("Stranded without a key"), TW_SEVERITY_ERROR, TRUE, tw_check_stranded, NULL, NULL },
  { "bad-destination", N_ ("Bad destination"), TW_SEVERITY_ERROR, FALSE, tw_check_bad_destination, NULL, NULL },
  { "teleport-loop", N_ ("Endless teleport"), TW_SEVERITY_ERROR, FALSE, tw_check_teleport_loop, NULL, NULL },
  { "undefined-event", N_ ("Undefined event"), TW_SEVERITY_ERROR, FALSE, tw_check_undefined_event,
    N_ ("Clear the Event"), tw_fix_undefined_event },
  { "unused-event", N_ ("Unused event"), TW_SEVERITY_NOTE, FALSE, tw_check_unused_event, N_ ("Delete the Event"),
    tw_fix_unused_event },
  { "one-sided", N_ ("One-sided edge"), TW_SEVERITY_NOTE, FALSE, tw_check_one_sided, N_ ("Make Both Sides Match"),
    tw_fix_one_sided },
  { "open-edge", N_ ("Open rim"), TW_SEVERITY_WARNING, TRUE, tw_check_open_edge, N_ ("Close the Rim"),
    tw_fix_open_edge },
  { "undefined-value", N_ ("Undefined value"), TW_SEVERITY_WARNING, FALSE, tw_check_undefined_value, NULL, NULL },
  { "missing-art", N_ ("Missing picture"), TW_SEVERITY_WARNING, FALSE, tw_check_missing_art, NULL, NULL },
  { "over-record", N_ ("Past one record"), TW_SEVERITY_WARNING, FALSE, tw_check_over_record, NULL, NULL },
  { "over-budget", N_ ("Too large to export"), TW_SEVERITY_ERROR, FALSE, tw_check_over_budget, NULL, NULL },
  { "stray-units", N_ ("Stray units"), TW_SEVERITY_WARNING, FALSE, tw_check_stray_units, NULL, NULL },
  { "cut-off", N_ ("Sides cut off"), TW_SEVERITY_WARNING, FALSE, tw_check_cut_off, NULL, NULL },
  { "missing-battlemap", N_ ("Missing battlemap"), TW_SEVERITY_ERROR, FALSE, tw_check_missing_battlemap, NULL, NULL },
  { "misspelt-key", N_ ("Misspelling in the file"), TW_SEVERITY_WARNING, FALSE, tw_check_misspelt_key, NULL, NULL },
  { 0 },
};

static const struct {
  const char *key, *label;
} severities[TW_N_SEVERITIES] = { { "error", NC_ ("severity", "Error") },
                                  { "warning", NC_ ("severity", "Warning") },
                                  { "note", NC_ ("severity", "Note") } };

const char *
tw_severity_get_key (TwSeverity severity)
{
  return severities[severity].key;
}

const char *
tw_severity_describe (TwSeverity severity)
{
  return g_dpgettext2 (NULL, "severity", severities[severity].label);
}

static int
compare_problems (gconstpointer first, gconstpointer second)
{
  const TwProblem *a = *(TwProblem *const *) first, *b = *(TwProblem *const *) second;

  if (a->check->severity != b->check->severity)
    return (int) a->check->severity - (int) b->check->severity;
  return a->check != b->check ? (int) (a->check - b->check) : tw_location_compare (&a->at, &b->at);
}

static GPtrArray *
list_reachable (const TwChecker *checker)
{
  GPtrArray *regions = g_ptr_array_new_with_free_func (g_free);

  for (int index = 0; index < tw_adventure_count_floors (checker->adventure); index++) {
    const TwFloor *floor = tw_adventure_get_floor (checker->adventure, index);
    const int *nodes = checker->graph->nodes + checker->movement->starts[index];
    TwRegion *region = tw_region_new (floor->width, floor->height);

    for (int i = 0; i < floor->width * floor->height; i++)
      region->tiles[i] = nodes[i] != TW_NO_NODE && checker->gathering->flags[nodes[i]] & TW_NODE_ARRIVED;
    g_ptr_array_add (regions, region);
  }
  return regions;
}

TwReport *
tw_check_adventure (const TwAdventure *adventure, GCancellable *cancellable, GError **error)
{
  g_autoptr (TwReport) report = g_new0 (TwReport, 1);
  TwMovementIndex *movement = tw_movement_index_new (adventure);
  TwGraph *graph = tw_graph_new (movement);
  g_autoptr (TwGathering) gathering = tw_gathering_new (graph, NULL, NULL, cancellable);
  g_autofree guint8 *escapes = tw_graph_find_escapes (graph, &gathering->party);
  g_autofree guint8 *marks = g_malloc0 (movement->n_tiles + 1);
  g_autoptr (GPtrArray) flagged = g_ptr_array_new ();
  GPtrArray *problems = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_problem_free);
  TwChecker checker = {
    adventure, movement, graph, gathering, escapes, cancellable, tw_checks, problems, flagged, marks
  };

  for (; checker.check->id && !g_cancellable_is_cancelled (cancellable); checker.check++)
    if (graph->entrances->len || !checker.check->needs_entrance)
      checker.check->run (&checker);
  g_ptr_array_sort (problems, compare_problems);
  tw_checker_apply_intents (&checker);

  *report = (TwReport){ movement, problems, list_reachable (&checker), g_array_ref (gathering->finds),
                        g_hash_table_ref (gathering->party.keys) };
  tw_graph_free (graph);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&report);
}

void
tw_report_free (TwReport *self)
{
  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->reachable);
  g_array_unref (self->key_order);
  g_hash_table_unref (self->keys);
  tw_movement_index_free (self->movement);
  g_free (self);
}

int
tw_report_count (const TwReport *self, TwSeverity severity)
{
  int count = 0;

  for (guint i = 0; i < self->problems->len; i++) {
    const TwProblem *problem = self->problems->pdata[i];

    count += problem->check->severity == severity && !problem->intended;
  }
  return count;
}
