/* A copy of unsaved work: a folder in the state folder, with a plain adventure file and a few facts about it. Whoever
 * holds a draft holds a lock on its folder, which the system drops when the process dies. One without a lock was left
 * by a crash. */

#pragma once

#include "model/adventure/adventure.h"

#include <gio/gio.h>

typedef struct TwDraft TwDraft;

typedef struct {
  char *name;          /* what the window called it; may be NULL */
  GFile *file;         /* where Save writes; may be NULL */
  guint64 fingerprint; /* of that file, as the draft's author knew it */
  gint64 time;         /* when it was written, in microseconds; only read */
  char *notes;         /* as tw_disk_read gives them; only read */
} TwDraftFacts;

void tw_draft_facts_clear (TwDraftFacts *self);

/* Takes up nothing on the disk until it is written. */
TwDraft *tw_draft_new (void);
TwDraft *tw_draft_ref (TwDraft *self);

/* The last reference lets go of the lock, and leaves the files. */
void tw_draft_unref (TwDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwDraft, tw_draft_unref)

/* Takes hold of every draft that no running process holds. */
GPtrArray *tw_draft_claim_all (void);

/* Any thread may. Does nothing once the draft is removed. */
gboolean tw_draft_write (TwDraft *self, const TwAdventure *adventure, const TwDraftFacts *facts, GError **error);

/* Fills in the facts either way. A damaged draft is moved to where it is kept but not offered again. */
TwAdventure *tw_draft_read (TwDraft *self, TwDraftFacts *facts, GError **error);

/* For good. Waits for a write that is under way. */
void tw_draft_remove (TwDraft *self);

const char *tw_draft_get_folder (TwDraft *self);
