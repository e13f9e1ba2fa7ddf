/* The tile sheet of a battlemap or a zone, to choose a stamp from or to paint flags on, and what the chosen tiles do.
 */

#include "app/tiles/battle-page.h"

#include "app/shell/workspace.h"
#include "app/widgets/battle-choices.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/battle-ops.h"
#include "edit/tiles/tile-brush.h"
#include "render/tiles/battle-sheet.h"
#include "render/tiles/characters.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHEET_WIDTH 240
#define WIDE_SHEET_WIDTH 432
#define SHEET_MARGINS 40
#define ZOOM_STEP 1.25
#define SMALLEST_CELL 8
#define LARGEST_CELL 96

const TwKey tw_tile_panel_keys[] = {
  [TW_KEY_BRUSH_MENU] = { N_ ("Add or Change Brushes"), "<Alt>b" },
  [TW_KEY_SMALLER_TILES] = { N_ ("Smaller Tiles"), "<Alt>minus" },
  [TW_KEY_LARGER_TILES] = { N_ ("Larger Tiles"), "<Alt>plus|<Alt>equal" },
  [TW_KEY_WIDEN_PANEL] = { N_ ("Widen the Panel"), "<Alt>w" },
  { 0 },
};

typedef struct {
  TwPanel panel;
  TwTileEditor *editor;

  GtkScrolledWindow *scroller;
  GtkDrawingArea *sheet;
  GtkLabel *stamp, *details, *hint, *machine;
  GtkCheckButton *flag, *is_protected;
  GtkToggleButton *wide;
  GtkWidget *spells, *column, *zoom_in, *zoom_out, *brushes;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkDropDown *mode, *destroyed, *barrier;

  TwViewport viewport;
  TwRect area;     /* the stamp's, as last shown */
  TwPoint painted; /* the tile of the sheet that a drag last gave a flag to, or took it from */
  gboolean gives_flag;
  int zoom; /* in steps from the size that fills the panel */
} TwBattleTilePanel;

TW_DEFINE_PANEL (TwBattleTilePanel, tw_battle_tile_panel, "tiles/battle-tile-panel.ui", TW_CHILD (scroller),
                 TW_CHILD (sheet), TW_CHILD (stamp), TW_CHILD (destroyed), TW_CHILD (barrier), TW_CHILD (mode),
                 TW_CHILD (details), TW_CHILD (flag), TW_CHILD (spells), TW_CHILD (menu_button), TW_CHILD (menu),
                 TW_CHILD (is_protected), TW_CHILD (wide), TW_CHILD (column), TW_CHILD (zoom_in), TW_CHILD (zoom_out),
                 TW_CHILD (machine), TW_CHILD (hint))

/* The one that is painted on the sheet, or -1 while tiles are chosen there. */
static int
get_painted_flag (TwBattleTilePanel *self)
{
  return (int) gtk_drop_down_get_selected (self->mode) - 1;
}

static TwTileFlag
get_shown_flag (TwBattleTilePanel *self)
{
  return MAX (get_painted_flag (self), TW_FLAG_BLOCKS);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height, gpointer user_data)
{
  TwBattleTilePanel *self = user_data;
  TwTileGrid grid = tw_tile_editor_get_grid (self->editor);

  if (grid.tileset && self->viewport.cell)
    tw_sheet_view_draw (cr, &self->viewport, &grid,
                        tw_tile_editor_get_brush (self->editor) ? (TwRect){ 0 } : self->area, tw_get_theme (),
                        gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  if (grid.tileset && self->viewport.cell && get_painted_flag (self) >= 0)
    tw_sheet_view_draw_flag (cr, &self->viewport, &grid, get_painted_flag (self));
}

static void
show_area (TwBattleTilePanel *self, TwRect area)
{
  TwRect box = tw_rect_grow (tw_viewport_get_pixels (&self->viewport, area), self->viewport.cell / 2);

  if (memcmp (&area, &self->area, sizeof area) != 0 && area.width * area.height == 1) {
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (self->scroller), box.x, box.x + box.width);
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), box.y, box.y + box.height);
  }
  self->area = area;
}

