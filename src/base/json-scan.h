/* Splits JSON text into tokens without allocating. The parser reads them, and so do the checks that refuse a file past
 * a limit before it is parsed. Those just stop at what is not well formed, and leave the message to the parser. */

#pragma once

#include <glib.h>

typedef struct {
  const char *at, *end;
} TwSpan;

/* A bracket, a comma and a colon are each their own kind. A scan never moves on from the first three. */
enum {
  TW_TOKEN_END,
  TW_TOKEN_UNCLOSED, /* a string, up to where its line or the text ends */
  TW_TOKEN_TOO_DEEP, /* a bracket that would open a level too many */
  TW_TOKEN_STRING,   /* without its quotes, but still escaped */
  TW_TOKEN_WORD,     /* a number, true, false or null, if it is anything */
};

typedef struct {
  TwSpan text;
  int max_depth;

  int kind; /* of the next token */
  TwSpan token;

  /* Of the tokens that are behind. */
  int depth;
  gint64 n_commas, n_containers, n_bytes, longest;
} TwScan;

TwScan tw_scan_start (const char *text, gsize length, int max_depth);

/* For what tw_text_decode gave, which must outlive the scan. */
TwScan tw_scan_file (GBytes *text);

static inline gboolean
tw_scan_is_over (const TwScan *self)
{
  return self->kind < TW_TOKEN_STRING;
}

void tw_scan_advance (TwScan *self);

/* The same, but from a comma it goes on to the next string or bracket, which is much quicker in a list of numbers. */
void tw_scan_leap (TwScan *self);

/* Advances if the next token is of that kind. */
gboolean tw_scan_accept (TwScan *self, int kind);

/* Skips a value, and returns its text without any quotes or brackets round it. */
TwSpan tw_scan_skip (TwScan *self);

/* Steps into a list or an object. Any other value is skipped, and gives FALSE. */
gboolean tw_scan_enter (TwScan *self, char bracket);

/* Goes to the next value of the list or object, and must be followed by entering or skipping that. FALSE after the
 * last. For an object, `key` gets the key's text. */
gboolean tw_scan_next (TwScan *self, TwSpan *key);

gboolean tw_span_equals (TwSpan text, const char *word);
