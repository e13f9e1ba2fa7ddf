#include "edit/walk/walk-words.h"

#include "analysis/play/outside.h"
#include "model/data/values.h"
#include "model/events/event-words.h"

#include <glib/gi18n.h>

#define MOST_LAST_LINES 4
#define MOST_MONSTERS 4

TwSide
tw_walk_find_side (const TwWalk *self, TwLocation to)
{
  TwSide side = self->facing;

  for (int turns = 1;
       turns < TW_N_SIDES && !tw_location_equal (tw_adventure_step (self->adventure, self->at, side), to); turns++)
    side = (side + 1) % TW_N_SIDES;
  return side;
}

static char *
label_go (TwWalk *self, TwLocation to)
{
  static const char *const passes[TW_N_SIDES] = { N_ ("Take the Secret Door to the North"),
                                                  N_ ("Take the Secret Door to the East"),
                                                  N_ ("Take the Secret Door to the South"),
                                                  N_ ("Take the Secret Door to the West") };
  const TwAction *action = tw_game_find_offer (self->game, to);
  g_autofree char *floor = tw_adventure_describe_floor (self->adventure, to.floor);

  switch (action->kind) {
  case TW_ACTION_PASS:
    return g_strdup (_ (passes[tw_walk_find_side (self, to)]));
  case TW_ACTION_ELEVATOR:
    /* Translators: here and below, %s is a floor's name. */
    return g_strdup_printf (_ ("Ride to %s"), floor);
  case TW_ACTION_TELEPORT:
    return g_strdup_printf (_ ("Teleport to %s"), floor);
  case TW_ACTION_CHUTE:
    return g_strdup_printf (_ ("Slide to %s"), floor);
  default:
    if (to.floor == self->at.floor)
      return g_strdup (_ ("Take the Stairs"));
    return g_strdup_printf (tw_action_leads_up (action, self->at.floor) ? _ ("Go Up to %s") : _ ("Go Down to %s"),
                            floor);
  }
}

static void
add_offer (TwWalk *self, TwPlayMove move, char *label, char *lacking)
{
  g_array_append_vals (self->offers, &(TwOffer){ move, label, lacking }, 1);
}

static void
add_answer (TwWalk *self, guint index)
{
  const TwRule *choice = self->question->choices->pdata[index];
  TwPlayMove move = { .verb = TW_PLAY_ANSWER, .which = index };
  g_autofree char *lock = tw_lock_describe (choice->needs);

  add_offer (self, move,
             choice->text && *choice->text ? g_strdup (choice->text) : g_strdup_printf (_ ("Answer %u"), index + 1),
             /* Translators: %s is a key in quotes, or several conditions. */
             tw_play_can (&self->game->play, &move) ? NULL : g_strdup_printf (_ ("Needs %s"), lock));
}

static void
add_entrances (TwWalk *self)
{
  for (TwPlayMove move = { .verb = TW_PLAY_IN }; move.which < self->adventure->entrances->len; move.which++) {
    g_autofree char *place = NULL;

    if (!tw_play_can (&self->game->play, &move))
      continue;
    place = tw_adventure_describe_location (self->adventure,
                                            tw_adventure_get_entrance (self->adventure, (int) move.which)->at);
    /* Translators: %s is a place, such as "3, 4 on B2". */
    add_offer (self, move, g_strdup_printf (_ ("Come In at %s"), place), NULL);
  }
}

gboolean
tw_walk_find_move (const TwWalk *self, TwThing thing, TwPlayMove *move)
{
  const TwRule *rule = tw_thing_is_rule (thing.kind) ? tw_thing_get_rule (self->adventure, thing) : NULL;

  if (!rule || rule->when == TW_TRIGGER_ENTER)
    return FALSE;
  /* These verbs have the numbers of their triggers. */
  *move = (TwPlayMove){ .verb = (TwPlayVerb) rule->when, .which = tw_rule_get_side (rule) };
  if (move->which == TW_NO_SIDE)
    move->which = self->facing;
  return TRUE;
}

