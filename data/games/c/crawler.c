/* A first-person game of a Thinwall adventure, for raylib. Run it in the folder of adventure.pack:
 *
 *     cc -o crawler crawler.c -lraylib -lm && ./crawler
 *
 * SPDX-License-Identifier: MIT */

#define TW_PLAY_IMPLEMENTATION
#include "thinwall-play.h"

#include <ctype.h>
#include <math.h>
#include <raylib.h>
#include <rlgl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define SAVED_GAME "crawler.save"
#define FONT "font.ttf"
#define N_LINES 5
#define LINE_BYTES 400
#define MOST_OFFERS 9
#define REACH 12.0F
#define STRIDE_SECONDS 0.19F
#define TEXT_SIZE 20

enum {
  FLOOR = 4,
  CEILING,
  SPRITE
};
enum {
  ALWAYS,
  BY_GATE,
  BY_SWITCH,
  BY_MARK
};
enum {
  IDLE,
  DONE,
  HIDDEN
};

/* A line of scenery.txt. */
typedef struct {
  float floor, x, y, shape, picture, bright, follows, which, state;
  Vector3 at;
  float width, height;
} Piece;

typedef struct {
  TwPlayMove move;
  char label[LINE_BYTES];
} Offer;

static const int step_x[] = { 0, 1, 0, -1 }, step_y[] = { -1, 0, 1, 0 };
static const char *const sides[] = { "north", "east", "south", "west" };

static TwPlay play, before; /* the second has the switches as they were when the move began */
static Font font;
static Texture2D *textures;
static Piece *pieces;
static int n_textures, n_pieces;

static TwPlayPlace place;
static unsigned facing;
static float behind_x, behind_y, behind_turn, stride; /* where the camera comes from, and how much of that is left */
static int arrivals, passes, switches, is_paying, in_fight, n_offers;
static uint32_t *secrets; /* the sides where a search has shown a secret door that is written as a `pass` */
static int n_secrets;
static Offer offers[MOST_OFFERS];
static char lines[N_LINES][LINE_BYTES], typed[LINE_BYTES];

static void *
grow (void *array, int count, size_t size)
{
  array = count % 1024 ? array : realloc (array, (count + 1024) * size);
  if (!array)
    abort ();
  return array;
}

/* The adventure's words. */

static const char *
fact (TwPlaySubject subject, size_t which, const char *name)
{
  const char *text = tw_play_get_fact (&play, subject, which, name);

  return text ? text : "";
}

static int
fact_is (TwPlaySubject subject, size_t which, const char *name, const char *value)
{
  return strcmp (fact (subject, which, name), value) == 0;
}

static int
number_fact (TwPlaySubject subject, size_t which, const char *name)
{
  return (int) strtol (fact (subject, which, name), NULL, 10);
}

static const char *
spell (TwPlayPlace at)
{
  return TextFormat ("%u,%u,%u", at.x, at.y, at.floor + 1);
}

/* What the adventure's "turns" or "archways" has for the party's tile and facing. */
static const char *
fact_ahead (const char *table)
{
  return fact (TW_PLAY_OF_ADVENTURE, 0, TextFormat ("party.%s.%s.%s", table, spell (place), sides[facing]));
}

static void
say (const char *text)
{
  if (!*text)
    return;
  memmove (lines[0], lines[1], sizeof lines - sizeof *lines);
  snprintf (lines[N_LINES - 1], LINE_BYTES, "%s", text);
}

/* A fact of an action, a rule or a gate. */
static const char *
about (size_t number, const char *name)
{
  return fact (TW_PLAY_OF_NUMBER, number, name);
}

/* An action's "monsters" or "items", and then `more`, with commas. */
static const char *
list_rows (size_t action, const char *list, const char *more)
{
  static char line[LINE_BYTES];
  const char *row;

  *line = 0;
  for (int i = 1; *(row = about (action, TextFormat ("%s.%d.row", list, i))); i++) {
    int count = number_fact (TW_PLAY_OF_NUMBER, action, TextFormat ("%s.%d.count", list, i));

    snprintf (line + strlen (line), LINE_BYTES - strlen (line), "%s%s%s", *line ? ", " : "", row,
              count > 1 ? TextFormat (" × %d", count) : "");
  }
  snprintf (line + strlen (line), LINE_BYTES - strlen (line), "%s%s", *line && *more ? ", " : "", more);
  return line;
}

