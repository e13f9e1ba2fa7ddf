#include "analysis/play/game.h"

TwGame *
tw_game_new (const TwPack *pack)
{
  TwGame *self = g_new (TwGame, 1);

  self->pack = tw_pack_ref (pack);
  if (!tw_play_open (&self->play, g_bytes_get_data (pack->bytes, NULL), g_bytes_get_size (pack->bytes)))
    g_assert_not_reached ();
  tw_play_start (&self->play, g_malloc (self->play.game_size));
  return self;
}

void
tw_game_free (TwGame *self)
{
  g_free (self->play.game);
  tw_pack_unref (self->pack);
  g_free (self);
}

TwLocation
tw_game_get_location (const TwGame *self)
{
  TwPlayPlace place;

  return tw_play_get_place (&self->play, &place) ? tw_location_from_place (place) : TW_NO_LOCATION;
}

static const char *const verbs[] = {
  [TW_PLAY_IN] = "in:",  [TW_PLAY_FACE] = "face:", [TW_PLAY_SEARCH] = "search:", [TW_PLAY_STEP] = "",
  [TW_PLAY_USE] = "use", [TW_PLAY_OUT] = "out",    [TW_PLAY_GO] = "go:",         [TW_PLAY_ANSWER] = "answer:",
};

void
tw_move_append (const TwPlayMove *move, GString *text)
{
  g_string_append (text, verbs[move->verb]);
  if (move->verb == TW_PLAY_IN || move->verb == TW_PLAY_ANSWER)
    g_string_append_printf (text, "%u", move->which + 1);
  else if (move->verb == TW_PLAY_GO)
    g_string_append_printf (text, "%u,%u,%u", move->to.x, move->to.y, move->to.floor + 1);
  else if (move->verb != TW_PLAY_USE && move->verb != TW_PLAY_OUT)
    g_string_append_c (text, tw_side_keys[move->which][0]);
}

char *
tw_moves_to_string (const GArray *moves)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < moves->len; i++) {
    if (i > 0)
      g_string_append_c (text, ' ');
    tw_move_append (&g_array_index (moves, TwPlayMove, i), text);
  }
  return g_string_free (text, FALSE);
}
