#include "analysis/play/news.h"

#include "analysis/tiles/placement.h"
#include "model/events/event-words.h"
#include "model/things/thing-words.h"

#include <glib/gi18n.h>
#include <string.h>

/* What a line takes beside its text. */
#define LINE_BYTES 64

#define MOST_SWITCHES 8

/* One move, as it is told. */
typedef struct {
  TwGame *game;
  const TwAdventure *adventure;
  TwAudience *audience;
  TwPlayMove move;
  TwLocation from;
  guint first_line;
  gboolean was_full;

  const TwAction *action;                 /* that is running */
  int count;                              /* of its key, before it ran */
  const GPtrArray *held_by, *unlocked_by; /* a door's locks, which are named if nothing else was said */
  gboolean jumped;
  const TwAction *chest; /* that was last opened; an item of it that is a key too is not told twice */

  struct {
    gsize key;
    unsigned other;          /* its value before */
  } switches[MOST_SWITCHES]; /* that changed */
  int n_switches;
} Telling;

static void
clear_news (gpointer news)
{
  g_free (((TwNews *) news)->text);
}

GArray *
tw_log_new (void)
{
  GArray *log = g_array_new (FALSE, FALSE, sizeof (TwNews));

  g_array_set_clear_func (log, clear_news);
  return log;
}

void
tw_log_add (GArray *log, TwNewsKind kind, const char *format, ...)
{
  TwNews news = { .kind = kind };
  va_list arguments;

  va_start (arguments, format);
  news.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (log, news);
}

void
tw_log_add_place (GArray *log, const TwAdventure *adventure, TwLocation at)
{
  g_autofree char *place = tw_adventure_describe_location (adventure, at);

  /* Translators: %s is a place, such as "3, 4 on B2". */
  tw_log_add (log, TW_NEWS_PLAIN, _ ("You are at %s."), place);
}

#define say(self, kind, ...) tw_log_add ((self)->audience->log, kind, __VA_ARGS__)

static gboolean
is_given (const char *text)
{
  return text && *text;
}

static gboolean
is_silent (const Telling *self)
{
  return self->audience->log->len == self->first_line;
}

/* Actions. */

char *
tw_describe_fight (const TwAction *combat, const TwBattlemap *map)
{
  int count = combat->amount;
  g_autofree char *fight = NULL;

  if (map)
    /* Translators: %s is a battlemap's name. */
    fight = g_strdup_printf (ngettext ("%s: a fight against %d enemy", "%s: a fight against %d enemies", count),
                             map->name, count);
  else
    fight = g_strdup_printf (ngettext ("A fight against %d enemy", "A fight against %d enemies", count), count);
  if (combat->choice == TW_ENCOUNTER_NORMAL)
    return g_steal_pointer (&fight);
  return g_strjoin (
    " · ", fight,
    combat->choice == TW_ENCOUNTER_PARTY_AMBUSHED ? _ ("The party is ambushed") : _ ("The enemies are ambushed"), NULL);
}

static void
tell_fight (Telling *self, const TwAction *action)
{
  int set, map;
  gboolean has_map = tw_battlemap_ref_resolve (&action->battlemap, self->adventure, &set, &map);
  g_autofree char *words = tw_describe_fight (
    action, has_map ? tw_battlemap_set_get_map (tw_adventure_get_set (self->adventure, set), map) : NULL);

  if (!has_map && (action->battlemap.map || action->battlemap.map_number))
    say (self, TW_NEWS_FAULT, "%s", _ ("A fight begins, but it names no battlemap that exists."));
  else
    say (self, TW_NEWS_DANGER, "%s", words);
}

static void
tell_trap (Telling *self, const TwAction *action)
{
  const char *name = is_given (action->name) ? action->name : _ ("A trap");

  if (action->amount)
    /* Translators: %s is a trap's name. */
    say (self, TW_NEWS_DANGER, ngettext ("%s: %d point of damage.", "%s: %d points of damage.", action->amount), name,
         action->amount);
  else
    say (self, TW_NEWS_DANGER, _ ("%s: no damage."), name);
}

