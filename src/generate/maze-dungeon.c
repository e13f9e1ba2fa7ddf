/* Choosing which of a dungeon's sites to connect: a spanning tree of neighbours, then a few loops. */

#include "generate/maze-dungeon.h"

/* Two sites get a way of their own if the party would otherwise have to pass through this many others. */
#define LONG_WAY_ROUND 5
#define LOOPS_PER_CENT 60

typedef struct {
  int a, b; /* a < b */
  int length;
  gboolean dug;
} Pair;

static int
compare_sites (gconstpointer first, gconstpointer second)
{
  const Pair *x = first, *y = second;

  return x->a != y->a ? x->a - y->a : x->b != y->b ? x->b - y->b : x->length - y->length;
}

static int
compare_lengths (gconstpointer first, gconstpointer second)
{
  const Pair *x = first, *y = second;

  return x->length != y->length ? x->length - y->length : compare_sites (x, y);
}

/* Every site spreads through the rock at once, and two that meet are neighbours. So whatever the plot's shape, there is
 * a way between them through no other room. */
static GArray *
list_meetings (const TwDungeon *self)
{
  const TwPlot *plot = self->plot;
  gsize area = (gsize) plot->width * plot->height;
  g_autofree int *nearest = g_memdup2 (self->site_of, sizeof (int) * area);
  g_autofree int *distances = g_new0 (int, area);
  g_autofree int *queue = g_new (int, plot->n_members);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  int length = 0;

  for (int i = 0; i < plot->n_members; i++)
    if (nearest[plot->members[i]] != TW_NO_SITE)
      queue[length++] = plot->members[i];
  for (int i = 0; i < length; i++) {
    int cell = queue[i];

    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      int next = plot->cells[cell].next[side];

      if (next != TW_NO_CELL && nearest[next] == TW_NO_SITE) {
        nearest[next] = nearest[cell];
        distances[next] = distances[cell] + 1;
        queue[length++] = next;
      } else if (next != TW_NO_CELL && nearest[cell] < nearest[next]) {
        Pair pair = { nearest[cell], nearest[next], distances[cell] + distances[next], FALSE };

        g_array_append_val (pairs, pair);
      }
    }
  }
  return pairs;
}

/* Each pair once, nearest first. Crossroads seem nearer and chance blurs the rest, or every corridor would be a stub.
 */
static GArray *
list_neighbours (TwDungeon *self)
{
  g_autoptr (GArray) meetings = list_meetings (self);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));

  g_array_sort (meetings, compare_sites);
  for (guint i = 0; i < meetings->len; i++) {
    Pair pair = g_array_index (meetings, Pair, i);

    if (i > 0 && pair.a == g_array_index (meetings, Pair, i - 1).a && pair.b == g_array_index (meetings, Pair, i - 1).b)
      continue;
    if (!tw_dungeon_get_site (self, pair.a)->is_room || !tw_dungeon_get_site (self, pair.b)->is_room)
      pair.length /= 2;
    else if (pair.length > 0)
      pair.length += tw_random_between (&self->plot->random, 0, 8);
    g_array_append_val (pairs, pair);
  }
  g_array_sort (pairs, compare_lengths);
  return pairs;
}

static int
get_other (const Pair *pair, int site)
{
  return pair->a == site ? pair->b : pair->a;
}

/* `by_site` holds each site's pairs. */
static gboolean
is_long_way_round (const GPtrArray *by_site, const Pair *wanted)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));
  guint at = 0;

  g_array_append_val (queue, wanted->a);
  for (int depth = 0; depth < LONG_WAY_ROUND; depth++) {
    for (guint end = queue->len; at < end; at++) {
      int site = g_array_index (queue, int, at);
      const GPtrArray *pairs = by_site->pdata[site];

      for (guint i = 0; i < pairs->len; i++) {
        int other = get_other (pairs->pdata[i], site);

        if (((const Pair *) pairs->pdata[i])->dug && g_hash_table_add (seen, GINT_TO_POINTER (other)))
          g_array_append_val (queue, other);
      }
    }
  }
  return !g_hash_table_contains (seen, GINT_TO_POINTER (wanted->b));
}

static gboolean
is_dead_end (const TwDungeon *self, int site)
{
  return tw_dungeon_get_site (self, site)->is_room && tw_dungeon_get_site (self, site)->n_doors == 1;
}

