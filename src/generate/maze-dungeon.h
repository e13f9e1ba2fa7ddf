/* Rooms and corridors, in three steps: rooms are laid out, neighbours are chosen to connect, and each corridor is the
 * cheapest way between two. */

#pragma once

#include "generate/maze-plot.h"

#define TW_NO_SITE (-1)

/* A place that corridors must reach: a room, a crossroads, or an anchored cell outside any room. */
typedef struct {
  TwRect box;
  gboolean is_room;
  int n_doors;
} TwSite;

typedef struct {
  TwPlot *plot;
  GArray *sites; /* of TwSite */
  int *site_of;  /* for each cell, or TW_NO_SITE */
} TwDungeon;

static inline TwSite *
tw_dungeon_get_site (const TwDungeon *self, int site)
{
  return &g_array_index (self->sites, TwSite, site);
}

/* The room that a cell is in, or TW_NO_SITE. */
static inline int
tw_dungeon_get_room (const TwDungeon *self, int cell)
{
  int site = self->site_of[cell];

  return site != TW_NO_SITE && tw_dungeon_get_site (self, site)->is_room ? site : TW_NO_SITE;
}

/* Opens the sites, and leaves the rest rock. */
void tw_dungeon_lay_out (TwDungeon *self);

typedef struct TwDigger TwDigger;

TwDigger *tw_digger_new (TwDungeon *dungeon);
void tw_digger_free (TwDigger *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwDigger, tw_digger_free)

/* Connects two sites, through no other room. An extra way leaves by a new door, and is given up if it would be long. */
gboolean tw_digger_connect (TwDigger *self, int from, int to, gboolean extra);
