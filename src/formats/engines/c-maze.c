#include "formats/engines/c-maze.h"

#include "formats/engines/c-quest.h"
#include "formats/engines/c-table.h"
#include "model/events/quest.h"

static const char types[] =
  "struct tw_floor { const char *name; int width, height, wrap; const unsigned char (*tiles)[8]; };\n"
  "struct tw_entrance { long x, y, floor; int facing; };\n";

static void
add_floors (GString *text, const TwAdventure *adventure, int first, int count)
{
  TwCTable floors = tw_c_table_new ();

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
    tw_c_add_string (g_string_append (tw_c_begin_row (&floors), "{ "), floor->name);
    g_string_append_printf (floors.rows, "%d, %d, %d, tw_tiles_%d },\n", floor->width, floor->height, floor->wrap,
                            index + 1);
  }
  g_string_append_printf (text, "#define TW_FIRST_FLOOR %d\n", first + 1);
  tw_c_finish_table (text, &floors, "struct tw_floor", "floors", "{ 0 }");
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
  TwCTable entrances = tw_c_table_new (), keys = tw_c_table_new ();
  TwCLayout layout = tw_c_choose_layout (adventure);
  gsize start;

  g_string_append (text,
                   "/* The maze and its events, exported by Thinwall. Floors, sets and maps count from 1. */\n\n");
  start = text->len;
  for (int i = 0; i < TW_N_SIDES; i++)
    tw_c_add_constant (text, "SIDE", tw_side_keys[i], i);
  for (int i = 0; i < TW_N_TRIGGERS; i++)
    tw_c_add_constant (text, "WHEN", tw_trigger_keys[i], i);
  tw_c_add_quest_constants (text, layout);
  g_string_append_printf (text, "\n%s", types);
  tw_c_add_quest_types (text, layout);
  add_floors (text, adventure, first, count);

  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    const TwEntrance *entrance = tw_adventure_get_entrance (adventure, i);

    if (count == tw_adventure_count_floors (adventure) || entrance->at.floor == first)
      g_string_append_printf (tw_c_begin_row (&entrances), "{ %d, %d, %d, %d },\n", entrance->at.x, entrance->at.y,
                              entrance->at.floor + 1, entrance->facing);
  }
  tw_c_finish_table (text, &entrances, "struct tw_entrance", "entrances", "{ 0 }");
  for (int i = 0; i < (int) adventure->start_keys->len; i++) {
    tw_c_add_string (tw_c_begin_row (&keys), tw_adventure_get_start_key (adventure, i));
    keys.rows->str[keys.rows->len - 1] = '\n';
  }
  tw_c_finish_table (text, &keys, "char *const", "start_keys", "0");
  tw_c_add_quest (text, adventure, layout, first, count);
  tw_c_add_guard (text, start, "TW_MAZE");
}
