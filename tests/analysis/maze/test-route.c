#include "support/play-support.h"

#include "analysis/maze/route.h"

#define MOST_TILES 54
#define N_KEY_SETS 16
#define FAR 1000

/* A plain reading of the rules that shares no code with src/play. Keys are bits, from "a". */
typedef struct {
  int to[32], count;
  int forced; /* -1 if the party stands, -2 if it is lost */
  guint keys;
  gboolean exit;
} Plain;

static int
get_number (const TwAdventure *adventure, int x, int y, int index)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, index);

  if (floor->wrap) {
    x = (x + floor->width) % floor->width;
    y = (y + floor->height) % floor->height;
  }
  if (!tw_floor_contains (floor, (TwPoint){ x, y }) || tw_tile_is_solid (tw_floor_get (floor, (TwPoint){ x, y })))
    return -2;
  return (index * floor->height + y) * floor->width + x;
}

static TwLocation
locate (const TwAdventure *adventure, int number)
{
  int width = tw_adventure_get_floor (adventure, 0)->width;

  return AT (number % width, number / width % 3, number / width / 3);
}

static Plain
read_tile (const TwAdventure *adventure, int number, guint keys, gboolean picks_up)
{
  TwLocation at = locate (adventure, number);
  const TwEvent *event = tw_adventure_get_event_at (adventure, at);
  Plain plain = { .forced = -1, .keys = keys };
  gboolean open[TW_N_SIDES], secret[TW_N_SIDES] = { FALSE };

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    open[side] = tw_edge_is_passable (tw_tile_get_side (tw_adventure_find_tile (adventure, at), side));
  for (guint i = 0; event && i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];

    if (rule->needs->len && !(plain.keys >> (*tw_lock_get_only_key (rule->needs) - 'a') & 1))
      open[rule->side] = FALSE;
    for (guint next = 0; next < rule->actions[0]->len; next++) {
      const TwAction *action = rule->actions[0]->pdata[next];
      int to = action->relative ? get_number (adventure, at.x, at.y, at.floor + action->floors)
                                : get_number (adventure, action->to.x, action->to.y, action->to.floor);

      plain.exit |= action->kind == TW_ACTION_EXIT;
      if (action->kind == TW_ACTION_GIVE && picks_up)
        plain.keys |= 1U << (*action->key - 'a');
      else if (action->kind == TW_ACTION_PASS)
        secret[rule->side] = TRUE;
      else if (action->kind == TW_ACTION_TELEPORT)
        plain.forced = to;
      else if (action->kind == TW_ACTION_STAIRS && to >= 0 && plain.forced == -1)
        plain.to[plain.count++] = to;
    }
  }
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwPoint next = tw_point_step (tw_location_get_point (at), side);
    int to = get_number (adventure, next.x, next.y, at.floor);

    if ((open[side] || secret[side]) && to >= 0)
      plain.to[plain.count++] = to;
  }
  return plain;
}

static void
relax (const TwAdventure *adventure, int start, guint keys, int *steps)
{
  int n_tiles = (int) tw_adventure_count_tiles (adventure);
  Plain tiles[MOST_TILES] = { 0 };

  for (int i = 0; i < n_tiles; i++) {
    tiles[i] = read_tile (adventure, i, keys, FALSE);
    steps[i] = FAR;
  }
  for (int i = 0; i < tiles[start].count; i++)
    steps[tiles[start].to[i]] = 1;
  for (int pass = 0; pass < n_tiles * n_tiles; pass++) {
    const Plain *tile = &tiles[pass % n_tiles];

    if (tile->forced >= 0)
      steps[tile->forced] = MIN (steps[tile->forced], steps[pass % n_tiles]);
    for (int i = 0; tile->forced == -1 && i < tile->count; i++)
      steps[tile->to[i]] = MIN (steps[tile->to[i]], steps[pass % n_tiles] + 1);
  }
  for (int i = 0; i < n_tiles; i++)
    if (tiles[i].forced != -1 || steps[i] == FAR)
      steps[i] = TW_NO_ROUTE;
  steps[start] = 0;
}

