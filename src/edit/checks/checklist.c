#include "edit/checks/checklist.h"

#include <glib/gi18n.h>

static const char *const goals[TW_N_GOALS] = { N_ ("An entrance"), N_ ("An ending"), N_ ("Every lock has its key"),
                                               N_ ("Can be finished, and never gets stuck") };

static gboolean
is_of (const TwProblem *problem, const char *check)
{
  return g_str_equal (problem->check->id, check);
}

static gboolean
is_bad_entrance (const TwProblem *problem)
{
  return is_of (problem, "bad-destination") && !problem->event;
}

static gboolean
is_lost_key (const TwProblem *problem)
{
  return is_of (problem, "locked-out") && !problem->intended;
}

static gboolean
is_dead_end (const TwProblem *problem)
{
  return problem->moves || is_of (problem, "no-finish");
}

static const TwProblem *
find_problem (const TwReport *report, gboolean (*test) (const TwProblem *problem))
{
  for (guint i = 0; i < report->problems->len; i++)
    if (test (report->problems->pdata[i]))
      return report->problems->pdata[i];
  return NULL;
}

/* Fails an item with the first problem that passes a test, if there is one. */
static gboolean
blame (TwChecklistItem *item, const TwReport *report, gboolean (*test) (const TwProblem *problem))
{
  const TwProblem *problem = find_problem (report, test);

  if (problem)
    *item = (TwChecklistItem){ TW_STANDING_FAILED, item->text, TW_REMEDY_SHOW_PROBLEM, problem, 0 };
  return problem != NULL;
}

static gboolean
has_ending (const TwReport *report)
{
  return report->pack->has_win || report->pack->has_exit;
}

/* Whether a party can come in at all, without which no lock has been tried. */
static gboolean
has_start (const TwReport *report)
{
  const TwAdventure *adventure = report->movement->adventure;

  for (int i = 0; i < (int) adventure->entrances->len; i++)
    if (tw_adventure_get_landing (adventure, tw_adventure_get_entrance (adventure, i)->at) == TW_LANDING_OPEN)
      return TRUE;
  return FALSE;
}

static gboolean
is_missing_entrance (const TwProblem *problem)
{
  return is_of (problem, "no-entrance");
}

static TwChecklistItem
judge_world (TwBackgroundCheck *check, TwGoal goal)
{
  TwChecklistItem item = { .standing = TW_STANDING_TO_DO };

  if (goal != TW_GOAL_ENTRANCE)
    return item;
  item.text = _ ("A start in the world");
  if (!tw_background_check_is_current (check))
    item.standing = TW_STANDING_CHECKING;
  else if (find_problem (tw_background_check_get_report (check), is_missing_entrance))
    item.remedy = TW_REMEDY_PLACE_START;
  else
    item.standing = TW_STANDING_MET;
  return item;
}

static void
judge_placing (TwChecklistItem *item, const TwReport *report, gboolean is_placed, TwRemedy remedy)
{
  item->standing = is_placed ? TW_STANDING_MET : TW_STANDING_TO_DO;
  item->remedy = is_placed || !report->movement->adventure->floors->len ? TW_REMEDY_NONE : remedy;
}

/* As Play counts them: coming in, searching and answering are no steps. */
static guint
count_steps (const GArray *moves)
{
  guint count = 0;

  for (guint i = 0; i < moves->len; i++)
    count += g_array_index (moves, TwPlayMove, i).verb == TW_PLAY_STEP ||
             g_array_index (moves, TwPlayMove, i).verb == TW_PLAY_GO;
  return count;
}

static void
judge_finish (TwChecklistItem *item, TwBackgroundCheck *check)
{
  const TwReport *report = tw_background_check_get_report (check);

  if (report->verdict == TW_VERDICT_UNDECIDED) {
    item->standing = TW_STANDING_UNKNOWN;
    item->text = _ ("Not known whether a party can get stuck");
    item->remedy = tw_background_check_can_try_harder (check) ? TW_REMEDY_TRY_HARDER : TW_REMEDY_NONE;
  } else if (report->verdict == TW_VERDICT_BROKEN) {
    item->standing = TW_STANDING_FAILED;
    item->text = report->solution      ? _ ("Can be finished, but a party can get stuck")
                 : has_ending (report) ? _ ("Cannot be finished")
                                       : _ ("A party can get stuck");
    blame (item, report, is_dead_end);
  } else if (report->solution) {
    *item =
      (TwChecklistItem){ TW_STANDING_MET, item->text, TW_REMEDY_SHOW_SOLUTION, NULL, count_steps (report->solution) };
  }
}

