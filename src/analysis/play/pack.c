#include "analysis/play/pack.h"

#include "base/size-limits.h"
#include "play/thinwall-play.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  guint32 id, code, mark;
} Spot;

/* Where an event's or a gate's code is, and how many marks each use of it takes. */
typedef struct {
  guint32 code, n_marks;
} Code;

typedef struct {
  TwPack *pack;
  GByteArray *bytes;
  gboolean frozen, opens_gates;
  GHashTable *events; /* the Code of each TwEvent that is packed */
} Packer;

static int
compare_name (const void *name, const void *key)
{
  return strcmp (name, ((const TwPackedKey *) key)->name);
}

int
tw_pack_find_key (const TwPack *self, const char *name)
{
  const TwPackedKey *key =
    name && self->keys->len ? bsearch (name, self->keys->data, self->keys->len, sizeof *key, compare_name) : NULL;

  return key ? (int) (key - tw_pack_get_key (self, 0)) : -1;
}

static void
set_word (Packer *self, guint record, guint word, guint32 value)
{
  value = GUINT32_TO_LE (value);
  memcpy (self->bytes->data + record + word * TW_PACK_WORD, &value, TW_PACK_WORD);
}

/* Makes room for a record, and returns where it is. */
static guint
add_words (Packer *self, guint count)
{
  guint record = self->bytes->len;

  g_byte_array_set_size (self->bytes, record + count * TW_PACK_WORD);
  memset (self->bytes->data + record, 0, (gsize) count * TW_PACK_WORD);
  return record;
}

static void
add_number (Packer *self, guint64 number)
{
  for (int shift = (int) (g_bit_storage (number) - 1) / 7 * 7; shift >= 0; shift -= 7)
    g_byte_array_append (self->bytes, &(guint8){ (number >> shift & 0x7f) | (shift ? 0x80 : 0) }, 1);
}

/* Puts its length before all that was added since `start`. */
static void
end_block (Packer *self, guint start)
{
  guint length = self->bytes->len - start;
  g_autofree guint8 *content = g_memdup2 (self->bytes->data + start, length);

  g_byte_array_set_size (self->bytes, start);
  add_number (self, length);
  g_byte_array_append (self->bytes, content, length);
}

static void
add_part (Packer *self, TwPackedPart part)
{
  add_number (self, self->pack->parts->len);
  g_array_append_val (self->pack->parts, part);
}

static void
add_range (Packer *self, const char *key, int min, int max)
{
  add_number (self, TW_PACK_KEY);
  add_number (self, tw_pack_find_key (self->pack, key));
  add_number (self, min);
  add_number (self, max);
}

static void
add_group (Packer *self, TwConditionKind kind, const GPtrArray *conditions)
{
  add_number (self, kind == TW_CONDITION_ANY ? TW_PACK_ANY : TW_PACK_ALL);
  add_number (self, conditions ? conditions->len : 0);
  for (guint i = 0; conditions && i < conditions->len; i++) {
    const TwCondition *condition = conditions->pdata[i];

    if (*condition->key)
      add_range (self, condition->key, condition->min, condition->max);
    else /* An empty group of the same kind decides nothing. */
      add_group (self, tw_condition_is_blank (condition) ? kind : condition->kind, condition->members);
  }
}

/* No floor has the last number, so it stands for any that does not exist. */
static guint
clamp_floor (int floor)
{
  return MIN ((guint) floor, TW_MAX_FLOORS);
}

static TwPlayPlace
clamp_place (TwLocation at)
{
  return (TwPlayPlace){ MIN ((guint) at.x, TW_MAX_SIDE), MIN ((guint) at.y, TW_MAX_SIDE), clamp_floor (at.floor) };
}

static void
add_destinations (Packer *self, const TwAction *action, TwSide side)
{
  TwPlayPlace to = clamp_place (action->to);

  if (action->kind == TW_ACTION_PASS) {
    add_number (self, TW_PACK_TO_SIDE);
    add_number (self, side);
  } else if (action->kind == TW_ACTION_ELEVATOR) {
    for (int i = 0; i < tw_action_count_stops (action); i++) {
      add_number (self, TW_PACK_TO_STOP);
      add_number (self, clamp_floor (action->stops[i]));
    }
  } else if (action->relative) {
    add_number (self, action->floors < 0 ? TW_PACK_TO_ABOVE : TW_PACK_TO_BELOW);
    add_number (self, clamp_floor (ABS (action->floors)));
  } else {
    add_number (self, TW_PACK_TO_TILE);
    add_number (self, to.floor);
    add_number (self, to.x);
    add_number (self, to.y);
  }
}

