/* What the tests of play share: pieces of quests for tw_test_dungeon, and moves as text. */

#pragma once

#include "analysis/play/game.h"
#include "support/event-support.h"

/* `more` is more keys of the rule, each after a comma, or "". */
#define WHEN(when, more, then) "{'when': '" when "'" more ", 'then': [" then "]}"
#define RULES(rules) "{'rules': [" rules "]}"
#define SIDE(side) ", 'side': '" side "'"
#define NEEDS(condition) ", 'needs': " condition
#define ELSE(actions) ", 'else': [" actions "]"
#define ONCE ", 'once': true"
#define DO(what) "{'do': '" what "'}"
#define DO_KEY(what, key) "{'do': '" what "', 'key': '" key "'}"
#define ASK(choices) "{'do': 'ask', 'text': 'Well?', 'choices': [" choices "]}"
#define RIDDLE(choices) "{'do': 'ask', 'text': 'What am I?', 'typed': true, 'choices': [" choices "]}"
#define CHOICE(text, more, then) "{'text': '" text "'" more ", 'then': [" then "]}"

/* Gates on the east side of a tile of the first floor, for the end of `keys`. */
#define GATES(list) ", 'gates': [" list "]"
#define GATE(x, more) "{'x': " #x ", 'y': 0, 'floor': 1, 'side': 'east'" more "}"
#define OPENS(condition) ", 'opens': " condition
#define SPENDS(key) ", 'spends': '" key "'"
#define HIDDEN ", 'hidden': true"
#define COUNTED(key, max, start) ", 'keys': [{'name': '" key "', 'max': " #max ", 'start': " #start "}]"

/* Uses every feature. TW_TEST_QUEST_MOVES finish it. */
TwAdventure *tw_test_quest (void);

#define TW_TEST_QUEST_MOVES "in:1 e use e e search:e e go:0,0,2 e e answer:2 e e"

TwGame *tw_test_game (const TwAdventure *adventure);

/* Makes moves up to the first that is not available, and returns its position, or 0 if all were. */
guint tw_test_play (TwGame *game, const char *moves);
