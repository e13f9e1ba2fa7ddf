/* An adventure's file as it stands on the disk: reading it, telling whether someone else has changed it, and replacing
 * it. Any thread may call these. Errors name the file. */

#pragma once

#include "model/adventure/adventure.h"

#include <gio/gio.h>

#define TW_DISK_ERROR (tw_disk_error_quark ())

typedef enum {
  TW_DISK_ERROR_CHANGED
} TwDiskError;

GQuark tw_disk_error_quark (void);

/* A fingerprint stands for a file's bytes, and is never 0. Times and sizes would not do: a checkout can keep both. */
guint64 tw_fingerprint (GBytes *bytes);

/* `notes` gets what had to be changed in a file of an earlier version, or NULL if nothing did. Either may be NULL. */
TwAdventure *tw_disk_read (GFile *file, guint64 *fingerprint, char **notes, GError **error);

typedef enum {
  TW_DISK_SAME,
  TW_DISK_CHANGED,
  TW_DISK_GONE
} TwDiskState;

/* `found` gets the file's present fingerprint. A file that is there but cannot be read counts as changed. */
TwDiskState tw_disk_compare (GFile *file, guint64 fingerprint, guint64 *found);

/* Replaces the file durably, one file at a time in the whole process, and keeps both what it held and what it now holds
 * as versions. `fingerprint` is what the file should hold, and gets what it does hold if that is now ours, even on
 * failure. Without `force`, a file that holds something else is left alone, with TW_DISK_ERROR_CHANGED. */
gboolean tw_disk_write (GFile *file, const TwAdventure *adventure, gboolean force, guint64 *fingerprint,
                        GError **error);
