#include "formats/engines/c-maze.h"

#include "model/events/quest.h"

static const char types[] =
  "struct tw_floor { const char *name; int width, height, wrap; const unsigned char (*tiles)[8]; };\n"
  "struct tw_entrance { long x, y, floor; int facing; };\n"
  "struct tw_event { int floor, id; const char *name; long first_rule, n_rules; };\n"
  "struct tw_rule { int when, side; const char *needs; long first_action, n_then, n_else; };\n"
  "struct tw_action {\n"
  "  int kind;\n"
  "  const char *text, *name, *key, *values;\n"
  "  int relative;\n"
  "  long x, y, floor, first_stop, n_stops;\n"
  "  int set, map, amount, choice;\n"
  "};\n\n";

typedef struct {
  GString *rows;
  int count;
} Table;

typedef struct {
  const TwAdventure *adventure;
  Table events, rules, actions, stops;
} Tables;

static Table
table_new (void)
{
  return (Table){ g_string_new (NULL), 0 };
}

static GString *
begin_row (Table *table)
{
  table->count++;
  return g_string_append (table->rows, "  ");
}

/* C has no empty arrays, so an empty table gets one row that its count leaves out. */
static void
finish_table (GString *text, Table *table, const char *type, const char *name, const char *blank)
{
  g_autofree char *macro = g_ascii_strup (name, -1);

  g_string_append_printf (text, "#define TW_N_%s %d\nstatic const %s tw_%s[] = {\n", macro, table->count, type, name);
  if (!table->count)
    g_string_append_printf (table->rows, "  %s\n", blank);
  g_string_append_printf (text, "%s};\n\n", table->rows->str);
  g_string_free (table->rows, TRUE);
}

/* An octal escape always has three digits, so that it cannot swallow the next; a question mark could start a trigraph.
 */
static void
add_string (GString *text, const char *value)
{
  if (!value || !*value) {
    g_string_append (text, value ? "\"\", " : "0, ");
    return;
  }
  g_string_append_c (text, '"');
  for (const guchar *at = (const guchar *) value; *at; at++) {
    if (*at == '"' || *at == '\\' || *at == '?')
      g_string_append_printf (text, "\\%c", *at);
    else if (*at < ' ' || *at > '~')
      g_string_append_printf (text, "\\%03o", *at);
    else
      g_string_append_c (text, (char) *at);
  }
  g_string_append (text, "\", ");
}

static void
add_constant (GString *text, const char *group, const char *key, int value)
{
  g_autofree char *name = g_ascii_strup (key, -1);

  g_string_append_printf (text, "#define TW_%s_%s %d\n", group, name, value);
}

static void
add_action (Tables *tables, const TwAction *action)
{
  g_autofree char *values =
    action->values ? json_to_string (json_object_get_member (action->values, "values"), FALSE) : NULL;
  GString *row = g_string_append (begin_row (&tables->actions), "{ ");
  int floor = action->relative ? action->floors : action->to.floor + tw_action_has_param (action, TW_PARAM_DESTINATION);
  int set, map;

  tw_battlemap_ref_resolve (&action->battlemap, tables->adventure, &set, &map);
  g_string_append_printf (row, "%d, ", action->kind);
  add_string (row, action->text);
  add_string (row, action->name);
  add_string (row, action->key);
  add_string (row, values);
  g_string_append_printf (row, "%d, %d, %d, %d, %d, %d, %d, %d, %d, %d },\n", action->relative, action->to.x,
                          action->to.y, floor, tables->stops.count, tw_action_count_stops (action), set + 1, map + 1,
                          action->amount, action->choice);
  for (int i = 0; i < tw_action_count_stops (action); i++)
    g_string_append_printf (begin_row (&tables->stops), "%d,\n", action->stops[i] + 1);
}

static void
add_event (Tables *tables, const TwEvent *event, int floor)
{
  GString *row = begin_row (&tables->events);

  g_string_append_printf (row, "{ %d, %d, ", floor, event->id);
  add_string (row, event->name);
  g_string_append_printf (row, "%d, %u },\n", tables->rules.count, event->rules->len);
  for (guint i = 0; i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];
    TwSide side = tw_rule_get_side (rule);

    row = begin_row (&tables->rules);
    g_string_append_printf (row, "{ %d, %d, ", rule->when, side == TW_NO_SIDE ? -1 : (int) side);
    add_string (row, tw_lock_get_only_key (rule->needs));
    g_string_append_printf (row, "%d, %u, %u },\n", tables->actions.count, rule->actions[TW_BRANCH_THEN]->len,
                            rule->actions[TW_BRANCH_ELSE]->len);
    for (TwBranch branch = 0; branch < TW_N_BRANCHES; branch++)
      for (guint action = 0; action < rule->actions[branch]->len; action++)
        add_action (tables, rule->actions[branch]->pdata[action]);
  }
}

