/* The events of a Gridmonger map: its links, its special floors, and the walls that need rules. */

#include "formats/floors/gridmonger.h"

#include "model/events/quest.h"
#include "model/maze/note.h"

#include <glib/gi18n.h>
#include <string.h>

/* All that a tile's event depends on. Tiles with equal bytes here share one. */
typedef struct {
  guint8 walls[TW_N_SIDES]; /* those that need a rule */
  guint8 floor, orientation;
  guint8 link; /* a TwActionKind, or 0 */
  guint8 relative;
  int direction; /* a TwStairsDirection */
  TwLocation to; /* if relative, only a number of floors */
} Need;

typedef struct {
  Need need;
  int n_tiles, id;
} Demand;

typedef struct {
  TwLocation from, to;
  TwActionKind kind; /* 0 for a tile where links only end */
} Link;

static guint
hash_need (gconstpointer data)
{
  guint hash = 0;

  for (gsize i = 0; i < sizeof (Need); i++)
    hash = hash * 131 + ((const guint8 *) data)[i];
  return hash;
}

static gboolean
equal_needs (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Need)) == 0;
}

static TwGmmFloor
get_floor (const TwGmmImport *self, TwLocation at)
{
  return tw_gmm_get_floor (tw_gmm_get_level (self->gmm, at.floor), tw_location_get_point (at));
}

static gboolean
is_linkable (const TwGmmFeature *feature)
{
  return feature && feature->action != TW_N_ACTIONS && tw_actions[feature->action].motion != TW_MOTION_NONE;
}

/* A link outlives a change to the floor at either end, so the other end may have to tell. */
static TwActionKind
get_link_kind (const TwGmmImport *self, const TwGmmLink *link)
{
  const TwGmmFeature *from = tw_gmm_get_feature (get_floor (self, link->from));
  const TwGmmFeature *to = tw_gmm_get_feature (get_floor (self, link->to));

  if (is_linkable (from) || is_linkable (to))
    return (is_linkable (from) ? from : to)->action;
  return get_floor (self, link->to) == TW_GMM_CEILING_PIT ? TW_ACTION_CHUTE : TW_ACTION_TELEPORT;
}

static void
add_link (TwGmmImport *self, GHashTable *links, Link link)
{
  const Link *old = g_hash_table_lookup (links, &link);

  if (!old && tw_adventure_get_landing (self->adventure, link.from) == TW_LANDING_OPEN)
    g_hash_table_add (links, g_memdup2 (&link, sizeof link));
  else if (link.kind && !(old && tw_location_equal (old->to, link.to)))
    self->losses[TW_GMM_LOST_LINKS]++;
}

/* A set of Link, by where they start. Stored links come before ways back, and those before mere ends. */
static GHashTable *
index_links (TwGmmImport *self)
{
  GHashTable *links = tw_location_table_new (g_free, NULL);

  for (int pass = 0; pass < 3; pass++) {
    for (guint i = 0; i < self->gmm->links->len; i++) {
      const TwGmmLink *link = &g_array_index (self->gmm->links, TwGmmLink, i);

      if (tw_adventure_get_landing (self->adventure, link->from) != TW_LANDING_OPEN ||
          !tw_adventure_find_tile (self->adventure, link->to))
        self->losses[TW_GMM_LOST_LINKS] += pass == 0;
      else if (pass == 0)
        add_link (self, links, (Link){ link->from, link->to, get_link_kind (self, link) });
      else if (pass == 2)
        add_link (self, links, (Link){ .from = link->to });
      else if (get_link_kind (self, link) == TW_ACTION_STAIRS)
        add_link (self, links, (Link){ link->to, link->from, TW_ACTION_STAIRS });
    }
  }
  return links;
}

static TwGmmWall
get_ruled_wall (const TwGmmLevel *level, TwPoint at, TwSide side)
{
  TwGmmWall wall = *tw_gmm_wall (level, at, side);

  if (wall == TW_GMM_SECRET_DOOR || wall == TW_GMM_ILLUSORY_WALL)
    return tw_gmm_get_floor (level, tw_point_step (at, side)) ? wall : TW_GMM_NO_WALL;
  if ((wall & ~1U) == TW_GMM_LEVER)
    return tw_gmm_wall_faces (wall, side) ? TW_GMM_LEVER : TW_GMM_NO_WALL;
  return wall == TW_GMM_LOCKED_DOOR || wall == TW_GMM_KEYHOLE ? wall : TW_GMM_NO_WALL;
}

static gboolean
is_staircase (TwGmmFloor floor)
{
  return floor == TW_GMM_STAIRS_DOWN || floor == TW_GMM_STAIRS_UP;
}

/* The levels' elevations say whether stairs go up, and between equal ones the cell does. The action is only told where
 * the order of the floors says otherwise. */
