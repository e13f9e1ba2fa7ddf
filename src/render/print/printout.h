/* Pages of one size, and how to draw them. The same printout goes to a PDF, an SVG, a PNG, a printer or a preview.
 * Like a scene, it is the first member of a struct that holds what it shows. */

#pragma once

#include <cairo.h>
#include <glib.h>

#define TW_POINTS_PER_MM (72 / 25.4)

typedef struct _TwPrintout TwPrintout;

struct _TwPrintout {
  const char *title; /* for a PDF's properties and the printer's queue; may be NULL */
  int n_pages;
  double width, height; /* in points, margins included */
  gboolean in_pixels;   /* it is for a screen, and a point stands for a pixel */

  /* Draws a page, counted from 0, on white paper whose north-west corner is at the origin. */
  void (*draw) (const TwPrintout *self, cairo_t *cr, int page);

  /* The name of the chapter that starts on a page, or NULL. May itself be NULL. */
  const char *(*get_bookmark) (const TwPrintout *self, int page);

  /* NULL if it is not on the heap. */
  void (*free) (TwPrintout *self);
};

void tw_printout_free (TwPrintout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPrintout, tw_printout_free)

/* A page with its paper, at `scale` pixels to a point. */
cairo_surface_t *tw_printout_render (const TwPrintout *self, int page, double scale);
cairo_surface_t *tw_printout_render_rows (const TwPrintout *self, int page, double scale, int top, int height);

typedef enum {
  TW_PAPER_A4,
  TW_PAPER_LETTER,
  TW_PAPER_A3,
  TW_PAPER_TABLOID,
  TW_PAPER_A5,
  TW_N_PAPERS
} TwPaper;

/* NULL-terminated. */
extern const char *const tw_paper_keys[];

/* Upright, in points. */
void tw_paper_get_size (TwPaper paper, double *width, double *height);
