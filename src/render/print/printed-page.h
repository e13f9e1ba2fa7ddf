/* A page that has been laid out: lines of text, maps and the pictures of a key, each in its place. */

#pragma once

#include "render/core/label.h"
#include "render/print/plate.h"

#define TW_PAGE_INK 0xff1d1a24
#define TW_PAGE_GREY 0xff5e5a66

typedef struct _TwPrintedPage TwPrintedPage;

/* What all text is set with. Lengths on a page are multiples of `em`, the size of its body text. */
typedef struct {
  PangoContext *context;
  double em;
} TwType;

/* `size` is in ems. With a width, the text wraps to it. */
PangoLayout *tw_type_set (const TwType *self, const char *text, double size, gboolean bold, double width);

TwPrintedPage *tw_printed_page_new (const TwType *type);
void tw_printed_page_free (TwPrintedPage *self);
void tw_printed_page_draw (const TwPrintedPage *self, cairo_t *cr);

/* One line of a layout, which it holds on to. */
void tw_printed_page_add_line (TwPrintedPage *self, PangoLayout *layout, PangoLayoutLine *line, double x,
                               double baseline, TwColour colour);

typedef struct {
  double size; /* in ems */
  gboolean bold;
  TwColour colour;
  double align; /* 0 for the left, to 1 for the right */
} TwLineStyle;

/* A line of text, shortened to the width if need be. */
void tw_printed_page_add_text (TwPrintedPage *self, const char *text, TwLineStyle style, double x, double baseline,
                               double width);

void tw_printed_page_add_box (TwPrintedPage *self, double x, double y, double width, double height, TwColour colour);
void tw_printed_page_add_picture (TwPrintedPage *self, const TwPlate *plate, const TwKeyEntry *entry, double x,
                                  double y, double size);

/* Those tiles with their north-west corner there, and round them the coordinates if the plate has them. */
void tw_printed_page_add_map (TwPrintedPage *self, const TwPlate *plate, TwRect tiles, double x, double y, double tile,
                              gboolean sketch);

/* The room that a map needs on each side, for its coordinates. */
double tw_plate_get_gutter (const TwPlate *plate, double em);
