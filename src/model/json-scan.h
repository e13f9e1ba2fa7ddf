/* Looks through JSON text without allocating, so that a file past a limit is refused before it is parsed. A skim just
 * stops at what is not well formed, and leaves the message to the parser. */

#pragma once

#include <glib.h>

typedef struct {
  const char *at, *end;
} TwSkim;

TwSkim tw_skim_start (GBytes *text);

/* Whether the skim has reached the end, or something that it cannot follow. */
gboolean tw_skim_is_over (const TwSkim *self);

/* Steps into a list or an object. Any other value is skipped, and gives FALSE. */
gboolean tw_skim_enter (TwSkim *self, char bracket);

/* Goes to the next value of the list or object, and must be followed by entering or skipping that. FALSE after the
 * last. For an object, `key` gets the key's text. */
gboolean tw_skim_next (TwSkim *self, TwSkim *key);

/* Skips a value, and returns its text: without the quotes if it is a string, but still escaped. */
TwSkim tw_skim_skip (TwSkim *self);

gboolean tw_skim_equals (TwSkim text, const char *word);

/* Checks the nesting, and that there is the memory to parse it. */
gboolean tw_json_check_bulk (GBytes *text, GError **error);

/* Inside a string, finds the next quote, backslash or control character other than a tab. */
const char *tw_json_skip_plain (const char *at, const char *end);
