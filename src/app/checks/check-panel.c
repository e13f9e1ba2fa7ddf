#include "app/checks/check-panel.h"

#include "app/events/event-page.h"
#include "app/shell/window.h"
#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/maze/event-tools.h"
#include "edit/maze/survey.h"

#include <glib/gi18n.h>

#define MOST_SHOWN 100

typedef struct {
  TwOldPanel panel;
  TwSurvey *survey;
  guint problems[MOST_SHOWN]; /* each row's index in the report */
} CheckPanel;

static const struct {
  const char *icon, *style;
} severities[TW_N_SEVERITIES] = { { "dialog-error-symbolic", "error" },
                                  { "dialog-warning-symbolic", "warning" },
                                  { "dialog-information-symbolic", "dim-label" } };

/* TW_N_SEVERITIES shows that all is well. */
static void
show_severity (GtkWidget *image, TwSeverity severity)
{
  gtk_image_set_from_icon_name (GTK_IMAGE (image),
                                severity < TW_N_SEVERITIES ? severities[severity].icon : "object-select-symbolic");
  gtk_widget_set_css_classes (
    image, (const char *[]){ severity < TW_N_SEVERITIES ? severities[severity].style : "success", NULL });
}

static char *
summarise (const TwReport *report)
{
  int counts[TW_N_SEVERITIES];
  GString *text = g_string_new (NULL);

  for (TwSeverity severity = 0; severity < TW_N_SEVERITIES; severity++)
    counts[severity] = report ? tw_report_count (report, severity) : 0;
  for (TwSeverity severity = 0; severity < TW_N_SEVERITIES; severity++) {
    int n = counts[severity];

    if (!n)
      continue;
    g_string_append (text, text->len ? " · " : "");
    g_string_append_printf (text,
                            severity == TW_SEVERITY_ERROR     ? ngettext ("%d error", "%d errors", n)
                            : severity == TW_SEVERITY_WARNING ? ngettext ("%d warning", "%d warnings", n)
                                                              : ngettext ("%d note", "%d notes", n),
                            n);
  }
  if (!text->len)
    g_string_append (text, report ? _ ("No problems") : _ ("Checking…"));
  return g_string_free (text, FALSE);
}

