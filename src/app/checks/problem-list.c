#include "app/checks/problem-list.h"

#include "app/shell/window.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/checks/checklist.h"
#include "edit/things/problem-fix.h"

#include <glib/gi18n.h>

#define MOST_SHOWN 100

typedef struct {
  GtkListBoxRow parent_instance;
  GtkWidget *icon, *remedies;
  GtkLabel *message, *place;
  GtkButton *show, *fix, *intended;
} TwProblemRow;

TW_DEFINE_WIDGET (TwProblemRow, tw_problem_row, GtkListBoxRow, GTK_TYPE_LIST_BOX_ROW, "checks/problem-row.ui",
                  TW_CHILD (icon), TW_CHILD (message), TW_CHILD (place), TW_CHILD (remedies), TW_CHILD (show),
                  TW_CHILD (fix), TW_CHILD (intended))

typedef struct {
  TwPanel panel;
  GtkLabel *summary, *more;
  GtkListBox *list;
  GtkCheckButton *with_intended;

  TwSurvey *survey;
  guint problems[MOST_SHOWN]; /* each row's index in the report */
  int chosen_row;
  gboolean wants_revealing;
} TwProblemList;

TW_DEFINE_PANEL (TwProblemList, tw_problem_list, "checks/problem-list.ui", TW_CHILD (summary), TW_CHILD (more),
                 TW_CHILD (list), TW_CHILD (with_intended))

/* The last is for one that is marked as intended. */
static const struct {
  const char *icon, *style;
} severities[TW_N_SEVERITIES + 1] = { { "dialog-error-symbolic", "error" },
                                      { "dialog-warning-symbolic", "warning" },
                                      { "dialog-information-symbolic", "dim-label" },
                                      { "object-select-symbolic", "dim-label" } };

void
tw_show_moves (GtkWidget *inside, const GArray *moves)
{
  g_autofree char *text = tw_moves_to_string (moves);

  gtk_widget_activate_action (inside, "win.show-me", "s", text);
}

void
tw_go_to_problem (GtkWidget *inside, const TwProblem *problem)
{
  TwWindow *window = tw_window_of (inside);
  const TwShared *shared = tw_window_get_shared (window);
  TwPlace place = tw_problem_get_place (problem, tw_window_get_adventure (window));

  tw_survey_show_problem (tw_survey_get (shared->maze), problem);
  if (place.page == TW_PAGE_BATTLEMAPS)
    tw_editor_go_to (TW_EDITOR (shared->battle), &place);
  else if (place.page == TW_PAGE_WORLD)
    tw_editor_go_to (TW_EDITOR (shared->zones), &place);
  else if (place.page == TW_PAGE_DATA)
    tw_data_editor_show (shared->data, place.index, place.tile.y, place.tile.x - 1);
  else if (place.page == TW_PAGE_EVENTS)
    tw_event_editor_choose (shared->events, place.index, place.event);
  if (place.page != TW_PAGE_ANY && place.page != tw_window_get_page (window)) {
    tw_window_show_page (window, place.page);
    gtk_widget_activate_action (GTK_WIDGET (window), "win.check", NULL);
  }
}

static void
on_show_clicked (TwProblemList *self)
{
  const TwProblem *problem = tw_survey_get_problem (self->survey);

  if (problem && problem->moves)
    tw_show_moves (GTK_WIDGET (self), problem->moves);
}

static TwProblemRow *
get_row (TwProblemList *self, int index)
{
  TwProblemRow *row = (TwProblemRow *) gtk_list_box_get_row_at_index (self->list, index);

  if (row)
    return row;
  row = g_object_new (tw_problem_row_get_type (), NULL);
  tw_connect (row->show, "clicked", on_show_clicked, self);
  g_signal_connect_swapped (row->fix, "clicked", G_CALLBACK (tw_maze_fix_problem), self->panel.followed);
  g_signal_connect_swapped (row->intended, "clicked", G_CALLBACK (tw_survey_toggle_intended), self->survey);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return row;
}

static void
name_button (GtkButton *button, const char *label)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  if (!label)
    return;
  tw_label_update (GTK_LABEL (gtk_button_get_child (button)), label);
  tw_widget_set_name (GTK_WIDGET (button), label);
}

