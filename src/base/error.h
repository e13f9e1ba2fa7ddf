/* The error domain for everything that a user can get wrong, and the start-up of translation. */

#pragma once

#include <glib/gi18n.h>

#define TW_ERROR (tw_error_quark ())

typedef enum {
  TW_ERROR_INVALID,       /* the input is damaged or makes no sense */
  TW_ERROR_LIMIT,         /* past one of the limits in size-limits.h */
  TW_ERROR_VERSION,       /* written by a newer Thinwall */
  TW_ERROR_NEEDS_SIZE,    /* a headerless file whose size must be given */
  TW_ERROR_NEEDS_RECORDS, /* records that may have the other number of records to a map */
  TW_ERROR_NEEDS_FOLDER,  /* a file that a map names is missing, or out of a sandbox's reach */
  TW_ERROR_TOO_LARGE,     /* battlemaps that are over their records; the message has a line for each */
  TW_ERROR_TABLE_FULL,    /* an event table has no id left */
  TW_ERROR_NOT_A_PICTURE, /* of no kind that can be read here */
} TwError;

/* Set an error, and evaluate to FALSE or to NULL. */
#define tw_fail(error, code, ...) (g_set_error (error, TW_ERROR, code, __VA_ARGS__), FALSE)
#define tw_fail_null(error, code, ...) (g_set_error (error, TW_ERROR, code, __VA_ARGS__), NULL)

GQuark tw_error_quark (void);
void tw_init_translation (void);
