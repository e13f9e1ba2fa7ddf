#include "edit/maze/block-links.h"

#include "model/events/remap.h"

typedef struct {
  TwRemap remap;
  TwRect bounds;
  int floor;
  const TwRegion *region;
  TwTransform transform;
  TwPoint corner;
} Change;

static void
apply (const Change *change, TwAdventure *content)
{
  for (guint i = 0; i < content->events->len; i++) {
    g_autoptr (TwEvent) event = content->events->pdata[i];

    content->events->pdata[i] = tw_remap_event (&change->remap, event, TW_NO_LOCATION, TW_NO_LOCATION, FALSE);
  }
}

static TwLocation
follow_lift (const TwRemap *remap, TwLocation was)
{
  const Change *self = (const Change *) remap;

  if (was.floor == self->floor && tw_region_contains (self->region, tw_location_get_point (was)))
    return (TwLocation){ was.x - self->bounds.x, was.y - self->bounds.y, 0 };
  return (TwLocation){ was.x, was.y, MIN (was.floor + 1, TW_FARTHEST - 1) };
}

static TwLocation
follow_transform (const TwRemap *remap, TwLocation was)
{
  const Change *self = (const Change *) remap;

  return was.floor ? was
                   : tw_location (tw_transform_point (self->transform, tw_location_get_point (was), self->bounds.width,
                                                      self->bounds.height),
                                  0);
}

static TwLocation
follow_landing (const TwRemap *remap, TwLocation was)
{
  const Change *self = (const Change *) remap;
  TwPoint at = { was.x + self->corner.x, was.y + self->corner.y };

  return was.floor ? was : tw_rect_contains (self->bounds, at) ? tw_location (at, 0) : TW_NO_LOCATION;
}

/* An elevator's stops are whole floors, and never the block's own tiles. */
static void
lift_stops (TwAdventure *content, const TwAdventure *before)
{
  for (guint i = 0; i < before->events->len; i++) {
    for (TwActionIter iter = { .event = before->events->pdata[i] }; tw_action_iter_next (&iter);) {
      int count = tw_action_count_stops (iter.action);
      g_autofree int *stops = g_new (int, count);

      for (int stop = 0; stop < count; stop++)
        stops[stop] = iter.action->stops[stop] < 0 ? TW_NO_FLOOR : MIN (iter.action->stops[stop] + 1, TW_FARTHEST - 1);
      if (count)
        tw_action_set_stops (tw_action_iter_edit (&iter, &content->events->pdata[i]), stops, count);
    }
  }
}

void
tw_block_links_lift (TwAdventure *content, int floor_index, const TwRegion *region, TwRect bounds)
{
  g_autoptr (TwAdventure) before = tw_part_duplicate (content);

  apply (&(Change){ .remap.follow = follow_lift, .bounds = bounds, .floor = floor_index, .region = region }, content);
  lift_stops (content, before);
}

void
tw_block_links_transform (TwAdventure *content, TwRect bounds, TwTransform transform)
{
  apply (&(Change){ .remap.follow = follow_transform, .bounds = bounds, .transform = transform }, content);
}

void
tw_block_links_land (TwAdventure *content, TwPoint corner, TwRect bounds)
{
  apply (&(Change){ .remap.follow = follow_landing, .bounds = bounds, .corner = corner }, content);
}
