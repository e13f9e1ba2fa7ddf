/* Keeps the visible part of a scene as square pictures, and draws one again only when what it shows has changed. That
 * is why a frame's cost follows what is visible, and a stroke's what it touches. */

#pragma once

#include "render/core/scene.h"

typedef struct _TwChunks TwChunks;

/* A chunk that has not changed comes as the same surface again, and a surface is never written to twice. */
typedef void (*TwChunkFunc) (cairo_surface_t *picture, TwRect pixels, gpointer user_data);

TwChunks *tw_chunks_new (void);
void tw_chunks_free (TwChunks *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwChunks, tw_chunks_free)

/* Visits the chunks that cover `visible`, in the map's pixels, and forgets all others. */
void tw_chunks_show (TwChunks *self, const TwScene *scene, const TwTheme *theme, int cell, TwRect visible,
                     TwChunkFunc visit, gpointer user_data);
