#include "support/saves.h"

#include "support/support.h"

void
tw_test_wait_for_saver (TwSaver *saver)
{
  while (tw_saver_is_busy (saver))
    g_main_context_iteration (NULL, TRUE);
}

void
tw_test_wait_for_drafter (TwDrafter *drafter)
{
  while (tw_drafter_is_behind (drafter))
    g_main_context_iteration (NULL, TRUE);
}

static void
keep_error (GError **kept, G_GNUC_UNUSED GFile *file, const GError *error)
{
  *kept = error ? g_error_copy (error) : NULL;
}

gboolean
tw_test_save (TwDocument *document, const char *path, gboolean force, GError **error)
{
  g_autoptr (TwSaver) saver = tw_saver_new (document);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GError *failure = NULL;

  g_signal_connect_swapped (saver, "saved", G_CALLBACK (keep_error), &failure);
  tw_saver_save (saver, file, force);
  tw_test_wait_for_saver (saver);
  if (!failure)
    return TRUE;
  g_propagate_error (error, failure);
  return FALSE;
}

TwDocument *
tw_test_open (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  guint64 fingerprint = 0;
  g_autoptr (TwAdventure) adventure = tw_disk_read (file, &fingerprint, NULL, &error);
  TwDocument *document;

  g_assert_no_error (error);
  document = tw_document_new (adventure);
  tw_document_reset (document, adventure, file, NULL);
  tw_document_set_fingerprint (document, fingerprint);
  return document;
}

void
tw_test_assert_file_holds (const char *path, const TwAdventure *adventure)
{
  g_autoptr (GBytes) bytes = tw_test_read_file (path);
  g_autofree char *text = tw_test_to_text (adventure);

  g_assert_cmpstr (g_bytes_get_data (bytes, NULL), ==, text);
}
