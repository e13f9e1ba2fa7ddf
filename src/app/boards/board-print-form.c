/* Asks how large boards are to be, and prints them or exports a PDF, an SVG or a PNG. */

#include "app/boards/board-page.h"

#include "app/files/export-run.h"
#include "app/files/printing.h"
#include "app/shell/old-form.h"
#include "app/widgets/settings.h"
#include "app/widgets/widgets.h"
#include "formats/pictures/board-export.h"

#include <glib/gi18n.h>

#define MM_PER_INCH 25.4
#define USUAL_SQUARE_MM 38
#define USUAL_SQUARE_INCHES 1.5

/* The window remembers what was last chosen. */
typedef struct {
  TwBoardPrint print;
  gboolean all;
  TwBoardOutput output;
} Choices;

static double
get_unit (gboolean inches)
{
  return TW_POINTS_PER_MM * (inches ? MM_PER_INCH : 1);
}

static gboolean
is_export (TwOldForm *form)
{
  return gtk_widget_get_visible (tw_old_form_get_widget (form, "output"));
}

static Choices
read_choices (TwOldForm *form)
{
  Choices choices = { .all = tw_old_form_get_int (form, "boards"),
                      .output = is_export (form) ? tw_old_form_get_int (form, "output") : TW_BOARD_OUTPUT_PDF };

  choices.print = (TwBoardPrint){
    .square = g_strtod (tw_old_form_get_text (form, "square"), NULL) * get_unit (tw_old_form_get_int (form, "unit")),
    .inches = tw_old_form_get_int (form, "unit"),
    .tiled = choices.output == TW_BOARD_OUTPUT_PDF,
    .paper = tw_old_form_get_int (form, "paper"),
    .style = (tw_old_form_get_int (form, "plain") ? TW_BOARD_PLAIN : 0) |
             (tw_old_form_get_int (form, "breadcrumbs") ? TW_BOARD_BREADCRUMBS : 0),
  };
  return choices;
}

static TwPrintout *
make_printout (TwWindow *window, const Choices *choices)
{
  const TwAdventure *adventure = tw_document_get (tw_window_get_document (window));

  return tw_board_printout_new (adventure,
                                choices->all ? 0 : tw_board_editor_get_index (tw_board_page_get_editor (window)),
                                choices->all ? tw_adventure_count_boards (adventure) : 1, &choices->print);
}

static void
show_preview (GtkImage *image, const TwPrintout *printout)
{
  int pixels = 2 * gtk_image_get_pixel_size (image);
  cairo_surface_t *picture = tw_printout_render (printout, 0, pixels / MAX (printout->width, printout->height));
  g_autoptr (GdkTexture) texture = tw_texture_new (picture);

  cairo_surface_destroy (picture);
  gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
}

static gboolean
check (TwOldForm *form, GError **error)
{
  Choices choices = read_choices (form);
  g_autoptr (TwPrintout) printout = NULL;
  g_autofree char *description = NULL;

  gtk_widget_set_sensitive (tw_old_form_get_widget (form, "paper"), choices.print.tiled);
  if (!tw_board_print_check (&choices.print, error)) {
    gtk_image_clear (tw_old_form_get_widget (form, "preview"));
    return FALSE;
  }
  printout = make_printout (tw_old_form_get_window (form), &choices);
  show_preview (tw_old_form_get_widget (form, "preview"), printout);
  if (!(description = tw_board_export_describe (printout, &choices.print, choices.output, error)))
    return FALSE;
  tw_old_form_say (form, FALSE, "%s", description);
  return TRUE;
}

static Choices
accept_choices (TwOldForm *form)
{
  Choices choices = read_choices (form);

  g_object_set_data_full (G_OBJECT (tw_old_form_get_window (form)), "tw-board-print",
                          g_memdup2 (&choices, sizeof choices), g_free);
  return choices;
}

