#include "support/play-support.h"

#define LEVER RULES (WHEN ("use", "", DO_KEY ("toggle", "lever")))
#define CHEST RULES (WHEN ("enter", ONCE, "{'do': 'give', 'key': 'small key', 'count': 2}"))
#define DOWN RULES (WHEN ("enter", "", GO ("stairs", 0, 2) ", {'do': 'elevator', 'stops': [1]}," DO ("exit")))
#define BRIBE CHOICE ("Gold", NEEDS ("{'any': ['gold', {'key': 'small key', 'min': 2}]}"), GO ("teleport", 0, 1))
#define NAME CHOICE ("Écho", "", "{'do': 'set', 'key': 'word', 'value': 1}," DO_KEY ("take", "lever"))
#define SPHINX RULES (WHEN ("open", SIDE ("east") NEEDS ("'word'") ELSE (RIDDLE (BRIBE "," NAME)), ""))
#define THRONE ON_ENTER ("{'do': 'win', 'text': 'The crown is yours.'}")

TwAdventure *
tw_test_quest (void)
{
  return tw_test_dungeon ("|._1|2D.|3| |._4D._5|",
                          EVENTS (LEVER "," CHEST "," DOWN "," SPHINX "," THRONE) COUNTED ("small key", 9, 0) GATES (
                            GATE (1, OPENS ("'lever'")) "," GATE (2, SPENDS ("small key")) "," GATE (3, HIDDEN)));
}

TwGame *
tw_test_game (const TwAdventure *adventure)
{
  g_autoptr (TwPack) pack = tw_pack_new (adventure);

  return tw_game_new (pack);
}

guint
tw_test_play (TwGame *game, const char *moves)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) list = tw_moves_parse (moves, strlen (moves), &error);

  g_assert_no_error (error);
  for (guint i = 0; i < list->len; i++)
    if (!tw_play_move (&game->play, &g_array_index (list, TwPlayMove, i)))
      return i + 1;
  return 0;
}
