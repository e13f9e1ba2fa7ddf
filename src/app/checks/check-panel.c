#include "app/checks/check-panel.h"

#include "app/checks/problem-list.h"
#include "app/shell/lazy.h"
#include "app/shell/window.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/checks/checklist.h"
#include "edit/things/thing-selection.h"
#include "edit/world/zone-editor.h"
#include "model/things/thing.h"

#include <glib/gi18n.h>

typedef struct {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *text, *steps;
  GtkButton *place, *remedy;
  GtkWidget *second_line;

  TwGoal goal;
} TwGoalRow;

TW_DEFINE_WIDGET (TwGoalRow, tw_goal_row, GtkBox, GTK_TYPE_BOX, "checks/goal-row.ui", TW_CHILD (icon), TW_CHILD (text),
                  TW_CHILD (steps), TW_CHILD (place), TW_CHILD (remedy), TW_CHILD (second_line))

typedef struct {
  TwPanel panel;
  GtkBox *body, *goals;
  GtkWidget *heading, *close, *footer;
  GtkExpander *overlays;
  GtkDropDown *overlay;
  GtkLabel *overlay_status;

  TwSurvey *survey;
  TwOverlayKind kind;
} TwCheckPanel;

TW_DEFINE_PANEL (TwCheckPanel, tw_check_panel, "checks/check-panel.ui", TW_CHILD (body), TW_CHILD (goals),
                 TW_CHILD (heading), TW_CHILD (close), TW_CHILD (footer), TW_CHILD (overlays), TW_CHILD (overlay),
                 TW_CHILD (overlay_status))

typedef struct {
  GtkButton parent_instance;
  GtkImage *icon;
  GtkLabel *words;
  GtkWidget *proof, *warning;

  gboolean is_waiting; /* for the click that finishes a thing */
} TwVerdictButton;

TW_DEFINE_WIDGET (TwVerdictButton, tw_verdict_button, GtkButton, GTK_TYPE_BUTTON, "checks/verdict-button.ui",
                  TW_CHILD (icon), TW_CHILD (proof), TW_CHILD (words), TW_CHILD (warning))

static const struct {
  const char *icon, *style, *name;
} standings[TW_N_STANDINGS] = {
  [TW_STANDING_TO_DO] = { "radio-symbolic", "dim-label", N_ ("To do") },
  [TW_STANDING_CHECKING] = { "content-loading-symbolic", "dim-label", N_ ("Checking…") },
  [TW_STANDING_MET] = { "object-select-symbolic", "success", N_ ("Done") },
  [TW_STANDING_UNKNOWN] = { "dialog-warning-symbolic", "warning", N_ ("Not decided") },
  [TW_STANDING_FAILED] = { "dialog-error-symbolic", "error", N_ ("Not met") },
};

static const struct {
  const char *label, *name;
} remedies[TW_N_REMEDIES] = {
  [TW_REMEDY_PLACE_ENTRANCE] = { N_ ("Add"), N_ ("Place an Entrance") },
  [TW_REMEDY_PLACE_ENDING] = { N_ ("Add"), N_ ("Place an Ending") },
  [TW_REMEDY_PLACE_START] = { N_ ("Add"), N_ ("Place the Start") },
  [TW_REMEDY_SHOW_PROBLEM] = { N_ ("Go There"), N_ ("Go There") },
  [TW_REMEDY_SHOW_SOLUTION] = { N_ ("Show Me"), N_ ("Show Me the Solution") },
  [TW_REMEDY_TRY_HARDER] = { N_ ("Try Harder"), N_ ("Try Harder") },
};

static void
show_standing (GtkImage *icon, TwStanding standing)
{
  gtk_image_set_from_icon_name (icon, standings[standing].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ standings[standing].style, NULL });
}

/* A button that follows a long text has a line of its own. */
static void
show_goal (TwGoalRow *row, TwChecklistItem item)
{
  GtkButton *button =
    item.remedy == TW_REMEDY_SHOW_SOLUTION || item.remedy == TW_REMEDY_TRY_HARDER ? row->remedy : row->place;
  g_autofree char *steps = tw_describe_steps (item.steps);

  gtk_widget_set_visible (GTK_WIDGET (row), item.text != NULL);
  if (!item.text)
    return;
  show_standing (row->icon, item.standing);
  tw_widget_set_name (GTK_WIDGET (row->icon), _ (standings[item.standing].name));
  tw_label_update (row->text, item.text);
  tw_label_update (row->steps, item.steps ? steps : "");
  gtk_widget_set_visible (GTK_WIDGET (row->place), button == row->place && item.remedy != TW_REMEDY_NONE);
  gtk_widget_set_visible (row->second_line, button == row->remedy);
  if (item.remedy == TW_REMEDY_NONE)
    return;
  gtk_button_set_label (button, _ (remedies[item.remedy].label));
  tw_widget_set_name (GTK_WIDGET (button), _ (remedies[item.remedy].name));
}

static void
place (TwWindow *window, TwThingKind kind)
{
  tw_window_show_page (window, TW_PAGE_MAZE);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.offer", "s", tw_things[kind].id);
}

static void
place_start (TwWindow *window)
{
  tw_window_show_page (window, TW_PAGE_WORLD);
  tw_zone_editor_ask_for_start (tw_window_get_shared (window)->zones);
}

