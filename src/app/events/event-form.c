#include "app/events/event-form.h"

#include "app/events/event-widgets.h"
#include "app/widgets/button-keys.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define NO_PATH ((TwRulePath){ -1, TW_BRANCH_THEN, TW_WHOLE_RULE })
#define LABEL_WIDTH 84

TwRuleField *
tw_event_form_add_field (TwEventForm *self, TwRulePath path, GtkWidget *widget, void (*show) (TwRuleField *field))
{
  TwRuleField *field = g_memdup2 (&(TwRuleField){ self, path, NULL, widget, show }, sizeof (TwRuleField));

  g_ptr_array_add (self->fields, field);
  return field;
}

gboolean
tw_event_form_is_live (const TwEventForm *self)
{
  return !self->panel.updating && !self->idle;
}

static guint64
get_revision (const TwEventForm *self)
{
  return tw_document_get_revision (tw_event_editor_get_document (self->editor));
}

void
tw_rule_field_begin_typing (const TwRuleField *self)
{
  self->form->typing = self;
  self->form->typed_revision = 0;
}

void
tw_rule_field_end_typing (const TwRuleField *self)
{
  self->form->typed_revision = get_revision (self->form);
}

static const TwRule *
get_rule (const TwRuleField *field)
{
  return tw_rules_get_rule (field->form->editor, field->path);
}

static void
show_trigger (TwRuleField *field)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (field->widget), get_rule (field)->when);
}

static void
on_trigger_chosen (TwRuleField *field)
{
  if (tw_event_form_is_live (field->form))
    tw_rules_set_trigger (field->form->editor, field->path, gtk_drop_down_get_selected (GTK_DROP_DOWN (field->widget)));
}

static void
show_side (TwRuleField *field)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (field->widget), tw_rule_get_side (get_rule (field)));
  gtk_widget_set_visible (field->widget, tw_rule_takes_side (get_rule (field)));
}

static void
on_side_chosen (TwRuleField *field)
{
  if (tw_event_form_is_live (field->form))
    tw_rules_set_side (field->form->editor, field->path, gtk_drop_down_get_selected (GTK_DROP_DOWN (field->widget)));
}

static void
show_needs (TwRuleField *field)
{
  tw_editable_update (GTK_EDITABLE (field->widget), get_rule (field)->needs);
}

static void
on_needs_typed (TwRuleField *field, GtkEditable *entry)
{
  if (!tw_event_form_is_live (field->form))
    return;
  tw_rule_field_begin_typing (field);
  tw_rules_set_needs (field->form->editor, field->path, gtk_editable_get_text (entry));
  tw_rule_field_end_typing (field);
}

static void
show_otherwise (TwRuleField *field)
{
  gtk_widget_set_visible (field->widget,
                          tw_rule_is_locked (get_rule (field)) || get_rule (field)->actions[TW_BRANCH_ELSE]->len);
}

/* See change_part in event-actions.c. */
static char *
spell_target (const char *verb, TwRulePath path)
{
  return g_strdup_printf ("%s %d %u %d", verb, path.rule, path.branch, path.action);
}

/* A move that cannot be made has a hidden button, or its key would go on to move the rule round an action. */
static void
add_buttons (TwEventForm *self, GtkBox *box, GtkWidget *part, TwRulePath path)
{
  static const struct {
    const char *verb, *icon;
    int for_rule, for_action;
    int offset;
  } buttons[] = {
    { "up", "go-up-symbolic", TW_KEY_RAISE_RULE, TW_KEY_RAISE_ACTION, -1 },
    { "down", "go-down-symbolic", TW_KEY_LOWER_RULE, TW_KEY_LOWER_ACTION, 1 },
    { "remove", "window-close-symbolic", TW_KEY_REMOVE_RULE, TW_KEY_REMOVE_ACTION, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++) {
    g_autofree char *target = spell_target (buttons[i].verb, path);
    GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", buttons[i].icon, "has-frame", FALSE, "action-target",
                    g_variant_new_string (target), "action-name", "win.event-part", NULL);

    gtk_widget_set_visible (button, tw_rules_can_move (self->editor, path, buttons[i].offset));
    gtk_widget_add_css_class (button, "event-small");
    tw_button_set_key (button,
                       &tw_rule_keys[path.action == TW_WHOLE_RULE ? buttons[i].for_rule : buttons[i].for_action], part);
    gtk_box_append (box, button);
  }
}

