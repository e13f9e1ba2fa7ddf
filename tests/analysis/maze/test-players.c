#include "support/event-support.h"

#include "analysis/maze/players.h"
#include "formats/pictures/map-choice.h"
#include "model/events/event-words.h"
#include "model/events/legend.h"
#include "model/maze/note.h"

#define SECRET(side) "{'rules': [{'when': 'search', 'side': '" side "', 'then': [{'do': 'pass'}]}]}"
#define TRAP ON_ENTER ("{'do': 'trap'}")

static void
append_ground (GString *ground, const TwFloor *floor)
{
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
    g_string_append_c (ground, tw_tile_is_solid (tw_floor_get (floor, at)) ? '#' : '.');
}

/* Each floor's tiles as . or #, parted by spaces. */
static void
assert_ground (const char *floors, const char *keys, const char *expected)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);
  int n_floors = tw_adventure_count_floors (adventure);
  TwSecrets secrets;
  g_autoptr (TwAdventure) copy = tw_adventure_for_players (adventure, 0, n_floors, FALSE, &secrets);
  g_autoptr (GString) ground = g_string_new (NULL);

  for (int i = 0; i < n_floors; i++)
    append_ground (g_string_append (ground, i ? " " : ""), tw_adventure_get_floor (copy, i));
  g_assert_cmpstr (ground->str, ==, expected);
}

static void
test_secret_rooms_are_rock (void)
{
  assert_ground ("|._1|._.|", EVENTS (SECRET ("east")), "..##");
  assert_ground ("|1|._._.|", EVENTS (ON_ENTER (GO ("teleport", 2, 1))), ".###");
  /* A way out of a room does not show the room. */
  assert_ground ("|._.<._.|", ENTRANCE, "..##");
  assert_ground ("|.>._.|", ENTRANCE, "...");
  assert_ground ("|1D._.|.|", EVENTS (LOCK ("east", "k")), "...#");
}

static void
test_stairs_in_view_are_followed (void)
{
  assert_ground ("|._1|.| |._.|._._.|", EVENTS (STAIRS (1)), "..# ..###");
  assert_ground ("|1_2|.| |.|._.|",
                 EVENTS (STAIRS (1) ", {'rules': [{'when': 'search', 'then': [{'do': 'stairs', 'floors': 1}]}]}"),
                 "..# .##");
  assert_ground ("|1_2|1| |.|.|.|", EVENTS (STAIRS (1) ", " SECRET ("east")), "..# .##");
}

static void
test_floors_without_a_way_in (void)
{
  assert_ground ("|._._1|._.|.|._.|", "'events': [" SECRET ("east") "]", "...###..");
  assert_ground ("|._._1|._.|", "'events': [" ON_ENTER (GO ("teleport", 4, 1)) "]", "...##");
  assert_ground ("|.| |._.|", ENTRANCE, ". ..");
  /* Size says nothing: the vault may be the larger, and either side of a door that works both ways may be the vault. */
  assert_ground ("|._1|._._._.|", "'events': [" SECRET ("east") "]", "..####");
  assert_ground ("|._._1|2_.|", "'events': [" SECRET ("east") ", " SECRET ("west") "]", "#####");
  assert_ground ("|._1|._.>._.|", "'events': [" SECRET ("east") "]", "..####");
  /* A secret way within one area hides nothing. */
  assert_ground ("|1_._.|._.|", "'events': [" ON_ENTER (GO ("teleport", 2, 1)) "]", ".....");
  /* Stairs say where the party lands on the next floor. */
  assert_ground ("|._1| |._2|3_._.|", "'events': [" STAIRS (1) ", " SECRET ("east") ", " SECRET ("west") "]",
                 ".. ..###");
}

/* A floor's tiles when it is asked for alone, and whether that was held to be unsure. */
static void
assert_alone (const char *floors, const char *keys, int index, const char *expected, gboolean unsure)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);
  TwSecrets secrets;
  g_autoptr (TwAdventure) copy = tw_adventure_for_players (adventure, index, 1, FALSE, &secrets);
  g_autoptr (GString) ground = g_string_new (NULL);

  append_ground (ground, tw_adventure_get_floor (copy, index));
  g_assert_cmpstr (ground->str, ==, expected);
  g_assert_cmpint (secrets.unsure, ==, unsure);
}

