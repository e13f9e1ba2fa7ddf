#include "app/shell/window.h"

#include "app/boards/board-page.h"
#include "app/events/event-page.h"
#include "app/files/opening.h"
#include "app/files/saving.h"
#include "app/maze/maze-page.h"
#include "app/shell/actions.h"
#include "app/shell/header-bar.h"
#include "app/shell/lazy.h"
#include "app/tiles/battle-page.h"
#include "app/tiles/battle-sheet-form.h"
#include "app/widgets/compat.h"
#include "app/widgets/cut-labels.h"
#include "app/widgets/pointer-guard.h"
#include "app/widgets/widgets.h"
#include "base/picture-import.h"
#include "formats/core/format.h"

#include <glib/gi18n.h>

/* A page with a canvas is built from its editor, and the other from the window. */
static const struct {
  const char *name, *title, *icon;
  GCallback build;
  gboolean has_canvas;
} pages[] = {
  [TW_PAGE_MAZE] = { "maze", N_ ("Maze"), "tw-wall-symbolic", G_CALLBACK (tw_maze_page_new), TRUE },
  [TW_PAGE_BATTLEMAPS] = { "battlemaps", N_ ("Battlemaps"), "tw-battle-map-symbolic", G_CALLBACK (tw_battle_page_new),
                           TRUE },
  [TW_PAGE_EVENTS] = { "events", N_ ("Events"), "tw-event-symbolic", G_CALLBACK (tw_event_page_new), FALSE },
  [TW_PAGE_BOARDS] = { "boards", N_ ("Boards"), "tw-board-symbolic", G_CALLBACK (tw_board_page_new), TRUE },
};

struct _TwWindow {
  AdwApplicationWindow parent_instance;

  TwHeaderBar *header;
  AdwToastOverlay *toasts;
  AdwViewStack *stack;

  TwDocument *document;
  gpointer editors[G_N_ELEMENTS (pages)];
  GtkWidget *places[G_N_ELEMENTS (pages)]; /* see lazy.h */
  AdwToast *toast;
  gboolean panels_shown;
  gboolean closed;
  guint focus_idle;
};

G_DEFINE_FINAL_TYPE (TwWindow, tw_window, ADW_TYPE_APPLICATION_WINDOW)

TwDocument *
tw_window_get_document (TwWindow *self)
{
  return self->document;
}

TwPage
tw_window_get_page (TwWindow *self)
{
  for (TwPage page = TW_PAGE_MAZE; page < G_N_ELEMENTS (pages); page++)
    if (adw_view_stack_get_visible_child (self->stack) == self->places[page])
      return page;
  return TW_PAGE_MAZE;
}

void
tw_window_show_page (TwWindow *self, TwPage page)
{
  if (page != TW_PAGE_ANY)
    adw_view_stack_set_visible_child (self->stack, self->places[page]);
}

void
tw_window_show_page_named (TwWindow *self, const char *name)
{
  for (TwPage page = TW_PAGE_MAZE; page < G_N_ELEMENTS (pages); page++)
    if (g_str_equal (pages[page].name, name))
      tw_window_show_page (self, page);
}

GtkWidget *
tw_window_get_page_widget (TwWindow *self, TwPage page)
{
  return tw_lazy_get (self->places[page == TW_PAGE_ANY ? tw_window_get_page (self) : page]);
}

gboolean
tw_window_has_canvas (TwWindow *self)
{
  return pages[tw_window_get_page (self)].has_canvas;
}

static TwPage
choose_page (TwWindow *self, TwPage page)
{
  if (page != TW_PAGE_ANY)
    return page;
  return tw_window_has_canvas (self) ? tw_window_get_page (self) : TW_PAGE_MAZE;
}

TwWorkspace *
tw_window_get_workspace (TwWindow *self, TwPage page)
{
  return TW_WORKSPACE (tw_window_get_page_widget (self, choose_page (self, page)));
}

