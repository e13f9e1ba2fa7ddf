/* The cards of an event's rules, of their actions, and of a question's answers. */

#include "app/events/event-form.h"

#include "app/events/event-widgets.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 84

/* It serves an answer too, with a text in place of the trigger. */
typedef struct {
  GtkBox parent_instance;

  GtkBox *head, *then_list, *else_list, *otherwise;
  GtkLabel *title, *when;
  GtkGrid *conditions;
  GtkDropDown *trigger, *side;
  GtkEntry *answer;
  GtkCheckButton *once;
  GtkStringList *triggers;
  GtkMenuButton *add_then, *add_else;
} TwRuleCard;

TW_DEFINE_WIDGET (TwRuleCard, tw_rule_card, GtkBox, GTK_TYPE_BOX, "events/event-rule.ui", TW_CHILD (head),
                  TW_CHILD (then_list), TW_CHILD (else_list), TW_CHILD (otherwise), TW_CHILD (title), TW_CHILD (when),
                  TW_CHILD (conditions), TW_CHILD (trigger), TW_CHILD (side), TW_CHILD (answer), TW_CHILD (once),
                  TW_CHILD (triggers), TW_CHILD (add_then), TW_CHILD (add_else))

typedef struct {
  GtkGrid parent_instance;

  GtkBox *head;
  GtkLabel *title;
} TwActionCard;

TW_DEFINE_WIDGET (TwActionCard, tw_action_card, GtkGrid, GTK_TYPE_GRID, "events/event-action.ui", TW_CHILD (head),
                  TW_CHILD (title))

static const TwRule *
get_rule (const TwRuleField *field)
{
  return tw_rules_get_rule (field->form->editor, field->path.rule);
}

static void
show_trigger (TwRuleField *field)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (field->widget), get_rule (field)->when);
}

static void
on_trigger_chosen (TwRuleField *field)
{
  tw_rules_set_trigger (field->form->editor, field->path.rule,
                        gtk_drop_down_get_selected (GTK_DROP_DOWN (field->widget)));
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
  tw_rules_set_side (field->form->editor, field->path.rule, gtk_drop_down_get_selected (GTK_DROP_DOWN (field->widget)));
}

static void
show_once (TwRuleField *field)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (field->widget), get_rule (field)->once);
}

static void
on_once_toggled (TwRuleField *field)
{
  tw_rules_set_once (field->form->editor, field->path.rule,
                     gtk_check_button_get_active (GTK_CHECK_BUTTON (field->widget)));
}

static void
show_answer (TwRuleField *field)
{
  tw_editable_update (GTK_EDITABLE (field->widget), get_rule (field)->text);
}

static void
on_answer_typed (TwRuleField *field, const char *text)
{
  tw_rules_set_answer (field->form->editor, field->path.rule, text);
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
  g_autofree char *spelt = tw_path_spell (path);

  return g_strconcat (verb, " ", spelt, NULL);
}

static GtkWidget *
make_part_button (const char *verb, TwRulePath path, const char *css_class)
{
  g_autofree char *target = spell_target (verb, path);

  return g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "action-target", g_variant_new_string (target),
                       "action-name", "win.event-part", "css-classes", (const char *[]){ "flat", css_class, NULL },
                       NULL);
}