/* The designer's text or, without one, what kind of action it is. */
static void
tell_text (Telling *self, const TwAction *action)
{
  g_autofree char *words = is_given (action->text) ? NULL : tw_action_describe (action, self->adventure);
  g_autofree char *name = is_given (action->name) ? g_strdup (action->name) : tw_row_uses_describe (action->rows);

  if (action->kind == TW_ACTION_NPC && *name && !words)
    /* Translators: a character's name, and what they say. */
    say (self, TW_NEWS_STORY, _ ("%s: “%s”"), name, action->text);
  else
    say (self, action->kind == TW_ACTION_CUSTOM ? TW_NEWS_PLAIN : TW_NEWS_STORY, "%s", words ? words : action->text);
}

static void
tell_chest (Telling *self, const TwAction *action)
{
  g_autofree char *items = tw_row_uses_describe (action->rows);
  g_autofree char *all = g_strconcat (items, *items && is_given (action->text) ? ", " : "", action->text, NULL);

  self->chest = action;
  if (*all)
    say (self, TW_NEWS_GAIN, _ ("A chest holds: %s"), all);
  else
    say (self, TW_NEWS_GAIN, "%s", _ ("You open a chest."));
}

static void
tell_monsters (Telling *self, const TwAction *action)
{
  g_autofree char *monsters = tw_row_uses_describe (action->rows);

  if (*monsters)
    /* Translators: %s is a list, such as "Skeleton × 3, Rat". */
    say (self, TW_NEWS_DANGER, _ ("You face: %s"), monsters);
}

static void
tell_placed (Telling *self)
{
  TwThing rows = { TW_THING_ROWS, tw_site_of_tile (tw_game_get_location (self->game)) };
  g_autofree char *names = tw_thing_get_row (self->adventure, rows) ? tw_thing_describe (self->adventure, rows) : NULL;

  if (names)
    /* Translators: %s is a list, such as "Skeleton × 3, Rat". */
    say (self, TW_NEWS_PLAIN, _ ("You see: %s"), names);
}

static void
tell_action (Telling *self, const TwAction *action)
{
  TwActionKind kind = action->kind;
  int key = tw_pack_find_key (self->game->pack, action->key);

  self->action = action;
  self->count = key < 0 ? 0 : (int) tw_play_get_key (&self->game->play, key);
  if (kind == TW_ACTION_MESSAGE || kind == TW_ACTION_NPC || kind == TW_ACTION_CUSTOM || kind == TW_ACTION_ASK ||
      (kind == TW_ACTION_WIN && is_given (action->text)))
    tell_text (self, action);
  else if (kind == TW_ACTION_TRAP)
    tell_trap (self, action);
  else if (kind == TW_ACTION_COMBAT)
    tell_fight (self, action);
  else if (kind == TW_ACTION_CHEST)
    tell_chest (self, action);
  else if (kind == TW_ACTION_SPINNER)
    say (self, TW_NEWS_DANGER, "%s", _ ("The floor spins."));
  else if (kind == TW_ACTION_PASS && self->move.verb == TW_PLAY_SEARCH)
    say (self, TW_NEWS_GAIN, "%s", _ ("You find a secret door."));
  if (kind == TW_ACTION_COMBAT)
    tell_monsters (self, action);
}

static void
tell_key (Telling *self, gsize index)
{
  const TwPackedKey *key = tw_pack_get_key (self->game->pack, index);
  int count = (int) tw_play_get_key (&self->game->play, index);
  gboolean gives = count > self->count,
           is_set = self->action->kind == TW_ACTION_SET || self->action->kind == TW_ACTION_TOGGLE;

  if (gives && self->chest && tw_row_uses_count (self->chest->rows, key->name))
    return;
  if (is_set && key->max > 1) {
    say (self, TW_NEWS_PLAIN, _ ("“%s” is now %d."), key->name, count);
  } else if (self->action->kind == TW_ACTION_TOGGLE || (is_set && tw_game_get_key_look (self->game, index).is_switch)) {
    if (self->n_switches < MOST_SWITCHES) {
      self->switches[self->n_switches].key = index;
      self->switches[self->n_switches++].other = self->count;
    }
  } else if (key->max == 1) {
    say (self, gives ? TW_NEWS_GAIN : TW_NEWS_PLAIN, gives ? _ ("You gain “%s”.") : _ ("You lose “%s”."), key->name);
  } else {
    say (self, gives ? TW_NEWS_GAIN : TW_NEWS_PLAIN,
         /* Translators: a key, how many of it, and how many the party then has. */
         gives ? _ ("You gain “%s” × %d, and have %d.") : _ ("You lose “%s” × %d, and have %d."), key->name,
         ABS (count - self->count), count);
  }
}

