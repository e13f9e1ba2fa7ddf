/* Laying out a dungeon's rooms. The plot is cut into lots, and each gets a room with rock round it. */

#include "generate/maze-dungeon.h"

#define SMALLEST_LOT 5
#define LARGEST_LOT 8
#define LARGEST_HALL_LOT 12
#define N_TRIES 24

static gboolean
happens (TwDungeon *self, int per_cent)
{
  return tw_random_between (&self->plot->random, 1, 100) <= per_cent;
}

static TwCell *
get_cell (const TwDungeon *self, TwPoint at)
{
  return &self->plot->cells[tw_plot_get_index (self->plot, at)];
}

static void
add_site (TwDungeon *self, TwRect box, gboolean is_room)
{
  TwSite site = { box, is_room, 0 };

  TW_FOR_EACH_POINT (at, box) {
    get_cell (self, at)->open = TRUE;
    self->site_of[tw_plot_get_index (self->plot, at)] = (int) self->sites->len;
  }
  g_array_append_val (self->sites, site);
}

static void
leave_rock (TwDungeon *self, TwRect box)
{
  TW_FOR_EACH_POINT (at, box) {
    get_cell (self, at)->open = FALSE;
    self->site_of[tw_plot_get_index (self->plot, at)] = TW_NO_SITE;
  }
}

/* The same tile in each corner. */
static void
leave_corners (TwDungeon *self, TwRect box)
{
  for (int corner = 0; corner < 4; corner++)
    leave_rock (self,
                (TwRect){ box.x + (corner & 1) * (box.width - 1), box.y + (corner >> 1) * (box.height - 1), 1, 1 });
}

/* A row down each long side, evenly spaced. */
static void
leave_pillars (TwDungeon *self, TwRect box)
{
  gboolean wide = box.width >= box.height;
  int span = MAX (box.width, box.height) - 3;
  int stride = span % 2 == 0 ? 2 : span % 3 == 0 ? 3 : span > 5 ? 2 : span;

  box = tw_rect_grow (box, -1);
  for (int along = 0; 2 * along == span || 2 * along < span - 1; along += stride)
    leave_corners (self, wide ? (TwRect){ box.x + along, box.y, box.width - 2 * along, box.height }
                              : (TwRect){ box.x, box.y + along, box.width, box.height - 2 * along });
}

/* Two rooms with only a thin wall between them. */
static void
add_suite (TwDungeon *self, TwRect box)
{
  TwRect first = box, second = box;

  if (box.width >= box.height) {
    first.width = tw_random_between (&self->plot->random, 2, box.width - 2);
    second.x += first.width;
    second.width -= first.width;
  } else {
    first.height = tw_random_between (&self->plot->random, 2, box.height - 2);
    second.y += first.height;
    second.height -= first.height;
  }
  add_site (self, first, TRUE);
  add_site (self, second, TRUE);
}

static void
add_room (TwDungeon *self, TwRect box, gboolean plain)
{
  int shorter = MIN (box.width, box.height);

  if (shorter >= 2 && shorter <= 4 && MAX (box.width, box.height) >= 6 && happens (self, 45)) {
    add_suite (self, box);
    return;
  }
  add_site (self, box, TRUE);
  if (plain || shorter < 4)
    return;
  if (shorter >= 5 && happens (self, shorter >= 6 ? 70 : 35)) {
    leave_pillars (self, box);
  } else if (happens (self, 30)) {
    leave_corners (self, box);
  } else if (happens (self, 25)) {
    TwRect bite = { box.x, box.y, box.width / 2, box.height / 2 };

    bite.x += happens (self, 50) ? box.width - bite.width : 0;
    bite.y += happens (self, 50) ? box.height - bite.height : 0;
    leave_rock (self, bite);
  }
}

/* -1 if the box is not all inside the plot. */
static int
count_anchors (const TwDungeon *self, TwRect box)
{
  int count = 0;

  TW_FOR_EACH_POINT (at, box) {
    if (!get_cell (self, at)->inside)
      return -1;
    count += get_cell (self, at)->anchored;
  }
  return count;
}

/* Later tries may be smaller, to fit a ragged selection. */
static void
choose_span (TwDungeon *self, int *start, int *length, int attempt)
{
  int least = attempt < N_TRIES / 2 ? MAX (3, *length - 3) : 2;
  int chosen = tw_random_between (&self->plot->random, MIN (least, *length), *length);

  *start += tw_random_between (&self->plot->random, 0, *length - chosen);
  *length = chosen;
}

/* A small lot that is not in a corner, after at least two rooms. */
static gboolean
suits_crossroads (const TwDungeon *self, TwRect lot)
{
  TwRect inner = tw_rect_intersect (lot, tw_rect_grow (self->plot->bounds, -2));
  int count = (int) self->sites->len;

  return lot.width * lot.height <= 40 && (inner.width == lot.width || inner.height == lot.height) &&
         count_anchors (self, lot) == 0 && count >= 2 && tw_dungeon_get_site (self, count - 1)->is_room &&
         tw_dungeon_get_site (self, count - 2)->is_room;
}

