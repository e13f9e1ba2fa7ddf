#include "app/shell/header-bar.h"

#include "app/shell/page-switcher.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* What the file's name gets in the header bar, past its least width, before anything else gives way. Save and the
 * pages' names matter more, so it gives that up once Save is only an icon. */
#define TITLE_ROOM 40

/* The header bar takes the first of these that fits. The main menu repeats the buttons that it drops. */
static const struct {
  gboolean save_word, new_button, page_names, save_button, title;
} headers[] = {
  { TRUE, TRUE, TRUE, TRUE, TRUE },      { TRUE, FALSE, TRUE, TRUE, TRUE },  { FALSE, FALSE, TRUE, TRUE, TRUE },
  { FALSE, FALSE, TRUE, FALSE, TRUE },   { FALSE, TRUE, FALSE, TRUE, TRUE }, { FALSE, FALSE, FALSE, FALSE, TRUE },
  { FALSE, FALSE, FALSE, FALSE, FALSE },
};

G_DEFINE_FINAL_TYPE (TwHeaderBar, tw_header_bar, ADW_TYPE_BIN)

void
tw_header_bar_add_button (TwHeaderBar *self, GtkWidget *button)
{
  adw_header_bar_pack_end (ADW_HEADER_BAR (self->header), button);
}

static void
label_history_button (GtkWidget *button, const char *bare, const char *format, const char *step, const char *shortcut)
{
  g_autofree char *label = step ? g_strdup_printf (format, step) : g_strdup (bare);

  tw_widget_set_label (button, label, shortcut);
}

void
tw_header_bar_update (TwHeaderBar *self, TwDocument *document, const char *name)
{
  const char *title = tw_document_get (document)->title;
  g_autofree char *stem =
    g_strndup (name, strlen (name) - (g_str_has_suffix (name, ".thinwall") ? strlen (".thinwall") : 0));

  adw_window_title_set_title (self->title, stem);
  if (tw_document_get_label (document) == title)
    title = _ ("Not saved yet");
  /* A file is often named after the title. */
  adw_window_title_set_subtitle (self->title,
                                 title && !g_str_has_prefix (tw_document_get_name (document), title) ? title : "");
  /* Translators: %s names a step, such as "Draw Wall". */
  label_history_button (self->undo, _ ("Undo"), _ ("Undo “%s”"), tw_document_get_undo_name (document), "<Control>z");
  label_history_button (self->redo, _ ("Redo"), _ ("Redo “%s”"), tw_document_get_redo_name (document),
                        "<Control><Shift>z");
}

static void
set_header (TwHeaderBar *self, guint level)
{
  if (headers[level].save_word)
    gtk_button_set_label (GTK_BUTTON (self->save_button), _ ("Save"));
  else
    gtk_button_set_icon_name (GTK_BUTTON (self->save_button), "document-save-symbolic");
  tw_widget_set_name (self->save_button, _ ("Save"));
  gtk_widget_set_visible (self->save_button, headers[level].save_button);
  gtk_widget_set_visible (self->new_button, headers[level].new_button);
  gtk_widget_set_visible (GTK_WIDGET (self->title), headers[level].title);
  tw_page_switcher_show_names (self->switcher, headers[level].page_names);
}

/* The switcher can scroll, so the bar's own least width leaves it out. */
static int
measure_least (TwHeaderBar *self)
{
  int rest, tabs;

  gtk_widget_measure (self->header, GTK_ORIENTATION_HORIZONTAL, -1, &rest, NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (self->switcher), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &tabs, NULL, NULL);
  return rest + tabs + (gtk_button_get_label (GTK_BUTTON (self->save_button)) ? TITLE_ROOM : 0);
}

/* What is in the bar can change its size too. */
void
tw_header_bar_fit (TwHeaderBar *self, int width)
{
  if (width == self->width && measure_least (self) == self->least)
    return;
  self->width = width;
  for (guint level = 0; level < G_N_ELEMENTS (headers); level++) {
    set_header (self, level);
    if ((self->least = measure_least (self)) <= width)
      break;
  }
}

static void
edit_title (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.properties", NULL);
}

static void
tw_header_bar_class_init (TwHeaderBarClass *klass)
{
  TW_BIND_TEMPLATE (klass, TwHeaderBar, "shell/header-bar.ui", TW_CHILD (title), TW_CHILD (open), TW_CHILD (header),
                    TW_CHILD (undo), TW_CHILD (redo), TW_CHILD (new_button), TW_CHILD (save_button),
                    TW_CHILD (switcher), TW_CHILD (menu_button), TW_CHILD (main_menu), TW_CHILD (export_menu));
}

static void
tw_header_bar_init (TwHeaderBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_connect (tw_add_controller (self->title, gtk_gesture_click_new ()), "released", edit_title, self);
  tw_menu_button_set_menu (self->menu_button, G_MENU_MODEL (self->main_menu));
}
