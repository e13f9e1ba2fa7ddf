#include "base/json-scan.h"

#include "base/size-limits.h"

#include <string.h>

#define ONES G_GUINT64_CONSTANT (0x0101010101010101)
#define HAS_BYTE_BELOW(word, value) (((word) - (ONES * (value))) & ~(word) & (ONES << 7))

/* What each byte starts: a space, itself, or with 0 a word. */
static const char starts[256] = {
  [' '] = ' ', ['\t'] = ' ', ['\n'] = ' ', ['\f'] = ' ', ['\r'] = ' ', ['"'] = '"',
  ['['] = '[', [']'] = ']',  ['{'] = '{',  ['}'] = '}',  [','] = ',',  [':'] = ':',
};

/* Finds the next quote, backslash or control character other than a tab. Most of a file is rows and pictures. */
static const char *
skip_plain (const char *at, const char *end)
{
  for (guint64 word; end - at >= 8; at += 8) {
    memcpy (&word, at, sizeof word);
    if (HAS_BYTE_BELOW (word, ' ') | HAS_BYTE_BELOW (word ^ ONES * '"', 1) | HAS_BYTE_BELOW (word ^ ONES * '\\', 1))
      break;
  }
  while (at < end && *at != '"' && *at != '\\' && ((guchar) *at >= ' ' || *at == '\t'))
    at++;
  return at;
}

static inline void
read_token (TwScan *self, const char *at)
{
  const char *end = self->text.end;

  while (at < end && starts[(guchar) *at] == ' ')
    at++;
  self->token.at = at;
  if (at == end) {
    self->kind = TW_TOKEN_END;
  } else if (*at == '"') {
    for (at = skip_plain (++self->token.at, end); at < end && *at == '\\';)
      at = skip_plain (at + MIN (2, end - at), end);
    self->kind = at < end && *at == '"' ? TW_TOKEN_STRING : TW_TOKEN_UNCLOSED;
  } else if (starts[(guchar) *at]) {
    self->kind = (*at == '[' || *at == '{') && self->depth == self->max_depth ? TW_TOKEN_TOO_DEEP : *at;
    at++;
  } else {
    while (at < end && !starts[(guchar) *at])
      at++;
    self->kind = TW_TOKEN_WORD;
  }
  self->token.end = at;
}

TwScan
tw_scan_start (const char *text, gsize length, int max_depth)
{
  TwScan self = { .text = { text, text + length }, .max_depth = max_depth };

  read_token (&self, text);
  return self;
}

TwScan
tw_scan_file (GBytes *text)
{
  return tw_scan_start (g_bytes_get_data (text, NULL), g_bytes_get_size (text), TW_MAX_NESTING);
}

void
tw_scan_advance (TwScan *self)
{
  if (self->kind == ',') {
    self->n_commas++;
  } else if (self->kind == TW_TOKEN_STRING || self->kind == TW_TOKEN_WORD) {
    self->n_bytes += self->token.end - self->token.at;
    self->longest = MAX (self->longest, self->token.end - self->token.at);
  } else if (self->kind == '[' || self->kind == '{') {
    self->n_containers++;
    self->depth++;
  } else if (self->kind == ']' || self->kind == '}') {
    self->depth--;
  } else if (tw_scan_is_over (self)) {
    return;
  }
  read_token (self, self->token.end + (self->kind == TW_TOKEN_STRING));
}

void
tw_scan_leap (TwScan *self)
{
  static const gboolean stops[256] = { ['"'] = TRUE, ['['] = TRUE, [']'] = TRUE, ['{'] = TRUE, ['}'] = TRUE };
  const char *at = self->token.at;
  gint64 n_commas = 0;

  if (self->kind != ',') {
    tw_scan_advance (self);
    return;
  }
  for (; at < self->text.end && !stops[(guchar) *at]; at++)
    n_commas += *at == ',';
  self->n_commas += n_commas;
  self->n_bytes += at - self->token.at;
  read_token (self, at);
}

gboolean
tw_scan_accept (TwScan *self, int kind)
{
  if (self->kind != kind)
    return FALSE;
  tw_scan_advance (self);
  return TRUE;
}

TwSpan
tw_scan_skip (TwScan *self)
{
  TwSpan value = self->token;
  int depth = self->depth;

  tw_scan_advance (self);
  value.at += self->depth > depth;
  for (; self->depth > depth; tw_scan_leap (self)) {
    value.end = self->token.at;
    if (tw_scan_is_over (self))
      break;
  }
  return value;
}

gboolean
tw_scan_enter (TwScan *self, char bracket)
{
  if (tw_scan_accept (self, bracket))
    return TRUE;
  tw_scan_skip (self);
  return FALSE;
}

gboolean
tw_scan_next (TwScan *self, TwSpan *key)
{
  tw_scan_accept (self, ',');
  if (tw_scan_accept (self, key ? '}' : ']'))
    return FALSE;
  if (key)
    *key = self->token;
  if ((!key || (tw_scan_accept (self, TW_TOKEN_STRING) && tw_scan_accept (self, ':'))) && !strchr (",:]}", self->kind))
    return !tw_scan_is_over (self);
  if (!tw_scan_is_over (self))
    self->kind = TW_TOKEN_END;
  return FALSE;
}

gboolean
tw_span_equals (TwSpan text, const char *word)
{
  return (gsize) (text.end - text.at) == strlen (word) && memcmp (text.at, word, strlen (word)) == 0;
}
