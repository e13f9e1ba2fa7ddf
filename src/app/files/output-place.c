#include "app/files/output-place.h"

#include "app/files/exchange.h"
#include "base/file-names.h"
#include "formats/registry.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  char *name;
  GFile *folder;
  TwFileFunc chosen;
  gpointer user_data;
  const TwFormat *format;
} Question;

static gboolean
is_taken (GFile *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  return tw_file_is_taken (file);
}

static char *
find_free_name (const Question *self)
{
  g_autofree char *stem = tw_exchange_drop_extension (self->name);

  for (int number = 2;; number++) {
    g_autofree char *name = g_strdup_printf ("%s %d%s", stem, number, self->name + strlen (stem));

    if (!is_taken (self->folder, name))
      return g_steal_pointer (&name);
  }
}

/* `name` is NULL if the user cancelled. */
static void
finish (Question *self, const char *name)
{
  g_autoptr (GFile) file = name ? g_file_get_child (self->folder, name) : NULL;

  self->chosen (file, self->user_data);
  g_clear_object (&self->folder);
  g_free (self->name);
  g_free (self);
}

static void
on_response (const char *response, gpointer data)
{
  Question *self = data;
  g_autofree char *free_name = g_str_equal (response, "keep") ? find_free_name (self) : NULL;

  finish (self, g_str_equal (response, "replace") ? self->name : free_name);
}

static void
on_folder_chosen (GFile *folder, gpointer data)
{
  Question *self = data;
  g_autofree char *shown = g_filename_display_name (self->name);
  g_autofree char *body = g_strdup_printf (_ ("This folder already has a file called “%s”."), shown);
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                   { "keep", _ ("_Keep Both"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };

  g_set_object (&self->folder, folder);
  if (folder && is_taken (folder, self->name))
    tw_alert_show (self->parent, _ ("Replace the File?"), body, NULL, responses, on_response, self);
  else
    finish (self, folder ? self->name : NULL);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Question *self = data;
  g_autoptr (GFile) completed = file ? tw_format_complete_name (self->format, file) : NULL;
  g_autoptr (GFile) folder = NULL;

  if (!file || g_file_equal (file, completed)) {
    self->chosen (file, self->user_data);
    g_free (self);
    return;
  }
  self->name = g_file_get_basename (completed);
  folder = g_file_get_parent (completed);
  on_folder_chosen (folder, self);
}

void
tw_choose_output (GtkWindow *parent, const TwFormat *format, const TwFileRequest *request, TwFileFunc chosen,
                  gpointer user_data)
{
  Question *self = g_memdup2 (&(Question){ parent, NULL, NULL, chosen, user_data, format }, sizeof (Question));

  if (format->flags & TW_FORMAT_FOLDER) {
    self->name = g_strdup (request->name);
    tw_choose_file (parent,
                    &(TwFileRequest){ .title = _ ("Export to a Folder"), .beside = request->beside, .folder = TRUE },
                    on_folder_chosen, self);
  } else {
    tw_choose_file (parent, request, on_file_chosen, self);
  }
}