static void
hear_action (size_t action)
{
  static const char *const turns[] = { "", "right", "around", "left" };
  const char *text = about (action, "text"), *name = about (action, "name"), *type = about (action, "do");
  int turn = 3, count;

  if (strcmp (type, "combat") == 0) {
    count = number_fact (TW_PLAY_OF_NUMBER, action, "enemies");
    say (TextFormat ("A fight against %d %s", count, count == 1 ? "enemy" : "enemies"));
    if (*(text = list_rows (action, "monsters", "")))
      say (TextFormat ("You face: %s", text));
    in_fight = 1;
  } else if (strcmp (type, "chest") == 0) {
    text = list_rows (action, "items", about (action, "contents"));
    say (*text ? TextFormat ("A chest holds: %s", text) : "You open a chest.");
  } else if (strcmp (type, "trap") == 0) {
    count = number_fact (TW_PLAY_OF_NUMBER, action, "damage");
    say (TextFormat ("%s: %s damage.", *name ? name : "A trap",
                     count ? TextFormat ("%d %s of", count, count == 1 ? "point" : "points") : "no"));
  } else if (strcmp (type, "spinner") == 0) {
    while (turn && strcmp (about (action, "turn"), turns[turn]) != 0)
      turn--;
    facing = (facing + (turn ? turn : GetRandomValue (0, 3))) % 4;
    say ("The floor spins.");
  } else if (strcmp (type, "pass") == 0) {
    passes++;
  } else if (*text) {
    name = *name ? name : about (action, "character.row");
    say (*name ? TextFormat ("%s: “%s”", name, text) : text);
  }
}

static void
hear_key (size_t key)
{
  int count = (int) tw_play_get_key (&play, key), more = count - (int) tw_play_get_key (&before, key);
  const char *name = fact (TW_PLAY_OF_KEY, key, "name"), *verb = more > 0 ? "gain" : "lose";

  if (fact_is (TW_PLAY_OF_KEY, key, "switch", "true")) {
    switches++;
    return;
  }
  tw_play_set_key (&before, key, count);
  if (is_paying)
    say (TextFormat ("You use “%s”.", name));
  else if (fact_is (TW_PLAY_OF_KEY, key, "max", "1"))
    say (TextFormat ("You %s “%s”.", verb, name));
  else
    say (TextFormat ("You %s “%s” × %d, and have %d.", verb, name, abs (more), count));
}

/* What is said of a lock, by how it looks. */
static const struct Look {
  const char *name, *refuses, *needs, *opens, *shuts;
} looks[] = {
  { "door", "The door does not open.", "The door needs “%s”.", "A door unlocks.", "A door locks." },
  { "wall", "", "The wall needs “%s” to open.", "A wall slides open.", "A wall slides shut." },
  { "grid", "Bars block the way.", "The bars need “%s” to rise.", "Bars rise.", "Bars fall." },
  { "nothing", "Bars block the way.", "The gate needs “%s”.", "Bars rise.", "Bars fall." },
};

static const struct Look *
find_look (size_t lock)
{
  for (size_t i = 0; i < sizeof looks / sizeof *looks; i++)
    if (strcmp (about (lock, "look"), looks[i].name) == 0)
      return &looks[i];
  return NULL;
}

static void
hear_passing (size_t number)
{
  const char *kind = about (number, "kind");

  if (strcmp (kind, "lever") == 0)
    say ("You pull the lever.");
  else if (strcmp (kind, "button") == 0)
    say ("You press the button.");
  else if (strcmp (kind, "plate") == 0)
    say ("A plate sinks under your feet.");
  else if (strcmp (kind, "toll") != 0 && find_look (number) == looks && *about (number, "key"))
    say (TextFormat ("You unlock the door with “%s”.", about (number, "key")));
}

static void
hear (void *user_data, TwPlayNews news, size_t number)
{
  const struct Look *look = news == TW_PLAY_REFUSED ? find_look (number) : NULL;

  (void) user_data;
  arrivals += news == TW_PLAY_ARRIVED;
  if (news == TW_PLAY_ACTED)
    hear_action (number);
  else if (news == TW_PLAY_CHANGED)
    hear_key (number);
  else if (news == TW_PLAY_PASSED)
    hear_passing (number);
  else if (news == TW_PLAY_FOUND)
    say ("You find a secret door.");
  else if (news == TW_PLAY_FORCED)
    say (strcmp (about (number, "do"), "chute") == 0 ? "You fall down a chute." : "You are teleported.");
  else if (look)
    say (*about (number, "key") ? TextFormat (look->needs, about (number, "key")) : look->refuses);
  is_paying = news == TW_PLAY_SPENDING;
}

