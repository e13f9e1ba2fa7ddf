#include "model/events/gate.h"

static const TwMember members[] = {
  { TW_MEMBER_LIST, offsetof (TwGate, opens) },
  { TW_MEMBER_STRING, offsetof (TwGate, spends) },
  { TW_MEMBER_JSON, offsetof (TwGate, unknown) },
};
static const TwPartClass gate_class = { sizeof (TwGate), members, G_N_ELEMENTS (members) };

TwGate *
tw_gate_new (void)
{
  return tw_part_new (&gate_class);
}

static guint
seek (const TwFloor *floor, TwPoint at, TwSide side)
{
  guint low = 0, high = floor->gates->len;

  while (low < high) {
    guint middle = (low + high) / 2;
    const TwGate *gate = floor->gates->pdata[middle];

    if (gate->at.y != at.y ? gate->at.y < at.y : gate->at.x != at.x ? gate->at.x < at.x : gate->side < side)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

guint
tw_floor_seek_gate (const TwFloor *floor, TwPoint at)
{
  return seek (floor, at, 0);
}

static int
find_own (const TwFloor *floor, TwPoint at, TwSide side)
{
  guint index = seek (floor, at, side);
  const TwGate *gate = index < floor->gates->len ? floor->gates->pdata[index] : NULL;

  return gate && tw_point_equal (gate->at, at) && gate->side == side ? (int) index : -1;
}

int
tw_floor_find_gate (const TwFloor *floor, TwPoint at, TwSide side)
{
  int index = find_own (floor, at, side);
  TwPoint beyond;

  if (index < 0 && floor->gates->len && tw_floor_step (floor, at, side, &beyond))
    return find_own (floor, beyond, tw_side_opposite (side));
  return index;
}

const TwGate *
tw_floor_get_gate (const TwFloor *floor, TwPoint at, TwSide side)
{
  int index = tw_floor_find_gate (floor, at, side);

  return index < 0 ? NULL : floor->gates->pdata[index];
}

TwGate *
tw_floor_edit_gate (TwFloor *floor, TwPoint at, TwSide side)
{
  int index = tw_floor_find_gate (floor, at, side);

  return index < 0 ? NULL : tw_part_edit (&floor->gates->pdata[index]);
}

void
tw_floor_put_gate (TwFloor *floor, TwPoint at, TwSide side, const TwGate *gate)
{
  TwGate *copy = gate ? tw_part_duplicate (gate) : NULL;
  int old = tw_floor_find_gate (floor, at, side);

  if (old >= 0)
    g_ptr_array_remove_index (floor->gates, old);
  if (copy) {
    copy->at = at;
    copy->side = side;
    g_ptr_array_insert (floor->gates, (int) seek (floor, at, side), copy);
  }
}
