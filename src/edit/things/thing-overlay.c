/* What the editor draws for things: the selected one and its wires, and what is under the pointer or in the hand. */

#include "edit/things/thing-place.h"
#include "edit/things/thing-selection.h"
#include "edit/things/thing-state.h"
#include "model/things/thing-words.h"

enum {
  SELECTED,
  POINTED
};

static gboolean
has_pointer (TwThingEditor *self)
{
  return tw_editor_get_tool (TW_EDITOR (self)) == &tw_tool_pointer;
}

static const TwWiring *
get_wiring (TwThingEditor *self, int which, const TwAdventure *adventure, TwThing thing)
{
  TwWiring **kept = &self->wirings[which];
  int floor = tw_part_list_find (adventure->floors, self->maze.floor_id);
  gboolean offers_wire = which == SELECTED && has_pointer (self);

  if (*kept && (*kept)->adventure == adventure && tw_thing_equal ((*kept)->thing, thing) && (*kept)->floor == floor &&
      (*kept)->cell == self->cell && (*kept)->offers_wire == offers_wire)
    return *kept;
  g_clear_pointer (kept, tw_wiring_free);
  if (thing.kind)
    *kept = tw_wiring_new (adventure, thing, floor, self->cell, offers_wire);
  return *kept;
}

const TwWiring *
tw_thing_editor_get_wiring (TwThingEditor *self)
{
  return get_wiring (self, SELECTED, tw_editor_get_adventure (TW_EDITOR (self)), tw_maze_get_thing (&self->maze));
}

/* The keyboard's cursor is too coarse for a wire, which has a key of its own. */
const TwStrand *
tw_thing_editor_find_strand (TwThingEditor *self, const TwInput *input)
{
  const TwWiring *wiring = tw_thing_editor_get_wiring (self);

  return wiring && !input->by_keyboard ? tw_wiring_find (wiring, &input->spot, has_pointer (self)) : NULL;
}

static void
draw_wired (const TwWiring *wiring, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme, gboolean bold,
            gboolean handles)
{
  if (!wiring)
    return;
  if (wiring->thing.site.at.floor == wiring->floor)
    tw_thing_draw_outline (cr, wiring->thing, viewport, theme->accent, bold);
  tw_wiring_draw (wiring, cr, viewport, theme, handles);
}

void
tw_thing_editor_draw_selected (TwThingEditor *self, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme)
{
  if (!self->hold.deed.kind)
    draw_wired (tw_thing_editor_get_wiring (self), cr, viewport, theme, TRUE, has_pointer (self));
}

/* Something of the right shape at where a deed is aimed. */
static TwThing
get_target (TwThingEditor *self, const TwDeed *deed)
{
  TwReach reach = tw_deed_get_reach (deed, tw_editor_get_adventure (TW_EDITOR (self)));

  if (deed->onto.kind || deed->to.at.floor == TW_NO_FLOOR)
    return deed->onto.kind ? deed->onto : deed->thing;
  return (TwThing){ reach == TW_REACH_NOTHING ? deed->thing.kind
                    : reach == TW_REACH_GATE  ? TW_THING_DOOR
                                              : TW_THING_LEVER,
                    deed->to };
}

static void
draw_held (TwThingEditor *self, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  TwDeed deed = tw_thing_editor_get_deed (self);
  const TwTrial *trial = deed.kind ? tw_thing_editor_try (self, &deed) : NULL;
  TwThing target = trial ? get_target (self, &deed) : deed.thing;
  const char *words = tw_maze_get_request (&self->maze);
  const TwWiring *wiring = NULL;

  if (trial && trial->after)
    wiring = get_wiring (self, POINTED, trial->after, trial->result);
  else if (tw_thing_exists (adventure, deed.thing))
    wiring = get_wiring (self, POINTED, adventure, deed.thing);
  draw_wired (wiring, cr, viewport, theme, TRUE, FALSE);
  if (target.site.at.floor != self->maze.index)
    return;
  if (trial)
    tw_thing_draw_outline (cr, target, viewport, trial->after ? theme->accent : theme->danger, FALSE);
  if (!words && trial)
    words = trial->refusal;
  if (words)
    tw_thing_draw_words (cr, target, words, wiring && tw_wiring_runs_below (wiring, target), viewport, theme);
}

static void
draw_click (TwThingEditor *self, const TwInput *input, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  TwDeed deed = tw_thing_editor_get_click (self, input);
  gboolean fits = deed.kind == TW_DEED_PLACE && tw_site_check (adventure, deed.thing.kind, deed.thing.site, NULL);

  if (fits && !tw_thing_exists (adventure, deed.thing) && !tw_thing_editor_find (self, &input->spot, NULL).kind)
    tw_thing_draw_ghost (cr, deed.thing, tw_offer_get_glyph (&(TwThingOffer){ .kind = deed.thing.kind, .up = deed.up }),
                         viewport, theme);
  if (deed.kind)
    tw_thing_draw_outline (cr, deed.thing, viewport, fits ? theme->accent : theme->danger, FALSE);
}

/* What the Pointer is over, or TW_NO_THING. */
static TwThing
get_pointed_thing (TwMazeEditor *editor)
{
  TwThingEditor *self = TW_THING_EDITOR (editor);
  TwStroke stroke;

  if (!has_pointer (self) || self->hold.deed.kind || editor->preview || tw_editor_is_stroking (TW_EDITOR (editor)) ||
      !tw_editor_get_stroke (TW_EDITOR (editor), &stroke) || tw_thing_editor_find_strand (self, &stroke.current))
    return TW_NO_THING;
  return tw_thing_editor_find (self, &stroke.current.spot, NULL);
}

char *
tw_maze_describe_thing (TwMazeEditor *editor)
{
  const char *request = tw_maze_get_request (editor);
  TwThing thing = get_pointed_thing (editor);

  if (!thing.kind)
    thing = tw_maze_get_thing (editor);
  if (request || !thing.kind)
    return g_strdup (request ? request : "");
  return tw_thing_describe (tw_maze_editor_get_adventure (editor), thing);
}

void
tw_thing_editor_draw_pointed (TwThingEditor *self, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  TwThing thing = get_pointed_thing (&self->maze);
  TwStroke stroke;

  if (self->hold.deed.kind) {
    draw_held (self, cr, viewport, theme);
  } else if (thing.kind) {
    g_autofree char *words = tw_thing_describe (adventure, thing);
    const TwWiring *wiring = get_wiring (self, POINTED, adventure, thing);

    if (!tw_thing_equal (thing, tw_maze_get_thing (&self->maze)))
      draw_wired (wiring, cr, viewport, theme, FALSE, FALSE);
    tw_thing_draw_words (cr, thing, words, tw_wiring_runs_below (wiring, thing), viewport, theme);
  } else if (!has_pointer (self) && tw_editor_get_stroke (TW_EDITOR (self), &stroke) &&
             !tw_point_equal (stroke.current.spot.tile, self->let_go_at) &&
             !tw_thing_editor_find_strand (self, &stroke.current)) {
    draw_click (self, &stroke.current, cr, viewport, theme);
  }
}
