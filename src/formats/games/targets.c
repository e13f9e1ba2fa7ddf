#include "formats/games/targets.h"

#include "base/error.h"
#include "base/file-io.h"
#include "formats/games/game-json.h"
#include "formats/games/game-pack.h"
#include "formats/machines/machine-export.h"
#include "game-resources.h"

#define RESOURCES "/io/github/thinwall/Thinwall/games/"

GBytes *
tw_games_read (const char *path)
{
  g_autofree char *resource = g_strconcat (RESOURCES, path, NULL);
  GBytes *bytes = g_resource_lookup_data (tw_games_get_resource (), resource, 0, NULL);

  g_assert (bytes);
  return bytes;
}

const char *const tw_web_modules[] = { "words.js",   "assets.js", "scenery.js", "view.js",
                                       "automap.js", "party.js",  "main.js",    NULL };

gboolean
tw_games_check_size (const TwAdventure *adventure, int first_floor, int n_floors, GError **error)
{
  int count = 0;

  for (int index = first_floor; index < first_floor + n_floors; index++)
    count += tw_adventure_get_floor (adventure, index)->width * tw_adventure_get_floor (adventure, index)->height;
  return count <= TW_MAX_GAME_TILES ||
         tw_fail (error, TW_ERROR_LIMIT, _ ("this is %d tiles, and a game holds %d at most"), count, TW_MAX_GAME_TILES);
}

gboolean
tw_games_check (const TwAdventure *adventure, GError **error)
{
  if (!tw_games_check_size (adventure, 0, tw_adventure_count_floors (adventure), error))
    return FALSE;
  for (int i = 0; i < (int) adventure->entrances->len; i++)
    if (tw_adventure_get_landing (adventure, tw_adventure_get_entrance (adventure, i)->at) == TW_LANDING_OPEN)
      return TRUE;
  return tw_fail (error, TW_ERROR_INVALID, _ ("a game needs an entrance on an open tile, for the party to start at"));
}

/* `paths` are under data/games/SOURCE, and NULL-terminated. */
static void
add_sources (TwFolder *folder, const char *source, TwFileRole role, const char *const *paths)
{
  for (; *paths; paths++) {
    g_autofree char *path = g_strconcat (source, "/", *paths, NULL);

    tw_folder_add (folder, *paths, role, tw_games_read (path));
  }
}

#define PATHS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static gboolean
add_adventure (TwFolder *folder, const TwAdventure *adventure, GError **error)
{
  g_autoptr (TwAlbum) album = tw_album_new (adventure);

  if (!tw_games_check (adventure, error))
    return FALSE;
  tw_folder_add (folder, "adventure.json", TW_FILE_EXPORTED, tw_game_write_json (adventure, album, TW_GAME_WHOLE));
  tw_album_add_to (album, folder);
  add_sources (folder, "docs", TW_FILE_EXPORTED, PATHS ("adventure.schema.json"));
  return TRUE;
}

static gboolean
fill_web (TwFolder *folder, const TwAdventure *adventure, G_GNUC_UNUSED const TwFormatOptions *options, GError **error)
{
  add_sources (folder, "web", TW_FILE_EXPORTED, PATHS ("thinwall.js"));
  add_sources (folder, "web", TW_FILE_STARTER,
               PATHS ("README.md", "package.json", "replay.js", "index.html", "game.css"));
  add_sources (folder, "web", TW_FILE_STARTER, tw_web_modules);
  return add_adventure (folder, adventure, error);
}

static gboolean
fill_godot (TwFolder *folder, const TwAdventure *adventure, G_GNUC_UNUSED const TwFormatOptions *options,
            GError **error)
{
  add_sources (folder, "godot", TW_FILE_EXPORTED,
               PATHS ("addons/thinwall/dungeon.gd", "addons/thinwall/game.gd", "addons/thinwall/party.gd",
                      "addons/thinwall/pieces.gd", "addons/thinwall/thing.gd"));
  add_sources (folder, "godot", TW_FILE_STARTER,
               PATHS ("README.md", "project.godot", "main.tscn", "main.gd", "replay.gd"));
  return add_adventure (folder, adventure, error);
}

