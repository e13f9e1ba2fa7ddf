#include "edit/events/event-editor.h"

#include "model/events/event-words.h"
#include "model/events/quest.h"

#include <glib/gi18n.h>

struct _TwEventEditor {
  GObject parent_instance;

  TwDocument *document;
  TwPlace place;
  TwEventView view;
};

G_DEFINE_FINAL_TYPE (TwEventEditor, tw_event_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void
finalize (GObject *object)
{
  g_object_unref (TW_EVENT_EDITOR (object)->document);
  g_free (TW_EVENT_EDITOR (object)->view.search);

  G_OBJECT_CLASS (tw_event_editor_parent_class)->finalize (object);
}

static void
tw_event_editor_class_init (TwEventEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal =
    g_signal_new ("changed", TW_TYPE_EVENT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_event_editor_init (TwEventEditor *self)
{
  self->view.search = g_strdup ("");
}

static void
on_travelled (TwEventEditor *self, const TwPlace *place)
{
  if (place->page != TW_PAGE_EVENTS)
    return;
  self->place = *place;
  tw_event_editor_choose (self, tw_event_editor_get_floor (self), place->event);
}

TwEventEditor *
tw_event_editor_new (TwDocument *document)
{
  TwEventEditor *self = g_object_new (TW_TYPE_EVENT_EDITOR, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "travelled", G_CALLBACK (on_travelled), self, G_CONNECT_SWAPPED);
  return self;
}

TwDocument *
tw_event_editor_get_document (TwEventEditor *self)
{
  return self->document;
}

const TwAdventure *
tw_event_editor_get_adventure (TwEventEditor *self)
{
  return tw_document_get (self->document);
}

int
tw_event_editor_get_floor (TwEventEditor *self)
{
  const GPtrArray *floors = tw_document_get (self->document)->floors;
  int index = tw_part_list_find (floors, self->place.id);

  return index >= 0 ? index : MAX (0, MIN (self->place.index, (int) floors->len - 1));
}

const GPtrArray *
tw_event_editor_get_table (TwEventEditor *self)
{
  const TwAdventure *adventure = tw_document_get (self->document);

  return tw_adventure_count_tables (adventure) ? tw_adventure_get_events (adventure, tw_event_editor_get_floor (self))
                                               : NULL;
}

const TwEvent *
tw_event_editor_get_event (TwEventEditor *self)
{
  const GPtrArray *table = tw_event_editor_get_table (self);
  const TwEvent *event = NULL;

  for (guint i = 0; table && i < table->len && (!event || event->id < self->place.event); i++)
    event = table->pdata[i];
  return event;
}

static TwPlace
make_place (TwEventEditor *self, int floor, int id)
{
  const GPtrArray *floors = tw_document_get (self->document)->floors;

  return (TwPlace){ .page = TW_PAGE_EVENTS,
                    .id = (guint) floor < floors->len ? ((const TwPart *) floors->pdata[floor])->id : 0,
                    .index = floor,
                    .tile = TW_NO_TILE,
                    .event = id };
}

TwPlace
tw_event_editor_get_place (TwEventEditor *self)
{
  const TwEvent *event = tw_event_editor_get_event (self);

  return make_place (self, tw_event_editor_get_floor (self), event ? event->id : 0);
}

GArray *
tw_event_editor_list_uses (TwEventEditor *self)
{
  TwPlace place = tw_event_editor_get_place (self);

  return place.event ? tw_adventure_list_uses (tw_document_get (self->document), place.index, place.event)
                     : g_array_new (FALSE, FALSE, sizeof (TwLocation));
}

static gboolean
matches (TwEventEditor *self, const TwEvent *event)
{
  g_autofree char *words = tw_event_describe (event, tw_document_get (self->document));
  g_autofree char *text = g_strdup_printf ("%d %s %s", event->id, event->name, words);

  return g_str_match_string (self->view.search, text, TRUE);
}

void
tw_event_editor_choose (TwEventEditor *self, int floor, int id)
{
  const TwEvent *event;

  self->place = make_place (self, floor, id);
  event = tw_event_editor_get_event (self);
  if (id && event && !matches (self, event))
    tw_set_string (&self->view.search, "");
  tw_document_end_run (self->document);
  g_signal_emit (self, changed_signal, 0);
}

const TwEventView *
tw_event_editor_get_view (TwEventEditor *self)
{
  return &self->view;
}

void
tw_event_editor_search (TwEventEditor *self, const char *words)
{
  const TwEvent *event = tw_event_editor_get_event (self);

  tw_set_string (&self->view.search, words);
  if (event && !matches (self, event)) {
    g_autoptr (GArray) rows = tw_event_editor_list_rows (self);

    if (rows->len)
      self->place.event = g_array_index (rows, TwEventRow, 0).event->id;
  }
  g_signal_emit (self, changed_signal, 0);
}

void
tw_event_editor_sort (TwEventEditor *self, TwEventColumn column)
{
  self->view.descending = column == self->view.column && !self->view.descending;
  self->view.column = column;
  g_signal_emit (self, changed_signal, 0);
}

static int
collate (const char *a, const char *b)
{
  g_autofree char *first = g_utf8_casefold (a, -1);
  g_autofree char *second = g_utf8_casefold (b, -1);

  return g_utf8_collate (first, second);
}

/* The sort is stable, so ties stay in id order. */
static int
compare_rows (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const TwEventView *view = user_data;
  const TwEventRow *a = view->descending ? second : first;
  const TwEventRow *b = view->descending ? first : second;

  if (view->column == TW_COLUMN_NAME)
    return collate (a->title, b->title);
  if (view->column == TW_COLUMN_WORDS)
    return collate (a->words, b->words);
  return view->column == TW_COLUMN_USES ? a->uses - b->uses : a->event->id - b->event->id;
}

static void
row_clear (gpointer data)
{
  g_free (((TwEventRow *) data)->title);
  g_free (((TwEventRow *) data)->words);
}

GArray *
tw_event_editor_list_rows (TwEventEditor *self)
{
  const TwAdventure *adventure = tw_document_get (self->document);
  const GPtrArray *table = tw_event_editor_get_table (self);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (TwEventRow));
  TwEventCounts uses = { 0 }, floors = { 0 };
  int first, end;

  if (!table)
    return rows;
  tw_adventure_get_table_floors (adventure, tw_event_editor_get_floor (self), &first, &end);
  for (int floor = first; floor < end; floor++) {
    TwEventCounts here = tw_floor_count_uses (tw_adventure_get_floor (adventure, floor));

    for (int id = 1; id <= TW_MAX_EVENT; id++) {
      if (!uses.of[id])
        floors.of[id] = here.of[id] ? floor : first;
      uses.of[id] += here.of[id];
    }
  }
  g_array_set_clear_func (rows, row_clear);
  for (guint i = 0; i < table->len; i++) {
    const TwEvent *event = table->pdata[i];

    if (!*self->view.search || matches (self, event))
      g_array_append_vals (rows,
                           &(TwEventRow){ event, tw_event_dup_title (event), tw_event_describe (event, adventure),
                                          uses.of[event->id], floors.of[event->id] },
                           1);
  }
  g_array_sort_with_data (rows, compare_rows, &self->view);
  return rows;
}

static gboolean
insert (TwEventEditor *self, const char *step, const TwEvent *event, int id, GError **error)
{
  int floor = tw_event_editor_get_floor (self);

  if (!id && !(id = tw_adventure_find_free_id (tw_document_get (self->document), floor, error)))
    return FALSE;
  tw_events_put (tw_adventure_edit_events (tw_document_begin (self->document, step), floor), id,
                 tw_part_duplicate (event));
  tw_document_commit (self->document, make_place (self, floor, id));
  tw_event_editor_choose (self, floor, id);
  return TRUE;
}

gboolean
tw_event_editor_add (TwEventEditor *self, TwTemplate kind, int id, GError **error)
{
  g_autoptr (TwEvent) event = kind == TW_N_TEMPLATES ? tw_event_new ("")
                                                     : tw_template_make (kind, tw_document_get (self->document),
                                                                         TW_NO_LOCATION, &(TwTemplateOptions){ 0 });

  if (kind == TW_N_TEMPLATES)
    tw_event_add_rule (event, TW_TRIGGER_ENTER, TW_NO_SIDE, NULL);
  return insert (self, _ ("Add Event"), event, id, error);
}

gboolean
tw_event_editor_duplicate (TwEventEditor *self, GError **error)
{
  g_autoptr (TwEvent) copy = tw_part_duplicate (tw_event_editor_get_event (self));
  g_autofree char *title = tw_event_dup_title (copy);
  g_autofree char *name = g_strdup_printf (_ ("%s copy"), title);

  tw_set_string (&copy->name, name);
  return insert (self, _ ("Duplicate Event"), copy, 0, error);
}

void
tw_event_editor_delete (TwEventEditor *self)
{
  TwPlace place = tw_event_editor_get_place (self);

  tw_adventure_delete_event (tw_document_begin (self->document, _ ("Delete Event")), place.index, place.event);
  tw_document_commit (self->document, place);
}

gboolean
tw_event_editor_set_scope (TwEventEditor *self, TwEventScope scope, GError **error)
{
  TwPlace place = tw_event_editor_get_place (self);
  const char *step = scope == TW_SCOPE_FLOOR ? _ ("Give Each Floor a Table") : _ ("Merge the Event Tables");

  if (!tw_adventure_set_event_scope (tw_document_begin (self->document, step), scope, error)) {
    tw_document_cancel (self->document);
    return FALSE;
  }
  tw_document_commit (self->document, place);
  return TRUE;
}

void
tw_event_editor_set_start_keys (TwEventEditor *self, const char *const *names)
{
  tw_adventure_set_start_keys (tw_document_begin (self->document, _ ("Change Start Keys")), names);
  tw_document_commit (self->document, tw_event_editor_get_place (self));
}

const char *
tw_keys_complete (const char *const *keys, const char *typed)
{
  for (; *typed && *keys; keys++)
    if (g_str_has_prefix (*keys, typed))
      return g_str_equal (*keys, typed) ? NULL : *keys;
  return NULL;
}
