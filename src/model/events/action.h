/* One thing that an event does, and the one table that says which parameters each kind of action has. Reading, writing,
 * describing and the form for rules all work from that table. */

#pragma once

#include "model/adventure/location.h"
#include "model/core/row-use.h"
#include "model/events/condition.h"

#define TW_MAX_PARAMS 4
#define TW_MAX_ENEMIES 255

/* The most levels of a file that are round an action: the file, its floors, a floor, its events, an event, its rules, a
 * rule and a branch. Each question that it lies in adds the action, its choices, a choice and its branch. */
#define TW_ACTION_DEPTH 8
#define TW_QUESTION_DEPTH 4

/* The C export uses these numbers, so a new kind goes at the end. */
typedef enum {
  TW_ACTION_MESSAGE,
  TW_ACTION_NPC,
  TW_ACTION_STAIRS,
  TW_ACTION_ELEVATOR,
  TW_ACTION_EXIT,
  TW_ACTION_TELEPORT,
  TW_ACTION_CHUTE,
  TW_ACTION_PASS,
  TW_ACTION_GIVE,
  TW_ACTION_SPINNER,
  TW_ACTION_TRAP,
  TW_ACTION_CHEST,
  TW_ACTION_COMBAT,
  TW_ACTION_CUSTOM,
  TW_ACTION_TAKE,
  TW_ACTION_SET,
  TW_ACTION_TOGGLE,
  TW_ACTION_ASK,
  TW_ACTION_WIN,
  TW_N_ACTIONS
} TwActionKind;

/* The kinds from this one on came with version 2 of the file. */
#define TW_N_VERSION_1_ACTIONS TW_ACTION_TAKE

typedef enum {
  TW_PARAM_TEXT,        /* TW_ACTION_TEXT, which may have several lines */
  TW_PARAM_NAME,        /* TW_ACTION_TEXT, of one line */
  TW_PARAM_KEY,         /* TW_ACTION_TEXT, the name of a key */
  TW_PARAM_NUMBER,      /* TW_ACTION_NUMBER, from `min` to `max` */
  TW_PARAM_CHOICE,      /* TW_ACTION_NUMBER, an index into `choices` */
  TW_PARAM_DESTINATION, /* tw_action_set_floors or tw_action_set_to */
  TW_PARAM_STOPS,       /* tw_action_set_stops */
  TW_PARAM_BATTLEMAP,   /* tw_battlemap_ref_set on `battlemap` */
  TW_PARAM_VALUES,      /* tw_action_set_values */
  TW_PARAM_FLAG,        /* TW_ACTION_NUMBER, TRUE or FALSE */
  TW_PARAM_ANSWERS,     /* tw_action_add_choice */
  TW_PARAM_ROWS,        /* tw_action_set_rows, with at most `max` */
} TwParamType;

typedef struct {
  const char *key, *label;
  TwParamType type;
  gsize offset;
  int min, max, initial;
  const char *const *choices, *const *choice_labels; /* NULL-terminated */
  const char *table;                                 /* where its rows usually come from */
  gboolean terse;                                    /* files and descriptions leave it out while it is `initial` */
  gboolean loose; /* the format leaves it to the engine, so a value of another type is kept as an unknown key */
} TwParam;

typedef enum {
  TW_MOTION_NONE,
  TW_MOTION_OFFERED,
  TW_MOTION_FORCED
} TwMotion;

/* How stairs are shown and named. Left to itself, a later floor is a lower one. */
typedef enum {
  TW_STAIRS_AUTO,
  TW_STAIRS_UP,
  TW_STAIRS_DOWN
} TwStairsDirection;

/* Labels are untranslated. */
typedef struct {
  const char *key, *label;
  TwMotion motion;
  const TwParam *params[TW_MAX_PARAMS + 1]; /* NULL-terminated */
} TwActionInfo;

extern const TwActionInfo tw_actions[TW_N_ACTIONS];

/* Members that its kind has no parameter for stay zero. To change the kind, make a new action. */
typedef struct {
  TwPart part;
  char *text, *name, *key; /* NULL or empty if not given */
  int *stops;              /* floor indices */
  GPtrArray *choices;      /* of TwRule: the answers to a question */
  GPtrArray *rows;         /* of TwRowUse: a fight's monsters, a chest's items, or the one row of a character */
  GPtrArray *translations; /* see translation.h */
  JsonObject *values;      /* the engine's own value, under "values" */
  JsonObject *unknown, *unknown_to; /* keys of the file that this version does not know */
  TwBattlemapRef battlemap;
  TwActionKind kind;
  gboolean relative; /* whether `floors` counts, or `to` */
  int floors;
  TwLocation to;
  int amount;     /* enemies, damage, or a key's count or value */
  int choice;     /* a fight's ambush in the order of TwEncounterKind, a spinner's turn, or a TwStairsDirection */
  gboolean typed; /* the question is a riddle */
} TwAction;

#define TW_ACTION_TEXT(action, param) G_STRUCT_MEMBER (char *, action, (param)->offset)
#define TW_ACTION_NUMBER(action, param) G_STRUCT_MEMBER (int, action, (param)->offset)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwAction, tw_part_unref)

/* Stairs and chutes start one floor down, and a teleport nowhere. */
TwAction *tw_action_new (TwActionKind kind);

gboolean tw_action_has_param (const TwAction *self, TwParamType type);

/* Whether a file holds a number, and a description names it. */
gboolean tw_action_shows_number (const TwAction *self, const TwParam *param);

/* From a list of TwRowUse, which may be its own. A fight with monsters has as many enemies as they add up to. */
void tw_action_set_rows (TwAction *self, const GPtrArray *rows);

void tw_action_set_floors (TwAction *self, int floors);
void tw_action_set_to (TwAction *self, TwLocation to);

/* Relative if `to` is straight above or below `from`, so that one event can serve many tiles. */
void tw_action_aim (TwAction *self, TwLocation from, TwLocation to);

/* For stairs that stand on that floor. */
gboolean tw_action_leads_up (const TwAction *self, int floor);

int tw_action_count_stops (const TwAction *self);
void tw_action_set_stops (TwAction *self, const int *floors, int count);

/* Its own destination, or one for each stop. `pass` has none, as it depends on its rule. */
int tw_action_count_destinations (const TwAction *self);
TwLocation tw_action_get_destination (const TwAction *self, int index, TwLocation from);

/* Custom values for a form, a line each: "name = value", or bare values for a list. A value that a file could hold as
 * JSON is that, and any other is text. */
char *tw_action_dup_values (const TwAction *self);
void tw_action_set_values (TwAction *self, const char *lines);