static gboolean
fill_c (TwFolder *folder, const TwAdventure *adventure, G_GNUC_UNUSED const TwFormatOptions *options, GError **error)
{
  g_autoptr (TwAlbum) album = tw_album_new (adventure);

  if (!tw_games_check (adventure, error))
    return FALSE;
  tw_folder_add (folder, "adventure.pack", TW_FILE_EXPORTED, tw_game_write_pack (adventure));
  tw_folder_add (folder, "scenery.txt", TW_FILE_EXPORTED, tw_game_write_scenery (album));
  tw_album_add_to (album, folder);
  add_sources (folder, "play", TW_FILE_EXPORTED, PATHS ("thinwall-play.h"));
  add_sources (folder, "c", TW_FILE_STARTER, PATHS ("README.md", "replay.c", "crawler.c"));
  return TRUE;
}

static void
add_exported (const char *path, GBytes *bytes, gpointer folder)
{
  tw_folder_add (folder, path, TW_FILE_EXPORTED, bytes);
}

static gboolean
fill_machine (TwFolder *folder, TwMachine machine, const TwAdventure *adventure, const TwFormatOptions *options,
              GError **error)
{
  add_exported ("README.md", tw_games_read ("docs/reference/machine-files.md"), folder);
  add_sources (folder, "play", TW_FILE_EXPORTED, PATHS ("thinwall-fight.h"));
  add_sources (folder, "machines", TW_FILE_STARTER, PATHS ("example.c"));
  return tw_machine_export (machine, adventure, options, add_exported, folder, error);
}

static const TwTarget web = { "web", N_ ("The Web"), N_ ("The game as JavaScript modules, to build on"),
                              .fill = fill_web };
static const TwTarget godot = { "godot", N_ ("Godot 4"), N_ ("A project that runs as it is, with an add-on"),
                                .fill = fill_godot };
static const TwTarget c = { "c", N_ ("C and raylib"), N_ ("The rules as one C89 header, and a game for raylib"),
                            .fill = fill_c };
static const TwTarget ti99 = { "ti99", N_ ("TI-99/4A"), N_ ("Zones, battlemaps and tiles, for xas99 or C"),
                               .machine = TW_MACHINE_TI99 };
static const TwTarget c64 = { "c64", N_ ("Commodore 64"), N_ ("Zones, battlemaps and tiles, for ca65 or C"),
                              .machine = TW_MACHINE_C64 };
static const TwTarget spectrum = { "spectrum", N_ ("ZX Spectrum"), N_ ("Zones, battlemaps and tiles, for z80asm or C"),
                                   .machine = TW_MACHINE_SPECTRUM };

const TwTarget *const tw_targets[] = { &web, &godot, &c, &ti99, &c64, &spectrum, NULL };

const TwTarget *
tw_target_find (const char *id)
{
  for (const TwTarget *const *target = tw_targets; *target; target++)
    if (g_ascii_strcasecmp ((*target)->id, id) == 0)
      return *target;
  return NULL;
}

const TwTarget *
tw_target_guess (const TwAdventure *adventure)
{
  const TwTarget *guess = NULL;

  if (!tw_adventure_is_world_alone (adventure))
    return tw_targets[0];
  for (const TwTarget *const *each = tw_targets; *each; each++)
    if ((*each)->machine != TW_MACHINE_NONE &&
        (!guess || (*each)->machine == tw_adventure_get_zone (adventure, 0)->tileset->machine))
      guess = *each;
  return guess;
}

TwFolder *
tw_target_prepare (const TwTarget *self, GFile *place, const TwAdventure *adventure, const TwFormatOptions *options,
                   GError **error)
{
  g_autoptr (TwFolder) folder = tw_folder_new (self->id);

  if (self->fill ? !self->fill (folder, adventure, options, error)
                 : !fill_machine (folder, self->machine, adventure, options, error))
    return NULL;
  if (tw_folder_prepare (folder, place, options->cancellable, error))
    return g_steal_pointer (&folder);
  tw_file_prefix_error (place, error);
  return NULL;
}
