#include "render/core/drawing.h"

#include <gio/gio.h>

/* The colour of a batch that holds marks. No box has it, as it is clear. */
#define MARKS 0

/* libxml2 gives up once it holds 10 MB of a file, and lets go of what it has read only after some elements. So an SVG
 * needs many paths to that length, not just each of them under it. */
#define MOST_BOXES_TO_AN_SVG_PATH 512

typedef struct {
  TwDrawFunc draw;
  gpointer data;
} Mark;

/* What is drawn in one go. */
typedef struct {
  TwColour colour;
  GArray *items; /* of TwRect, or of Mark */
  int next;      /* the next batch of this colour, or -1 */
} Batch;

/* Something that lies on a square of the area. */
typedef struct {
  TwRect box;
  int batch;
  guint below; /* 1 + the index of the square's previous entry, or 0 */
} Entry;

struct _TwDrawing {
  GCancellable *cancellable;
  TwRect area;
  int cell, columns;
  guint *squares; /* 1 + the index of each one's latest entry, or 0 */
  GArray *entries, *batches;
  GHashTable *firsts; /* from a colour to 1 + its first batch */
};

TwDrawing *
tw_drawing_new (TwRect area, int cell)
{
  TwDrawing *self = g_new (TwDrawing, 1);

  *self = (TwDrawing){ .cancellable = g_cancellable_get_current (),
                       .area = area,
                       .cell = cell,
                       .columns = area.width / cell + 1,
                       .entries = g_array_new (FALSE, FALSE, sizeof (Entry)),
                       .batches = g_array_new (FALSE, FALSE, sizeof (Batch)),
                       .firsts = g_hash_table_new (NULL, NULL) };
  self->squares = g_new0 (guint, (gsize) self->columns * (area.height / cell + 1));
  return self;
}

static Batch *
get_batch (const TwDrawing *self, int index)
{
  return &g_array_index (self->batches, Batch, index);
}

static TwRect
get_squares (const TwDrawing *self, TwRect box)
{
  TwPoint first = { box.x - self->area.x, box.y - self->area.y };

  return tw_rect_from_corners (
    (TwPoint){ first.x / self->cell, first.y / self->cell },
    (TwPoint){ (first.x + box.width - 1) / self->cell, (first.y + box.height - 1) / self->cell });
}

/* The first batch that is drawn over everything that the box overlaps. */
static int
find_lowest (const TwDrawing *self, TwRect box, TwColour colour)
{
  TwRect squares = get_squares (self, box);
  gboolean may_share = colour == MARKS || colour >> 24 == 255;
  int lowest = 0;

  TW_FOR_EACH_POINT (at, squares) {
    for (guint link = self->squares[at.y * self->columns + at.x]; link;) {
      const Entry *entry = &g_array_index (self->entries, Entry, link - 1);

      if (entry->batch >= lowest && !tw_rect_is_empty (tw_rect_intersect (entry->box, box)))
        lowest = entry->batch + !(may_share && get_batch (self, entry->batch)->colour == colour);
      link = entry->below;
    }
  }
  return lowest;
}

static int
find_batch (TwDrawing *self, TwColour colour, int lowest)
{
  int index = GPOINTER_TO_INT (g_hash_table_lookup (self->firsts, GUINT_TO_POINTER (colour))) - 1;
  int last = -1;
  Batch batch = { colour, NULL, -1 };

  for (; index >= 0; index = get_batch (self, index)->next) {
    if (index >= lowest)
      return index;
    last = index;
  }
  index = (int) self->batches->len;
  batch.items = g_array_new (FALSE, FALSE, colour == MARKS ? sizeof (Mark) : sizeof (TwRect));
  g_array_append_val (self->batches, batch);
  if (last < 0)
    g_hash_table_insert (self->firsts, GUINT_TO_POINTER (colour), GINT_TO_POINTER (index + 1));
  else
    get_batch (self, last)->next = index;
  return index;
}