/* What the switches have done to the gates of the party's floor, which may be out of sight. */
static void
tell_gates (void)
{
  const char *said = "";

  for (size_t i = 1; *about (i, "kind") || *about (i, "do"); i++) {
    TwPlayPlace at = { number_fact (TW_PLAY_OF_NUMBER, i, "x"), number_fact (TW_PLAY_OF_NUMBER, i, "y"), place.floor };
    unsigned side = number_fact (TW_PLAY_OF_NUMBER, i, "side");
    const struct Look *look = find_look (i);
    const char *line;

    if (!look || strcmp (about (i, "kind"), "gate") != 0 ||
        number_fact (TW_PLAY_OF_NUMBER, i, "floor") != (int) place.floor + 1 ||
        tw_play_get_gate (&play, &at, side) == tw_play_get_gate (&before, &at, side))
      continue;
    line = tw_play_get_gate (&play, &at, side) == TW_PLAY_GATE_OPEN ? look->opens : look->shuts;
    if (strcmp (line, said) != 0)
      say (said = line);
  }
  if (!*said)
    say ("Something clicks.");
}

/* Moves. */

/* A floor's facts give a letter to each tile where monsters wander, and the adventure's say what it stands for. */
static void
meet_wanderers (void)
{
  const char *row = fact (TW_PLAY_OF_FLOOR, place.floor, TextFormat ("wandering.%u", place.y)), *met = "";
  int letter = place.x < strlen (row) ? row[place.x] : ' ', weight, weights = 0;

  if (GetRandomValue (1, 100) > number_fact (TW_PLAY_OF_ADVENTURE, 0, TextFormat ("wandering.%c.chance", letter)))
    return;
  /* Each takes the place of those before it by its share of the weights so far. */
  for (int i = 1;
       (weight = number_fact (TW_PLAY_OF_ADVENTURE, 0, TextFormat ("wandering.%c.monsters.%d.weight", letter, i))) > 0;
       i++) {
    weights += weight;
    if (GetRandomValue (1, weights) <= weight)
      met = fact (TW_PLAY_OF_ADVENTURE, 0, TextFormat ("wandering.%c.monsters.%d.row", letter, i));
  }
  say (TextFormat ("You meet a wandering monster: %s", met));
  in_fight = 1;
}

static void
offer (TwPlayMove move, const char *label)
{
  if (n_offers < MOST_OFFERS && tw_play_can (&play, &move)) {
    offers[n_offers].move = move;
    snprintf (offers[n_offers].label, LINE_BYTES, "%s", label);
    n_offers++;
  }
}

static const char *
get_choice (unsigned which)
{
  return tw_play_get_fact (&play, TW_PLAY_OF_NUMBER, tw_play_get_question (&play),
                           TextFormat ("choices.%u.text", which + 1));
}

static int
has_riddle (void)
{
  return fact_is (TW_PLAY_OF_NUMBER, tw_play_get_question (&play), "typed", "true");
}

static void
list_offers (void)
{
  TwPlayPlace to;

  n_offers = 0;
  for (unsigned i = 0; !has_riddle () && get_choice (i); i++)
    offer ((TwPlayMove){ .verb = TW_PLAY_ANSWER, .which = i }, get_choice (i));
  for (size_t i = 0; tw_play_get_offer (&play, i, &to); i++)
    offer ((TwPlayMove){ .verb = TW_PLAY_GO, .to = to },
           to.floor == place.floor ? "Go Through" : TextFormat ("Go to %s", fact (TW_PLAY_OF_FLOOR, to.floor, "name")));
  if (tw_play_needs_look (&play, facing))
    offer ((TwPlayMove){ .verb = TW_PLAY_FACE, .which = facing }, "Look");
  if (tw_play_get_exit (&play) ||
      fact_is (TW_PLAY_OF_ADVENTURE, 0, TextFormat ("party.outside.%s", spell (place)), "true"))
    offer ((TwPlayMove){ .verb = TW_PLAY_OUT }, tw_play_get_exit (&play) ? "Leave the Maze" : "Go Outside");
  for (unsigned i = 0; tw_play_get_entrance (&play, i, &to); i++)
    offer ((TwPlayMove){ .verb = TW_PLAY_IN, .which = i }, "Come In");
}

