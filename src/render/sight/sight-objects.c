/* What stands in the cells of the first-person view: objects in their positions, the light and shadow that they cast,
 * the particles of fillings, and the props and symbols of events. */

#include "render/sight/sight-frame.h"

#include "model/maze/placed-row.h"
#include "render/core/row-art.h"
#include "render/maze/glyphs.h"

#include <math.h>

/* Eight on the floor, four on the ceiling, a pair on each wall, a prop, its rows, and placed rows. */
#define MOST_FIGURES 4
#define MOST_OBJECTS (21 + 2 * MOST_FIGURES)

/* An object fades as the party steps into it. */
#define GONE_AT 0.45F
#define WHOLE_AT 0.66F

/* Where a prop stands from the middle of the party's own tile, and how wide it is then. */
#define ASIDE_AHEAD 0.4F
#define ASIDE_RIGHT 0.3F
#define ASIDE_WIDTH 0.38F

#define N_MOTES 7
#define MOTE_REACH 7.0F

typedef struct {
  const TwTexture *texture;
  TwVector at; /* the middle of its picture */
  float width, height;
  TwSide side; /* the wall that it hangs on, or TW_N_SIDES */
  int count;   /* how many of its kind are beside it */
  TwThing thing;
} Object;

typedef struct {
  Object objects[MOST_OBJECTS];
  int count;
} Objects;

static int
count_bits (guint bits)
{
  int count = 0;

  for (; bits; bits &= bits - 1)
    count++;
  return count;
}

/* Keeps the picture's shape, with what is not clear no wider than `widest`. */
static Object
fit (const TwTexture *texture, float size, float widest)
{
  float longest = (float) MAX (texture->levels[0].width, texture->levels[0].height);
  float width = (float) texture->levels[0].width / longest, height = (float) texture->levels[0].height / longest;

  size = MIN (size, widest / MAX (width * (texture->right - texture->left), 0.01F));
  return (Object){ .texture = texture, .width = width * size, .height = height * size, .side = TW_N_SIDES };
}

static float
get_radius (const Object *object)
{
  return object->width * (object->texture->right - object->texture->left) / 2;
}

static const TwTexture *
get_texture (TwSight *self, const TwCell *cell, int slot)
{
  return tw_textures_get (self->textures, (int) tw_tile_get (&cell->tile, TW_FIELD_PALETTE), TW_PILE_OF (slot));
}

static int
get_slot (const TwCell *cell, TwField field)
{
  return tw_field_get_slots (field)->first + (int) tw_tile_get (&cell->tile, field);
}

static guint
get_points (const TwCell *cell, TwField field)
{
  TwField place = tw_field_get_place (field);

  return tw_tile_is_solid (&cell->tile) ? 0 : tw_position_get_points (place, tw_tile_get (&cell->tile, place));
}

static void
list_standing (TwSight *self, const TwCell *cell, TwField field, Objects *list)
{
  guint points = get_points (cell, field);
  const TwTexture *texture = points ? get_texture (self, cell, get_slot (cell, field)) : NULL;

  for (int point = 0; texture && point < 9; point++) {
    /* A pillar or a ladder must still reach from the floor to the ceiling. */
    Object object = fit (texture, texture->bottom - texture->top > 0.97F ? 1 : 0.8F, point == 4 ? 0.9F : 0.44F);
    float out = MIN (1 / 3.0F, 0.5F - get_radius (&object));
    int column = point % 3 - 1, row = point / 3 - 1;

    object.at = (TwVector){ 0.5F + out * (float) column, 0.5F + out * (float) row,
                            field == TW_FIELD_FLOOR_OBJECT ? object.height / 2 : 1 - object.height / 2 };
    object.count = count_bits (points);
    if (points & 1U << point)
      list->objects[list->count++] = object;
  }
}

/* `along` is from the left, and `out` from the wall. */
static TwVector
locate_on_wall (TwSide side, float along, float out, float z)
{
  const TwVector places[TW_N_SIDES] = {
    { along, out, z }, { 1 - out, along, z }, { 1 - along, 1 - out, z }, { out, 1 - along, z }
  };

  return places[side];
}

