#include "formats/format.h"

#include "formats/file-io.h"
#include "model/error.h"

// clang-format off
const TwFormat *const tw_formats[] = {
  &tw_format_thinwall,
  &tw_format_tiles,
  &tw_format_records,
  &tw_format_tifiles,
  &tw_format_formations,
  &tw_format_asm,
  &tw_format_c,
  &tw_format_gridmonger,
  &tw_format_tmx,
  &tw_format_tmj,
  &tw_format_maz,
  &tw_format_text,
  &tw_format_png,
  &tw_format_svg,
  &tw_format_pdf,
  &tw_format_uvtt,
  NULL,
};
// clang-format on

const TwFormat *
tw_format_find (const char *id)
{
  for (const TwFormat *const *format = tw_formats; *format; format++)
    if (g_ascii_strcasecmp ((*format)->id, id) == 0)
      return *format;
  return NULL;
}

const TwFormat *
tw_format_for_file (GFile *file)
{
  g_autofree char *name = tw_file_get_name (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (const TwFormat *const *format = tw_formats; *format; format++)
    if (g_str_has_suffix (lower, (*format)->extension) ||
        ((*format)->other_extension && g_str_has_suffix (lower, (*format)->other_extension)))
      return *format;
  return NULL;
}

const TwFormat *
tw_format_for_reading (GFile *file)
{
  const TwFormat *format = tw_format_for_file (file);

  return format ? format : &tw_format_thinwall;
}

TwAdventure *
tw_format_load (const TwFormat *self, GFile *file, const TwFormatOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  TwAdventure *adventure = NULL;
  TwFormatOptions loading = *options;

  loading.file = file;
  if (!self->read)
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the “%s” format can be written but not read"), self->id);
  else if ((bytes = tw_file_read (file, error)))
    adventure = self->read (bytes, &loading, error);
  if (!adventure)
    tw_file_prefix_error (file, error);
  return adventure;
}

typedef struct {
  GFile *file;
  GBytes *bytes;
} Output;

static void
output_free (gpointer data)
{
  Output *output = data;

  g_object_unref (output->file);
  g_bytes_unref (output->bytes);
  g_free (output);
}

static void
add_output (GPtrArray *outputs, GFile *file, GBytes *bytes)
{
  g_ptr_array_add (outputs, g_memdup2 (&(Output){ g_object_ref (file), g_bytes_ref (bytes) }, sizeof (Output)));
}

void
tw_format_add_companion (const TwFormatOptions *options, const char *name, GBytes *bytes)
{
  g_autoptr (GFile) folder = options->companions ? g_file_get_parent (options->file) : NULL;
  g_autoptr (GFile) file = folder ? g_file_get_child (folder, name) : NULL;

  if (file)
    add_output (options->companions, file, bytes);
}

static char *
get_file_id (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

/* A link, or another path to the same folder, leads to the kept file too. */
static gboolean
check_not_kept (GFile *file, GFile *keep, GError **error)
{
  g_autofree char *id = keep ? get_file_id (file) : NULL;
  g_autofree char *kept_id = id ? get_file_id (keep) : NULL;

  if (!keep || !(g_file_equal (file, keep) || (kept_id && g_str_equal (id, kept_id))))
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
               _ ("that is the adventure’s own file; export under another name"));
  return FALSE;
}

static gboolean
write_outputs (const GPtrArray *outputs, const TwFormatOptions *options, GError **error)
{
  for (int writing = FALSE; writing <= TRUE; writing++) {
    for (guint i = 0; i < outputs->len; i++) {
      const Output *output = outputs->pdata[i];

      if (writing ? !tw_file_replace (output->file, output->bytes, error)
                  : !check_not_kept (output->file, options->keep, error)) {
        tw_file_prefix_error (output->file, error);
        return FALSE;
      }
    }
  }
  return TRUE;
}

gboolean
tw_format_save (const TwFormat *self, GFile *file, const TwAdventure *adventure, const TwFormatOptions *options,
                GError **error)
{
  g_autoptr (GPtrArray) outputs = g_ptr_array_new_with_free_func (output_free);
  g_autoptr (GBytes) bytes = NULL;
  TwFormatOptions saving = *options;

  saving.file = file;
  saving.companions = outputs;
  if (!self->write) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the “%s” format can be read but not written"), self->id);
  } else if ((bytes = self->write (adventure, &saving, error)) && tw_format_advance (options, 1, error)) {
    add_output (outputs, file, bytes);
    return write_outputs (outputs, options, error);
  }
  tw_file_prefix_error (file, error);
  return FALSE;
}

gboolean
tw_format_advance (const TwFormatOptions *options, double fraction, GError **error)
{
  if (options && options->progress)
    options->progress (fraction, options->progress_data);
  return !options || !g_cancellable_set_error_if_cancelled (options->cancellable, error);
}

void
tw_format_note (const TwFormatOptions *options, const char *format, ...)
{
  va_list arguments;

  if (!options->notes)
    return;
  va_start (arguments, format);
  g_ptr_array_add (options->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

gboolean
tw_format_choose_floors (const TwAdventure *adventure, const TwFormatOptions *options, int *first, int *count,
                         GError **error)
{
  int n_floors = tw_adventure_count_floors (adventure);

  if (n_floors == 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the adventure has no floors"));
  if (options->floor < 0 || options->floor > n_floors)
    return tw_fail (error, TW_ERROR_INVALID, _ ("there is no floor %d; the last is %d"), options->floor, n_floors);
  *first = options->floor ? options->floor - 1 : 0;
  *count = options->floor ? 1 : n_floors;
  return TRUE;
}
