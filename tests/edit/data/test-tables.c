#include "support/support.h"

#include "analysis/checks/check.h"
#include "edit/data/cell-ops.h"
#include "edit/data/row-offers.h"
#include "edit/data/table-ops.h"
#include "edit/data/uses.h"
#include "edit/import.h"
#include "model/events/key-uses.h"
#include "support/battle-support.h"

/* With ' for ". */
static const char sample[] =
  "{'format': 'thinwall', 'version': 2, 'keys': [{'name': 'brass'}], 'tables': ["
  "{'name': 'Monsters', 'columns': [{'name': 'hp', 'type': 'int', 'min': 0, 'max': 255, 'default': 1},"
  "  {'name': 'drops', 'type': 'row', 'table': 'Items'}, {'name': 'code'}],"
  " 'rows': [{'name': 'Skeleton', 'hp': 12, 'drops': 'Bone', 'code': '007', 'speed': 4}, {'name': 'Rat', 'code': "
  "'1,5'},"
  "  {'name': 'Wolf', 'hp': 7, 'drops': 'Bone', 'code': 'x'}]},"
  "{'name': 'Items', 'columns': [{'name': 'opens', 'type': 'key'}, {'name': 'look', 'type': 'picture'}],"
  " 'rows': [{'name': 'Bone', 'opens': 'brass'}, {'name': 'Gem', 'look': 'gem'}]}]}";

static TwAdventure *
make_sample (const char *old, const char *replacement)
{
  g_autoptr (GString) text = g_string_new (sample);

  if (old)
    g_assert_cmpuint (g_string_replace (text, old, replacement, 0), >, 0);
  return tw_test_parse (g_strdelimit (text->str, "'", '"'), NULL);
}

static TwDataEditor *
open_sample (void)
{
  g_autoptr (TwAdventure) adventure = make_sample (NULL, NULL);
  g_autoptr (TwDocument) document = tw_document_new (adventure);

  return tw_data_editor_new (document);
}

static void
assert_table (TwDataEditor *editor, int index, const char *csv)
{
  const TwAdventure *adventure = tw_data_editor_get_adventure (editor);
  g_autoptr (GBytes) bytes = tw_format_csv.write (
    adventure, &(TwFormatOptions){ .table = tw_adventure_get_table (adventure, index)->name }, NULL);

  tw_assert_text (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), csv);
}

static char *
list_problems (const TwAdventure *adventure, const char *check)
{
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < report->problems->len; i++) {
    const TwProblem *problem = report->problems->pdata[i];

    if (g_str_equal (problem->check->id, check) && !problem->intended)
      g_string_append_printf (text, "[%s]", problem->about);
  }
  return g_string_free (text, FALSE);
}

static gboolean
paste (TwDataEditor *editor, const char *text, GError **error)
{
  g_autofree char *summary = NULL;

  return tw_cells_paste (editor, text, FALSE, &summary, error);
}