static void
accept_print (TwOldForm *form)
{
  Choices choices = accept_choices (form);

  g_settings_set_boolean (tw_settings_get (), "print-white-boards", tw_old_form_get_int (form, "plain"));
  tw_print (tw_old_form_get_window (form), make_printout (tw_old_form_get_window (form), &choices));
}

static void
accept_export (TwOldForm *form)
{
  Choices choices = accept_choices (form);
  const TwBoard *board = tw_board_editor_get_board (tw_board_page_get_editor (tw_old_form_get_window (form)));
  g_autoptr (TwJob) job = tw_job_new (tw_old_form_get_window (form), &tw_board_outputs[choices.output]);

  job->options.extra =
    g_memdup2 (&(TwBoardChoice){ choices.print, choices.all ? 0 : board->part.id }, sizeof (TwBoardChoice));
  tw_export_start (job, choices.all ? _ ("Boards") : board->name);
}

static void
show_square (TwOldForm *form, double points)
{
  GtkSpinButton *spin = tw_old_form_get_widget (form, "square");
  gboolean inches = tw_old_form_get_int (form, "unit");

  gtk_spin_button_set_digits (spin, inches ? 2 : 1);
  gtk_spin_button_set_increments (spin, inches ? 0.25 : 1, inches ? 1 : 10);
  gtk_spin_button_set_value (spin, points / get_unit (inches));
}

static void
on_unit_changed (TwOldForm *form)
{
  show_square (form,
               g_strtod (tw_old_form_get_text (form, "square"), NULL) * get_unit (!tw_old_form_get_int (form, "unit")));
}

static TwOldForm *
make_form (const TwOldFormClass *klass, TwWindow *window)
{
  const Choices *last = g_object_get_data (G_OBJECT (window), "tw-board-print");
  TwOldForm *form = tw_old_form_new (klass, window, NULL, NULL);
  Choices choices = { .print.paper = tw_get_default_paper () };

  choices.print.inches = choices.print.paper == TW_PAPER_LETTER;
  choices.print.square =
    (choices.print.inches ? USUAL_SQUARE_INCHES : USUAL_SQUARE_MM) * get_unit (choices.print.inches);
  if (last)
    choices = *last;
  tw_old_form_set_int (form, "boards", choices.all);
  tw_old_form_set_int (form, "unit", choices.print.inches);
  tw_old_form_set_int (form, "paper", choices.print.paper);
  tw_old_form_set_int (form, "plain", (choices.print.style & TW_BOARD_PLAIN) != 0);
  tw_old_form_set_int (form, "breadcrumbs", (choices.print.style & TW_BOARD_BREADCRUMBS) != 0);
  show_square (form, choices.print.square);
  tw_widget_set_name (tw_old_form_get_widget (form, "unit"), _ ("Unit"));
  g_signal_connect_swapped (tw_old_form_get_widget (form, "unit"), "notify::selected", G_CALLBACK (on_unit_changed),
                            form);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (tw_old_form_get_widget (form, "square"))), TRUE);
  return form;
}

void
tw_board_print_form_show (TwWindow *window)
{
  static const TwOldFormClass print_form = { "boards/board-print", N_ ("Print Boards"), N_ ("_Print…"), check,
                                             accept_print };
  TwOldForm *form = make_form (&print_form, window);

  gtk_widget_set_visible (tw_old_form_get_widget (form, "output"), FALSE);
  tw_old_form_set_int (form, "plain", g_settings_get_boolean (tw_settings_get (), "print-white-boards"));
  tw_old_form_show (form, NULL);
}

void
tw_board_export_form_show (TwWindow *window, const char *format_id)
{
  static const TwOldFormClass export_form = { "boards/board-print", N_ ("Export Boards"), N_ ("_Export…"), check,
                                              accept_export };
  TwOldForm *form = make_form (&export_form, window);

  for (TwBoardOutput output = 0; output < TW_N_BOARD_OUTPUTS; output++)
    if (g_str_equal (tw_board_outputs[output].id, format_id))
      tw_old_form_set_int (form, "output", output);
  tw_old_form_show (form, NULL);
}