static void
test_random_routes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 400; round++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_dungeon (rand);
    g_autoptr (TwMovementIndex) movement = tw_movement_index_new (adventure);
    g_autoptr (TwPack) pack = tw_pack_new_frozen (adventure, NULL, round % 2);
    int start = g_rand_int_range (rand, 0, movement->n_tiles), plain[MOST_TILES] = { 0 };
    g_autoptr (TwSteps) steps = tw_steps_new (movement, pack, locate (adventure, start));

    if (movement->ways[start] & TW_WAY_SOLID)
      continue;
    relax (adventure, start, round % 2 ? N_KEY_SETS - 1 : 0, plain);
    for (int i = 0; i < movement->n_tiles; i++) {
      g_autoptr (GArray) route = tw_steps_get_route (steps, locate (adventure, i));
      int stood = 0;

      g_assert_cmpint (tw_steps_get (steps, locate (adventure, i)), ==, plain[i]);
      for (guint next = 1; next < route->len; next++)
        stood += read_tile (adventure, tw_movement_index_get_number (movement, g_array_index (route, TwLocation, next)),
                            0, FALSE)
                   .forced == -1;
      g_assert_cmpint (route->len ? stood : TW_NO_ROUTE, ==, plain[i]);
    }
  }
}

static gboolean
can_finish (const TwAdventure *adventure)
{
  TwLocation at = tw_adventure_get_entrance (adventure, 0)->at;
  int queue[MOST_TILES * N_KEY_SETS] = { get_number (adventure, at.x, at.y, at.floor) * N_KEY_SETS },
                         length = queue[0] >= 0;
  gboolean seen[MOST_TILES * N_KEY_SETS] = { FALSE };

  for (int next = 0; next < length; next++) {
    Plain tile = read_tile (adventure, queue[next] / N_KEY_SETS, queue[next] % N_KEY_SETS, TRUE);

    if (tile.exit)
      return TRUE;
    for (int i = 0; i < (tile.forced == -1 ? tile.count : tile.forced >= 0); i++) {
      int state = (tile.forced == -1 ? tile.to[i] : tile.forced) * N_KEY_SETS + (int) tile.keys;

      if (!seen[state])
        queue[length++] = state;
      seen[state] = TRUE;
    }
  }
  return FALSE;
}

static void
test_clean_dungeons_finish (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  int n_clean = 0, n_with_keys = 0, n_hopeless = 0;

  for (int round = 0; round < 10000; round++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_dungeon (rand);
    g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);
    gboolean clean = tw_report_count (report, TW_SEVERITY_ERROR) == 0, possible = can_finish (adventure);

    g_assert_true (possible || !clean);
    for (guint i = 0; possible && i < report->problems->len; i++)
      g_assert_cmpstr (((TwProblem *) report->problems->pdata[i])->check->id, !=, "no-finish");
    n_clean += clean;
    n_with_keys += clean && report->key_order->len > 1;
    n_hopeless += !possible;
  }
  g_test_message ("%d clean, %d of them with several keys; %d cannot be finished", n_clean, n_with_keys, n_hopeless);
  g_assert_cmpint (MIN (n_with_keys, n_hopeless), >, 50);
}

static void
assert_dead_ends (TwAdventure *adventure, const char *expected)
{
  g_autoptr (TwMovementIndex) movement = tw_movement_index_new (adventure);
  g_autoptr (TwPack) pack = tw_pack_new_frozen (adventure, NULL, FALSE);
  g_autoptr (TwRegion) ends = tw_maze_find_dead_ends (movement, pack, 0);

  for (int x = 0; expected[x]; x++)
    g_assert_cmpint (ends->tiles[x], ==, expected[x] == 'x');
  tw_part_unref (adventure);
}

