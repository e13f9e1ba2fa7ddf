/* An editor that changes nothing: it shows a snapshot of the maze, so that a destination can be picked on a canvas. */

#pragma once

#include "edit/core/editor.h"
#include "model/adventure/location.h"

#define TW_TYPE_TARGET_EDITOR (tw_target_editor_get_type ())
G_DECLARE_FINAL_TYPE (TwTargetEditor, tw_target_editor, TW, TARGET_EDITOR, TwEditor)

/* The adventure needs a floor. It starts on the tile that is nearest to `at`. */
TwTargetEditor *tw_target_editor_new (const TwAdventure *adventure, TwLocation at);

/* Always on the shown floor. */
TwLocation tw_target_editor_get (TwTargetEditor *self);
