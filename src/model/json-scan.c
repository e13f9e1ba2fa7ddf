#include "model/json-scan.h"

#include "model/error.h"
#include "model/size-limits.h"
#include "model/text.h"

#include <string.h>

/* What json-glib allocates for each, at most, with what is made from it. */
#define VALUE_BYTES 192
#define CONTAINER_BYTES 640

#define ONES G_GUINT64_CONSTANT (0x0101010101010101)
#define HAS_BYTE_BELOW(word, value) (((word) - (ONES * (value))) & ~(word) & (ONES << 7))

const char *
tw_json_skip_plain (const char *at, const char *end)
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

/* From after the opening quote to the closing one; or to the end, if there is none on the line. */
static const char *
find_closing_quote (const char *at, const char *end)
{
  for (at = tw_json_skip_plain (at, end); end - at > 1 && *at == '\\';)
    at = tw_json_skip_plain (at + 2, end);
  return at < end && *at == '"' ? at : end;
}

/* Finds the next quote or bracket, and adds up the commas before it. */
static inline const char *
skip_scalars (const char *at, const char *end, guint64 *n_commas)
{
  static const gboolean stops[256] = { ['"'] = TRUE, ['['] = TRUE, [']'] = TRUE, ['{'] = TRUE, ['}'] = TRUE };
  guint64 count = 0;

  for (; at < end && !stops[(guchar) *at]; at++)
    count += *at == ',';
  *n_commas += count;
  return at;
}

TwSkim
tw_skim_start (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  return (TwSkim){ data, data + size };
}

gboolean
tw_skim_is_over (const TwSkim *self)
{
  return self->at >= self->end;
}

static inline char
peek (TwSkim *self)
{
  while (self->at < self->end && (guchar) *self->at <= ' ')
    self->at++;
  return self->at < self->end ? *self->at : '\0';
}

TwSkim
tw_skim_skip (TwSkim *self)
{
  gboolean is_string = peek (self) == '"';
  const char *start = self->at;
  const char *at = start;
  gsize depth = 0;

  for (; at < self->end; at++) {
    if (depth > 0 && (at = skip_scalars (at, self->end, &(guint64){ 0 })) == self->end)
      break;
    if (*at == '"') {
      at = find_closing_quote (at + 1, self->end);
      if (is_string || at == self->end)
        break;
    } else if (*at == '[' || *at == '{') {
      depth++;
    } else if (*at == ']' || *at == '}' || *at == ',') {
      if (depth == 0)
        break;
      depth -= *at != ',';
    }
  }
  self->at = at + (is_string && at < self->end);
  return (TwSkim){ start + is_string, at };
}

gboolean
tw_skim_enter (TwSkim *self, char bracket)
{
  if (peek (self) != bracket) {
    tw_skim_skip (self);
    return FALSE;
  }
  self->at++;
  return TRUE;
}

gboolean
tw_skim_next (TwSkim *self, TwSkim *key)
{
  char next;

  self->at += peek (self) == ',';
  next = peek (self);
  if (next == (key ? '}' : ']')) {
    self->at++;
    return FALSE;
  }
  if (key && next == '"') {
    *key = tw_skim_skip (self);
    if (peek (self) == ':') {
      self->at++;
      return TRUE;
    }
  } else if (!key && next && next != ',' && next != '}') {
    return TRUE;
  }
  self->at = self->end;
  return FALSE;
}

gboolean
tw_skim_equals (TwSkim text, const char *word)
{
  return (gsize) (text.end - text.at) == strlen (word) && memcmp (text.at, word, strlen (word)) == 0;
}

gboolean
tw_json_check_bulk (GBytes *text, GError **error)
{
  TwSkim all = tw_skim_start (text);
  gsize longest = 0;
  guint64 n_bytes = 0, n_commas = 0;
  g_autofree void *trial = NULL;
  int depth = 0;

  for (const char *at = all.at; (at = skip_scalars (at, all.end, &n_commas)) < all.end; at++) {
    if (*at == '"') {
      const char *quote = find_closing_quote (at + 1, all.end);

      /* The parser stops here, and says why. */
      if (quote == all.end)
        break;
      longest = MAX (longest, (gsize) (quote - at));
      n_bytes += 2 * (quote - at);
      at = quote;
    } else if (*at == ']' || *at == '}') {
      depth--;
    } else {
      n_bytes += CONTAINER_BYTES;
      if (++depth > TW_MAX_NESTING) {
        g_set_error (error, TW_ERROR, TW_ERROR_LIMIT, _ ("nesting is past the limit of %d levels"), TW_MAX_NESTING);
        tw_text_prefix_place (error, all.at, at);
        return FALSE;
      }
    }
  }

  /* GLib aborts when memory runs out, so ask first. The pages are never touched. */
  trial = g_try_malloc (MIN (n_bytes + n_commas * VALUE_BYTES + 2 * longest, G_MAXSSIZE - 1) + 1);
  return trial || tw_limits_fail_for_memory (error);
}
