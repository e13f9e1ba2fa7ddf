/* The floors of adventure.json: each tile by name, the pieces that draw it, and the things. */

#include "formats/games/game-json.h"

#include "analysis/play/wanderers.h"
#include "formats/thinwall/thinwall.h"
#include "model/events/legend.h"

const char *const tw_game_edge_keys[TW_N_EDGES] = { "nothing", "wall", "grid", "door" };

static char *
name_filling (const TwAdventure *adventure, int number)
{
  static const char *const known[16] = { NULL, "water", "fizzle", "fog", "gas", [9] = "darkness" };
  const TwFilling *named = tw_adventure_find_filling (adventure, number);

  if (known[number] || !named)
    return known[number] ? g_strdup (known[number]) : g_strdup_printf ("filling %d", number);
  return g_strdup_printf ("%s (%d)", named->name, number);
}

static void
write_fillings (TwJsonWriter *writer, const TwAdventure *adventure)
{
  tw_json_begin_object (writer, "fillings", TW_JSON_LINES);
  for (int number = 1; number < 1 << tw_fields[TW_FIELD_FILLING].width; number++) {
    g_autofree char *name = name_filling (adventure, number);
    TwHaze haze = tw_filling_get_haze (adventure, number);

    tw_json_begin_object (writer, name, TW_JSON_INLINE);
    tw_json_add_colour (writer, "colour", tw_light_to_rgb (haze.colour));
    tw_json_add_double (writer, "density", haze.density);
    tw_json_add_double (writer, "stain", haze.stain);
    tw_json_end_object (writer);
  }
  tw_json_end_object (writer);
}

static void
write_palettes (TwJsonWriter *writer, const TwAdventure *adventure)
{
  tw_json_begin_array (writer, "palettes", TW_JSON_LINES);
  for (guint i = 0; i < adventure->palettes->len; i++) {
    const TwPalette *palette = adventure->palettes->pdata[i];

    tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
    tw_json_add_int (writer, "number", palette->number);
    tw_json_add_string (writer, "name", palette->name);
    tw_json_add_colour (writer, "colour", palette->colour);
    tw_json_add_int (writer, "wandering_chance", palette->chance);
    tw_thinwall_write_row_uses (writer, (TwRowListKeys){ "wandering", "weight", NULL }, palette->wandering);
    tw_json_end_object (writer);
  }
  tw_json_end_array (writer);
}

static void
write_position (TwJsonWriter *writer, const char *key, TwPosition at)
{
  const float numbers[] = { at.x, at.y, at.z };

  tw_json_begin_array (writer, key, TW_JSON_INLINE);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    tw_json_add_double (writer, NULL, (int) (numbers[i] * 1000 + 0.5F) / 1000.0);
  tw_json_end_array (writer);
}

static void
write_piece (TwJsonWriter *writer, const TwDrawn *drawn)
{
  const TwPiece *piece = &drawn->piece;

  tw_json_add_string (writer, "on", tw_piece_shape_keys[piece->shape]);
  tw_json_add_string (writer, "picture", drawn->photo->path);
  if (piece->shape == TW_PIECE_SPRITE) {
    write_position (writer, "at", piece->at);
    tw_json_add_double (writer, "width", (int) (piece->width * 1000) / 1000.0);
    tw_json_add_double (writer, "height", (int) (piece->height * 1000) / 1000.0);
  }
  if (piece->glow) {
    tw_json_add_colour (writer, "glow", piece->glow);
    write_position (writer, "flame", piece->flame);
  }
}