#define DOORS SECRET ("east") ", " SECRET ("west")
#define CHUTE(x, floor) ON_ENTER (GO ("chute", x, floor))
#define HIDDEN_STAIRS(x, floor) "{'rules': [{'when': 'search', 'then': [" GO ("stairs", x, floor) "]}]}"

static void
test_a_floor_is_seen_from_the_landing (void)
{
  assert_alone ("|._3| |._1|2_._._.|._.|", EVENTS (DOORS ", " CHUTE (0, 2)), 1, "..######", FALSE);
  assert_alone ("|._3| |._._1|2_.|", EVENTS (DOORS ", " CHUTE (4, 2)), 1, "###..", FALSE);
  /* Of two ways in, the one that takes less finding. */
  assert_alone ("|3_4| |._1|2_._.|", EVENTS (DOORS ", " CHUTE (0, 2) ", " HIDDEN_STAIRS (4, 2)), 1, "..###", FALSE);
  assert_alone ("|3_1|4| |._1|2_._.|", EVENTS (DOORS ", " CHUTE (0, 2) ", " CHUTE (4, 2)), 1, "..###", FALSE);
  /* Of two that are alike, what both see. */
  assert_alone ("|1_2| |._.|._.|", EVENTS (CHUTE (0, 2) ", " CHUTE (3, 2)), 1, "####", TRUE);
  assert_alone ("|1_2| |._.>._.|", EVENTS (CHUTE (0, 2) ", " CHUTE (3, 2)), 1, "##..", TRUE);
  assert_alone ("|1_2| |._._.|.|", EVENTS (CHUTE (0, 2) ", " CHUTE (2, 2)), 1, "...#", FALSE);
  /* A landing that moves the party on, and stairs down and up again. */
  assert_alone ("|._1| |2|._.|._._.|", EVENTS (CHUTE (0, 2) ", " CHUTE (1, 2)), 1, "#..###", FALSE);
  assert_alone ("|._1| |2|.|.| |._3|", EVENTS (CHUTE (0, 2) ", " STAIRS (1) ", " STAIRS (-1)), 1, "..#", FALSE);
  /* Stairs up from a secret floor do not show the room that they end in. */
  assert_alone ("|._1|._.| |._._2|", EVENTS (CHUTE (0, 2) ", " STAIRS (-1)), 0, "..##", FALSE);
  assert_alone ("|._1|2_.|", "'events': [" DOORS "]", 0, "####", TRUE);
}

/* Floor 2 of 3 is secret. */
static void
test_titles_leave_no_gap (void)
{
  static const char *const cases[][2] = {
    { "B1,B2,B3", "B1,Hidden floor,B2" },
    { "B1,B3,B2", "B1,Hidden floor,B2" },
    { "B1,Vault,B3 copy", "B1,Vault,B2 copy" },
    { "B1,B1 copy,B2", "B1,Hidden floor copy,B2" },
    { "B1,Vault,B2", "B1,Vault,B2" },
    { ",,", "floor 1,Hidden floor,floor 2" },
    { "Gate,B2,Crypt", "Gate,Hidden floor,Crypt" },
  };
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|1_2| |._.| |._.|", EVENTS (CHUTE (0, 2) ", " STAIRS (2)));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) names = g_strsplit (cases[i][0], ",", -1), titles = g_strsplit (cases[i][1], ",", -1);

    for (int floor = 0; floor < 3; floor++)
      tw_set_string (&tw_adventure_edit_floor (adventure, floor)->name, names[floor]);
    for (int floor = 0; floor < 3; floor++) {
      TwFormatOptions options = { .style.players = TRUE, .floor = floor + 1 };
      g_autoptr (TwPrintout) page = tw_map_make_atlas (adventure, &options, NULL);
      g_autoptr (TwPrintout) atlas = tw_map_make_atlas (adventure, &(TwFormatOptions){ .style.players = TRUE }, NULL);

      g_assert_cmpstr (page->title, ==, titles[floor]);
      g_assert_cmpstr (atlas->get_bookmark (atlas, 1), ==, titles[2]);
    }
  }
}

