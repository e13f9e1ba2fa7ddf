/* A lock as rows to pick from. One key is one row, and the row is there while the lock is still empty. */

#include "app/events/event-form.h"

#include "app/events/event-widgets.h"
#include "app/events/key-field.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* It heads a group too, with `kind` in place of the key and the test. */
typedef struct {
  GtkBox parent_instance;

  GtkDropDown *kind, *test;
  GtkSpinButton *lower, *upper;
  GtkBox *buttons;
  GtkMenuButton *join;
  GtkButton *remove;
} TwConditionRow;

TW_DEFINE_WIDGET (TwConditionRow, tw_condition_row, GtkBox, GTK_TYPE_BOX, "events/event-condition.ui", TW_CHILD (kind),
                  TW_CHILD (test), TW_CHILD (lower), TW_CHILD (upper), TW_CHILD (buttons), TW_CHILD (join),
                  TW_CHILD (remove))

static const TwCondition *
get_condition (const TwRuleField *field)
{
  return tw_locks_get_condition (field->form->editor, field->path);
}

static TwConditionRow *
get_row (const TwRuleField *field)
{
  return (TwConditionRow *) gtk_widget_get_ancestor (field->widget, tw_condition_row_get_type ());
}

static TwKeyTest
get_test (const TwRuleField *field)
{
  return gtk_drop_down_get_selected (get_row (field)->test);
}

static TwRuleField *
add_field (TwEventForm *form, TwLockPath path, gpointer widget, TwFieldFunc show)
{
  TwRuleField *field = tw_event_form_add_field (form, path.rule, widget, show);

  field->path = path;
  return field;
}

static void
show_key (TwRuleField *field)
{
  tw_editable_update (GTK_EDITABLE (field->widget), get_condition (field) ? get_condition (field)->key : NULL);
}

static void
on_key_typed (TwRuleField *field, const char *text)
{
  tw_locks_set_key (field->form->editor, field->path, text);
}

static void
show_test (TwRuleField *field)
{
  TwConditionRow *row = get_row (field);
  const TwCondition *condition = get_condition (field);
  TwKeyTest test = condition ? tw_condition_get_test (condition, get_test (field)) : TW_TEST_HAS;

  gtk_drop_down_set_selected (row->test, test);
  gtk_widget_set_visible (GTK_WIDGET (row->test), condition != NULL);
  gtk_widget_set_visible (GTK_WIDGET (row->buttons), condition != NULL);
  gtk_widget_set_visible (GTK_WIDGET (row->lower), tw_key_test_has_number (test, FALSE));
  gtk_widget_set_visible (GTK_WIDGET (row->upper), tw_key_test_has_number (test, TRUE));
  tw_widget_set_class (GTK_WIDGET (row), "event-blank", condition && !*condition->key);
}

static void
on_test_chosen (TwRuleField *field)
{
  tw_locks_set_test (field->form->editor, field->path, get_test (field));
  if (tw_key_test_has_number (get_test (field), FALSE))
    gtk_widget_grab_focus (GTK_WIDGET (get_row (field)->lower));
  else if (tw_key_test_has_number (get_test (field), TRUE))
    gtk_widget_grab_focus (GTK_WIDGET (get_row (field)->upper));
}

static gboolean
is_upper (const TwRuleField *field)
{
  return field->widget == GTK_WIDGET (get_row (field)->upper);
}

static void
show_number (TwRuleField *field)
{
  const TwCondition *condition = get_condition (field);

  if (condition)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (field->widget), is_upper (field) ? condition->max : condition->min);
}

static void
on_number_typed (TwRuleField *field, int number)
{
  if (tw_key_test_has_number (get_test (field), is_upper (field)))
    tw_locks_set_number (field->form->editor, field->path, get_test (field), is_upper (field), number);
}

/* Its arrow keys stay, but a row has no room for its two buttons. */
static void
add_number (TwEventForm *form, TwLockPath path, GtkSpinButton *spin)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (spin)); child;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, !GTK_IS_BUTTON (child));
  gtk_spin_button_set_range (spin, 0, TW_MAX_COUNT);
  tw_rule_field_on_number (add_field (form, path, spin, show_number), spin, on_number_typed);
}

static void
show_kind (TwRuleField *field)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (field->widget),
                              get_condition (field) && get_condition (field)->kind == TW_CONDITION_ANY);
}

static void
on_kind_chosen (TwRuleField *field)
{
  tw_locks_set_kind (field->form->editor, field->path,
                     gtk_drop_down_get_selected (GTK_DROP_DOWN (field->widget)) ? TW_CONDITION_ANY : TW_CONDITION_ALL);
  /* The change may have been refused. */
  tw_panel_refresh (&field->form->panel);
}

