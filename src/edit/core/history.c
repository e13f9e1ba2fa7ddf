#include "edit/core/history.h"

static void
clear_step (gpointer data)
{
  tw_delta_free (((TwStep *) data)->delta);
}

TwHistory
tw_history_make (gsize most_bytes)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (TwStep));

  g_array_set_clear_func (steps, clear_step);
  return (TwHistory){ .steps = steps, .most_bytes = most_bytes };
}

void
tw_history_clear (TwHistory *self)
{
  g_array_set_size (self->steps, 0);
  self->n_done = 0;
  self->n_bytes = 0;
}

/* The array doubles as it grows, so a step may take two places in it. */
static gsize
measure_step (const TwHistory *self, guint index)
{
  return 2 * sizeof (TwStep) + tw_delta_get_size (g_array_index (self->steps, TwStep, index).delta);
}

void
tw_history_drop_redo (TwHistory *self)
{
  for (guint i = self->n_done; i < self->steps->len; i++)
    self->n_bytes -= measure_step (self, i);
  g_array_set_size (self->steps, self->n_done);
}

/* Makes some room to spare, so that the array is not moved for every stroke. */
static void
forget_oldest (TwHistory *self)
{
  guint count = 0;

  for (; count + 1 < self->n_done && self->n_bytes > self->most_bytes - self->most_bytes / 16; count++)
    self->n_bytes -= measure_step (self, count);
  g_array_remove_range (self->steps, 0, count);
  self->n_done -= count;
}

void
tw_history_push (TwHistory *self, TwStep step)
{
  tw_history_drop_redo (self);
  g_array_append_val (self->steps, step);
  self->n_bytes += measure_step (self, self->n_done++);
  if (self->n_bytes > self->most_bytes)
    forget_oldest (self);
}

TwStep *
tw_history_peek (const TwHistory *self, gboolean redo)
{
  if (self->n_done == (redo ? self->steps->len : 0))
    return NULL;
  return &g_array_index (self->steps, TwStep, redo ? self->n_done : self->n_done - 1);
}

TwStep *
tw_history_cross (TwHistory *self, gboolean redo, gpointer slot)
{
  guint index = redo ? self->n_done++ : --self->n_done;
  TwStep *step = &g_array_index (self->steps, TwStep, index);

  /* It now holds what it took out, in place of what it put in. */
  self->n_bytes -= measure_step (self, index);
  tw_delta_apply (step->delta, slot);
  self->n_bytes += measure_step (self, index);
  return step;
}
