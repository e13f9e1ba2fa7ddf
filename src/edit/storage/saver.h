/* Saves a document on another thread, so that drawing goes on, and looks whether its file has been changed outside.
 * Requests run one at a time, in order.
 *
 * Signals: "saved" (GFile *, const GError *) after each save, with NULL if it went well; "compared" (TwDiskState,
 * guint64) with the file's present fingerprint. */

#pragma once

#include "edit/core/document.h"
#include "edit/storage/disk.h"

#define TW_TYPE_SAVER (tw_saver_get_type ())
G_DECLARE_FINAL_TYPE (TwSaver, tw_saver, TW, SAVER, GObject)

TwSaver *tw_saver_new (TwDocument *document);

/* Saves the adventure as it is now; a later change stays unsaved. See tw_disk_write for `force`. A request that is
 * still waiting gives way to one just like it. */
void tw_saver_save (TwSaver *self, GFile *file, gboolean force);

/* Compares the document's file with what was last read or written. Does nothing if there is no file or it is busy. */
void tw_saver_compare (TwSaver *self);

/* Where Save should write: the document's file, or the one that it is about to have. May be NULL. */
GFile *tw_saver_get_destination (TwSaver *self);

/* Whether a save is running or waiting. */
gboolean tw_saver_is_saving (TwSaver *self);

/* Whether anything is. */
gboolean tw_saver_is_busy (TwSaver *self);
