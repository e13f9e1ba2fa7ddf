/* An open adventure, with its history and its file.
 *
 * Every change is made between begin and commit, and becomes one named step. Each state has a revision number that is
 * never reused, and "modified" compares revisions.
 *
 * Signals: "changed" after anything here changes; "travelled" (const TwPlace *) after an undo or redo; "interrupted"
 * when something needs the open transaction, a stroke in progress, to end now. */

#pragma once

#include "edit/core/history.h"
#include "model/adventure/adventure.h"

#include <gio/gio.h>

#define TW_TYPE_DOCUMENT (tw_document_get_type ())
G_DECLARE_FINAL_TYPE (TwDocument, tw_document, TW, DOCUMENT, GObject)

TwDocument *tw_document_new (const TwAdventure *adventure);

/* Starts again with another adventure. `file` is where Save writes, or NULL; `name` is shown if there is no file. */
void tw_document_reset (TwDocument *self, const TwAdventure *adventure, GFile *file, const char *name);

/* Valid until the next change. */
const TwAdventure *tw_document_get (TwDocument *self);

/* `name` must outlive the document, as gettext's strings do. Returns the adventure to change. */
TwAdventure *tw_document_begin (TwDocument *self, const char *name);
TwAdventure *tw_document_edit (TwDocument *self);

/* Begins a step or, if the last one was of the same run, opens that again: typing in a field is one step. Any other
 * step ends a run, and so do saving and undoing. `run` may be NULL. */
TwAdventure *tw_document_begin_run (TwDocument *self, const char *name, const char *run);
void tw_document_end_run (TwDocument *self);

/* Makes a changed copy of the adventure its next state, as one step. With a `name` of NULL it becomes part of the last
 * step instead, which must be what made the present state. */
void tw_document_take (TwDocument *self, const char *name, const TwAdventure *adventure, TwPlace place);

/* Goes back to the start of the open transaction, and leaves it open. */
void tw_document_rewind (TwDocument *self);

/* Shows the open transaction as it stands. */
void tw_document_emit_changed (TwDocument *self);

/* A transaction that changed nothing leaves no step. */
void tw_document_commit (TwDocument *self, TwPlace place);
void tw_document_cancel (TwDocument *self);

/* Has a stroke in progress finish. */
void tw_document_settle (TwDocument *self);
gboolean tw_document_is_busy (TwDocument *self);

/* NULL if there is no such step. */
const char *tw_document_get_undo_name (TwDocument *self);
const char *tw_document_get_redo_name (TwDocument *self);
void tw_document_undo (TwDocument *self);
void tw_document_redo (TwDocument *self);

gboolean tw_document_is_modified (TwDocument *self);

/* Nothing has been opened, drawn or saved in it, so nobody will miss it. */
gboolean tw_document_is_untouched (TwDocument *self);

GFile *tw_document_get_file (TwDocument *self);
const char *tw_document_get_name (TwDocument *self);

/* The name or, for a new adventure that has been given a title, that. */
const char *tw_document_get_label (TwDocument *self);

/* Of the bytes that the file held when it was last read or written; see disk.h. */
guint64 tw_document_get_fingerprint (TwDocument *self);
void tw_document_set_fingerprint (TwDocument *self, guint64 fingerprint);

guint64 tw_document_get_revision (TwDocument *self);

/* `file` holds the state of that revision, which may since have been left. */
void tw_document_mark_saved (TwDocument *self, GFile *file, guint64 fingerprint, guint64 revision);

/* No file holds any state of the adventure. */
void tw_document_mark_unsaved (TwDocument *self);

/* Takes what the file now holds, as one step, so that even this can be undone. */
void tw_document_reload (TwDocument *self, const TwAdventure *adventure, guint64 fingerprint);

/* Changes the adventure's own settings, as one step. */
void tw_adventure_set_properties (TwDocument *document, const char *title, TwOrigin origin);

const TwHistory *tw_document_get_history (TwDocument *self);

/* The adventure as it was when the open transaction began. */
const TwAdventure *tw_document_get_base (TwDocument *self);

/* Calls both with the editor after each change. Every editor catches up before any announces the change, since a
 * listener may read them all. `catch_up` may be NULL. */
void tw_document_follow (TwDocument *self, GCallback catch_up, GCallback announce, gpointer editor);
