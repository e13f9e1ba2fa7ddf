#include "edit/core/editor.h"

#include <glib/gi18n.h>

const char *
tw_editor_get_hint (TwEditor *self)
{
  const TwEditorClass *klass = TW_EDITOR_GET_CLASS (self);
  gboolean by_keyboard = tw_editor_get_cursor_mark (self).kind != TW_MARK_NONE;
  const char *hint = klass->get_hint ? klass->get_hint (self, by_keyboard) : NULL;

  if (hint || !by_keyboard)
    return _ (hint ? hint : tw_editor_get_tool (self)->hint);
  return klass->tiles_only ? _ ("Enter clicks · Shift+arrows drag · Ctrl+Enter picks")
                           : _ ("Enter draws · Shift+arrows drag · Ctrl+arrows turn to a side");
}
