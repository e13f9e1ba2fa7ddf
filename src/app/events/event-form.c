#include "app/events/event-form.h"

#include "app/events/event-widgets.h"
#include "app/events/key-field.h"
#include "app/widgets/button-keys.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define NO_PATH ((TwRulePath){ -1, TW_BRANCH_THEN, TW_WHOLE_RULE })
#define LABEL_WIDTH 84

TW_DEFINE_PANEL (TwEventForm, tw_event_form, "events/event-rules-panel.ui", TW_CHILD (name), TW_CHILD (rules),
                 TW_CHILD (add_rule))

typedef struct {
  GtkBox parent_instance;

  GtkBox *head, *then_list, *else_list, *otherwise;
  GtkLabel *title;
  GtkGrid *conditions;
  GtkDropDown *trigger, *side;
  GtkStringList *triggers;
  GtkMenuButton *add_then, *add_else;
} TwRuleCard;

TW_DEFINE_WIDGET (TwRuleCard, tw_rule_card, GtkBox, GTK_TYPE_BOX, "events/event-rule.ui", TW_CHILD (head),
                  TW_CHILD (then_list), TW_CHILD (else_list), TW_CHILD (otherwise), TW_CHILD (title),
                  TW_CHILD (conditions), TW_CHILD (trigger), TW_CHILD (side), TW_CHILD (triggers), TW_CHILD (add_then),
                  TW_CHILD (add_else))

typedef struct {
  GtkGrid parent_instance;

  GtkBox *head;
  GtkLabel *title;
} TwActionCard;

TW_DEFINE_WIDGET (TwActionCard, tw_action_card, GtkGrid, GTK_TYPE_GRID, "events/event-action.ui", TW_CHILD (head),
                  TW_CHILD (title))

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
  tw_editable_update (GTK_EDITABLE (field->widget), tw_lock_get_only_key (get_rule (field)->needs));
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

/* The keyboard goes to the first field of a path, and falls back on one without `show`. */
static void
add_action (TwEventForm *self, GtkBox *list, TwRulePath path)
{
  TwActionCard *card = g_object_new (tw_action_card_get_type (), NULL);
  const TwActionInfo *info = &tw_actions[tw_rules_get_action (self->editor, path)->kind];

  gtk_label_set_text (card->title, _ (info->label));
  add_buttons (self, card->head, GTK_WIDGET (card), path);
  for (int i = 0; info->params[i]; i++) {
    gtk_grid_attach (GTK_GRID (card),
                     g_object_new (GTK_TYPE_LABEL, "label", _ (info->params[i]->label), "xalign", 0.0, "width-request",
                                   LABEL_WIDTH, NULL),
                     0, i + 1, 1, 1);
    gtk_grid_attach (GTK_GRID (card), tw_param_field_new (self, path, info->params[i]), 1, i + 1, 1, 1);
  }
  tw_event_form_add_field (self, path, GTK_WIDGET (card->head), NULL);
  gtk_box_append (list, GTK_WIDGET (card));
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
  TwRuleCard *card = g_object_new (tw_rule_card_get_type (), NULL);
  g_autofree char *title = g_strdup_printf (_ ("Rule %d"), path.rule + 1);
  GtkWidget *needs = tw_key_field_new (tw_event_editor_get_document (self->editor), _ ("Key needed"), _ ("No key"));
  GtkWidget *entry = GTK_WIDGET (tw_key_field_get_entry (needs));

  gtk_label_set_text (card->title, title);
  add_buttons (self, card->head, GTK_WIDGET (card), path);
  for (TwTrigger when = 0; when < TW_N_TRIGGERS; when++)
    gtk_string_list_append (card->triggers, tw_trigger_describe (when));
  tw_widget_set_name (GTK_WIDGET (card->trigger), _ ("Trigger"));
  tw_widget_set_name (GTK_WIDGET (card->side), _ ("Side"));
  gtk_grid_attach (card->conditions, needs, 1, 1, 1, 1);
  g_signal_connect_swapped (card->trigger, "notify::selected", G_CALLBACK (on_trigger_chosen),
                            tw_event_form_add_field (self, path, GTK_WIDGET (card->trigger), show_trigger));
  g_signal_connect_swapped (card->side, "notify::selected", G_CALLBACK (on_side_chosen),
                            tw_event_form_add_field (self, path, GTK_WIDGET (card->side), show_side));
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_needs_typed),
                            tw_event_form_add_field (self, path, entry, show_needs));
  tw_event_form_add_field (self, path, GTK_WIDGET (card->otherwise), show_otherwise);
  add_branch (self, card->then_list, card->add_then, path);
  path.branch = TW_BRANCH_ELSE;
  add_branch (self, card->else_list, card->add_else, path);
  gtk_box_append (self->rules, GTK_WIDGET (card));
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
    g_string_append_printf (shape, " %u.%u.%u", iter.path.steps[0].rule, iter.branch, iter.action->kind);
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
    gtk_widget_grab_focus (GTK_WIDGET (self->add_rule));
}

/* The window would hold on to a focused field, and signal it after it had been freed. */
static void
take_focus_away (TwEventForm *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (!focus || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->rules)))
    return;
  self->wanted_focus.rule = MAX (0, self->wanted_focus.rule);
  gtk_root_set_focus (root, NULL);
}

static gboolean
rebuild (gpointer user_data)
{
  TwEventForm *self = user_data;

  take_focus_away (self);
  tw_box_clear (self->rules);
  g_ptr_array_set_size (self->fields, 0);
  self->typing = NULL;
  spell_shape (self, g_string_truncate (self->shape, 0));
  for (TwRulePath path = { .action = TW_WHOLE_RULE }; tw_rules_get_rule (self->editor, path); path.rule++)
    add_rule (self, path);
  self->idle = 0;
  tw_panel_refresh (&self->panel);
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
update (TwEventForm *self)
{
  const TwEvent *event = tw_event_editor_get_event (self->editor);
  g_autoptr (GString) shape = g_string_new (NULL);
  g_autofree char *placeholder = event ? g_strdup_printf (_ ("Event %d"), event->id) : NULL;

  spell_shape (self, shape);
  if (!g_string_equal (shape, self->shape))
    rebuild_soon (self);
  if (!event)
    return;
  tw_editable_update (GTK_EDITABLE (self->name), event->name);
  gtk_entry_set_placeholder_text (self->name, placeholder);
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
  g_clear_handle_id (&self->idle, g_source_remove);
}

static void
clear (TwPanel *panel)
{
  TwEventForm *self = (TwEventForm *) panel;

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
tw_event_form_new (const TwShared *shared)
{
  TwEventForm *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->panel.clear = clear;
  self->editor = g_object_ref (shared->events);
  self->fields = g_ptr_array_new_with_free_func (g_free);
  self->shape = g_string_new (NULL);
  self->wanted_focus = NO_PATH;
  take_history_keys (GTK_WIDGET (self));
  tw_connect (self->name, "changed", on_renamed, self);
  g_signal_connect (self, "destroy", G_CALLBACK (on_destroy), NULL);
  tw_connect (self->editor, "changed", tw_panel_refresh, self);
  return self;
}
