/* A dialog that asks for a few values, laid out in ui/NAME-form.ui. The file's top widget has the id "form". */

#pragma once

#include "app/shell/window.h"

typedef struct _TwOldForm TwOldForm;

typedef struct {
  const char *name;
  const char *heading;      /* untranslated */
  const char *accept_label; /* untranslated */

  /* Runs on every change, and may call tw_old_form_say. An error is shown, and holds back the accept button. May be
   * NULL.
   */
  gboolean (*check) (TwOldForm *form, GError **error);
  void (*accept) (TwOldForm *form);
} TwOldFormClass;

/* The form frees itself, and `data` with `free_data`, once it is answered. */
TwOldForm *tw_old_form_new (const TwOldFormClass *klass, TwWindow *window, gpointer data, GDestroyNotify free_data);
void tw_old_form_show (TwOldForm *self, const char *body);
void tw_old_form_show_over (TwOldForm *self, GtkWindow *parent, const char *body);

TwWindow *tw_old_form_get_window (TwOldForm *self);
gpointer tw_old_form_get_data (TwOldForm *self);
gpointer tw_old_form_get_widget (TwOldForm *self, const char *id);

/* Gives an id to a field that was made in code, before the form is shown. */
void tw_old_form_add_field (TwOldForm *self, const char *id, GtkWidget *field);

/* A number row's value, a combo row's selection, or whether a toggle is on. */
int tw_old_form_get_int (TwOldForm *self, const char *id);
void tw_old_form_set_int (TwOldForm *self, const char *id, int value);
const char *tw_old_form_get_text (TwOldForm *self, const char *id);
void tw_old_form_set_text (TwOldForm *self, const char *id, const char *text);

/* The rows "width", "height" and "floors". */
TwMazeSize tw_old_form_get_size (TwOldForm *self);
void tw_old_form_set_size (TwOldForm *self, TwMazeSize size);

/* Sets the line under the fields. */
void tw_old_form_say (TwOldForm *self, gboolean is_warning, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Before it is shown: accepting throws something away. */
void tw_old_form_set_destructive (TwOldForm *self);