static guint
get_op (const Packer *self, const TwAction *action)
{
  static const guint8 ops[TW_N_ACTIONS] = {
    [TW_ACTION_STAIRS] = TW_PACK_OFFER,   [TW_ACTION_ELEVATOR] = TW_PACK_OFFER, [TW_ACTION_PASS] = TW_PACK_OFFER,
    [TW_ACTION_TELEPORT] = TW_PACK_FORCE, [TW_ACTION_CHUTE] = TW_PACK_FORCE,    [TW_ACTION_EXIT] = TW_PACK_EXIT,
    [TW_ACTION_GIVE] = TW_PACK_GIVE,      [TW_ACTION_TAKE] = TW_PACK_TAKE,      [TW_ACTION_SET] = TW_PACK_SET,
    [TW_ACTION_TOGGLE] = TW_PACK_TOGGLE,  [TW_ACTION_ASK] = TW_PACK_ASK,        [TW_ACTION_WIN] = TW_PACK_WIN,
  };

  if (tw_action_has_param (action, TW_PARAM_KEY) ? tw_pack_find_key (self->pack, action->key) < 0
                                                 : action->kind == TW_ACTION_WIN && self->frozen)
    return TW_PACK_TELL;
  return ops[action->kind];
}

static void add_actions (Packer *self, const GPtrArray *actions, TwSide side);

static void
add_choices (Packer *self, const GPtrArray *choices, TwSide side)
{
  guint all = self->bytes->len;

  for (guint i = 0; i < choices->len; i++) {
    const TwRule *choice = choices->pdata[i];
    guint start = self->bytes->len;

    add_group (self, TW_CONDITION_ALL, choice->needs);
    add_actions (self, choice->actions[TW_BRANCH_THEN], side);
    end_block (self, start);
  }
  end_block (self, all);
}

static void
add_actions (Packer *self, const GPtrArray *actions, TwSide side)
{
  guint all = self->bytes->len;

  for (guint i = 0; i < actions->len; i++) {
    const TwAction *action = actions->pdata[i];
    guint start = self->bytes->len, op = get_op (self, action);

    add_part (self, (TwPackedPart){ .action = action });
    add_number (self, op);
    if (op >= TW_PACK_GIVE && op <= TW_PACK_TOGGLE) {
      add_number (self, tw_pack_find_key (self->pack, action->key));
      add_number (self, action->amount);
    } else if (op == TW_PACK_OFFER || op == TW_PACK_FORCE) {
      add_destinations (self, action, side);
    } else if (op == TW_PACK_ASK) {
      add_choices (self, action->choices, side);
    }
    end_block (self, start);
  }
  end_block (self, all);
}

static gboolean
changes_key_or_wins (const TwRule *rule)
{
  for (TwBranch branch = 0; branch < TW_N_BRANCHES; branch++) {
    for (guint i = 0; i < rule->actions[branch]->len; i++) {
      const TwAction *action = rule->actions[branch]->pdata[i];

      if (action->kind == TW_ACTION_WIN || (action->key && *action->key))
        return TRUE;
    }
  }
  return FALSE;
}

static void
add_rule (Packer *self, const TwRule *rule, Code *code)
{
  guint start = self->bytes->len;
  TwSide side = tw_rule_get_side (rule);

  add_number (self, rule->when);
  add_number (self, rule->when == TW_TRIGGER_ENTER || rule->when == TW_TRIGGER_USE ? TW_PACK_NO_SIDE : side);
  add_number (self, changes_key_or_wins (rule));
  add_part (self, (TwPackedPart){ .rule = rule });
  add_number (self, rule->once && !self->frozen ? ++code->n_marks : 0);
  add_group (self, TW_CONDITION_ALL, rule->needs);
  for (TwBranch branch = 0; branch < TW_N_BRANCHES; branch++)
    add_actions (self, rule->actions[branch], side);
  end_block (self, start);
}

/* An event is packed once, when the first tile that has it is. */
static const Code *
add_event (Packer *self, const TwEvent *event)
{
  Code *code = g_hash_table_lookup (self->events, event);
  guint32 n_offers = 0;

  if (code)
    return code;
  code = g_new0 (Code, 1);
  code->code = self->bytes->len;
  g_hash_table_insert (self->events, (gpointer) event, code);
  for (guint i = 0; i < event->rules->len; i++)
    add_rule (self, event->rules->pdata[i], code);
  end_block (self, code->code);

  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);) {
    n_offers += tw_action_count_destinations (iter.action) + (iter.action->kind == TW_ACTION_PASS);
    self->pack->has_win |= iter.action->kind == TW_ACTION_WIN;
    self->pack->has_exit |= iter.action->kind == TW_ACTION_EXIT;
  }
  self->pack->n_offers = MAX (self->pack->n_offers, n_offers);
  return code;
}

