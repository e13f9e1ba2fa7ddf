/* The editor of the World page: which zone is shown, the exit that is being made, and the party that tries it out. */

#pragma once

#include "edit/tiles/tile-editor.h"
#include "model/world/world.h"

typedef struct {
  gboolean grid;
  gboolean as_player; /* a dark zone shows only what is lit */
  gboolean overview;  /* in place of the zone, until another tool is taken up */
} TwZoneView;

#define TW_TYPE_ZONE_EDITOR (tw_zone_editor_get_type ())
G_DECLARE_FINAL_TYPE (TwZoneEditor, tw_zone_editor, TW, ZONE_EDITOR, TwTileEditor)

extern const TwTool tw_tool_light, tw_tool_exit, tw_tool_start, tw_tool_travel;

TwZoneEditor *tw_zone_editor_new (TwDocument *document);

/* NULL, and -1, when there is none. */
const TwZone *tw_zone_editor_get_zone (TwZoneEditor *self);
int tw_zone_editor_get_index (TwZoneEditor *self);

/* Shows a tile of a zone. */
void tw_zone_editor_show (TwZoneEditor *self, TwWorldPlace place);

/* Outlines the tiles of a zone that a problem is about. NULL stops that. */
void tw_zone_editor_outline (TwZoneEditor *self, int zone, const TwRegion *tiles);

TwZoneView tw_zone_editor_get_view (TwZoneEditor *self);
void tw_zone_editor_set_view (TwZoneEditor *self, TwZoneView view);

/* The tile that the Exit tool has clicked, which waits for its other end; or no place. */
TwWorldPlace tw_zone_editor_get_end (TwZoneEditor *self);
void tw_zone_editor_drop_end (TwZoneEditor *self);

/* The exit that is on that tile already, or NULL. */
const TwZoneExit *tw_zone_editor_get_end_exit (TwZoneEditor *self);

/* Where the party stands while the Walk tool is in hand; otherwise no place. */
TwWorldPlace tw_zone_editor_get_party (TwZoneEditor *self);

/* Takes up the Walk tool, with the party at the world's start. */
void tw_zone_editor_play (TwZoneEditor *self);

/* Takes up the Start tool. */
void tw_zone_editor_ask_for_start (TwZoneEditor *self);

/* Takes a step, if there is a party, and shows where it ends. */
void tw_zone_editor_walk (TwZoneEditor *self, TwSide side);

/* The party's tile, or else the cursor's. */
TwWorldPlace tw_zone_editor_get_here (TwZoneEditor *self);

/* The next, in turn, of the battlemaps that are fought on that tile. */
gboolean tw_zone_editor_choose_fight (TwZoneEditor *self, TwFightMap *fight, GError **error);

/* Chooses the tile there, or the terrain brush that it is a piece of, and keeps the tool and the party. */
void tw_zone_editor_choose_ground (TwZoneEditor *self);

/* Says which battlemap that is, and why. */
char *tw_zone_editor_describe_fight (TwZoneEditor *self, TwFightMap fight);

/* A line on what the Exit, Start or Walk tool is doing, or NULL with another in hand. */
char *tw_zone_editor_describe_job (TwZoneEditor *self);
