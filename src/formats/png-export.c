#include "formats/png-export.h"

#include "formats/battle-choice.h"
#include "model/error.h"
#include "model/png-codec.h"
#include "render/battle-scene.h"
#include "render/maze-scene.h"

#define DEFAULT_CELL 32
#define DEFAULT_SIDE 4096

typedef struct {
  const TwScene *scene;
  TwPainter *painter;
  cairo_surface_t *band;
} Picture;

int
tw_picture_get_default_cell (const TwScene *scene)
{
  int longest = MAX (scene->columns, scene->rows);

  return MIN (DEFAULT_CELL, DEFAULT_SIDE / longest);
}

gboolean
tw_picture_check_cell (const TwScene *scene, int cell, GError **error)
{
  int longest = MAX (scene->columns, scene->rows);
  int most = MIN (TW_MAX_EXPORT_CELL, TW_MAX_EXPORT_SIDE / longest);

  if (cell < 1 || cell > most)
    return tw_fail (error, TW_ERROR_LIMIT, _ ("this picture can have from 1 to %d pixels to a tile, not %d"), most,
                    cell);
  return TRUE;
}

static const guint32 *
render_band (int top, int height, gpointer user_data)
{
  Picture *picture = user_data;

  cairo_surface_destroy (picture->band);
  picture->band =
    tw_scene_render (picture->scene, picture->painter,
                     (TwRect){ 0, top, picture->scene->columns * tw_painter_get_cell (picture->painter), height });
  return (const guint32 *) cairo_image_surface_get_data (picture->band);
}

static GBytes *
encode_scene (const TwScene *scene, const TwFormatOptions *options, GError **error)
{
  int cell = options->cell ? options->cell : tw_picture_get_default_cell (scene);
  g_autoptr (TwPainter) painter = NULL;
  Picture picture = { .scene = scene };
  GBytes *png;

  if (!tw_picture_check_cell (scene, cell, error))
    return NULL;
  picture.painter = painter = tw_painter_new (tw_theme_get (FALSE), cell);
  png = tw_png_encode (scene->columns * cell, scene->rows * cell, render_band, &picture, error);
  cairo_surface_destroy (picture.band);
  return png;
}

static GBytes *
write_battlemap (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  TwBattleChoice choice;
  TwBattleScene battle;

  if (!tw_battle_choose (adventure, options, &choice, error))
    return NULL;
  if (choice.count > 1)
    tw_format_note (options, _ ("A picture shows one battlemap: this is map 1 of %d."), choice.count);
  battle = tw_battle_scene (choice.set, tw_battlemap_set_get_map (choice.set, choice.first));
  return encode_scene (&battle.scene, options, error);
}

static gboolean
wants_battlemap (const TwAdventure *adventure, const TwFormatOptions *options)
{
  return options->set || options->set_number || options->map ||
         (!options->floor && tw_adventure_count_floors (adventure) == 0 && tw_adventure_count_sets (adventure) > 0);
}

static GBytes *
write_png (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  TwMazeScene maze;
  int first, count;

  if (wants_battlemap (adventure, options))
    return write_battlemap (adventure, options, error);
  if (!tw_format_choose_floors (adventure, options, &first, &count, error))
    return NULL;
  if (count > 1)
    tw_format_note (options, _ ("A picture shows one floor: this is floor 1 of %d."), count);
  maze = tw_maze_scene (adventure, first);
  return encode_scene (&maze.scene, options, error);
}

const TwFormat tw_format_png = {
  .id = "png",
  .label = N_ ("PNG Picture"),
  .extension = ".png",
  .flags = TW_FORMAT_MAZE | TW_FORMAT_BATTLEMAPS | TW_FORMAT_PICTURE,
  .write = write_png,
};
