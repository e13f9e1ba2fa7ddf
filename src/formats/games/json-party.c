/* The "party" of adventure.json and of the pack's facts: what the editor's Play adds to the rules at stairs and
 * entrances, worked out for each tile so that no game has to. */

#include "formats/games/game-json.h"

#include "analysis/play/outside.h"
#include "render/sight/sight.h"

/* As in a `go` move. */
static char *
spell (TwLocation at)
{
  return g_strdup_printf ("%d,%d,%d", at.x, at.y, at.floor + 1);
}

/* The open tiles that have an event. */
static GArray *
list_eventful (const TwAdventure *adventure)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (TwLocation));

  for (int floor = 0; floor < tw_adventure_count_floors (adventure); floor++) {
    TwRect bounds = tw_floor_get_bounds (tw_adventure_get_floor (adventure, floor));

    TW_FOR_EACH_POINT (point, bounds) {
      TwLocation at = tw_location (point, floor);

      if (tw_adventure_get_event_at (adventure, at) && tw_adventure_get_landing (adventure, at) == TW_LANDING_OPEN)
        g_array_append_val (tiles, at);
    }
  }
  return tiles;
}

static void
write_turn (TwJsonWriter *writer, const TwAdventure *adventure, TwLocation to, GHashTable *written)
{
  char *name;

  if (tw_adventure_get_landing (adventure, to) != TW_LANDING_OPEN || !g_hash_table_add (written, name = spell (to)))
    return;
  tw_json_begin_object (writer, name, TW_JSON_INLINE);
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwSide view = tw_adventure_find_view (adventure, to, side);

    if (view != side)
      tw_json_add_string (writer, tw_side_keys[side], tw_side_keys[view]);
  }
  tw_json_end_object (writer);
}

static void
write_turns (TwJsonWriter *writer, const TwAdventure *adventure, const GArray *tiles)
{
  g_autoptr (GHashTable) written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  tw_json_begin_object (writer, "turns", TW_JSON_LINES);
  for (guint i = 0; i < tiles->len; i++) {
    TwLocation at = g_array_index (tiles, TwLocation, i);

    for (TwActionIter iter = { .event = tw_adventure_get_event_at (adventure, at) }; tw_action_iter_next (&iter);)
      for (int n = 0; iter.action->kind != TW_ACTION_PASS && n < tw_action_count_destinations (iter.action); n++)
        write_turn (writer, adventure, tw_action_get_destination (iter.action, n, at), written);
  }
  tw_json_end_object (writer);
}

static void
write_archway (TwJsonWriter *writer, const TwAdventure *adventure, TwLocation at)
{
  TwLocation to;
  TwSide side = tw_sight_find_archway (adventure, at, &to);
  g_autofree char *name = NULL, *destination = NULL;

  if (side == TW_NO_SIDE)
    return;
  name = spell (at);
  destination = spell (to);
  tw_json_begin_object (writer, name, TW_JSON_INLINE);
  tw_json_add_string (writer, tw_side_keys[side], destination);
  tw_json_end_object (writer);
}

void
tw_game_write_party (TwJsonWriter *writer, const TwPack *pack)
{
  const TwAdventure *adventure = pack->adventure;
  g_autoptr (GArray) tiles = list_eventful (adventure);

  tw_json_begin_object (writer, "party", TW_JSON_LINES);
  write_turns (writer, adventure, tiles);
  tw_json_begin_object (writer, "archways", TW_JSON_LINES);
  for (guint i = 0; i < tiles->len; i++)
    write_archway (writer, adventure, g_array_index (tiles, TwLocation, i));
  tw_json_end_object (writer);

  tw_json_begin_object (writer, "outside", TW_JSON_LINES);
  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    TwLocation at = tw_adventure_get_entrance (adventure, i)->at;
    g_autofree char *name = spell (at);

    if (tw_adventure_get_landing (adventure, at) == TW_LANDING_OPEN && tw_adventure_find_entrance (adventure, at) == i)
      tw_json_add_boolean (writer, name, tw_outside_serves (pack, at));
  }
  tw_json_end_object (writer);
  tw_json_end_object (writer);
}
