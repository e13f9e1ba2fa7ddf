/* The report of what a conversion could not carry over, for formats that have many kinds of thing to count. */

#pragma once

#include "formats/core/format.h"

typedef enum {
  TW_CHANGED,
  TW_LEFT_OUT
} TwFate;

/* A whole sentence for one such thing and for several, with %d for their number. */
typedef struct {
  TwFate fate;
  const char *one, *many;
} TwLoss;

/* Marks both for translation, as N_ does one. */
#define NP_(one, many) one, many

/* Adds a note for each count that is not zero. */
void tw_losses_tell (const TwFormatOptions *options, const TwLoss *losses, const int *counts, int n_losses);

/* The options to give tw_format_note for something that is left out. */
#define TW_AS_LEFT_OUT(options)                                                                                        \
  (&(TwFormatOptions){ .notes = (options)->left_out ? (options)->left_out : (options)->notes })