static void
show_machine (TwBattleTilePanel *self, const TwTileGrid *grid)
{
  TwMachine machine = grid->tileset->machine;
  g_autofree char *summary = machine ? tw_characters_summarise (grid) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->machine), summary != NULL);
  if (summary) {
    tw_label_update (self->machine, summary);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->machine), tw_characters_describe_rule (machine));
  }
}

static void
lay_out (TwBattleTilePanel *self, const TwTileGrid *grid)
{
  int width = gtk_toggle_button_get_active (self->wide) ? WIDE_SHEET_WIDTH : SHEET_WIDTH;
  TwViewport *viewport = &self->viewport;

  *viewport = tw_sheet_view_lay_out (grid, width);
  viewport->cell = (int) lround (CLAMP (viewport->cell * pow (ZOOM_STEP, self->zoom), SMALLEST_CELL, LARGEST_CELL));
  viewport->view = tw_viewport_get_pixels (viewport, (TwRect){ 0, 0, viewport->columns, viewport->rows });
  gtk_widget_set_size_request (GTK_WIDGET (self), width == SHEET_WIDTH ? -1 : width + SHEET_MARGINS, -1);
  gtk_widget_set_sensitive (self->zoom_in, viewport->cell < LARGEST_CELL);
  gtk_widget_set_sensitive (self->zoom_out, viewport->cell > SMALLEST_CELL);
}

static void
on_zoom (TwBattleTilePanel *self, GtkWidget *button)
{
  self->zoom += button == self->zoom_in ? 1 : -1;
  tw_panel_refresh (&self->panel);
}

static const char *
get_hint (TwBattleTilePanel *self, const TwTileBrush *brush)
{
  if (get_painted_flag (self) >= 0)
    return _ ("Drag over tiles to give them the flag, or to take it away");
  if (!brush)
    return _ ("Drag for a stamp · Ctrl+click for one tile");
  return brush->kind == TW_BRUSH_TERRAIN ? _ ("Paint an area or a line, and it gets its edges and corners")
                                         : _ ("Each tile is drawn by chance; paint again for others");
}

static void
update (TwBattleTilePanel *self)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self->editor);
  const TwTileBrush *brush = tw_tile_editor_get_brush (self->editor);
  g_autofree char *stamp = NULL, *details = NULL;
  TwChosenTiles chosen;
  int n_flagged;

  if (!grid.bytes)
    return;
  lay_out (self, &grid);
  gtk_drawing_area_set_content_width (self->sheet, self->viewport.view.width);
  gtk_drawing_area_set_content_height (self->sheet, self->viewport.view.height);
  show_area (self, tw_tile_editor_get_stamp_area (self->editor));
  gtk_widget_queue_draw (GTK_WIDGET (self->sheet));
  show_machine (self, &grid);

  stamp = tw_tile_editor_describe_stamp (self->editor);
  tw_label_update (self->stamp, stamp);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->sheet), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, stamp, -1);
  details = tw_tiles_describe_details (self->editor);
  tw_label_update (self->details, details);
  gtk_widget_set_visible (GTK_WIDGET (self->details), *details != '\0');
  tw_label_update (self->hint, get_hint (self, brush));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), !brush || !*details || get_painted_flag (self) >= 0);
  gtk_check_button_set_label (self->flag, tw_flag_describe (get_shown_flag (self)));
  chosen = tw_tiles_get_chosen (self->editor);
  n_flagged = chosen.n_flagged[get_shown_flag (self)];
  gtk_check_button_set_active (self->flag, n_flagged == chosen.count);
  gtk_check_button_set_inconsistent (self->flag, n_flagged > 0 && n_flagged < chosen.count);
  gtk_widget_set_visible (self->spells, !brush && TW_IS_BATTLE_EDITOR (self->editor));
  /* Those settings are for the sheet's tiles, and a small screen has no room for the brushes as well. */
  gtk_widget_set_visible (self->brushes, !gtk_widget_get_visible (self->spells) ||
                                           !gtk_expander_get_expanded (GTK_EXPANDER (self->spells)));
  if (!gtk_widget_get_visible (self->spells))
    return;
  gtk_check_button_set_active (self->is_protected, tw_tileset_get_details (grid.tileset, chosen.sample)->is_protected);
  tw_choices_show_tiles (self->destroyed, &grid, _ ("Cannot be destroyed"));
  tw_choices_show_tiles (self->barrier, &grid, NULL);
  gtk_drop_down_set_selected (self->destroyed, grid.tileset->terrain.destroyed[chosen.sample] + 1);
  gtk_drop_down_set_selected (self->barrier, grid.tileset->terrain.barrier);
}

