/* Making problems out of flagged tiles, and marking them as intended. */

#include "analysis/checks/checker.h"

TwProblem *
tw_checker_add (TwChecker *self)
{
  TwProblem *problem = g_new (TwProblem, 1);

  *problem = (TwProblem){ .check = self->check,
                          .tiles = g_array_new (FALSE, FALSE, sizeof (TwLocation)),
                          .at = TW_NO_LOCATION,
                          .side = TW_NO_SIDE,
                          .set = -1,
                          .map = -1,
                          .in_world = TW_NO_WORLD_PLACE,
                          .cause = TW_NO_WORLD_PLACE };
  g_ptr_array_add (self->problems, problem);
  return problem;
}

TwProblem *
tw_problem_copy (const TwProblem *self)
{
  TwProblem *copy = g_memdup2 (self, sizeof *self);

  copy->message = g_strdup (self->message);
  copy->about = g_strdup (self->about);
  copy->tiles = g_array_ref (self->tiles);
  copy->zone_tiles = self->zone_tiles ? tw_region_copy (self->zone_tiles) : NULL;
  copy->moves = self->moves ? g_array_ref (self->moves) : NULL;
  return copy;
}

void
tw_problem_free (TwProblem *self)
{
  g_clear_pointer (&self->moves, g_array_unref);
  g_free (self->message);
  g_free (self->about);
  g_free (self->zone_tiles);
  g_array_unref (self->tiles);
  g_free (self);
}

void
tw_problem_say (TwProblem *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  self->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
tw_checker_flag (TwChecker *self, guint fault, TwLocation at)
{
  if (fault >= self->flagged->len)
    g_ptr_array_set_size (self->flagged, (int) fault + 1);
  if (!self->flagged->pdata[fault])
    self->flagged->pdata[fault] = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  g_array_append_val (self->flagged->pdata[fault], at);
}

static gboolean
take_mark (TwChecker *self, TwLocation at)
{
  guint8 *mark = &self->marks[tw_movement_index_get_number (self->movement, at)];
  gboolean marked = *mark;

  *mark = FALSE;
  return marked;
}

static TwProblem *
add_group (TwChecker *self, TwLocation seed)
{
  const TwFloor *floor = tw_adventure_get_floor (self->adventure, seed.floor);
  TwProblem *problem = tw_checker_add (self);

  problem->at = seed;
  problem->table = seed.floor;
  g_array_append_val (problem->tiles, seed);
  for (guint next = 0; next < problem->tiles->len; next++) {
    TwLocation at = g_array_index (problem->tiles, TwLocation, next);

    if (tw_location_compare (&at, &problem->at) < 0)
      problem->at = at;
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwPoint to;

      if (tw_floor_step (floor, tw_location_get_point (at), side, &to) && take_mark (self, tw_location (to, at.floor)))
        g_array_append_vals (problem->tiles, &(TwLocation){ to.x, to.y, at.floor }, 1);
    }
  }
  return problem;
}

void
tw_checker_report (TwChecker *self, TwDescribeFunc describe, gpointer user_data)
{
  for (guint fault = 0; fault < self->flagged->len; fault++) {
    g_autoptr (GArray) tiles = self->flagged->pdata[fault];

    for (guint i = 0; tiles && i < tiles->len; i++)
      self->marks[tw_movement_index_get_number (self->movement, g_array_index (tiles, TwLocation, i))] = TRUE;
    for (guint i = 0; tiles && i < tiles->len; i++) {
      TwLocation at = g_array_index (tiles, TwLocation, i);

      if (take_mark (self, at)) {
        g_autofree char *floor = tw_adventure_describe_floor (self->adventure, at.floor);

        describe (add_group (self, at), &(TwGroup){ self, fault, floor, user_data });
      }
    }
  }
  g_ptr_array_set_size (self->flagged, 0);
}

static gboolean
has_same_subject (const TwIntent *intent, const TwProblem *problem, const TwAdventure *adventure)
{
  int set, map;

  if (!g_str_equal (intent->check, problem->check->id) || g_strcmp0 (intent->about, problem->about) != 0)
    return FALSE;
  tw_battlemap_ref_resolve (&intent->battlemap, adventure, &set, &map);
  return set == problem->set && map == problem->map;
}

/* Any tile of the group will do, since turning or growing it changes which comes first. */
static guint
count_places (const TwProblem *problem)
{
  return MAX (problem->tiles->len, 1);
}

static const TwLocation *
get_place (const TwProblem *problem, guint index)
{
  return problem->tiles->len ? &g_array_index (problem->tiles, TwLocation, index) : &problem->at;
}

void
tw_checker_apply_intents (TwChecker *self)
{
  const GPtrArray *intents = self->adventure->intents;
  g_autoptr (GHashTable) by_place = tw_location_table_new (NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < intents->len; i++) {
    TwIntent *intent = intents->pdata[i];

    if (!g_hash_table_contains (by_place, &intent->at))
      g_hash_table_insert (by_place, &intent->at, g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (by_place, &intent->at), intent);
  }
  for (guint i = 0; intents->len && i < self->problems->len; i++) {
    TwProblem *problem = self->problems->pdata[i];

    for (guint place = 0;
         problem->check->stage != TW_CHECK_LAST && !problem->intended && place < count_places (problem); place++) {
      const GPtrArray *here = g_hash_table_lookup (by_place, get_place (problem, place));

      for (guint next = 0; here && next < here->len; next++)
        problem->intended |= has_same_subject (here->pdata[next], problem, self->adventure);
    }
  }
}

static gboolean
covers (const TwIntent *intent, const TwProblem *problem, const TwAdventure *adventure)
{
  if (!has_same_subject (intent, problem, adventure))
    return FALSE;
  for (guint place = 0; place < count_places (problem); place++)
    if (tw_location_equal (*get_place (problem, place), intent->at))
      return TRUE;
  return FALSE;
}

void
tw_problem_set_intended (const TwProblem *self, TwAdventure *adventure, gboolean intended)
{
  TwBattlemapRef ref = { .set_number = self->set + 1, .map_number = self->map + 1 };
  int set, map;

  for (guint i = adventure->intents->len; i-- > 0;) {
    if (!covers (adventure->intents->pdata[i], self, adventure))
      continue;
    if (intended)
      return;
    g_ptr_array_remove_index (adventure->intents, i);
  }
  tw_battlemap_ref_resolve (&ref, adventure, &set, &map);
  if (intended && set == self->set)
    tw_battlemap_ref_set (&tw_adventure_add_intent (adventure, self->check->id, self->about, self->at)->battlemap,
                          adventure, set, map);
}

void
tw_problem_fix (const TwProblem *self, TwAdventure *adventure)
{
  g_return_if_fail (self->check->fix);

  self->check->fix (self, adventure);
}
