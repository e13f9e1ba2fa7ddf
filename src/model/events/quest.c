#include "model/events/quest.h"

static const TwMember entrance_members[] = { { TW_MEMBER_JSON, offsetof (TwEntrance, unknown) } };
static const TwPartClass entrance_class = { sizeof (TwEntrance), entrance_members, G_N_ELEMENTS (entrance_members) };

static const TwMember intent_members[] = {
  { TW_MEMBER_STRING, offsetof (TwIntent, check) },         { TW_MEMBER_STRING, offsetof (TwIntent, about) },
  { TW_MEMBER_JSON, offsetof (TwIntent, unknown) },         { TW_MEMBER_STRING, offsetof (TwIntent, battlemap.set) },
  { TW_MEMBER_STRING, offsetof (TwIntent, battlemap.map) },
};
static const TwPartClass intent_class = { sizeof (TwIntent), intent_members, G_N_ELEMENTS (intent_members) };

TwEntrance *
tw_adventure_add_entrance (TwAdventure *self, TwLocation at, TwSide facing)
{
  TwEntrance *entrance = tw_part_new (&entrance_class);

  entrance->at = at;
  entrance->facing = facing;
  g_ptr_array_add (self->entrances, entrance);
  return entrance;
}

TwIntent *
tw_adventure_add_intent (TwAdventure *self, const char *check, const char *about, TwLocation at)
{
  TwIntent *intent = tw_part_new (&intent_class);

  intent->check = g_strdup (check);
  intent->about = g_strdup (about);
  intent->at = at;
  g_ptr_array_add (self->intents, intent);
  return intent;
}

const TwEntrance *
tw_adventure_get_entrance (const TwAdventure *self, int index)
{
  g_assert ((guint) index < self->entrances->len);

  return self->entrances->pdata[index];
}

TwEntrance *
tw_adventure_edit_entrance (TwAdventure *self, int index)
{
  g_assert ((guint) index < self->entrances->len);

  return tw_part_edit (&self->entrances->pdata[index]);
}

int
tw_adventure_find_entrance (const TwAdventure *self, TwLocation at)
{
  for (int i = 0; i < (int) self->entrances->len; i++)
    if (tw_location_equal (tw_adventure_get_entrance (self, i)->at, at))
      return i;
  return -1;
}
