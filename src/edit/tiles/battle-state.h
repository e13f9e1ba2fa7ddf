/* The inside of a TwBattleEditor, which its tools share. Only files of this folder include it. */

#pragma once

#include "edit/core/paint-tools.h"
#include "edit/tiles/battle-editor.h"
#include "edit/tiles/battle-paste.h"
#include "render/tiles/battle-scene.h"

struct _TwBattleEditor {
  TwEditor parent_instance;

  TwPlace place;
  TwBattleScene scene;
  TwBattleOptions options;

  const TwTool *tool; /* the one that the rest was last brought in line with */
  TwBattlePane pane;
  guint overlays, implied_overlays; /* a bit for each TwBattleOverlay */
  int pointed_byte;

  TwBattleBlock *stamp;
  int bytes_before; /* the stroke */

  TwRegion *selection;  /* as large as the shown map */
  TwBattlePaste *paste; /* waiting to be put down, or NULL */

  /* A copy of the map with a fit or with spells, and the stamp of the set that it came from. */
  TwBattlemap *preview;
  guint preview_stamp;
  TwFit fit; /* `changed` is 0 unless the preview is of a fit */
};

extern const TwPaintClass tw_battle_paint_class;
extern const TwSelectionClass tw_battle_selection_class;

gboolean tw_battle_tool_paints (const TwTool *tool);

/* Every tool that changes the map starts with this. Returns `name`. */
const char *tw_battle_begin_stroke (TwBattleEditor *self, const char *name);
TwBattlemap *tw_battle_edit_preview (TwBattleEditor *self);
void tw_battle_clear_preview (TwBattleEditor *self);

/* Takes over the stamp. */
void tw_battle_set_stamp (TwBattleEditor *self, TwBattleBlock *stamp);

/* A copy of the map after the click that would happen. NULL if there is none, or it changes no tiles. */
TwBattlemap *tw_battle_foresee_click (TwBattleEditor *self);
TwPoint tw_battle_get_paste_corner (TwBattleEditor *self, TwPoint pointer);

/* What the waiting paste would be in the shown set. NULL if there is none, or it has no room there. */
const TwBattleLanding *tw_battle_get_landing (TwBattleEditor *self);

/* Adds the tiles that the spell under the pointer would reach. */
void tw_battle_add_spell_reach (TwBattleEditor *self, TwRegion *region);

void tw_battle_draw_pointed (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme);
void tw_battle_draw_overlay (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme);
