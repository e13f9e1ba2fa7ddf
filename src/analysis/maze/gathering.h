/* Starts from the entrances and gathers keys in rounds, until no more can be had. */

#pragma once

#include "analysis/maze/graph.h"

#include <gio/gio.h>

typedef enum {
  TW_NODE_ARRIVED = 1 << 0,
  TW_NODE_STOOD = 1 << 1,
  TW_NODE_LOOPS = 1 << 2,
} TwNodeFlags;

typedef struct {
  const char *key;
  TwLocation at;
  int round; /* from 1; a key needs only those of earlier rounds */
} TwKeyFind;

typedef struct {
  const char *key;
  int gate;
} TwFailedLock;

typedef struct {
  TwParty party;     /* with every key that could be had */
  guint8 *flags;     /* TwNodeFlags for each node, from any round */
  GArray *finds;     /* of TwKeyFind, in order */
  GArray *locks;     /* of TwFailedLock: those reached whose key was never had, perhaps more than once */
  gboolean finished; /* a way out was reached */
} TwGathering;

/* `withheld` is never had, and a tile that would give it on entering is not passed. `granted` is held from the start.
 * Either may be NULL. Cancelling stops it early. */
TwGathering *tw_gathering_new (const TwGraph *graph, const char *withheld, const char *granted,
                               GCancellable *cancellable);
void tw_gathering_free (TwGathering *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwGathering, tw_gathering_free)

/* Flags loops among the gates that were never reached too, with the start keys and with those gathered. */
void tw_gathering_find_other_loops (TwGathering *self, const TwGraph *graph);