static Code
add_gate (Packer *self, const TwGate *gate, int floor)
{
  Code code = { self->bytes->len, 2 };
  int spends = tw_pack_find_key (self->pack, gate->spends);

  add_part (self, (TwPackedPart){ .gate = gate, .floor = floor });
  add_number (self, gate->hidden && !self->frozen);
  add_number (self, self->frozen ? 0 : spends + 1);
  if (spends >= 0 && !gate->opens->len && !self->opens_gates)
    add_range (self, gate->spends, 1, TW_MAX_COUNT);
  else
    add_group (self, TW_CONDITION_ALL, self->opens_gates ? NULL : gate->opens);
  return code;
}

static void
add_spot (Packer *self, GArray *spots, const TwFloor *floor, TwPoint at, TwSide side, const Code *code)
{
  Spot spot = { (at.y * floor->width + at.x) * (TW_PACK_NO_SIDE + 1) + side, code->code, self->pack->marks->len };

  g_array_append_val (spots, spot);
}

static void
add_marks (Packer *self, TwLocation at, TwSide side, const Code *code)
{
  for (guint i = 0; i < code->n_marks; i++)
    g_array_append_vals (self->pack->marks, &(TwPackedMark){ at, side, i }, 1);
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  return (int) ((const Spot *) a)->id - (int) ((const Spot *) b)->id;
}

static GArray *
list_spots (Packer *self, int index)
{
  const TwFloor *floor = tw_adventure_get_floor (self->pack->adventure, index);
  const GPtrArray *table = tw_adventure_get_events (self->pack->adventure, index);
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  TwRect bounds = tw_floor_get_bounds (floor);

  TW_FOR_EACH_POINT (at, bounds) {
    int id = (int) tw_tile_get (tw_floor_get (floor, at), TW_FIELD_EVENT);
    const TwEvent *event = id ? tw_events_find (table, id) : NULL;
    const Code *code = event ? add_event (self, event) : NULL;

    if (code) {
      add_spot (self, spots, floor, at, TW_NO_SIDE, code);
      add_marks (self, tw_location (at, index), TW_NO_SIDE, code);
    }
  }
  for (guint i = 0; i < floor->gates->len; i++) {
    const TwGate *gate = floor->gates->pdata[i];
    Code code = add_gate (self, gate, index);
    TwPoint beyond;

    add_spot (self, spots, floor, gate->at, gate->side, &code);
    if (tw_floor_step (floor, gate->at, gate->side, &beyond))
      add_spot (self, spots, floor, beyond, tw_side_opposite (gate->side), &code);
    add_marks (self, tw_location (gate->at, index), gate->side, &code);
  }
  g_array_sort (spots, compare_spots);
  return spots;
}

static void
add_floor (Packer *self, int index, guint record)
{
  const TwFloor *floor = tw_adventure_get_floor (self->pack->adventure, index);
  g_autoptr (GArray) spots = list_spots (self, index);

  set_word (self, record, TW_PACK_WIDTH, floor->width);
  set_word (self, record, TW_PACK_HEIGHT, floor->height);
  set_word (self, record, TW_PACK_WRAPS, floor->wrap);
  set_word (self, record, TW_PACK_TILES, self->bytes->len);
  g_byte_array_append (self->bytes, floor->tiles->bytes, floor->width * floor->height * TW_TILE_BYTES);
  set_word (self, record, TW_PACK_N_SPOTS, spots->len);
  set_word (self, record, TW_PACK_SPOTS, self->bytes->len);
  for (guint i = 0; i < spots->len; i++) {
    const Spot *spot = &g_array_index (spots, Spot, i);
    guint at = add_words (self, TW_PACK_SPOT_WORDS);

    set_word (self, at, TW_PACK_SPOT_ID, spot->id);
    set_word (self, at, TW_PACK_SPOT_CODE, spot->code);
    set_word (self, at, TW_PACK_SPOT_MARK, spot->mark);
  }
}

static void
add_entrances (Packer *self)
{
  const TwAdventure *adventure = self->pack->adventure;

  set_word (self, 0, TW_PACK_N_ENTRANCES, adventure->entrances->len);
  set_word (self, 0, TW_PACK_ENTRANCES, self->bytes->len);
  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    const TwEntrance *entrance = tw_adventure_get_entrance (adventure, i);
    TwPlayPlace place = clamp_place (entrance->at);
    guint at = add_words (self, 4);

    set_word (self, at, 0, place.x);
    set_word (self, at, 1, place.y);
    set_word (self, at, 2, place.floor);
    set_word (self, at, 3, entrance->facing);
  }
}

static void
add_keys (Packer *self)
{
  const GArray *keys = self->pack->keys;

  set_word (self, 0, TW_PACK_N_KEYS, keys->len);
  set_word (self, 0, TW_PACK_KEYS, self->bytes->len);
  for (guint i = 0; i < keys->len; i++) {
    const TwPackedKey *key = tw_pack_get_key (self->pack, i);

    g_byte_array_append (self->bytes, (guint8[]){ key->is_fixed || self->frozen ? 0 : key->max, key->start }, 2);
  }
}

