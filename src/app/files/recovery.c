#include "app/files/recovery.h"

#include "app/files/file-state.h"
#include "app/files/opening.h"
#include "app/files/task.h"
#include "app/widgets/compat.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define MOST_ROWS 4

typedef struct {
  TwDraft *draft;
  TwDraftFacts facts;
  TwAdventure *adventure;
} Found;

typedef struct {
  TwWindow *window;
  GPtrArray *drafts;
  GArray *found;   /* those that could be read */
  GString *damage; /* what is wrong with the others */
} Offer;

typedef struct {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
} TwRecoveryList;

TW_DEFINE_WIDGET (TwRecoveryList, tw_recovery_list, AdwBin, ADW_TYPE_BIN, "files/recovery.ui", TW_CHILD (scroller),
                  TW_CHILD (list))

static void
on_failed (TwWindow *window, const char *cause)
{
  /* Translators: %s is such as "cannot be written: No space left on device". */
  g_autofree char *news = g_strdup_printf (_ ("Save often, as no draft is being kept (%s)"), cause);

  tw_window_toast (window, news);
}

void
tw_recovery_follow (TwWindow *window)
{
  tw_connect (tw_get_file_state (window)->drafter, "failed", on_failed, window);
}

void
tw_recovery_forget (TwWindow *window)
{
  tw_drafter_discard (tw_get_file_state (window)->drafter);
}

static void
clear_found (gpointer data)
{
  Found *found = data;

  tw_draft_unref (found->draft);
  tw_draft_facts_clear (&found->facts);
  g_clear_pointer (&found->adventure, tw_part_unref);
}

static const char *
get_name (const Found *found)
{
  return found->facts.name ? found->facts.name : _ ("Untitled");
}

static void
recover (TwWindow *window, const Found *found)
{
  TwWindow *holder = found->facts.file ? tw_find_window_of (window, found->facts.file) : NULL;

  if (holder && !tw_document_is_modified (tw_window_get_document (holder))) {
    tw_window_load (holder, found->adventure, found->facts.file, NULL);
    gtk_window_present (GTK_WINDOW (holder));
  } else {
    holder = tw_show_adventure (window, found->adventure, found->facts.file, get_name (found));
  }
  tw_drafter_resume (tw_get_file_state (holder)->drafter, found->draft, &found->facts);
  tw_tell_of_upgrade (holder, found->facts.notes);
}

static void
on_response (const char *response, gpointer data)
{
  g_autofree Offer *offer = data;
  g_autoptr (GArray) all = offer->found;

  g_string_free (offer->damage, TRUE);
  for (guint i = 0; i < all->len; i++) {
    const Found *found = &g_array_index (all, Found, i);

    if (g_str_equal (response, "recover"))
      recover (offer->window, found);
    else if (g_str_equal (response, "discard"))
      tw_draft_remove (found->draft);
  }
}

static void
ask (const Offer *offer)
{
  const TwResponse responses[] = { { "later", _ ("_Next Time"), ADW_RESPONSE_DEFAULT },
                                   { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                   { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  TwRecoveryList *content = g_object_new (tw_recovery_list_get_type (), NULL);

  for (guint i = 0; i < offer->found->len; i++) {
    const Found *found = &g_array_index (offer->found, Found, i);
    g_autofree char *time = tw_describe_time (found->facts.time);
    GtkWidget *row = tw_text_row_new (get_name (found), time);

    gtk_widget_set_focusable (row, FALSE);
    gtk_list_box_append (content->list, row);
  }
  /* An alert gives its content the least room that it asks for. */
  if (offer->found->len > MOST_ROWS)
    g_object_set (content->scroller, "vscrollbar-policy", GTK_POLICY_ALWAYS, "min-content-height", 240, NULL);
  tw_alert_show (GTK_WINDOW (offer->window), _ ("Recover Unsaved Work?"),
                 _ ("Thinwall stopped before these changes were saved. Recovering opens them, and changes no file."),
                 GTK_WIDGET (content), responses, on_response, (gpointer) offer);
}

static void
on_damage_seen (G_GNUC_UNUSED const char *response, gpointer data)
{
  Offer *offer = data;

  if (offer->found->len > 0)
    ask (offer);
  else
    on_response ("later", offer);
}

static int
oldest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Found *) a)->facts.time, second = ((const Found *) b)->facts.time;

  return (first > second) - (first < second);
}

static gboolean
read_drafts (G_GNUC_UNUSED TwTask *task, gpointer data, G_GNUC_UNUSED GError **failure)
{
  Offer *offer = data;
  g_autoptr (GPtrArray) drafts = g_steal_pointer (&offer->drafts);
  GString *damage = offer->damage;

  for (guint i = 0; i < drafts->len; i++) {
    Found found = { .draft = tw_draft_ref (drafts->pdata[i]) };
    g_autoptr (GError) error = NULL;
    g_autofree char *folder = NULL;

    if ((found.adventure = tw_draft_read (found.draft, &found.facts, &error))) {
      g_array_append_val (offer->found, found);
      continue;
    }
    folder = g_filename_display_name (tw_draft_get_folder (found.draft));
    if (damage->len)
      g_string_append (damage, "\n\n");
    /* Translators: an adventure's name, what is wrong with its draft, and a folder. */
    g_string_append_printf (damage, _ ("The unsaved changes to “%s” cannot be opened (%s). They are kept in %s"),
                            get_name (&found), error->message, folder);
    clear_found (&found);
  }
  g_array_sort (offer->found, oldest_first);
  return TRUE;
}

static void
on_drafts_read (gpointer data, const GError *error)
{
  Offer *offer = data;

  if (error)
    on_response ("later", offer);
  else if (offer->damage->len)
    tw_alert_show (GTK_WINDOW (offer->window), _ ("Could Not Read a Draft"), offer->damage->str, NULL,
                   (const TwResponse[]){ { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } }, on_damage_seen,
                   offer);
  else
    on_damage_seen (NULL, offer);
}

void
tw_recovery_offer (TwWindow *window)
{
  Offer offer = { window, tw_draft_claim_all (), g_array_new (FALSE, FALSE, sizeof (Found)), g_string_new (NULL) };

  g_array_set_clear_func (offer.found, clear_found);
  tw_task_run (GTK_WINDOW (window), _ ("Opening…"), read_drafts, on_drafts_read, g_memdup2 (&offer, sizeof offer));
}
