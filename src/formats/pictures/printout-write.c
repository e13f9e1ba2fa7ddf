#include "formats/pictures/printout-write.h"

#include "base/error.h"
#include "base/png-codec.h"
#include "render/core/label.h"
#include "render/core/tileset.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#define STRIP_PIXELS (8 << 20)

static gboolean
check_status (cairo_status_t status, GError **error)
{
  return status == CAIRO_STATUS_SUCCESS ||
         /* Translators: the second part comes from cairo, in English. */
         tw_fail (error, TW_ERROR_INVALID, _ ("the page could not be drawn (%s)"), cairo_status_to_string (status));
}

static gboolean
draw_page (const TwPrintout *printout, int page, cairo_surface_t *surface, const TwFormatOptions *options,
           GError **error)
{
  GCancellable *cancellable = options ? options->cancellable : NULL;
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  if (cancellable)
    g_cancellable_push_current (cancellable);
  printout->draw (printout, cr, page);
  if (cancellable)
    g_cancellable_pop_current (cancellable);
  cairo_show_page (cr);
  status = cairo_status (cr);
  cairo_destroy (cr);
  return !g_cancellable_set_error_if_cancelled (cancellable, error) && check_status (status, error);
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
  cairo_surface_t *surface =
    cairo_pdf_surface_create_for_stream (tw_append_to_array, output, printout->width, printout->height);
  g_autofree char *title = tw_make_printable (printout->title ? printout->title : "");
  gboolean drawn = TRUE;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Thinwall");
  if (*title)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  for (int page = 0; drawn && page < printout->n_pages; page++) {
    const char *bookmark = printout->get_bookmark ? printout->get_bookmark (printout, page) : NULL;
    g_autofree char *chapter = bookmark ? tw_make_printable (bookmark) : NULL;
    g_autofree char *link = g_strdup_printf ("page=%d", page + 1);

    drawn = tw_format_advance (options, (double) page / printout->n_pages, error) &&
            draw_page (printout, page, surface, options, error);
    if (drawn && chapter)
      cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, chapter, link, 0);
  }
  return finish (surface, output, drawn, error);
}

/* cairo writes none. XML has no way to spell a control character. */
static GBytes *
add_svg_title (GBytes *svg, const char *title)
{
  g_autoptr (GString) line = g_string_new (NULL);
  GString *text = g_string_new_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg));
  const char *tag = strstr (text->str, "<svg");
  g_autofree char *printable = tw_make_printable (title);
  g_autofree char *element = NULL;

  for (const char *at = printable; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);

    g_string_append_unichar (line, g_unichar_iscntrl (letter) ? ' ' : letter);
  }
  element = g_markup_printf_escaped ("\n<title>%s</title>", line->str);
  if (tag && (tag = strchr (tag, '>')))
    g_string_insert (text, tag + 1 - text->str, element);
  return g_string_free_to_bytes (text);
}

GBytes *
tw_printout_to_svg (const TwPrintout *printout, int page, const TwFormatOptions *options, GError **error)
{
  GByteArray *output = g_byte_array_new ();
  cairo_surface_t *surface =
    cairo_svg_surface_create_for_stream (tw_append_to_array, output, printout->width, printout->height);
  g_autoptr (GBytes) svg = NULL;
  cairo_t *cr;

  cairo_svg_surface_set_document_unit (surface, printout->in_pixels ? CAIRO_SVG_UNIT_PX : CAIRO_SVG_UNIT_PT);
  cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_destroy (cr);
  svg = finish (surface, output,
                draw_page (printout, page, surface, options, error) && tw_format_advance (options, 0.5, error), error);
  return svg && printout->title ? add_svg_title (svg, printout->title) : g_steal_pointer (&svg);
}

gboolean
tw_printout_check_pixels (const TwPrintout *printout, double scale, GError **error)
{
  double width = round (printout->width * scale), height = round (printout->height * scale);

  if (MAX (width, height) > TW_MAX_EXPORT_SIDE)
    return tw_fail (error, TW_ERROR_LIMIT, _ ("the picture would be %.0f × %.0f pixels, and a side can be at most %d"),
                    width, height, TW_MAX_EXPORT_SIDE);
  return TRUE;
}

/* A large picture is drawn a strip at a time. */
typedef struct {
  const TwPrintout *printout;
  int page;
  double scale;
  int width, height;
  const TwFormatOptions *options;
  GError **error;

  cairo_surface_t *strip;
  int top, bottom;
} Strips;

static const guint32 *
get_band (int top, int height, gpointer user_data)
{
  Strips *self = user_data;

  if (!tw_format_advance (self->options, (double) top / self->height, self->error))
    return NULL;
  if (top + height > self->bottom) {
    self->top = top;
    self->bottom = MIN (self->height, top + height * MAX (1, STRIP_PIXELS / self->width / height));
    cairo_surface_destroy (self->strip);
    self->strip = tw_printout_render_rows (self->printout, self->page, self->scale, top, self->bottom - top);
    if (!check_status (cairo_surface_status (self->strip), self->error))
      return NULL;
  }
  return (const guint32 *) cairo_image_surface_get_data (self->strip) + (gsize) (top - self->top) * self->width;
}

GBytes *
tw_printout_to_png (const TwPrintout *printout, int page, double scale, const TwFormatOptions *options, GError **error)
{
  Strips strips = { .printout = printout, .page = page, .scale = scale, .options = options, .error = error };
  GBytes *png;

  if (!tw_printout_check_pixels (printout, scale, error))
    return NULL;
  strips.width = MAX (1, (int) lround (printout->width * scale));
  strips.height = MAX (1, (int) lround (printout->height * scale));
  png =
    tw_png_encode (&(TwPngSource){ strips.width, strips.height, .get_band = get_band, .user_data = &strips }, error);
  cairo_surface_destroy (strips.strip);
  return png;
}