static void
remove_dead_ends (TwDungeon *self, TwDigger *digger, const GPtrArray *by_site, int per_cent)
{
  g_autofree int *ends = g_new (int, self->sites->len);
  int n_ends = 0, n_wanted, n_gone = 0;

  for (int site = 0; site < (int) self->sites->len; site++)
    if (is_dead_end (self, site))
      ends[n_ends++] = site;
  n_wanted = tw_share_of (n_ends, per_cent);
  tw_random_shuffle (&self->plot->random, ends, n_ends);
  for (int i = 0; i < n_ends && n_gone < n_wanted; i++) {
    const GPtrArray *pairs = by_site->pdata[ends[i]];

    for (guint choice = 0; choice < pairs->len && is_dead_end (self, ends[i]); choice++) {
      Pair *pair = pairs->pdata[choice];
      int other = get_other (pair, ends[i]);
      gboolean was_end = is_dead_end (self, other);

      if (!pair->dug && (pair->dug = tw_digger_connect (digger, ends[i], other, TRUE)))
        n_gone += 1 + (was_end && !is_dead_end (self, other));
    }
  }
  self->plot->tally.n_dead_ends = n_ends - n_gone;
}

static gboolean
is_plain_corridor (const TwDungeon *self, int cell, int n_ways)
{
  return tw_dungeon_get_room (self, cell) == TW_NO_SITE && !self->plot->cells[cell].anchored &&
         tw_plot_count_ways (self->plot, cell) == n_ways;
}

/* Fills in the corridor to a crossroads that only one corridor came to. */
static void
fill_blind_corridor (TwDungeon *self, int cell)
{
  while (is_plain_corridor (self, cell, 1)) {
    TwSide side = 0;

    while (self->plot->cells[cell].edges[side] == TW_EDGE_WALL)
      side++;
    tw_plot_set_edge (self->plot, cell, side, TW_EDGE_WALL);
    self->plot->cells[cell].open = FALSE;
    self->site_of[cell] = TW_NO_SITE;
    cell = self->plot->cells[cell].next[side];
    if (tw_dungeon_get_room (self, cell) != TW_NO_SITE)
      tw_dungeon_get_site (self, self->site_of[cell])->n_doors--;
  }
}

/* A corridor of one tile needs only one door. */
static void
remove_second_door (TwDungeon *self, int cell)
{
  TwSide doors[TW_N_SIDES];
  int n_doors = 0;

  if (!is_plain_corridor (self, cell, 2))
    return;
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (self->plot->cells[cell].edges[side] == TW_EDGE_DOOR)
      doors[n_doors++] = side;
  if (n_doors == 2)
    tw_plot_set_edge (self->plot, cell, doors[tw_random_below (&self->plot->random, 2)], TW_EDGE_NOTHING);
}

static void
connect_sites (TwDungeon *self, int braid)
{
  g_autoptr (TwDigger) digger = tw_digger_new (self);
  g_autoptr (GArray) pairs = list_neighbours (self);
  g_autoptr (GPtrArray) by_site = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree int *sets = tw_sets_new ((int) self->sites->len);

  while (by_site->len < self->sites->len)
    g_ptr_array_add (by_site, g_ptr_array_new ());
  for (guint i = 0; i < pairs->len; i++) {
    Pair *pair = &g_array_index (pairs, Pair, i);

    g_ptr_array_add (by_site->pdata[pair->a], pair);
    g_ptr_array_add (by_site->pdata[pair->b], pair);
    if (tw_sets_join (sets, pair->a, pair->b))
      pair->dug = tw_digger_connect (digger, pair->a, pair->b, FALSE);
  }
  for (guint i = 0; i < pairs->len; i++) {
    Pair *pair = &g_array_index (pairs, Pair, i);

    if (!pair->dug && tw_random_between (&self->plot->random, 1, 100) <= LOOPS_PER_CENT &&
        is_long_way_round (by_site, pair))
      pair->dug = tw_digger_connect (digger, pair->a, pair->b, TRUE);
  }
  for (int i = 0; i < self->plot->n_members; i++)
    fill_blind_corridor (self, self->plot->members[i]);
  remove_dead_ends (self, digger, by_site, braid);
  for (int i = 0; i < self->plot->n_members; i++)
    remove_second_door (self, self->plot->members[i]);
}

void
tw_plot_dig_dungeon (TwPlot *self, int braid)
{
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (TwSite));
  g_autofree int *site_of = g_new (int, (gsize) self->width * self->height);
  TwDungeon dungeon = { self, sites, site_of };

  for (int cell = 0; cell < self->width * self->height; cell++)
    site_of[cell] = TW_NO_SITE;
  tw_dungeon_lay_out (&dungeon);
  connect_sites (&dungeon, braid);
  for (int site = 0; site < (int) sites->len; site++)
    self->tally.n_rooms += tw_dungeon_get_site (&dungeon, site)->is_room;
}