static TwPack *
write_pack (TwPack *pack, gboolean frozen, gboolean opens_gates)
{
  g_autoptr (GHashTable) events = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Packer self = { pack, g_byte_array_new (), frozen, opens_gates, events };
  int n_floors = tw_adventure_count_floors (pack->adventure);
  guint floors;

  add_words (&self, TW_PACK_HEADER_WORDS);
  memcpy (self.bytes->data, TW_PACK_MAGIC, TW_PACK_WORD);
  add_entrances (&self);
  add_keys (&self);
  floors = add_words (&self, n_floors * TW_PACK_FLOOR_WORDS);
  for (int i = 0; i < n_floors; i++)
    add_floor (&self, i, floors + i * TW_PACK_FLOOR_WORDS * TW_PACK_WORD);
  set_word (&self, 0, TW_PACK_N_FLOORS, n_floors);
  set_word (&self, 0, TW_PACK_FLOORS, floors);
  set_word (&self, 0, TW_PACK_N_MARKS, pack->marks->len);
  set_word (&self, 0, TW_PACK_N_OFFERS, pack->n_offers);
  set_word (&self, 0, TW_PACK_HAS_WIN, pack->has_win);
  tw_play_sum (self.bytes->data, self.bytes->len, self.bytes->data + TW_PACK_CHECKSUM * TW_PACK_WORD);
  pack->bytes = g_byte_array_free_to_bytes (self.bytes);
  return pack;
}

static TwPackedKey *
edit_key (TwPack *self, const char *name)
{
  return &g_array_index (self->keys, TwPackedKey, tw_pack_find_key (self, name));
}

static void
fix_key (TwPackedKey *key)
{
  key->start = key->max;
  key->is_fixed = TRUE;
}

static void
clear_key (gpointer key)
{
  g_free (((TwPackedKey *) key)->name);
}

static TwPack *
begin_pack (const TwAdventure *adventure)
{
  TwPack *self = g_atomic_rc_box_new0 (TwPack);
  g_autofree char **names = tw_adventure_list_keys (adventure);

  self->adventure = tw_part_ref (adventure);
  self->parts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (TwPackedPart)), 1);
  self->marks = g_array_new (FALSE, FALSE, sizeof (TwPackedMark));
  self->keys = g_array_new (FALSE, FALSE, sizeof (TwPackedKey));
  g_array_set_clear_func (self->keys, clear_key);
  for (char **name = names; *name; name++)
    g_array_append_vals (self->keys, &(TwPackedKey){ .name = *name, .max = 1 }, 1);
  for (guint i = 0; i < adventure->keys->len; i++) {
    const TwDeclaredKey *declared = adventure->keys->pdata[i];
    TwPackedKey *key = edit_key (self, declared->name);

    key->max = declared->max;
    key->start = declared->start;
  }
  for (int i = 0; i < (int) adventure->start_keys->len; i++)
    fix_key (edit_key (self, tw_adventure_get_start_key (adventure, i)));
  return self;
}

TwPack *
tw_pack_new (const TwAdventure *adventure)
{
  return write_pack (begin_pack (adventure), FALSE, FALSE);
}

static TwPack *
begin_pack_with (const TwAdventure *adventure, const char *const *with)
{
  TwPack *self = begin_pack (adventure);

  for (; with && *with; with++)
    if (tw_pack_find_key (self, *with) >= 0)
      fix_key (edit_key (self, *with));
  return self;
}

TwPack *
tw_pack_new_frozen (const TwAdventure *adventure, const char *const *with, gboolean all_keys)
{
  TwPack *self = begin_pack_with (adventure, with);

  for (guint i = 0; all_keys && i < self->keys->len; i++)
    fix_key (&g_array_index (self->keys, TwPackedKey, i));
  return write_pack (self, TRUE, all_keys);
}

TwPack *
tw_pack_new_ungated (const TwAdventure *adventure, const char *const *with)
{
  return write_pack (begin_pack_with (adventure, with), TRUE, TRUE);
}

TwPack *
tw_pack_ref (const TwPack *self)
{
  return g_atomic_rc_box_acquire ((TwPack *) self);
}

static void
clear_pack (gpointer data)
{
  TwPack *self = data;

  tw_part_unref ((gpointer) self->adventure);
  g_bytes_unref (self->bytes);
  g_array_unref (self->keys);
  g_array_unref (self->parts);
  g_array_unref (self->marks);
}

void
tw_pack_unref (TwPack *self)
{
  g_atomic_rc_box_release_full (self, clear_pack);
}