/* A party that has come to face a side sees it unasked, unless that could change a key or win. */
static void
look_ahead (void)
{
  if (!tw_play_needs_look (&play, facing))
    tw_play_move (&play, &(TwPlayMove){ .verb = TW_PLAY_FACE, .which = facing });
}

/* Whether the offer that leads there is a secret door. */
static int
is_pass (TwPlayPlace at)
{
  TwPlayPlace to;

  for (size_t i = 0, action; (action = tw_play_get_offer (&play, i, &to)) != 0; i++)
    if (to.x == at.x && to.y == at.y && to.floor == at.floor)
      return fact_is (TW_PLAY_OF_NUMBER, action, "do", "pass");
  return 0;
}

static TwPlayPlace
look_beyond (unsigned side)
{
  unsigned width = (unsigned) number_fact (TW_PLAY_OF_FLOOR, place.floor, "width");
  unsigned height = (unsigned) number_fact (TW_PLAY_OF_FLOOR, place.floor, "height");
  TwPlayPlace next = { place.x + step_x[side], place.y + step_y[side], place.floor };

  if (fact_is (TW_PLAY_OF_FLOOR, place.floor, "wrap", "true"))
    return (TwPlayPlace){ (next.x + width) % width, (next.y + height) % height, place.floor };
  return next;
}

/* No floor is more than 512 tiles wide or high. */
static uint32_t
number_side (unsigned side)
{
  return ((place.floor * 512 + place.y) * 512 + place.x) * 4 + side;
}

static int
knows_secret (unsigned side)
{
  for (int i = 0; i < n_secrets; i++)
    if (secrets[i] == number_side (side))
      return 1;
  return 0;
}

static void
add_secret (const void *number)
{
  secrets = grow (secrets, n_secrets, sizeof *secrets);
  memcpy (&secrets[n_secrets++], number, sizeof *secrets);
}

static void
make_move (TwPlayMove move)
{
  int is_ride = move.verb == TW_PLAY_GO && !is_pass (move.to);
  const char *view;
  TwPlayPlace now;

  arrivals = passes = switches = 0;
  if (!tw_play_can (&play, &move))
    return;
  free (before.game);
  before = play;
  before.tell = NULL;
  before.game = malloc (play.game_size);
  if (!before.game)
    abort ();
  memcpy (before.game, play.game, play.game_size);
  if (move.verb == TW_PLAY_ANSWER)
    say (TextFormat (has_riddle () ? "The answer “%s” is accepted." : "You answer “%s”.", get_choice (move.which)));
  else if (move.verb == TW_PLAY_OUT)
    say ("You leave the maze.");
  if (move.verb == TW_PLAY_IN)
    facing = (unsigned) number_fact (TW_PLAY_OF_ADVENTURE, 0, TextFormat ("facings.%u", move.which + 1));
  tw_play_move (&play, &move);
  if (tw_play_get_place (&play, &now))
    place = now;
  if (switches)
    tell_gates ();
  if (move.verb == TW_PLAY_SEARCH && passes && is_pass (look_beyond (move.which)) && !knows_secret (move.which)) {
    add_secret (&(uint32_t){ number_side (move.which) });
    say ("You find a secret door.");
  }
  view = is_ride ? fact_ahead ("turns") : "";
  while (*view && strcmp (view, sides[facing]) != 0)
    facing = (facing + 1) % 4;
  if (arrivals)
    look_ahead ();
  if (tw_play_get_status (&play) != TW_PLAY_PLAYING)
    say (tw_play_get_status (&play) == TW_PLAY_LOST ? "The party is lost." : "You have finished the adventure.");
  else if (move.verb == TW_PLAY_STEP && arrivals == 1 && !in_fight)
    meet_wanderers ();
  stride = arrivals && move.verb == TW_PLAY_STEP ? 1 : 0;
  behind_x = (float) -step_x[move.which % 4];
  behind_y = (float) -step_y[move.which % 4];
  behind_turn = 0;
  list_offers ();
}

/* A step forward into the archway of stairs takes them, and so does any step at a secret door that is on offer. One
 * that has been found before is searched for on the way. */
static void
step (unsigned turns)
{
  TwPlayMove move = { .verb = TW_PLAY_STEP, .which = (facing + turns) % 4 };
  TwPlayPlace to, next = look_beyond (move.which);

  if (!is_pass (next) && knows_secret (move.which))
    make_move ((TwPlayMove){ .verb = TW_PLAY_SEARCH, .which = move.which });
  if (is_pass (next))
    move = (TwPlayMove){ .verb = TW_PLAY_GO, .to = next };
  for (size_t i = 0; turns == 0 && tw_play_get_offer (&play, i, &to); i++) {
    const char *stairs = fact_ahead ("archways");

    if (strcmp (stairs, spell (to)) == 0)
      move = (TwPlayMove){ .verb = TW_PLAY_GO, .to = to };
  }
  make_move (move);
}