/* Some small lots get a crossroads instead. A room covers an anchor if one can, so that stairs arrive indoors. */
static void
fill_lot (TwDungeon *self, TwRect lot)
{
  gboolean wants_anchor = count_anchors (self, lot) > 0;
  TwRect best = { 0 };
  int best_anchors = -1;

  if (suits_crossroads (self, lot) && happens (self, 55)) {
    add_site (self, (TwRect){ lot.x + lot.width / 2, lot.y + lot.height / 2, 1, 1 }, FALSE);
    return;
  }
  for (int attempt = 0; attempt < N_TRIES && best_anchors < wants_anchor; attempt++) {
    TwRect box = lot;
    int n_anchors;

    choose_span (self, &box.x, &box.width, attempt);
    choose_span (self, &box.y, &box.height, attempt);
    if ((n_anchors = count_anchors (self, box)) > best_anchors) {
      best = box;
      best_anchors = n_anchors;
    }
  }
  if (best_anchors >= 0)
    add_room (self, best, best_anchors > 0);
}

/* Lots are parted by one or two tiles of rock, for corridors to run through. */
static void
cut_span (TwDungeon *self, int *first_length, int *second_start, int *second_length)
{
  int length = *first_length;
  int gap = length >= 2 * SMALLEST_LOT ? tw_random_between (&self->plot->random, 1, 2) : 1;
  int least = MIN (SMALLEST_LOT - 1, (length - gap) / 2);

  *first_length = tw_random_between (&self->plot->random, least, length - gap - least);
  *second_start += *first_length + gap;
  *second_length = length - *first_length - gap;
}

static void
fill_lots (TwDungeon *self)
{
  g_autoptr (GArray) lots = g_array_new (FALSE, FALSE, sizeof (TwRect));
  TwRect whole = self->plot->bounds;
  int shorter = MIN (whole.width, whole.height);
  int largest = CLAMP (MAX (whole.width, whole.height) / 2, 4, LARGEST_LOT);

  if (shorter >= 14)
    whole = tw_rect_grow (whole, -1);
  g_array_append_val (lots, whole);
  while (lots->len > 0) {
    TwRect first = g_array_index (lots, TwRect, lots->len - 1);
    TwRect second = first;
    int longer = MAX (first.width, first.height);

    g_array_set_size (lots, lots->len - 1);
    if (longer <= largest ||
        (shorter >= 18 && longer <= LARGEST_HALL_LOT && MIN (first.width, first.height) >= 7 && happens (self, 20))) {
      fill_lot (self, first);
      continue;
    }
    if (first.width >= first.height)
      cut_span (self, &first.width, &second.x, &second.width);
    else
      cut_span (self, &first.height, &second.y, &second.height);
    g_array_append_val (lots, first);
    g_array_append_val (lots, second);
  }
}

/* A piece too thin for any room gets a corridor from its first cell to its last. */
static void
anchor_bare_pieces (TwDungeon *self)
{
  TwPlot *plot = self->plot;
  g_autofree int *pieces = tw_plot_find_pieces (plot);
  g_autofree guint8 *served = g_malloc0 ((gsize) plot->width * plot->height);

  for (int i = 0; i < plot->n_members; i++)
    served[tw_sets_find (pieces, plot->members[i])] |= plot->cells[plot->members[i]].open;
  for (int i = plot->n_members - 1; i >= 0; i--) {
    int first = tw_sets_find (pieces, plot->members[i]);

    if (!served[first])
      served[first] = plot->cells[first].anchored = plot->cells[plot->members[i]].anchored = TRUE;
  }
}

void
tw_dungeon_lay_out (TwDungeon *self)
{
  TwPlot *plot = self->plot;

  for (int i = 0; i < plot->n_members; i++)
    plot->cells[plot->members[i]].open = FALSE;
  fill_lots (self);
  anchor_bare_pieces (self);

  for (int i = 0; i < plot->n_members; i++) {
    int cell = plot->members[i];
    TwPoint at = tw_plot_get_point (plot, cell);
    int site = self->site_of[cell];

    if (site == TW_NO_SITE && plot->cells[cell].anchored)
      add_site (self, (TwRect){ at.x, at.y, 1, 1 }, FALSE);
    for (TwSide side = 0; site != TW_NO_SITE && side < TW_N_SIDES; side++) {
      int next = plot->cells[cell].next[side];

      if (next == TW_NO_CELL)
        tw_dungeon_get_site (self, site)->n_doors += tw_edge_is_passable (plot->cells[cell].edges[side]);
      else if (self->site_of[next] == site)
        tw_plot_set_edge (plot, cell, side, TW_EDGE_NOTHING);
    }
  }
}
