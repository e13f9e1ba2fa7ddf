#include "model/events/action.h"

#include "base/size-limits.h"

#include <glib/gi18n.h>
#include <string.h>

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwAction, text) },
  { TW_MEMBER_STRING, offsetof (TwAction, name) },
  { TW_MEMBER_STRING, offsetof (TwAction, key) },
  { TW_MEMBER_BUFFER, offsetof (TwAction, stops) },
  { TW_MEMBER_JSON, offsetof (TwAction, values) },
  { TW_MEMBER_JSON, offsetof (TwAction, unknown) },
  { TW_MEMBER_JSON, offsetof (TwAction, unknown_to) },
  { TW_MEMBER_STRING, offsetof (TwAction, battlemap.set) },
  { TW_MEMBER_STRING, offsetof (TwAction, battlemap.map) },
  { TW_MEMBER_LIST, offsetof (TwAction, choices) },
  { TW_MEMBER_LIST, offsetof (TwAction, rows) },
  { TW_MEMBER_LIST, offsetof (TwAction, translations) },
};
static const TwPartClass action_class = { sizeof (TwAction), members, G_N_ELEMENTS (members) };

static const char *const ambushes[] = { "none", "party", "enemies", NULL };
static const char *const ambush_labels[] = { N_ ("No ambush"), N_ ("The party is ambushed"),
                                             N_ ("The enemies are ambushed"), NULL };
static const char *const turns[] = { "random", "right", "around", "left", NULL };
static const char *const turn_labels[] = { N_ ("Any way"), N_ ("To the right"), N_ ("Right round"), N_ ("To the left"),
                                           NULL };
static const char *const directions[] = { "auto", "up", "down", NULL };
static const char *const direction_labels[] = { N_ ("By the order of floors"), N_ ("Leading up"), N_ ("Leading down"),
                                                NULL };

#define PARAM(key_, label_, type_, member)                                                                             \
  .key = (key_), .label = (label_), .type = (type_), .offset = offsetof (TwAction, member)

static const TwParam text = { PARAM ("text", N_ ("Text"), TW_PARAM_TEXT, text) };
static const TwParam name = { PARAM ("name", N_ ("Name"), TW_PARAM_NAME, name) };
static const TwParam key = { PARAM ("key", N_ ("Key"), TW_PARAM_KEY, key) };
static const TwParam destination = { PARAM ("to", N_ ("Destination"), TW_PARAM_DESTINATION, to),
                                     .min = 1 - TW_MAX_FLOORS, .max = TW_MAX_FLOORS - 1 };
static const TwParam direction = { PARAM ("direction", N_ ("Direction"), TW_PARAM_CHOICE, choice),
                                   .choices = directions, .choice_labels = direction_labels, .loose = TRUE };
static const TwParam stops = { PARAM ("stops", N_ ("Stops"), TW_PARAM_STOPS, stops), .max = TW_MAX_FLOORS };
static const TwParam turn = { PARAM ("turn", N_ ("Turn"), TW_PARAM_CHOICE, choice), .choices = turns,
                              .choice_labels = turn_labels, .loose = TRUE };
static const TwParam trap = { PARAM ("name", N_ ("Name"), TW_PARAM_NAME, name), .loose = TRUE };
static const TwParam damage = { PARAM ("damage", N_ ("Damage"), TW_PARAM_NUMBER, amount), .max = 9999, .loose = TRUE };
static const TwParam contents = { PARAM ("contents", N_ ("Contents"), TW_PARAM_NAME, text), .loose = TRUE };
static const TwParam battlemap = { PARAM ("map", N_ ("Battlemap"), TW_PARAM_BATTLEMAP, battlemap) };
static const TwParam enemies = { PARAM ("enemies", N_ ("Enemies"), TW_PARAM_NUMBER, amount), .max = TW_MAX_ENEMIES,
                                 .initial = 4 };
static const TwParam ambush = { PARAM ("ambush", N_ ("Ambush"), TW_PARAM_CHOICE, choice), .choices = ambushes,
                                .choice_labels = ambush_labels };
static const TwParam values = { PARAM ("values", N_ ("Values"), TW_PARAM_VALUES, values) };
static const TwParam how_many = { PARAM ("count", N_ ("How many"), TW_PARAM_NUMBER, amount), .max = TW_MAX_COUNT,
                                  .initial = 1, .terse = TRUE };
static const TwParam value = { PARAM ("value", N_ ("Value"), TW_PARAM_NUMBER, amount), .max = TW_MAX_COUNT,
                               .initial = 1 };
static const TwParam typed = { PARAM ("typed", N_ ("The answer must be typed"), TW_PARAM_FLAG, typed) };
static const TwParam answers = { PARAM ("choices", N_ ("Answers"), TW_PARAM_ANSWERS, choices) };
static const TwParam monsters = { PARAM ("monsters", N_ ("Monsters"), TW_PARAM_ROWS, rows), .max = TW_MAX_ROW_USES,
                                  .table = "Monsters" };
static const TwParam items = { PARAM ("items", N_ ("Items"), TW_PARAM_ROWS, rows), .max = TW_MAX_ROW_USES,
                               .table = "Items" };
static const TwParam character = { PARAM ("character", N_ ("Who"), TW_PARAM_ROWS, rows), .max = 1,
                                   .table = "Characters" };

