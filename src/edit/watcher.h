/* Checks a document again after each change, in another thread and never during a stroke.
 *
 * Signal: "checked", when there is a new report. */

#pragma once

#include "analysis/check.h"
#include "edit/document.h"

#define TW_TYPE_WATCHER (tw_watcher_get_type ())
G_DECLARE_FINAL_TYPE (TwWatcher, tw_watcher, TW, WATCHER, GObject)

TwWatcher *tw_watcher_new (TwDocument *document);

/* While it is held, no new check starts. */
void tw_watcher_hold (TwWatcher *self, gboolean held);

/* The latest, which may be of an earlier state. NULL before the first. It lasts until the next "checked". */
const TwReport *tw_watcher_get_report (TwWatcher *self);

/* Whether that report is of the adventure as it stands. */
gboolean tw_watcher_is_current (TwWatcher *self);