/* A lever or a button of the party's tile: the one that it faces, or else the first. */
static void
add_switch (TwWalk *self)
{
  TwThing things[TW_MOST_THINGS], found = TW_NO_THING;
  TwPlayMove move;

  for (int i = tw_adventure_list_things_at (self->adventure, self->at, things); i-- > 0;)
    if ((things[i].kind == TW_THING_LEVER || things[i].kind == TW_THING_BUTTON) && found.site.side != self->facing)
      found = things[i];
  if (tw_walk_find_move (self, found, &move) &&
      !tw_game_has_spent (self->game, self->at, tw_thing_get_rule (self->adventure, found)))
    add_offer (self, move, g_strdup (tw_walk_name_deed (found.kind)), NULL);
}

static gboolean
offers_look (const TwWalk *self)
{
  const TwOffer *last = self->offers->len ? &g_array_index (self->offers, TwOffer, self->offers->len - 1) : NULL;

  return last && last->move.verb == TW_PLAY_FACE && last->move.which == self->facing;
}

const char *
tw_walk_name_deed (TwThingKind kind)
{
  static const char *const deeds[TW_N_THING_KINDS] = {
    [TW_THING_DOOR] = N_ ("Open the Door"),
    [TW_THING_LOCKED_DOOR] = N_ ("Try the Door"),
    [TW_THING_SMALL_KEY_DOOR] = N_ ("Try the Door"),
    [TW_THING_ENDING] = N_ ("Go to the Ending"),
    [TW_THING_WAY_OUT] = N_ ("Leave the Maze"),
    [TW_THING_STAIRS] = N_ ("Take the Stairs"),
    [TW_THING_ELEVATOR] = N_ ("Take the Elevator"),
    [TW_THING_TELEPORTER] = N_ ("Step into the Light"),
    [TW_THING_RIDDLE] = N_ ("Hear the Riddle"),
    [TW_THING_QUESTION] = N_ ("Hear the Question"),
    [TW_THING_FIGHT] = N_ ("Fight"),
    [TW_THING_CHEST] = N_ ("Open the Chest"),
    [TW_THING_KEY] = N_ ("Pick It Up"),
    [TW_THING_CHARACTER] = N_ ("Talk"),
    [TW_THING_LEVER] = N_ ("Pull the Lever"),
    [TW_THING_BUTTON] = N_ ("Press the Button"),
    [TW_THING_PLATE] = N_ ("Step on the Plate"),
    [TW_THING_SIGN] = N_ ("Read the Sign"),
  };

  return deeds[kind] ? _ (deeds[kind]) : _ ("Go There");
}

void
tw_walk_list_offers (TwWalk *self)
{
  TwPlay *play = &self->game->play;
  TwPlayMove go = { .verb = TW_PLAY_GO }, out = { .verb = TW_PLAY_OUT };

  for (guint i = 0; self->question && !self->question->typed && i < self->question->choices->len; i++)
    add_answer (self, i);
  for (gsize i = 0; tw_play_get_offer (play, i, &go.to); i++)
    add_offer (self, go, label_go (self, tw_location_from_place (go.to)), NULL);
  if (self->state == TW_WALK_INSIDE)
    add_switch (self);
  if (self->state == TW_WALK_INSIDE && tw_play_needs_look (play, self->facing) && !offers_look (self))
    add_offer (self, (TwPlayMove){ .verb = TW_PLAY_FACE, .which = self->facing }, g_strdup (C_ ("play", "Look")), NULL);
  if (tw_play_can (play, &out) && (tw_play_get_exit (play) || tw_outside_serves (self->game->pack, self->at)))
    add_offer (self, out, g_strdup (tw_play_get_exit (play) ? _ ("Leave the Maze") : _ ("Go Outside")), NULL);
  if (self->state == TW_WALK_OUTSIDE)
    add_entrances (self);
}