static gpointer
get (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

/* The keyboard goes to the first field of a path, and falls back on one without `show`. */
static void
add_action (TwEventForm *self, GtkBox *list, TwRulePath path)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/events/event-action.ui"));
  const TwActionInfo *info = &tw_actions[tw_rules_get_action (self->editor, path)->kind];

  gtk_label_set_text (get (builder, "title"), _ (info->label));
  add_buttons (self, get (builder, "head"), get (builder, "action"), path);
  for (int i = 0; info->params[i]; i++) {
    gtk_grid_attach (get (builder, "action"),
                     g_object_new (GTK_TYPE_LABEL, "label", _ (info->params[i]->label), "xalign", 0.0, "width-request",
                                   LABEL_WIDTH, NULL),
                     0, i + 1, 1, 1);
    gtk_grid_attach (get (builder, "action"), tw_param_field_new (self, path, info->params[i]), 1, i + 1, 1, 1);
  }
  tw_event_form_add_field (self, path, get (builder, "head"), NULL);
  gtk_box_append (list, get (builder, "action"));
}

static void
add_branch (TwEventForm *self, GtkBox *list, GtkMenuButton *button, TwRulePath path)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (TwActionKind kind = 0; kind < TW_N_ACTIONS; kind++) {
    g_autofree char *target = spell_target (tw_actions[kind].key, path);
    g_autofree char *action = g_strconcat ("win.event-part::", target, NULL);

    g_menu_append (menu, _ (tw_actions[kind].label), action);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  tw_widget_set_name (GTK_WIDGET (button), gtk_widget_get_tooltip_text (GTK_WIDGET (button)));
  tw_widget_set_label (gtk_widget_get_first_child (GTK_WIDGET (button)),
                       gtk_widget_get_tooltip_text (GTK_WIDGET (button)), NULL);
  for (path.action = 0; tw_rules_get_action (self->editor, path); path.action++)
    add_action (self, list, path);
}

static void
add_rule (TwEventForm *self, TwRulePath path)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/events/event-rule.ui"));
  g_autofree char *title = g_strdup_printf (_ ("Rule %d"), path.rule + 1);
  GtkWidget *needs = tw_key_field_new (tw_event_editor_get_document (self->editor), _ ("Key needed"), _ ("No key"));
  GtkWidget *entry = GTK_WIDGET (tw_key_field_get_entry (needs));

  gtk_label_set_text (get (builder, "title"), title);
  add_buttons (self, get (builder, "head"), get (builder, "rule"), path);
  for (TwTrigger when = 0; when < TW_N_TRIGGERS; when++)
    gtk_string_list_append (get (builder, "triggers"), tw_trigger_describe (when));
  tw_widget_set_name (get (builder, "trigger"), _ ("Trigger"));
  tw_widget_set_name (get (builder, "side"), _ ("Side"));
  gtk_grid_attach (get (builder, "conditions"), needs, 1, 1, 1, 1);
  g_signal_connect_swapped (get (builder, "trigger"), "notify::selected", G_CALLBACK (on_trigger_chosen),
                            tw_event_form_add_field (self, path, get (builder, "trigger"), show_trigger));
  g_signal_connect_swapped (get (builder, "side"), "notify::selected", G_CALLBACK (on_side_chosen),
                            tw_event_form_add_field (self, path, get (builder, "side"), show_side));
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_needs_typed),
                            tw_event_form_add_field (self, path, entry, show_needs));
  tw_event_form_add_field (self, path, get (builder, "otherwise"), show_otherwise);
  add_branch (self, get (builder, "then"), get (builder, "add_then"), path);
  path.branch = TW_BRANCH_ELSE;
  add_branch (self, get (builder, "else"), get (builder, "add_else"), path);
  gtk_box_append (tw_old_panel_get (self, "rules"), get (builder, "rule"));
}

/* Everything that decides which widgets there are. */
static void
spell_shape (TwEventForm *self, GString *shape)
{
  const TwEvent *event = tw_event_editor_get_event (self->editor);

  if (!event)
    return;
  g_string_printf (shape, "%u %u %u", event->part.id, event->rules->len,
                   tw_event_editor_get_adventure (self->editor)->floors->len);
  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);)
    g_string_append_printf (shape, " %u.%u.%u", iter.rule_index, iter.branch, iter.action->kind);
}

