#include "model/events/links.h"

static void
add_link (const TwAdventure *self, TwLocation from, TwLocation to, TwActionKind kind, GArray *links)
{
  g_array_append_vals (links, &(TwLink){ from, to, kind, tw_adventure_get_landing (self, to) }, 1);
}

void
tw_adventure_add_links (const TwAdventure *self, TwLocation from, GArray *links)
{
  const TwEvent *event = tw_adventure_get_event_at (self, from);

  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);) {
    TwActionKind kind = iter.action->kind;

    if (kind == TW_ACTION_PASS)
      add_link (self, from, tw_adventure_step (self, from, tw_rule_get_side (iter.rule)), kind, links);
    for (int i = 0; i < tw_action_count_destinations (iter.action); i++) {
      TwLocation to = tw_action_get_destination (iter.action, i, from);

      if (kind != TW_ACTION_ELEVATOR || to.floor != from.floor)
        add_link (self, from, to, kind, links);
    }
  }
}

GArray *
tw_adventure_list_links (const TwAdventure *self, TwLocation from)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (TwLink));

  tw_adventure_add_links (self, from, links);
  return links;
}

GArray *
tw_adventure_list_links_to (const TwAdventure *self, TwLocation to)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (TwLink));
  guint kept = 0;

  for (int index = 0; index < tw_adventure_count_floors (self); index++) {
    const TwFloor *floor = tw_adventure_get_floor (self, index);
    TwRect bounds = tw_floor_get_bounds (floor);

    TW_FOR_EACH_POINT (at, bounds)
      if (tw_tile_get (tw_floor_get (floor, at), TW_FIELD_EVENT))
        tw_adventure_add_links (self, tw_location (at, index), links);
  }
  for (guint i = 0; i < links->len; i++) {
    TwLink link = g_array_index (links, TwLink, i);

    if (tw_location_equal (link.to, to))
      g_array_index (links, TwLink, kept++) = link;
  }
  return g_array_set_size (links, kept);
}