/* An object or a masked texture, with its own picture and where it is, in the words of the tile's layout. */
static void
write_dressing (TwJsonWriter *writer, TwAlbum *album, TwLocation at, TwField field)
{
  const TwTile *tile = tw_adventure_find_tile (tw_album_get_adventure (album), at);
  int palette = (int) tw_tile_get (tile, TW_FIELD_PALETTE);
  TwField place = tw_field_get_place (field);
  guint where = tw_tile_get (tile, place);
  int slot = tw_field_get_slots (field)->first + (int) tw_tile_get (tile, field);
  g_autofree char *key = NULL, *name = NULL;

  if (!where)
    return;
  key = g_strdelimit (g_strdup (tw_fields[field].key), "-", '_');
  name = tw_slot_get_key (slot);
  tw_json_begin_object (writer, key, TW_JSON_INLINE);
  tw_json_add_string (writer, "name", name);
  tw_json_add_string (
    writer, "picture",
    tw_album_add_texture (album, tw_sight_get_slot (tw_album_survey (album, at.floor), palette, slot))->path);
  if (tw_fields[place].value_names) {
    const char *words = tw_fields[place].value_names[where];
    g_autofree char *position = words ? g_ascii_strdown (words, -1) : g_strdup_printf ("position %u", where);

    tw_json_add_string (writer, "position", position);
  } else {
    tw_json_begin_array (writer, "sides", TW_JSON_INLINE);
    for (TwSide side = 0; side < TW_N_SIDES; side++)
      if (where & 1U << side)
        tw_json_add_string (writer, NULL, tw_side_keys[side]);
    tw_json_end_array (writer);
  }
  tw_json_end_object (writer);
}

/* Leaves the object open, for its pieces. */
static void
begin_tile (TwJsonWriter *writer, TwAlbum *album, TwLocation at, TwGameParts parts)
{
  static const TwField flags[] = { TW_FIELD_SOLID, TW_FIELD_LIGHT, TW_FIELD_BOUNCE, TW_FIELD_SPARE };
  static const TwField dressings[] = { TW_FIELD_FLOOR_OBJECT, TW_FIELD_CEILING_OBJECT, TW_FIELD_WALL_OBJECT,
                                       TW_FIELD_FLAT_MASK, TW_FIELD_WALL_MASK };
  const TwAdventure *adventure = tw_album_get_adventure (album);
  const TwTile *tile = tw_adventure_find_tile (adventure, at);
  const TwEvent *event = tw_adventure_get_event_at (adventure, at);
  const TwPalette *palette = tw_adventure_find_palette (adventure, (int) tw_tile_get (tile, TW_FIELD_PALETTE));
  guint index;

  tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    tw_json_add_string (writer, tw_side_keys[side], tw_game_edge_keys[tw_tile_get_side (tile, side)]);
  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    if (tw_tile_get (tile, flags[i]))
      tw_json_add_boolean (writer, tw_fields[flags[i]].key, TRUE);
  if (tw_tile_get (tile, TW_FIELD_FILLING)) {
    g_autofree char *name = name_filling (adventure, (int) tw_tile_get (tile, TW_FIELD_FILLING));

    tw_json_add_string (writer, "filling", name);
  }
  if (event)
    tw_json_add_int (writer, "event", tw_game_get_event_id (adventure, at.floor, event->id));
  if (tw_find_wanderers (adventure, at) && g_ptr_array_find (adventure->palettes, palette, &index))
    tw_json_add_int (writer, "wandering", (int) index);
  if (palette && parts == TW_GAME_WHOLE)
    tw_json_add_string (writer, "palette", palette->name);
  for (guint i = 0; parts == TW_GAME_WHOLE && i < G_N_ELEMENTS (dressings); i++)
    write_dressing (writer, album, at, dressings[i]);
}

static void
write_tiles (TwJsonWriter *writer, TwAlbum *album, int index, const GArray *pieces, TwGameParts parts)
{
  const TwFloor *floor = tw_adventure_get_floor (tw_album_get_adventure (album), index);
  guint next = 0;

  tw_json_begin_array (writer, "tiles", TW_JSON_LINES);
  for (TwPoint at = { 0, 0 }; at.y < floor->height; at.y++) {
    tw_json_begin_array (writer, NULL, TW_JSON_INLINE);
    for (at.x = 0; at.x < floor->width; at.x++) {
      begin_tile (writer, album, tw_location (at, index), parts);
      tw_json_begin_array (writer, "pieces", TW_JSON_INLINE);
      for (; next < pieces->len && tw_point_equal (g_array_index (pieces, TwDrawn, next).tile, at); next++) {
        tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
        write_piece (writer, &g_array_index (pieces, TwDrawn, next));
        tw_json_end_object (writer);
      }
      tw_json_end_array (writer);
      tw_json_end_object (writer);
    }
    tw_json_end_array (writer);
  }
  tw_json_end_array (writer);
}

