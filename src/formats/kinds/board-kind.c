#include "analysis/boards/board-facts.h"
#include "formats/core/losses.h"
#include "formats/kinds/map-kind.h"
#include "render/boards/board-scene.h"

#include <glib/gi18n.h>

static gboolean
check_room (const TwAdventure *adventure, int n_maps, G_GNUC_UNUSED gint64 n_tiles, GError **error)
{
  return tw_adventure_check_boards (adventure, n_maps, error);
}

static char *
describe (const TwAdventure *adventure, TwMapIndex at)
{
  TwBoardFacts facts = tw_board_find_facts (tw_adventure_get_board (adventure, at.index)->walls);

  return facts.n_cut_off || facts.n_walls < TW_PLAYABLE_WALLS
           ? g_strdup (_ ("Not playable"))
           : g_strdup_printf (ngettext ("%d wall", "%d walls", facts.n_walls), facts.n_walls);
}

static TwScene *
make_scene (const TwAdventure *adventure, TwMapIndex at, guint *stamp)
{
  TwBoardScene scene = tw_board_scene (tw_adventure_get_board (adventure, at.index), 0);

  *stamp = scene.board->part.stamp;
  return g_memdup2 (&scene, sizeof scene);
}

const TwMapKind tw_board_kind = {
  .title = N_ ("Boards"),
  .counted = { NP_ ("%d board", "%d boards") },
  .list = G_STRUCT_OFFSET (TwAdventure, boards),
  .name = G_STRUCT_OFFSET (TwBoard, name),
  .check_room = check_room,
  .describe = describe,
  .make_scene = make_scene,
};
