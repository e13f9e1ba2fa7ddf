/* The editor of the Battlemaps page: which map is shown, the overlays, and the fight being tried on it. */

#pragma once

#include "analysis/tiles/fit.h"
#include "edit/tiles/tile-editor.h"
#include "model/tiles/record.h"
#include "render/tiles/battle-units.h"

#define TW_MAX_BLAST_RADIUS 4

typedef enum {
  TW_PANE_TILES,
  TW_PANE_BYTES,
  TW_PANE_UNITS,
  TW_PANE_TRIAL,
  TW_N_PANES
} TwBattlePane;

typedef enum {
  TW_OVERLAY_GRID,
  TW_OVERLAY_MINIMAP,
  TW_OVERLAY_RUNS,
  TW_OVERLAY_UNITS
} TwBattleOverlay;

typedef enum {
  TW_ORDER_SET,
  TW_ORDER_LARGEST,
  TW_ORDER_SMALLEST,
  TW_ORDER_NAME,
  TW_N_ORDERS
} TwBattleOrder;

typedef struct {
  TwBattleOrder order;         /* of the gallery */
  gboolean gallery_fills_page; /* until a tool is taken up, or a map has to show */
  TwEncounter encounter;
  TwRing ring;    /* the one whose numbers are shown; always one that the encounter uses */
  gboolean blast; /* the spell to try, or else a barrier */
  int blast_radius;
} TwBattleOptions;

#define TW_TYPE_BATTLE_EDITOR (tw_battle_editor_get_type ())
G_DECLARE_FINAL_TYPE (TwBattleEditor, tw_battle_editor, TW, BATTLE_EDITOR, TwTileEditor)

extern const TwTool tw_tool_minimap, tw_tool_circles, tw_tool_trial, tw_tool_fight;

TwBattleEditor *tw_battle_editor_new (TwDocument *document);

/* NULL when there is none. */
const TwBattlemapSet *tw_battle_editor_get_set (TwBattleEditor *self);
const TwBattlemap *tw_battle_editor_get_map (TwBattleEditor *self);
void tw_battle_editor_show (TwBattleEditor *self, int set_index, int index);

/* Shows a map with nothing but its units on it, even if the gallery filled the page. */
void tw_battle_editor_show_fight (TwBattleEditor *self, int set_index, int index);
void tw_battle_editor_leave_gallery (TwBattleEditor *self);

/* The map as the canvas shows it, with a fit's preview or the spells tried. */
const TwBattlemap *tw_battle_editor_get_shown (TwBattleEditor *self);

/* The size of the map, without any preview. */
int tw_battle_editor_count_bytes (TwBattleEditor *self);

/* Whether it is past one record, and is packed so that other tiles could make it smaller. */
gboolean tw_battle_editor_needs_fit (TwBattleEditor *self);

/* Whether the Circles tool works on numbered starts. */
gboolean tw_battle_editor_shows_starts (TwBattleEditor *self);

/* The shown set and map, to change within a transaction. */
TwBattlemapSet *tw_battle_editor_edit_set (TwBattleEditor *self);
TwBattlemap *tw_battle_editor_edit_map (TwBattleEditor *self);

TwBattleOptions tw_battle_editor_get_options (TwBattleEditor *self);
void tw_battle_editor_set_options (TwBattleEditor *self, TwBattleOptions options);

/* A pane and its tool are chosen together, and bring their overlay with them. */
TwBattlePane tw_battle_editor_get_pane (TwBattleEditor *self);
void tw_battle_editor_set_pane (TwBattleEditor *self, TwBattlePane pane);
gboolean tw_battle_editor_has_overlay (TwBattleEditor *self, TwBattleOverlay overlay);
void tw_battle_editor_toggle_overlay (TwBattleEditor *self, TwBattleOverlay overlay);

/* The bytes that a click would add, or that the stroke has so far. FALSE if the tool changes no tiles, or the set is
 * raw. */
gboolean tw_battle_editor_get_cost (TwBattleEditor *self, int *cost);

/* The record of the map, or of a fit's preview. Spells leave it alone. */
TwRecord *tw_battle_editor_make_record (TwBattleEditor *self);

/* The byte pointed at in the hex pane (-1 for none), or else the first that spells the tile under the pointer. */
void tw_battle_editor_point_at_byte (TwBattleEditor *self, int offset);
int tw_battle_editor_get_lit_byte (TwBattleEditor *self);

/* Previews the fit to one record or, failing that, to two if the map is over them. Any change drops the preview. */
gboolean tw_battle_editor_preview_fit (TwBattleEditor *self, GError **error);
const TwFit *tw_battle_editor_get_fit (TwBattleEditor *self);

/* Drops a fit's preview, or the spells tried. */
void tw_battle_editor_drop_preview (TwBattleEditor *self);