static void
aim_stairs (const TwGmmImport *self, const Link *link, Need *need)
{
  int rise =
    tw_gmm_get_level (self->gmm, link->to.floor)->elevation - tw_gmm_get_level (self->gmm, link->from.floor)->elevation;
  gboolean up = rise ? rise > 0 : need->floor == TW_GMM_STAIRS_UP;

  if (is_staircase (need->floor))
    need->floor = up ? TW_GMM_STAIRS_UP : TW_GMM_STAIRS_DOWN;
  if ((rise || is_staircase (need->floor)) && up != (link->to.floor < link->from.floor))
    need->direction = up ? TW_STAIRS_UP : TW_STAIRS_DOWN;
}

static gboolean
find_need (const TwGmmImport *self, GHashTable *links, TwLocation at, Need *need)
{
  const TwGmmLevel *level = tw_gmm_get_level (self->gmm, at.floor);
  TwPoint point = tw_location_get_point (at);
  TwGmmFloor floor = tw_gmm_get_floor (level, point);
  const TwGmmFeature *feature = tw_gmm_get_feature (floor);
  const Link *link;

  if (floor == TW_GMM_EMPTY)
    return FALSE;
  link = g_hash_table_lookup (links, &at);
  *need = (Need){ 0 };
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    need->walls[side] = get_ruled_wall (level, point, side);
  if (feature && feature->action != TW_N_ACTIONS && (floor != TW_GMM_TELEPORT_END || !link))
    need->floor = floor;
  if (link && link->kind == TW_ACTION_STAIRS)
    aim_stairs (self, link, need);
  if (link && link->kind) {
    need->link = link->kind;
    /* Stairs that go up must not be described as "1 floor down". */
    need->relative = !need->direction && link->to.x == at.x && link->to.y == at.y && link->to.floor != at.floor;
    need->to = need->relative ? (TwLocation){ 0, 0, link->to.floor - at.floor } : link->to;
  }
  if (floor == TW_GMM_ARROW)
    need->orientation = *tw_gmm_cell (level, TW_GMM_ORIENTATIONS, point) % TW_N_SIDES;
  return !equal_needs (need, &(Need){ 0 });
}

static const char *
get_key (void)
{
  /* Translators: the name of the key that opens the locked doors of an imported map. */
  return _ ("door key");
}

/* An event is named after the first thing that it does. */
static TwRule *
add_rule (TwEvent *event, const char *name, TwTrigger when, TwSide side, const char *needs)
{
  if (event->rules->len == 0)
    tw_set_string (&event->name, _ (name));
  return tw_event_add_rule (event, when, side, needs);
}

/* An engine goes by the action's name, so that is not translated. */
static TwAction *
add_custom (TwEvent *event, const char *name, TwTrigger when, TwSide side)
{
  TwAction *action = tw_rule_add (add_rule (event, name, when, side, NULL), TW_BRANCH_THEN, TW_ACTION_CUSTOM);

  action->name = g_ascii_strdown (name, -1);
  return action;
}

static void
add_floor_rules (TwEvent *event, const Need *need)
{
  const TwGmmFeature *feature = tw_gmm_get_feature (need->floor);

  if (need->link) {
    const char *name = feature && feature->action == need->link ? feature->name : tw_actions[need->link].label;
    TwAction *action =
      tw_rule_add (add_rule (event, name, TW_TRIGGER_ENTER, TW_NO_SIDE, NULL), TW_BRANCH_THEN, need->link);

    action->choice = need->direction;
    if (need->relative)
      tw_action_set_floors (action, need->to.floor);
    else
      tw_action_set_to (action, need->to);
  }
  if (!feature || (need->link && is_linkable (feature)))
    return;
  if (feature->action == TW_ACTION_SPINNER) {
    tw_rule_add (add_rule (event, feature->name, TW_TRIGGER_ENTER, TW_NO_SIDE, NULL), TW_BRANCH_THEN, feature->action);
  } else {
    TwAction *action = add_custom (event, feature->name, TW_TRIGGER_ENTER, TW_NO_SIDE);
    g_autofree char *values = g_strconcat ("direction = ", tw_side_keys[need->orientation], NULL);

    if (need->floor == TW_GMM_ARROW)
      tw_action_set_values (action, values);
  }
}

