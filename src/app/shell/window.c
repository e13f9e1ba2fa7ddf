#include "app/shell/window.h"

#include "app/shell/lazy.h"
#include "app/shell/page-switcher.h"
#include "app/shell/registry.h"
#include "app/widgets/compat.h"
#include "app/widgets/pointer-guard.h"
#include "app/widgets/settings.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* A larger surface may be refused, and the program would then never start. */
#define LARGEST_SIDE 8192

/* Under these, the side panels give the map more of the window, and the view gives the panel over it more. */
#define ROOMY_WIDTH 1200
#define ROOMY_HEIGHT 720

struct _TwWindow {
  AdwApplicationWindow parent_instance;

  TwHeaderBar *header;
  AdwToastOverlay *toasts;
  AdwViewStack *stack;
  AdwBin *aside;

  TwShared shared;
  AdwToast *toast;
  gboolean panels_shown, aside_shown;
  TwPage page_without_aside;
  gboolean closed;
  guint focus_idle, fit_idle;
};

G_DEFINE_FINAL_TYPE (TwWindow, tw_window, ADW_TYPE_APPLICATION_WINDOW)

TwWindow *
tw_window_of (gpointer widget)
{
  return TW_WINDOW (gtk_widget_get_root (widget));
}

const TwShared *
tw_window_get_shared (TwWindow *self)
{
  return &self->shared;
}

TwDocument *
tw_window_get_document (TwWindow *self)
{
  return self->shared.document;
}

const TwAdventure *
tw_window_get_adventure (TwWindow *self)
{
  return tw_document_get (self->shared.document);
}

TwMazeEditor *
tw_window_get_maze (TwWindow *self)
{
  return self->shared.maze;
}

gboolean
tw_window_has_floor (TwWindow *self)
{
  return tw_maze_editor_get_floor (self->shared.maze) != NULL;
}

TwHeaderBar *
tw_window_get_header (TwWindow *self)
{
  return self->header;
}

/* See lazy.h. */
static GtkWidget *
get_place (TwWindow *self, const TwPageInfo *page)
{
  return adw_view_stack_get_child_by_name (self->stack, page->name);
}

static const TwPageInfo *
find_page (TwWindow *self, TwPage id)
{
  const TwPageInfo *page;

  for (guint i = 0; (page = tw_registry_get_page (i)); i++)
    if (id == TW_PAGE_ANY ? get_place (self, page) == adw_view_stack_get_visible_child (self->stack) : page->id == id)
      return page;
  return tw_registry_get_page (0);
}

const TwPageInfo *
tw_window_get_page_info (TwWindow *self)
{
  return find_page (self, TW_PAGE_ANY);
}

TwPage
tw_window_get_page (TwWindow *self)
{
  return tw_window_get_page_info (self)->id;
}

void
tw_window_show_page (TwWindow *self, TwPage page)
{
  tw_window_show_page_named (self, find_page (self, page)->name);
}

void
tw_window_show_page_named (TwWindow *self, const char *name)
{
  if (adw_view_stack_get_child_by_name (self->stack, name))
    adw_view_stack_set_visible_child_name (self->stack, name);
}

GtkWidget *
tw_window_get_page_widget (TwWindow *self, TwPage page)
{
  return tw_lazy_get (get_place (self, find_page (self, page)));
}

static gboolean
has_canvas (TwWindow *self, const TwPageInfo *page)
{
  return TW_IS_EDITOR (page->get_editor (&self->shared));
}

gboolean
tw_window_has_canvas (TwWindow *self)
{
  return has_canvas (self, tw_window_get_page_info (self));
}

gboolean
tw_window_is_covered (TwWindow *self)
{
  return tw_window_has_canvas (self) && tw_window_get_workspace (self)->cover;
}

static const TwPageInfo *
get_canvas_page (TwWindow *self)
{
  return tw_window_has_canvas (self) ? tw_window_get_page_info (self) : tw_registry_get_page (0);
}

TwWorkspace *
tw_window_get_workspace (TwWindow *self)
{
  return TW_WORKSPACE (tw_lazy_get (get_place (self, get_canvas_page (self))));
}

TwEditor *
tw_window_get_editor (TwWindow *self)
{
  return TW_EDITOR (get_canvas_page (self)->get_editor (&self->shared));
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
  tw_workspace_show_panels (tw_window_get_workspace (self), shown);
  tw_actions_update (self);
}

