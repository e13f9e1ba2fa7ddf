#include "edit/storage/saver.h"

typedef struct {
  GFile *file;
  TwAdventure *adventure; /* NULL to compare */
  guint64 revision;
  gboolean force;

  /* The thread's own while it runs. */
  guint64 fingerprint;
  TwDiskState state;
  GError *error;
} Request;

struct _TwSaver {
  GObject parent_instance;

  TwDocument *document;
  GQueue requests; /* the first is running */
};

G_DEFINE_FINAL_TYPE (TwSaver, tw_saver, G_TYPE_OBJECT)

static guint saved_signal, compared_signal;

static void start_first (TwSaver *self);

static void
request_free (Request *request)
{
  g_object_unref (request->file);
  g_clear_pointer (&request->adventure, tw_part_unref);
  g_clear_error (&request->error);
  g_free (request);
}

static gboolean
is_own_file (TwSaver *self, GFile *file)
{
  return tw_document_get_file (self->document) && g_file_equal (tw_document_get_file (self->document), file);
}

static void
run (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  Request *request = data;

  if (request->adventure)
    tw_disk_write (request->file, request->adventure, request->force, &request->fingerprint, &request->error);
  else
    request->state = tw_disk_compare (request->file, request->fingerprint, &request->fingerprint);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwSaver) self = user_data;
  Request *request = g_queue_peek_head (&self->requests);

  if (request->adventure && !request->error) {
    tw_document_mark_saved (self->document, request->file, request->fingerprint, request->revision);
  } else if (request->adventure && is_own_file (self, request->file) &&
             request->fingerprint != tw_document_get_fingerprint (self->document)) {
    /* The file was replaced before the save failed, so it no longer holds the state that was last saved. */
    tw_document_set_fingerprint (self->document, request->fingerprint);
    tw_document_mark_unsaved (self->document);
  }
  g_queue_pop_head (&self->requests);
  start_first (self);

  if (request->adventure)
    g_signal_emit (self, saved_signal, 0, request->file, request->error);
  else if (!tw_saver_is_saving (self) && is_own_file (self, request->file))
    g_signal_emit (self, compared_signal, 0, request->state, request->fingerprint);
  request_free (request);
}

static void
start_first (TwSaver *self)
{
  Request *request = g_queue_peek_head (&self->requests);
  g_autoptr (GTask) task = NULL;

  if (!request)
    return;
  /* Read only now, since the save before may have changed it. */
  request->fingerprint = is_own_file (self, request->file) ? tw_document_get_fingerprint (self->document) : 0;
  task = g_task_new (NULL, NULL, on_finished, g_object_ref (self));
  g_task_set_task_data (task, request, NULL);
  g_task_run_in_thread (task, run);
}

static void
add_request (TwSaver *self, const Request *request)
{
  g_queue_push_tail (&self->requests, g_memdup2 (request, sizeof *request));
  if (self->requests.length == 1)
    start_first (self);
}

void
tw_saver_save (TwSaver *self, GFile *file, gboolean force)
{
  const Request *waiting = self->requests.length > 1 ? g_queue_peek_tail (&self->requests) : NULL;
  Request request = { g_object_ref (file), .force = force };

  if (waiting && g_file_equal (waiting->file, file) && waiting->force == force)
    request_free (g_queue_pop_tail (&self->requests));

  tw_document_settle (self->document);
  tw_document_end_run (self->document);
  request.adventure = tw_part_ref (tw_document_get (self->document));
  request.revision = tw_document_get_revision (self->document);
  add_request (self, &request);
}

void
tw_saver_compare (TwSaver *self)
{
  GFile *file = tw_document_get_file (self->document);

  if (file && !tw_saver_is_busy (self))
    add_request (self, &(Request){ .file = g_object_ref (file) });
}

GFile *
tw_saver_get_destination (TwSaver *self)
{
  return tw_saver_is_saving (self) ? ((const Request *) g_queue_peek_tail (&self->requests))->file
                                   : tw_document_get_file (self->document);
}

gboolean
tw_saver_is_saving (TwSaver *self)
{
  /* A comparison is only ever first. */
  return tw_saver_is_busy (self) && ((const Request *) g_queue_peek_tail (&self->requests))->adventure;
}

gboolean
tw_saver_is_busy (TwSaver *self)
{
  return self->requests.length > 0;
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_SAVER (object)->document);

  G_OBJECT_CLASS (tw_saver_parent_class)->finalize (object);
}

static void
tw_saver_class_init (TwSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  saved_signal = g_signal_new ("saved", TW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                               G_TYPE_FILE, G_TYPE_POINTER);
  compared_signal = g_signal_new ("compared", TW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                  G_TYPE_INT, G_TYPE_UINT64);
}

static void
tw_saver_init (G_GNUC_UNUSED TwSaver *self)
{
}

TwSaver *
tw_saver_new (TwDocument *document)
{
  TwSaver *self = g_object_new (TW_TYPE_SAVER, NULL);

  self->document = g_object_ref (document);
  return self;
}