static void
append_numbers (GString *line, const TwAdventure *adventure, const TwRowRef *ref)
{
  const TwTable *table;
  const TwRow *row = tw_row_ref_resolve (ref, adventure, &table);

  for (int i = 0; row && i < (int) table->columns->len; i++)
    if (tw_column_is_numeric (tw_table_get_column (table, i)) && tw_table_get_value (table, row, i))
      g_string_append_printf (line, " · %s %s", tw_table_get_column (table, i)->name,
                              tw_table_get_value (table, row, i));
}

char *
tw_walk_describe_monsters (const TwWalk *self)
{
  const GPtrArray *monsters = self->fights->len ? g_array_index (self->fights, TwFight, 0).action->rows : NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; monsters && i < MIN (monsters->len, MOST_MONSTERS); i++) {
    const TwRowUse *use = monsters->pdata[i];

    g_string_append_printf (text, "%s%s", i ? "\n" : "", use->ref.row);
    if (use->count > 1)
      g_string_append_printf (text, " × %d", use->count);
    append_numbers (text, self->adventure, &use->ref);
  }
  return g_string_free (text, FALSE);
}

void
tw_walk_report_start (TwWalk *self, TwLocation at)
{
  if (!self->adventure->entrances->len)
    tw_log_add (self->log, TW_NEWS_FAULT, "%s",
                _ ("There is no entrance yet, so you begin at the map’s cursor. Place one with the Things tool."));
  else if (tw_adventure_find_entrance (self->adventure, at) < 0)
    tw_log_add (self->log, TW_NEWS_PLAIN, "%s", _ ("You began at the map’s cursor. Start Again goes to the entrance."));
}

const char *
tw_walk_get_ending (const TwWalk *self)
{
  return self->state == TW_WALK_LOST  ? _ ("The Party Is Lost")
         : self->state == TW_WALK_WON ? _ ("The End")
                                      : _ ("The Party Is Out");
}

char *
tw_walk_describe_ending (const TwWalk *self)
{
  TwNewsKind kind = self->state == TW_WALK_LOST ? TW_NEWS_FAULT : TW_NEWS_STORY;
  GString *text = g_string_new (NULL);
  int count = 0;

  for (guint i = self->log->len; i-- > self->fresh && count < MOST_LAST_LINES;) {
    const TwNews *news = &g_array_index (self->log, TwNews, i);

    if (news->kind == kind)
      g_string_prepend (g_string_prepend (text, count++ ? "\n" : ""), news->text);
  }
  return g_string_free (text, FALSE);
}

/* Without its capitals, accents, spaces and closing punctuation. */
static char *
fold_answer (const char *text, gboolean drops_article)
{
  static const char article[] = "^\\s*((the|an?|some|les?|la|une?|des|du|de\\s+la)\\s|(de\\s+)?l')(?=\\s*\\S)|";
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *parted = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
  g_autofree char *pattern = g_strconcat (drops_article ? article : "", "(?<=\\S)[\\s.,;:!?。]+$|\\s", NULL);
  g_autoptr (GRegex) spare = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GString) plain = g_string_new (NULL);

  /* The marks of other scripts tell one word from another, so only these go. Keyboards differ in their apostrophe. */
  for (const char *at = parted; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (character < 0x300 || character > 0x36f)
      g_string_append_unichar (plain, character == 0x2019 ? '\'' : character);
  }
  g_string_replace (plain, "œ", "oe", 0);
  return g_regex_replace_literal (spare, plain->str, -1, 0, "", 0, NULL);
}

gboolean
tw_walk_is_answer (const char *typed, const char *answer, TwMatch match)
{
  g_autofree char *a = match ? fold_answer (typed, match == TW_MATCH_WITHOUT_ARTICLE) : g_strdup (typed);
  g_autofree char *b = match ? fold_answer (answer, match == TW_MATCH_WITHOUT_ARTICLE) : g_strdup (answer);

  return g_str_equal (a, b);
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