static void
test_dead_ends (void)
{
  assert_dead_ends (tw_test_dungeon ("|._1|._2D.|", EVENTS (ON_ENTER (GO ("teleport", 3, 1)) "," LOCK ("east", "k"))),
                    "x-xxx");
  assert_dead_ends (tw_test_dungeon ("|1_.|._.|#|", EVENTS (EXIT) GATES (GATE (1, HIDDEN) "," GATE (2, OPENS ("'k'")))),
                    "--x--");
}

#define TAKE_ALL RULES (WHEN ("enter", "", DO_KEY ("take", "a") "," DO_KEY ("give", "b") "," DO ("win")))
#define FERRY(more)                                                                                                    \
  RULES (WHEN ("use", "", ASK (CHOICE ("No", "", "") "," CHOICE ("Yes", more, GO ("teleport", 1, 1)))))
#define NESTED RULES (WHEN ("enter", "", ASK (CHOICE ("On", "", ASK (CHOICE ("On", "", GO ("stairs", 1, 1)))))))

/* From the first tile to the last. */
static void
test_state (void)
{
  static const struct {
    const char *floors, *keys;
    int steps[3]; /* with no key, with “a”, and with all keys */
  } cases[] = {
    { "|.|.|", ENTRANCE GATES (GATE (0, HIDDEN)), { 1, 1, 1 } },
    { "|._.|", ENTRANCE GATES (GATE (0, OPENS ("{'key': 'a', 'max': 0}"))), { 1, -1, 1 } },
    { "|.|.|", ENTRANCE COUNTED ("a", 5, 0) GATES (GATE (0, OPENS ("{'key': 'a', 'min': 5}"))), { -1, 1, 1 } },
    { "|.D.D.|", ENTRANCE COUNTED ("a", 5, 1) GATES (GATE (0, SPENDS ("a")) "," GATE (1, SPENDS ("a"))), { 2, 2, 2 } },
    { "|._1|.|", EVENTS (TAKE_ALL) GATES (GATE (1, OPENS ("'a'"))), { -1, 2, 2 } },
    { "|._1|.|", EVENTS (TAKE_ALL) GATES (GATE (1, OPENS ("'b'"))), { -1, -1, 2 } },
    { "|1|.|", EVENTS (FERRY (NEEDS ("'a'"))), { -1, 1, 1 } },
    { "|1|2|.|", EVENTS (FERRY ("") "," ON_ENTER (GO ("teleport", 2, 1))), { 1, 1, 1 } },
    { "|1|.|", EVENTS (NESTED), { 1, 1, 1 } },
    { "|1D.|", EVENTS (RULES (WHEN ("open", SIDE ("east"), DO ("exit")))), { 1, 1, 1 } },
    { "|1|.|.|", EVENTS (ON_ENTER (GO ("stairs", 2, 1) "," GO ("teleport", 1, 1))), { 1, 1, 1 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases) * 3; i++) {
    g_autoptr (TwAdventure) adventure = tw_test_dungeon (cases[i / 3].floors, cases[i / 3].keys);
    g_autoptr (TwMovementIndex) movement = tw_movement_index_new (adventure);
    g_autoptr (TwPack) pack = tw_pack_new_frozen (adventure, (const char *[]){ i % 3 ? "a" : NULL, NULL }, i % 3 == 2);
    g_autoptr (TwSteps) steps = tw_steps_new (movement, pack, AT (0, 0, 0));

    g_test_message ("%s, %u", cases[i / 3].keys, i % 3);
    g_assert_cmpint (tw_steps_get (steps, AT (movement->n_tiles - 1, 0, 0)), ==, cases[i / 3].steps[i % 3]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/route/random-routes", test_random_routes);
  g_test_add_func ("/route/clean-dungeons-finish", test_clean_dungeons_finish);
  g_test_add_func ("/route/dead-ends", test_dead_ends);
  g_test_add_func ("/route/state", test_state);
  return tw_test_run ();
}