static void
list_hanging (TwSight *self, const TwCell *cell, Objects *list)
{
  guint points = get_points (cell, TW_FIELD_WALL_OBJECT);
  const TwTexture *texture = points ? get_texture (self, cell, get_slot (cell, TW_FIELD_WALL_OBJECT)) : NULL;

  for (TwSide side = 0; texture && side < TW_N_SIDES; side++) {
    /* Seen along its wall, a picture that faces the viewer must stand clear of it. */
    float edge_on = fabsf (tw_side_is_horizontal (side) ? self->forward_x : self->forward_y);

    for (int point = 0; tw_tile_get_side (&cell->tile, side) == TW_EDGE_WALL && point < 6; point++) {
      Object object = fit (texture, 0.66F, 0.34F);

      object.at = locate_on_wall (side, 0.5F + 0.28F * (float) (point % 3 - 1), 0.02F + edge_on * get_radius (&object),
                                  point < 3 ? 0.78F : 0.54F);
      object.side = side;
      object.count = count_bits (points);
      if (points & 1U << point)
        list->objects[list->count++] = object;
    }
  }
}

static void
list_objects (TwSight *self, const TwCell *cell, TwField field, Objects *list)
{
  if (field == TW_FIELD_WALL_OBJECT)
    list_hanging (self, cell, list);
  else
    list_standing (self, cell, field, list);
}

static const TwField object_fields[] = { TW_FIELD_WALL_OBJECT, TW_FIELD_CEILING_OBJECT, TW_FIELD_FLOOR_OBJECT };

static TwVector
locate_flame (const Object *object)
{
  return (TwVector){ object->at.x, object->at.y, object->at.z + object->height * (0.5F - object->texture->glow_y) };
}

static void
add_lamp (TwCell *cell, TwVector at, const TwTexture *texture, float strength)
{
  if (cell->n_own_lamps < TW_MAX_LAMPS)
    cell->own_lamps[cell->n_own_lamps++] = (TwLamp){ at, tw_light_scale (texture->glow, strength) };
}

static gboolean
glows (TwSight *self, const TwCell *cell, TwField field)
{
  return tw_tile_get (&cell->tile, tw_field_get_place (field)) &&
         tw_textures_glows (self->textures, (int) tw_tile_get (&cell->tile, TW_FIELD_PALETTE), get_slot (cell, field));
}

void
tw_sight_find_own_lamps (TwSight *self, TwCell *cell)
{
  Objects list;

  if (cell->has_lamps == self->frame)
    return;
  cell->has_lamps = self->frame;
  cell->n_own_lamps = list.count = 0;
  if (tw_tile_get (&cell->tile, TW_FIELD_FILLING) == TW_FILLING_DARKNESS)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (object_fields); i++)
    if (glows (self, cell, object_fields[i]))
      list_objects (self, cell, object_fields[i], &list);
  for (const Object *object = list.objects; object < list.objects + list.count; object++)
    add_lamp (cell, locate_flame (object), object->texture,
              (object->side == TW_N_SIDES ? 1.3F : 0.85F) / (float) object->count);

  for (int flat = 0; flat < 2 && glows (self, cell, TW_FIELD_FLAT_MASK); flat++)
    if (tw_tile_get (&cell->tile, TW_FIELD_FLAT_MASK_PLACE) & 1U << flat)
      add_lamp (cell, (TwVector){ 0.5F, 0.5F, (float) flat },
                get_texture (self, cell, get_slot (cell, TW_FIELD_FLAT_MASK)), 1);
  for (TwSide side = 0; side < TW_N_SIDES && glows (self, cell, TW_FIELD_WALL_MASK); side++)
    if (tw_tile_get (&cell->tile, TW_FIELD_WALL_MASK_SIDES) & 1U << side)
      add_lamp (cell, locate_on_wall (side, 0.5F, 0.1F, 0.4F),
                get_texture (self, cell, get_slot (cell, TW_FIELD_WALL_MASK)), 1);
}

void
tw_sight_find_shadows (TwSight *self, TwCell *cell)
{
  Objects list;

  list.count = cell->n_shadows = 0;
  list_standing (self, cell, TW_FIELD_FLOOR_OBJECT, &list);
  for (const Object *object = list.objects; object < list.objects + list.count; object++)
    if (get_radius (object) > 0 && !object->texture->glows)
      cell->shadows[cell->n_shadows++] =
        (TwVector){ object->at.x, object->at.y, MIN (1.4F * get_radius (object), 0.5F) };
}

