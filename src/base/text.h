/* Turns the bytes of a text file into UTF-8, and names places in it. */

#pragma once

#include <glib.h>

/* Valid UTF-8 that is not empty and has no byte-order mark, NUL or merge conflict. It is not terminated. */
GBytes *tw_text_decode (GBytes *bytes, GError **error);

/* Starts an error's message with the line and column of `at`. */
void tw_text_prefix_place (GError **error, const char *start, const char *at);