static void
test_secret_floors_are_held_back (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|1| |._.|", EVENTS (ON_ENTER (GO ("chute", 0, 2))));
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (TwPrintout) atlas =
    tw_map_make_atlas (adventure, &(TwFormatOptions){ .style.players = TRUE, .notes = notes }, NULL);
  TwSecrets secrets;
  g_autoptr (TwAdventure) alone = tw_adventure_for_players (adventure, 1, 1, FALSE, &secrets);

  g_assert_cmpint (atlas->n_pages, ==, 1);
  tw_assert_contains ((const char *) notes->pdata[0], "1 floor that only a secret way leads to was left out");
  g_assert_cmpint (tw_tile_is_solid (tw_adventure_find_tile (alone, AT (1, 0, 1))), ==, FALSE);

  /* Open stairs that start on a secret floor or in a secret room, a way that is also open, and no entrance. */
  assert_ground ("|1_.| |._2| |._.|", EVENTS (ON_ENTER (GO ("chute", 0, 2)) ", " STAIRS (1)), ".. # #");
  assert_ground ("|._1|2| |._._.|", EVENTS (SECRET ("east") ", " STAIRS (1)), "..# #");
  assert_ground ("|1_2| |._.|", EVENTS (ON_ENTER (GO ("chute", 0, 2)) ", " STAIRS (1)), ".. ..");
  assert_ground ("|2_.| |._1| |._.|", "'events': [" ON_ENTER (GO ("chute", 0, 3)) ", " STAIRS (1) "]", ".. .. #");
}

/* Whether the players see a value on a tile with no event, and on one with a trap. */
static void
assert_shown (TwField field, guint value, gboolean on_plain, gboolean on_trap)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|._1|", EVENTS (TRAP));
  TwField place = field == TW_FIELD_FILLING ? field : tw_field_get_place (field);
  g_autoptr (TwAdventure) copy = NULL;
  TwSecrets secrets;

  tw_adventure_put_filling (adventure, 5, tw_filling_new (5, "Quicksand", 0));
  for (int x = 0; x < 2; x++) {
    tw_tile_set (tw_adventure_edit_tile (adventure, AT (x, 0, 0)), place, 1);
    tw_tile_set (tw_adventure_edit_tile (adventure, AT (x, 0, 0)), field, value);
  }
  copy = tw_adventure_for_players (adventure, 0, 1, FALSE, &secrets);
  g_assert_cmpint (tw_tile_get (tw_adventure_find_tile (copy, AT (0, 0, 0)), place) != 0, ==, on_plain);
  g_assert_cmpint (tw_tile_get (tw_adventure_find_tile (copy, AT (1, 0, 0)), place) != 0, ==, on_trap);
  g_assert_cmpint (secrets.hazards, ==, !on_plain + !on_trap);
}

static void
test_hazards_are_hidden (void)
{
  for (guint filling = 1; filling < 16; filling++)
    assert_shown (TW_FIELD_FILLING, filling, filling == 1 || filling == 3, filling == 1 || filling == 3);
  assert_shown (TW_FIELD_CEILING_OBJECT, 14, FALSE, FALSE); /* pendulum blade */
  assert_shown (TW_FIELD_CEILING_OBJECT, 7, FALSE, FALSE);  /* spider */
  assert_shown (TW_FIELD_CEILING_OBJECT, 3, TRUE, FALSE);   /* cage */
  assert_shown (TW_FIELD_CEILING_OBJECT, 1, TRUE, TRUE);    /* lantern */
  assert_shown (TW_FIELD_FLOOR_OBJECT, 2, TRUE, FALSE);     /* stairs */
  assert_shown (TW_FIELD_FLOOR_OBJECT, 4, TRUE, TRUE);      /* statue */
  assert_shown (TW_FIELD_WALL_OBJECT, 2, TRUE, FALSE);      /* lever */
}

static GBytes *
export_for_players (const TwFormat *format, const TwAdventure *adventure, TwMapLook look)
{
  TwFormatOptions options = { .style = { .players = TRUE, .look = look, .parts = TW_MAP_ALL } };

  return format->write (adventure, &options, NULL);
}

static void
put_note (TwFloor *floor, int x, const char *label, const char *text)
{
  g_autoptr (TwNote) note = tw_note_new ((TwPoint){ x, 0 }, label, text);

  tw_floor_put_note (floor, note->at, note);
}

