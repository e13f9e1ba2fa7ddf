#include "formats/pictures/map-choice.h"

#include "base/error.h"
#include "formats/kinds/map-kind.h"
#include "formats/pictures/printout-write.h"
#include "render/print/atlas.h"

#define DEFAULT_CELL 32
#define DEFAULT_SIDE 4096

int
tw_picture_get_default_cell (const TwScene *scene)
{
  int longest = MAX (scene->columns, scene->rows);

  return MIN (DEFAULT_CELL, DEFAULT_SIDE / longest);
}

gboolean
tw_picture_check_cell (const TwScene *scene, int least, int cell, GError **error)
{
  int longest = MAX (scene->columns, scene->rows);
  int most = MIN (TW_MAX_EXPORT_CELL, TW_MAX_EXPORT_SIDE / longest);

  if (cell < least || cell > most)
    return tw_fail (error, TW_ERROR_LIMIT, _ ("this picture can have from %d to %d pixels to a tile, not %d"), least,
                    most, cell);
  return TRUE;
}

/* The last kind that the options name, or else the first that there is to show. */
static const TwMapKind *
choose_kind (const TwAdventure *adventure, const TwFormatOptions *options)
{
  const TwMapKind *first = tw_map_kinds[0];

  for (int i = TW_N_MAP_KINDS; i-- > 0;) {
    const TwMapKind *kind = tw_map_kinds[i];

    if (kind->printing && kind->printing->is_chosen (options))
      return kind;
    if (kind->printing && tw_map_kind_is_in (kind, adventure))
      first = kind;
  }
  return first;
}

static GPtrArray *
choose_plates (const TwAdventure *adventure, const TwFormatOptions *options, gboolean only_one, GError **error)
{
  TwMapStyle style = options->style;

  style.parts = style.parts ? style.parts & TW_MAP_ALL : only_one ? 0 : TW_MAP_ALL;
  return choose_kind (adventure, options)->printing->make_plates (adventure, options, &style, only_one, error);
}

TwPlate *
tw_map_choose_plate (const TwAdventure *adventure, const TwFormatOptions *options, int *cell, GError **error)
{
  g_autoptr (GPtrArray) plates = choose_plates (adventure, options, TRUE, error);
  g_autoptr (TwPlate) plate = plates ? plates->pdata[0] : NULL;

  if (!plate)
    return NULL;
  *cell = options->cell ? options->cell : tw_picture_get_default_cell (plate->scene);
  return tw_picture_check_cell (plate->scene, 1, *cell, error) ? g_steal_pointer (&plate) : NULL;
}

TwPrintout *
tw_map_make_poster (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  int cell;
  TwPlate *plate = tw_map_choose_plate (adventure, options, &cell, error);

  return plate ? tw_poster_new (plate, cell) : NULL;
}

TwPrintout *
tw_map_make_atlas (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  GPtrArray *plates = choose_plates (adventure, options, FALSE, error);

  return plates ? tw_atlas_new (plates, error) : NULL;
}
