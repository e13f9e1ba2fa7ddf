#include "edit/walk/walk-words.h"

#include "model/events/event-words.h"
#include "model/events/quest.h"

#include <glib/gi18n.h>

void
tw_walk_say (TwWalk *self, TwNewsKind kind, const char *format, ...)
{
  TwNews news = { .kind = kind };
  va_list arguments;

  va_start (arguments, format);
  news.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (self->log, news);
}

static gboolean
is_given (const char *text)
{
  return text && *text;
}

static void
report_trap (TwWalk *self, const TwAction *action)
{
  const char *name = is_given (action->name) ? action->name : _ ("A trap");

  if (action->amount)
    /* Translators: %s is a trap's name. */
    tw_walk_say (self, TW_NEWS_DANGER, ngettext ("%s: %d point of damage.", "%s: %d points of damage.", action->amount),
                 name, action->amount);
  else
    tw_walk_say (self, TW_NEWS_DANGER, _ ("%s: no damage."), name);
}

void
tw_walk_report_action (TwWalk *self, const TwAction *action)
{
  g_autofree char *words = tw_action_describe (action, self->movement->adventure);

  if (action->kind == TW_ACTION_NPC && is_given (action->name) && is_given (action->text))
    /* Translators: a character's name, and what they say. */
    tw_walk_say (self, TW_NEWS_STORY, _ ("%s: “%s”"), action->name, action->text);
  else if (action->kind == TW_ACTION_MESSAGE || action->kind == TW_ACTION_NPC)
    tw_walk_say (self, TW_NEWS_STORY, "%s", is_given (action->text) ? action->text : words);
  else if (action->kind == TW_ACTION_TRAP)
    report_trap (self, action);
  else if (action->kind == TW_ACTION_CHEST && is_given (action->text))
    tw_walk_say (self, TW_NEWS_GAIN, _ ("A chest holds: %s"), action->text);
  else if (action->kind == TW_ACTION_CHEST)
    tw_walk_say (self, TW_NEWS_GAIN, "%s", _ ("You open a chest."));
  else if (action->kind == TW_ACTION_SPINNER)
    tw_walk_say (self, TW_NEWS_DANGER, "%s", _ ("The floor spins."));
  else if (action->kind == TW_ACTION_CUSTOM)
    tw_walk_say (self, TW_NEWS_PLAIN, "%s", words);
}

char *
tw_fight_describe (const TwFight *self)
{
  int count = self->encounter.counts[TW_TEAM_ENEMIES];
  /* Translators: %s is a battlemap's name. */
  g_autofree char *fight = g_strdup_printf (
    ngettext ("%s: a fight against %d enemy", "%s: a fight against %d enemies", count), self->map->name, count);

  if (self->encounter.kind == TW_ENCOUNTER_NORMAL)
    return g_steal_pointer (&fight);
  return g_strjoin (" · ", fight,
                    self->encounter.kind == TW_ENCOUNTER_PARTY_AMBUSHED ? _ ("The party is ambushed")
                                                                        : _ ("The enemies are ambushed"),
                    NULL);
}

void
tw_walk_report_place (TwWalk *self)
{
  g_autofree char *place = tw_adventure_describe_location (self->movement->adventure, self->at);

  /* Translators: %s is a place, such as "3, 4 on B2". */
  tw_walk_say (self, TW_NEWS_PLAIN, _ ("You are at %s."), place);
}

void
tw_walk_report_start (TwWalk *self, TwLocation at)
{
  if (self->movement->adventure->entrances->len && tw_adventure_find_entrance (self->movement->adventure, at) < 0)
    tw_walk_say (self, TW_NEWS_PLAIN, "%s", _ ("You began at the map’s cursor. Start Again goes to the entrance."));
}

void
tw_walk_report_obstacle (TwWalk *self, TwSide side)
{
  const TwAdventure *adventure = self->movement->adventure;
  TwEdge edge = tw_tile_get_side (tw_adventure_find_tile (adventure, self->at), side);
  TwLanding landing = tw_adventure_get_landing (adventure, tw_adventure_step (adventure, self->at, side));

  /* A wall speaks for itself. */
  if (edge == TW_EDGE_GRID && !self->through_walls)
    tw_walk_say (self, TW_NEWS_PLAIN, "%s", _ ("Bars block the way."));
  else if (landing == TW_LANDING_OFF_FLOOR && (self->through_walls || edge != TW_EDGE_WALL))
    tw_walk_say (self, TW_NEWS_PLAIN, "%s", _ ("The floor ends here."));
  else if (edge == TW_EDGE_DOOR)
    tw_walk_say (self, TW_NEWS_PLAIN, "%s", _ ("There is solid rock behind the door."));
}

char *
tw_walk_label_move (const TwWalk *self, const TwMove *move)
{
  static const char *const passes[TW_N_SIDES] = { N_ ("Take the Secret Door to the North"),
                                                  N_ ("Take the Secret Door to the East"),
                                                  N_ ("Take the Secret Door to the South"),
                                                  N_ ("Take the Secret Door to the West") };
  g_autofree char *floor = tw_adventure_describe_floor (self->movement->adventure, move->to.floor);

  if (!move->action)
    return g_strdup (_ ("Leave the Maze"));
  switch (move->action->kind) {
  case TW_ACTION_PASS:
    return g_strdup (_ (passes[move->side]));
  case TW_ACTION_ELEVATOR:
    /* Translators: here and below, %s is a floor's name. */
    return g_strdup_printf (_ ("Ride to %s"), floor);
  case TW_ACTION_TELEPORT:
    return g_strdup_printf (_ ("Teleport to %s"), floor);
  case TW_ACTION_CHUTE:
    return g_strdup_printf (_ ("Slide to %s"), floor);
  default:
    if (move->to.floor == self->at.floor)
      return g_strdup (_ ("Take the Stairs"));
    return g_strdup_printf (tw_action_leads_up (move->action, self->at.floor) ? _ ("Go Up to %s") : _ ("Go Down to %s"),
                            floor);
  }
}

char *
tw_walk_describe_keys (const TwWalk *self)
{
  const TwAdventure *adventure = self->movement->adventure;
  GString *text = g_string_new (NULL);
  guint n_start = adventure->start_keys->len;

  for (guint i = 0; i < n_start + self->found->len; i++)
    g_string_append_printf (text, "%s%s", i ? ", " : "",
                            i < n_start ? tw_adventure_get_start_key (adventure, (int) i)
                                        : (const char *) self->found->pdata[i - n_start]);
  return g_string_free (text, FALSE);
}

char *
tw_describe_stance (const TwAdventure *adventure, TwLocation at, TwSide facing)
{
  /* Translators: %s is a place, such as "3, 4 on B2". */
  static const char *const formats[TW_N_SIDES] = { N_ ("%s · facing north"), N_ ("%s · facing east"),
                                                   N_ ("%s · facing south"), N_ ("%s · facing west") };
  g_autofree char *place = tw_adventure_describe_location (adventure, at);

  return g_strdup_printf (_ (formats[facing]), place);
}
