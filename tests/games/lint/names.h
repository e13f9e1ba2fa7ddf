/* Stands in for an export's names.h while clang-tidy reads fights.c and the export's example.c. */

#define TW_BIG_ENDIAN 0
#define TW_TILESETS_STRIDE 128
#define TW_MAPS_COUNT 2
#define TW_ZONES_COUNT 2
#define TW_POOLS_COUNT 2
#define TW_START_ZONE 1
#define TW_START_X 0
#define TW_START_Y 0

extern const unsigned char tw_sets[], tw_flags[], tw_maps_at[], tw_maps_ends[], tw_circles_at[], tw_circles_ends[];
extern const unsigned char tw_zones[], tw_zones_at[], tw_zones_ends[], tw_exits_at[], tw_exits_ends[];
extern const unsigned char tw_fights[], tw_pools_at[], tw_pools_ends[];