static void
tell_nowhere (Telling *self, const TwAction *action)
{
  g_autofree char *words = tw_action_describe (action, self->adventure);

  /* Translators: %s is an action, such as "Stairs (1 floor down)". */
  say (self, TW_NEWS_FAULT, _ ("%s leads to no open tile."), words);
}

/* Steps. */

static TwEdge
get_edge (const Telling *self)
{
  return tw_tile_get_side (tw_adventure_find_tile (self->adventure, self->from), self->move.which);
}

/* Without a lock, `key` is what it needs. */
static void
tell_need (Telling *self, const GPtrArray *lock, const char *key)
{
  /* Translators: %s is a key in quotes, or several conditions. */
  static const char *const formats[] = { [TW_EDGE_NOTHING] = N_ ("The gate needs %s."),
                                         [TW_EDGE_WALL] = N_ ("The wall needs %s to open."),
                                         [TW_EDGE_GRID] = N_ ("The bars need %s to rise."),
                                         [TW_EDGE_DOOR] = N_ ("The door needs %s.") };
  g_autoptr (GPtrArray) plain = tw_part_list_new ();
  g_autofree char *words = NULL;

  if (!lock->len)
    tw_lock_add_key (plain, key);
  words = tw_lock_describe (lock->len ? lock : plain);
  say (self, TW_NEWS_PLAIN, _ (formats[get_edge (self)]), words);
}

/* A wall speaks for itself, and a hidden gate does not give itself away. */
static void
tell_obstacle (Telling *self)
{
  TwEdge edge = get_edge (self);
  TwLanding landing =
    tw_adventure_get_landing (self->adventure, tw_adventure_step (self->adventure, self->from, self->move.which));

  if (edge == TW_EDGE_GRID)
    say (self, TW_NEWS_PLAIN, "%s", _ ("Bars block the way."));
  else if (landing == TW_LANDING_OFF_FLOOR && edge != TW_EDGE_WALL)
    say (self, TW_NEWS_PLAIN, "%s", _ ("The floor ends here."));
  else if (edge == TW_EDGE_DOOR)
    say (self, TW_NEWS_PLAIN, "%s",
         landing == TW_LANDING_OPEN ? _ ("The door does not open.") : _ ("There is solid rock behind the door."));
}

static void
tell_lock (Telling *self, const TwPackedPart *part, gboolean passed)
{
  if (part->gate && !passed)
    tell_need (self, part->gate->opens, part->gate->spends);
  else if (part->gate && !part->gate->spends && get_edge (self) == TW_EDGE_DOOR)
    self->unlocked_by = part->gate->opens;
  else if (part->rule && part->rule->when == TW_TRIGGER_OPEN && passed && part->rule->needs->len)
    self->unlocked_by = part->rule->needs;
  else if (part->rule && part->rule->when == TW_TRIGGER_OPEN && !passed && !self->held_by)
    self->held_by = part->rule->needs;
}

static void
tell_rule (Telling *self, const TwRule *rule)
{
  TwThingKind kind = tw_rule_get_kind (rule);

  if (kind == TW_THING_LEVER)
    say (self, TW_NEWS_PLAIN, "%s", _ ("You pull the lever."));
  else if (kind == TW_THING_BUTTON)
    say (self, TW_NEWS_PLAIN, "%s", _ ("You press the button."));
  else if (kind == TW_THING_PLATE)
    say (self, TW_NEWS_PLAIN, "%s", _ ("A plate sinks under your feet."));
}

