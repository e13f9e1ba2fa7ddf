/* The frame that every drawing page shares: tool buttons, the canvas, side panels that fold away, and a status line. */

#pragma once

#include "app/widgets/canvas.h"

#include <adwaita.h>

#define TW_TYPE_WORKSPACE (tw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (TwWorkspace, tw_workspace, TW, WORKSPACE, AdwBin)

typedef struct {
  const char *canvas_name;            /* translated, for screen readers */
  GtkWidget *options;                 /* beside the tool buttons */
  GtkWidget *start_panel, *end_panel; /* either may be NULL */
  GtkWidget *footer;                  /* under the canvas; may be NULL */
  GtkWidget *empty;                   /* shown while the editor has no scene */

  /* The page's own struct, which the workspace frees, and a function that brings the page in line with the editor. */
  gpointer page;
  void (*update) (TwWorkspace *workspace);
} TwWorkspaceParts;

TwWorkspace *tw_workspace_new (TwEditor *editor, const TwWorkspaceParts *parts);

TwEditor *tw_workspace_get_editor (TwWorkspace *self);
TwCanvas *tw_workspace_get_canvas (TwWorkspace *self);
gpointer tw_workspace_get_page (TwWorkspace *self);

void tw_workspace_zoom (TwWorkspace *self, int cell);
void tw_workspace_show_panels (TwWorkspace *self, gboolean shown);

/* Shows a widget in place of everything, and gives it the keyboard; NULL takes it away. The workspace keeps it. */
void tw_workspace_cover (TwWorkspace *self, GtkWidget *cover);

/* Says something in the status line, in place of the hint, until the pointer next moves. */
void tw_workspace_flash (TwWorkspace *self, const char *text);

/* Hands the keyboard to the canvas of the workspace that is, or holds, a widget. */
void tw_workspace_focus_canvas (GtkWidget *inside);
