#include "edit/tiles/battle-paste.h"

#include "edit/core/clip.h"
#include "edit/tiles/battle-ops.h"
#include "model/adventure/picture-budget.h"

TwBattlePaste *
tw_battle_paste_new (const char *text, GError **error)
{
  g_autoptr (TwClip) clip = tw_clip_from_text (text, &tw_battlemap_editing, error);
  TwBattlePaste *self;

  if (!clip)
    return NULL;
  self = g_new0 (TwBattlePaste, 1);
  self->source = tw_part_ref (tw_adventure_get_set (clip->content, 0));
  self->block = tw_battle_block_from_map (tw_battlemap_set_get_map (self->source, 0), clip->shape);
  return self;
}

static void
forget_landing (TwBattlePaste *self)
{
  g_clear_pointer (&self->landing.set, tw_part_unref);
  g_clear_error (&self->refusal);
}

void
tw_battle_paste_free (TwBattlePaste *self)
{
  forget_landing (self);
  tw_part_unref (self->source);
  g_free (self->block);
  g_free (self->landing.block);
  g_free (self);
}

static void
try_set (TwBattlePaste *self, const TwAdventure *adventure, int index)
{
  g_autoptr (TwAdventure) trial = tw_part_duplicate (adventure);
  TwBattlemapSet *set = tw_adventure_edit_set (trial, index);
  TwTileMarks wanted = { 0 };

  forget_landing (self);
  self->stamp = tw_adventure_get_set (adventure, index)->part.stamp;
  for (int i = 0; i < self->block->width * self->block->height; i++)
    if (self->block->tiles[i] != TW_HOLE)
      wanted.of[self->block->tiles[i]] = TRUE;
  if (!tw_tile_numbers_bring (set, self->source, wanted, &self->numbers, &self->refusal))
    return;
  if (set->sheet == tw_adventure_get_set (adventure, index)->sheet ||
      tw_adventure_check_all_pictures (trial, &self->refusal))
    self->landing.set = tw_part_ref (set);
}

const TwBattleLanding *
tw_battle_paste_land (TwBattlePaste *self, const TwAdventure *adventure, int set, GError **error)
{
  const TwBattleBlock *block = self->block;

  if (self->stamp != tw_adventure_get_set (adventure, set)->part.stamp)
    try_set (self, adventure, set);
  if (self->refusal) {
    g_propagate_error (error, g_error_copy (self->refusal));
    return NULL;
  }
  g_free (self->landing.block);
  self->landing.block = tw_battle_block_new (block->width, block->height, TW_HOLE);
  for (int i = 0; i < block->width * block->height; i++)
    if (block->tiles[i] != TW_HOLE)
      self->landing.block->tiles[i] = self->numbers.of[block->tiles[i]];
  return &self->landing;
}