static void
tell_news (Telling *self, TwPlayNews news, gsize number)
{
  const TwPackedPart *part =
    tw_pack_get_part (self->game->pack, news == TW_PLAY_CHANGED || news == TW_PLAY_BLOCKED ? 0 : number);

  switch (news) {
  case TW_PLAY_ARRIVED:
    if (self->unlocked_by && is_silent (self) && tw_lock_get_only_key (self->unlocked_by))
      say (self, TW_NEWS_PLAIN, _ ("You unlock the door with “%s”."), tw_lock_get_only_key (self->unlocked_by));
    tell_placed (self);
    break;
  case TW_PLAY_ACTED:
    tell_action (self, part->action);
    break;
  case TW_PLAY_CHANGED:
    if (self->action)
      tell_key (self, number);
    break;
  case TW_PLAY_PASSED:
  case TW_PLAY_REFUSED:
    tell_lock (self, part, news == TW_PLAY_PASSED);
    if (part->rule && news == TW_PLAY_PASSED)
      tell_rule (self, part->rule);
    break;
  case TW_PLAY_BLOCKED:
    tell_obstacle (self);
    break;
  case TW_PLAY_FOUND:
    say (self, TW_NEWS_GAIN, "%s", _ ("You find a secret door."));
    break;
  case TW_PLAY_SPENDING:
    self->action = NULL;
    say (self, TW_NEWS_PLAIN, _ ("You use “%s”."), part->gate->spends);
    break;
  case TW_PLAY_NOWHERE:
    tell_nowhere (self, part->action);
    break;
  case TW_PLAY_FORCED:
    self->jumped = TRUE;
    say (self, TW_NEWS_DANGER, "%s",
         part->action->kind == TW_ACTION_CHUTE ? _ ("You fall down a chute.") : _ ("You are teleported."));
    break;
  case TW_PLAY_LOOPED:
  default:
    say (self, TW_NEWS_FAULT, "%s", _ ("These moves go round for ever."));
  }
}

static void
hear (void *user_data, TwPlayNews news, size_t number)
{
  Telling *self = user_data;
  TwAudience *audience = self->audience;
  guint line = audience->log->len;

  if (audience->listen)
    audience->listen (audience->user_data, news, number);
  if (audience->room <= 0 && news != TW_PLAY_LOOPED)
    return;
  tell_news (self, news, number);
  for (; line < audience->log->len; line++)
    audience->room -= LINE_BYTES + (gssize) strlen (g_array_index (audience->log, TwNews, line).text);
  if (audience->room <= 0 && news != TW_PLAY_LOOPED)
    say (self, TW_NEWS_PLAIN, "%s", _ ("More happens than the log can hold."));
}

/* Switches. */

static void
swap_switch (Telling *self, int index)
{
  unsigned value = tw_play_get_key (&self->game->play, self->switches[index].key);

  tw_play_set_key (&self->game->play, self->switches[index].key, self->switches[index].other);
  self->switches[index].other = value;
}

/* What they did to the gates of the party's floor, found by turning them back for a moment. */
static void
tell_switches (Telling *self)
{
  static const char *const lines[][2] = { [TW_EDGE_WALL] = { N_ ("A wall slides shut."), N_ ("A wall slides open.") },
                                          [TW_EDGE_GRID] = { N_ ("Bars fall."), N_ ("Bars rise.") },
                                          [TW_EDGE_DOOR] = { N_ ("A door locks."), N_ ("A door unlocks.") } };
  int index = tw_game_get_location (self->game).floor;
  const TwFloor *floor = tw_adventure_get_floor (self->adventure, index);
  g_autofree TwPlayGate *before = g_new (TwPlayGate, floor->gates->len + 1);
  guint said = 0;

  for (int i = self->n_switches - 1; i >= 0; i--)
    swap_switch (self, i);
  for (guint i = 0; i < floor->gates->len; i++)
    before[i] = tw_game_view_gate (self->game, index, floor->gates->pdata[i]);
  for (int i = 0; i < self->n_switches; i++)
    swap_switch (self, i);

  for (guint i = 0; i < floor->gates->len; i++) {
    TwPlayGate now = tw_game_view_gate (self->game, index, floor->gates->pdata[i]);
    TwEdge look = tw_gate_get_look (floor->gates->pdata[i], floor);
    guint edge = look == TW_EDGE_NOTHING ? TW_EDGE_GRID : look, opens = now == TW_PLAY_GATE_OPEN;

    if (now != before[i] && !(said & 1U << (2 * edge + opens))) {
      said |= 1U << (2 * edge + opens);
      say (self, opens ? TW_NEWS_GAIN : TW_NEWS_PLAIN, "%s", _ (lines[edge][opens]));
    }
  }
  if (!said)
    say (self, TW_NEWS_PLAIN, "%s", _ ("Something clicks."));
}

