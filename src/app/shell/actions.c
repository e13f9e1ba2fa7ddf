#include "app/shell/actions.h"

#include "app/shell/button-keys.h"
#include "app/widgets/compat.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

static const TwActionTable *const tables[] = {
  &tw_open_actions,        &tw_save_actions,      &tw_version_actions,    &tw_exchange_actions,    &tw_export_actions,
  &tw_view_actions,        &tw_selection_actions, &tw_maze_actions,       &tw_maze_bar_actions,    &tw_layer_actions,
  &tw_event_map_actions,   &tw_check_actions,     &tw_battle_actions,     &tw_battle_list_actions, &tw_event_actions,
  &tw_event_scope_actions, &tw_board_actions,     &tw_board_list_actions, &tw_walk_actions,        &tw_sight_actions,
  &tw_program_actions,
};

const TwActionTable *
tw_actions_get_table (guint index)
{
  return index < G_N_ELEMENTS (tables) ? tables[index] : NULL;
}

int
tw_actions_find_target_full (const char *const *names, int count, const char *target, int otherwise)
{
  for (int i = 0; i < count; i++)
    if (g_str_equal (names[i], target))
      return i;
  return otherwise;
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, TwWindow *window)
{
  const TwWindowAction *row = g_object_get_data (G_OBJECT (action), "tw-row");

  /* A dialog is asking about the adventure as it stands. */
  if (tw_has_dialog (GTK_WINDOW (window)))
    return;
  if (!row->keeps_stroke)
    tw_document_settle (tw_window_get_document (window));
  if (!row->is_enabled || row->is_enabled (window))
    row->activate (window, parameter ? g_variant_get_string (parameter, NULL) : NULL);
}

static void
add_action (TwWindow *window, const TwWindowAction *row)
{
  const GVariantType *type = row->target ? G_VARIANT_TYPE_STRING : NULL;
  g_autoptr (GSimpleAction) action = row->get_state
                                       ? g_simple_action_new_stateful (row->name, type, row->get_state (window))
                                       : g_simple_action_new (row->name, type);

  g_object_set_data (G_OBJECT (action), "tw-row", (gpointer) row);
  g_signal_connect (action, "activate", G_CALLBACK (on_activate), window);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
}

/* Two actions that can be enabled together must not share a key, or one would silently win. */
static void
check_key_is_free (guint table, const TwWindowAction *row)
{
  for (guint i = 0; i < table; i++) {
    if (tables[i]->page != tables[table]->page && tables[i]->page != TW_PAGE_ANY && tables[table]->page != TW_PAGE_ANY)
      continue;
    for (const TwWindowAction *other = tables[i]->actions; other->name; other++)
      if (g_strcmp0 (other->shortcut, row->shortcut) == 0)
        g_critical ("%s is the key of both %s and %s", row->shortcut, other->name, row->name);
  }
  for (const TwButtonKeyInfo *key = tw_button_keys; key < tw_button_keys + TW_N_BUTTON_KEYS; key++)
    if (!key->heading && (key->page == tables[table]->page || tables[table]->page == TW_PAGE_ANY) &&
        g_str_equal (key->shortcut, row->shortcut))
      g_critical ("%s is the key of both %s and %s", row->shortcut, key->label, row->name);
}

void
tw_actions_install (TwWindow *window)
{
  /* Keys go to the focused widget first, so that typing in an entry stays typing. Only the page keys are taken on the
   * way down, or any scrolled window would keep them. */
  GtkEventController *late = gtk_shortcut_controller_new ();
  GtkEventController *early = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++) {
    for (const TwWindowAction *row = tables[i]->actions; row->name; row++) {
      if (row->activate)
        add_action (window, row);
      if (row->shortcut) {
        g_autofree char *name = g_strconcat ("win.", row->name, NULL);

        check_key_is_free (i, row);
        tw_shortcut_add (strstr (row->shortcut, "Page_") ? early : late, row->shortcut, gtk_named_action_new (name),
                         row->target);
      }
    }
  }
  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), late);
  gtk_widget_add_controller (GTK_WIDGET (window), early);
  tw_shortcuts_follow_layout (window);
}

void
tw_actions_update (TwWindow *window)
{
  TwPage page = tw_window_get_page (window);

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++) {
    gboolean covered =
      tw_actions_is_walking (window) && (tables[i]->page == TW_PAGE_MAZE || tables[i] == &tw_selection_actions);
    gboolean on_page = !covered && (tables[i]->page == TW_PAGE_ANY || tables[i]->page == page);

    for (const TwWindowAction *row = tables[i]->actions; row->name; row++) {
      GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), row->name));

      if (row->activate)
        g_simple_action_set_enabled (action, on_page && (!row->is_enabled || row->is_enabled (window)));
      if (row->get_state)
        g_simple_action_set_state (action, row->get_state (window));
    }
  }
}

const TwWindowAction *
tw_actions_find (const char *name, const char *target)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const TwWindowAction *row = tables[i]->actions; row->name; row++)
      if (g_str_equal (row->name, name) && g_strcmp0 (row->target, target) == 0)
        return row;
  return NULL;
}

static const TwWindowAction *
find_prefixed (const char *name, const char *target)
{
  return name && g_str_has_prefix (name, "win.") ? tw_actions_find (name + strlen ("win."), target) : NULL;
}

static const TwWindowAction *
find_row (GtkActionable *button)
{
  GVariant *target = gtk_actionable_get_action_target_value (button);

  return find_prefixed (gtk_actionable_get_action_name (button), target ? g_variant_get_string (target, NULL) : NULL);
}

/* The key that opens a menu, or that steps through its choices. */
static const char *
find_menu_key (GtkMenuButton *button)
{
  GMenuModel *menu = gtk_menu_button_get_menu_model (button);
  g_autofree char *name = NULL;
  const TwWindowAction *row;

  if (gtk_menu_button_get_primary (button))
    return "F10";
  if (ADW_IS_SPLIT_BUTTON (gtk_widget_get_parent (GTK_WIDGET (button))))
    return tw_actions_find ("recent", NULL)->shortcut;
  if (menu && g_menu_model_get_n_items (menu) > 0)
    g_menu_model_get_item_attribute (menu, 0, G_MENU_ATTRIBUTE_ACTION, "s", &name);
  row = find_prefixed (name, "next");
  return row ? row->shortcut : NULL;
}

void
tw_actions_label_buttons (GtkWidget *widget)
{
  const TwWindowAction *row = GTK_IS_ACTIONABLE (widget) ? find_row (GTK_ACTIONABLE (widget)) : NULL;

  if (GTK_IS_POPOVER (widget))
    return;
  if (GTK_IS_MENU_BUTTON (widget)) {
    g_autofree char *name = g_strdup (gtk_widget_get_tooltip_text (widget));

    if (name)
      tw_menu_button_set_label (GTK_MENU_BUTTON (widget), name, find_menu_key (GTK_MENU_BUTTON (widget)));
  } else if (row && !gtk_widget_get_tooltip_text (widget)) {
    tw_widget_set_label (widget, _ (row->label), row->shortcut);
    /* The canvas keeps the keyboard. */
    gtk_widget_set_focus_on_click (widget, FALSE);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    tw_actions_label_buttons (child);
}
