#include "generate/board-pick.h"

#include "base/error.h"

gboolean
tw_board_picker_init (TwBoardPicker *self, const TwCensus *census, TwBoardFilter filter, guint64 seed, GError **error)
{
  *self = (TwBoardPicker){ census, filter, tw_census_count (census, filter).distinct, tw_random_seeded (seed) };
  return self->n_boards > 0 || tw_fail (error, TW_ERROR_INVALID, _ ("no board passes these filters"));
}

TwEdges
tw_board_picker_next (TwBoardPicker *self)
{
  return tw_census_get_board (self->census, self->filter,
                              (int) tw_random_below (&self->random, 2 * (guint64) self->n_boards));
}
