/* A side panel: a template, and a function that reads an editor again. That runs after each change, but not while the
 * panel is out of sight. */

#pragma once

#include "app/widgets/template.h"
#include "edit/core/editor.h"

typedef enum {
  TW_PANEL_WAITS, /* for the end of a stroke; it follows the keyboard's cursor */
  TW_PANEL_FOLLOWS_STROKES,
  TW_PANEL_FOLLOWS_POINTER, /* and strokes */
} TwPanelPace;

typedef struct _TwPanel TwPanel;
typedef AdwBinClass TwPanelClass;

/* The first member of each panel's own struct. */
struct _TwPanel {
  AdwBin parent_instance;

  TwEditor *followed;
  TwPanelPace pace;
  void (*update) (TwPanel *self);
  void (*clear) (TwPanel *self); /* frees what the panel's own struct holds; may be NULL */
  gboolean updating;             /* or out of sight: a widget's signal is not the user's doing */
};

#define TW_TYPE_PANEL (tw_panel_get_type ())
GType tw_panel_get_type (void);

/* Defines a panel as TW_DEFINE_WIDGET does, and `make_panel`, which makes one that follows an editor. The file must
 * define `update`. */
#define TW_DEFINE_PANEL(Type, type, path, ...)                                                                         \
  TW_DEFINE_WIDGET (Type, type, TwPanel, TW_TYPE_PANEL, path, __VA_ARGS__)                                             \
  static void update (Type *self);                                                                                     \
  static void update_panel (TwPanel *panel)                                                                            \
  {                                                                                                                    \
    update ((Type *) panel);                                                                                           \
  }                                                                                                                    \
  static Type *make_panel (TwEditor *editor, TwPanelPace pace)                                                         \
  {                                                                                                                    \
    return tw_panel_new (type##_get_type (), editor, pace, update_panel);                                              \
  }

gpointer tw_panel_new (GType type, TwEditor *editor, TwPanelPace pace, void (*update) (TwPanel *self));
void tw_panel_refresh (TwPanel *self);

/* A spin button of whole numbers from 0. */
void tw_panel_set_up_spin (TwPanel *self, GtkSpinButton *spin, int most, GCallback changed);