static void
paint_flag (TwBattleTilePanel *self, TwPoint at)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self->editor);
  int tile = grid.bytes ? tw_sheet_view_get_tile (&grid, at) : -1;

  self->painted = at;
  if (tile >= 0)
    tw_tiles_paint_flag (self->editor, tile, get_painted_flag (self), self->gives_flag);
}

static void
paint_next (TwPoint from, TwSide side, gpointer self)
{
  paint_flag (self, tw_point_step (from, side));
}

/* The first tile decides whether the drag gives the flag or takes it. */
static void
on_drag_begin (TwBattleTilePanel *self, double x, double y)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self->editor);
  TwPoint at = tw_viewport_locate (&self->viewport, x, y).tile;
  int tile = tw_sheet_view_get_tile (&grid, at);

  if (get_painted_flag (self) < 0)
    return;
  tw_document_end_run (tw_editor_get_document (TW_EDITOR (self->editor)));
  self->gives_flag = tile < 0 || !tw_terrain_has (&grid.tileset->terrain, tile, get_painted_flag (self));
  paint_flag (self, at);
}

static void
on_drag (TwBattleTilePanel *self, G_GNUC_UNUSED double unused_x, G_GNUC_UNUSED double unused_y, GtkGestureDrag *drag)
{
  double x, y, dx, dy;
  TwPoint from, to;

  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  if (!gtk_gesture_drag_get_start_point (drag, &x, &y) || !gtk_gesture_drag_get_offset (drag, &dx, &dy) ||
      !tw_tile_editor_get_grid (self->editor).bytes)
    return;
  from = tw_viewport_locate (&self->viewport, x, y).tile;
  to = tw_viewport_locate (&self->viewport, x + dx, y + dy).tile;
  if (get_painted_flag (self) >= 0)
    tw_walk_line (self->painted, to, paint_next, self);
  else if (tw_point_equal (from, to) &&
           !(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)) & GDK_CONTROL_MASK))
    tw_tile_editor_choose_picture (self->editor, to);
  else
    tw_tile_editor_choose_stamp (self->editor, from, to);
}

/* Arrows move the choice, and with Shift they move its south-east corner. */
static gboolean
on_key (TwBattleTilePanel *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  TwPoint from = { self->area.x, self->area.y };
  TwPoint to = { from.x + self->area.width - 1, from.y + self->area.height - 1 };
  TwSide side;

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    tw_workspace_focus_canvas (GTK_WIDGET (self));
    return GDK_EVENT_STOP;
  }
  if (state & GDK_ALT_MASK || !tw_read_arrow (key, &side))
    return GDK_EVENT_PROPAGATE;
  if (state & GDK_SHIFT_MASK)
    to = tw_point_step (to, side);
  else
    to = from = tw_point_step (from, side);
  tw_tile_editor_choose_stamp (self->editor, from, to);
  return GDK_EVENT_STOP;
}

static void
on_flag_toggled (TwBattleTilePanel *self)
{
  if (!self->panel.updating)
    tw_tiles_set_flag (self->editor, get_shown_flag (self), gtk_check_button_get_active (self->flag));
}

static void
on_protected_toggled (TwBattleTilePanel *self)
{
  if (!self->panel.updating)
    tw_tiles_set_protected (self->editor, gtk_check_button_get_active (self->is_protected));
}

