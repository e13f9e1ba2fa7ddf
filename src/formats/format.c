#include "formats/format.h"

#include "formats/file-io.h"
#include "model/error.h"

const TwFormat *const tw_formats[] = {
  &tw_format_thinwall, &tw_format_tiles,      &tw_format_records,
  &tw_format_tifiles,  &tw_format_formations, &tw_format_asm,
  &tw_format_c,        &tw_format_png,        NULL,
};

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
    if (g_str_has_suffix (lower, (*format)->extension))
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

  if (!self->read)
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the “%s” format can be written but not read"), self->id);
  else if ((bytes = tw_file_read (file, error)))
    adventure = self->read (bytes, options, error);
  if (!adventure)
    tw_file_prefix_error (file, error);
  return adventure;
}

gboolean
tw_format_save (const TwFormat *self, GFile *file, const TwAdventure *adventure, const TwFormatOptions *options,
                GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!self->write)
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the “%s” format can be read but not written"), self->id);
  else if ((bytes = self->write (adventure, options, error)) && tw_file_replace (file, bytes, error))
    return TRUE;
  tw_file_prefix_error (file, error);
  return FALSE;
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
