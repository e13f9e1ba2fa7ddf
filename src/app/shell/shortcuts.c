#include "app/shell/shortcuts.h"

#include "app/shell/actions.h"
#include "app/shell/button-keys.h"
#include "app/walk/walk-keys.h"
#include "app/widgets/canvas-input.h"
#include "app/widgets/compat.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* Any further keys of an action are the same ones on other keyboards. */
#define MOST_KEYS 2

static GtkListBox *
add_group (GtkBox *groups, const char *title)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  tw_widget_set_name (list, title);
  gtk_box_append (GTK_BOX (group), tw_heading_new (title));
  gtk_box_append (GTK_BOX (group), list);
  gtk_box_append (groups, group);
  return GTK_LIST_BOX (list);
}

static void
add_row (GtkListBox *list, const char *label, const char *const *keys)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", line, NULL);
  g_autofree char *all_keys = g_strjoinv (", ", (char **) keys);
  /* Translators: what a keyboard shortcut does, and its keys, as a screen reader says them. */
  g_autofree char *name = g_strdup_printf (C_ ("shortcut", "%s: %s"), label, all_keys);

  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
  for (const char *const *key = keys; *key; key++)
    gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", *key, "valign", GTK_ALIGN_CENTER,
                                                  "css-classes", (const char *[]){ "key", NULL }, NULL));
  tw_widget_set_name (row, name);
  g_object_set_data_full (G_OBJECT (row), "tw-text", g_steal_pointer (&name), g_free);
  gtk_list_box_append (list, row);
}

static void
add_shortcut (GtkListBox *list, const char *label, const char *shortcut)
{
  g_auto (GStrv) triggers = g_strsplit (shortcut, "|", -1);
  g_auto (GStrv) keys = g_new0 (char *, MOST_KEYS + 1);
  GdkModifierType modifiers;
  guint key;

  for (int i = 0, n = 0; triggers[i] && n < MOST_KEYS; i++)
    if (gtk_accelerator_parse (triggers[i], &key, &modifiers))
      keys[n++] = gtk_accelerator_get_label (key, modifiers);
  add_row (list, label, (const char *const *) keys);
}

static void
add_actions (GtkListBox *list, TwPage page)
{
  for (guint i = 0; tw_actions_get_table (i); i++)
    for (const TwWindowAction *row = tw_actions_get_table (i)->actions; row->name; row++)
      if (row->shortcut && tw_actions_get_table (i)->page == page)
        add_shortcut (list, _ (row->label), row->shortcut);
  for (const TwButtonKeyInfo *key = tw_button_keys; key < tw_button_keys + TW_N_BUTTON_KEYS; key++)
    if (!key->heading && key->page == page)
      add_shortcut (list, _ (key->label), key->shortcut);
}

static void
add_headed_keys (GtkBox *groups)
{
  const char *heading = NULL;
  GtkListBox *list = NULL;

  for (const TwButtonKeyInfo *key = tw_button_keys; key < tw_button_keys + TW_N_BUTTON_KEYS; key++) {
    if (!key->heading)
      continue;
    if (g_strcmp0 (key->heading, heading) != 0)
      list = add_group (groups, _ (key->heading));
    heading = key->heading;
    add_shortcut (list, _ (key->label), key->shortcut);
  }
}

static void
add_page (GtkBox *groups, AdwViewStackPage *stack_page, TwPage page, gpointer editor)
{
  const char *title = adw_view_stack_page_get_title (stack_page);

  if (TW_IS_EDITOR (editor)) {
    /* Translators: a heading in the list of keyboard shortcuts; %s is a page, such as "Maze". */
    g_autofree char *heading = g_strdup_printf (_ ("Tools: %s"), title);
    GtkListBox *list = add_group (groups, heading);

    for (const TwTool *const *tool = tw_editor_list_tools (editor); *tool; tool++)
      add_shortcut (list, _ ((*tool)->label), (*tool)->key);
  }
  add_actions (add_group (groups, title), page);
}

static void
add_walking (GtkListBox *list)
{
  for (const TwWalkCommand *command = tw_walk_commands; command->id; command++)
    add_shortcut (list, _ (command->label), command->shortcut);
  add_row (list, _ ("Take One of Several Offers"), (const char *[]){ "1–9", NULL });
  add_shortcut (list, _ ("Back to the Map"), "Escape");
}

static void
fill (GtkBox *groups, TwWindow *window)
{
  GtkWidget *stack =
    gtk_widget_get_ancestor (GTK_WIDGET (tw_window_get_workspace (window, TW_PAGE_MAZE)), ADW_TYPE_VIEW_STACK);
  g_autoptr (GListModel) pages = G_LIST_MODEL (adw_view_stack_get_pages (ADW_VIEW_STACK (stack)));
  GtkListBox *canvas = add_group (groups, _ ("On the Map"));

  for (const TwCanvasKey *row = tw_canvas_input_list_keys (); row->label; row++)
    add_row (canvas, _ (row->label), (const char *[]){ _ (row->keys), NULL });
  for (guint i = 0; i < g_list_model_get_n_items (pages); i++) {
    g_autoptr (AdwViewStackPage) page = g_list_model_get_item (pages, i);

    add_page (groups, page, TW_PAGE_MAZE + i, tw_window_get_editor (window, TW_PAGE_MAZE + i));
  }
  add_walking (add_group (groups, _ ("While Walking")));
  add_headed_keys (groups);
  add_actions (add_group (groups, _ ("On Every Page")), TW_PAGE_ANY);
}

static gboolean
filter_list (GtkWidget *list, const char *query)
{
  gboolean any = FALSE;

  for (GtkWidget *row = gtk_widget_get_first_child (list); row; row = gtk_widget_get_next_sibling (row)) {
    g_autofree char *text = g_utf8_casefold (g_object_get_data (G_OBJECT (row), "tw-text"), -1);

    gtk_widget_set_visible (row, strstr (text, query) != NULL);
    any |= gtk_widget_get_visible (row);
  }
  return any;
}

static void
filter (GtkWidget *groups, GtkEditable *search)
{
  g_autofree char *query = g_utf8_casefold (gtk_editable_get_text (search), -1);
  gboolean any = FALSE;

  for (GtkWidget *group = gtk_widget_get_first_child (groups); group; group = gtk_widget_get_next_sibling (group)) {
    gtk_widget_set_visible (group, filter_list (gtk_widget_get_last_child (group), query));
    any |= gtk_widget_get_visible (group);
  }
  gtk_stack_set_visible_child_name (GTK_STACK (gtk_widget_get_ancestor (groups, GTK_TYPE_STACK)),
                                    any ? "list" : "empty");
}

void
tw_shortcuts_show (TwWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/shell/shortcuts.ui"));
  GObject *groups = gtk_builder_get_object (builder, "groups");
  GObject *search = gtk_builder_get_object (builder, "search");
  GtkWidget *dialog;

  fill (GTK_BOX (groups), window);
  filter (GTK_WIDGET (groups), GTK_EDITABLE (search));
  g_signal_connect_object (search, "changed", G_CALLBACK (filter), groups, G_CONNECT_SWAPPED);
  dialog = tw_dialog_show (GTK_WINDOW (window), _ ("Keyboard Shortcuts"),
                           GTK_WIDGET (gtk_builder_get_object (builder, "content")), 560, 600);
  g_signal_connect_object (search, "stop-search", G_CALLBACK (tw_dialog_close), dialog, G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (GTK_WIDGET (search));
}
