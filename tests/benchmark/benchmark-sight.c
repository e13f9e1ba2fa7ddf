/* What a 640 × 400 first-person frame costs, against cairo filling the same picture with a rotated, repeating, bilinear
 * texture. The two are timed in turn. Fails if the median frame of any maze costs more than twice the fill. */

#include "benchmark/workloads.h"

#include "render/core/art.h"
#include "render/sight/sight.h"

#include <time.h>

#define N_FRAMES 201
#define MOST_RATIO 2

static double
get_milliseconds (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static double
time_fill (cairo_surface_t *picture, cairo_surface_t *texture)
{
  clock_t start = clock ();
  cairo_t *cr = cairo_create (picture);

  cairo_rotate (cr, 0.5);
  cairo_set_source_surface (cr, texture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return get_milliseconds (start);
}

/* From seeded open tiles, at any angle. Takes over the adventure. */
static gboolean
measure (const char *name, TwAdventure *adventure)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (TwSight) sight = tw_sight_new ();
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 640, 400);
  cairo_surface_t *texture = tw_palette_render_slot (adventure->palettes->pdata[0], TW_SLOT_WALL, 64);
  const TwFloor *floor = tw_adventure_get_floor (adventure, 0);
  double frames[N_FRAMES], fills[N_FRAMES], frame, fill;

  for (int i = 0; i < N_FRAMES;) {
    TwLocation at = { 0 };
    TwSightScene scene;
    clock_t start;

    at.x = g_rand_int_range (rand, 0, floor->width);
    at.y = g_rand_int_range (rand, 0, floor->height);
    at.floor = g_rand_int_range (rand, 0, tw_adventure_count_floors (adventure));
    if (tw_adventure_get_landing (adventure, at) != TW_LANDING_OPEN)
      continue;
    scene = tw_sight_scene (adventure, at, TW_SIDE_NORTH);
    scene.camera.turns = g_rand_double_range (rand, 0, 4);
    start = clock ();
    tw_sight_draw (sight, &scene, picture);
    frames[i] = get_milliseconds (start);
    fills[i++] = time_fill (picture, texture);
  }
  frame = tw_benchmark_median (frames, N_FRAMES);
  fill = tw_benchmark_median (fills, N_FRAMES);
  g_print ("%s: %.2f ms a frame (19 in 20 within %.2f), %.2f ms a fill, ratio %.2f\n", name, frame,
           frames[N_FRAMES * 19 / 20], fill, frame / fill);
  cairo_surface_destroy (picture);
  cairo_surface_destroy (texture);
  tw_part_unref (adventure);
  return frame <= MOST_RATIO * fill;
}

/* No wall ends a ray, and every tile has that filling. */
static TwAdventure *
make_hall (guint filling)
{
  TwAdventure *adventure = tw_workload_scatter ((TwMazeSize){ 100, 100, 1 });
  TwFloor *floor = tw_adventure_edit_floor (adventure, 0);

  floor->wrap = TRUE;
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor)) {
    tw_floor_edit (floor, at)->bytes[0] = 0;
    tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_SOLID, 0);
    tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_FILLING, filling);
  }
  return adventure;
}

int
main (void)
{
  gboolean met = measure ("20 x 20 x 1", tw_workload_scatter ((TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 }));

  met &= measure ("100 x 100 x 20", tw_workload_scatter (TW_REFERENCE_SIZE));
  met &= measure ("an endless hall", make_hall (0));
  met &= measure ("the hall under water", make_hall (1));
  met &= measure ("the hall full of gas", make_hall (4));
  return met ? 0 : 1;
}
