#include "formats/printout-write.h"

#include "model/error.h"
#include "model/png-codec.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

static cairo_status_t
append (void *output, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (output, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
check_status (cairo_status_t status, GError **error)
{
  return status == CAIRO_STATUS_SUCCESS ||
         /* Translators: the second part comes from cairo, in English. */
         tw_fail (error, TW_ERROR_INVALID, _ ("the page could not be drawn (%s)"), cairo_status_to_string (status));
}

static gboolean
draw_page (const TwPrintout *printout, int page, cairo_surface_t *surface, GError **error)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  printout->draw (printout, cr, page);
  cairo_show_page (cr);
  status = cairo_status (cr);
  cairo_destroy (cr);
  return check_status (status, error);
}

/* Takes the surface and its output. */
static GBytes *
finish (cairo_surface_t *surface, GByteArray *output, gboolean drawn, GError **error)
{
  cairo_surface_finish (surface);
  drawn = drawn && check_status (cairo_surface_status (surface), error);
  cairo_surface_destroy (surface);
  if (drawn)
    return g_byte_array_free_to_bytes (output);
  g_byte_array_unref (output);
  return NULL;
}

GBytes *
tw_printout_to_pdf (const TwPrintout *printout, const TwFormatOptions *options, GError **error)
{
  GByteArray *output = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append, output, printout->width, printout->height);
  gboolean drawn = TRUE;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Thinwall");
  if (printout->title && *printout->title)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, printout->title);
  for (int page = 0; drawn && page < printout->n_pages; page++) {
    const char *bookmark = printout->get_bookmark ? printout->get_bookmark (printout, page) : NULL;
    g_autofree char *link = g_strdup_printf ("page=%d", page + 1);

    drawn = tw_format_advance (options, (double) page / printout->n_pages, error) &&
            draw_page (printout, page, surface, error);
    if (drawn && bookmark)
      cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, bookmark, link, 0);
  }
  return finish (surface, output, drawn, error);
}

GBytes *
tw_printout_to_svg (const TwPrintout *printout, int page, const TwFormatOptions *options, GError **error)
{
  GByteArray *output = g_byte_array_new ();
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (append, output, printout->width, printout->height);
  cairo_t *cr;

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_destroy (cr);
  return finish (surface, output, tw_format_advance (options, 0, error) && draw_page (printout, page, surface, error),
                 error);
}

static const guint32 *
get_band (int top, G_GNUC_UNUSED int height, gpointer picture)
{
  return (const guint32 *) cairo_image_surface_get_data (picture) +
         (gsize) top * cairo_image_surface_get_width (picture);
}

GBytes *
tw_printout_to_png (const TwPrintout *printout, int page, double scale, const TwFormatOptions *options, GError **error)
{
  cairo_surface_t *picture;
  GBytes *png = NULL;

  if (round (MAX (printout->width, printout->height) * scale) > TW_MAX_EXPORT_SIDE) {
    g_set_error (error, TW_ERROR, TW_ERROR_LIMIT, _ ("a picture can be at most %d pixels wide or high"),
                 TW_MAX_EXPORT_SIDE);
    return NULL;
  }
  picture = tw_printout_render (printout, page, scale);
  if (check_status (cairo_surface_status (picture), error) && tw_format_advance (options, 0.5, error))
    png = tw_png_encode (cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture), get_band,
                         picture, error);
  cairo_surface_destroy (picture);
  return png;
}
