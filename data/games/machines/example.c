/* Prints the zone where the party starts, and a fight on a battlemap, from the files of a Thinwall export for an 8-bit
 * machine. README.md gives the commands that run it, and every layout. This file is yours to change.
 *
 * SPDX-License-Identifier: MIT */

#include "names.h"
#define TW_FIGHT_IMPLEMENTATION
#include "thinwall-fight.h"

#include <stdio.h>
#include <stdlib.h>

#define BLOCKS 1
#define NEEDS_BOAT 8
#define NO_ZONE 65535U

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
static void
print_zone (void)
{
  unsigned start = TW_START_ZONE, zone = start == NO_ZONE ? 0 : start;
  unsigned width = tw_fight_word (tw_zones, zone * 4), height = tw_fight_word (tw_zones, zone * 4 + 1);
  const unsigned char *flags = tw_flags + tw_fight_word (tw_zones, zone * 4 + 2) * TW_TILESETS_STRIDE;
  FILE *file = open_item ("zones", tw_zones_ends, tw_zones_at, zone);
  unsigned x, y;

  printf ("Zone %u%s\n", zone, zone == start ? ", where the party is @" : "");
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

  printf ("Battlemap %u, with the party as P and the enemies as E\n", map);
  for (i = 0; i < fight.rows; ++i)
    printf ("%.*s\n", fight.columns, picture + i * fight.columns);
}
#endif

int
main (int argc, char **argv)
{
#if TW_ZONES_COUNT
  print_zone ();
#endif
#if TW_MAPS_COUNT
  {
    char *end = "";
    unsigned long map = argc > 1 ? strtoul (argv[1], &end, 10) : 0;

    if (*end || map >= TW_MAPS_COUNT) {
      printf ("The battlemaps are numbered from 0 to %u.\n", TW_MAPS_COUNT - 1);
      return EXIT_FAILURE;
    }
    print_fight ((unsigned) map, 4, 4, 1);
  }
#else
  (void) argc;
  (void) argv;
#endif
  return EXIT_SUCCESS;
}
