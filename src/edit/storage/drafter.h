/* Keeps a draft of a document for as long as it has unsaved changes, a stroke in progress included. The draft is
 * written on another thread, from a snapshot.
 *
 * Signal: "failed" (const char *) when a draft cannot be written, once until one can again. */

#pragma once

#include "edit/core/document.h"
#include "edit/storage/draft.h"

/* From a change to the start of its draft. It is not put off by further changes. */
#define TW_DRAFT_DELAY_MS 1000

#define TW_TYPE_DRAFTER (tw_drafter_get_type ())
G_DECLARE_FINAL_TYPE (TwDrafter, tw_drafter, TW, DRAFTER, GObject)

TwDrafter *tw_drafter_new (TwDocument *document, guint delay_ms);

/* The document has been reset to what a draft holds. Makes it unsaved, and goes on writing to that draft. */
void tw_drafter_resume (TwDrafter *self, TwDraft *draft, const TwDraftFacts *facts);

/* The changes are not wanted: removes the draft, and writes no more. Just letting go of a drafter leaves the draft. */
void tw_drafter_discard (TwDrafter *self);

/* Whether a draft is due or being written. */
gboolean tw_drafter_is_behind (TwDrafter *self);
