/* Ready-made events, as a table for a menu, and putting them on the map with the walls and second halves they need. */

#pragma once

#include "model/events/event-table.h"

typedef enum {
  TW_TEMPLATE_STAIRS,
  TW_TEMPLATE_TELEPORTER,
  TW_TEMPLATE_CHUTE,
  TW_TEMPLATE_SPINNER,
  TW_TEMPLATE_PIT,
  TW_TEMPLATE_MESSAGE,
  TW_TEMPLATE_LOCKED_DOOR,
  TW_TEMPLATE_SECRET_DOOR,
  TW_TEMPLATE_KEY_CHEST,
  TW_TEMPLATE_FIGHT,
  TW_TEMPLATE_EXIT,
  TW_N_TEMPLATES
} TwTemplate;

/* The options that a template reads. */
typedef enum {
  TW_ASKS_DESTINATION = 1 << 0,
  TW_ASKS_WAY_BACK = 1 << 1,
  TW_ASKS_SIDE = 1 << 2,
  TW_ASKS_KEY = 1 << 3,
  TW_ASKS_TEXT = 1 << 4,
  TW_ASKS_BATTLEMAP = 1 << 5,
} TwTemplateAsks;

typedef struct {
  const char *key, *label; /* the label is untranslated */
  TwTemplateAsks asks;
  TwTrigger when;
  TwActionKind action;
} TwTemplateInfo;

extern const TwTemplateInfo tw_templates[TW_N_TEMPLATES];

/* Zero is a default for each. */
typedef struct {
  const TwLocation *to; /* if NULL, one floor down, or nowhere for a teleporter */
  gboolean way_back;
  TwSide side;
  const char *key, *text;
  int set, map; /* indices */
} TwTemplateOptions;

/* An event for a tile, or for TW_NO_LOCATION, that is in no table yet. */
TwEvent *tw_template_make (TwTemplate kind, const TwAdventure *adventure, TwLocation at,
                           const TwTemplateOptions *options);

/* Adds it to a tile. A locked door is drawn and locked on both sides, a secret door is walled and opens from both, and
 * `way_back` adds stairs at the far end. After a failure, roll the transaction back. */
gboolean tw_template_place (TwTemplate kind, TwAdventure *adventure, TwLocation at, const TwTemplateOptions *options,
                            GError **error);