static void
join (TwRuleField *field, GVariant *word)
{
  TwConditionKind kind = g_str_equal (g_variant_get_string (word, NULL), "or") ? TW_CONDITION_ANY : TW_CONDITION_ALL;

  if (tw_event_form_is_live (field->form))
    tw_event_form_focus_condition (field->form, tw_locks_join (field->form->editor, field->path, kind));
}

static void
remove_condition (TwRuleField *field)
{
  tw_locks_remove (field->form->editor, field->path);
  tw_event_form_focus_condition (field->form, (TwLockPath){ .rule = field->path.rule, .depth = 1 });
}

static void
add_buttons (TwEventForm *form, TwLockPath path, TwConditionRow *row)
{
  TwRuleField *field = tw_rule_field_on_choice (add_field (form, path, row->remove, NULL), "clicked", remove_condition);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("join", G_VARIANT_TYPE_STRING);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (join), field);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (row), "condition", G_ACTION_GROUP (actions));
  tw_button_set_key (GTK_WIDGET (row->join), &tw_rule_keys[TW_KEY_ADD_CONDITION], GTK_WIDGET (row));
  tw_button_set_key (GTK_WIDGET (row->remove), &tw_rule_keys[TW_KEY_REMOVE_CONDITION], GTK_WIDGET (row));
}

static GtkWidget *
make_key (TwEventForm *form, TwLockPath path, const char *placeholder)
{
  TwConditionRow *row = g_object_new (tw_condition_row_get_type (), NULL);
  GtkWidget *key = tw_key_field_new (tw_event_editor_get_document (form->editor), _ ("Key needed"), placeholder);
  GtkEditable *entry = tw_key_field_get_entry (key);

  gtk_box_prepend (GTK_BOX (row), key);
  tw_widget_set_name (GTK_WIDGET (row->test), _ ("Test"));
  tw_rule_field_on_text (add_field (form, path, entry, show_key), entry, on_key_typed);
  tw_rule_field_on_choice (add_field (form, path, row->test, show_test), "notify::selected", on_test_chosen);
  add_number (form, path, row->lower);
  add_number (form, path, row->upper);
  add_buttons (form, path, row);
  return GTK_WIDGET (row);
}

static GtkWidget *
make_group (TwEventForm *form, TwLockPath path, const GPtrArray *members)
{
  TwConditionRow *row = g_object_new (tw_condition_row_get_type (), NULL);
  GtkBox *whole = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkBox *inside = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  gtk_widget_set_visible (GTK_WIDGET (row->kind), TRUE);
  tw_widget_set_name (GTK_WIDGET (row->kind), _ ("All or any"));
  tw_rule_field_on_choice (add_field (form, path, row->kind, show_kind), "notify::selected", on_kind_chosen);
  add_buttons (form, path, row);
  gtk_widget_add_css_class (GTK_WIDGET (inside), "event-group");
  for (guint i = 0; i < members->len; i++) {
    const TwCondition *member = members->pdata[i];

    gtk_box_append (inside, member->kind == TW_CONDITION_KEY
                              ? make_key (form, tw_lock_path_enter (path, i), _ ("Pick a key"))
                              : make_group (form, tw_lock_path_enter (path, i), member->members));
  }
  gtk_box_append (whole, GTK_WIDGET (row));
  gtk_box_append (whole, GTK_WIDGET (inside));
  return GTK_WIDGET (whole);
}

GtkWidget *
tw_lock_field_new (TwEventForm *form, TwRulePath rule)
{
  const GPtrArray *lock = tw_locks_get (form->editor, rule);
  TwLockPath whole = { .rule = rule }, first = tw_lock_path_enter (whole, 0);
  const TwCondition *only = tw_locks_get_condition (form->editor, first);

  if (lock->len > 1)
    return make_group (form, whole, lock);
  return only && only->kind != TW_CONDITION_KEY ? make_group (form, first, only->members)
                                                : make_key (form, first, _ ("No key"));
}

static void
spell_members (const GPtrArray *members, GString *shape)
{
  for (guint i = 0; i < members->len; i++) {
    const TwCondition *member = members->pdata[i];

    g_string_append_c (shape, member->kind == TW_CONDITION_KEY ? 'k' : 'g');
    spell_members (member->members, shape);
    g_string_append_c (shape, '.');
  }
}

void
tw_lock_field_spell_shape (const GPtrArray *lock, GString *shape)
{
  if (lock->len)
    spell_members (lock, shape);
  else
    g_string_append (shape, "k.");
}
