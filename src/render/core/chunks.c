#include "render/core/chunks.h"

#include <string.h>

#define CHUNK_SIDE 128

/* A signature takes in two tiles all round, which from this size on is much of the view. But then a chunk has so few
 * tiles that planning it costs little, and the plan says whether it really changed. */
#define CELL_FOR_PLANS 40

typedef struct {
  cairo_surface_t *picture;
  GByteArray *signature;
  GBytes *plan;
} Chunk;

struct _TwChunks {
  TwPainter *painter;
  GHashTable *chunks; /* packed column and row → Chunk */
  GByteArray *scratch;
};

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  cairo_surface_destroy (chunk->picture);
  g_byte_array_unref (chunk->signature);
  g_clear_pointer (&chunk->plan, g_bytes_unref);
  g_free (chunk);
}

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, chunk_free);
}

TwChunks *
tw_chunks_new (void)
{
  TwChunks *self = g_new0 (TwChunks, 1);

  self->chunks = table_new ();
  self->scratch = g_byte_array_new ();
  return self;
}

void
tw_chunks_free (TwChunks *self)
{
  g_clear_pointer (&self->painter, tw_painter_free);
  g_hash_table_unref (self->chunks);
  g_byte_array_unref (self->scratch);
  g_free (self);
}

static Chunk *
take_chunk (TwChunks *self, const TwScene *scene, gpointer key, TwRect pixels)
{
  Chunk *chunk = g_hash_table_lookup (self->chunks, key);
  GByteArray *signature = g_byte_array_set_size (self->scratch, 0);
  const int size[] = { scene->columns, scene->rows };
  int cell = tw_painter_get_cell (self->painter);
  g_autoptr (GBytes) old_plan = NULL;

  if (chunk) {
    g_hash_table_steal (self->chunks, key);
  } else {
    chunk = g_new0 (Chunk, 1);
    chunk->signature = g_byte_array_new ();
  }
  g_byte_array_append (signature, (const guint8 *) size, sizeof size);
  scene->sign (scene, tw_scene_get_tiles_near (scene, pixels, cell), signature);
  if (chunk->signature->len == signature->len && memcmp (chunk->signature->data, signature->data, signature->len) == 0)
    return chunk;

  self->scratch = chunk->signature;
  chunk->signature = signature;
  old_plan = chunk->plan;
  chunk->plan = cell >= CELL_FOR_PLANS ? tw_scene_plan (scene, self->painter, pixels) : NULL;
  if (!old_plan || !g_bytes_equal (old_plan, chunk->plan)) {
    cairo_surface_destroy (chunk->picture);
    chunk->picture = tw_scene_render (scene, self->painter, pixels);
  }
  return chunk;
}

void
tw_chunks_show (TwChunks *self, const TwScene *scene, const TwTheme *theme, int cell, TwRect visible, TwChunkFunc visit,
                gpointer user_data)
{
  TwRect map = tw_rect_grow ((TwRect){ 0, 0, scene->columns * cell, scene->rows * cell }, cell);
  TwRect wanted = tw_rect_intersect (visible, map);
  TwPoint first = { (wanted.x - map.x) / CHUNK_SIDE, (wanted.y - map.y) / CHUNK_SIDE };
  TwPoint last = { (wanted.x + wanted.width - 1 - map.x) / CHUNK_SIDE,
                   (wanted.y + wanted.height - 1 - map.y) / CHUNK_SIDE };
  TwRect range = tw_rect_is_empty (wanted) ? wanted : tw_rect_from_corners (first, last);
  GHashTable *shown = table_new ();

  if (!self->painter || tw_painter_get_theme (self->painter) != theme || tw_painter_get_cell (self->painter) != cell) {
    g_clear_pointer (&self->painter, tw_painter_free);
    self->painter = tw_painter_new (theme, cell);
    g_hash_table_remove_all (self->chunks);
  }

  TW_FOR_EACH_POINT (at, range) {
    gpointer key = GINT_TO_POINTER (at.y << 16 | at.x);
    TwRect pixels = { map.x + at.x * CHUNK_SIDE, map.y + at.y * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE };
    Chunk *chunk = take_chunk (self, scene, key, pixels);

    g_hash_table_insert (shown, key, chunk);
    visit (chunk->picture, pixels, user_data);
  }
  g_hash_table_unref (self->chunks);
  self->chunks = shown;
}
