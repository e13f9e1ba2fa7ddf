/* Asks how large a maze of raw tiles is. */

#include "app/files/import-forms.h"

#include "app/shell/form.h"
#include "app/widgets/number-row.h"
#include "app/widgets/widgets.h"
#include "base/file-io.h"
#include "formats/engines/tiles.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;

  TwNumberRow *width, *height, *floors;
  TwJob *job;
  gsize n_bytes;
} TwSizeForm;

TW_DEFINE_FORM (TwSizeForm, tw_size_form, "files/size-form.ui", TW_CHILD (width), TW_CHILD (height), TW_CHILD (floors))

static gboolean
check (TwForm *form, GError **error)
{
  TwSizeForm *self = (TwSizeForm *) form;

  self->job->options.size = (TwMazeSize){ tw_number_row_get_value (self->width), tw_number_row_get_value (self->height),
                                          tw_number_row_get_value (self->floors) };
  return tw_tiles_check_size (self->job->options.size, self->n_bytes, error);
}

static void
accept (TwForm *form)
{
  tw_job_read (((TwSizeForm *) form)->job);
}

void
tw_size_form_show (TwJob *job)
{
  static const TwFormInfo info = { N_ ("How Large Is This Maze?"), N_ ("_Import"), check, accept, NULL };
  g_autoptr (GFileInfo) facts =
    g_file_query_info (job->file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *name = tw_file_get_name (job->file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” holds raw tiles, which do not say their size."), name);
  TwSizeForm *self = tw_form_new (tw_size_form_get_type (), &info, job->window);
  TwMazeSize size;

  self->job = g_rc_box_acquire (job);
  tw_free_with (self, job, tw_job_unref);
  self->n_bytes = facts ? g_file_info_get_size (facts) : 0;
  size = tw_tiles_suggest_size (self->n_bytes);
  tw_number_row_set_value (self->width, size.width);
  tw_number_row_set_value (self->height, size.height);
  tw_number_row_set_value (self->floors, size.floors);
  tw_form_show (&self->form, body);
}