static void
on_remedy_clicked (TwGoalRow *row)
{
  TwWindow *window = tw_window_of (row);
  TwBackgroundCheck *check = tw_survey_get_check (tw_survey_get (tw_window_get_maze (window)));
  TwChecklistItem item = tw_checklist_get (check, row->goal);

  if (item.remedy == TW_REMEDY_SHOW_PROBLEM)
    tw_go_to_problem (GTK_WIDGET (row), item.problem);
  else if (item.remedy == TW_REMEDY_SHOW_SOLUTION)
    tw_show_moves (GTK_WIDGET (row), tw_background_check_get_report (check)->solution);
  else if (item.remedy == TW_REMEDY_TRY_HARDER)
    tw_background_check_try_harder (check);
  else if (item.remedy == TW_REMEDY_PLACE_START)
    place_start (window);
  else if (item.remedy != TW_REMEDY_NONE)
    place (window, item.remedy == TW_REMEDY_PLACE_ENTRANCE ? TW_THING_ENTRANCE : TW_THING_ENDING);
}

static void
update (TwCheckPanel *self)
{
  g_autofree char *status = tw_survey_describe (self->survey);

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->goals)); row;
       row = gtk_widget_get_next_sibling (row))
    show_goal ((TwGoalRow *) row, tw_checklist_get (tw_survey_get_check (self->survey), ((TwGoalRow *) row)->goal));

  /* A key can choose an overlay too. */
  if (self->kind != tw_survey_get_kind (self->survey))
    gtk_expander_set_expanded (self->overlays, TRUE);
  self->kind = tw_survey_get_kind (self->survey);
  gtk_drop_down_set_selected (self->overlay, self->kind);
  g_object_set (self->overlay_status, "label", status, "visible", *status != '\0', NULL);
}

static void
on_overlay_chosen (TwCheckPanel *self)
{
  if (!self->panel.updating)
    tw_survey_set_kind (self->survey, gtk_drop_down_get_selected (self->overlay));
}

GtkWidget *
tw_check_panel_new (const TwShared *shared)
{
  TwCheckPanel *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->survey = tw_survey_get (shared->maze);
  for (TwGoal goal = 0; goal < TW_N_GOALS; goal++) {
    TwGoalRow *row = g_object_new (tw_goal_row_get_type (), NULL);

    row->goal = goal;
    tw_connect (row->place, "clicked", on_remedy_clicked, row);
    tw_connect (row->remedy, "clicked", on_remedy_clicked, row);
    gtk_box_append (self->goals, GTK_WIDGET (row));
  }
  gtk_box_append (self->body, tw_problem_list_new (shared));
  tw_widget_set_name (GTK_WIDGET (self->overlay), _ ("Overlay"));
  tw_connect (self->overlay, "notify::selected", on_overlay_chosen, self);
  return GTK_WIDGET (self);
}

static void
on_close_clicked (TwCheckPanel *self)
{
  tw_window_show_aside (tw_window_of (self), FALSE);
}

static GtkWidget *
build_aside (const TwShared *shared)
{
  TwCheckPanel *self = (TwCheckPanel *) tw_check_panel_new (shared);

  gtk_widget_set_visible (self->heading, TRUE);
  gtk_widget_set_visible (self->footer, FALSE);
  tw_widget_set_label (self->close, _ ("Close the Problems"), NULL);
  tw_connect (self->close, "clicked", on_close_clicked, self);
  return GTK_WIDGET (self);
}

static void
update_button (TwVerdictButton *self, TwBackgroundCheck *check)
{
  TwStanding standing;
  g_autofree char *words = tw_checklist_summarise (check, self->is_waiting, &standing);
  g_autofree char *rest = tw_checklist_count_problems (check, TW_SEVERITY_WARNING);
  g_autoptr (GString) label = g_string_new (NULL);

  g_string_printf (label, _ ("Check: %s"), words);
  if (standing != TW_STANDING_CHECKING && *rest)
    g_string_append_printf (label, " · %s", rest);
  show_standing (self->icon, standing);
  tw_label_update (self->words, words);
  gtk_widget_set_visible (self->warning,
                          (standing == TW_STANDING_MET || standing == TW_STANDING_TO_DO) &&
                            tw_report_count (tw_background_check_get_report (check), TW_SEVERITY_WARNING) > 0);
  tw_widget_set_label (GTK_WIDGET (self), label->str, "<Control><Shift>m");
  gtk_widget_set_visible (self->proof, standing == TW_STANDING_MET && tw_background_check_get_report (check)->solution);
}

static void
on_editor_changed (TwVerdictButton *self, TwMazeEditor *editor)
{
  if (self->is_waiting == (tw_maze_get_request (editor) != NULL))
    return;
  self->is_waiting = !self->is_waiting;
  update_button (self, tw_survey_get_check (tw_survey_get (editor)));
}

static void
attach (TwWindow *window)
{
  TwVerdictButton *button = g_object_new (tw_verdict_button_get_type (), NULL);
  TwBackgroundCheck *check = tw_survey_get_check (tw_survey_get (tw_window_get_maze (window)));

  tw_connect (check, "checked", update_button, button);
  tw_connect (check, "outdated", update_button, button);
  tw_connect (tw_window_get_maze (window), "changed", on_editor_changed, button);
  update_button (button, check);
  tw_header_bar_add_button (tw_window_get_header (window), GTK_WIDGET (button));
  tw_window_set_aside (window, tw_lazy_new (build_aside, tw_window_get_shared (window)), TW_PAGE_MAZE);
}

const TwFeature tw_checks_feature = { .attach = attach };
