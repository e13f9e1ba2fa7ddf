#include "app/shell/list-actions.h"

#include "app/shell/old-form.h"
#include "app/widgets/widgets.h"
#include "edit/boards/board-ops.h"
#include "edit/maze/floor-ops.h"
#include "edit/tiles/battle-ops.h"

#include <glib/gi18n.h>

/* Each takes the page's editor first. */
typedef struct {
  TwOldFormClass rename_form;
  gsize name; /* where a part keeps it */
  const GPtrArray *(*get_parts) (gpointer editor);
  GCallback add, duplicate, delete, move, rename;
} List;

static void accept_name (TwOldForm *form);

static const GPtrArray *
get_floors (gpointer editor)
{
  return tw_maze_editor_get_adventure (editor)->floors;
}

static const GPtrArray *
get_battlemaps (gpointer editor)
{
  return tw_battle_editor_get_set (editor) ? tw_battle_editor_get_set (editor)->maps : NULL;
}

static const GPtrArray *
get_boards (gpointer editor)
{
  return tw_editor_get_adventure (editor)->boards;
}

#define LIST(heading, Part, get_parts, prefix)                                                                         \
  {                                                                                                                    \
    { "shell/name", heading, N_ ("_Rename"), NULL, accept_name }, G_STRUCT_OFFSET (Part, name), get_parts,             \
      G_CALLBACK (prefix##_add), G_CALLBACK (prefix##_duplicate), G_CALLBACK (prefix##_delete),                        \
      G_CALLBACK (prefix##_move), G_CALLBACK (prefix##_rename)                                                         \
  }

static const List lists[] = {
  [TW_PAGE_MAZE] = LIST (N_ ("Rename Floor"), TwFloor, get_floors, tw_floors),
  [TW_PAGE_BATTLEMAPS] = LIST (N_ ("Rename Battlemap"), TwBattlemap, get_battlemaps, tw_battlemaps),
  [TW_PAGE_BOARDS] = LIST (N_ ("Rename Board"), TwBoard, get_boards, tw_boards),
};

static gpointer
get_editor (TwWindow *window)
{
  return tw_window_get_editor (window);
}

static const List *
get_list (TwWindow *window)
{
  return &lists[TW_EDITOR_GET_CLASS (get_editor (window))->page];
}

static int
get_index (TwWindow *window)
{
  return tw_editor_get_place (get_editor (window)).index;
}

static const GPtrArray *
get_parts (TwWindow *window)
{
  return get_list (window)->get_parts (get_editor (window));
}

static const char *
get_name (TwWindow *window)
{
  return G_STRUCT_MEMBER (char *, get_parts (window)->pdata[get_index (window)], get_list (window)->name);
}

gboolean
tw_list_has_part (TwWindow *window)
{
  return get_parts (window) && get_parts (window)->len > 0;
}

gboolean
tw_list_can_raise (TwWindow *window)
{
  return tw_list_has_part (window) && get_index (window) > 0;
}

gboolean
tw_list_can_lower (TwWindow *window)
{
  return tw_list_has_part (window) && get_index (window) + 1 < (int) get_parts (window)->len;
}

gboolean
tw_list_attempt_full (TwWindow *window, GCallback change)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;

  if (((gboolean (*) (gpointer, GError **)) change) (get_editor (window), &error))
    return TRUE;
  sentence = tw_make_sentence (error->message);
  tw_window_toast (window, sentence);
  return FALSE;
}

void
tw_list_add (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_list_attempt (window, get_list (window)->add);
}

void
tw_list_duplicate (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_list_attempt (window, get_list (window)->duplicate);
}

static void
accept_name (TwOldForm *form)
{
  TwWindow *window = tw_old_form_get_window (form);

  ((void (*) (gpointer, const char *)) get_list (window)->rename) (get_editor (window),
                                                                   tw_old_form_get_text (form, "name"));
}

void
tw_list_rename (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwOldForm *form = tw_old_form_new (&get_list (window)->rename_form, window, NULL, NULL);

  tw_old_form_set_text (form, "name", get_name (window));
  tw_old_form_show (form, NULL);
}

static void
move_by (TwWindow *window, int offset)
{
  ((void (*) (gpointer, int)) get_list (window)->move) (get_editor (window), get_index (window) + offset);
}

void
tw_list_raise (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  move_by (window, -1);
}

void
tw_list_lower (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  move_by (window, 1);
}

void
tw_list_report_deletion (TwWindow *window, const char *name)
{
  g_autofree char *text = g_strdup_printf (_ ("Deleted “%s” · Undo brings it back"), name);

  tw_window_toast (window, text);
}

/* An editor that refuses says why itself. */
void
tw_list_delete (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autofree char *name = g_strdup (get_name (window));
  guint count = get_parts (window)->len;

  ((void (*) (gpointer)) get_list (window)->delete) (get_editor (window));
  if (get_parts (window)->len < count)
    tw_list_report_deletion (window, name);
}