static void
turn (int by)
{
  facing = (facing + 4 + by) % 4;
  stride = 1;
  behind_x = behind_y = 0;
  behind_turn = (float) -by;
  look_ahead ();
  list_offers ();
}

/* While a riddle is open, letters are its answer and the arrows still walk. */
static void
read_letters (void)
{
  for (int character, size; (character = GetCharPressed ()) != 0;) {
    const char *bytes = CodepointToUTF8 (character, &size);
    size_t length = strlen (typed);

    if (has_riddle () && length + size < LINE_BYTES)
      snprintf (typed + length, LINE_BYTES - length, "%.*s", size, bytes);
  }
}

static void
drop_last_letter (char *text)
{
  size_t length = strlen (text);

  while (length && (text[--length] & 0xc0) == 0x80)
    continue;
  text[length] = 0;
}

/* In lower case, and without a Latin-1 accent. It may give two letters, or none. */
static const char *
fold_letter (int letter)
{
  static const char plain[] = "aaaaaa-ceeeeiiii-nooooo-ouuuuy--aaaaaa-ceeeeiiii-nooooo-ouuuuy-y";
  static const struct {
    int first, last;
    const char *text;
  } others[] = { { 0xa0, 0xa0, " " },     { 0xdf, 0xdf, "ss" },    { 0x152, 0x153, "oe" },
                 { 0x300, 0x36f, "" },    { 0x2019, 0x2019, "'" }, { 0x2026, 0x2026, "..." },
                 { 0x202f, 0x202f, " " }, { 0x3000, 0x3000, " " }, { 0x3002, 0x3002, "." } };
  const char *bytes;
  int size;

  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
    if (letter >= others[i].first && letter <= others[i].last)
      return others[i].text;
  if (letter >= 0xc0 && letter <= 0xff && plain[letter - 0xc0] != '-')
    letter = (unsigned char) plain[letter - 0xc0];
  else if (letter >= 0xff01 && letter <= 0xff5e) /* full width */
    letter -= 0xfee0;
  else if ((letter >= 0x391 && letter <= 0x3a9) || (letter >= 0x410 && letter <= 0x42f)) /* Greek and Cyrillic */
    letter += 0x20;
  bytes = CodepointToUTF8 (letter < 0x80 ? tolower (letter) : letter, &size);
  return TextFormat ("%.*s", size, bytes);
}

/* Writes an answer without its capitals, accents, spaces and closing punctuation, in LINE_BYTES at most. */
static void
fold_answer (const char *text, int drops_article, char *folded)
{
  static const char *const articles[] = { "the ", "a ",   "an ",  "some ", "le ", "les ",   "la ",
                                          "un ",  "une ", "des ", "du ",   "l'",  "de la ", "de l'" };
  char plain[LINE_BYTES] = "";
  size_t length = 0, start = 0;

  for (int size; *text && length + 4 < LINE_BYTES; text += size) {
    const char *letters = fold_letter (GetCodepointNext (text, &size));

    if (*letters != ' ' || (length && plain[length - 1] != ' '))
      length += (size_t) snprintf (plain + length, LINE_BYTES - length, "%s", letters);
  }
  while (length > 1 && strchr (" .,;:!?", plain[length - 1]))
    plain[--length] = 0;
  for (size_t i = 0; drops_article && i < sizeof articles / sizeof *articles; i++)
    if (length > strlen (articles[i]) && strncmp (plain, articles[i], strlen (articles[i])) == 0)
      start = strlen (articles[i]);
  for (; start <= length; start++)
    if (plain[start] != ' ')
      *folded++ = plain[start];
}

/* The answers are tried as they are, then folded, and then without an article too. */
static void
answer (void)
{
  char guess[LINE_BYTES], wanted[LINE_BYTES];

  for (int round = 0; round < 3; round++) {
    fold_answer (typed, round == 2, guess);
    for (TwPlayMove move = { .verb = TW_PLAY_ANSWER }; get_choice (move.which); move.which++) {
      fold_answer (get_choice (move.which), round == 2, wanted);
      if ((round ? strcmp (guess, wanted) : strcmp (typed, get_choice (move.which))) == 0 &&
          tw_play_can (&play, &move)) {
        make_move (move);
        return;
      }
    }
  }
  if (*guess)
    say (TextFormat ("You answer “%s”, and nothing happens.", typed));
}