const TwActionInfo tw_actions[TW_N_ACTIONS] = {
  [TW_ACTION_MESSAGE] = { "message", N_ ("Message"), TW_MOTION_NONE, { &text } },
  [TW_ACTION_NPC] = { "npc", N_ ("Character"), TW_MOTION_NONE, { &character, &name, &text } },
  [TW_ACTION_STAIRS] = { "stairs", N_ ("Stairs"), TW_MOTION_OFFERED, { &destination, &direction } },
  [TW_ACTION_ELEVATOR] = { "elevator", N_ ("Elevator"), TW_MOTION_OFFERED, { &stops } },
  [TW_ACTION_EXIT] = { "exit", N_ ("Way out"), TW_MOTION_OFFERED, { NULL } },
  [TW_ACTION_TELEPORT] = { "teleport", N_ ("Teleport"), TW_MOTION_FORCED, { &destination } },
  [TW_ACTION_CHUTE] = { "chute", N_ ("Chute"), TW_MOTION_FORCED, { &destination } },
  [TW_ACTION_PASS] = { "pass", N_ ("Secret door"), TW_MOTION_OFFERED, { NULL } },
  [TW_ACTION_GIVE] = { "give", N_ ("Give key"), TW_MOTION_NONE, { &key, &how_many } },
  [TW_ACTION_SPINNER] = { "spinner", N_ ("Spinner"), TW_MOTION_NONE, { &turn } },
  [TW_ACTION_TRAP] = { "trap", N_ ("Trap"), TW_MOTION_NONE, { &trap, &damage } },
  [TW_ACTION_CHEST] = { "chest", N_ ("Chest"), TW_MOTION_NONE, { &items, &contents } },
  [TW_ACTION_COMBAT] = { "combat", N_ ("Fight"), TW_MOTION_NONE, { &monsters, &battlemap, &enemies, &ambush } },
  [TW_ACTION_CUSTOM] = { "custom", N_ ("Custom action"), TW_MOTION_NONE, { &name, &values } },
  [TW_ACTION_TAKE] = { "take", N_ ("Take key"), TW_MOTION_NONE, { &key, &how_many } },
  [TW_ACTION_SET] = { "set", N_ ("Set key"), TW_MOTION_NONE, { &key, &value } },
  [TW_ACTION_TOGGLE] = { "toggle", N_ ("Toggle key"), TW_MOTION_NONE, { &key } },
  [TW_ACTION_ASK] = { "ask", N_ ("Question"), TW_MOTION_NONE, { &text, &typed, &answers } },
  [TW_ACTION_WIN] = { "win", N_ ("Ending"), TW_MOTION_NONE, { &text } },
};

TwAction *
tw_action_new (TwActionKind kind)
{
  TwAction *self = tw_part_new (&action_class);

  self->kind = kind;
  for (const TwParam *const *param = tw_actions[kind].params; *param; param++)
    if ((*param)->type == TW_PARAM_NUMBER)
      TW_ACTION_NUMBER (self, *param) = (*param)->initial;
  if (kind == TW_ACTION_TELEPORT)
    tw_action_set_to (self, TW_NO_LOCATION);
  else if (tw_action_has_param (self, TW_PARAM_DESTINATION))
    tw_action_set_floors (self, 1);
  return self;
}

/* Its parameter of that type, or NULL. */
static const TwParam *
find_param (const TwAction *self, TwParamType type)
{
  for (const TwParam *const *param = tw_actions[self->kind].params; *param; param++)
    if ((*param)->type == type)
      return *param;
  return NULL;
}

gboolean
tw_action_has_param (const TwAction *self, TwParamType type)
{
  return find_param (self, type) != NULL;
}

void
tw_action_set_rows (TwAction *self, const GPtrArray *rows)
{
  GPtrArray *copy = tw_member_copy (TW_MEMBER_LIST, (GPtrArray *) rows);

  g_ptr_array_unref (self->rows);
  self->rows = copy;
  if (self->kind == TW_ACTION_COMBAT && copy->len)
    self->amount = MIN (tw_row_uses_sum (copy), TW_MAX_ENEMIES);
}

gboolean
tw_action_shows_number (const TwAction *self, const TwParam *param)
{
  return TW_ACTION_NUMBER (self, param) != param->initial || (param->initial && !param->terse);
}

void
tw_action_set_floors (TwAction *self, int floors)
{
  self->relative = TRUE;
  self->floors = floors;
  self->to = (TwLocation){ 0 };
  tw_clear_json (&self->unknown_to);
}

void
tw_action_set_to (TwAction *self, TwLocation to)
{
  self->relative = FALSE;
  self->floors = 0;
  self->to = to;
}

void
tw_action_aim (TwAction *self, TwLocation from, TwLocation to)
{
  if (from.x == to.x && from.y == to.y && from.floor != to.floor && from.floor >= 0 && to.floor >= 0)
    tw_action_set_floors (self, to.floor - from.floor);
  else
    tw_action_set_to (self, to);
}

gboolean
tw_action_leads_up (const TwAction *self, int floor)
{
  if (self->choice != TW_STAIRS_AUTO)
    return self->choice == TW_STAIRS_UP;
  return self->relative ? self->floors < 0 : self->to.floor < floor;
}

int
tw_action_count_stops (const TwAction *self)
{
  return self->stops ? (int) (tw_buffer_get_size (self->stops) / sizeof (int)) : 0;
}

void
tw_action_set_stops (TwAction *self, const int *floors, int count)
{
  int *copy = count ? tw_buffer_new (count * sizeof (int)) : NULL;

  if (copy)
    memcpy (copy, floors, count * sizeof (int));
  tw_member_free (TW_MEMBER_BUFFER, self->stops);
  self->stops = copy;
}

int
tw_action_count_destinations (const TwAction *self)
{
  return tw_action_has_param (self, TW_PARAM_DESTINATION) ? 1 : tw_action_count_stops (self);
}

TwLocation
tw_action_get_destination (const TwAction *self, int index, TwLocation from)
{
  if (self->stops)
    return (TwLocation){ from.x, from.y, self->stops[index] };
  return self->relative ? (TwLocation){ from.x, from.y, from.floor + self->floors } : self->to;
}