static GObject *
get_row (CheckPanel *self, int index)
{
  static const char *const parts[] = { "icon", "message", "place" };
  GtkListBox *list = tw_old_panel_get (self, "list");
  GObject *row = G_OBJECT (gtk_list_box_get_row_at_index (list, index));
  g_autoptr (GtkBuilder) builder = NULL;

  if (row)
    return row;
  builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/checks/problem-row.ui"));
  row = gtk_builder_get_object (builder, "row");
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_set_data (row, parts[i], gtk_builder_get_object (builder, parts[i]));
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
show_problem (CheckPanel *self, int index, const TwProblem *problem, const TwAdventure *adventure)
{
  GObject *row = get_row (self, index);
  g_autoptr (GString) detail =
    g_string_new (problem->intended ? _ ("Intended") : tw_severity_describe (problem->check->severity));

  if (problem->at.floor >= 0) {
    g_autofree char *where = tw_adventure_describe_location (adventure, problem->at);

    g_string_append_printf (detail, " · %s", where);
  }

  show_severity (g_object_get_data (row, "icon"), problem->intended ? TW_N_SEVERITIES : problem->check->severity);
  tw_label_update (g_object_get_data (row, "message"), problem->message);
  tw_label_update (g_object_get_data (row, "place"), detail->str);
  tw_widget_set_name (GTK_WIDGET (row), problem->message);
  if (problem == tw_survey_get_problem (self->survey))
    gtk_list_box_select_row (tw_old_panel_get (self, "list"), GTK_LIST_BOX_ROW (row));
}

static void
update_list (CheckPanel *self, const TwReport *report)
{
  gboolean with_intended = gtk_check_button_get_active (tw_old_panel_get (self, "with_intended"));
  GtkListBox *list = tw_old_panel_get (self, "list");
  g_autofree char *more = NULL;
  g_autofree char *intended = NULL;
  int count = 0, n_intended = 0;
  GtkListBoxRow *row;

  gtk_list_box_unselect_all (list);
  for (guint i = 0; report && i < report->problems->len; i++) {
    const TwProblem *problem = report->problems->pdata[i];

    n_intended += problem->intended;
    if ((with_intended || !problem->intended) && count++ < MOST_SHOWN) {
      self->problems[count - 1] = i;
      show_problem (self, count - 1, problem, report->movement->adventure);
    }
  }
  while ((row = gtk_list_box_get_row_at_index (list, count)))
    gtk_list_box_remove (list, GTK_WIDGET (row));

  more = g_strdup_printf (_ ("The worst %d of %d are listed."), MOST_SHOWN, count);
  intended =
    g_strdup_printf (ngettext ("Show %d marked as intended", "Show %d marked as intended", n_intended), n_intended);
  g_object_set (tw_old_panel_get (self, "more"), "label", more, "visible", count > MOST_SHOWN, NULL);
  g_object_set (tw_old_panel_get (self, "with_intended"), "label", intended, "visible", n_intended > 0, NULL);
  gtk_widget_set_visible (GTK_WIDGET (list), count > 0);
}

static void
update (TwOldPanel *panel)
{
  CheckPanel *self = (CheckPanel *) panel;
  const TwReport *report = tw_background_check_get_report (tw_survey_get_check (self->survey));
  const TwProblem *problem = tw_survey_get_problem (self->survey);
  g_autofree char *summary = summarise (report);
  g_autofree char *overlay = tw_survey_describe (self->survey);
  g_autofree char *keys = tw_survey_describe_keys (self->survey);

  tw_label_update (tw_old_panel_get (self, "summary"), summary);
  update_list (self, report);
  gtk_widget_set_visible (tw_old_panel_get (self, "place_entrance"),
                          tw_maze_editor_get_floor (panel->editor) &&
                            !tw_maze_editor_get_adventure (panel->editor)->entrances->len);
  gtk_drop_down_set_selected (tw_old_panel_get (self, "overlay"), tw_survey_get_kind (self->survey));
  g_object_set (tw_old_panel_get (self, "overlay_status"), "label", overlay, "visible", *overlay != '\0', NULL);
  tw_label_update (tw_old_panel_get (self, "keys"), keys);
  gtk_widget_set_visible (tw_old_panel_get (self, "key_section"), *keys != '\0');

  gtk_widget_set_visible (tw_old_panel_get (self, "remedies"),
                          gtk_list_box_get_selected_row (tw_old_panel_get (self, "list")) != NULL);
  if (!problem)
    return;
  gtk_widget_set_visible (tw_old_panel_get (self, "fix"), problem->check->fix != NULL);
  if (problem->check->fix)
    gtk_button_set_label (tw_old_panel_get (self, "fix"), _ (problem->check->fix_label));
  gtk_button_set_label (tw_old_panel_get (self, "intended"),
                        problem->intended ? _ ("Unmark as Intended") : _ ("Mark as Intended"));
}

static void
on_row_activated (CheckPanel *self, GtkListBoxRow *row)
{
  TwWindow *window = TW_WINDOW (gtk_widget_get_root (self->panel.widget));
  const GPtrArray *problems = tw_background_check_get_report (tw_survey_get_check (self->survey))->problems;
  guint index = self->problems[gtk_list_box_row_get_index (row)];
  const TwProblem *problem = index < problems->len ? problems->pdata[index] : NULL;
  TwPlace place =
    problem ? tw_problem_get_place (problem, tw_maze_editor_get_adventure (self->panel.editor)) : TW_NOWHERE;

  tw_survey_show_problem (self->survey, problem);
  if (place.page == TW_PAGE_BATTLEMAPS) {
    tw_editor_go_to (TW_EDITOR (tw_window_get_shared (window)->battle), &place);
    tw_window_show_page (window, place.page);
  } else if (place.page == TW_PAGE_EVENTS) {
    tw_event_editor_choose (tw_event_page_get_editor (window), place.index, place.event);
    tw_window_show_page (window, place.page);
  }
}

static void
on_overlay_chosen (CheckPanel *self)
{
  if (!self->panel.updating)
    tw_survey_set_kind (self->survey, gtk_drop_down_get_selected (tw_old_panel_get (self, "overlay")));
}

static void
fix (CheckPanel *self)
{
  tw_survey_fix (self->survey);
}

static void
toggle_intended (CheckPanel *self)
{
  tw_survey_toggle_intended (self->survey);
}

GtkWidget *
tw_check_panel_new (TwMazeEditor *editor)
{
  CheckPanel *self = tw_old_panel_new ("checks/check", sizeof (CheckPanel), editor, update);

  self->survey = tw_survey_get (editor);
  tw_widget_set_name (tw_old_panel_get (self, "overlay"), _ ("Overlay"));
  tw_widget_set_label (tw_old_panel_get (self, "place_entrance"), _ ("Place an Entrance"), tw_tool_entrance.key);
  tw_old_panel_connect (self, "list", "row-activated", G_CALLBACK (on_row_activated));
  tw_old_panel_connect (self, "overlay", "notify::selected", G_CALLBACK (on_overlay_chosen));
  tw_old_panel_connect (self, "with_intended", "toggled", G_CALLBACK (tw_old_panel_refresh));
  tw_old_panel_connect (self, "fix", "clicked", G_CALLBACK (fix));
  tw_old_panel_connect (self, "intended", "clicked", G_CALLBACK (toggle_intended));
  return self->panel.widget;
}

static void
update_button (GtkButton *button, TwBackgroundCheck *check)
{
  const TwReport *report = tw_background_check_get_report (check);
  GtkWidget *icon = gtk_widget_get_first_child (gtk_button_get_child (button));
  g_autofree char *summary = summarise (report);
  g_autofree char *label = g_strdup_printf (_ ("Check: %s"), summary);
  g_autofree char *number = NULL;
  TwSeverity worst = 0;

  while (worst < TW_N_SEVERITIES && (!report || tw_report_count (report, worst) == 0))
    worst++;
  number = g_strdup_printf ("%d", worst < TW_N_SEVERITIES ? tw_report_count (report, worst) : 0);
  show_severity (icon, worst);
  g_object_set (gtk_widget_get_next_sibling (icon), "label", number, "visible", worst < TW_N_SEVERITIES, NULL);
  tw_widget_set_label (GTK_WIDGET (button), label, "<Control><Shift>m");
}

static void
add_button (TwWindow *window)
{
  GtkButton *button = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.check", "width-request", 52, "focus-on-click",
                                    FALSE, "has-frame", FALSE, NULL);
  TwBackgroundCheck *check = tw_survey_get_check (tw_survey_get (tw_window_get_shared (window)->maze));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_box_append (GTK_BOX (content), gtk_image_new ());
  gtk_box_append (GTK_BOX (content), gtk_label_new (NULL));
  gtk_button_set_child (button, content);
  g_signal_connect_object (check, "checked", G_CALLBACK (update_button), button, G_CONNECT_SWAPPED);
  update_button (button, check);
  tw_header_bar_add_button (tw_window_get_header (window), GTK_WIDGET (button));
}

const TwFeature tw_checks_feature = { .attach = add_button };
