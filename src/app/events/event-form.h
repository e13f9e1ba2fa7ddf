/* The form for what is chosen on the Events page. event-form.c keeps its fields in step with the adventure. The cards
 * that hold them are in rule-cards.c, gate-card.c and key-card.c; lock-field.c edits a lock, and event-fields.c makes a
 * field for each parameter in the table of model/events/action.h. */

#pragma once

#include "app/shell/shared.h"
#include "app/widgets/panel.h"
#include "edit/events/lock-ops.h"

typedef struct _TwRuleField TwRuleField;
typedef void (*TwFieldFunc) (TwRuleField *field);

typedef struct {
  TwPanel panel;

  GtkStack *head;
  GtkEntry *name;
  GtkLabel *key_name, *uses_title;
  GtkScrolledWindow *scroller;
  GtkBox *cards, *key_uses;
  GtkButton *add_rule;
  GtkListView *use_list;

  TwEventEditor *editor;
  GtkStringList *uses;
  GPtrArray *fields;
  const TwRuleField *typing; /* the field last typed in, whose text is left alone until something else is changed */
  guint64 typed_revision;    /* what that typing led to, or 0 while it is being applied */

  GString *shape;     /* what the widgets were built for */
  char *wanted_focus; /* a spelt path, or NULL */
  guint idle;
} TwEventForm;

/* A widget that shows a part of a rule, a gate or a key. It lasts until the form is next built. */
struct _TwRuleField {
  TwEventForm *form;
  TwLockPath path; /* only a lock's fields have more than its rule, and a gate or a key counts as the first rule */
  const TwParam *param;
  GtkWidget *widget;
  TwFieldFunc show;
};

TwEventForm *tw_event_form_new (const TwShared *shared);

/* Each moves the keyboard to the first field of a path, once the form has caught up with a change. */
void tw_event_form_focus (TwEventForm *self, TwRulePath path);
void tw_event_form_focus_condition (TwEventForm *self, TwLockPath path);

/* Moves it to the start of the form. */
void tw_event_form_enter (TwEventForm *self);

/* `show` may be NULL. */
TwRuleField *tw_event_form_add_field (TwEventForm *self, TwRulePath path, gpointer widget, TwFieldFunc show);

/* Whether a widget's signal is the user's doing. */
gboolean tw_event_form_is_live (const TwEventForm *self);

/* Each has `change` called when the user changes the field, and returns the field. Typing is not shown back at once,
 * since the adventure keeps less than was typed, such as a key without its last space. */
TwRuleField *tw_rule_field_on_choice (TwRuleField *self, const char *signal, TwFieldFunc change);
TwRuleField *tw_rule_field_on_text (TwRuleField *self, gpointer source,
                                    void (*change) (TwRuleField *field, const char *text));
TwRuleField *tw_rule_field_on_number (TwRuleField *self, GtkSpinButton *spin,
                                      void (*change) (TwRuleField *field, int number));

/* Each appends the cards of what is chosen. */
void tw_rule_cards_add (TwEventForm *form);
void tw_gate_card_add (TwEventForm *form);
void tw_key_card_add (TwEventForm *form);

/* The list of a key's uses, which lies under its card. */
void tw_key_uses_set_up (TwEventForm *form);
void tw_key_uses_show (TwEventForm *form);

GtkWidget *tw_param_field_new (TwEventForm *form, TwRulePath path, const TwParam *param);
GtkWidget *tw_answers_field_new (TwRuleField *field);
GtkWidget *tw_lock_field_new (TwEventForm *form, TwRulePath rule);

/* Each appends everything that decides which widgets there are. */
void tw_rule_cards_spell_shape (const GPtrArray *rules, GString *shape);
void tw_lock_field_spell_shape (const GPtrArray *lock, GString *shape);
