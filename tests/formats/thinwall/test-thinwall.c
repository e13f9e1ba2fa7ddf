#include "support/support.h"

#include <string.h>

#define HEAD "{\"format\": \"thinwall\", \"version\": 1"
#define TILE "0000000000000000"

static const char clean[] = "{\n"
                            "  \"format\": \"thinwall\",\n"
                            "  \"version\": 2,\n"
                            "  \"title\": \"Café 🗝\",\n"
                            "  \"origin\": \"south-west\",\n"
                            "  \"floors\": [\n"
                            "    {\n"
                            "      \"name\": \"B1\",\n"
                            "      \"wrap\": true,\n"
                            "      \"rows\": [\n"
                            "        \"722a493cb1b79499 ffffffffffffffff\"\n"
                            "      ],\n"
                            "      \"music\": {\"loop\": [0.1, 2.0, -3], \"track\": null}\n"
                            "    }\n"
                            "  ],\n"
                            "  \"monsters\": [\n"
                            "    {\"boss\": false, \"name\": \"Rat\"}\n"
                            "  ]\n"
                            "}\n";

static void
assert_reads_as_clean (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TwAdventure) adventure = tw_format_thinwall.read (bytes, &(TwFormatOptions){ 0 }, &error);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  text = tw_test_to_text (adventure);
  g_assert_cmpstr (text, ==, clean);
}

static void
test_spellings (void)
{
  static const char messy[] =
    "\xef\xbb\xbf \r\n{\"monsters\":[{\"name\":\"Rat\",\"boss\":false}],\r\n\"floors\":[{\"rows\":[\"  "
    "722A493CB1B79499 \\t FFFFFFFFFFFFFFFF \"],"
    "\"music\":{\"track\":null,\"loop\":[1e-1,2.00,-3]},\"wrap\":true}],\"version\":1.0,\"origin\":\"south-west\","
    "\"title\":\"Caf\\u00E9 \\ud83d\\udddd\",\"format\":\"thinwall\"}\r\n\r\n";
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };

  assert_reads_as_clean (clean, strlen (clean));
  assert_reads_as_clean (messy, strlen (messy));
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size;
    g_autofree char *wide = g_convert (messy, -1, encodings[i], "UTF-8", NULL, &size, NULL);

    assert_reads_as_clean (wide, size);
  }
}

static void
test_defaults (void)
{
  g_autoptr (TwAdventure) bare = tw_test_parse (HEAD "}", NULL);
  g_autoptr (TwAdventure) adventure = tw_test_parse (
    HEAD ", \"title\": null, \"floors\": [{\"rows\": [\"" TILE "\"]}, {\"rows\": [\"" TILE "\"]}]}", NULL);

  g_assert_cmpint (tw_adventure_count_floors (bare), ==, 0);
  g_assert_cmpstr (adventure->title, ==, "");
  g_assert_cmpint (adventure->origin, ==, TW_ORIGIN_NORTH_WEST);
  g_assert_cmpstr (tw_adventure_get_floor (adventure, 1)->name, ==, "B2");
  g_assert_false (tw_adventure_get_floor (adventure, 1)->wrap);
}

static void
test_whatever_saves_loads_equal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 200; round++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_adventure (rand);
    g_autofree char *text = tw_test_to_text (adventure);
    g_autoptr (TwAdventure) loaded = tw_test_parse (text, NULL);

    g_assert_true (tw_part_equal (adventure, loaded));
    tw_adventure_edit_floor (loaded, 0)->tiles[0].bytes[7] ^= 1;
    g_assert_false (tw_part_equal (adventure, loaded));
  }
}

static void
test_every_truncation (void)
{
  for (gsize size = 0; size < strlen (clean) - 1; size++) {
    g_autoptr (GBytes) bytes = g_bytes_new (clean, size);
    g_autoptr (GError) error = NULL;

    g_assert_null (tw_format_thinwall.read (bytes, &(TwFormatOptions){ 0 }, &error));
    g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
    tw_assert_contains (error->message, size ? "line " : "empty");
  }
}

static void
assert_refused (const char *text, TwError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tw_test_parse (text, &error));
  tw_assert_contains (error->message, message);
  g_assert_error (error, TW_ERROR, (int) code);
}