static TwEvent *
make_event (const Need *need)
{
  TwEvent *event = tw_event_new ("");

  add_floor_rules (event, need);
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwGmmWall wall = need->walls[side];

    if (wall == TW_GMM_SECRET_DOOR)
      tw_rule_add (add_rule (event, N_ ("Secret door"), TW_TRIGGER_SEARCH, side, NULL), TW_BRANCH_THEN, TW_ACTION_PASS);
    else if (wall == TW_GMM_ILLUSORY_WALL)
      tw_rule_add (add_rule (event, N_ ("Illusory wall"), TW_TRIGGER_FACE, side, NULL), TW_BRANCH_THEN, TW_ACTION_PASS);
    else if (wall == TW_GMM_LOCKED_DOOR)
      tw_rule_add (add_rule (event, N_ ("Locked door"), TW_TRIGGER_OPEN, side, get_key ()), TW_BRANCH_ELSE,
                   TW_ACTION_MESSAGE)
        ->text = g_strdup (_ ("The door is locked."));
    else if (wall)
      add_custom (event, wall == TW_GMM_LEVER ? N_ ("Lever") : N_ ("Keyhole"), TW_TRIGGER_FACE, side);
  }
  return event;
}

static int
compare_demands (gconstpointer a, gconstpointer b)
{
  return (*(Demand *const *) b)->n_tiles - (*(Demand *const *) a)->n_tiles;
}

/* So that the designer can still see where a link led. */
static void
note_lost_link (TwGmmImport *self, TwFloor *floor, TwPoint at, const Link *link)
{
  const TwNote *old = tw_floor_get_note (floor, at);
  g_autofree char *place = tw_adventure_describe_location (self->adventure, link->to);
  g_autofree char *line = g_strdup_printf (_ ("Linked to %s"), place);
  g_autofree char *text = old && *old->text ? g_strjoin ("\n", old->text, line, NULL) : g_strdup (line);
  g_autoptr (TwNote) note = tw_note_new (at, old ? old->label : "", text);

  tw_floor_put_note (floor, at, note);
}

/* If a floor's own table is too small, the events that serve the most tiles get the ids. */
static void
build_floor (TwGmmImport *self, GHashTable *links, int index)
{
  TwFloor *floor = tw_adventure_edit_floor (self->adventure, index);
  TwRect bounds = tw_floor_get_bounds (floor);
  g_autoptr (GPtrArray) demands = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) known = g_hash_table_new (hash_need, equal_needs);
  g_autofree Demand **of_tile = g_new0 (Demand *, (gsize) floor->width * floor->height);

  TW_FOR_EACH_POINT (at, bounds) {
    Demand fresh = { 0 }, *demand;

    if (!find_need (self, links, tw_location (at, index), &fresh.need))
      continue;
    if (!(demand = g_hash_table_lookup (known, &fresh))) {
      g_ptr_array_add (demands, demand = g_memdup2 (&fresh, sizeof fresh));
      g_hash_table_add (known, demand);
    }
    demand->n_tiles++;
    of_tile[at.y * floor->width + at.x] = demand;
  }
  if (demands->len > TW_MAX_EVENT)
    g_ptr_array_sort (demands, compare_demands);
  for (guint i = 0; i < MIN (demands->len, TW_MAX_EVENT); i++) {
    Demand *demand = demands->pdata[i];
    const TwGmmFeature *feature = tw_gmm_get_feature (demand->need.floor);

    demand->id = (int) i + 1;
    tw_events_put (floor->events, demand->id, make_event (&demand->need));
    if (feature && feature->action == TW_ACTION_CUSTOM)
      self->losses[TW_GMM_LOST_CUSTOM] += demand->n_tiles;
    else if (is_linkable (feature) && !demand->need.link)
      self->losses[TW_GMM_LOST_UNLINKED] += demand->n_tiles;
  }
  TW_FOR_EACH_POINT (at, bounds) {
    const Demand *demand = of_tile[at.y * floor->width + at.x];

    if (!demand)
      continue;
    tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_EVENT, demand->id);
    if (is_staircase (demand->need.floor))
      tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_FLOOR_OBJECT, tw_gmm_get_feature (demand->need.floor)->picture);
    self->losses[TW_GMM_LOST_EVENTS] += !demand->id;
    if (!demand->id && demand->need.link)
      note_lost_link (self, floor, at, g_hash_table_lookup (links, &(TwLocation){ at.x, at.y, index }));
  }
}

gboolean
tw_gmm_build_events (TwGmmImport *self, const TwFormatOptions *options, GError **error)
{
  g_autoptr (GHashTable) links = index_links (self);

  self->adventure->event_scope = TW_SCOPE_FLOOR;
  for (int i = 0; i < tw_adventure_count_floors (self->adventure); i++) {
    build_floor (self, links, i);
    if (!tw_format_advance (options, 0.5 + 0.5 * i / tw_adventure_count_floors (self->adventure), error))
      return FALSE;
  }
  /* This fails, and changes nothing, if one table is not enough. */
  tw_adventure_set_event_scope (self->adventure, TW_SCOPE_ADVENTURE, NULL);
  if (self->losses[TW_GMM_LOST_LOCKS])
    tw_adventure_set_start_keys (self->adventure, (const char *const[]){ get_key (), NULL });
  return TRUE;
}
