/* Where a rule, an action or an answer is in an event. */

#pragma once

#include "model/events/event.h"

/* As the last step's action, it makes a path lead to a rule, or to an answer of a question. */
#define TW_WHOLE_RULE G_MAXUINT

typedef TwActionPath TwRulePath;

#define TW_LAST_STEP(path) ((path).steps[(path).depth])

TwRulePath tw_path_of_rule (guint rule);
TwRulePath tw_path_of_action (TwRulePath rule, TwBranch branch, guint action);
TwRulePath tw_path_of_answer (TwRulePath question, guint answer);
gboolean tw_path_is_rule (TwRulePath path);

/* An action's rule or answer, and an answer's question. A rule has only itself. */
TwRulePath tw_path_get_parent (TwRulePath path);

/* As numbers parted by spaces. Equal paths are spelt alike, and text that is no path gives one that leads nowhere. */
char *tw_path_spell (TwRulePath path);
TwRulePath tw_path_parse (const char *text);