/* NULL if it is out of the picture. */
static TwSprite *
add_sprite (TwSight *self, const TwCell *cell, const Object *object, TwLight light)
{
  float dx = (float) cell->at.x + object->at.x - self->x, dy = (float) cell->at.y + object->at.y - self->y;
  float depth = dx * self->forward_x + dy * self->forward_y, right = dy * self->forward_x - dx * self->forward_y;
  float scale = self->focal / MAX (depth, GONE_AT);
  TwSprite sprite = {
    .texture = object->texture,
    .depth = depth,
    .left = (float) self->width / 2 + (right - object->width / 2) * scale,
    .top = (float) self->height / 2 - (object->at.z + object->height / 2 - 0.5F) * scale,
    .width = object->width * scale,
    .height = object->height * scale,
    .light = light,
    .opacity = MIN ((depth - GONE_AT) / (WHOLE_AT - GONE_AT), 1),
    .face = { cell->home, object->side },
    .thing = object->thing,
  };

  sprite.first = (int) ceilf (sprite.left + sprite.width * object->texture->left - 0.5F);
  sprite.last = (int) ceilf (sprite.left + sprite.width * object->texture->right - 0.5F) - 1;
  if (depth <= MAX (GONE_AT, self->near) || sprite.last < MAX (sprite.first, 0) || sprite.first >= self->width)
    return NULL;
  g_array_append_val (self->sprites, sprite);
  return &g_array_index (self->sprites, TwSprite, self->sprites->len - 1);
}

static void
add_picture (TwSight *self, const TwCell *cell, int picture, TwVector at, float size, TwLight light)
{
  add_sprite (
    self, cell,
    &(Object){ tw_textures_get (self->textures, 0, TW_PILE_OF (picture)), at, size, size, TW_N_SIDES, 1, TW_NO_THING },
    light);
}

static void
add_object (TwSight *self, const TwCell *cell, const Object *object)
{
  gboolean shines = object->texture->glows && tw_tile_get (&cell->tile, TW_FIELD_FILLING) != TW_FILLING_DARKNESS;
  TwSprite *sprite = add_sprite (
    self, cell, object, shines ? (TwLight){ 1.1F, 1.1F, 1.1F } : tw_sight_light_at (self, cell, object->at, 0.85F));

  if (sprite)
    sprite->solid = TRUE;
  if (sprite && shines && object->count <= 2)
    add_picture (self, cell, TW_PICTURE_HALO, locate_flame (object), 0.5F,
                 tw_light_scale (object->texture->glow, 0.45F));
}

/* From 0 to 1, and always the same for one tile. */
static float
scatter (const TwCell *cell, int index)
{
  return (tw_noise ((float) (cell->home.x * 31 + index), (float) cell->home.y) + 1) / 2;
}

static void
add_motes (TwSight *self, const TwCell *cell, int picture, TwLight colour)
{
  if (hypotf ((float) cell->at.x - self->x, (float) cell->at.y - self->y) > MOTE_REACH)
    return;
  for (int i = 0; i < N_MOTES; i++) {
    float risen = fmodf (scatter (cell, 4 * i) + (float) self->scene.time * 0.12F, 1);
    TwVector at = { scatter (cell, 4 * i + 1), scatter (cell, 4 * i + 2), 0.05F + 0.9F * risen };
    float size = (0.4F + scatter (cell, 4 * i + 3)) * sinf ((float) G_PI * risen);

    add_picture (self, cell, picture, at, 0.005F + size * (picture == TW_PICTURE_SPARK ? 0.09F : 0.035F), colour);
  }
}

/* For the designer: the first thing of the tile's event, if none of them has a prop. */
static void
add_symbol (TwSight *self, const TwCell *cell)
{
  TwThing things[TW_MOST_THINGS];
  /* A little nearer than an object in the middle of the tile. */
  Object symbol = {
    .at = { 0.5F - 0.03F * self->forward_x, 0.5F - 0.03F * self->forward_y, 0.3F }, 0.26F, 0.26F, TW_N_SIDES
  };

  for (int place = 0; place < TW_N_PLACES; place++)
    if (cell->exhibits[place].thing.kind && !tw_thing_is_door (cell->exhibits[place].thing.kind))
      return;
  if (!tw_adventure_list_things_at (self->scene.adventure, tw_location (cell->home, self->scene.camera.floor),
                                    things) ||
      things[0].kind > TW_THING_EVENT)
    return;
  symbol.thing = things[0];
  symbol.texture = tw_textures_get (
    self->textures, 0,
    TW_PILE_OF (TW_PICTURE_BADGE + tw_glyph_get_base (tw_glyph_of_thing (self->scene.adventure, NULL, things[0]))));
  add_sprite (self, cell, &symbol, (TwLight){ 1, 1, 1 });
}

