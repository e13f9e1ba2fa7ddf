/* Asks how many records each battlemap of a raw file takes, and which tiles it uses. */

#include "app/files/import-forms.h"

#include "app/shell/form.h"
#include "app/widgets/battle-choices.h"
#include "base/file-io.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;

  AdwComboRow *records, *art;
  TwJob *job;
  GBytes *bytes;
} TwBattleRecordsForm;

TW_DEFINE_FORM (TwBattleRecordsForm, tw_battle_records_form, "files/battle-records-form.ui", TW_CHILD (records),
                TW_CHILD (art))

/* Reads on trial. `n_notes` counts what did not fit the art's terrain. */
static TwAdventure *
try_records (const TwJob *job, GBytes *bytes, int records, TwArt art, guint *n_notes, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  TwAdventure *adventure =
    job->format->read (bytes, &(TwFormatOptions){ .records = records, .art = art, .notes = notes }, error);

  *n_notes = notes->len;
  return adventure;
}

static gboolean
check (TwForm *form, GError **error)
{
  TwBattleRecordsForm *self = (TwBattleRecordsForm *) form;
  TwJob *job = self->job;
  g_autoptr (TwAdventure) adventure = NULL;
  guint n_notes;
  int n_maps;

  job->options.records = (int) adw_combo_row_get_selected (self->records) + 1;
  job->options.art = adw_combo_row_get_selected (self->art);
  if (!(adventure = try_records (job, self->bytes, job->options.records, job->options.art, &n_notes, error)))
    return FALSE;
  n_maps = tw_adventure_count_battlemaps (adventure);
  tw_form_say (form, n_notes > 0,
               n_notes ? ngettext ("%d map, whose mini-map differs from this tileset’s terrain.",
                                   "%d maps, whose mini-maps differ from this tileset’s terrain.", n_maps)
                       : ngettext ("%d map.", "%d maps.", n_maps),
               n_maps);
  return TRUE;
}

static void
accept (TwForm *form)
{
  tw_job_read (((TwBattleRecordsForm *) form)->job);
}

static void
clear (TwForm *form)
{
  tw_job_unref (((TwBattleRecordsForm *) form)->job);
  g_bytes_unref (((TwBattleRecordsForm *) form)->bytes);
}

/* The stride that reads, and the first art whose terrain agrees with the mini-maps. FALSE if none reads. */
static gboolean
guess_records (TwJob *job, GBytes *bytes)
{
  for (int records = TW_MAX_RECORDS; records > 0 && !job->options.records; records--) {
    for (TwArt art = 0; art < TW_N_ARTS; art++) {
      guint n_notes;
      g_autoptr (TwAdventure) adventure = try_records (job, bytes, records, art, &n_notes, NULL);

      if (!adventure)
        break;
      job->options.records = records;
      if (n_notes == 0) {
        job->options.art = art;
        break;
      }
    }
  }
  return job->options.records != 0;
}

gboolean
tw_battle_records_form_show (TwJob *job)
{
  static const TwFormInfo info = { N_ ("How Are These Maps Stored?"), N_ ("_Import"), check, accept, clear };
  g_autoptr (GBytes) bytes = tw_file_read (job->file, NULL);
  g_autofree char *name = tw_file_get_name (job->file);
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” does not say how many records a map takes, or which tiles it uses."), name);
  TwBattleRecordsForm *self;

  if (!bytes || !guess_records (job, bytes))
    return FALSE;
  self = tw_form_new (tw_battle_records_form_get_type (), &info, job->window);
  self->job = g_rc_box_acquire (job);
  self->bytes = g_steal_pointer (&bytes);
  if (job->format == &tw_format_records)
    job->options.set = job->set_name = tw_exchange_drop_extension (name);
  tw_choices_show_arts (self->art, NULL);
  adw_combo_row_set_selected (self->records, job->options.records - 1);
  adw_combo_row_set_selected (self->art, job->options.art);
  tw_form_show (&self->form, body);
  return TRUE;
}
