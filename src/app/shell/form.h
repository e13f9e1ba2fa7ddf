/* A dialog that asks for a few values. Its fields are in a template whose parent is TwForm, a vertical box. */

#pragma once

#include "app/shell/window.h"

typedef struct _TwForm TwForm;
typedef GtkBoxClass TwFormClass;

typedef struct {
  const char *heading;      /* untranslated */
  const char *accept_label; /* untranslated */

  /* Runs on every change, and may call tw_form_say. An error is shown, and holds back the accept button. May be NULL.
   */
  gboolean (*check) (TwForm *form, GError **error);
  void (*accept) (TwForm *form);
  void (*clear) (TwForm *form); /* frees what the form's own struct holds; may be NULL */
} TwFormInfo;

/* The first member of each form's own struct. */
struct _TwForm {
  GtkBox parent_instance;

  const TwFormInfo *info;
  TwWindow *window;
  gboolean destructive; /* set before it is shown, if accepting throws something away */

  GObject *alert; /* until it is answered */
  GtkWidget *message, *icon;
  gboolean valid;
};

#define TW_TYPE_FORM (tw_form_get_type ())
GType tw_form_get_type (void);

#define TW_DEFINE_FORM(Type, type, path, ...) TW_DEFINE_WIDGET (Type, type, TwForm, TW_TYPE_FORM, path, __VA_ARGS__)

/* The form frees itself once it is answered. */
gpointer tw_form_new (GType type, const TwFormInfo *info, TwWindow *window);
void tw_form_show (TwForm *self, const char *body);
void tw_form_show_over (TwForm *self, GtkWindow *parent, const char *body);

/* Sets the line under the fields. */
void tw_form_say (TwForm *self, gboolean is_warning, const char *format, ...) G_GNUC_PRINTF (3, 4);