/* The players' map of a floor that is full of secrets is, byte for byte, that of one with none. */
static void
test_nothing_leaks (void)
{
  g_autoptr (TwAdventure) plain = tw_test_dungeon ("|._.D._.D._.|#_#|", ENTRANCE);
  g_autoptr (TwAdventure) rich =
    tw_test_dungeon ("|._1D2_.D._3|4_.|", EVENTS (LOCK ("east", "k") ", " TRAP ", " SECRET ("east") ", " EXIT));
  TwFloor *floor = tw_adventure_edit_floor (rich, 0);

  tw_tile_set_side (&floor->tiles[4], TW_SIDE_WEST, TW_EDGE_WALL);
  tw_tile_set (&floor->tiles[0], TW_FIELD_BOUNCE, 1);
  tw_tile_set (&floor->tiles[1], TW_FIELD_FILLING, 2);
  tw_tile_set (&floor->tiles[2], TW_FIELD_FLAT_MASK_PLACE, 1);
  tw_tile_set (&floor->tiles[3], TW_FIELD_FLAT_MASK_PLACE, 1);
  tw_tile_set (&floor->tiles[3], TW_FIELD_FLAT_MASK, 2);
  tw_tile_set (&floor->tiles[5], TW_FIELD_WALL_MASK_SIDES, 1U << TW_SIDE_EAST);
  tw_tile_set (&floor->tiles[7], TW_FIELD_FLOOR_POSITION, 1);
  tw_tile_set (&floor->tiles[7], TW_FIELD_PALETTE, 1);
  put_note (floor, 0, "", "The key is under the mat.");
  put_note (floor, 1, "☠", "");
  put_note (floor, 2, "Pit", "Ten feet deep.");
  put_note (floor, 7, "Treasury", "");
  put_note (floor, 4, "Hall", "");
  put_note (tw_adventure_edit_floor (plain, 0), 4, "Hall", "");

  for (TwMapLook look = 0; look <= TW_MAP_TEXTURED; look++) {
    g_autoptr (GBytes) expected = export_for_players (&tw_format_png, plain, look);
    g_autoptr (GBytes) players = export_for_players (&tw_format_png, rich, look);
    g_autoptr (GBytes) designers =
      tw_format_png.write (rich, &(TwFormatOptions){ .style = { .look = look, .parts = TW_MAP_ALL } }, NULL);

    g_assert_true (g_bytes_equal (players, expected));
    g_assert_false (g_bytes_equal (designers, expected));
  }
}

static void
test_what_stays (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (
    "|._.|.| |1_2_3>.|", EVENTS (STAIRS (-1) ", " ON_ENTER ("{'do': 'trap'}, {'do': 'exit'}") ", " SECRET ("north")));
  TwSecrets secrets;
  g_autoptr (TwAdventure) copy = tw_adventure_for_players (adventure, 1, 1, FALSE, &secrets);

  g_assert_cmpint (tw_event_get_symbol (tw_adventure_get_event_at (copy, AT (0, 0, 1)), 1), ==, TW_SYMBOL_STAIRS_UP);
  g_assert_cmpint (tw_event_get_symbol (tw_adventure_get_event_at (copy, AT (1, 0, 1)), 1), ==, TW_SYMBOL_EXIT);
  g_assert_null (tw_adventure_get_event_at (copy, AT (2, 0, 1)));
  g_assert_cmpint (tw_tile_get_side (tw_adventure_find_tile (copy, AT (2, 0, 1)), TW_SIDE_EAST), ==, TW_EDGE_WALL);
  g_assert_cmpint (secrets.events, ==, 2);
  g_assert_cmpint (secrets.secret_doors, ==, 1);
  g_assert_cmpint (secrets.one_way, ==, 1);
  g_assert_cmpint (secrets.tiles, ==, 0);
}

#define GATE(x, more) "{'x': " #x ", 'y': 0, 'floor': 1, 'side': 'east', " more "}"
#define GATES(list) "'gates': [" list "]"
#define HIDDEN GATES (GATE (1, "'hidden': true"))
#define LOCKED GATES (GATE (1, "'opens': 'k'"))
#define ASK(actions) ON_ENTER ("{'do': 'ask', 'text': 'Who?', 'choices': [{'text': 'Me', 'then': [" actions "]}]}")