static void
show_problem (TwProblemList *self, int index, const TwProblem *problem, int n_folded, const TwAdventure *adventure)
{
  g_autofree char *message = tw_checklist_describe (problem, n_folded);
  TwProblemRow *row = get_row (self, index);
  TwSeverity severity = problem->intended ? TW_N_SEVERITIES : problem->check->severity;
  g_autoptr (GString) detail = g_string_new (problem->intended ? _ ("Intended") : tw_severity_describe (severity));
  gboolean is_chosen = problem == tw_survey_get_problem (self->survey);
  const char *fix = problem->check->fix_label && !problem->lacks_fix ? _ (problem->check->fix_label) : NULL;

  if (problem->at.floor >= 0) {
    g_autofree char *where = tw_adventure_describe_location (adventure, problem->at);

    g_string_append_printf (detail, " · %s", where);
  }
  if (fix && !is_chosen && !problem->intended)
    g_string_append_printf (detail, " · %s", _ ("Click for a fix"));

  gtk_image_set_from_icon_name (GTK_IMAGE (row->icon), severities[severity].icon);
  gtk_widget_set_css_classes (row->icon, (const char *[]){ severities[severity].style, NULL });
  tw_label_update (row->message, message);
  tw_label_update (row->place, detail->str);
  tw_widget_set_name (GTK_WIDGET (row), message);
  gtk_widget_set_visible (row->remedies, is_chosen && n_folded == 1 && problem->check->stage != TW_CHECK_LAST);
  if (!is_chosen)
    return;
  self->chosen_row = index;
  gtk_widget_set_visible (GTK_WIDGET (row->show), problem->moves != NULL);
  name_button (row->fix, fix);
  name_button (row->intended, problem->intended ? _ ("Unmark as Intended") : _ ("Mark as Intended"));
}

/* The first frame lays the opened row out, and the second scrolls to it. */
static gboolean
reveal_row (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED gpointer user_data)
{
  TwProblemList *self = (TwProblemList *) widget;
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t box;

  if (self->wants_revealing) {
    self->wants_revealing = FALSE;
    return G_SOURCE_CONTINUE;
  }
  if (row && gtk_widget_compute_bounds (row, viewport, &box)) {
    double top = gtk_adjustment_get_value (scroll) + box.origin.y;

    gtk_adjustment_clamp_page (scroll, top, top + box.size.height);
  }
  return G_SOURCE_REMOVE;
}

static void
update_rows (TwProblemList *self, const TwReport *report)
{
  gboolean with_intended = gtk_check_button_get_active (self->with_intended);
  g_autofree char *more = NULL;
  g_autofree char *intended = NULL;
  int count = 0, n_intended = 0;
  const TwCheck *folded = NULL;

  self->chosen_row = -1;
  for (guint i = 0; report && i < report->problems->len; i++) {
    const TwProblem *problem = report->problems->pdata[i];
    int n_folded = tw_checklist_fold (report, problem, tw_survey_get_problem (self->survey), &folded);

    if (!n_folded || tw_checklist_covers (problem))
      continue;
    n_intended += problem->intended;
    if ((with_intended || !problem->intended) && count++ < MOST_SHOWN) {
      self->problems[count - 1] = i;
      show_problem (self, count - 1, problem, n_folded, report->movement->adventure);
    }
  }
  tw_list_box_truncate (self->list, count);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, self->chosen_row));

  more = g_strdup_printf (_ ("The worst %d of %d are listed."), MOST_SHOWN, count);
  intended =
    g_strdup_printf (ngettext ("Show %d marked as intended", "Show %d marked as intended", n_intended), n_intended);
  g_object_set (self->more, "label", more, "visible", count > MOST_SHOWN, NULL);
  g_object_set (self->with_intended, "label", intended, "visible", n_intended > 0, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
}

/* Until the quick checks are in, the last answer stays in its place, greyed. */
static void
update (TwProblemList *self)
{
  TwBackgroundCheck *check = tw_survey_get_check (self->survey);
  g_autofree char *counts = tw_checklist_count_problems (check, TW_SEVERITY_ERROR);
  int was_chosen = self->chosen_row;

  tw_label_update (self->summary, !tw_background_check_is_done (check) ? _ ("Checking…")
                                  : *counts                            ? counts
                                                                       : _ ("No problems"));
  tw_widget_set_class (GTK_WIDGET (self->list), "dim-label", !tw_background_check_is_current (check));
  update_rows (self, tw_background_check_get_report (check));
  if (self->chosen_row >= 0 && self->chosen_row != was_chosen) {
    self->wants_revealing = TRUE;
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_row, NULL, NULL);
  }
}

static void
on_row_activated (TwProblemList *self, GtkListBoxRow *row)
{
  const GPtrArray *problems = tw_background_check_get_report (tw_survey_get_check (self->survey))->problems;
  guint index = self->problems[gtk_list_box_row_get_index (row)];

  if (index < problems->len)
    tw_go_to_problem (GTK_WIDGET (self), problems->pdata[index]);
}

GtkWidget *
tw_problem_list_new (const TwShared *shared)
{
  TwProblemList *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->survey = tw_survey_get (shared->maze);
  self->chosen_row = -1;
  tw_connect (self->list, "row-activated", on_row_activated, self);
  tw_connect (self->with_intended, "toggled", tw_panel_refresh, self);
  return GTK_WIDGET (self);
}
