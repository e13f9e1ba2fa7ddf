#include "model/boards/board.h"

#include "base/error.h"
#include "base/size-limits.h"

#include <string.h>

#define SEPARATORS ",;[](){} \t\r\n"
#define LARGEST_NUMBER 15
#define LONGEST_QUOTE 12

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwBoard, name) },
  { TW_MEMBER_JSON, offsetof (TwBoard, unknown) },
};
static const TwPartClass board_class = { sizeof (TwBoard), members, G_N_ELEMENTS (members) };

TwBoard *
tw_board_new (const char *name, TwEdges walls)
{
  TwBoard *self = tw_part_new (&board_class);

  self->name = g_strdup (name);
  self->walls = walls;
  return self;
}

char *
tw_default_board_name (int index)
{
  return g_strdup_printf ("Board %d", index + 1);
}

int
tw_adventure_count_boards (const TwAdventure *self)
{
  return (int) self->boards->len;
}

const TwBoard *
tw_adventure_get_board (const TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_boards (self));

  return self->boards->pdata[index];
}

TwBoard *
tw_adventure_edit_board (TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_boards (self));

  return tw_part_edit (&self->boards->pdata[index]);
}

gboolean
tw_adventure_check_boards (const TwAdventure *self, gint64 n_boards, GError **error)
{
  n_boards += tw_adventure_count_boards (self);
  return n_boards <= TW_MAX_BOARDS || tw_fail (error, TW_ERROR_LIMIT, _ ("%lld boards is past the limit of %d"),
                                               (long long) n_boards, TW_MAX_BOARDS);
}

TwSquareKind
tw_square_get_kind (TwPoint at)
{
  int across = ABS (at.x - TW_BOARD_HOME.x), down = ABS (at.y - TW_BOARD_HOME.y);

  if (at.x == at.y && across <= 1)
    return across ? TW_SQUARE_TREASURE : TW_SQUARE_HOME;
  return across * down == 0 && across + down == 2 ? TW_SQUARE_EXIT : TW_SQUARE_PLAIN;
}

/* The numbered squares are every second one, in row order. */
TwPoint
tw_square_from_number (int number)
{
  return (TwPoint){ (2 * number + 1) % TW_BOARD_SIDE, (2 * number + 1) / TW_BOARD_SIDE };
}

int
tw_square_get_number (TwPoint at)
{
  return tw_square_index (at) % 2 ? tw_square_index (at) / 2 : -1;
}

TwEdges
tw_edges_at (TwPoint at, TwSide side)
{
  TwPoint beyond = tw_point_step (at, side);

  if (!tw_rect_contains (TW_BOARD_BOUNDS, at) || !tw_rect_contains (TW_BOARD_BOUNDS, beyond))
    return 0;
  return (TwEdges) 1 << (MIN (tw_square_index (at), tw_square_index (beyond)) +
                         (tw_side_is_horizontal (side) ? TW_SOUTH_SHIFT : 0));
}

TwEdges
tw_edges_transform (TwEdges edges, TwTransform transform)
{
  TwEdges moved = 0;

  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS)
    for (TwSide side = TW_SIDE_EAST; side <= TW_SIDE_SOUTH; side++)
      if (edges & tw_edges_at (at, side))
        moved |= tw_edges_at (tw_transform_point (transform, at, TW_BOARD_SIDE, TW_BOARD_SIDE),
                              tw_transform_side (transform, side));
  return moved;
}

int
tw_code_get_side_value (TwSide side)
{
  static const int values[TW_N_SIDES] = { 4, 2, 1, 8 };

  return values[side];
}

TwEdges
tw_edges_from_number (int number, int value)
{
  TwEdges edges = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (value & tw_code_get_side_value (side))
      edges |= tw_edges_at (tw_square_from_number (number), side);
  return edges;
}

TwCode
tw_code_from_edges (TwEdges edges)
{
  TwCode code = { 0 };

  for (int i = 0; i < TW_CODE_LENGTH; i++)
    for (TwSide side = 0; side < TW_N_SIDES; side++)
      if (edges & tw_edges_at (tw_square_from_number (i), side))
        code.numbers[i] += tw_code_get_side_value (side);
  return code;
}

