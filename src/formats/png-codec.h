/* The only user of libpng, so that its setjmp stays in one file. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Returns a new opaque picture of `height` rows, starting at row `top`. */
typedef cairo_surface_t *(*TwBandFunc) (int top, int height, gpointer user_data);

/* Asks for the picture a band at a time, so that a large one is never whole in memory. */
GBytes *tw_png_encode (int width, int height, TwBandFunc get_band, gpointer user_data, GError **error);
