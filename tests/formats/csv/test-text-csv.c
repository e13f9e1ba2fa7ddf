#include "formats/csv/text-csv.h"
#include "model/events/key-uses.h"
#include "model/references/references.h"
#include "model/texts/languages.h"
#include "model/texts/text-words.h"
#include "support/support.h"

#define SAYS(id, text) "{'id': " #id ", 'rules': [{'when': 'enter', 'then': [{'do': 'message', 'text': '" text "'}]}]}"
#define HEADER "id,source,de,outdated\n"
#define FIRST "event/1/1/then/1/text"
#define SECOND "event/2/1/then/1/text"

static TwAdventure *
parse (const char *members, GError **error)
{
  g_autofree char *text = g_strdup_printf ("{'format': 'thinwall', 'version': 2, %s}", members);

  return tw_test_parse (g_strdelimit (text, "'", '"'), error);
}

static TwAdventure *
make_quest (void)
{
  return parse (
    "'title': 'Deep', 'entrances': [{'x': 0, 'y': 0, 'floor': 1}], 'floors': [{'name': 'Hall', 'rows': "
    "['0000000000000000 0001000000000000'], 'things': [{'table': 'Monsters', 'row': 'Rat', 'values': {'cry': 'Eek', "
    "'hp': 2}}]}], 'tables': [{'name': 'Monsters', 'columns': [{'name': 'cry', 'default': 'Grr'}, {'name': 'hp', "
    "'type': 'int'}], 'rows': [{'name': 'Rat', 'cry': 'Squeak', 'hp': 1}, {'name': 'Bat'}]}], 'events': [{'id': 1, "
    "'name': 'unseen', 'rules': [{'when': 'enter', 'then': [{'do': 'npc', 'name': 'Ann', 'text': 'Hello'}, "
    "{'do': 'custom', 'name': 'unseen'}, {'do': 'combat', 'monsters': [{'row': 'Rat', 'count': 2}]}, {'do': 'ask', "
    "'text': 'Who?', 'typed': true, 'choices': [{'text': 'Friend', 'then': [{'do': 'give', 'key': 'pass'}, "
    "{'do': 'win', 'text': 'Done'}]}]}]}]}]",
    NULL);
}

/* Each text, with its translation after = or, if that is outdated, after ~. */
static char *
spell (const TwAdventure *adventure)
{
  g_autoptr (TwTexts) texts = tw_texts_new (adventure);
  GString *all = g_string_new (NULL);

  for (int i = 0; i < tw_texts_count (texts); i++) {
    const TwText *text = tw_texts_get (texts, i);
    TwTextState state = tw_text_get_state (text, "de");

    g_string_append_printf (all, "%s%s", i ? " " : "", text->source);
    if (state != TW_UNTRANSLATED)
      g_string_append_printf (all, "%c%s", state == TW_OUTDATED ? '~' : '=', tw_text_in (text, "de"));
  }
  return g_string_free (all, FALSE);
}

/* Returns its notes or its error. */
static char *
merge (TwAdventure *adventure, const char *csv)
{
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;

  if (!tw_format_text_csv.merge (bytes, adventure, &(TwFormatOptions){ .notes = notes }, &error))
    return g_strdup (error->message);
  return g_strjoinv ("\n", (char **) notes->pdata);
}