static gboolean
refuse_number (int number, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *start = g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), LONGEST_QUOTE));

  return tw_fail (error, TW_ERROR_INVALID, _ ("number %d is “%s%s”, which is not a whole number from 0 to 15"),
                  number + 1, start, g_str_equal (start, valid) ? "" : "…");
}

static gboolean
check_number (int number, int value, GError **error)
{
  static const char *const on_rim[TW_N_SIDES] = {
    N_ ("number %d is %d, which includes 4 for a north wall; that side of its square is the outer wall"),
    N_ ("number %d is %d, which includes 2 for an east wall; that side of its square is the outer wall"),
    N_ ("number %d is %d, which includes 1 for a south wall; that side of its square is the outer wall"),
    N_ ("number %d is %d, which includes 8 for a west wall; that side of its square is the outer wall"),
  };

  if (value < 0 || value > LARGEST_NUMBER) {
    g_autofree char *text = g_strdup_printf ("%d", value);

    return refuse_number (number, text, error);
  }
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (value & tw_code_get_side_value (side) && !tw_edges_at (tw_square_from_number (number), side))
      return tw_fail (error, TW_ERROR_INVALID, _ (on_rim[side]), number + 1, value);
  return TRUE;
}

gboolean
tw_code_to_edges (const TwCode *code, TwEdges *edges, GError **error)
{
  TwEdges all = 0;

  for (int i = 0; i < TW_CODE_LENGTH; i++) {
    if (!check_number (i, code->numbers[i], error))
      return FALSE;
    all |= tw_edges_from_number (i, code->numbers[i]);
  }
  *edges = all;
  return TRUE;
}

/* Text copied from a web page has no-break spaces, and Japanese typing full-width digits and commas. */
static char *
make_plain (const char *text)
{
  return g_utf8_validate (text, -1, NULL) ? g_utf8_normalize (text, -1, G_NORMALIZE_NFKC) : g_strdup (text);
}

gboolean
tw_code_parse (const char *text, TwEdges *edges, GError **error)
{
  g_autofree char *plain = make_plain (text);
  TwCode code = { 0 };
  int count = 0;

  for (const char *at = plain; *(at += strspn (at, SEPARATORS)); count++) {
    g_autofree char *word = g_strndup (at, strcspn (at, SEPARATORS));
    guint64 value;

    at += strlen (word);
    if (count >= TW_CODE_LENGTH)
      continue;
    if (!g_ascii_string_to_unsigned (word, 10, 0, LARGEST_NUMBER, &value, NULL))
      return refuse_number (count, word, error);
    code.numbers[count] = (int) value;
  }
  if (count != TW_CODE_LENGTH)
    return tw_fail (error, TW_ERROR_INVALID, _ ("a board’s code has 12 numbers, and this has %d"), count);
  return tw_code_to_edges (&code, edges, error);
}

char *
tw_code_format (TwEdges edges)
{
  TwCode code = tw_code_from_edges (edges);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < TW_CODE_LENGTH; i++)
    g_string_append_printf (text, i ? ",%d" : "%d", code.numbers[i]);
  return g_string_free (text, FALSE);
}

char *
tw_code_format_board (TwEdges walls, TwEdges doors)
{
  g_autofree char *first = tw_code_format (walls);
  g_autofree char *second = doors ? tw_code_format (doors) : NULL;

  return g_strjoin (" / ", first, second, NULL);
}

gboolean
tw_code_parse_board (const char *text, TwEdges *walls, TwEdges *doors, GError **error)
{
  g_autofree char *plain = make_plain (text);
  char *slash = strchr (plain, '/');
  TwCode loose;

  if (slash)
    *slash = '\0';
  if (!tw_code_parse (plain, walls, error))
    return FALSE;
  if (!slash)
    return TRUE;
  if (!tw_code_parse (slash + 1, doors, error)) {
    /* Translators: comes before a message about the second half of a board's code. */
    g_prefix_error (error, _ ("in the doors, after the slash, "));
    return FALSE;
  }
  loose = tw_code_from_edges (*doors & ~*walls);
  for (int i = 0; i < TW_CODE_LENGTH; i++)
    if (loose.numbers[i])
      return tw_fail (error, TW_ERROR_INVALID, _ ("number %d after the slash has a door where there is no wall"),
                      i + 1);
  return TRUE;
}