static void
test_what_lies_behind_gates_and_answers (void)
{
  assert_ground ("|._.D._.|", ENTRANCE ", " LOCKED, "....");
  assert_ground ("|._._._.|", ENTRANCE ", " LOCKED, "....");
  assert_ground ("|._.|._.|", ENTRANCE ", " LOCKED, "..##");
  assert_ground ("|._.D._.|", ENTRANCE ", " HIDDEN, "..##");
  assert_ground ("|._._._.|", ENTRANCE ", " HIDDEN, "..##");
  assert_ground ("|._.D._.|._.|", HIDDEN, "####..");
  assert_ground ("|._.D1| |._._.|", EVENTS (STAIRS (1)) ", " HIDDEN, "..# #");
  assert_ground ("|._.|1| |._._.|", EVENTS (STAIRS (1)) ", " LOCKED, "..# #");
  assert_ground ("|._1| |._.|", EVENTS (ASK (GO ("stairs", 0, 2))), ".. #");
  assert_ground ("|._1| |._.|",
                 EVENTS ("{'rules': [{'needs': {'key': 'k', 'max': 0}, 'then': [" GO ("stairs", 0, 2) "]}]}"), ".. #");
  /* A chute that needs no answer is the likelier way down. */
  assert_alone ("|1_2| |._.|._.|", EVENTS (ASK (GO ("chute", 0, 2)) ", " CHUTE (3, 2)), 1, "##..", FALSE);
}

static void
test_gates_and_riddles_do_not_leak (void)
{
  static const char *const floors[] = { "|._1D._2|._.|", "|._1D._2D._.|", "|._1D._2_._.|" };
  g_autoptr (TwAdventure) plain = tw_test_dungeon ("|._.D._.|#_#|", ENTRANCE);
  g_autoptr (GBytes) expected = export_for_players (&tw_format_png, plain, TW_MAP_COLOUR);

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++) {
    g_autoptr (TwAdventure) rich =
      tw_test_dungeon (floors[i], EVENTS (ASK ("{'do': 'exit'}") ", " ON_ENTER ("{'do': 'win'}")) ", " GATES (
                                    GATE (1, "'spends': 'k'") ", " GATE (3, "'hidden': true")));
    TwSecrets secrets;
    g_autoptr (TwAdventure) copy = tw_adventure_for_players (rich, 0, 1, TRUE, &secrets);
    g_auto (GStrv) keys = tw_adventure_list_keys (copy);
    g_autoptr (GBytes) players = export_for_players (&tw_format_png, rich, TW_MAP_COLOUR);

    g_assert_true (g_bytes_equal (players, expected));
    g_assert_null (*keys);
    g_assert_cmpint (tw_tile_get_side (tw_adventure_find_tile (copy, AT (4, 0, 0)), TW_SIDE_WEST), ==, TW_EDGE_WALL);
    g_assert_cmpint (secrets.gates, ==, 1);
    g_assert_cmpint (secrets.secret_doors, ==, 1);
    g_assert_cmpint (secrets.events, ==, 2);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/players/secret-rooms-are-rock", test_secret_rooms_are_rock);
  g_test_add_func ("/players/stairs-in-view-are-followed", test_stairs_in_view_are_followed);
  g_test_add_func ("/players/floors-without-a-way-in", test_floors_without_a_way_in);
  g_test_add_func ("/players/a-floor-is-seen-from-the-landing", test_a_floor_is_seen_from_the_landing);
  g_test_add_func ("/players/titles-leave-no-gap", test_titles_leave_no_gap);
  g_test_add_func ("/players/secret-floors-are-held-back", test_secret_floors_are_held_back);
  g_test_add_func ("/players/hazards-are-hidden", test_hazards_are_hidden);
  g_test_add_func ("/players/nothing-leaks", test_nothing_leaks);
  g_test_add_func ("/players/what-stays", test_what_stays);
  g_test_add_func ("/players/what-lies-behind-gates-and-answers", test_what_lies_behind_gates_and_answers);
  g_test_add_func ("/players/gates-and-riddles-do-not-leak", test_gates_and_riddles_do_not_leak);
  return tw_test_run ();
}
