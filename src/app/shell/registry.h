/* How features join the shell, which knows none of them by name. Each registers once, before there is a window, and
 * windows show things in the order in which they were added. All that is passed must be static. */

#pragma once

#include "app/shell/actions.h"
#include "app/widgets/button-keys.h"

struct _TwPageInfo {
  TwPage id;
  const char *name, *title, *icon, *shortcut; /* the title is untranslated, in the context "page" */

  /* Called when the page is first shown or asked for. The widget is given the focus whenever the page is shown. */
  GtkWidget *(*build) (const TwShared *shared);

  /* The object whose "changed" signal has the window read its actions again. If it is a TwEditor, the page has a canvas
   * and its widget is a TwWorkspace. */
  GObject *(*get_editor) (const TwShared *shared);

  gboolean has_footer; /* toasts keep above it */

  /* For a page without a canvas: gives it the keyboard, and says something in its status line. */
  void (*focus) (TwWindow *window);
  void (*flash) (TwWindow *window, const char *text);

  /* For a page whose list can take the place of its canvas: brings the canvas back. May be NULL. */
  void (*show_canvas) (TwWindow *window);

  /* FALSE leaves a dropped file to be opened. May be NULL. */
  gboolean (*take_drop) (TwWindow *window, GFile *file);

  /* For a page whose maps have dialogs of their own. May be NULL. */
  void (*export_picture) (TwWindow *window, const char *format_id);
  void (*print) (TwWindow *window, const char *target);
};

/* Keys that are no action's, for the list of shortcuts. */
typedef struct {
  const char *heading; /* untranslated; NULL to be listed with the actions of `page` */
  TwPage page;
  const TwKey *keys; /* ends with an empty one */
} TwKeyGroup;

typedef struct {
  const TwPageInfo *page;
  const TwActionTable *const *actions; /* NULL-terminated */
  const TwKeyGroup *keys;              /* ends with an empty one */
  void (*attach) (TwWindow *window);   /* called with each new window */

  /* For a feature with a member of TwShared that the shell cannot make or free. */
  void (*init_shared) (TwShared *shared);
  void (*clear_shared) (TwShared *shared);
} TwFeature;

/* Any member may be NULL. */
void tw_registry_add (const TwFeature *feature);

/* Each is NULL past the last. */
const TwFeature *tw_registry_get_feature (guint index);
const TwPageInfo *tw_registry_get_page (guint index);
const TwActionTable *tw_registry_get_actions (guint index);
const TwKeyGroup *tw_registry_get_keys (guint index);

/* The shell's own: history, zoom and the clipboard; and Preferences, Keyboard Shortcuts and About. */
extern const TwFeature tw_editing_feature, tw_program_feature;
