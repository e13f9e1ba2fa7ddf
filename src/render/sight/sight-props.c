#include "render/sight/sight-props.h"

#include "model/events/event-table.h"
#include "render/core/art.h"
#include "render/core/symbol-path.h"

#define ARCHWAY (TW_SLOT_WALL_MASK + 3)
#define PORTAL (TW_SLOT_WALL_MASK + 15)
#define ROPE_LADDER (TW_SLOT_CEILING_OBJECT + 11)

static const struct {
  TwActionKind action;
  int art;      /* a slot, or 0 */
  int alike[2]; /* other built-in pictures that say the same */
} props[TW_N_PROPS] = {
  [TW_PROP_EXIT] = { TW_ACTION_EXIT, ARCHWAY, { PORTAL, TW_SLOT_WALL_MASK + 4 } },
  [TW_PROP_STAIRS_DOWN] = { TW_ACTION_STAIRS, TW_SLOT_FLOOR_OBJECT + 2, { TW_SLOT_WALL_MASK + 5 } },
  [TW_PROP_STAIRS_UP] = { TW_ACTION_STAIRS, TW_SLOT_FLOOR_OBJECT + 1, { TW_SLOT_WALL_MASK + 4, ROPE_LADDER } },
  [TW_PROP_ELEVATOR] = { .action = TW_ACTION_ELEVATOR },
  [TW_PROP_CHEST] = { .action = TW_ACTION_CHEST, .art = TW_SLOT_FLOOR_OBJECT + 3 },
  [TW_PROP_PERSON] = { .action = TW_ACTION_NPC },
};

/* Shapes on the symbols' grid of 16, from the back to the front. */
static const struct {
  TwProp prop;
  TwColour colour;
  const char *path;
} shapes[] = {
  { TW_PROP_EXIT, 0xffbfe4ff, "M4.5 16 L4.5 6.5 C4.5 1.8 11.5 1.8 11.5 6.5 L11.5 16 Z" },
  { TW_PROP_EXIT, 0xfffff6c8, "O9.2 6.6 1.2" },
  { TW_PROP_EXIT, 0xff5c9c54, "M4.5 10.5 C7 9 9 11.5 11.5 10 L11.5 16 L4.5 16 Z" },
  { TW_PROP_EXIT, 0xffd8c494, "M7.8 10.5 L8.4 10.5 L10.5 16 L5.5 16 Z" },
  { TW_PROP_ELEVATOR, 0xffb89c64, "R7.75 0 0.5 3" },
  { TW_PROP_ELEVATOR, 0xff3c3c48, "R4.5 4 0.5 11 R6.75 4 0.25 11 R9 4 0.25 11 R11 4 0.5 11 R3 10 10 0.5" },
  { TW_PROP_ELEVATOR, 0xff7c8094, "M8 2 L13.5 4 L13.5 4.75 L2.5 4.75 L2.5 4 Z" },
  { TW_PROP_ELEVATOR, 0xff7c8094, "R2.5 4 0.75 11 R12.75 4 0.75 11" },
  { TW_PROP_ELEVATOR, 0xff94602c, "R2 14.5 12 1" },
  { TW_PROP_ELEVATOR, 0xff54341c, "R2 15.5 12 0.5" },
  { TW_PROP_PERSON, 0xff2c4058,
    "M8 2.5 C10.5 2.5 10.5 5.5 10 6.5 C12 7.5 11 12 12 16 L4 16 C5 12 4 7.5 6 6.5 C5.5 5.5 5.5 2.5 8 2.5 Z" },
  { TW_PROP_PERSON, 0xff486888, "M6.5 7 L9.5 7 L10.25 16 L5.75 16 Z" },
  { TW_PROP_PERSON, 0xffe0b088, "O8 5 1.25 O12.25 9.5 0.6" },
  { TW_PROP_PERSON, 0xff201820, "R7.25 4.75 0.25 0.5 R8.5 4.75 0.25 0.5" },
  { TW_PROP_PERSON, 0xff94602c, "R6 10 4 0.5 R12.25 3.5 0.5 12.5" },
};

TwProp
tw_prop_find (const TwAdventure *adventure, TwLocation at)
{
  const TwEvent *event = tw_adventure_get_event_at (adventure, at);
  TwProp best = TW_N_PROPS;

  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);) {
    TwProp prop = 0;

    while (prop < TW_N_PROPS && props[prop].action != iter.action->kind)
      prop++;
    if (prop == TW_PROP_STAIRS_DOWN && tw_action_leads_up (iter.action, at.floor))
      prop = TW_PROP_STAIRS_UP;
    if (iter.rule->when != TW_TRIGGER_SEARCH && iter.rule->when != TW_TRIGGER_OPEN)
      best = MIN (best, prop);
  }
  return best;
}

/* Nothing is known of an imported object, so it is taken to be the designer's own prop. */
gboolean
tw_prop_is_shown_by (TwProp prop, const TwTile *tile, const TwPalette *palette)
{
  int slots[TW_N_SLOTS], count = tw_tile_list_slots (tile, slots);

  for (int i = 0; i < count; i++) {
    if (slots[i] < TW_SLOT_WALL_MASK)
      continue;
    if (tw_palette_is_built_in (palette, slots[i])
          ? slots[i] == props[prop].art || slots[i] == props[prop].alike[0] || slots[i] == props[prop].alike[1]
          : tw_slot_get_group (slots[i])->field == TW_FIELD_FLOOR_OBJECT)
      return TRUE;
  }
  return FALSE;
}

TwImage
tw_prop_get_art (TwProp prop, const TwPalette *palette)
{
  g_autoptr (TwPalette) plain =
    tw_palette_new (0, palette && palette->look != TW_LOOK_NONE ? palette->look : TW_LOOK_KEEP);

  return props[prop].art ? tw_palette_get_image (plain, props[prop].art) : (TwImage){ 0 };
}

void
tw_prop_draw (cairo_t *cr, TwProp prop)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_scale (cr, 64, 64);
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (shapes[i].prop == prop)
      tw_symbol_draw (cr, shapes[i].path, NULL, shapes[i].colour, 0);
}
