/* Runs work on a thread. If it lasts more than a moment, a modal dialog shows its progress and offers Cancel, so the
 * adventure cannot change between the start and a successful end. */

#pragma once

#include "formats/core/format.h"

#include <gtk/gtk.h>

typedef struct _TwTask TwTask;

/* Runs on the thread, where it may not use GTK. */
typedef gboolean (*TwTaskFunc) (TwTask *task, gpointer data, GError **error);

/* Runs once on the main thread, for quick work before tw_task_run returns. `error` is NULL on success. After Cancel, or
 * if the window has closed, it is G_IO_ERROR_CANCELLED whatever the work returned: then only free `data`. */
typedef void (*TwTaskDoneFunc) (gpointer data, const GError *error);

/* `heading` is plain text, such as "Exporting…". */
void tw_task_run (GtkWindow *window, const char *heading, TwTaskFunc work, TwTaskDoneFunc done, gpointer data);

/* For the work to call: a copy of `options` that reports to this task and is cancelled with it. The bar pulses until
 * the first report. */
TwFormatOptions tw_task_watch_options (TwTask *self, const TwFormatOptions *options);
