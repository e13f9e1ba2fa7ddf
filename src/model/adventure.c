#include "model/adventure.h"

#include "model/size-limits.h"

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwAdventure, title) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, floors) },
  { TW_MEMBER_JSON, offsetof (TwAdventure, unknown) },
};
static const TwPartClass adventure_class = { sizeof (TwAdventure), members, G_N_ELEMENTS (members) };

TwAdventure *
tw_adventure_new (void)
{
  TwAdventure *self = tw_part_new (&adventure_class);

  self->title = g_strdup ("");
  return self;
}

TwAdventure *
tw_adventure_new_maze (TwMazeSize size, TwGround ground, GError **error)
{
  TwAdventure *self;

  if (!tw_limits_check_maze (size.width, size.height, size.floors, error))
    return NULL;

  self = tw_adventure_new ();
  for (int i = 0; i < size.floors; i++) {
    g_autofree char *name = tw_default_floor_name (i);

    g_ptr_array_add (self->floors, tw_floor_new (name, size.width, size.height, ground));
  }
  return self;
}

int
tw_adventure_count_floors (const TwAdventure *self)
{
  return (int) self->floors->len;
}

gint64
tw_adventure_count_tiles (const TwAdventure *self)
{
  gint64 n_tiles = 0;

  for (int i = 0; i < tw_adventure_count_floors (self); i++) {
    const TwFloor *floor = tw_adventure_get_floor (self, i);

    n_tiles += floor->width * floor->height;
  }
  return n_tiles;
}

const TwFloor *
tw_adventure_get_floor (const TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_floors (self));

  return self->floors->pdata[index];
}

TwFloor *
tw_adventure_edit_floor (TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_floors (self));

  return tw_part_edit (&self->floors->pdata[index]);
}

gboolean
tw_adventure_check_growth (const TwAdventure *self, int n_floors, gint64 n_tiles, GError **error)
{
  return tw_limits_check_totals (tw_adventure_count_floors (self) + n_floors, tw_adventure_count_tiles (self) + n_tiles,
                                 error);
}

char *
tw_default_floor_name (int index)
{
  return g_strdup_printf ("B%d", index + 1);
}