/* Moves. */

static void
begin_telling (Telling *self, TwGame *game, TwPlayMove move, TwAudience *audience)
{
  *self = (Telling){ .game = game,
                     .adventure = game->pack->adventure,
                     .audience = audience,
                     .move = move,
                     .from = tw_game_get_location (game),
                     .first_line = audience->log->len,
                     .was_full = audience->room <= 0 };
  game->play.tell = hear;
  game->play.user_data = self;
}

static void
end_telling (Telling *self)
{
  TwPlayStatus status = tw_play_get_status (&self->game->play);

  self->game->play.tell = NULL;
  self->game->play.user_data = NULL;
  if (self->n_switches && status == TW_PLAY_PLAYING && self->audience->room > 0)
    tell_switches (self);
  if (status != TW_PLAY_PLAYING)
    say (self, status == TW_PLAY_LOST ? TW_NEWS_DANGER : TW_NEWS_GAIN, "%s",
         status == TW_PLAY_LOST ? _ ("The party is lost.") : _ ("You have finished the adventure."));
  else if (self->was_full)
    return;
  else if (self->jumped)
    tw_log_add_place (self->audience->log, self->adventure, tw_game_get_location (self->game));
  else if (self->held_by && is_silent (self))
    tell_need (self, self->held_by, NULL);
}

/* What the party does, before anything comes of it. */
static void
tell_intent (Telling *self)
{
  const TwPlayMove *move = &self->move;
  TwLocation to = tw_location_from_place (move->to);

  if (move->verb == TW_PLAY_IN) {
    tw_log_add_place (self->audience->log, self->adventure,
                      tw_adventure_get_entrance (self->adventure, (int) move->which)->at);
  } else if (move->verb == TW_PLAY_GO && tw_game_find_offer (self->game, to)->kind != TW_ACTION_PASS) {
    tw_log_add_place (self->audience->log, self->adventure, to);
  } else if (move->verb == TW_PLAY_OUT) {
    say (self, TW_NEWS_PLAIN, "%s", _ ("You leave the maze."));
  } else if (move->verb == TW_PLAY_ANSWER) {
    const TwRule *choice = tw_game_get_question (self->game)->choices->pdata[move->which];

    say (self, TW_NEWS_PLAIN,
         tw_game_get_question (self->game)->typed ? _ ("The answer “%s” is accepted.") : _ ("You answer “%s”."),
         choice->text ? choice->text : "");
  }
}

gboolean
tw_game_tell_move (TwGame *self, const TwPlayMove *move, TwAudience *audience)
{
  Telling telling;

  if (!tw_play_can (&self->play, move))
    return FALSE;
  begin_telling (&telling, self, *move, audience);
  if (!telling.was_full)
    tell_intent (&telling);
  tw_play_move (&self->play, move);
  end_telling (&telling);
  return TRUE;
}

gboolean
tw_game_tell_jump (TwGame *self, TwLocation to, TwAudience *audience)
{
  TwPlayPlace place = tw_location_to_place (to);
  Telling telling;

  if (tw_adventure_get_landing (self->pack->adventure, to) != TW_LANDING_OPEN)
    return FALSE;
  begin_telling (&telling, self, (TwPlayMove){ .verb = TW_PLAY_GO, .to = place }, audience);
  tw_play_jump (&self->play, &place);
  end_telling (&telling);
  return TRUE;
}

void
tw_game_append_key (const TwGame *self, gsize index, GString *list)
{
  const TwPackedKey *key = tw_pack_get_key (self->pack, index);
  unsigned count = tw_play_get_key (&self->play, index);

  if (count)
    g_string_append_printf (list, "%s%s", list->len ? ", " : "", key->name);
  if (count && key->max > 1)
    g_string_append_printf (list, " × %u", count);
}
