#include "model/adventure/picture-budget.h"

/* They fit if there is room for the first beside all the others. */
gboolean
tw_adventure_check_all_pictures (const TwAdventure *self, GError **error)
{
  g_autoptr (GPtrArray) pictures = tw_part_list_pictures (self);
  g_autoptr (TwAdventure) others = tw_adventure_new ();

  for (guint i = 1; i < pictures->len; i++)
    tw_adventure_keep_picture (others, "", pictures->pdata[i]);
  return pictures->len == 0 || tw_adventure_check_picture (others, pictures->pdata[0], error);
}