gpointer
tw_window_get_editor (TwWindow *self, TwPage page)
{
  return self->editors[choose_page (self, page)];
}

gboolean
tw_window_get_panels_shown (TwWindow *self)
{
  return self->panels_shown;
}

void
tw_window_set_panels_shown (TwWindow *self, gboolean shown)
{
  self->panels_shown = shown;
  tw_workspace_show_panels (tw_window_get_workspace (self, TW_PAGE_ANY), shown);
  tw_actions_update (self);
}

static void
update (TwWindow *self)
{
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;

  if (self->closed || tw_document_is_busy (self->document))
    return;

  name =
    g_strconcat (tw_document_is_modified (self->document) ? "• " : "", tw_document_get_name (self->document), NULL);
  title = g_strconcat (name, " – Thinwall", NULL);
  gtk_window_set_title (GTK_WINDOW (self), title);
  tw_header_bar_update (self->header, self->document, name);
  tw_actions_update (self);
}

static void
focus_canvas (TwWindow *self)
{
  if (tw_window_has_canvas (self))
    tw_workspace_focus_canvas (tw_window_get_page_widget (self, TW_PAGE_ANY));
  else
    tw_event_page_focus_table (self);
}

/* A menu that closes from a submenu leaves the focus on one of its hidden items, which would swallow every key. */
static void
rescue_focus (gpointer window)
{
  TwWindow *self = window;
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  self->focus_idle = 0;
  if (popover && !gtk_widget_get_visible (popover))
    focus_canvas (self);
}

static void
watch_focus (TwWindow *self)
{
  if (!self->focus_idle && !self->closed)
    self->focus_idle = g_idle_add_once (rescue_focus, self);
}

static void
on_page_changed (TwWindow *self)
{
  if (self->closed)
    return;
  tw_document_settle (self->document);
  tw_widget_set_class (GTK_WIDGET (self->toasts), "above-meter",
                       tw_window_get_page (self) == TW_PAGE_BATTLEMAPS || tw_window_get_page (self) == TW_PAGE_BOARDS);
  tw_workspace_show_panels (tw_window_get_workspace (self, TW_PAGE_ANY), self->panels_shown);
  update (self);
  focus_canvas (self);
}

static void
on_travelled (TwWindow *self, const TwPlace *place)
{
  tw_window_show_page (self, place->page);
}

void
tw_window_load (TwWindow *self, const TwAdventure *adventure, GFile *file, const char *name)
{
  TwPage first = TW_PAGE_ANY;

  tw_document_reset (self->document, adventure, file, name);
  for (TwPage page = G_N_ELEMENTS (pages) - 1; page >= TW_PAGE_MAZE; page--) {
    if (pages[page].has_canvas && tw_lazy_peek (self->places[page]))
      tw_canvas_fit (tw_workspace_get_canvas (tw_window_get_workspace (self, page)));
    if (pages[page].has_canvas && tw_editor_get_scene (self->editors[page]))
      first = page;
  }
  tw_window_show_page (self, first);
  focus_canvas (self);
}

static void
on_toast_dismissed (TwWindow *self, AdwToast *toast)
{
  if (toast == self->toast)
    self->toast = NULL;
}

void
tw_window_show_recent (TwWindow *self)
{
  tw_header_bar_show_recent (self->header);
}

void
tw_window_flash (TwWindow *self, const char *text)
{
  if (tw_window_has_canvas (self))
    tw_workspace_flash (tw_window_get_workspace (self, TW_PAGE_ANY), text);
  else
    tw_event_page_flash (self, text);
}

void
tw_window_toast (TwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  tw_window_show_toast (self, adw_toast_new (markup));
}

