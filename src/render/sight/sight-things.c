/* Which prop each thing of a cell has, where it goes, and what state it is in. Traps, spinners, chutes and whatever
 * needs a search have none. */

#include "render/sight/sight-frame.h"

#include "model/events/event-table.h"
#include "model/events/legend.h"

#define CENTRE 1

/* Built-in pictures of the palettes. */
enum {
  OLD_LEVER = TW_SLOT_WALL_OBJECT + 2,
  ARCHWAY = TW_SLOT_WALL_MASK + 3,
  WAY_UP,
  WAY_DOWN,
  PORTAL = TW_SLOT_WALL_MASK + 15,
  OLD_PLATE = TW_SLOT_FLAT_MASK + 3,
  OLD_STAIRS_UP = TW_SLOT_FLOOR_OBJECT + 1,
  OLD_STAIRS_DOWN,
  OLD_CHEST
};

/* For each kind that a player can see: its prop on a wall, on the floor and standing. */
static const struct {
  TwThingKind kind;
  TwActionKind action; /* that gives an event of no template this look */
  TwProp wall, floor, standing;
} looks[] = {
  { TW_THING_ENDING, TW_ACTION_WIN, TW_NO_PROP, TW_NO_PROP, TW_PROP_PRIZE },
  { TW_THING_WAY_OUT, TW_ACTION_EXIT, TW_PROP_WAY_OUT, TW_NO_PROP, TW_PROP_FREE_WAY + TW_PROP_WAY_OUT },
  { TW_THING_STAIRS, TW_ACTION_STAIRS, TW_PROP_STAIRS_UP, TW_NO_PROP, TW_PROP_FREE_WAY + TW_PROP_STAIRS_UP },
  { TW_THING_ELEVATOR, TW_ACTION_ELEVATOR, TW_PROP_ELEVATOR, TW_NO_PROP, TW_PROP_FREE_WAY + TW_PROP_ELEVATOR },
  { TW_THING_TELEPORTER, TW_N_ACTIONS, TW_NO_PROP, TW_PROP_RING, TW_PROP_BEAM },
  { TW_THING_RIDDLE, TW_N_ACTIONS, TW_NO_PROP, TW_NO_PROP, TW_PROP_SPHINX },
  { TW_THING_QUESTION, TW_ACTION_ASK, TW_NO_PROP, TW_NO_PROP, TW_PROP_SPHINX },
  { TW_THING_FIGHT, TW_ACTION_COMBAT, TW_NO_PROP, TW_NO_PROP, TW_PROP_MONSTER },
  { TW_THING_CHEST, TW_ACTION_CHEST, TW_NO_PROP, TW_NO_PROP, TW_PROP_CHEST },
  { TW_THING_KEY, TW_N_ACTIONS, TW_NO_PROP, TW_NO_PROP, TW_PROP_KEY },
  { TW_THING_CHARACTER, TW_ACTION_NPC, TW_NO_PROP, TW_NO_PROP, TW_PROP_CHARACTER },
  { TW_THING_LEVER, TW_N_ACTIONS, TW_PROP_LEVER, TW_NO_PROP, TW_PROP_FLOOR_LEVER },
  { TW_THING_BUTTON, TW_N_ACTIONS, TW_PROP_BUTTON, TW_NO_PROP, TW_PROP_FLOOR_BUTTON },
  { TW_THING_PLATE, TW_N_ACTIONS, TW_NO_PROP, TW_PROP_PLATE, TW_NO_PROP },
  { TW_THING_SIGN, TW_N_ACTIONS, TW_PROP_PLAQUE, TW_NO_PROP, TW_PROP_SIGNPOST },
};

/* One thing of a cell, while its props are chosen. */
typedef struct {
  const TwSightScene *scene;
  TwSight *sight; /* for the marks of keys; may be NULL */
  TwCell *cell;
  TwThing thing;
  const TwRule *rule;
  const TwAction *action; /* that gives it its look */
  guint look;
} Showing;

static guint
stamp_keys (const TwAdventure *adventure)
{
  guint stamp = tw_sight_stamp_parts (tw_sight_stamp_parts (1, adventure->keys), adventure->start_keys);

  for (int i = 0; i < tw_adventure_count_tables (adventure); i++)
    stamp = tw_sight_stamp_parts (stamp, tw_adventure_get_events (adventure, i));
  for (int i = 0; i < tw_adventure_count_floors (adventure); i++)
    stamp = tw_sight_stamp_parts (stamp, tw_adventure_get_floor (adventure, i)->gates);
  return stamp;
}