static void
move_focus (TwEventForm *self)
{
  TwRulePath path = self->wanted_focus;

  self->wanted_focus = NO_PATH;
  for (guint i = 0; path.rule >= 0 && i < self->fields->len; i++) {
    const TwRuleField *field = self->fields->pdata[i];

    if (memcmp (&field->path, &path, sizeof path) == 0 &&
        (gtk_widget_child_focus (field->widget, GTK_DIR_TAB_FORWARD) || gtk_widget_grab_focus (field->widget)))
      return;
  }
  if (path.rule >= 0)
    gtk_widget_grab_focus (tw_old_panel_get (self, "add_rule"));
}

/* The window would hold on to a focused field, and signal it after it had been freed. */
static void
take_focus_away (TwEventForm *self)
{
  GtkRoot *root = gtk_widget_get_root (self->panel.widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (!focus || !gtk_widget_is_ancestor (focus, tw_old_panel_get (self, "rules")))
    return;
  self->wanted_focus.rule = MAX (0, self->wanted_focus.rule);
  gtk_root_set_focus (root, NULL);
}

static gboolean
rebuild (gpointer user_data)
{
  TwEventForm *self = user_data;

  take_focus_away (self);
  tw_box_clear (tw_old_panel_get (self, "rules"));
  g_ptr_array_set_size (self->fields, 0);
  self->typing = NULL;
  spell_shape (self, g_string_truncate (self->shape, 0));
  for (TwRulePath path = { .action = TW_WHOLE_RULE }; tw_rules_get_rule (self->editor, path); path.rule++)
    add_rule (self, path);
  self->idle = 0;
  tw_old_panel_refresh (self);
  move_focus (self);
  return G_SOURCE_REMOVE;
}

/* Not at once, since the change may come from a menu that is about to be taken apart. */
static void
rebuild_soon (TwEventForm *self)
{
  if (!self->idle)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, rebuild, self, NULL);
}

void
tw_event_form_focus (TwEventForm *self, TwRulePath path)
{
  self->wanted_focus = path;
  rebuild_soon (self);
}

static void
update (TwOldPanel *panel)
{
  TwEventForm *self = (TwEventForm *) panel;
  const TwEvent *event = tw_event_editor_get_event (self->editor);
  g_autoptr (GString) shape = g_string_new (NULL);
  g_autofree char *placeholder = event ? g_strdup_printf (_ ("Event %d"), event->id) : NULL;

  spell_shape (self, shape);
  if (!g_string_equal (shape, self->shape))
    rebuild_soon (self);
  if (!event)
    return;
  tw_editable_update (tw_old_panel_get (self, "name"), event->name);
  gtk_entry_set_placeholder_text (tw_old_panel_get (self, "name"), placeholder);
  if (self->typed_revision && self->typed_revision != get_revision (self))
    self->typing = NULL;
  for (guint i = 0; !self->idle && i < self->fields->len; i++) {
    TwRuleField *field = self->fields->pdata[i];

    if (field->show && field != self->typing)
      field->show (field);
  }
}

static void
on_renamed (TwEventForm *self, GtkEditable *entry)
{
  if (!self->panel.updating)
    tw_rules_rename (self->editor, gtk_editable_get_text (entry));
}

static void
on_destroy (TwEventForm *self)
{
  self->panel.updating = TRUE;
  g_signal_handlers_disconnect_by_data (self->editor, self);
  tw_box_clear (tw_old_panel_get (self, "rules"));
  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_unref (self->fields);
  g_string_free (self->shape, TRUE);
  g_object_unref (self->editor);
}

/* A field's own history would fight the adventure's. */
static void
take_history_keys (GtkWidget *widget)
{
  static const char *const keys[][2] = { { "<Control>z", "win.undo" }, { "<Control><Shift>z|<Control>y", "win.redo" } };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_event_controller_set_propagation_phase (
      tw_widget_add_key (widget, keys[i][0], gtk_named_action_new (keys[i][1])), GTK_PHASE_CAPTURE);
}

TwEventForm *
tw_event_form_new (TwMazeEditor *maze, TwEventEditor *editor)
{
  TwEventForm *self = tw_old_panel_new ("events/event-rules", sizeof (TwEventForm), maze, update);

  self->editor = g_object_ref (editor);
  self->fields = g_ptr_array_new_with_free_func (g_free);
  self->shape = g_string_new (NULL);
  self->wanted_focus = NO_PATH;
  take_history_keys (self->panel.widget);
  tw_old_panel_connect (self, "name", "changed", G_CALLBACK (on_renamed));
  tw_old_panel_connect (self, "rules", "destroy", G_CALLBACK (on_destroy));
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (tw_old_panel_refresh), self);
  return self;
}
