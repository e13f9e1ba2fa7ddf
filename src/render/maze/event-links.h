/* Remembers the links that a map draws. Finding them reads every floor, so only those that changed are read again. */

#pragma once

#include <glib.h>

typedef struct _TwLinkCache TwLinkCache;

TwLinkCache *tw_link_cache_new (void);
void tw_link_cache_free (TwLinkCache *self);

/* Call this for each new scene. The floors are then searched for changes once, not for every chunk. */
TwLinkCache *tw_link_cache_lend (TwLinkCache *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLinkCache, tw_link_cache_free)
