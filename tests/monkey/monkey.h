/* A monkey at the editors: seeded operations of every kind, each asked for only when the window would offer it. */

#pragma once

#include "edit/boards/board-editor.h"
#include "edit/data/data-editor.h"
#include "edit/events/event-editor.h"
#include "edit/maze/maze-editor.h"
#include "edit/tiles/battle-editor.h"
#include "edit/world/zone-editor.h"

typedef struct {
  GRand *rand;
  TwDocument *document;
  TwMazeEditor *maze;
  TwBattleEditor *battle;
  TwBoardEditor *boards;
  TwEventEditor *events;
  GPtrArray *editors; /* those with a canvas */
  TwEditor *editor;   /* the one that is shown */
  TwDataEditor *data;
  TwZoneEditor *zones;
  char *clipboard;
} TwMonkey;

static inline int
tw_monkey_pick (TwMonkey *self, guint count)
{
  return count ? g_rand_int_range (self->rand, 0, (int) count) : 0;
}

/* Text that someone might type, or that might break a file. */
const char *tw_monkey_word (TwMonkey *self);

TwPicture *tw_monkey_picture (TwMonkey *self);

/* Fixes one of a check's problems, or of any for NULL, or marks it as intended. */
void tw_monkey_fix_problem (TwMonkey *self, const char *check);

/* These two may come in mid-stroke. */
void tw_monkey_point (TwMonkey *self);
void tw_monkey_look (TwMonkey *self);

void tw_monkey_set_up_tools (TwMonkey *self);
void tw_monkey_change_selection (TwMonkey *self);
void tw_monkey_move_tiles (TwMonkey *self);
void tw_monkey_drag_thing (TwMonkey *self);
void tw_monkey_change_floors (TwMonkey *self);
void tw_monkey_change_tiles (TwMonkey *self);
void tw_monkey_change_palettes (TwMonkey *self);
void tw_monkey_change_events (TwMonkey *self);
void tw_monkey_change_rules (TwMonkey *self);
void tw_monkey_change_gates (TwMonkey *self);
void tw_monkey_change_keys (TwMonkey *self);
void tw_monkey_change_battlemaps (TwMonkey *self);
void tw_monkey_change_zones (TwMonkey *self);
void tw_monkey_change_tilesets (TwMonkey *self);
void tw_monkey_use_files (TwMonkey *self);
void tw_monkey_change_boards (TwMonkey *self);
void tw_monkey_change_tables (TwMonkey *self);
void tw_monkey_generate_or_trace (TwMonkey *self);
void tw_monkey_walk (TwMonkey *self);
void tw_monkey_fill_in_form (TwMonkey *self);
void tw_monkey_change_stamps (TwMonkey *self);
void tw_monkey_change_texts (TwMonkey *self);
void tw_monkey_change_brushes (TwMonkey *self);
void tw_monkey_use_gallery (TwMonkey *self);

/* It changes nothing. Any three states merge, and a game is written or refused with a reason. */
void tw_monkey_merge_and_export (TwMonkey *self, const TwAdventure *base, const TwAdventure *theirs);