/* In the middle of the party's tile it would be under the eye, so it moves to the far corner as the party comes. */
static void
stand_aside (const TwSight *self, const TwCell *cell, Object *object)
{
  float away =
    hypotf ((float) (cell->at.x + 0.5 - self->scene.camera.x), (float) (cell->at.y + 0.5 - self->scene.camera.y));
  float part = MAX (1 - away, 0);
  float scale = 1 - part * MAX (1 - ASIDE_WIDTH / MAX (2 * get_radius (object), 0.01F), 0);

  object->width *= scale;
  object->height *= scale;
  object->at =
    (TwVector){ 0.5F + part * (ASIDE_AHEAD * self->forward_x - ASIDE_RIGHT * self->forward_y),
                0.5F + part * (ASIDE_AHEAD * self->forward_y + ASIDE_RIGHT * self->forward_x), object->height / 2 };
}

static Object
make_prop (TwSight *self, const TwCell *cell, const TwExhibit *exhibit)
{
  TwPile pile = TW_PILE_OF (TW_PICTURE_NONE);
  gboolean is_way = exhibit->prop >= TW_PROP_FREE_WAY && exhibit->prop < TW_PROP_FLOOR_LEVER;

  tw_pile_add_exhibit (&pile, 0, exhibit);
  return fit (tw_textures_get (self->textures, (int) tw_tile_get (&cell->tile, TW_FIELD_PALETTE), pile),
              is_way ? 1 : 0.8F, 0.9F);
}

static const TwTexture *
get_figure (TwSight *self, const TwRowRef *ref)
{
  return tw_textures_get_figure (self->textures, tw_row_ref_get_image (ref, self->scene.adventure));
}

/* They stand in a line across the view, the first in front, and draw together as they stand aside. */
static void
line_up (TwSight *self, const TwCell *cell, const TwTexture *const *figures, int count, TwThing thing, Objects *list)
{
  static const float places[MOST_FIGURES][MOST_FIGURES] = {
    { 0 }, { -0.18F, 0.18F }, { 0, -0.27F, 0.27F }, { -0.1F, 0.12F, -0.31F, 0.31F }
  };

  for (int i = 0; i < count; i++) {
    Object *object = &list->objects[list->count++];
    float width, right, back = 0.04F * (float) i;

    *object = fit (figures[i], count > 2 ? 0.62F : 0.75F, count > 1 ? 0.5F : 0.9F);
    object->thing = thing;
    width = object->width;
    stand_aside (self, cell, object);
    right = places[count - 1][i] * object->width / width;
    object->at.x += back * self->forward_x - right * self->forward_y;
    object->at.y += back * self->forward_y + right * self->forward_x;
  }
}

/* One of each row that has a picture, and then more of those that have a count. Returns how many. */
static int
list_figures (TwSight *self, const GPtrArray *rows, const TwTexture **figures)
{
  int count = 0;

  for (int round = 0; rows && round < MOST_FIGURES; round++) {
    for (guint i = 0; i < rows->len && count < MOST_FIGURES; i++) {
      const TwRowUse *use = rows->pdata[i];

      if (use->count > round && (figures[count] = get_figure (self, &use->ref)))
        count++;
    }
  }
  return count;
}

/* A row without a picture shows as its glyph. */
static void
list_placed (TwSight *self, const TwCell *cell, Objects *list)
{
  const TwFloor *floor = tw_adventure_get_floor (self->scene.adventure, self->scene.camera.floor);
  TwThing thing = { TW_THING_ROWS, tw_site_of_tile (tw_location (cell->home, self->scene.camera.floor)) };
  int first, count = MIN (tw_floor_find_placed (floor, cell->home, &first), MOST_FIGURES), n_shown = 0;
  const TwTexture *figures[MOST_FIGURES] = { NULL };

  for (int i = 0; i < count; i++)
    if ((figures[n_shown] = get_figure (self, &tw_floor_get_placed (floor, first + i)->ref)))
      n_shown++;
  line_up (self, cell, figures, n_shown, thing, list);
  if (n_shown < count) {
    Object *object = &list->objects[list->count++];

    *object = fit (tw_textures_get (self->textures, 0, TW_PILE_OF (TW_PICTURE_BADGE + TW_THING_ROWS)), 0.3F, 0.3F);
    object->thing = thing;
    stand_aside (self, cell, object);
  }
}