/* A move that cannot be made has a hidden button, or its key would go on to move the rule round an action. */
static void
add_buttons (TwEventForm *form, GtkBox *box, GtkWidget *part, TwRulePath path)
{
  static const struct {
    const char *verb, *icon;
    int for_rule, for_answer, for_action;
    int offset;
  } buttons[] = {
    { "up", "go-up-symbolic", TW_KEY_RAISE_RULE, TW_KEY_RAISE_ANSWER, TW_KEY_RAISE_ACTION, -1 },
    { "down", "go-down-symbolic", TW_KEY_LOWER_RULE, TW_KEY_LOWER_ANSWER, TW_KEY_LOWER_ACTION, 1 },
    { "remove", "window-close-symbolic", TW_KEY_REMOVE_RULE, TW_KEY_REMOVE_ANSWER, TW_KEY_REMOVE_ACTION, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *button = make_part_button (buttons[i].verb, path, "event-small");
    int key = !tw_path_is_rule (path) ? buttons[i].for_action
              : path.depth            ? buttons[i].for_answer
                                      : buttons[i].for_rule;

    gtk_button_set_icon_name (GTK_BUTTON (button), buttons[i].icon);
    gtk_widget_set_visible (button, tw_rules_can_move (form->editor, path, buttons[i].offset));
    tw_button_set_key (button, &tw_rule_keys[key], part);
    gtk_box_append (box, button);
  }
}

/* The keyboard goes to the first field of a path, and falls back on one without `show`. */
static void
add_action (TwEventForm *form, GtkBox *list, TwRulePath path)
{
  TwActionCard *card = g_object_new (tw_action_card_get_type (), NULL);
  const TwActionInfo *info = &tw_actions[tw_rules_get_action (form->editor, path)->kind];

  gtk_label_set_text (card->title, _ (info->label));
  add_buttons (form, card->head, GTK_WIDGET (card), path);
  for (int i = 0; info->params[i]; i++) {
    TwParamType type = info->params[i]->type;
    gboolean is_wide = type == TW_PARAM_ANSWERS;

    if (!is_wide && type != TW_PARAM_FLAG)
      gtk_grid_attach (GTK_GRID (card),
                       g_object_new (GTK_TYPE_LABEL, "label", _ (info->params[i]->label), "xalign", 0.0,
                                     "width-request", LABEL_WIDTH, NULL),
                       0, i + 1, 1, 1);
    gtk_grid_attach (GTK_GRID (card), tw_param_field_new (form, path, info->params[i]), !is_wide, i + 1, 1 + is_wide,
                     1);
  }
  tw_event_form_add_field (form, path, card->head, NULL);
  gtk_box_append (list, GTK_WIDGET (card));
}

/* When it is first opened, since a long question has many of these menus. */
static void
offer_actions (GtkMenuButton *button, gpointer user_data)
{
  /* TW_N_ACTIONS ends a section. */
  static const TwActionKind kinds[] = {
    TW_ACTION_MESSAGE, TW_ACTION_NPC,    TW_ACTION_ASK,    TW_N_ACTIONS,     TW_ACTION_GIVE,     TW_ACTION_TAKE,
    TW_ACTION_SET,     TW_ACTION_TOGGLE, TW_N_ACTIONS,     TW_ACTION_STAIRS, TW_ACTION_ELEVATOR, TW_ACTION_TELEPORT,
    TW_ACTION_CHUTE,   TW_ACTION_PASS,   TW_ACTION_EXIT,   TW_ACTION_WIN,    TW_N_ACTIONS,       TW_ACTION_SPINNER,
    TW_ACTION_TRAP,    TW_ACTION_CHEST,  TW_ACTION_COMBAT, TW_ACTION_CUSTOM, TW_N_ACTIONS,
  };
  TwRulePath path = ((const TwRuleField *) user_data)->path.rule;
  g_autoptr (GMenu) menu = g_menu_new ();

  G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == TW_N_ACTIONS + 4);
  if (gtk_menu_button_get_menu_model (button))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (GMenu) section = g_menu_new ();

    for (; kinds[i] != TW_N_ACTIONS; i++) {
      g_autofree char *target = spell_target (tw_actions[kinds[i]].key, path);
      g_autofree char *action = g_strconcat ("win.event-part::", target, NULL);

      if (tw_rules_can_add (path, kinds[i]))
        g_menu_append (section, _ (tw_actions[kinds[i]].label), action);
    }
    g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
add_branch (TwEventForm *form, GtkBox *list, GtkMenuButton *button, TwRulePath rule, TwBranch branch)
{
  gtk_menu_button_set_create_popup_func (
    button, offer_actions,
    tw_event_form_add_field (form, tw_path_of_action (rule, branch, TW_WHOLE_RULE), button, NULL), NULL);
  tw_widget_set_name (GTK_WIDGET (button), gtk_widget_get_tooltip_text (GTK_WIDGET (button)));
  tw_widget_set_label (gtk_widget_get_first_child (GTK_WIDGET (button)),
                       gtk_widget_get_tooltip_text (GTK_WIDGET (button)), NULL);
  for (guint i = 0; tw_rules_get_action (form->editor, tw_path_of_action (rule, branch, i)); i++)
    add_action (form, list, tw_path_of_action (rule, branch, i));
}

/* What a rule and an answer share. */
static void
fill_card (TwEventForm *form, TwRuleCard *card, TwRulePath path, GtkBox *list)
{
  g_autofree char *title = g_strdup_printf (path.depth ? _ ("Answer %u") : _ ("Rule %u"), TW_LAST_STEP (path).rule + 1);

  gtk_label_set_text (card->title, title);
  add_buttons (form, card->head, GTK_WIDGET (card), path);
  gtk_grid_attach (card->conditions, tw_lock_field_new (form, path), 1, 1, 1, 1);
  add_branch (form, card->then_list, card->add_then, path, TW_BRANCH_THEN);
  gtk_box_append (list, GTK_WIDGET (card));
}

static void
add_answer (TwEventForm *form, GtkBox *list, TwRulePath path)
{
  TwRuleCard *card = g_object_new (tw_rule_card_get_type (), NULL);
  gpointer only_for_rules[] = { card->trigger, card->side, card->once, card->otherwise };

  for (guint i = 0; i < G_N_ELEMENTS (only_for_rules); i++)
    gtk_widget_set_visible (only_for_rules[i], FALSE);
  gtk_widget_set_visible (GTK_WIDGET (card->answer), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (card), "event-answer");
  gtk_label_set_text (card->when, _ ("Text"));
  tw_rule_field_on_text (tw_event_form_add_field (form, path, card->answer, show_answer), card->answer,
                         on_answer_typed);
  fill_card (form, card, path, list);
}

GtkWidget *
tw_answers_field_new (TwRuleField *field)
{
  GtkBox *list = GTK_BOX (field->widget = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *add = make_part_button ("answer", field->path.rule, "event-link");

  for (guint i = 0; tw_rules_get_rule (field->form->editor, tw_path_of_answer (field->path.rule, i)); i++)
    add_answer (field->form, list, tw_path_of_answer (field->path.rule, i));
  gtk_button_set_label (GTK_BUTTON (add), _ ("Add Answer"));
  gtk_widget_set_halign (add, GTK_ALIGN_END);
  tw_button_set_key (add, &tw_rule_keys[TW_KEY_ADD_ANSWER], field->widget);
  gtk_box_append (list, add);
  return field->widget;
}

static void
add_rule (TwEventForm *form, TwRulePath path)
{
  TwRuleCard *card = g_object_new (tw_rule_card_get_type (), NULL);

  for (TwTrigger when = 0; when < TW_N_TRIGGERS; when++)
    gtk_string_list_append (card->triggers, tw_trigger_describe (when));
  tw_widget_set_name (GTK_WIDGET (card->trigger), _ ("Trigger"));
  tw_widget_set_name (GTK_WIDGET (card->side), _ ("Side"));
  tw_rule_field_on_choice (tw_event_form_add_field (form, path, card->trigger, show_trigger), "notify::selected",
                           on_trigger_chosen);
  tw_rule_field_on_choice (tw_event_form_add_field (form, path, card->side, show_side), "notify::selected",
                           on_side_chosen);
  tw_rule_field_on_choice (tw_event_form_add_field (form, path, card->once, show_once), "toggled", on_once_toggled);
  tw_event_form_add_field (form, path, card->otherwise, show_otherwise);
  fill_card (form, card, path, form->cards);
  add_branch (form, card->else_list, card->add_else, path, TW_BRANCH_ELSE);
}

void
tw_rule_cards_add (TwEventForm *form)
{
  for (guint i = 0; tw_rules_get_rule (form->editor, tw_path_of_rule (i)); i++)
    add_rule (form, tw_path_of_rule (i));
}

void
tw_rule_cards_spell_shape (const GPtrArray *rules, GString *shape)
{
  for (guint i = 0; i < rules->len; i++) {
    const TwRule *rule = rules->pdata[i];

    tw_lock_field_spell_shape (rule->needs, shape);
    for (TwBranch branch = 0; branch < TW_N_BRANCHES; branch++) {
      for (guint j = 0; j < rule->actions[branch]->len; j++) {
        const TwAction *action = rule->actions[branch]->pdata[j];

        g_string_append_printf (shape, "%u[", action->kind);
        tw_rule_cards_spell_shape (action->choices, shape);
        g_string_append_c (shape, ']');
      }
      g_string_append_c (shape, ';');
    }
  }
}
