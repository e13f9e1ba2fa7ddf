#include "formats/thinwall/thinwall-boards.h"

#include "base/error.h"
#include "base/json-take.h"
#include "formats/thinwall/thinwall.h"

static const char *const colours[TW_N_PLAYERS + 1] = { "red", "blue", "green", "yellow", NULL };

static gboolean
read_numbers (JsonArray *array, TwEdges *edges, GError **error)
{
  TwCode code;

  if (json_array_get_length (array) != TW_CODE_LENGTH)
    return tw_fail (error, TW_ERROR_INVALID, _ ("a board’s code has 12 numbers, and this has %d"),
                    (int) json_array_get_length (array));
  for (int i = 0; i < TW_CODE_LENGTH; i++) {
    JsonNode *node = json_array_get_element (array, i);

    if (!tw_json_as_int (node, G_MININT, G_MAXINT, &code.numbers[i]))
      return tw_fail (error, TW_ERROR_INVALID, _ ("number %d is not a whole number from 0 to 15"), i + 1);
  }
  return tw_code_to_edges (&code, edges, error);
}

static gboolean
take_code (JsonObject *object, const char *key, TwEdges *edges, GError **error)
{
  g_autoptr (JsonArray) array = tw_json_take_array (object, key, error);

  if (!array)
    return FALSE;
  if (json_array_get_length (array) == 0 || read_numbers (array, edges, error))
    return TRUE;
  /* Translators: comes before a message; %s is a key of the file. */
  g_prefix_error (error, _ ("in “%s”, "), key);
  return FALSE;
}

static gboolean
check_doors (const TwBoard *board, GError **error)
{
  TwCode loose = tw_code_from_edges (board->doors & ~board->walls);

  for (int i = 0; i < TW_CODE_LENGTH; i++)
    if (loose.numbers[i])
      return tw_fail (error, TW_ERROR_INVALID, _ ("number %d of “doors” has a door where “code” has no wall"), i + 1);
  return TRUE;
}

static gboolean
read_board (JsonObject *object, gpointer user_data, GError **error)
{
  TwAdventure *adventure = user_data;
  g_autofree char *name = tw_default_board_name (tw_adventure_count_boards (adventure));
  g_autoptr (TwBoard) board = tw_board_new (name, 0);
  int player = tw_adventure_count_boards (adventure) % TW_N_PLAYERS;

  if (!tw_json_take_string (object, "name", &board->name, error) ||
      !tw_json_take_choice (object, "colour", colours, &player, error) ||
      !take_code (object, "code", &board->walls, error) || !take_code (object, "doors", &board->doors, error) ||
      !check_doors (board, error))
    return FALSE;
  board->player = player;
  board->unknown = tw_json_take_rest (object);
  g_ptr_array_add (adventure->boards, g_steal_pointer (&board));
  return TRUE;
}

gboolean
tw_thinwall_read_boards (JsonObject *root, TwAdventure *adventure, GError **error)
{
  JsonNode *boards = json_object_get_member (root, "boards");

  if (boards && JSON_NODE_HOLDS_ARRAY (boards) &&
      !tw_adventure_check_boards (adventure, json_array_get_length (json_node_get_array (boards)), error))
    return FALSE;
  return tw_json_take_each (root, "boards", read_board, adventure, error);
}

void
tw_json_add_code (TwJsonWriter *writer, const char *key, TwEdges edges)
{
  TwCode code = tw_code_from_edges (edges);

  tw_json_begin_array (writer, key, TW_JSON_INLINE);
  for (int i = 0; i < TW_CODE_LENGTH; i++)
    tw_json_add_int (writer, NULL, code.numbers[i]);
  tw_json_end_array (writer);
}

static void
write_board (TwJsonWriter *writer, gconstpointer part)
{
  const TwBoard *board = part;

  tw_json_add_string (writer, "name", board->name);
  tw_json_add_string (writer, "colour", colours[board->player]);
  tw_json_add_code (writer, "code", board->walls);
  if (board->doors)
    tw_json_add_code (writer, "doors", board->doors);
  tw_json_add_members (writer, board->unknown);
}

void
tw_thinwall_write_boards (TwJsonWriter *writer, const TwAdventure *adventure)
{
  tw_thinwall_write_list (writer, "boards", adventure->boards, write_board, TW_JSON_INLINE);
}
