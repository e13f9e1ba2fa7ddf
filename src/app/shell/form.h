/* A dialog that asks for a few values, laid out in ui/NAME-form.ui. The file's top widget has the id "form". */

#pragma once

#include "app/shell/window.h"

typedef struct _TwForm TwForm;

typedef struct {
  const char *name;
  const char *heading;      /* untranslated */
  const char *accept_label; /* untranslated */

  /* Runs on every change, and may call tw_form_say. An error is shown, and holds back the accept button. May be NULL.
   */
  gboolean (*check) (TwForm *form, GError **error);
  void (*accept) (TwForm *form);
} TwFormClass;

/* The form frees itself, and `data` with `free_data`, once it is answered. */
TwForm *tw_form_new (const TwFormClass *klass, TwWindow *window, gpointer data, GDestroyNotify free_data);
void tw_form_show (TwForm *self, const char *body);
void tw_form_show_over (TwForm *self, GtkWindow *parent, const char *body);

TwWindow *tw_form_get_window (TwForm *self);
gpointer tw_form_get_data (TwForm *self);
gpointer tw_form_get_widget (TwForm *self, const char *id);

/* Gives an id to a field that was made in code, before the form is shown. */
void tw_form_add_field (TwForm *self, const char *id, GtkWidget *field);

/* A number row's value, a combo row's selection, or whether a toggle is on. */
int tw_form_get_int (TwForm *self, const char *id);
void tw_form_set_int (TwForm *self, const char *id, int value);
const char *tw_form_get_text (TwForm *self, const char *id);
void tw_form_set_text (TwForm *self, const char *id, const char *text);

/* The rows "width", "height" and "floors". */
TwMazeSize tw_form_get_size (TwForm *self);
void tw_form_set_size (TwForm *self, TwMazeSize size);

/* Sets the line under the fields. */
void tw_form_say (TwForm *self, gboolean is_warning, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Before it is shown: accepting throws something away. */
void tw_form_set_destructive (TwForm *self);
