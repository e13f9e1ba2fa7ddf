#include "app/shell/shared.h"

void
tw_shared_init (TwShared *self)
{
  g_autoptr (TwAdventure) adventure =
    tw_adventure_new_maze ((TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 }, TW_GROUND_OPEN, NULL);

  self->document = tw_document_new (adventure);
  self->maze = tw_maze_editor_new (self->document);
  self->battle = tw_battle_editor_new (self->document);
  self->events = tw_event_editor_new (self->document);
  self->boards = tw_board_editor_new (self->document);
}

void
tw_shared_clear (TwShared *self)
{
  g_object_unref (self->maze);
  g_object_unref (self->battle);
  g_object_unref (self->events);
  g_object_unref (self->boards);
  g_object_unref (self->document);
}