guint
tw_sight_stamp_things (const TwSightScene *scene)
{
  guint stamp = scene->secrets ? scene->secrets->len : 0;

  if (!scene->game)
    return scene->props ? stamp_keys (scene->adventure) : 0;
  for (gsize i = 0; i < scene->game->play.game_size; i++)
    stamp = stamp * 1000003 + scene->game->play.game[i];
  return stamp;
}

static TwKeyLook
get_key_look (TwSight *self, const char *key)
{
  if (!self || !key || !*key)
    return (TwKeyLook){ .mark = -1 };
  if (self->scene.game)
    return tw_key_looks_get (tw_game_get_looks (self->scene.game), key);
  if (!self->looks || self->looks_stamp != self->things_stamp) {
    g_clear_pointer (&self->looks, tw_key_looks_free);
    self->looks = tw_key_looks_new (self->scene.adventure);
    self->looks_stamp = self->things_stamp;
  }
  return tw_key_looks_get (self->looks, key);
}

/* States. */

/* Whether a thing has been pulled, pressed, opened, taken or beaten. */
static gboolean
is_done (const Showing *self, const TwGame *game)
{
  const TwAction *action = tw_rule_get_key_action (self->rule);
  int key = game && action ? tw_pack_find_key (game->pack, action->key) : -1;

  if (game && self->rule->once)
    return tw_game_has_spent (game, self->thing.site.at, self->rule);
  if (key < 0 || !tw_game_has_changed (game, action->key) || looks[self->look].kind == TW_THING_FIGHT)
    return FALSE;
  if (action->kind == TW_ACTION_SET)
    return (int) tw_play_get_key (&game->play, key) == MIN (action->amount, tw_pack_get_key (game->pack, key)->max);
  return action->kind == TW_ACTION_TOGGLE ||
         (int) tw_play_get_key (&game->play, key) == tw_pack_get_key (game->pack, key)->max;
}

/* As the party sees it, which is as it was until a step ends. */
static gboolean
looks_done (const Showing *self)
{
  const TwSightScene *scene = self->scene;

  if (scene->pose)
    return scene->pose == TW_POSE_DONE;
  return is_done (self, scene->before && self->rule->when == TW_TRIGGER_ENTER ? scene->before : scene->game);
}

/* How many pictures past its first the thing's is. */
static int
get_state (const Showing *self, TwThingKind kind)
{
  const TwSightScene *scene = self->scene;

  if (kind == TW_THING_STAIRS)
    return !tw_action_leads_up (self->action, scene->camera.floor);
  if (kind == TW_THING_LEVER && scene->before && scene->change < 0.3 &&
      is_done (self, scene->before) != looks_done (self))
    return 1;
  if (kind == TW_THING_LEVER)
    return 2 * looks_done (self);
  return (kind == TW_THING_BUTTON || kind == TW_THING_PLATE || kind == TW_THING_CHEST) && looks_done (self);
}

/* The tile's own pictures. */

/* The slot that a field shows if that is built in, or else -1. */
static int
get_built_in (const Showing *self, TwField field)
{
  const TwTile *tile = &self->cell->tile;
  const TwPalette *palette =
    tw_adventure_find_palette (self->scene->adventure, (int) tw_tile_get (tile, TW_FIELD_PALETTE));
  int slot = tw_field_get_slots (field)->first + (int) tw_tile_get (tile, field);

  return tw_tile_get (tile, tw_field_get_place (field)) && tw_palette_is_built_in (palette, slot) ? slot : -1;
}

/* A built-in picture of the very thing gives way to the prop, which can change. */
static gboolean
replace (const Showing *self, TwField field, int slot)
{
  if (get_built_in (self, field) != slot)
    return FALSE;
  tw_tile_set (&self->cell->tile, tw_field_get_place (field), 0);
  return TRUE;
}

static gboolean
has_mask (const Showing *self, TwSide side)
{
  return (tw_tile_get (&self->cell->tile, TW_FIELD_WALL_MASK_SIDES) & 1U << side) != 0;
}

/* Places. */

/* A party sees what a chest holds only as it stands at the open chest. */
static const GPtrArray *
get_rows (const Showing *self)
{
  const TwGame *game = self->scene->game;

  if (self->action->kind == TW_ACTION_CHEST && self->scene->pose)
    return looks_done (self) ? self->action->rows : NULL;
  if (self->action->kind == TW_ACTION_CHEST && game &&
      !(looks_done (self) && tw_location_equal (tw_game_get_location (game), self->thing.site.at)))
    return NULL;
  return self->action->rows;
}

static void
put (const Showing *self, int place, TwProp prop)
{
  const TwAction *action = tw_rule_get_key_action (self->rule);

  if (!self->cell->exhibits[place].thing.kind)
    self->cell->exhibits[place] =
      (TwExhibit){ self->thing, prop, get_key_look (self->sight, action ? action->key : NULL).mark, get_rows (self) };
}