static char *export(const TwAdventure *adventure)
{
  g_autoptr (GBytes) bytes = tw_test_write (&tw_format_text_csv, adventure);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
translate_all (TwAdventure *adventure)
{
  g_autoptr (TwTexts) texts = tw_texts_new (adventure);

  tw_adventure_add_language (adventure, "de", NULL);
  for (int i = 0; i < tw_texts_count (texts); i++) {
    g_autofree char *words = g_ascii_strup (tw_texts_get (texts, i)->source, -1);

    tw_text_translate (tw_texts_get (texts, i), adventure, "de", words, tw_texts_get (texts, i)->source);
  }
}

static void
assert_reopens (const TwAdventure *adventure)
{
  g_autofree char *text = tw_test_to_text (adventure);
  g_autoptr (TwAdventure) again = tw_test_parse (text, NULL);

  g_assert_true (tw_part_equal (again, adventure));
}

static void
test_every_text (void)
{
  g_autoptr (TwAdventure) adventure = make_quest (), other = make_quest ();
  g_autofree char *csv = NULL;

  tw_assert_text (spell (adventure), "Deep Hall Ann Hello Who? Friend Done pass Grr Rat Squeak Bat Eek");
  translate_all (adventure);
  assert_reopens (adventure);
  csv = export(adventure);
  tw_assert_contains (csv, "event/1/1/then/4/1/text,Friend,FRIEND,,\"Answer to type at 1, 0 on Hall\"");
  tw_assert_text (merge (other, csv), "“de” is a new language.\n13 translations were brought in.");
  g_assert_true (tw_part_equal (other, adventure));
  tw_assert_text (merge (other, csv), "0 translations were brought in.");
}

static void
test_renaming_marks (void)
{
  g_autoptr (TwAdventure) adventure = make_quest ();
  g_autofree char *csv = NULL;

  translate_all (adventure);
  tw_adventure_rename_key (adventure, "pass", "badge");
  tw_adventure_rename_row (adventure, 0, 0, "Mouse");
  tw_adventure_rename_column (adventure, 0, 0, "shout");
  tw_adventure_rename_table (adventure, 0, "Foes");
  g_assert_true (tw_adventure_set_event_scope (adventure, TW_SCOPE_FLOOR, NULL));
  tw_assert_text (spell (adventure), "Deep=DEEP Hall=HALL Ann=ANN Hello=HELLO Who?=WHO? Friend=FRIEND Done=DONE "
                                     "badge~PASS Grr=GRR Mouse~RAT Squeak=SQUEAK Bat=BAT Eek=EEK");
  assert_reopens (adventure);
  csv = export(adventure);
  tw_assert_contains (csv, "key/badge/name,badge,PASS,de,");
  tw_assert_text (merge (adventure, csv), "0 translations were brought in.");
  tw_assert_text (merge (adventure, HEADER "key/badge/name,badge,PASS,\n"), "1 translation was brought in.");
  csv = (g_free (csv), spell (adventure));
  tw_assert_contains (csv, "badge=PASS");
}

static void
test_returning_file (void)
{
  static const struct {
    const char *events, *csv, *texts, *note;
  } cases[] = {
    { SAYS (1, "B") "," SAYS (2, "A"), HEADER FIRST ",A,a\n" SECOND ",B,b\n", "B=b A=a", "2 translations were" },
    { SAYS (1, "New") "," SAYS (7, "A"), HEADER FIRST ",A,a\n", "New A=a", "1 translation was" },
    { SAYS (1, "A!"), HEADER FIRST ",A,a\n", "A!~a", "Row 2 was translated from “A”, and the adventure now says “A!”" },
    { SAYS (1, "B"), HEADER FIRST ",A,a\n" SECOND ",B,b\n", "B=b", "Row 2 was left out: the adventure no longer has" },
    { SAYS (1, "A") "," SAYS (2, "A"), HEADER FIRST ",A,a\n", "A=a A=a", "2 translations were" },
    { SAYS (1, "A") "," SAYS (2, "A"), HEADER FIRST ",A,x\n" SECOND ",A,y\n", "A=x A=y", "2 translations were" },
    { SAYS (3, "A"), HEADER FIRST ",A,x\n" SECOND ",A,y\n", "A", "translates it in several ways" },
    { SAYS (1, "A"), "id,de\n" FIRST ",a\n", "A~a", "has no column “source”" },
    { SAYS (1, "A"), "Mine\n\nDE;Notes;Source;ID\r\na;hm; A ;" FIRST "\r\n", "A", "“DE” is a new language" },
    { SAYS (1, "A"), HEADER ",A2,a\n", "A", "Row 2 was left out: “A2” has no id" },
    { SAYS (1, "A"), HEADER FIRST ",A,a\n" FIRST ",A,b\n", "A", "rows 2 and 3 have the same id" },
    { SAYS (1, "A"), "id,source,\n" FIRST ",A,a\n", "A", "row 2, column C: this column has no heading" },
    { SAYS (1, "A"), "id,de,DE\n", "A", "two columns are headed “DE”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *members = g_strdup_printf ("'events': [%s]", cases[i].events);
    g_autoptr (TwAdventure) adventure = parse (members, NULL);
    g_autofree char *notes = merge (adventure, cases[i].csv);

    tw_assert_contains (notes, cases[i].note);
    tw_assert_text (spell (adventure), cases[i].texts);
  }
}

static void
test_newer_translation_stays (void)
{
  g_autoptr (TwAdventure) adventure = parse ("'events': [" SAYS (1, "new") "]", NULL);
  g_autofree char *notes = NULL;

  translate_all (adventure);
  notes = merge (adventure, HEADER FIRST ",old,OLD\n");
  tw_assert_contains (notes, "has a newer translation");
  tw_assert_text (spell (adventure), "new=NEW");
}

static void
test_edited_by_script (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwAdventure) adventure =
    parse ("'events': [" SAYS (1, "A!") "," SAYS (5, "B") "], 'translations': [{'id': '" FIRST "', 'source': 'A', "
                                                          "'in': {'de': 'a'}}, {'id': '" SECOND
                                                          "', 'source': 'B', 'in': {'de': 'b'}}, {'id': 'title', "
                                                          "'source': 'Gone', 'in': {'de': 'Weg'}}]",
           NULL);
  g_autofree char *text = tw_test_to_text (adventure);

  tw_assert_text (spell (adventure), "A!~a B=b");
  tw_assert_contains (text, "Weg");
  assert_reopens (adventure);
  g_assert_null (parse ("'translations': [{'id': 'title', 'source': 'A', 'in': {'de': 1}}]", &error));
  tw_assert_contains (error->message, "entry 1 of “translations”: “in” must give a text for each language");
}

static void
test_names_stay_apart (void)
{
  g_autoptr (TwAdventure) adventure = make_quest (), german = NULL;

  g_free (merge (adventure, HEADER "row/Monsters/Rat/name,Rat,Tier\nrow/Monsters/Bat/name,Bat,Tier\n"));
  german = tw_adventure_translate (adventure, "de");
  tw_assert_text (spell (german), "Deep Hall Ann Hello Who? Friend Done pass Grr Tier~Tier Squeak Tier (Bat)~Tier Eek");
}

static void
test_command_line (void)
{
  g_autoptr (TwAdventure) adventure = make_quest ();
  const char *out;

  tw_test_write_file ("quest.thinwall", adventure);
  translate_all (adventure);
  tw_test_write_file ("done.thinwall", adventure);
  tw_test_cli_expect (0, "convert done.thinwall text.csv --text");
  tw_assert_contains (tw_test_cli_expect (2, "play quest.thinwall --language de")->err, "no translations");
  tw_test_cli_expect (0, "import quest.thinwall text.csv --text");
  out = tw_test_cli_expect (0, "play quest.thinwall --language DE --json --moves 'in:1 e answer:1'")->out;
  tw_assert_contains (out, "ANN: “HELLO”");
  tw_assert_contains (out, "RAT × 2");
  tw_assert_contains (out, "You gain “PASS”.");
  tw_assert_contains (out, "\"pass\": 1");
  tw_assert_contains (tw_test_cli_expect (2, "play quest.thinwall --language fr")->err, "it has de");
  tw_test_cli_expect (2, "convert done.thinwall text.png --text");
  out = tw_test_cli_expect (0, "convert quest.thinwall quest.h")->err;
  tw_assert_contains (out, "13 translations were left out.");
  tw_assert_contains (out, "2 uses of rows");
}

static void
test_an_own_value_keeps_its_translation_without_its_table (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_parse (
    "{\"format\": \"thinwall\", \"version\": 2, \"floors\": [{\"rows\": [\"0000000000000000\"], \"things\": "
    "[{\"x\": 0, \"y\": 0, \"table\": \"Gone\", \"row\": \"Tom\", \"values\": {\"says\": \"Hello\"}}]}], "
    "\"translations\": [{\"id\": \"thing/1/0/0/1/says\", \"source\": \"Hello\", \"in\": {\"de\": \"Hallo\"}}]}",
    NULL);
  g_autofree char *text = tw_test_to_text (adventure);

  tw_assert_contains (text, "Hallo");
  g_assert_null (strstr (text, "spare_translations"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/text-csv/an-own-value-keeps-its-translation-without-its-table",
                   test_an_own_value_keeps_its_translation_without_its_table);
  g_test_add_func ("/texts/every-text", test_every_text);
  g_test_add_func ("/texts/renaming-marks", test_renaming_marks);
  g_test_add_func ("/texts/returning-file", test_returning_file);
  g_test_add_func ("/texts/newer-translation-stays", test_newer_translation_stays);
  g_test_add_func ("/texts/edited-by-script", test_edited_by_script);
  g_test_add_func ("/texts/names-stay-apart", test_names_stay_apart);
  g_test_add_func ("/texts/command-line", test_command_line);
  return tw_test_run ();
}