static void
update (TwWindow *self)
{
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;

  if (self->closed || tw_document_is_busy (self->shared.document))
    return;

  name = g_strconcat (tw_document_is_modified (self->shared.document) ? "• " : "",
                      tw_document_get_label (self->shared.document), NULL);
  title = g_strconcat (name, " – Thinwall", NULL);
  gtk_window_set_title (GTK_WINDOW (self), title);
  tw_header_bar_update (self->header, self->shared.document, name);
  tw_actions_update (self);
}

static void
focus_canvas (TwWindow *self)
{
  if (tw_window_has_canvas (self))
    tw_workspace_focus_canvas (tw_window_get_page_widget (self, TW_PAGE_ANY));
  else
    tw_window_get_page_info (self)->focus (self);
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

/* In a narrow window the aside takes the place of the page's list of maps, or the canvas would have no room. */
static void
arrange_panels (TwWindow *self)
{
  gboolean has_aside = self->aside_shown && tw_window_get_page (self) != self->page_without_aside;

  gtk_widget_set_visible (GTK_WIDGET (self->aside), has_aside);
  tw_workspace_show_panels (tw_window_get_workspace (self), self->panels_shown);
  if (!has_aside || !tw_window_has_canvas (self))
    return;
  if (tw_window_get_page_info (self)->show_canvas)
    tw_window_get_page_info (self)->show_canvas (self);
  if (gtk_widget_has_css_class (GTK_WIDGET (self), "narrow"))
    gtk_revealer_set_reveal_child (tw_window_get_workspace (self)->start_panel, FALSE);
}

void
tw_window_set_aside (TwWindow *self, GtkWidget *aside, TwPage except)
{
  adw_bin_set_child (self->aside, aside);
  self->page_without_aside = except;
}

void
tw_window_show_aside (TwWindow *self, gboolean shown)
{
  self->aside_shown = shown;
  arrange_panels (self);
  if (!shown)
    focus_canvas (self);
}

static void
on_page_changed (TwWindow *self)
{
  if (self->closed)
    return;
  tw_document_settle (self->shared.document);
  tw_widget_set_class (GTK_WIDGET (self->toasts), "above-meter", tw_window_get_page_info (self)->has_footer);
  arrange_panels (self);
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
  const TwPageInfo *page;

  tw_document_reset (self->shared.document, adventure, file, name);
  for (guint i = 0; (page = tw_registry_get_page (i)); i++) {
    GtkWidget *built = tw_lazy_peek (get_place (self, page));

    if (!has_canvas (self, page))
      continue;
    if (built)
      tw_canvas_fit (TW_WORKSPACE (built)->canvas);
    if (first == TW_PAGE_ANY && tw_editor_get_scene (TW_EDITOR (page->get_editor (&self->shared))))
      first = page->id;
  }
  tw_window_show_page (self, first == TW_PAGE_ANY && adventure->tables->len ? TW_PAGE_DATA : first);
  focus_canvas (self);
}

static void
on_toast_dismissed (TwWindow *self, AdwToast *toast)
{
  if (toast == self->toast)
    self->toast = NULL;
}

void
tw_window_flash (TwWindow *self, const char *text)
{
  if (tw_window_has_canvas (self))
    tw_workspace_flash (tw_window_get_workspace (self), text);
  else
    tw_window_get_page_info (self)->flash (self, text);
}

void
tw_window_toast (TwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  tw_window_show_toast (self, adw_toast_new (markup));
}

void
tw_window_dismiss_toast (TwWindow *self)
{
  if (self->toast)
    adw_toast_dismiss (self->toast);
}

void
tw_window_show_toast (TwWindow *self, AdwToast *toast)
{
  /* The latest word replaces the one before, so that a repeated refusal does not queue up. */
  tw_window_dismiss_toast (self);
  self->toast = toast;
  adw_toast_set_priority (self->toast, ADW_TOAST_PRIORITY_HIGH);
  tw_connect (self->toast, "dismissed", on_toast_dismissed, self);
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

static void
fit (TwWindow *self, int width, int height)
{
  gboolean was_narrow = gtk_widget_has_css_class (GTK_WIDGET (self), "narrow");

  tw_widget_set_class (GTK_WIDGET (self), "narrow", width < ROOMY_WIDTH);
  tw_widget_set_class (GTK_WIDGET (self), "short", height < ROOMY_HEIGHT);
  if (self->aside_shown && !self->closed && was_narrow != (width < ROOMY_WIDTH))
    arrange_panels (self);
}

static void
fit_to_size (gpointer window)
{
  TW_WINDOW (window)->fit_idle = 0;
  fit (window, gtk_widget_get_width (window), gtk_widget_get_height (window));
  tw_header_bar_fit (TW_WINDOW (window)->header, gtk_widget_get_width (window));
}

/* Widgets must not come and go while they are being laid out. */
static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (tw_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (!TW_WINDOW (widget)->fit_idle)
    TW_WINDOW (widget)->fit_idle = g_idle_add_once (fit_to_size, widget);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&TW_WINDOW (object)->focus_idle, g_source_remove);
  g_clear_handle_id (&TW_WINDOW (object)->fit_idle, g_source_remove);
  TW_WINDOW (object)->closed = TRUE;

  G_OBJECT_CLASS (tw_window_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  tw_shared_clear (&TW_WINDOW (object)->shared);

  G_OBJECT_CLASS (tw_window_parent_class)->finalize (object);
}

static void
tw_window_class_init (TwWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;

  g_type_ensure (TW_TYPE_HEADER_BAR);
  TW_BIND_TEMPLATE (klass, TwWindow, "shell/window.ui", TW_CHILD (header), TW_CHILD (toasts), TW_CHILD (stack),
                    TW_CHILD (aside));
}

static void
remember (GtkWindow *window)
{
  GSettings *settings = tw_settings_get ();
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximised", gtk_window_is_maximized (window));
  g_settings_set_boolean (settings, "show-panels", tw_window_get_panels_shown (TW_WINDOW (window)));
}

static void
follow_settings (TwWindow *window)
{
  GSettings *settings = tw_settings_get ();
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0) {
    gtk_window_set_default_size (GTK_WINDOW (window), MIN (width, LARGEST_SIDE), MIN (height, LARGEST_SIDE));
    fit (window, width, height);
  }
  if (g_settings_get_boolean (settings, "window-maximised"))
    gtk_window_maximize (GTK_WINDOW (window));
  tw_window_set_panels_shown (window, g_settings_get_boolean (settings, "show-panels"));
  /* A window that is closed with unsaved changes is destroyed without a second close request. */
  g_signal_connect (window, "unmap", G_CALLBACK (remember), NULL);
}

/* A label that is cut short shows all of its text as a tooltip, unless something round it has a tooltip of its own. */
static gboolean
on_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkWidget *label = by_keyboard ? NULL : gtk_widget_pick (widget, x, y, GTK_PICK_INSENSITIVE);

  if (!GTK_IS_LABEL (label) || !pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))))
    return FALSE;
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (GTK_LABEL (label)));
  return TRUE;
}