static void
set_up_modes (TwBattleTilePanel *self)
{
  g_auto (GStrv) modes = g_new0 (char *, TW_N_FLAGS + 2);

  modes[0] = g_strdup (_ ("Choose tiles"));
  for (TwTileFlag flag = 0; flag < TW_N_FLAGS; flag++)
    /* Translators: what a drag on the tile sheet does, such as "Paint: Blocks sight". */
    modes[flag + 1] = g_strdup_printf (_ ("Paint: %s"), tw_flag_describe (flag));
  tw_choices_set_up (self->mode, _ ("What a Drag on the Sheet Does"));
  tw_choices_show_words (self->mode, (const char *const *) modes);
  tw_connect (self->mode, "notify::selected", tw_panel_refresh, self);
}

static void
on_destroyed_chosen (TwBattleTilePanel *self)
{
  if (!self->panel.updating)
    tw_tiles_set_destroyed (self->editor, (int) gtk_drop_down_get_selected (self->destroyed) - 1);
}

static void
on_barrier_chosen (TwBattleTilePanel *self)
{
  if (!self->panel.updating)
    tw_tiles_set_barrier (self->editor, (int) gtk_drop_down_get_selected (self->barrier));
}

static void
list_tilesets (GtkMenuButton *button, gpointer user_data)
{
  TwBattleTilePanel *self = user_data;
  g_autoptr (GArray) choices = tw_tiles_list_choices (self->editor);
  g_autoptr (GMenu) menu = g_menu_new (), section = g_menu_new ();

  for (guint i = 0; i < choices->len; i++) {
    g_autofree char *action = g_strdup_printf ("win.tileset-use::%u", i);
    g_autoptr (GString) label = g_string_new (g_array_index (choices, TwTilesetChoice, i).label);

    g_string_replace (label, "_", "__", 0);
    g_menu_append (section, label->str, action);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  g_menu_append_section (menu, NULL, self->menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GtkWidget *
tw_battle_tile_panel_new (TwTileEditor *editor)
{
  TwBattleTilePanel *self = make_panel (TW_EDITOR (editor), TW_PANEL_WAITS);
  GtkEventController *drag = tw_add_controller (GTK_WIDGET (self->sheet), gtk_gesture_drag_new ());
  GtkEventController *keys = tw_add_controller (GTK_WIDGET (self->sheet), gtk_event_controller_key_new ());

  self->editor = editor;
  gtk_drawing_area_set_draw_func (self->sheet, draw, self, NULL);
  tw_choices_set_up (self->destroyed, _ ("What a Blast Leaves of the Chosen Tiles"));
  tw_choices_set_up (self->barrier, _ ("The Tile That a Barrier Spell Raises"));
  set_up_modes (self);
  gtk_menu_button_set_create_popup_func (self->menu_button, list_tilesets, self, NULL);
  self->brushes = tw_tile_brush_panel_new (editor);
  gtk_box_prepend (GTK_BOX (self->column), self->brushes);
  tw_button_set_key (self->zoom_out, &tw_tile_panel_keys[TW_KEY_SMALLER_TILES], NULL);
  tw_button_set_key (self->zoom_in, &tw_tile_panel_keys[TW_KEY_LARGER_TILES], NULL);
  tw_button_set_key (GTK_WIDGET (self->wide), &tw_tile_panel_keys[TW_KEY_WIDEN_PANEL], NULL);
  tw_connect (self->spells, "notify::expanded", tw_panel_refresh, self);
  tw_connect (self->wide, "toggled", tw_panel_refresh, self);
  tw_connect (self->zoom_in, "clicked", on_zoom, self);
  tw_connect (self->zoom_out, "clicked", on_zoom, self);
  tw_connect (self->is_protected, "toggled", on_protected_toggled, self);
  tw_connect (self->flag, "toggled", on_flag_toggled, self);
  tw_connect (drag, "drag-begin", on_drag_begin, self);
  tw_connect (drag, "drag-begin", on_drag, self);
  tw_connect (drag, "drag-update", on_drag, self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (tw_workspace_focus_canvas), self->sheet);
  tw_connect (keys, "key-pressed", on_key, self);
  tw_connect (self->destroyed, "notify::selected", on_destroyed_chosen, self);
  tw_connect (self->barrier, "notify::selected", on_barrier_chosen, self);
  return GTK_WIDGET (self);
}