static void
place (TwDrawing *self, TwRect box, TwColour colour, gconstpointer item)
{
  TwRect squares = get_squares (self, box);
  int batch = find_batch (self, colour, find_lowest (self, box, colour));

  g_array_append_vals (get_batch (self, batch)->items, item, 1);
  TW_FOR_EACH_POINT (at, squares) {
    guint *square = &self->squares[at.y * self->columns + at.x];

    g_array_append_vals (self->entries, &(Entry){ box, batch, *square }, 1);
    *square = self->entries->len;
  }
}

void
tw_drawing_fill (TwDrawing *self, TwRect box, TwColour colour)
{
  box = tw_rect_intersect (box, self->area);
  if (colour >> 24 && !tw_rect_is_empty (box) && !g_cancellable_is_cancelled (self->cancellable))
    place (self, box, colour, &box);
}

void
tw_drawing_add (TwDrawing *self, TwRect box, TwDrawFunc draw, gconstpointer data, gsize size)
{
  box = tw_rect_intersect (box, self->area);
  if (!tw_rect_is_empty (box) && !g_cancellable_is_cancelled (self->cancellable))
    place (self, box, MARKS, &(Mark){ draw, g_memdup2 (data, size) });
}

static int
compare_in_rows (gconstpointer first, gconstpointer second)
{
  const TwRect *a = first;
  const TwRect *b = second;

  return a->y != b->y ? a->y - b->y : a->height != b->height ? a->height - b->height : a->x - b->x;
}

/* Joins the boxes that continue each other along a row, and then swaps the axes of all. */
static void
join_and_transpose (GArray *boxes)
{
  TwRect *all = (TwRect *) boxes->data;
  guint count = 0;

  g_array_sort (boxes, compare_in_rows);
  for (guint i = 0; i < boxes->len; i++) {
    TwRect *last = count ? &all[count - 1] : NULL;

    if (last && last->y == all[i].y && last->height == all[i].height && all[i].x <= last->x + last->width)
      last->width = MAX (last->width, all[i].x + all[i].width - last->x);
    else
      all[count++] = all[i];
  }
  for (guint i = 0; i < count; i++)
    all[i] = (TwRect){ all[i].y, all[i].x, all[i].height, all[i].width };
  g_array_set_size (boxes, count);
}

static void
draw_boxes (cairo_t *cr, GArray *boxes, TwColour colour)
{
  gboolean is_svg = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG;

  join_and_transpose (boxes);
  join_and_transpose (boxes);
  tw_set_source_colour (cr, colour);
  for (guint i = 0; i < boxes->len; i++) {
    TwRect box = g_array_index (boxes, TwRect, i);

    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    if ((is_svg && (i + 1) % MOST_BOXES_TO_AN_SVG_PATH == 0) || i + 1 == boxes->len)
      cairo_fill (cr);
  }
}

static void
draw_marks (cairo_t *cr, const GArray *marks, GCancellable *cancellable)
{
  for (guint i = 0; i < marks->len; i++) {
    Mark mark = g_array_index (marks, Mark, i);

    cairo_save (cr);
    if (!g_cancellable_is_cancelled (cancellable))
      mark.draw (cr, mark.data);
    cairo_restore (cr);
    g_free (mark.data);
  }
}

void
tw_drawing_finish (TwDrawing *self, cairo_t *cr)
{
  g_free (self->squares);
  g_array_unref (self->entries);
  for (guint i = 0; i < self->batches->len; i++) {
    const Batch *batch = get_batch (self, (int) i);

    if (batch->colour == MARKS)
      draw_marks (cr, batch->items, self->cancellable);
    else
      draw_boxes (cr, batch->items, batch->colour);
    g_array_unref (batch->items);
  }
  g_array_unref (self->batches);
  g_hash_table_unref (self->firsts);
  g_free (self);
}
