/* A canvas of 1920 × 1080 without GTK. */

#pragma once

#include "edit/maze/maze-editor.h"
#include "render/core/chunks.h"

/* At 60 a second. */
#define TW_FRAME_MS 16.7

typedef struct {
  TwEditor *editor;
  TwViewport viewport;
  TwChunks *chunks;
  cairo_surface_t *screen;
  TwRect marked;
} TwFrames;

TwFrames *tw_frames_new (TwEditor *editor, int cell);
void tw_frames_free (TwFrames *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwFrames, tw_frames_free)

void tw_frames_draw (TwFrames *self);
void tw_frames_forget (TwFrames *self);

/* Where a hand that crosses the view at 1,000 pixels a second is in that frame. */
TwInput tw_frames_wander (const TwFrames *self, int frame);