void
tw_game_write_fixture (TwJsonWriter *writer, const TwAdventure *adventure, const TwFixture *fixture)
{
  TwSite site = fixture->thing.site;
  const TwRowRef *row = tw_thing_get_row (adventure, fixture->thing);
  const TwEvent *event = tw_thing_is_door (fixture->thing.kind) ? NULL : tw_adventure_get_event_at (adventure, site.at);

  tw_json_add_string (writer, "kind", tw_things[fixture->thing.kind].id);
  tw_thinwall_write_location (writer, site.at);
  if (site.side != TW_NO_SIDE)
    tw_json_add_string (writer, "side", tw_side_keys[site.side]);
  if (fixture->thing.kind == TW_THING_ENTRANCE)
    tw_json_add_string (
      writer, "facing",
      tw_side_keys[tw_adventure_get_entrance (adventure, tw_adventure_find_entrance (adventure, site.at))->facing]);
  else if (event && fixture->thing.kind <= TW_THING_EVENT)
    tw_json_add_int (writer, "event", tw_game_get_event_id (adventure, site.at.floor, event->id));
  if (fixture->gate)
    tw_json_add_boolean (writer, "gate", TRUE);
  if (fixture->key)
    tw_json_add_string (writer, "switch", fixture->key);
  if (fixture->rule >= 0)
    tw_json_add_int (writer, "once", fixture->rule);
  if (row) {
    tw_json_add_string (writer, "table", row->table);
    tw_json_add_string (writer, "row", row->row);
  }
  if (fixture->thing.kind == TW_THING_ROWS)
    tw_game_write_placed (writer, adventure, site.at);
}

static void
write_things (TwJsonWriter *writer, TwAlbum *album, const GArray *fixtures)
{
  tw_json_begin_array (writer, "things", TW_JSON_LINES);
  for (guint i = 0; i < fixtures->len; i++) {
    const TwFixture *fixture = &g_array_index (fixtures, TwFixture, i);

    tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
    tw_game_write_fixture (writer, tw_album_get_adventure (album), fixture);
    tw_json_begin_array (writer, "pieces", TW_JSON_INLINE);
    for (guint n = 0; n < fixture->pieces->len; n++) {
      const TwDrawn *piece = &g_array_index (fixture->pieces, TwDrawn, n);

      tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
      tw_json_add_string (writer, "while", tw_pose_keys[piece->pose]);
      tw_json_add_int (writer, "x", piece->tile.x);
      tw_json_add_int (writer, "y", piece->tile.y);
      write_piece (writer, piece);
      tw_json_end_object (writer);
    }
    tw_json_end_array (writer);
    tw_json_end_object (writer);
  }
  tw_json_end_array (writer);
}

void
tw_game_write_maze (TwJsonWriter *writer, TwAlbum *album, TwGameParts parts)
{
  const TwAdventure *adventure = tw_album_get_adventure (album);

  write_fillings (writer, adventure);
  write_palettes (writer, adventure);
  tw_json_begin_array (writer, "floors", TW_JSON_LINES);
  for (int index = 0; index < tw_adventure_count_floors (adventure); index++) {
    g_autoptr (TwScenery) scenery = tw_scenery_new (album, index);

    tw_json_begin_object (writer, NULL, TW_JSON_LINES);
    tw_game_write_floor_heading (writer, tw_adventure_get_floor (adventure, index));
    write_tiles (writer, album, index, scenery->pieces, parts);
    write_things (writer, album, scenery->fixtures);
    tw_json_end_object (writer);
  }
  tw_json_end_array (writer);
}

void
tw_game_write_floor_heading (TwJsonWriter *writer, const TwFloor *floor)
{
  tw_json_add_string (writer, "name", floor->name);
  tw_thinwall_write_own_translations (writer, floor->translations);
  tw_json_add_int (writer, "width", floor->width);
  tw_json_add_int (writer, "height", floor->height);
  tw_json_add_boolean (writer, "wrap", floor->wrap);
}