TwChecklistItem
tw_checklist_get (TwBackgroundCheck *check, TwGoal goal)
{
  const TwReport *report = tw_background_check_get_report (check);
  TwChecklistItem item = { .standing = TW_STANDING_TO_DO, .text = _ (goals[goal]) };

  if (report && report->is_world_alone)
    return judge_world (check, goal);
  if (!report || !(goal < TW_GOAL_KEYS ? tw_background_check_is_current : tw_background_check_is_done) (check))
    item.standing = TW_STANDING_CHECKING;
  else if (goal == TW_GOAL_ENTRANCE && !blame (&item, report, is_bad_entrance))
    judge_placing (&item, report, report->verdict != TW_VERDICT_NONE, TW_REMEDY_PLACE_ENTRANCE);
  else if (goal == TW_GOAL_ENDING)
    judge_placing (&item, report, has_ending (report), TW_REMEDY_PLACE_ENDING);
  else if (goal == TW_GOAL_KEYS && has_start (report) && !blame (&item, report, is_lost_key))
    item.standing = report->verdict == TW_VERDICT_UNDECIDED ? TW_STANDING_UNKNOWN : TW_STANDING_MET;
  else if (goal == TW_GOAL_FINISH)
    judge_finish (&item, check);
  if (goal == TW_GOAL_KEYS && item.standing == TW_STANDING_FAILED)
    item.text = _ ("A key or lever is missing or out of reach");
  return item;
}

gboolean
tw_checklist_covers (const TwProblem *problem)
{
  return is_missing_entrance (problem) || is_of (problem, "no-ending");
}

int
tw_checklist_fold (const TwReport *report, const TwProblem *problem, const TwProblem *chosen, const TwCheck **folded)
{
  int count = 0;

  if (problem->intended || !(is_of (problem, "over-record") ||
                             (is_of (problem, "unused-row") && !(chosen && chosen->check == problem->check))))
    return 1;
  for (guint i = 0; *folded != problem->check && i < report->problems->len; i++) {
    const TwProblem *other = report->problems->pdata[i];

    count += other->check == problem->check && !other->intended;
  }
  *folded = problem->check;
  return count;
}

char *
tw_checklist_describe (const TwProblem *problem, int count)
{
  if (count == 1)
    return g_strdup (problem->message);
  if (is_of (problem, "unused-row"))
    return g_strdup (_ ("Some rows of your tables are not used"));
  return g_strdup_printf (
    ngettext ("%d battlemap spills into a second record", "%d battlemaps spill into a second record", count), count);
}

char *
tw_describe_steps (guint steps)
{
  return g_strdup_printf (ngettext ("%u step", "%u steps", steps), steps);
}

static char *
describe_count (TwSeverity severity, int n)
{
  return g_strdup_printf (severity == TW_SEVERITY_ERROR     ? ngettext ("%d error", "%d errors", n)
                          : severity == TW_SEVERITY_WARNING ? ngettext ("%d warning", "%d warnings", n)
                                                            : ngettext ("%d note", "%d notes", n),
                          n);
}

static char *
summarise_world (TwBackgroundCheck *check, TwStanding *standing)
{
  g_autofree char *rest = tw_checklist_count_problems (check, TW_SEVERITY_WARNING);

  *standing = judge_world (check, TW_GOAL_ENTRANCE).standing;
  if (*standing != TW_STANDING_MET)
    return g_strdup (_ ("No start"));
  return g_strdup (*rest ? _ ("No errors") : _ ("No problems"));
}

char *
tw_checklist_summarise (TwBackgroundCheck *check, gboolean is_half_placed, TwStanding *standing)
{
  const TwReport *report = tw_background_check_get_report (check);
  int errors;

  *standing = TW_STANDING_CHECKING;
  if (!tw_background_check_is_done (check))
    return g_strdup (_ ("Checking…"));
  *standing = is_half_placed ? TW_STANDING_TO_DO : TW_STANDING_FAILED;
  if ((errors = tw_report_count (report, TW_SEVERITY_ERROR)))
    return is_half_placed ? g_strdup (_ ("Half placed")) : describe_count (TW_SEVERITY_ERROR, errors);
  if (report->is_world_alone)
    return summarise_world (check, standing);
  *standing = TW_STANDING_UNKNOWN;
  if (report->verdict == TW_VERDICT_UNDECIDED)
    return g_strdup (_ ("Not decided"));
  /* Its errors are marked as intended, which does not change the verdict. */
  if (report->verdict == TW_VERDICT_BROKEN)
    return g_strdup (_ ("Can get stuck"));
  *standing = report->solution ? TW_STANDING_MET : TW_STANDING_TO_DO;
  if (report->solution)
    return tw_describe_steps (count_steps (report->solution));
  if (report->verdict != TW_VERDICT_NONE)
    return g_strdup (_ ("No ending"));
  return g_strdup (report->movement->adventure->floors->len ? _ ("No entrance") : _ ("No maze"));
}

char *
tw_checklist_count_problems (TwBackgroundCheck *check, TwSeverity worst)
{
  const TwReport *report = tw_background_check_get_report (check);
  GString *text = g_string_new (NULL);
  int counts[TW_N_SEVERITIES] = { 0 };
  const TwCheck *folded = NULL;

  for (guint i = 0; report && i < report->problems->len; i++) {
    const TwProblem *problem = report->problems->pdata[i];

    counts[problem->check->severity] +=
      !problem->intended && !tw_checklist_covers (problem) && tw_checklist_fold (report, problem, NULL, &folded);
  }
  for (TwSeverity severity = worst; severity < TW_N_SEVERITIES; severity++) {
    g_autofree char *count = describe_count (severity, counts[severity]);

    if (counts[severity])
      g_string_append_printf (text, "%s%s", text->len ? " · " : "", count);
  }
  return g_string_free (text, FALSE);
}