/* An item hangs over its chest. */
static void
list_contents (const TwTexture *item, Objects *list)
{
  const Object *chest = &list->objects[list->count - 1];
  Object *object = &list->objects[list->count++];

  *object = fit (item, 0.45F * chest->height, 0.9F);
  object->thing = chest->thing;
  object->at = (TwVector){ chest->at.x, chest->at.y, chest->height * (1 - chest->texture->top) + object->height / 2 };
}

/* The list ends with the floor objects, one of which may stand for the thing. */
static void
list_prop (TwSight *self, const TwCell *cell, Objects *list)
{
  const TwExhibit *exhibit = &cell->exhibits[TW_STANDING];
  TwThingKind kind = exhibit->thing.kind;
  const TwTexture *figures[MOST_FIGURES] = { NULL };
  int n_figures = list_figures (self, exhibit->rows, figures);
  Object *object;

  if (n_figures && (exhibit->prop == TW_PROP_MONSTER || exhibit->prop == TW_PROP_CHARACTER)) {
    line_up (self, cell, figures, n_figures, exhibit->thing, list);
    return;
  }
  if (exhibit->prop != TW_NO_PROP)
    list->objects[list->count++] = make_prop (self, cell, exhibit);
  g_assert (list->count > 0);
  object = &list->objects[list->count - 1];
  object->thing = exhibit->thing;
  if (exhibit->prop != TW_NO_PROP || kind < TW_THING_WAY_OUT || kind > TW_THING_ELEVATOR)
    stand_aside (self, cell, object);
  if (n_figures && exhibit->prop != TW_NO_PROP)
    list_contents (figures[0], list);
}

static void
list_all (TwSight *self, const TwCell *cell, Objects *list)
{
  int kept = 0;

  list->count = 0;
  for (guint field = 0; field < G_N_ELEMENTS (object_fields); field++)
    list_objects (self, cell, object_fields[field], list);
  if (cell->exhibits[TW_STANDING].thing.kind)
    list_prop (self, cell, list);
  if (self->scene.props && !tw_tile_is_solid (&cell->tile))
    list_placed (self, cell, list);
  /* Nothing hangs in front of a lever or a stairwell. */
  for (int i = 0; i < list->count; i++)
    if (list->objects[i].side == TW_N_SIDES || !cell->exhibits[list->objects[i].side].thing.kind)
      list->objects[kept++] = list->objects[i];
  list->count = kept;
}

void
tw_sight_survey_objects (TwSight *self, const TwCell *cell, GArray *pieces)
{
  TwLocation at = tw_location (cell->home, self->scene.camera.floor);
  Objects list;

  list_all (self, cell, &list);
  for (const Object *object = list.objects; object < list.objects + list.count; object++) {
    TwVector flame = locate_flame (object);
    TwPiece piece = {
      .texture = object->texture,
      .shape = TW_PIECE_SPRITE,
      .thing = object->thing.kind ? object->thing
                                  : tw_adventure_get_door (self->scene.adventure, (TwSite){ at, object->side }),
      .at = { object->at.x, object->at.z, object->at.y },
      .width = object->width,
      .height = object->height,
      .glow = object->texture->glows ? tw_light_to_rgb (object->texture->glow) : 0,
      .flame = { flame.x, flame.z, flame.y },
    };

    g_array_append_val (pieces, piece);
  }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  float first = ((const TwSprite *) a)->depth, second = ((const TwSprite *) b)->depth;

  return (first < second) - (first > second);
}

void
tw_sight_find_sprites (TwSight *self)
{
  g_array_set_size (self->sprites, 0);
  for (guint i = 0; i < self->seen->len; i++) {
    const TwCell *cell = self->seen->pdata[i];
    guint filling = tw_tile_get (&cell->tile, TW_FIELD_FILLING);
    Objects list;

    list_all (self, cell, &list);
    for (const Object *object = list.objects; object < list.objects + list.count; object++)
      add_object (self, cell, object);
    if (filling == TW_FILLING_FIZZLE)
      add_motes (self, cell, TW_PICTURE_SPARK, (TwLight){ 1, 0.72F, 1 });
    else if (filling == TW_FILLING_GAS)
      add_motes (self, cell, TW_PICTURE_BUBBLE, (TwLight){ 0.7F, 1, 0.3F });
    if (tw_tile_get (&cell->tile, TW_FIELD_EVENT) && !(self->scene.hidden & TW_LAYER_BIT (TW_LAYER_EVENTS)))
      add_symbol (self, cell);
  }
  /* The sort is stable, so a halo stays in front of its flame. */
  g_array_sort (self->sprites, compare_depths);
}
