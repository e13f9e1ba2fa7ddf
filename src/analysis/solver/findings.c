#include "analysis/solver/findings.h"

/* For each subject of a kind of sign, whether it happens. Any that are `unwanted` are not looked into. */
static guint8 *
read_signs (const TwFlow *self, TwSignKind kind, guint count, const guint8 *unwanted)
{
  guint8 *happens = g_malloc0 (count + 1);

  for (guint i = 0; i < self->graph->signs->len; i++) {
    const TwSign *sign = TW_GRAPH_SIGN (self->graph, i);

    if (sign->kind == kind && !happens[sign->subject] && !(unwanted && unwanted[sign->subject]))
      happens[sign->subject] = tw_flow_meets (self, sign->node, sign->when);
  }
  return happens;
}

guint8 *
tw_flow_survey_tiles (const TwFlow *self)
{
  const TwGraph *graph = self->graph;
  g_autofree guint8 *is_reached = g_malloc0 (graph->nodes->len);
  guint8 *fates = read_signs (self, TW_SIGN_ARRIVES, graph->movement->n_tiles, NULL);

  G_STATIC_ASSERT (TW_TILE_ARRIVED == TRUE);
  for (int i = 0; i < (int) graph->nodes->len; i++) {
    is_reached[i] = tw_flow_meets (self, i, TW_SET_ALL);
    if (is_reached[i] && TW_GRAPH_NODE (graph, i)->kind == TW_NODE_OFFERS)
      fates[TW_GRAPH_NODE (graph, i)->tile] = TW_TILE_ARRIVED | TW_TILE_STOOD;
  }
  for (int tile = 0; tile < graph->movement->n_tiles; tile++)
    if (graph->rooms[tile] != TW_NO_NODE && is_reached[graph->rooms[tile]])
      fates[tile] = TW_TILE_ARRIVED | TW_TILE_STOOD;
  return fates;
}

GArray *
tw_flow_list_barred_locks (const TwFlow *self)
{
  guint count = self->graph->locks->len;
  g_autofree guint8 *passed = read_signs (self, TW_SIGN_PASSES, count, NULL);
  g_autofree guint8 *only_tried = read_signs (self, TW_SIGN_TRIES, count, passed);
  GArray *barred = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < count; i++)
    if (only_tried[i])
      g_array_append_val (barred, i);
  return barred;
}

TwLocation
tw_graph_find_key_behind_itself (const TwGraph *self, int key)
{
  g_autofree guint8 *state = tw_bits_dup_start (self->bits);
  g_autoptr (TwFlow) reach = NULL;

  tw_bits_write_key (self->bits, state, key, tw_pack_get_key (self->pack, key)->max);
  reach = tw_flow_new_from (self, TW_NODE_OUTSIDE, state, TRUE);
  for (guint i = 0; i < reach->finds->len; i++) {
    const TwSign *sign = reach->finds->pdata[i];

    if (sign->subject == key)
      return tw_movement_index_get_location (self->movement, sign->tile);
  }
  return TW_NO_LOCATION;
}
