#include "render/print/printout.h"

#include <math.h>

const char *const tw_paper_keys[] = { "a4", "letter", "a3", "tabloid", "a5", NULL };

void
tw_printout_free (TwPrintout *self)
{
  if (self->free)
    self->free (self);
}

cairo_surface_t *
tw_printout_render (const TwPrintout *self, int page, double scale)
{
  return tw_printout_render_rows (self, page, scale, 0, MAX (1, (int) lround (self->height * scale)));
}

cairo_surface_t *
tw_printout_render_rows (const TwPrintout *self, int page, double scale, int top, int height)
{
  cairo_surface_t *picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (1, (int) lround (self->width * scale)), height);
  cairo_t *cr = cairo_create (picture);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_translate (cr, 0, -top);
  cairo_scale (cr, scale, scale);
  self->draw (self, cr, page);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

void
tw_paper_get_size (TwPaper paper, double *width, double *height)
{
  static const double millimetres[TW_N_PAPERS][2] = {
    { 210, 297 }, { 215.9, 279.4 }, { 297, 420 }, { 279.4, 431.8 }, { 148, 210 },
  };

  *width = millimetres[paper][0] * TW_POINTS_PER_MM;
  *height = millimetres[paper][1] * TW_POINTS_PER_MM;
}