static void
test_faults_name_their_place (void)
{
  static const char *const faults[][2] = {
    { "[]", "not a Thinwall adventure" },
    { "{\"format\": \"thinwall\"}", "“version” must be given" },
    { HEAD ",\n \"title\": \"a\" \"b\"}", "line 2, column 15: a comma or a closing } is missing" },
    { HEAD ",}", "a comma too many" },
    { HEAD ", \"a\": [1,]}", "a comma too many" },
    { HEAD ", \"a\": 1, \"a\": 2}", "column 46: this key is given twice" },
    { HEAD "} {}", "more text after the end" },
    { HEAD ", \"a\": \"\\u0000\"}", "backslash" },
    { HEAD ", \"a\": \"\\ud800\"}", "backslash" },
    { HEAD ", \"a\": 99999999999999999999}", "too large" },
    { HEAD ", \"a\": \"caf\xe9\"}", "line 1, column 47: this is not UTF-8" },
    { HEAD ", \"title\": 3}", "“title” must be text" },
    { HEAD ", \"origin\": \"up\"}", "north-west, south-west" },
    { HEAD ", \"floors\": {}}", "“floors” must be a list" },
    { HEAD ", \"floors\": [3]}", "floor 1: this must be an object" },
    { HEAD ", \"floors\": [{}]}", "floor 1: “rows” must be given" },
    { HEAD ", \"floors\": [{\"rows\": []}]}", "floor 1: a floor needs at least one tile" },
    { HEAD ", \"floors\": [{\"rows\": [\"" TILE "\", 4]}]}", "floor 1, row 2 must be text" },
    { HEAD ", \"floors\": [{\"rows\": [\"" TILE "\"], \"wrap\": 1}]}", "floor 1: “wrap” must be true or false" },
    { HEAD ", \"floors\": [{\"rows\": [\"" TILE " 00g0\"]}]}",
      "floor 1, row 1, tile 2: “00g0” is not 16 hexadecimal digits" },
    { HEAD ", \"floors\": [{\"rows\": [\"" TILE "0\"]}]}", "row 1, tile 1" },
    { HEAD ", \"floors\": [{\"rows\": [\"" TILE "\"]}, {\"rows\": [\"" TILE "\", \"" TILE " " TILE "\"]}]}",
      "floor 2, row 2 has 2 tiles; the floor is 1 wide" },
    { HEAD ", \"floors\": [{\"rows\": [\"" TILE " " TILE "\", \"" TILE "\", \"" TILE "\"]}]}",
      "floor 1, row 1 has 2 tiles" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_refused (faults[i][0], TW_ERROR_INVALID, faults[i][1]);
  assert_refused ("{\"format\": \"thinwall\", \"version\": 3, \"floors\": 7}", TW_ERROR_VERSION, "update Thinwall");
}

/* The tiles are not even valid: a limit is met before they are looked at. */
static void
assert_size_refused (int width, int height, int n_floors, const char *message)
{
  g_autoptr (GString) text = g_string_new (HEAD ", \"floors\": [");

  for (int i = 0; i < n_floors; i++) {
    g_string_append (text, i ? ", {\"rows\": [\"" : "{\"rows\": [\"");
    for (int x = 0; x < width; x++)
      g_string_append (text, "0 ");
    for (int y = 1; y < height; y++)
      g_string_append (text, "\", \"");
    g_string_append (text, "\"]}");
  }
  g_string_append (text, "]}");
  assert_refused (text->str, TW_ERROR_LIMIT, message);
}

static char *
nest (int depth)
{
  g_autofree char *opening = g_strnfill (depth - 1, '[');
  g_autofree char *closing = g_strnfill (depth - 1, ']');

  return g_strconcat (HEAD ", \"deep\": ", opening, closing, "}", NULL);
}

static void
test_limits (void)
{
  g_autofree char *deepest = nest (64);
  g_autofree char *too_deep = nest (65);
  g_autoptr (TwAdventure) adventure = tw_test_parse (deepest, NULL);

  g_assert_nonnull (adventure);
  assert_refused (too_deep, TW_ERROR_LIMIT, "limit of 64");
  assert_size_refused (513, 1, 1, "limit of 512");
  assert_size_refused (1, 513, 1, "limit of 512");
  assert_size_refused (1, 1, 257, "limit of 256");
  assert_size_refused (512, 512, 16, "limit of 4000000");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/thinwall/spellings", test_spellings);
  g_test_add_func ("/thinwall/defaults", test_defaults);
  g_test_add_func ("/thinwall/whatever-saves-loads-equal", test_whatever_saves_loads_equal);
  g_test_add_func ("/thinwall/every-truncation", test_every_truncation);
  g_test_add_func ("/thinwall/faults-name-their-place", test_faults_name_their_place);
  g_test_add_func ("/thinwall/limits", test_limits);
  return tw_test_run ();
}
