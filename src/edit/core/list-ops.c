#include "edit/core/list-ops.h"

#include <glib/gi18n.h>

static guint
get_id (const GPtrArray *list, int index)
{
  return ((const TwPart *) list->pdata[index])->id;
}

void
tw_parts_locate (const GPtrArray *list, guint *id, int *index)
{
  int found;

  if (!list || list->len == 0) {
    *id = 0;
    *index = -1;
    return;
  }
  found = tw_part_list_find (list, *id);
  *index = found >= 0 ? found : CLAMP (*index, 0, (int) list->len - 1);
  *id = get_id (list, *index);
}

char *
tw_parts_choose_name (const GPtrArray *list, gsize member, char *(*make_name) (int index), int index)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < list->len; i++)
    g_hash_table_add (taken, G_STRUCT_MEMBER (char *, list->pdata[i], member));
  for (;; index++) {
    g_autofree char *name = make_name (index);

    if (!g_hash_table_contains (taken, name))
      return g_steal_pointer (&name);
  }
}

void
tw_parts_name_as_copy (char **name)
{
  g_autofree char *old = *name;

  /* Translators: the name of a duplicate. */
  *name = g_strdup_printf (_ ("%s copy"), old);
}

void
tw_parts_commit (TwEditor *editor)
{
  tw_document_commit (tw_editor_get_document (editor), tw_editor_get_place (editor));
}

void
tw_parts_commit_at (TwEditor *editor, const GPtrArray *list, int index)
{
  TwPlace place = tw_editor_get_place (editor);

  place.id = get_id (list, index);
  tw_document_commit (tw_editor_get_document (editor), place);
  tw_editor_go_to (editor, &place);
}
