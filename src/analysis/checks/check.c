#include "analysis/checks/checker.h"

const TwCheck tw_checks[] = {
  { "merge-conflict", N_ ("Changed by both sides of a merge"), TW_SEVERITY_ERROR, TW_CHECK_QUICK,
    tw_check_merge_conflict, N_ ("Keep It as It Is"), tw_fix_merge_conflict },
  { "no-entrance", N_ ("No entrance"), TW_SEVERITY_NOTE, TW_CHECK_QUICK, tw_check_no_entrance, NULL, NULL },
  { "no-ending", N_ ("No ending"), TW_SEVERITY_NOTE, TW_CHECK_QUICK, tw_check_no_ending, NULL, NULL },
  { "unreachable", N_ ("Unreachable tiles"), TW_SEVERITY_WARNING, TW_CHECK_DECIDED, tw_check_unreachable, NULL, NULL },
  { "no-finish", N_ ("No way to finish"), TW_SEVERITY_ERROR, TW_CHECK_DECIDED, tw_check_no_finish, NULL, NULL },
  { "no-return", N_ ("No way back"), TW_SEVERITY_ERROR, TW_CHECK_DECIDED, tw_check_no_return, NULL, NULL },
  { "locked-out", N_ ("Key out of reach"), TW_SEVERITY_ERROR, TW_CHECK_DECIDED, tw_check_locked_out, NULL, NULL },
  { "stranded", N_ ("Stranded without a key"), TW_SEVERITY_ERROR, TW_CHECK_DECIDED, tw_check_stranded, NULL, NULL },
  { "bad-destination", N_ ("Bad destination"), TW_SEVERITY_ERROR, TW_CHECK_QUICK, tw_check_bad_destination, NULL,
    NULL },
  { "teleport-loop", N_ ("Endless teleport"), TW_SEVERITY_ERROR, TW_CHECK_DECIDED, tw_check_teleport_loop, NULL, NULL },
  { "soft-lock", N_ ("Soft lock"), TW_SEVERITY_ERROR, TW_CHECK_DECIDED, tw_check_soft_lock, NULL, NULL },
  { "undefined-event", N_ ("Undefined event"), TW_SEVERITY_ERROR, TW_CHECK_QUICK, tw_check_undefined_event,
    N_ ("Clear the Event"), tw_fix_undefined_event },
  { "unused-event", N_ ("Unused event"), TW_SEVERITY_NOTE, TW_CHECK_QUICK, tw_check_unused_event,
    N_ ("Delete the Event"), tw_fix_unused_event },
  { "unused-key", N_ ("Key that opens nothing"), TW_SEVERITY_NOTE, TW_CHECK_QUICK, tw_check_unused_key, NULL, NULL },
  { "half-locked", N_ ("Half a lock"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_half_locked,
    N_ ("Lock Both Sides"), NULL },
  { "lock-without-door", N_ ("Lock without a door"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_lock_without_door,
    N_ ("Make It a Locked Door"), NULL },
  { "one-sided", N_ ("One-sided edge"), TW_SEVERITY_NOTE, TW_CHECK_QUICK, tw_check_one_sided,
    N_ ("Make Both Sides Match"), tw_fix_one_sided },
  { "open-edge", N_ ("Open rim"), TW_SEVERITY_WARNING, TW_CHECK_DECIDED, tw_check_open_edge, N_ ("Close the Rim"),
    tw_fix_open_edge },
  { "undefined-value", N_ ("Undefined value"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_undefined_value, NULL,
    NULL },
  { "missing-art", N_ ("Missing picture"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_missing_art, NULL, NULL },
  { "over-record", N_ ("Past one record"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_over_record, NULL, NULL },
  { "over-budget", N_ ("Too large to export"), TW_SEVERITY_ERROR, TW_CHECK_QUICK, tw_check_over_budget, NULL, NULL },
  { "stray-units", N_ ("Stray units"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_stray_units, NULL, NULL },
  { "cut-off", N_ ("Sides cut off"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_cut_off, NULL, NULL },
  { "missing-battlemap", N_ ("Missing battlemap"), TW_SEVERITY_ERROR, TW_CHECK_QUICK, tw_check_missing_battlemap,
    N_ ("Use No Battlemap"), tw_fix_missing_battlemap },
  { "bad-reference", N_ ("Missing row, key or picture"), TW_SEVERITY_ERROR, TW_CHECK_QUICK, tw_check_bad_reference,
    NULL, NULL },
  { "bad-value", N_ ("Value that does not fit"), TW_SEVERITY_ERROR, TW_CHECK_QUICK, tw_check_bad_value, NULL, NULL },
  { "unused-row", N_ ("Unused row"), TW_SEVERITY_NOTE, TW_CHECK_QUICK, tw_check_unused_row, NULL, NULL },
  { "over-zone", N_ ("Zone over budget"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_over_zone, NULL, NULL },
  { "bad-exit", N_ ("Bad exit"), TW_SEVERITY_ERROR, TW_CHECK_QUICK, tw_check_bad_exit, N_ ("Remove the Exit"),
    tw_fix_bad_exit },
  { "unreachable-zone", N_ ("Unreachable zone or exit"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_unreachable_zone,
    NULL, NULL },
  { "open-border", N_ ("Open border"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_open_border,
    N_ ("Close the Border"), tw_fix_open_border },
  { "unmatched-tag", N_ ("Fights without a battlemap"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_unmatched_tag,
    NULL, NULL },
  { "misspelt-key", N_ ("Misspelling in the file"), TW_SEVERITY_WARNING, TW_CHECK_QUICK, tw_check_misspelt_key, NULL,
    NULL },
  { "undecided", N_ ("Not decided"), TW_SEVERITY_WARNING, TW_CHECK_LAST, tw_check_undecided, NULL, NULL },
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
    TwRegion *region = tw_region_new (floor->width, floor->height);

    for (int i = 0; checker->fates && i < floor->width * floor->height; i++)
      region->tiles[i] = checker->fates[checker->movement->starts[index] + i] & TW_TILE_ARRIVED;
    g_ptr_array_add (regions, region);
  }
  return regions;
}

static void
run_stage (TwChecker *checker, TwCheckStage stage, GCancellable *cancellable)
{
  g_autofree guint8 *marks = g_malloc0 (checker->movement->n_tiles + 1);
  g_autoptr (GPtrArray) flagged = g_ptr_array_new ();
  g_autoptr (TwLookup) lookup = tw_lookup_new (checker->adventure);

  checker->lookup = lookup;
  checker->marks = marks;
  checker->flagged = flagged;
  for (checker->check = tw_checks; checker->check->id && !g_cancellable_is_cancelled (cancellable); checker->check++)
    if (checker->check->stage == stage)
      checker->check->run (checker);
  g_clear_pointer (&checker->travelled, g_ptr_array_unref);
  g_clear_pointer (&checker->used_rows, g_ptr_array_unref);
}

/* Takes over the checker's problems and its order of keys. */
static TwReport *
make_report (TwChecker *checker, TwVerdict verdict, GCancellable *cancellable)
{
  g_autoptr (TwReport) report = g_atomic_rc_box_new0 (TwReport);

  g_ptr_array_sort (checker->problems, compare_problems);
  tw_checker_apply_intents (checker);
  *report = (TwReport){
    .movement = tw_movement_index_ref (checker->movement),
    .pack = tw_pack_ref (checker->pack),
    .problems = checker->problems,
    .reachable = list_reachable (checker),
    .key_order = checker->key_order ? checker->key_order : g_array_new (FALSE, FALSE, sizeof (TwKeyFind)),
    .verdict = verdict,
    .is_world_alone = tw_adventure_is_world_alone (checker->adventure),
    .solution = checker->solver && checker->solver->solution ? g_array_ref (checker->solver->solution) : NULL,
  };
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&report);
}

TwReport *
tw_check_quickly (const TwAdventure *adventure, GCancellable *cancellable)
{
  g_autoptr (TwMovementIndex) movement = tw_movement_index_new (adventure);
  g_autoptr (TwPack) pack = tw_pack_new (adventure);
  TwChecker checker = { adventure, movement, pack,
                        .problems = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_problem_free) };

  run_stage (&checker, TW_CHECK_QUICK, cancellable);
  return make_report (&checker, adventure->entrances->len ? TW_VERDICT_PENDING : TW_VERDICT_NONE, cancellable);
}

/* FALSE if the budget ran out. */
static gboolean
survey (TwChecker *checker)
{
  const TwSolver *solver = checker->solver;
  g_autofree guint8 *fates = tw_flow_survey_tiles (solver->reach);
  g_autoptr (GArray) barred = tw_flow_list_barred_locks (solver->reach);
  const GPtrArray *gains = solver->reach->finds;

  if (tw_sets_are_spent ())
    return FALSE;
  checker->fates = g_steal_pointer (&fates);
  checker->barred = g_steal_pointer (&barred);
  checker->key_order = g_array_new (FALSE, FALSE, sizeof (TwKeyFind));
  for (guint i = 0; i < gains->len; i++) {
    const TwSign *sign = gains->pdata[i];
    TwKeyFind find = { tw_pack_get_key (checker->pack, sign->subject)->name,
                       tw_movement_index_get_location (checker->movement, sign->tile) };

    g_array_append_val (checker->key_order, find);
  }
  tw_sets_renew ();
  return TRUE;
}

static TwVerdict
run_search_checks (TwChecker *checker, GCancellable *cancellable)
{
  gboolean is_explained = FALSE;

  if (!checker->solver->is_decided || !survey (checker))
    return TW_VERDICT_UNDECIDED;
  if (!checker->solver->is_sound)
    checker->traps = tw_traps_new (checker->solver);
  /* With no entrance that can be used, that is all there is to say. */
  if (checker->solver->graph->hops->len == 0)
    return checker->solver->is_sound ? TW_VERDICT_SOUND : TW_VERDICT_BROKEN;

  for (guint i = 0; i < checker->problems->len; i++)
    if (((TwProblem *) checker->problems->pdata[i])->check->run == tw_check_bad_destination)
      tw_checker_lead_to_loss (checker, checker->problems->pdata[i]);
  run_stage (checker, TW_CHECK_DECIDED, cancellable);
  for (guint i = 0; i < checker->problems->len; i++) {
    const TwProblem *problem = checker->problems->pdata[i];

    is_explained |= problem->moves || problem->check->run == tw_check_no_finish;
  }
  return checker->solver->is_sound ? TW_VERDICT_SOUND : is_explained ? TW_VERDICT_BROKEN : TW_VERDICT_UNDECIDED;
}

static gpointer
copy_problem (gconstpointer problem, G_GNUC_UNUSED gpointer user_data)
{
  return tw_problem_copy (problem);
}

TwReport *
tw_check_exactly (const TwReport *quick, guint effort, GCancellable *cancellable)
{
  TwChecker checker = { quick->pack->adventure, quick->movement, quick->pack, .solver = NULL };
  g_autoptr (TwSolver) solver = NULL;
  TwVerdict verdict;
  TwReport *report;

  if (quick->verdict != TW_VERDICT_PENDING)
    return tw_report_ref (quick);
  checker.solver = solver = tw_solver_new (quick->pack, quick->movement, effort, cancellable);
  checker.problems = g_ptr_array_copy (quick->problems, copy_problem, NULL);
  verdict = run_search_checks (&checker, cancellable);
  if (verdict != TW_VERDICT_SOUND)
    run_stage (&checker, TW_CHECK_LAST, cancellable);
  report = make_report (&checker, verdict, cancellable);

  g_clear_pointer (&checker.traps, tw_traps_free);
  g_clear_pointer (&checker.barred, g_array_unref);
  g_free (checker.fates);
  return report;
}

TwReport *
tw_check_adventure (const TwAdventure *adventure, guint effort)
{
  g_autoptr (TwReport) quick = tw_check_quickly (adventure, NULL);

  return tw_check_exactly (quick, effort, NULL);
}

TwReport *
tw_report_ref (const TwReport *self)
{
  return g_atomic_rc_box_acquire ((TwReport *) self);
}

static void
clear_report (gpointer data)
{
  TwReport *self = data;

  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->reachable);
  g_array_unref (self->key_order);
  g_clear_pointer (&self->solution, g_array_unref);
  tw_pack_unref (self->pack);
  tw_movement_index_unref (self->movement);
}

void
tw_report_unref (TwReport *self)
{
  g_atomic_rc_box_release_full (self, clear_report);
}

const char *
tw_verdict_get_key (TwVerdict verdict)
{
  return (const char *[]){
    [TW_VERDICT_SOUND] = "sound", [TW_VERDICT_BROKEN] = "broken", [TW_VERDICT_UNDECIDED] = "undecided"
  }[verdict];
}

char *
tw_report_describe_verdict (const TwReport *self)
{
  switch (self->verdict) {
  case TW_VERDICT_PENDING:
    return g_strdup (_ ("Searching for ways to get stuck…"));
  case TW_VERDICT_SOUND:
    if (!self->solution)
      return g_strdup (_ ("The party can always get back outside. There is no ending yet."));
    return g_strdup_printf (ngettext ("It can be finished, and never gets stuck. One solution takes %u move.",
                                      "It can be finished, and never gets stuck. One solution takes %u moves.",
                                      self->solution->len),
                            self->solution->len);
  case TW_VERDICT_BROKEN:
    if (self->solution)
      return g_strdup (_ ("It can be finished, but a party can get stuck."));
    return g_strdup (self->pack->has_win || self->pack->has_exit ? _ ("It cannot be finished.")
                                                                 : _ ("A party can get stuck."));
  case TW_VERDICT_UNDECIDED:
    return g_strdup (_ ("It is not known whether a party can get stuck."));
  default:
    return NULL;
  }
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
