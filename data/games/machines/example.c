/* Prints the zone where the party starts, follows an exit, finds the fight for a tile, and prints that fight, from the
 * files of a Thinwall export for an 8-bit machine. README.md gives the commands that run it, and every layout. This
 * file is yours to change.
 *
 * SPDX-License-Identifier: MIT */

#include "names.h"
#define TW_FIGHT_IMPLEMENTATION
#include "thinwall-fight.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLOCKS 1
#define NEEDS_BOAT 8
#define NO_ZONE 65535U
#define NO_FIGHT 65535U
#define MAZE 32768U

/* To see another zone or battlemap, put its constant from names.h here, such as TW_ZONE_VALE or TW_MAP_FOREST_GLADE.
 * Those count from 0, where the editor counts from 1. */
#ifndef ZONE
#define ZONE TW_START_ZONE
#endif
#ifndef MAP
#define MAP NO_FIGHT
#endif

/* Prints a zone's or a battlemap's constant, and what the editor calls it. A game has no need of either, so they are in
 * no table, and this reads them from names.h. */
static void
print_name (const char *prefix, unsigned item)
{
  static char line[200];
  FILE *file = fopen ("names.h", "r");

  while (file && fgets (line, sizeof line, file)) {
    if (strncmp (line, "#define ", 8) == 0 && strncmp (line + 8, prefix, strlen (prefix)) == 0 && item-- == 0) {
      const char *comment = strchr (line, '*') + 2;

      printf ("%.*s (%.*s)", (int) strcspn (line + 8, " "), line + 8, (int) strcspn (comment, "*") - 1, comment);
      break;
    }
  }
  if (file)
    fclose (file);
}

/* A game would page the bank in. Reading its file up to the item works with banks of any size. */
static FILE *
open_item (const char *kind, const unsigned char *ends, const unsigned char *offsets, unsigned item)
{
  unsigned offset = tw_fight_word (offsets, item);
  char name[24];
  FILE *file;

  sprintf (name, "%s_%u.bin", kind, tw_fight_bank (ends, item));
  file = fopen (name, "rb");
  if (!file) {
    printf ("Cannot open %s. Run this in the exported folder.\n", name);
    exit (EXIT_FAILURE);
  }
  for (; offset; --offset)
    fgetc (file);
  return file;
}

#if TW_ZONES_COUNT
typedef struct {
  unsigned zone, x, y;
} Place;

static unsigned
read_word (FILE *file)
{
  unsigned char bytes[2];

  bytes[0] = (unsigned char) fgetc (file);
  bytes[1] = (unsigned char) fgetc (file);
  return tw_fight_word (bytes, 0);
}

/* If a place has an exit, moves it to the far end and returns 1. The zone may then be MAZE plus an entrance. */
static int
follow_exit (Place *place)
{
  FILE *file = open_item ("exits", tw_exits_ends, tw_exits_at, place->zone);
  unsigned count = read_word (file);
  unsigned char way[6];

  for (; count && fread (way, sizeof way, 1, file); --count) {
    if (way[0] == place->x && way[1] == place->y) {
      place->zone = tw_fight_word (way, 1);
      place->x = way[4];
      place->y = way[5];
      break;
    }
  }
  fclose (file);
  return count != 0;
}

/* The battlemap for a fight at a place, or NO_FIGHT. `roll` is any random number. */
static unsigned
choose_map (const Place *place, unsigned roll)
{
#if TW_POOLS_COUNT
  unsigned width = tw_fight_word (tw_zones, place->zone * 4), tileset = tw_fight_word (tw_zones, place->zone * 4 + 2);
  FILE *file = open_item ("zones", tw_zones_ends, tw_zones_at, place->zone);
  unsigned skip, pool, map;

  for (skip = place->y * width + place->x; skip; --skip)
    fgetc (file);
  pool = tw_fight_word (tw_fights, tileset * 128 + (fgetc (file) & 127));
  fclose (file);
  if (pool == NO_FIGHT)
    return NO_FIGHT;

  file = open_item ("pools", tw_pools_ends, tw_pools_at, pool);
  for (skip = roll % read_word (file); skip; --skip)
    read_word (file);
  map = read_word (file);
  fclose (file);
  return map;
#else
  (void) place;
  (void) roll;
  return NO_FIGHT;
#endif
}

/* What a game does after each step. Returns the battlemap to fight on, or NO_FIGHT. */
static unsigned
step_on (Place *party)
{
  unsigned map = NO_FIGHT;

  printf ("A step to %u, %u ", party->x, party->y);
  if (follow_exit (party)) {
    if (party->zone >= MAZE) {
      printf ("leads to entrance %u of the maze", party->zone - MAZE);
    } else {
      printf ("leads to %u, %u in ", party->x, party->y);
      print_name ("TW_ZONE_", party->zone);
    }
  } else if ((map = choose_map (party, 1)) != NO_FIGHT) {
    printf ("starts a fight on ");
    print_name ("TW_MAP_", map);
  } else {
    printf ("meets nothing");
  }
  putchar ('\n');
  return map;
}