/* After the rules' own game come the secret doors, and a byte for the facing. */
static void
save (void)
{
  FILE *file = fopen (SAVED_GAME, "wb");
  int is_written;

  tw_play_save (&play);
  is_written = file && fwrite (play.game, play.game_size, 1, file) &&
               (!n_secrets || fwrite (secrets, n_secrets * sizeof *secrets, 1, file)) &&
               fputc ((int) facing, file) != EOF;
  say (file && fclose (file) == 0 && is_written ? "Saved." : "The game could not be saved.");
}

static void
restore (void)
{
  int size = 0;
  unsigned char *saved = FileExists (SAVED_GAME) ? LoadFileData (SAVED_GAME, &size) : NULL;
  unsigned char *game = play.game;

  if (saved && (size_t) size > play.game_size && (size - play.game_size) % sizeof *secrets == 1 &&
      tw_play_restore (&play, saved, play.game_size)) {
    n_secrets = 0;
    for (size_t at = play.game_size; at + 1 < (size_t) size; at += sizeof *secrets)
      add_secret (saved + at);
    facing = saved[size - 1] % 4;
    play.game = memcpy (game, saved, play.game_size);
    tw_play_get_place (&play, &place);
    list_offers ();
  } else {
    say ("There is no saved game of this adventure.");
  }
  UnloadFileData (saved);
}

static void
press (int key)
{
  static const int step_keys[4][2] = { { KEY_UP, KEY_W }, { KEY_D, KEY_D }, { KEY_DOWN, KEY_S }, { KEY_A, KEY_A } };

  if (in_fight) {
    in_fight = key != KEY_ENTER;
    if (!in_fight)
      say ("You win the fight.");
    return;
  }
  if (has_riddle () && key < KEY_RIGHT) {
    if (key == KEY_ENTER) {
      answer ();
      *typed = 0;
    } else if (key == KEY_BACKSPACE) {
      drop_last_letter (typed);
    }
    return;
  }
  for (unsigned i = 0; i < 4; i++)
    if (key == step_keys[i][0] || key == step_keys[i][1])
      step (i);
  if (key == KEY_LEFT || key == KEY_Q || key == KEY_RIGHT || key == KEY_E)
    turn (key == KEY_LEFT || key == KEY_Q ? -1 : 1);
  else if (key == KEY_SPACE || key == KEY_U)
    make_move ((TwPlayMove){ .verb = key == KEY_U ? TW_PLAY_USE : TW_PLAY_SEARCH, .which = facing });
  else if ((key == KEY_ENTER && n_offers) || (key >= KEY_ONE && key < KEY_ONE + n_offers))
    make_move (offers[key == KEY_ENTER ? 0 : key - KEY_ONE].move);
  else if (key == KEY_F5)
    save ();
  else if (key == KEY_F9)
    restore ();
}

/* Drawing. */

static void
read_scenery (FILE *file)
{
  char line[LINE_BYTES];

  while (fgets (line, sizeof line, file)) {
    float numbers[sizeof (Piece) / sizeof (float)];
    char *at = line;

    line[strcspn (line, "\r\n")] = 0;
    if (*line == 'p') {
      textures = grow (textures, n_textures, sizeof *textures);
      textures[n_textures] = LoadTexture (line);
      SetTextureWrap (textures[n_textures++], TEXTURE_WRAP_CLAMP);
    } else if (*line && *line != '#') {
      for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        numbers[i] = strtof (at, &at);
      pieces = grow (pieces, n_pieces, sizeof *pieces);
      memcpy (&pieces[n_pieces], numbers, sizeof numbers);
      n_pieces += (int) pieces[n_pieces].picture < n_textures;
    }
  }
}

/* raylib's own font has only Latin letters. Yours is loaded with those, and with any others that the pack holds. */
static Font
load_font (void)
{
  static char is_used[0x10000];
  static int letters[sizeof is_used];
  int count = 0;

  if (!FileExists (FONT))
    return GetFontDefault ();
  for (size_t at = 0; at + 4 <= play.pack_size; at++)
    is_used[GetCodepointNext ((const char *) play.pack + at, &(int){ 0 }) % sizeof is_used] = 1;
  for (int letter = ' '; letter < (int) sizeof is_used; letter++)
    if (letter <= 0xff || is_used[letter])
      letters[count++] = letter;
  return LoadFontEx (FONT, TEXT_SIZE, letters, count);
}