void
tw_window_show_toast (TwWindow *self, AdwToast *toast)
{
  /* The latest word replaces the one before, so that a repeated refusal does not queue up. */
  if (self->toast)
    adw_toast_dismiss (self->toast);
  self->toast = toast;
  adw_toast_set_priority (self->toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

void
tw_window_tell (TwWindow *self, const char *heading, const char *body)
{
  tw_alert_show (GTK_WINDOW (self), heading, body, NULL,
                 (const TwResponse[]){ { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } }, NULL, NULL);
}

void
tw_window_show_error (TwWindow *self, const char *heading, const GError *error)
{
  tw_window_tell (self, heading, error->message);
}

static gboolean
on_drop (TwWindow *self, const GValue *value)
{
  if (tw_has_dialog (GTK_WINDOW (self)))
    return FALSE;
  for (const GSList *item = g_value_get_boxed (value); item; item = item->next) {
    g_autofree char *name = g_file_get_basename (item->data);

    if (tw_window_get_page (self) != TW_PAGE_BATTLEMAPS || !name || !tw_picture_has_suffix (name))
      tw_open_file (self, item->data);
    else if (!tw_has_dialog (GTK_WINDOW (self)))
      tw_sheet_form_read_file (self, item->data);
  }
  return TRUE;
}

static gboolean
close_request (GtkWindow *window)
{
  return !tw_confirm_close (TW_WINDOW (window)) || GTK_WINDOW_CLASS (tw_window_parent_class)->close_request (window);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (tw_window_parent_class)->size_allocate (widget, width, height, baseline);
  tw_header_bar_fit (TW_WINDOW (widget)->header, width);
}

static void
dispose (GObject *object)
{

  g_clear_handle_id (&TW_WINDOW (object)->focus_idle, g_source_remove);
  TW_WINDOW (object)->closed = TRUE;

  G_OBJECT_CLASS (tw_window_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  for (TwPage page = TW_PAGE_MAZE; page < G_N_ELEMENTS (pages); page++)
    g_object_unref (TW_WINDOW (object)->editors[page]);
  g_object_unref (TW_WINDOW (object)->document);

  G_OBJECT_CLASS (tw_window_parent_class)->finalize (object);
}

static void
tw_window_class_init (TwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  widget_class->size_allocate = size_allocate;

  g_type_ensure (TW_TYPE_HEADER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCE ("ui/shell/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, TwWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, stack);
}

static void
tw_window_init (TwWindow *self)
{
  g_autoptr (TwAdventure) adventure =
    tw_adventure_new_maze ((TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 }, TW_GROUND_OPEN, NULL);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->document = tw_document_new (adventure);
  self->panels_shown = TRUE;

  self->editors[TW_PAGE_MAZE] = tw_maze_editor_new (self->document);
  self->editors[TW_PAGE_BATTLEMAPS] = tw_battle_editor_new (self->document);
  self->editors[TW_PAGE_EVENTS] = tw_event_editor_new (self->document);
  self->editors[TW_PAGE_BOARDS] = tw_board_editor_new (self->document);
  for (TwPage page = TW_PAGE_MAZE; page < G_N_ELEMENTS (pages); page++) {
    self->places[page] = tw_lazy_new (pages[page].build, pages[page].has_canvas ? self->editors[page] : self);
    tw_header_bar_add_page (self->header, self->stack,
                            adw_view_stack_add_titled_with_icon (self->stack, self->places[page], pages[page].name,
                                                                 _ (pages[page].title), pages[page].icon));
    g_signal_connect_object (self->editors[page], "changed", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  }
  g_signal_connect_object (self->document, "travelled", G_CALLBACK (on_travelled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_page_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (watch_focus), NULL);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  tw_header_bar_watch (self->header, tw_window_get_editor (self, TW_PAGE_MAZE));
  tw_pointer_guard_attach (GTK_WIDGET (self));
  tw_actions_install (self);
  tw_cut_labels_explain (GTK_WIDGET (self));
  tw_actions_label_buttons (GTK_WIDGET (self));
  on_page_changed (self);
}

TwWindow *
tw_window_new (GtkApplication *application)
{
  TwWindow *self = g_object_new (TW_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* One adventure's dialog leaves the other windows free. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}
