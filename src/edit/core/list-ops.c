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

static const TwMapEditing *
get_editing (TwEditor *editor)
{
  return TW_EDITOR_GET_CLASS (editor)->maps;
}

const TwMapKind *
tw_maps_get_kind (TwEditor *editor)
{
  return get_editing (editor)->kind;
}

TwMapIndex
tw_maps_get_shown (TwEditor *editor)
{
  TwPlace place = tw_editor_get_place (editor);

  return (TwMapIndex){ place.set_index, place.index };
}

const GPtrArray *
tw_maps_get_list (TwEditor *editor)
{
  return tw_map_kind_get_list (tw_maps_get_kind (editor), tw_editor_get_adventure (editor),
                               tw_maps_get_shown (editor).set);
}

void
tw_maps_show (TwEditor *editor, int index)
{
  tw_editor_go_to (editor, &(TwPlace){ .page = TW_EDITOR_GET_CLASS (editor)->page,
                                       .index = index,
                                       .tile = TW_NO_TILE,
                                       .set_index = tw_maps_get_shown (editor).set });
}

TwAdventure *
tw_maps_begin (TwEditor *editor, const char *step)
{
  return tw_document_begin (tw_editor_get_document (editor), step);
}

static GPtrArray *
edit_list (TwEditor *editor, TwAdventure *adventure)
{
  return tw_map_kind_edit_list (tw_maps_get_kind (editor), adventure, tw_maps_get_shown (editor).set);
}

static gboolean
cancel (TwEditor *editor)
{
  tw_document_cancel (tw_editor_get_document (editor));
  return FALSE;
}

static void
commit (TwEditor *editor, TwPlace place)
{
  TwDocument *document = tw_editor_get_document (editor);

  if (get_editing (editor)->relink)
    get_editing (editor)->relink (tw_document_edit (document), tw_document_get_base (document));
  tw_document_commit (document, place);
}

void
tw_maps_commit (TwEditor *editor)
{
  commit (editor, tw_editor_get_place (editor));
}

void
tw_maps_commit_at (TwEditor *editor, TwPlace place)
{
  commit (editor, place);
  tw_editor_go_to (editor, &place);
}

/* Undoing an addition takes the map away, and so goes back to the index that was shown. */
static gboolean
commit_addition (TwEditor *editor)
{
  TwPlace place = tw_editor_get_place (editor);

  place.id = get_id (tw_maps_get_list (editor), place.index + 1);
  tw_maps_commit_at (editor, place);
  return TRUE;
}

static gboolean
check_room (TwEditor *editor, const TwPart *map, GError **error)
{
  const TwMapKind *kind = tw_maps_get_kind (editor);

  return kind->check_room (tw_editor_get_adventure (editor), 1, kind->count_tiles ? kind->count_tiles (map) : 0, error);
}

gboolean
tw_maps_insert (TwEditor *editor, const char *step, const TwPart *map, GError **error)
{
  int index = tw_maps_get_shown (editor).index + 1;
  TwAdventure *adventure;

  if (!check_room (editor, map, error))
    return FALSE;
  adventure = tw_maps_begin (editor, step);
  if (!get_editing (editor)->insert)
    g_ptr_array_insert (edit_list (editor, adventure), index, tw_part_ref (map));
  else if (!get_editing (editor)->insert (adventure, index, map, error))
    return cancel (editor);
  return commit_addition (editor);
}

gboolean
tw_maps_add (TwEditor *editor, GError **error)
{
  TwPart *map = get_editing (editor)->make (editor);
  gboolean added = tw_maps_insert (editor, _ (get_editing (editor)->add_step), map, error);

  tw_part_unref (map);
  return added;
}

gboolean
tw_maps_duplicate (TwEditor *editor, GError **error)
{
  const TwMapEditing *editing = get_editing (editor);
  TwMapIndex at = tw_maps_get_shown (editor), copy = { at.set, at.index + 1 };
  TwAdventure *adventure;

  if (!check_room (editor, tw_maps_get_list (editor)->pdata[at.index], error))
    return FALSE;
  adventure = tw_maps_begin (editor, _ (editing->duplicate_step));
  if (!editing->duplicate) {
    GPtrArray *list = edit_list (editor, adventure);

    g_ptr_array_insert (list, copy.index, tw_part_duplicate (list->pdata[at.index]));
  } else if (!editing->duplicate (adventure, at.index, error)) {
    return cancel (editor);
  }
  tw_parts_name_as_copy (tw_map_kind_edit_name (editing->kind, adventure, copy));
  return commit_addition (editor);
}

static gboolean
commit_or_refuse (TwEditor *editor, const GError *error)
{
  if (error) {
    cancel (editor);
    tw_editor_refuse (editor, error->message);
  } else {
    tw_maps_commit (editor);
  }
  return !error;
}

gboolean
tw_maps_delete (TwEditor *editor)
{
  TwAdventure *adventure = tw_maps_begin (editor, _ (get_editing (editor)->delete_step));
  int index = tw_maps_get_shown (editor).index;
  g_autoptr (GError) error = NULL;

  if (get_editing (editor)->remove)
    get_editing (editor)->remove (adventure, index, &error);
  else
    g_ptr_array_remove_index (edit_list (editor, adventure), index);
  return commit_or_refuse (editor, error);
}

void
tw_maps_move (TwEditor *editor, int to)
{
  int from = tw_maps_get_shown (editor).index;
  g_autoptr (GError) error = NULL;
  TwAdventure *adventure;

  g_return_if_fail (to >= 0 && to < (int) tw_maps_get_list (editor)->len);

  adventure = tw_maps_begin (editor, _ (get_editing (editor)->move_step));
  if (get_editing (editor)->move)
    get_editing (editor)->move (adventure, from, to, &error);
  else
    tw_part_list_move (edit_list (editor, adventure), from, to);
  commit_or_refuse (editor, error);
}

void
tw_maps_rename (TwEditor *editor, const char *name)
{
  TwAdventure *adventure = tw_maps_begin (editor, _ (get_editing (editor)->rename_step));

  tw_set_string (tw_map_kind_edit_name (tw_maps_get_kind (editor), adventure, tw_maps_get_shown (editor)), name);
  tw_maps_commit (editor);
}
