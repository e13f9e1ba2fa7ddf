#include "edit/maze/event-target.h"

#include "edit/core/paint-tools.h"
#include "render/maze/maze-scene.h"

struct _TwTargetEditor {
  TwEditor parent_instance;

  TwLocation target;
  TwMazeScene scene;
};

G_DEFINE_FINAL_TYPE (TwTargetEditor, tw_target_editor, TW_TYPE_EDITOR)

static void
aim (TwEditor *editor, TwPoint at, int floor)
{
  floor = CLAMP (floor, 0, tw_adventure_count_floors (tw_editor_get_adventure (editor)) - 1);
  TW_TARGET_EDITOR (editor)->target = tw_location (
    tw_rect_clamp (tw_floor_get_bounds (tw_adventure_get_floor (tw_editor_get_adventure (editor), floor)), at), floor);
}

static const TwScene *
get_scene (TwEditor *editor)
{
  TwTargetEditor *self = TW_TARGET_EDITOR (editor);

  self->scene = tw_maze_scene (tw_editor_get_adventure (editor), self->target.floor);
  return &self->scene.scene;
}

static TwPlace
get_place (TwEditor *editor)
{
  TwLocation target = TW_TARGET_EDITOR (editor)->target;

  return (TwPlace){ .page = TW_PAGE_MAZE, .index = target.floor, .tile = tw_location_get_point (target) };
}

static void
show_place (TwEditor *editor, const TwPlace *place)
{
  aim (editor, place->tile, place->index);
}

static void
pick (TwEditor *editor, const TwSpot *spot)
{
  aim (editor, spot->tile, get_place (editor).index);
}

static void
describe (TwEditor *editor, G_GNUC_UNUSED const TwSpot *spot, GString *text)
{
  g_string_append_printf (text, " · %s",
                          tw_adventure_get_floor (tw_editor_get_adventure (editor), get_place (editor).index)->name);
}

/* Lines across the whole floor keep the target easy to find however small the tiles are. */
static void
draw_pointed (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme)
{
  TwPoint at = get_place (editor).tile;
  TwRect row = tw_viewport_get_pixels (viewport, (TwRect){ 0, at.y, viewport->columns, 1 });
  TwRect column = tw_viewport_get_pixels (viewport, (TwRect){ at.x, 0, 1, viewport->rows });

  cairo_rectangle (cr, row.x, row.y, row.width, row.height);
  cairo_rectangle (cr, column.x, column.y, column.width, column.height);
  tw_set_source_colour (cr, tw_colour_with_alpha (theme->accent, 48));
  cairo_fill (cr);
  cairo_rectangle (cr, column.x, row.y, column.width, row.height);
  tw_set_source_colour (cr, theme->accent);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
update (TwEditor *editor, TwStroke *stroke)
{
  pick (editor, &stroke->current.spot);
}

static void
tw_target_editor_class_init (TwTargetEditorClass *klass)
{
  static const TwTool tool = { .id = "target", .hover = tw_hover_tile, .update = update };
  static const TwTool *const tools[] = { &tool, NULL };
  TwEditorClass *editor_class = TW_EDITOR_CLASS (klass);

  editor_class->page = TW_PAGE_MAZE;
  editor_class->tools = tools;
  editor_class->tiles_only = TRUE;
  editor_class->get_scene = get_scene;
  editor_class->get_place = get_place;
  editor_class->show_place = show_place;
  editor_class->pick = pick;
  editor_class->describe = describe;
  editor_class->draw_pointed = draw_pointed;
}

static void
tw_target_editor_init (G_GNUC_UNUSED TwTargetEditor *self)
{
}

TwTargetEditor *
tw_target_editor_new (const TwAdventure *adventure, TwLocation at)
{
  g_autoptr (TwDocument) snapshot = tw_document_new (adventure);
  TwEditor *self = tw_editor_new (TW_TYPE_TARGET_EDITOR, snapshot);

  tw_editor_go_to (self, &(TwPlace){ .page = TW_PAGE_MAZE, .index = at.floor, .tile = tw_location_get_point (at) });
  return TW_TARGET_EDITOR (self);
}

TwLocation
tw_target_editor_get (TwTargetEditor *self)
{
  return self->target;
}