static int
is_shown (const Piece *piece)
{
  TwPlayPlace at = { (unsigned) piece->x, (unsigned) piece->y, (unsigned) piece->floor };
  unsigned which = (unsigned) piece->which;
  int follows = (int) piece->follows, state = IDLE;

  if (follows == BY_GATE && tw_play_get_gate (&play, &at, which) == TW_PLAY_GATE_HIDDEN)
    state = HIDDEN;
  else if (follows == BY_GATE)
    state = tw_play_get_gate (&play, &at, which) == TW_PLAY_GATE_OPEN && !tw_play_is_unpaid (&play, &at, which);
  else if (follows != ALWAYS)
    state = follows == BY_SWITCH ? tw_play_get_key (&play, which) != 0 : tw_play_has_mark (&play, which);
  return state == (int) piece->state;
}

/* The copy of a tile that is nearest to the party, on a floor that wraps. */
static float
find_nearest (float along, unsigned party, float size)
{
  return size > 0 ? along - size * roundf ((along - (float) party) / size) : along;
}

/* The party's torch is worked out at each corner. */
static void
draw_piece (const Piece *piece, Vector3 tile, Vector3 eye, Vector3 right)
{
  float width = piece->width, height = piece->height;
  Vector3 middle = { tile.x + piece->at.x, piece->at.y, tile.z + piece->at.z };

  rlSetTexture (textures[(int) piece->picture].id);
  rlBegin (RL_QUADS);
  for (int i = 0; i < 4; i++) {
    float u = (float) (i >= 2), v = (float) (i == 1 || i == 2);
    const Vector3 corners[] = {
      { tile.x + u, 1 - v, tile.z },
      { tile.x + 1, 1 - v, tile.z + u },
      { tile.x + 1 - u, 1 - v, tile.z + 1 },
      { tile.x, 1 - v, tile.z + 1 - u },
      { tile.x + u, 0, tile.z + v },
      { tile.x + u, 1, tile.z + 1 - v },
      { middle.x + right.x * (u - 0.5F) * width, middle.y + (0.5F - v) * height,
        middle.z + right.z * (u - 0.5F) * width },
    };
    Vector3 corner = corners[(unsigned) piece->shape % 7];
    float away = hypotf (corner.x - eye.x, corner.z - eye.z), fade = fmaxf (0, fminf ((REACH - 1 - away) / 3, 1));
    float light =
      fade * (piece->bright > 0 ? 1 : fminf (1, 0.08F + 1.2F / (1 + away * away / 6))) * (piece->bright < 0 ? 0 : 1);

    rlColor3f (light, light * 0.93F, light * 0.82F);
    rlTexCoord2f (u, v);
    rlVertex3f (corner.x, corner.y, corner.z);
  }
  rlEnd ();
  rlSetTexture (0);
}

static void
draw_maze (Shader cutout)
{
  float left = stride * stride * (3 - 2 * stride), angle = ((float) facing + behind_turn * left) * PI / 2;
  Vector3 ahead = { sinf (angle), 0, -cosf (angle) }, right = { -ahead.z, 0, ahead.x };
  Vector3 party = { (float) place.x + 0.5F + behind_x * left, 0.5F, (float) place.y + 0.5F + behind_y * left };
  Vector3 eye = { party.x - 0.42F * ahead.x, 0.5F, party.z - 0.42F * ahead.z };
  int wraps = fact_is (TW_PLAY_OF_FLOOR, place.floor, "wrap", "true");
  float width = wraps ? strtof (fact (TW_PLAY_OF_FLOOR, place.floor, "width"), NULL) : 0;
  float height = wraps ? strtof (fact (TW_PLAY_OF_FLOOR, place.floor, "height"), NULL) : 0;

  BeginMode3D ((Camera3D){ eye, { eye.x + ahead.x, 0.5F, eye.z + ahead.z }, { 0, 1, 0 }, 62, CAMERA_PERSPECTIVE });
  BeginShaderMode (cutout);
  for (const Piece *piece = pieces; piece < pieces + n_pieces; piece++) {
    Vector3 tile = { find_nearest (piece->x, place.x, width), 0, find_nearest (piece->y, place.y, height) };
    float depth = (tile.x + piece->at.x - eye.x) * ahead.x + (tile.z + piece->at.z - eye.z) * ahead.z;

    if ((unsigned) piece->floor == place.floor && hypotf (tile.x - party.x, tile.z - party.z) < REACH &&
        ((int) piece->shape != SPRITE || depth > 0.55F) && is_shown (piece))
      draw_piece (piece, tile, party, right);
  }
  EndShaderMode ();
  EndMode3D ();
}

