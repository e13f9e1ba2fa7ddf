#include "analysis/play/outside.h"

#include "model/events/event-table.h"

gboolean
tw_outside_serves (const TwPack *pack, TwLocation at)
{
  const TwEvent *event = tw_adventure_get_event_at (pack->adventure, at);

  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);)
    if (iter.action->kind != TW_ACTION_MESSAGE)
      return TRUE;
  return !pack->has_win || pack->adventure->entrances->len > 1;
}