static void
add_page (TwWindow *self, const TwPageInfo *page)
{
  GtkWidget *place = tw_lazy_new (page->build, &self->shared);

  tw_page_switcher_add (self->header->switcher, self->stack,
                        adw_view_stack_add_titled_with_icon (self->stack, place, page->name,
                                                             g_dpgettext2 (NULL, "page", page->title), page->icon),
                        page->shortcut);
  g_signal_connect_object (page->get_editor (&self->shared), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
tw_window_init (TwWindow *self)
{
  const TwPageInfo *page;

  gtk_widget_init_template (GTK_WIDGET (self));
  tw_shared_init (&self->shared);
  self->panels_shown = TRUE;

  for (guint i = 0; (page = tw_registry_get_page (i)); i++)
    add_page (self, page);
  tw_connect (self->shared.document, "travelled", on_travelled, self);
  tw_connect (self->stack, "notify::visible-child", on_page_changed, self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (watch_focus), NULL);
  tw_pointer_guard_attach (GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

TwWindow *
tw_window_new (GtkApplication *application)
{
  TwWindow *self = g_object_new (TW_TYPE_WINDOW, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  const TwFeature *feature;

  for (guint i = 0; (feature = tw_registry_get_feature (i)); i++)
    if (feature->attach)
      feature->attach (self);
  tw_actions_install (self);
  tw_actions_label_buttons (GTK_WIDGET (self));
  on_page_changed (self);
  follow_settings (self);
  gtk_window_set_application (GTK_WINDOW (self), application);
  /* One adventure's dialog leaves the other windows free. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}
