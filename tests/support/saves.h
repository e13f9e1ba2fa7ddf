/* Saving and drafts, waited for. */

#pragma once

#include "edit/storage/drafter.h"
#include "edit/storage/saver.h"

void tw_test_wait_for_saver (TwSaver *saver);
void tw_test_wait_for_drafter (TwDrafter *drafter);

gboolean tw_test_save (TwDocument *document, const char *path, gboolean force, GError **error);

/* As the editor opens one. */
TwDocument *tw_test_open (const char *path);

void tw_test_assert_file_holds (const char *path, const TwAdventure *adventure);
