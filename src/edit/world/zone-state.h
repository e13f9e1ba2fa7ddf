/* The inside of a TwZoneEditor, which its tools share. Only files of this folder include it. */

#pragma once

#include "edit/tiles/tile-state.h"
#include "edit/world/zone-editor.h"
#include "render/tiles/tile-scene.h"

/* A tile that stays with its zone as the list of zones changes. */
typedef struct {
  guint zone_id; /* 0 for none */
  TwPoint at;
} TwZonePin;

struct _TwZoneEditor {
  TwTileEditor tiles;

  TwTileScene scene;
  TwZoneView view;
  TwZonePin end, party;
  const char *news;  /* of the party's last step; translated, or NULL */
  TwRegion *outline; /* or NULL */
  int outlined;      /* the zone that it is on */
  guint n_fights;
  TwArt art; /* that the stamp was chosen from */

  /* What the player sees of the zone with that stamp, with the party there. */
  TwRegion *seen;
  guint seen_stamp;
  TwZonePin seen_from;
};

TwZonePin tw_zone_pin (TwZoneEditor *self, TwPoint at);

/* No place if the zone or the tile is gone. */
TwWorldPlace tw_zone_pin_locate (TwZoneEditor *self, TwZonePin pin);

/* Puts the party on the shown zone, if the Walk tool is in hand and it is elsewhere. */
void tw_zone_bring_party (TwZoneEditor *self);

/* For TwTileEditorClass: exits and the start go through the clipboard with their tiles. */
void tw_zone_start_clip (TwTileEditor *editor, TwClip *clip);
void tw_zone_finish_paste (TwTileEditor *editor, const TwTilePaste *paste, TwPoint corner);