static void
test_checks (void)
{
  static const char *const cases[][4] = {
    { "'hp': 12", "'hp': 256", "bad-value", "[Monsters/Skeleton/hp]" },
    { "'hp': 12", "'hp': 1.5", "bad-value", "[Monsters/Skeleton/hp]" },
    { "'hp': 12", "'hp': [1]", "bad-value", "[Monsters/Skeleton/hp]" },
    { "'default': 1", "'default': 'one'", "bad-value", "[Monsters//hp]" },
    { "'hp': 12", "'hp': '12'", "bad-value", "" },
    { "7, 'drops': 'Bone'", "7, 'drops': 'Fur'", "bad-reference", "[Monsters/Wolf/drops]" },
    { "'table': 'Items'", "'table': 'Loot'", "bad-reference", "[Monsters//drops]" },
    { "'opens': 'brass'", "'opens': 'iron'", "bad-reference", "[Items/Bone/opens]" },
    { "'look': 'gem'", "'look': 'jewel'", "bad-reference", "[Items/Gem/look]" },
    { NULL, NULL, "unused-row", "[Monsters/Skeleton][Monsters/Rat][Monsters/Wolf][Items/Gem]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwAdventure) adventure = make_sample (cases[i][0], cases[i][1]);
    g_autofree char *text = tw_test_to_text (adventure);
    g_autoptr (TwAdventure) again = tw_test_parse (text, NULL);

    tw_assert_text (list_problems (adventure, cases[i][2]), cases[i][3]);
    g_assert_true (tw_part_equal (adventure, again));
  }
}

static void
test_renaming_follows (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  TwDocument *document = tw_data_editor_get_document (editor);
  TwAdventure *adventure = tw_document_begin (document, "");

  tw_adventure_rename_key (adventure, "brass", "iron");
  tw_adventure_add_intent (adventure, "unused-row", "Items/Gem", TW_NO_LOCATION);
  tw_document_commit (document, TW_NOWHERE);
  tw_data_editor_show (editor, 1, 0, -1);
  g_assert_false (tw_cells_type (editor, "Gem", NULL));
  g_assert_true (tw_cells_type (editor, " Rib ", NULL));
  g_assert_true (tw_tables_rename (editor, "Loot", NULL));
  assert_table (editor, 0, "name,hp,drops,code\nSkeleton,12,Rib,007\nRat,1,,\"1,5\"\nWolf,7,Rib,x\n");
  tw_assert_text (list_problems (tw_document_get (document), "bad-reference"), "");
  tw_assert_text (list_problems (tw_document_get (document), "unused-row"),
                  "[Monsters/Skeleton][Monsters/Rat][Monsters/Wolf]");

  g_assert_true (paste (editor, "Gem\nRib\n", NULL));
  assert_table (editor, 1, "name,opens,look\nGem,iron,\nRib,,gem\n");
  assert_table (editor, 0, "name,hp,drops,code\nSkeleton,12,Gem,007\nRat,1,,\"1,5\"\nWolf,7,Gem,x\n");
}

static void
test_uses (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  g_autoptr (GArray) of_row = NULL, of_table = NULL;

  tw_data_editor_show (editor, 1, 0, -1);
  of_row = tw_data_list_uses (editor, TW_USES_OF_SELECTION);
  of_table = tw_data_list_uses (editor, TW_USES_OF_TABLE);
  tw_assert_text (tw_data_describe_uses (editor, of_row),
                  "Monsters, row “Skeleton”, column “drops”\nMonsters, row “Wolf”, column “drops”");
  g_assert_cmpuint (of_table->len, ==, 3);
}

static void
test_a_new_type_loses_nothing (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  TwColumnDraft draft = { "code", "", "", "", "", NULL, TW_COLUMN_NUMBER };
  TwColumnEffect effect;

  g_assert_true (tw_columns_preview (editor, 2, &draft, &effect, NULL));
  g_assert_cmpint (effect.n_misfits, ==, 2);
  g_assert_cmpstr (effect.misfit, ==, "007");
  g_assert_true (tw_columns_set (editor, 2, &draft, NULL));
  tw_assert_text (list_problems (tw_data_editor_get_adventure (editor), "bad-value"),
                  "[Monsters/Skeleton/code][Monsters/Wolf/code]");

  /* The file had a speed of its own. */
  draft.name = "speed";
  g_assert_true (tw_columns_set (editor, -1, &draft, NULL));
  tw_columns_move (editor, 0);
  assert_table (editor, 0, "name,speed,hp,drops,code\nSkeleton,4,12,Bone,007\nRat,,1,,1.5\nWolf,,7,Bone,x\n");
  tw_columns_delete (editor);
  assert_table (editor, 0, "name,hp,drops,code\nSkeleton,12,Bone,007\nRat,1,,1.5\nWolf,7,Bone,x\n");
}

static void
test_pictures (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  g_autoptr (TwPicture) picture = tw_test_picture (1, 1, (const guint32[]){ 0xff102030 });
  g_autofree char *copied = NULL, *text = NULL;
  g_autoptr (TwAdventure) again = NULL;
  g_autoptr (GPtrArray) left = NULL;
  TwColumnEffect effect;

  tw_data_editor_show (editor, 1, 0, 1);
  g_assert_true (tw_cells_set_picture (editor, picture, NULL));
  copied = tw_cells_copy (editor);
  tw_data_editor_show (editor, 1, 1, 1);
  g_assert_true (paste (editor, copied, NULL));
  text = tw_test_to_text (tw_data_editor_get_adventure (editor));
  again = tw_test_parse (text, NULL);
  g_assert_true (tw_part_equal (again, tw_data_editor_get_adventure (editor)));
  g_assert_true (
    tw_columns_preview (editor, 1, &(TwColumnDraft){ "look", "", "", "", "", NULL, TW_COLUMN_TEXT }, &effect, NULL));
  g_assert_cmpint (effect.n_lost_pictures, ==, 2);

  tw_data_editor_move (editor, (TwPoint){ 0, 0 }, TRUE);
  tw_cells_clear (editor);
  left = tw_part_list_pictures (tw_data_editor_get_adventure (editor));
  g_assert_cmpuint (left->len, ==, 0);
}

static void
test_blocks (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  g_autoptr (GError) error = NULL;

  tw_data_editor_move (editor, (TwPoint){ 1, 2 }, FALSE);
  g_assert_false (paste (editor, "8\tgem\n300\tBone\n", &error));
  tw_assert_contains (error->message, "row 2, column “hp”");
  g_assert_false (paste (editor, "1\t\t\t4\n", NULL));
  g_assert_false (tw_document_is_modified (tw_data_editor_get_document (editor)));

  g_assert_true (paste (editor, "8\tgem\r\n9\t\r\n", NULL));
  tw_assert_text (tw_cells_copy (editor), "8\tGem\n9\t\n");
  tw_data_editor_select (editor, (TwPoint){ 3, 0 }, (TwPoint){ 3, 9 });
  g_assert_true (paste (editor, "z\n", NULL));
  g_assert_true (paste (editor, "Monster\tHP\tnote\nrat\t2\tshy\nImp\t\t\n", NULL));
  assert_table (editor, 0,
                "name,hp,drops,code,note\nSkeleton,12,Bone,z,\nRat,2,,z,shy\nWolf,8,Gem,z,\nNew row,9,,z,\nImp,1,,,\n");
}

static void
test_rows_and_search (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();

  tw_data_editor_search (editor, "BON");
  g_assert_cmpint (tw_data_editor_get_bounds (editor).height, ==, 3);
  tw_data_editor_select (editor, (TwPoint){ 2, 0 }, (TwPoint){ 2, 1 });
  tw_cells_clear (editor);
  g_assert_cmpstr (tw_data_editor_get_row (editor, 1)->name, ==, "Wolf");
  g_assert_true (tw_rows_duplicate (editor, NULL));
  tw_rows_move (editor, -1);
  assert_table (editor, 0,
                "name,hp,drops,code\nSkeleton,12,,007\nRat,1,,\"1,5\"\nSkeleton 2,12,,007\nWolf,7,,x\nWolf 2,7,,x\n");

  tw_data_editor_search (editor, "skel");
  tw_data_editor_select (editor, (TwPoint){ 1, 0 }, (TwPoint){ 1, 2 });
  tw_rows_delete (editor);
  tw_rows_sort (editor);
  assert_table (editor, 0, "name,hp,drops,code\nWolf,7,,x\nWolf 2,7,,x\nRat,1,,\"1,5\"\n");
}

static void
test_one_cell_is_a_small_step (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  TwDocument *document = tw_data_editor_get_document (editor);
  g_autoptr (GString) block = g_string_new ("name\thp\n");
  gsize before;

  for (int i = 5; i < TW_MAX_ROWS; i++)
    g_string_append_printf (block, "%d\t5\n", i);
  g_assert_true (paste (editor, block->str, NULL));
  g_assert_false (tw_rows_insert (editor, NULL));
  before = tw_document_get_history (document)->n_bytes;
  tw_data_editor_show (editor, 0, 50000, 0);
  g_assert_true (tw_cells_type (editor, "200", NULL));
  g_assert_cmpuint (tw_document_get_history (document)->n_bytes - before, <, 1000);
  tw_data_editor_show (editor, 1, 0, -1);
  tw_document_undo (document);
  g_assert_cmpstr (tw_data_editor_get_text (editor, tw_data_editor_get_cursor (editor)), ==, "5");
}

static void
test_import (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  TwAdventure *host = tw_document_begin (tw_data_editor_get_document (editor), "");
  g_autoptr (TwAdventure) other_bone = make_sample ("'opens': 'brass'", "'look': 'torch'");
  g_autoptr (TwAdventure) other_items = make_sample ("'opens'", "'unlocks'");

  for (int twice = 0; twice < 2; twice++) {
    g_assert_true (tw_import_into (host, other_bone, NULL, NULL));
    assert_table (editor, 1, "name,opens,look\nBone,brass,\nGem,,gem\nBone 2,,torch\n");
    assert_table (editor, 0,
                  "name,hp,drops,code\nSkeleton,12,Bone,007\nRat,1,,\"1,5\"\nWolf,7,Bone,x\nSkeleton 2,12,Bone "
                  "2,007\nWolf 2,7,Bone 2,x\n");
  }
  g_assert_true (tw_import_into (host, other_items, NULL, NULL));
  g_assert_cmpstr (tw_adventure_get_table (host, 2)->name, ==, "Monsters 2");
  g_assert_cmpstr (tw_table_get_column (tw_adventure_get_table (host, 2), 1)->table, ==, "Items 2");
  tw_assert_text (list_problems (host, "bad-reference"), "");
}

static void
test_starting_tables (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();

  for (TwCast cast = 0; cast < TW_N_CASTS; cast++)
    g_assert_true (tw_tables_add_starting (editor, cast, NULL));
  g_assert_cmpint (tw_adventure_count_rows (tw_data_editor_get_adventure (editor)), ==, 5 + TW_N_FIGURES);
  tw_assert_text (list_problems (tw_data_editor_get_adventure (editor), "bad-value"), "");
  tw_assert_text (list_problems (tw_data_editor_get_adventure (editor), "bad-reference"), "");
}

static guint
count_offers (TwDocument *document, TwCast cast)
{
  g_autoptr (TwTable) offers = tw_row_offers_new (tw_document_get (document), cast);

  return offers->rows->len;
}

static void
test_offered_rows (void)
{
  g_autoptr (TwDataEditor) editor = open_sample ();
  TwDocument *document = tw_data_editor_get_document (editor);
  g_autoptr (TwTable) all = tw_starting_table_new (TW_CAST_CHARACTERS);
  g_autoptr (GPtrArray) tables = NULL;
  const TwRow *second = tw_table_get_row (all, 1);
  g_autofree char *csv =
    g_strdup_printf ("name,picture,level,description\n%s,%s,4,\nOld Tom,,,\n", second->name, tw_row_get (second, 0));

  g_assert_cmpuint (count_offers (document, TW_CAST_CHARACTERS), ==, 6);
  for (int i = 0; i < 2; i++) {
    g_assert_true (tw_row_offers_take (document, TW_CAST_CHARACTERS, second->name, NULL));
    g_assert_true (tw_row_offers_take (document, TW_CAST_CHARACTERS, "Old Tom", NULL));
  }
  g_assert_false (tw_row_offers_take (document, TW_CAST_CHARACTERS, "", NULL));
  assert_table (editor, 2, csv);
  g_assert_cmpuint (count_offers (document, TW_CAST_CHARACTERS), ==, 5);
  tw_document_undo (document);
  tw_document_undo (document);
  g_assert_cmpuint (tw_document_get (document)->tables->len, ==, 2);
  tables = tw_row_offers_list_tables (tw_document_get (document), TW_CAST_ITEMS, all);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpstr (((TwTable *) tables->pdata[i])->name, ==, ((const char *[]){ "Items", all->name, "Monsters" })[i]);

  /* The built-in cells would land in the wrong columns of the designer's own table. */
  g_assert_cmpuint (count_offers (document, TW_CAST_MONSTERS), ==, 0);
  g_assert_true (tw_row_offers_take (document, TW_CAST_MONSTERS, "Goblin", NULL));
  g_assert_null (tw_row_get (tw_table_get_row (tw_adventure_get_table (tw_document_get (document), 0), 3), 0));
}

static void
test_a_new_row_starts_as_its_like (void)
{
  static const char *const cases[][3] = {
    { "Giant rat", "rat", "3" }, { "Battle Golem", "golem", "60" }, { "Rattler", "goblin", "9" },
    { "Rat King", "rat", "3" },  { "Goblin", "goblin", "9" },       { "?", "goblin", "9" },
  };
  g_autoptr (TwAdventure) empty = tw_adventure_new ();
  g_autoptr (TwDocument) document = tw_document_new (empty);

  for (int i = 0; i < (int) G_N_ELEMENTS (cases); i++) {
    const TwRow *row;

    g_assert_true (tw_row_offers_take (document, TW_CAST_MONSTERS, cases[i][0], NULL));
    row = tw_table_get_row (tw_adventure_get_table (tw_document_get (document), 0), i);
    g_assert_cmpstr (tw_row_get (row, 0), ==, cases[i][1]);
    g_assert_cmpstr (tw_row_get (row, 1), ==, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/tables/checks", test_checks);
  g_test_add_func ("/tables/renaming-follows", test_renaming_follows);
  g_test_add_func ("/tables/a-new-row-starts-as-its-like", test_a_new_row_starts_as_its_like);
  g_test_add_func ("/tables/uses", test_uses);
  g_test_add_func ("/tables/a-new-type-loses-nothing", test_a_new_type_loses_nothing);
  g_test_add_func ("/tables/pictures", test_pictures);
  g_test_add_func ("/tables/blocks", test_blocks);
  g_test_add_func ("/tables/rows-and-search", test_rows_and_search);
  g_test_add_func ("/tables/one-cell-is-a-small-step", test_one_cell_is_a_small_step);
  g_test_add_func ("/tables/import", test_import);
  g_test_add_func ("/tables/starting-tables", test_starting_tables);
  g_test_add_func ("/tables/offered-rows", test_offered_rows);
  return tw_test_run ();
}
