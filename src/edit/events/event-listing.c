/* The rows of the Events page's three lists. */

#include "edit/events/gate-ops.h"
#include "edit/events/key-ops.h"

#include <glib/gi18n.h>

static int
collate (const char *a, const char *b)
{
  g_autofree char *first = g_utf8_casefold (a, -1);
  g_autofree char *second = g_utf8_casefold (b, -1);

  return g_utf8_collate (first, second);
}

/* The sort is stable, so ties stay in the order of the list. */
static int
compare_rows (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const TwEventView *view = user_data;
  const TwEventRow *a = view->descending ? second : first;
  const TwEventRow *b = view->descending ? first : second;

  if (view->column == TW_COLUMN_WORDS)
    return collate (a->words, b->words);
  if (view->column == TW_COLUMN_USES)
    return a->uses - b->uses;
  if (view->list == TW_LIST_KEYS || (view->list == TW_LIST_EVENTS && view->column == TW_COLUMN_NAME))
    return collate (a->title, b->title);
  return a->item - b->item;
}

static void
row_clear (gpointer data)
{
  g_free (((TwEventRow *) data)->title);
  g_free (((TwEventRow *) data)->words);
}

/* Takes over the row's texts. */
static void
add_row (GArray *rows, const TwEventView *view, TwEventRow row)
{
  g_autofree char *text = view->list == TW_LIST_EVENTS ? g_strdup_printf ("%d %s %s", row.item, row.title, row.words)
                                                       : g_strdup_printf ("%s %s", row.title, row.words);

  if (!*view->search || g_str_match_string (view->search, text, TRUE))
    g_array_append_val (rows, row);
  else
    row_clear (&row);
}

static void
list_events (TwEventEditor *editor, GArray *rows)
{
  const TwAdventure *adventure = tw_event_editor_get_adventure (editor);
  const GPtrArray *table = tw_event_editor_get_table (editor);
  TwEventCounts uses = { 0 }, floors = { 0 };
  int first, end;

  if (!table)
    return;
  tw_adventure_get_table_floors (adventure, tw_event_editor_get_floor (editor), &first, &end);
  for (int floor = first; floor < end; floor++) {
    TwEventCounts here = tw_floor_count_uses (tw_adventure_get_floor (adventure, floor));

    for (int id = 1; id <= TW_MAX_EVENT; id++) {
      if (!uses.of[id])
        floors.of[id] = here.of[id] ? floor : first;
      uses.of[id] += here.of[id];
    }
  }
  for (guint i = 0; i < table->len; i++) {
    const TwEvent *event = table->pdata[i];

    add_row (rows, tw_event_editor_get_view (editor),
             (TwEventRow){ event->id, tw_event_dup_title (event), tw_event_describe (event, adventure),
                           uses.of[event->id], tw_event_get_symbol (event, floors.of[event->id]) });
  }
}

static void
list_gates (TwEventEditor *editor, GArray *rows)
{
  const TwAdventure *adventure = tw_event_editor_get_adventure (editor);

  for (int floor = 0; floor < tw_adventure_count_floors (adventure); floor++) {
    const GPtrArray *gates = tw_adventure_get_floor (adventure, floor)->gates;

    for (guint i = 0; i < gates->len; i++) {
      const TwGate *gate = gates->pdata[i];

      add_row (rows, tw_event_editor_get_view (editor),
               (TwEventRow){ tw_gate_get_item (gate, floor),
                             tw_gates_describe_edge (adventure, tw_location (gate->at, floor), gate->side),
                             tw_gate_describe_on (gate, tw_adventure_get_floor (adventure, floor)), 0,
                             tw_gate_get_symbol (gate) });
    }
  }
}

static void
list_keys (TwEventEditor *editor, GArray *rows)
{
  const TwAdventure *adventure = tw_event_editor_get_adventure (editor);
  g_auto (GStrv) keys = tw_adventure_list_keys (adventure);
  g_autoptr (GArray) uses = tw_adventure_list_key_uses (adventure, NULL);
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < uses->len; i++) {
    gpointer key = (gpointer) g_array_index (uses, TwKeyUse, i).key;

    g_hash_table_insert (counts, key, GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + 1));
  }
  for (char **key = keys; *key; key++)
    add_row (rows, tw_event_editor_get_view (editor),
             (TwEventRow){ (int) g_quark_from_string (*key), g_strdup (*key), tw_keys_describe (adventure, *key),
                           GPOINTER_TO_INT (g_hash_table_lookup (counts, *key)), TW_SYMBOL_KEY });
}

GArray *
tw_event_editor_list_rows (TwEventEditor *self)
{
  static void (*const listers[TW_N_LISTS]) (TwEventEditor * editor, GArray * rows) = { list_events, list_gates,
                                                                                       list_keys };
  const TwEventView *view = tw_event_editor_get_view (self);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (TwEventRow));

  g_array_set_clear_func (rows, row_clear);
  listers[view->list](self, rows);
  g_array_sort_with_data (rows, compare_rows, (gpointer) view);
  return rows;
}