static int
measure (const char *text)
{
  return (int) MeasureTextEx (font, text, TEXT_SIZE, 2).x;
}

/* Wraps, at spaces if there are any, and returns where the next line goes. */
static int
draw_words (const char *text, int top, Color colour)
{
  char plain[LINE_BYTES], line[LINE_BYTES];
  size_t length = 0;

  /* The font may have no curled quotation marks. */
  for (; *text && length < LINE_BYTES - 1; text++) {
    int letter = GetCodepointNext (text, &(int){ 0 }), is_quote = letter >= 0x2018 && letter <= 0x201d;

    plain[length++] = (char) (!is_quote ? *text : letter < 0x201c ? '\'' : '"');
    text += is_quote ? 2 : 0;
  }
  plain[length] = 0;
  for (text = plain; *text; text += *text == ' ' || *text == '\n', top += TEXT_SIZE + 6) {
    snprintf (line, sizeof line, "%.*s", (int) strcspn (text, "\n"), text);
    while (measure (line) > GetScreenWidth () - 32 && strlen (line) > 4) {
      if (strrchr (line, ' '))
        *strrchr (line, ' ') = 0;
      else
        drop_last_letter (line);
    }
    text += strlen (line);
    DrawRectangle (10, top - 3, measure (line) + 12, TEXT_SIZE + 6, Fade (BLACK, 0.7F));
    DrawTextEx (font, line, (Vector2){ 16, (float) top }, TEXT_SIZE, 2, colour);
  }
  return top;
}

static void
draw_texts (void)
{
  int top =
    draw_words (TextFormat ("%s, facing %s", fact (TW_PLAY_OF_FLOOR, place.floor, "name"), sides[facing]), 12, SKYBLUE);

  for (int i = 0; i < N_LINES; i++)
    top = draw_words (lines[i], top, i == N_LINES - 1 ? RAYWHITE : GRAY);
  if (in_fight || has_riddle ())
    top = draw_words (in_fight ? "Enter: Fight!" : TextFormat ("Your answer: %s_", typed), top, GOLD);
  for (int i = 0; i < n_offers && !in_fight; i++)
    top = draw_words (TextFormat ("%d: %s", i + 1, offers[i].label), top, GOLD);
  draw_words ("Arrows move, Space searches, U uses, Enter accepts, F5 saves, F9 restores", GetScreenHeight () - 30,
              GRAY);
}

int
main (void)
{
  /* Leaves out the clear pixels, so that nothing has to be sorted. */
  static const char *const cutout_source =
    "#version 330\n"
    "in vec2 fragTexCoord; in vec4 fragColor; uniform sampler2D texture0; out vec4 colour;"
    "void main () { colour = texture (texture0, fragTexCoord) * fragColor;"
    "if (colour.a < 0.5) discard; }";
  FILE *scenery = fopen ("scenery.txt", "r");
  unsigned char *pack, *game;
  Shader cutout;
  int size = 0;

  SetTraceLogLevel (LOG_WARNING);
  pack = LoadFileData ("adventure.pack", &size);
  if (!scenery || !pack || !tw_play_open (&play, pack, (size_t) size) || !(game = malloc (play.game_size))) {
    fprintf (stderr, "Run this in the folder of adventure.pack and scenery.txt.\n");
    return 2;
  }
  SetConfigFlags (FLAG_WINDOW_RESIZABLE);
  InitWindow (1024, 640, fact (TW_PLAY_OF_ADVENTURE, 0, "title"));
  SetTargetFPS (60);
  cutout = LoadShaderFromMemory (NULL, cutout_source);
  font = load_font ();
  read_scenery (scenery);
  fclose (scenery);

  play.tell = hear;
  tw_play_start (&play, game);
  list_offers ();
  make_move (offers[0].move);
  while (!WindowShouldClose ()) {
    read_letters ();
    for (int key; (key = GetKeyPressed ()) != 0;)
      press (key);
    stride = fmaxf (0, stride - GetFrameTime () / STRIDE_SECONDS);
    BeginDrawing ();
    ClearBackground (BLACK);
    draw_maze (cutout);
    draw_texts ();
    EndDrawing ();
  }
  CloseWindow ();
  return 0;
}
