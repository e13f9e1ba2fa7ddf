/* Events on the Maze page: the tools that place templates and entrances, and following links. */

#pragma once

#include "edit/maze/maze-editor.h"
#include "model/events/event-templates.h"

typedef enum {
  TW_AIM_DOWN,
  TW_AIM_UP,
  TW_AIM_TILE
} TwAim;

/* What the event tool places. */
typedef struct {
  TwTemplate kind;
  TwGateTemplate gate; /* placed in its stead, if `places_gate` */
  gboolean places_gate;
  TwAim aim;  /* of stairs and chutes; a teleporter always leads to a tile */
  TwPlace to; /* that tile, which stays with its floor */
  gboolean way_back;
  char *key, *lever, *text;
  int set, map;
} TwEventKit;

extern const TwTool tw_tool_event, tw_tool_entrance;

/* It lives as long as the editor. Emit the editor's "changed" after writing to it. */
TwEventKit *tw_event_kit_get (TwMazeEditor *editor);

/* Unless the designer has named it, the key becomes the one that suits the gate. */
void tw_event_kit_choose_gate (TwEventKit *self, TwGateTemplate gate);

/* What the chosen template asks for, and the member that holds its key. */
TwTemplateAsks tw_event_kit_get_asks (const TwEventKit *self);
char **tw_event_kit_get_key (TwEventKit *self);

/* TW_NO_LOCATION if none was picked, or its floor is gone. */
TwLocation tw_event_kit_get_destination (TwMazeEditor *editor);
void tw_event_kit_set_destination (TwMazeEditor *editor, TwLocation to);

/* Takes up the brush with an event of the table. */
void tw_event_brush_take (TwMazeEditor *editor, int id);

/* Within a transaction, on the shown floor. */
void tw_entrances_remove (TwMazeEditor *editor, TwPoint at);

/* The tile under the pointer or else at the cursor. */
TwLocation tw_events_get_here (TwMazeEditor *editor);

/* Goes where that tile leads. Coming back and following again takes its next link. Both say why if they cannot. */
gboolean tw_links_follow (TwMazeEditor *editor);

/* Goes back along the last link followed or, without one, to a tile that leads here. */
gboolean tw_links_go_back (TwMazeEditor *editor);

/* Such as "east side: Door, needs “brass key”"; NULL if that edge has no gate. */
char *tw_events_describe_gate (const TwFloor *floor, TwPoint at, TwSide side);

/* Appends a tile's event, where it leads, its entrance and its gates, for the status line. */
void tw_events_describe_tile (const TwAdventure *adventure, TwLocation at, GString *text);