static void
try_first_exit (unsigned zone)
{
  FILE *file = open_item ("exits", tw_exits_ends, tw_exits_at, zone);
  unsigned count = read_word (file);
  Place party;

  party.zone = zone;
  party.x = fgetc (file);
  party.y = fgetc (file);
  fclose (file);
  if (count)
    step_on (&party);
}

/* Steps on the first tile that has fights, if there is one. */
static unsigned
try_first_fight (unsigned zone)
{
  unsigned width = tw_fight_word (tw_zones, zone * 4), height = tw_fight_word (tw_zones, zone * 4 + 1);
  unsigned first = tw_fight_word (tw_zones, zone * 4 + 2) * 128;
  FILE *file = open_item ("zones", tw_zones_ends, tw_zones_at, zone);
  Place party;

  party.zone = zone;
  for (party.y = 0; party.y < height; ++party.y) {
    for (party.x = 0; party.x < width; ++party.x) {
      if (tw_fight_word (tw_fights, first + (fgetc (file) & 127)) != NO_FIGHT) {
        fclose (file);
        return step_on (&party);
      }
    }
  }
  fclose (file);
  return NO_FIGHT;
}

static void
print_zone (unsigned zone)
{
  unsigned start = TW_START_ZONE;
  unsigned width = tw_fight_word (tw_zones, zone * 4), height = tw_fight_word (tw_zones, zone * 4 + 1);
  const unsigned char *flags = tw_flags + tw_fight_word (tw_zones, zone * 4 + 2) * TW_TILESETS_STRIDE;
  FILE *file = open_item ("zones", tw_zones_ends, tw_zones_at, zone);
  unsigned x, y;

  print_name ("TW_ZONE_", zone);
  puts (zone == start ? ", where the party is @" : "");
  for (y = 0; y < height; ++y) {
    for (x = 0; x < width; ++x) {
      unsigned char terrain = flags[fgetc (file) & 127];

      if (zone == start && x == TW_START_X && y == TW_START_Y)
        putchar ('@');
      else
        putchar (terrain & NEEDS_BOAT ? '~' : terrain & BLOCKS ? '#' : '.');
    }
    putchar ('\n');
  }
  fclose (file);
}
#endif

#if TW_MAPS_COUNT
/* These hold any shape of map, and `item` any map's bytes or circles. */
static unsigned char tiles[32 * 32], occupied[16 * 16], item[32 * 32 + 32];
static char picture[16 * 16];
static TwFightState fight;

static const unsigned char *
read_item (FILE *file)
{
  if (!fread (item, 1, sizeof item, file))
    exit (EXIT_FAILURE);
  fclose (file);
  return item;
}

static void
print_fight (unsigned map, unsigned party, unsigned enemies, unsigned seed)
{
  const unsigned char *set = tw_fight_set (tw_sets, map);
  const unsigned char *flags = tw_flags + tw_fight_word (set, 2) * TW_TILESETS_STRIDE;
  int i;

  fight.occupied = occupied;
  tw_fight_decode (&fight, set, flags, read_item (open_item ("maps", tw_maps_ends, tw_maps_at, map)), tiles);
  for (i = 0; i < fight.columns * fight.rows; ++i)
    picture[i] = occupied[i] ? '#' : '.';

  tw_fight_begin (&fight, read_item (open_item ("circles", tw_circles_ends, tw_circles_at, map)), party, enemies,
                  TW_FIGHT_NORMAL, seed);
  while (tw_fight_next (&fight))
    if (fight.how != TW_FIGHT_UNPLACED)
      picture[fight.y * fight.columns + fight.x] = fight.side ? 'E' : 'P';

  print_name ("TW_MAP_", map);
  puts (", with the party as P and the enemies as E");
  for (i = 0; i < fight.rows; ++i)
    printf ("%.*s\n", fight.columns, picture + i * fight.columns);
}
#endif

int
main (int argc, char **argv)
{
  unsigned met = NO_FIGHT, chosen = MAP;
#if TW_ZONES_COUNT
  unsigned zone = ZONE;

  if (zone == NO_ZONE)
    zone = 0;
  print_zone (zone);
  try_first_exit (zone);
  met = try_first_fight (zone);
#endif
  if (chosen != NO_FIGHT)
    met = chosen;
#if TW_MAPS_COUNT
  {
    char *end = "";
    unsigned long map = argc > 1 ? strtoul (argv[1], &end, 10) : met == NO_FIGHT ? 0 : met;

    if (*end || map >= TW_MAPS_COUNT) {
      printf ("The battlemaps are numbered from 0 to %u.\n", TW_MAPS_COUNT - 1);
      return EXIT_FAILURE;
    }
    print_fight ((unsigned) map, 4, 4, 1);
  }
#else
  (void) met;
  (void) argc;
  (void) argv;
#endif
  return EXIT_SUCCESS;
}