static void
add_events (GString *text, const TwAdventure *adventure, int first, int count)
{
  Tables tables = { adventure, table_new (), table_new (), table_new (), table_new () };
  gboolean shared = adventure->event_scope != TW_SCOPE_FLOOR;
  gboolean whole = !shared || count == tw_adventure_count_floors (adventure);
  TwEventCounts uses = tw_floor_count_uses (tw_adventure_get_floor (adventure, first));

  for (int floor = first; floor < first + (shared ? 1 : count); floor++) {
    const GPtrArray *events = tw_adventure_get_events (adventure, floor);

    for (guint i = 0; i < events->len; i++)
      if (whole || uses.of[((const TwEvent *) events->pdata[i])->id])
        add_event (&tables, events->pdata[i], shared ? 0 : floor + 1);
  }
  finish_table (text, &tables.events, "struct tw_event", "events", "{ 0 }");
  finish_table (text, &tables.rules, "struct tw_rule", "rules", "{ 0 }");
  finish_table (text, &tables.actions, "struct tw_action", "actions", "{ 0 }");
  finish_table (text, &tables.stops, "long", "stops", "0");
}

static void
add_floors (GString *text, const TwAdventure *adventure, int first, int count)
{
  Table floors = table_new ();

  for (int index = first; index < first + count; index++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, index);

    g_string_append_printf (text, "static const unsigned char tw_tiles_%d[%d][8] = {\n", index + 1,
                            floor->width * floor->height);
    for (int i = 0; i < floor->width * floor->height; i++) {
      const guint8 *b = floor->tiles[i].bytes;

      g_string_append_printf (text, "  {0x%02x,0x%02x,0x%02x,0x%02x,0x%02x,0x%02x,0x%02x,0x%02x},\n", b[0], b[1], b[2],
                              b[3], b[4], b[5], b[6], b[7]);
    }
    g_string_append (text, "};\n\n");
    add_string (g_string_append (begin_row (&floors), "{ "), floor->name);
    g_string_append_printf (floors.rows, "%d, %d, %d, tw_tiles_%d },\n", floor->width, floor->height, floor->wrap,
                            index + 1);
  }
  g_string_append_printf (text, "#define TW_FIRST_FLOOR %d\n", first + 1);
  finish_table (text, &floors, "struct tw_floor", "floors", "{ 0 }");
}

void
tw_c_add_guard (GString *text, gsize start, const char *name)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str + start, -1);
  g_autofree char *head = g_strdup_printf ("#ifndef %s_H\n#define %s_H 0x%.7s\n\n", name, name, sum);

  g_string_insert (text, (gssize) start, head);
  g_string_append_printf (text,
                          "#elif %s_H + 0 != 0x%.7s\n"
                          "#error \"Another header with the guard %s_H has the same names for other data\"\n"
                          "#endif\n",
                          name, sum, name);
}

void
tw_c_add_maze (GString *text, const TwAdventure *adventure, int first, int count)
{
  Table entrances = table_new (), keys = table_new ();
  gsize start;

  g_string_append (text,
                   "/* The maze and its events, exported by Thinwall. Floors, sets and maps count from 1. */\n\n");
  start = text->len;
  for (int i = 0; i < TW_N_SIDES; i++)
    add_constant (text, "SIDE", tw_side_keys[i], i);
  for (int i = 0; i < TW_N_TRIGGERS; i++)
    add_constant (text, "WHEN", tw_trigger_keys[i], i);
  for (int i = 0; i < TW_N_ACTIONS; i++)
    add_constant (text, "DO", tw_actions[i].key, i);
  g_string_append_printf (text, "\n%s", types);
  add_floors (text, adventure, first, count);

  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    const TwEntrance *entrance = tw_adventure_get_entrance (adventure, i);

    if (count == tw_adventure_count_floors (adventure) || entrance->at.floor == first)
      g_string_append_printf (begin_row (&entrances), "{ %d, %d, %d, %d },\n", entrance->at.x, entrance->at.y,
                              entrance->at.floor + 1, entrance->facing);
  }
  finish_table (text, &entrances, "struct tw_entrance", "entrances", "{ 0 }");
  for (int i = 0; i < (int) adventure->start_keys->len; i++) {
    add_string (begin_row (&keys), tw_adventure_get_start_key (adventure, i));
    keys.rows->str[keys.rows->len - 1] = '\n';
  }
  finish_table (text, &keys, "char *const", "start_keys", "0");
  add_events (text, adventure, first, count);
  tw_c_add_guard (text, start, "TW_MAZE");
}