/* Whether a side is a wall, or has only rock behind it. */
static gboolean
has_wall (const Showing *self, const TwTile *tile, TwSide side)
{
  const TwFloor *floor = tw_adventure_get_floor (self->scene->adventure, self->thing.site.at.floor);
  const TwTile *beyond = tw_floor_get_neighbour (floor, self->cell->home, side);
  TwEdge edge = tw_tile_get_side (tile, side);

  return edge == TW_EDGE_WALL || (edge == TW_EDGE_NOTHING && beyond && tw_tile_is_solid (beyond));
}

/* The best is one that has a doorway painted on it, then one that the party faces as it comes, and then a bare one.
 * It goes by the tile as drawn, so that an archway stays where it is when a wall opens. */
static TwSide
choose_wall (const Showing *self)
{
  int mask = get_built_in (self, TW_FIELD_WALL_MASK), most = -1;
  gboolean is_doorway = mask == ARCHWAY || mask == WAY_UP || mask == WAY_DOWN || mask == PORTAL;
  TwSide best = TW_NO_SIDE;

  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    int worth =
      (has_mask (self, side) ? 4 * is_doorway : 1) + 2 * !has_wall (self, &self->cell->drawn, tw_side_opposite (side));

    if (worth > most && has_wall (self, &self->cell->drawn, side) && !self->cell->exhibits[side].thing.kind &&
        !tw_adventure_get_door (self->scene->adventure, (TwSite){ self->thing.site.at, side }).kind) {
      most = worth;
      best = side;
    }
  }
  return best;
}

static gboolean
put_on_wall (const Showing *self, TwProp prop)
{
  TwTile *tile = &self->cell->tile;
  TwSide side = prop <= TW_PROP_ELEVATOR ? choose_wall (self) : self->thing.site.side;

  if (side == TW_NO_SIDE || !has_wall (self, tile, side))
    return FALSE;
  if (has_mask (self, side) && get_built_in (self, TW_FIELD_WALL_MASK) == PORTAL && prop == TW_PROP_WAY_OUT)
    prop = TW_NO_PROP;
  else if (prop <= TW_PROP_ELEVATOR || get_built_in (self, TW_FIELD_WALL_MASK) >= 0)
    tw_tile_set (tile, TW_FIELD_WALL_MASK_SIDES, tw_tile_get (tile, TW_FIELD_WALL_MASK_SIDES) & ~(1U << side));
  put (self, side, prop);
  return TRUE;
}

static void
show (const Showing *self)
{
  TwThingKind kind = looks[self->look].kind;
  TwProp wall = looks[self->look].wall, floor = looks[self->look].floor, standing = looks[self->look].standing;
  TwTile *tile = &self->cell->tile;
  gboolean has_picture = tw_thing_has_picture (self->scene->adventure, self->thing);
  int state;

  if (kind == TW_THING_STAIRS &&
      (replace (self, TW_FIELD_FLOOR_OBJECT, OLD_STAIRS_UP) || replace (self, TW_FIELD_FLOOR_OBJECT, OLD_STAIRS_DOWN)))
    has_picture = FALSE;
  if ((kind == TW_THING_CHEST || kind == TW_THING_KEY) && replace (self, TW_FIELD_FLOOR_OBJECT, OLD_CHEST)) {
    has_picture = FALSE;
    kind = TW_THING_CHEST;
    standing = TW_PROP_CHEST;
  }
  if (kind == TW_THING_LEVER && !has_picture)
    replace (self, TW_FIELD_WALL_OBJECT, OLD_LEVER);
  if (kind == TW_THING_PLATE && !has_picture)
    replace (self, TW_FIELD_FLAT_MASK, OLD_PLATE);

  /* A key leaves behind the built-in furniture that it lay on. */
  if ((kind == TW_THING_KEY || kind == TW_THING_FIGHT) && looks_done (self)) {
    if (has_picture && (kind == TW_THING_FIGHT || get_built_in (self, TW_FIELD_FLOOR_OBJECT) < 0))
      tw_tile_set (tile, TW_FIELD_FLOOR_POSITION, 0);
    return;
  }
  state = get_state (self, kind);
  if (has_picture && tw_tile_get (tile, TW_FIELD_FLOOR_POSITION) == CENTRE) {
    put (self, TW_STANDING, TW_NO_PROP);
  } else if (wall == TW_NO_PROP || !put_on_wall (self, wall + state)) {
    if (floor != TW_NO_PROP)
      put (self, TW_ON_FLOOR, floor + state);
    if (standing != TW_NO_PROP)
      put (self, TW_STANDING, standing + state);
  }
}

