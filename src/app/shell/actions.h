/* A window's actions are rows of tables. A row gives the action, its key, and the tooltip and accessible name of any
 * button that has none of its own. Whether it is enabled, and its state, are read again after every change. */

#pragma once

#include "app/shell/window.h"

typedef struct {
  const char *name;
  const char *label;    /* untranslated */
  const char *shortcut; /* see key-bindings.h; may be NULL */
  void (*activate) (TwWindow *window, const char *target);
  gboolean (*is_enabled) (TwWindow *window); /* NULL for always */
  GVariant *(*get_state) (TwWindow *window); /* NULL for none */

  /* Not NULL if the action takes a string. Later rows of the same name only give other targets a label and a key. */
  const char *target;

  /* It only changes the view, so a stroke in progress goes on. */
  gboolean keeps_stroke;
} TwWindowAction;

typedef struct {
  TwPage page;                   /* the actions are enabled only on this page */
  const TwWindowAction *actions; /* ends with an empty row */
} TwActionTable;

extern const TwActionTable tw_selection_actions;

/* The index of a target in an array of names, or `otherwise`. */
#define tw_actions_find_target(names, target, otherwise)                                                               \
  tw_actions_find_target_full (names, G_N_ELEMENTS (names), target, otherwise)
int tw_actions_find_target_full (const char *const *names, int count, const char *target, int otherwise);

/* NULL if there is no such row. `target` may be NULL. */
const TwWindowAction *tw_actions_find (const char *name, const char *target);

void tw_actions_install (TwWindow *window);
void tw_actions_update (TwWindow *window);

/* Labels the buttons at and below a widget from their actions. */
void tw_actions_label_buttons (GtkWidget *widget);
