/* A Wiz-War board: 5 × 5 squares inside a wall, with an exit in the middle of each side, the home in the centre and
 * two treasures. Every inner edge touches one of twelve numbered squares, whose numbers are the board's code. */

#pragma once

#include "model/adventure/adventure.h"
#include "model/core/geometry.h"

#define TW_BOARD_SIDE 5
#define TW_BOARD_SQUARES 25
#define TW_BOARD_BOUNDS ((TwRect){ 0, 0, TW_BOARD_SIDE, TW_BOARD_SIDE })
#define TW_BOARD_HOME ((TwPoint){ 2, 2 })
#define TW_CODE_LENGTH 12

/* A set of inner edges. Bit 5y + x is the east side of a square, and that bit of the upper half its south side. */
typedef guint64 TwEdges;

#define TW_SOUTH_SHIFT 32

/* Each number is the sum of a numbered square's walls: south 1, east 2, north 4, west 8. */
typedef struct {
  int numbers[TW_CODE_LENGTH];
} TwCode;

typedef enum {
  TW_SQUARE_PLAIN,
  TW_SQUARE_HOME,
  TW_SQUARE_TREASURE,
  TW_SQUARE_EXIT
} TwSquareKind;

/* Whose home and treasures they are. */
typedef enum {
  TW_PLAYER_RED,
  TW_PLAYER_BLUE,
  TW_PLAYER_GREEN,
  TW_PLAYER_YELLOW,
  TW_N_PLAYERS
} TwPlayer;

typedef struct {
  TwPart part;
  char *name;
  JsonObject *unknown; /* keys of the file that this version does not know */
  TwEdges walls;
  TwEdges doors; /* some of the walls */
  TwPlayer player;
  int reserved; /* 0, in place of padding */
} TwBoard;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBoard, tw_part_unref)

TwBoard *tw_board_new (const char *name, TwEdges walls);

/* "Board 1" for index 0. Files rely on it as a default, so it is not translated. */
char *tw_default_board_name (int index);

int tw_adventure_count_boards (const TwAdventure *self);
const TwBoard *tw_adventure_get_board (const TwAdventure *self, int index);
TwBoard *tw_adventure_edit_board (TwAdventure *self, int index);

/* Whether so many more boards would be within the limit. */
gboolean tw_adventure_check_boards (const TwAdventure *self, gint64 n_boards, GError **error);

static inline int
tw_square_index (TwPoint at)
{
  return at.y * TW_BOARD_SIDE + at.x;
}

TwSquareKind tw_square_get_kind (TwPoint at);

/* The square of a code's number, from 0; and the other way, which is -1 for a square without one. */
TwPoint tw_square_from_number (int number);
int tw_square_get_number (TwPoint at);

/* The one edge on that side of a square. None on the rim or off the board. */
TwEdges tw_edges_at (TwPoint at, TwSide side);
TwEdges tw_edges_transform (TwEdges edges, TwTransform transform);

/* What a side adds to a number of the code. */
int tw_code_get_side_value (TwSide side);

/* The edges that one number of a code stands for, leaving out the rim. */
TwEdges tw_edges_from_number (int number, int value);

TwCode tw_code_from_edges (TwEdges edges);

/* These two name the number that is wrong, counting from 1, and say why. Text may have commas, spaces and brackets. */
gboolean tw_code_to_edges (const TwCode *code, TwEdges *edges, GError **error);
gboolean tw_code_parse (const char *text, TwEdges *edges, GError **error);

/* "1,1,2,5,8,8,1,4,5,8,4,8". */
char *tw_code_format (TwEdges edges);

/* A whole board as text: the code of its walls and then, if it has doors, a slash and their code. */
char *tw_code_format_board (TwEdges walls, TwEdges doors);

/* `doors` is left as it is unless the text gives them. */
gboolean tw_code_parse_board (const char *text, TwEdges *walls, TwEdges *doors, GError **error);
