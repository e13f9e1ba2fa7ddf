/* The filters for picking, with how many boards pass them and a histogram under each limit. */

#include "app/boards/board-page.h"

#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "render/boards/histogram.h"

#include <glib/gi18n.h>
#include <locale.h>

typedef struct {
  TwHistogram counts;
  GtkWidget *area;
  GtkSpinButton *limit;
  gboolean of_fours;
} Chart;

typedef struct {
  TwPanel panel;

  TwBoardEditor *editor;
  GtkSpinButton *walls, *dead_ends, *fours, *seed;
  GtkDrawingArea *dead_end_chart, *four_chart;
  GtkLabel *matches, *detail;
  Chart by_dead_ends, by_fours;
} TwBoardPickPanel;

TW_DEFINE_PANEL (TwBoardPickPanel, tw_board_pick_panel, "boards/board-pick-panel.ui", TW_CHILD (walls),
                 TW_CHILD (dead_ends), TW_CHILD (fours), TW_CHILD (seed), TW_CHILD (dead_end_chart),
                 TW_CHILD (four_chart), TW_CHILD (matches), TW_CHILD (detail))

/* Millions cannot be read without groups, so a locale that has none gets spaces. */
static char *
format_count (int count)
{
  const char *separator = localeconv ()->thousands_sep;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d", count);
  for (int at = (int) text->len - 3; at > 0; at -= 3)
    g_string_insert (text, at, *separator && g_utf8_validate (separator, -1, NULL) ? separator : "\u00a0");
  return g_string_free (text, FALSE);
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);

  tw_histogram_draw (&((Chart *) user_data)->counts, cr, layout, width, height, tw_get_theme ());
}

static void
describe_bar (const Chart *chart, int bar, GString *text)
{
  g_autofree char *kind = g_strdup_printf (
    chart->of_fours ? ngettext ("%d four", "%d fours", bar) : ngettext ("%d dead end", "%d dead ends", bar), bar);
  g_autofree char *playable = format_count (chart->counts.playable[bar]);
  g_autofree char *kept = format_count (chart->counts.kept[bar]);

  /* Translators: a bar of a histogram: "1 dead end: 32,399,364 playable boards, of which 7,012,345 match". */
  g_string_append_printf (text, _ ("%s: %s playable boards, of which %s match"), kind, playable, kept);
}

static int
find_bar (const Chart *chart, double x)
{
  return tw_histogram_find_bar (&chart->counts, x, gtk_widget_get_width (chart->area));
}

static gboolean
on_query_tooltip (Chart *chart, int x, G_GNUC_UNUSED int y, G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autoptr (GString) text = g_string_new (NULL);

  describe_bar (chart, find_bar (chart, x), text);
  gtk_tooltip_set_text (tooltip, text->str);
  return TRUE;
}

static void
on_chart_pressed (Chart *chart, G_GNUC_UNUSED int n_presses, double x)
{
  gtk_spin_button_set_value (chart->limit, find_bar (chart, x));
}

static void
update_chart (Chart *chart, const TwHistogram *counts)
{
  g_autoptr (GString) text = g_string_new (NULL);

  chart->counts = *counts;
  for (int bar = 0; bar < counts->length; bar++) {
    g_string_append (text, bar ? "\n" : "");
    describe_bar (chart, bar, text);
  }
  tw_widget_set_name (chart->area, text->str);
  gtk_widget_queue_draw (chart->area);
}

/* Setting a spin button rewrites its text, which would disturb typing. */
static void
show_number (GtkSpinButton *spin, double value)
{
  if (g_ascii_strtod (gtk_editable_get_text (GTK_EDITABLE (spin)), NULL) != value)
    gtk_spin_button_set_value (spin, value);
}

static void
update (TwBoardPickPanel *self)
{
  TwBoardOptions options = tw_board_editor_get_options (self->editor);
  TwCensusCounts counts = tw_census_count (tw_board_editor_get_census (self->editor), options.filter);
  g_autofree char *distinct = format_count (counts.distinct);
  g_autofree char *playable = format_count (counts.playable);
  g_autofree char *matches =
    counts.distinct ? g_strdup_printf (ngettext ("%s board matches", "%s boards match", counts.distinct), distinct)
                    : g_strdup (_ ("No board matches"));
  g_autofree char *detail =
    counts.distinct ? g_strdup_printf (_ ("Of %s playable. A board turned upside down counts once."), playable)
                    : g_strdup_printf (_ ("More than %d walls always cut a square off."), TW_MOST_WALLS);

  show_number (self->walls, options.filter.min_walls);
  show_number (self->dead_ends, options.filter.max_dead_ends);
  show_number (self->fours, options.filter.max_fours);
  show_number (self->seed, options.seed);
  update_chart (&self->by_dead_ends, &counts.dead_ends);
  update_chart (&self->by_fours, &counts.fours);
  tw_label_update (self->matches, matches);
  tw_widget_set_class (GTK_WIDGET (self->matches), "warning", counts.distinct == 0);
  tw_label_update (self->detail, detail);
}

/* Follows each key press, as far as what is typed is a number in range. */
static void
on_typed (TwBoardPickPanel *self, GtkSpinButton *spin)
{
  TwBoardOptions options = tw_board_editor_get_options (self->editor);
  guint64 most = (guint64) gtk_adjustment_get_upper (gtk_spin_button_get_adjustment (spin)), value;

  if (self->panel.updating ||
      !g_ascii_string_to_unsigned (gtk_editable_get_text (GTK_EDITABLE (spin)), 10, 0, most, &value, NULL))
    return;
  if (spin == self->walls) {
    options.filter.min_walls = (int) value;
  } else if (spin == self->dead_ends) {
    options.filter.max_dead_ends = (int) value;
  } else if (spin == self->fours) {
    options.filter.max_fours = (int) value;
  } else if (value != options.seed) {
    options.seed = value;
    options.seed_is_spent = FALSE;
  }
  tw_board_editor_set_options (self->editor, options);
}

/* Enter asks for that very seed's board, even if it was the last one picked. */
static void
on_seed_entered (TwBoardPickPanel *self)
{
  TwBoardOptions options = tw_board_editor_get_options (self->editor);

  options.seed_is_spent = FALSE;
  tw_board_editor_set_options (self->editor, options);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.board-pick", NULL);
}

static void
set_up_chart (Chart *chart, GtkDrawingArea *area, GtkSpinButton *limit, gboolean of_fours)
{
  *chart = (Chart){ .area = GTK_WIDGET (area), .limit = limit, .of_fours = of_fours };
  gtk_drawing_area_set_draw_func (area, draw_chart, chart, NULL);
  g_signal_connect_swapped (area, "query-tooltip", G_CALLBACK (on_query_tooltip), chart);
  g_signal_connect_swapped (tw_add_controller (area, gtk_gesture_click_new ()), "pressed",
                            G_CALLBACK (on_chart_pressed), chart);
}

GtkWidget *
tw_board_pick_panel_new (TwBoardEditor *editor)
{
  TwBoardPickPanel *self = make_panel (TW_EDITOR (editor), TW_PANEL_WAITS);
  GtkSpinButton *spins[] = { self->walls, self->dead_ends, self->fours, self->seed };

  self->editor = editor;
  set_up_chart (&self->by_dead_ends, self->dead_end_chart, self->dead_ends, FALSE);
  set_up_chart (&self->by_fours, self->four_chart, self->fours, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (spins); i++)
    tw_connect (spins[i], "changed", on_typed, self);
  tw_connect (gtk_editable_get_delegate (GTK_EDITABLE (self->seed)), "activate", on_seed_entered, self);
  return GTK_WIDGET (self);
}