/* Finds the rule, the action and the look of a thing. FALSE if a player cannot see it. */
static gboolean
find_look (Showing *self)
{
  const TwAdventure *adventure = self->scene->adventure;
  const TwEvent *event = tw_adventure_get_event_at (adventure, self->thing.site.at);
  TwThingKind kind = self->thing.kind;

  for (self->look = 0; event && self->look < G_N_ELEMENTS (looks); self->look++) {
    if (looks[self->look].kind == kind) {
      self->rule = tw_thing_get_rule (adventure, self->thing);
      self->action = tw_rule_get_main_action (self->rule);
      return self->rule->when != TW_TRIGGER_SEARCH || kind == TW_THING_LEVER || kind == TW_THING_BUTTON;
    }
    for (TwActionIter iter = { .event = event }; kind == TW_THING_EVENT && tw_action_iter_next (&iter);) {
      if (iter.action->kind == looks[self->look].action && iter.rule->when != TW_TRIGGER_SEARCH &&
          tw_rule_get_kind (iter.rule) == TW_THING_EVENT) {
        self->rule = iter.rule;
        self->action = iter.action;
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* A lock hangs open while a switch holds it so, and is gone once it has taken its key. One whose key the party carries
 * is unlocked only as the party goes through. */
static void
show_lock (TwSight *self, TwCell *cell, TwSite edge)
{
  const TwGame *game = self->scene.game;
  TwThing door = tw_adventure_get_door (self->scene.adventure, edge);
  TwEdge look = cell->raised[edge.side] ? cell->raised[edge.side] : tw_tile_get_side (&cell->tile, edge.side);
  const char *key = door.kind ? tw_thing_get_key (self->scene.adventure, door) : NULL;
  TwKeyLook key_look = get_key_look (self, key);
  TwPlayGate state = cell->gates[edge.side];
  gboolean is_open = state == TW_PLAY_GATE_OPEN, spends = door.kind == TW_THING_SMALL_KEY_DOOR;

  if (!key || state == TW_PLAY_GATE_HIDDEN || (spends ? is_open : look == TW_EDGE_WALL))
    return;
  if (state == TW_PLAY_NO_GATE && game)
    is_open = tw_play_get_key (&game->play, tw_pack_find_key (game->pack, key)) > 0;
  cell->exhibits[edge.side] =
    (TwExhibit){ door, look == TW_EDGE_DOOR || spends ? TW_PROP_LOCK + (is_open && key_look.is_switch) : TW_PROP_BOSS,
                 key_look.mark, NULL };
}

/* What has a wall of its own comes first, and stairs then take another. */
static void
show_things (const TwSightScene *scene, TwSight *sight, TwCell *cell)
{
  TwThing things[TW_MOST_THINGS];
  int count = tw_adventure_list_things_at (scene->adventure, tw_location (cell->home, scene->camera.floor), things);

  for (int i = 0; i < 2 * count; i++) {
    Showing showing = { scene, sight, cell, .thing = things[i % count] };

    if ((showing.thing.site.side != TW_NO_SIDE) == (i < count) && find_look (&showing))
      show (&showing);
  }
}

void
tw_sight_find_exhibits (TwSight *self, TwCell *cell)
{
  TwLocation at = tw_location (cell->home, self->scene.camera.floor);
  gboolean has_event = tw_tile_get (&cell->tile, TW_FIELD_EVENT) != 0;

  for (int place = 0; place < TW_N_PLACES; place++)
    cell->exhibits[place].thing = TW_NO_THING;
  if (!self->scene.props || tw_tile_is_solid (&cell->tile))
    return;
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (cell->gates[side] != TW_PLAY_NO_GATE || (has_event && tw_tile_get_side (&cell->tile, side) == TW_EDGE_DOOR))
      show_lock (self, cell, (TwSite){ at, side });
  if (has_event)
    show_things (&self->scene, self, cell);
}

TwSide
tw_sight_find_archway (const TwAdventure *adventure, TwLocation at, TwLocation *to)
{
  TwSightScene scene = tw_sight_scene (adventure, at, TW_SIDE_NORTH);
  TwCell cell = { .home = tw_location_get_point (at) };

  *to = tw_thing_get_destination (adventure, (TwThing){ TW_THING_STAIRS, tw_site_of_tile (at) });
  if (to->floor < 0 || tw_adventure_get_landing (adventure, at) != TW_LANDING_OPEN)
    return TW_NO_SIDE;
  cell.tile = cell.drawn = *tw_adventure_find_tile (adventure, at);
  show_things (&scene, NULL, &cell);
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (cell.exhibits[side].thing.kind == TW_THING_STAIRS)
      return side;
  return TW_NO_SIDE;
}
