/* The "tracing" of a floor in the adventure file. */

#include "formats/thinwall/thinwall.h"

static gboolean
read_members (JsonObject *object, TwPictureTable *pictures, TwFloor *floor, GError **error)
{
  TwTracing *tracing = &floor->tracing;
  TwRect *box = &tracing->box;

  if (!tw_picture_table_take (pictures, object, "picture", &tracing->picture, error))
    return FALSE;
  if (!tracing->picture)
    return tw_fail (error, TW_ERROR_INVALID, _ ("“picture” must be given, as an id from “pictures”"));
  tw_tracing_fit (tracing, floor->width, floor->height);
  tracing->opacity = TW_TRACING_OPACITY;
  if (!tw_json_take_int (object, "x", -TW_TRACING_LARGEST, TW_TRACING_LARGEST, &box->x, error) ||
      !tw_json_take_int (object, "y", -TW_TRACING_LARGEST, TW_TRACING_LARGEST, &box->y, error) ||
      !tw_json_take_int (object, "width", TW_TRACING_SMALLEST, TW_TRACING_LARGEST, &box->width, error) ||
      !tw_json_take_int (object, "height", TW_TRACING_SMALLEST, TW_TRACING_LARGEST, &box->height, error) ||
      !tw_json_take_int (object, "opacity", 0, 100, &tracing->opacity, error))
    return FALSE;
  tracing->unknown = tw_json_take_rest (object);
  return TRUE;
}

gboolean
tw_thinwall_read_tracing (JsonObject *object, TwPictureTable *pictures, TwFloor *floor, GError **error)
{
  g_autoptr (JsonObject) members = NULL;

  if (!tw_json_take_object (object, "tracing", &members, error))
    return FALSE;
  if (!members || read_members (members, pictures, floor, error))
    return TRUE;
  g_prefix_error (error, _ ("“%s”: "), "tracing");
  return FALSE;
}

void
tw_thinwall_write_tracing (TwJsonWriter *writer, const TwTracing *tracing)
{
  if (!tracing->picture)
    return;
  tw_json_begin_object (writer, "tracing", TW_JSON_INLINE);
  tw_json_add_string (writer, "picture", tracing->picture->id);
  tw_json_add_int (writer, "x", tracing->box.x);
  tw_json_add_int (writer, "y", tracing->box.y);
  tw_json_add_int (writer, "width", tracing->box.width);
  tw_json_add_int (writer, "height", tracing->box.height);
  tw_json_add_int (writer, "opacity", tracing->opacity);
  tw_json_add_members (writer, tracing->unknown);
  tw_json_end_object (writer);
}
