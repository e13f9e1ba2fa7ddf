/* The form for the chosen event's rules. event-form.c lays out rules and actions, and event-fields.c makes a field for
 * each parameter in the table of model/events/action.h. */

#pragma once

#include "app/shell/shared.h"
#include "app/widgets/panel.h"
#include "edit/events/event-rules.h"

typedef struct _TwRuleField TwRuleField;

typedef struct {
  TwPanel panel;

  GtkEntry *name;
  GtkBox *rules;
  GtkButton *add_rule;

  TwEventEditor *editor;
  GPtrArray *fields;
  const TwRuleField *typing; /* the field last typed in, whose text is left alone until something else is changed */
  guint64 typed_revision;    /* what that typing led to, or 0 while it is being applied */

  GString *shape; /* what the widgets were built for */
  TwRulePath wanted_focus;
  guint idle;
} TwEventForm;

/* A widget that shows a part of a rule. It lasts until the form is next built. */
struct _TwRuleField {
  TwEventForm *form;
  TwRulePath path;
  const TwParam *param;
  GtkWidget *widget;
  void (*show) (TwRuleField *self);
};

TwEventForm *tw_event_form_new (const TwShared *shared);

/* Moves the keyboard to a rule or an action, once the form has caught up with a change. */
void tw_event_form_focus (TwEventForm *self, TwRulePath path);

TwRuleField *tw_event_form_add_field (TwEventForm *self, TwRulePath path, GtkWidget *widget,
                                      void (*show) (TwRuleField *field));

/* Whether a widget's signal is the user's doing. */
gboolean tw_event_form_is_live (const TwEventForm *self);

/* Go around a change made by typing. The adventure keeps less than was typed, such as a key without its last space. */
void tw_rule_field_begin_typing (const TwRuleField *self);
void tw_rule_field_end_typing (const TwRuleField *self);

GtkWidget *tw_param_field_new (TwEventForm *form, TwRulePath path, const TwParam *param);
