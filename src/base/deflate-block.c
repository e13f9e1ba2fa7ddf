#include "base/deflate-block.h"

#include <stdlib.h>
#include <string.h>

#define N_LITERALS 286
#define N_DISTANCES 30
#define END_OF_BLOCK 256
#define LONGEST_CODE 15

/* No token takes more: 15 + 5 bits for a length and 15 + 13 for a distance. */
#define MOST_TOKEN_BYTES 6
#define MOST_HEADER_BYTES 200

typedef struct {
  guint counts[N_LITERALS];
  guint16 codes[N_LITERALS];
  guint8 lengths[N_LITERALS];
} Alphabet;

/* A length or a distance: a symbol, and the bits that follow its code. */
typedef struct {
  guint symbol, extra, n_extra;
} Split;

typedef struct {
  guint8 *at;
  guint64 bits;
  int n_bits;
} Writer;

/* Symbols come in groups of 1 << `group_bits`, and each group after the second covers twice as much as the last. */
static inline Split
split (guint value, guint group_bits)
{
  guint n_extra = g_bit_storage (value | 1U << group_bits) - 1 - group_bits;

  return (Split){ (n_extra << group_bits) + (value >> n_extra), value & ((1U << n_extra) - 1), n_extra };
}

static inline Split
split_length (guint32 token)
{
  guint length = token >> 16 & 0x1ff;
  Split parts = length == TW_DEFLATE_LONGEST ? (Split){ 28, 0, 0 } : split (length - 3, 2);

  parts.symbol += END_OF_BLOCK + 1;
  return parts;
}

static inline Split
split_distance (guint32 token)
{
  return split (token & 0xffff, 1);
}

/* Takes up to 56 bits, and may touch the eight bytes from `at`. */
static inline void
put (Writer *writer, guint64 bits, int count)
{
  guint64 ordered = GUINT64_TO_LE (writer->bits |= bits << writer->n_bits);

  memcpy (writer->at, &ordered, sizeof ordered);
  writer->n_bits += count;
  writer->at += writer->n_bits >> 3;
  writer->bits >>= writer->n_bits & ~7;
  writer->n_bits &= 7;
}

static guint
reverse (guint code, int length)
{
  guint reversed = 0;

  for (int i = 0; i < length; i++)
    reversed = reversed << 1 | (code >> i & 1);
  return reversed;
}

static int
compare_keys (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) - (*(const guint64 *) a < *(const guint64 *) b);
}

/* Huffman's method, with each count raised by `boost`. Returns the longest length. */
static int
find_lengths (Alphabet *alphabet, const guint64 *sorted, int n_used, guint boost)
{
  guint64 weights[2 * N_LITERALS] = { 0 };
  int parents[2 * N_LITERALS] = { 0 }, depths[2 * N_LITERALS] = { 0 };
  int leaf = 0, branch = n_used, longest = 0;

  for (int i = 0; i < n_used; i++)
    weights[i] = (sorted[i] >> 16) + boost;
  for (int node = n_used; node < 2 * n_used - 1; node++) {
    for (int child = 0; child < 2; child++) {
      int lightest = leaf < n_used && (branch == node || weights[leaf] <= weights[branch]) ? leaf++ : branch++;

      weights[node] += weights[lightest];
      parents[lightest] = node;
    }
  }
  for (int node = 2 * n_used - 3; node >= 0; node--)
    depths[node] = depths[parents[node]] + 1;
  for (int i = 0; i < n_used; i++) {
    alphabet->lengths[sorted[i] & 0xffff] = (guint8) depths[i];
    longest = MAX (longest, depths[i]);
  }
  return longest;
}

/* The first two symbols always get a code, so that there is a tree. Evening out the counts makes it shallower. */
static void
make_codes (Alphabet *alphabet, int n_symbols)
{
  guint64 sorted[N_LITERALS];
  guint boost = 0, code = 0;
  int n_used = 0;

  for (int symbol = 0; symbol < n_symbols; symbol++)
    if (alphabet->counts[symbol] || symbol < 2)
      sorted[n_used++] = (guint64) alphabet->counts[symbol] << 16 | (guint) symbol;
  qsort (sorted, n_used, sizeof *sorted, compare_keys);
  while (find_lengths (alphabet, sorted, n_used, boost) > LONGEST_CODE)
    boost = 2 * boost + 1;
  for (int length = 1; length <= LONGEST_CODE; length++, code <<= 1)
    for (int symbol = 0; symbol < n_symbols; symbol++)
      if (alphabet->lengths[symbol] == length)
        alphabet->codes[symbol] = (guint16) reverse (code++, length);
}

static void
count_symbols (const guint32 *tokens, guint n_tokens, Alphabet *literals, Alphabet *distances)
{
  for (guint i = 0; i < n_tokens; i++) {
    guint32 token = tokens[i];

    if (token >> 31) {
      literals->counts[split_length (token).symbol]++;
      distances->counts[split_distance (token).symbol]++;
    } else {
      literals->counts[token & 255]++;
      literals->counts[token >> 8 & 255] += !(token >> 30);
      literals->counts[token >> 16 & 255] += !(token >> 30);
    }
  }
  literals->counts[END_OF_BLOCK] = 1;
}

/* Every length is spelled in four bits. The three codes for repeats, which come first in their list, go unused. */
static void
put_header (Writer *writer, const Alphabet *literals, const Alphabet *distances, gboolean last)
{
  put (writer, (last ? 1 : 0) | 2 << 1, 3);
  put (writer, (N_LITERALS - 257) | (N_DISTANCES - 1) << 5 | (19 - 4) << 10, 14);
  for (int i = 0; i < 19; i++)
    put (writer, i < 3 ? 0 : 4, 3);
  for (int i = 0; i < N_LITERALS + N_DISTANCES; i++)
    put (writer, reverse (i < N_LITERALS ? literals->lengths[i] : distances->lengths[i - N_LITERALS], 4), 4);
}

/* Puts a symbol before the bits that are gathered so far. */
static inline void
prepend (guint64 *bits, int *count, const Alphabet *alphabet, Split parts)
{
  *bits = (*bits << parts.n_extra | parts.extra) << alphabet->lengths[parts.symbol] | alphabet->codes[parts.symbol];
  *count += (int) parts.n_extra + alphabet->lengths[parts.symbol];
}

void
tw_deflate_block (TwDeflateStream *stream, const guint32 *tokens, guint n_tokens, gboolean last)
{
  Alphabet literals = { 0 }, distances = { 0 };
  guint start = stream->output->len;
  Writer writer;

  count_symbols (tokens, n_tokens, &literals, &distances);
  make_codes (&literals, N_LITERALS);
  make_codes (&distances, N_DISTANCES);

  g_byte_array_set_size (stream->output, start + MOST_HEADER_BYTES + n_tokens * MOST_TOKEN_BYTES);
  writer = (Writer){ stream->output->data + start, stream->bits, stream->n_bits };
  put_header (&writer, &literals, &distances, last);
  for (guint i = 0; i < n_tokens; i++) {
    guint32 token = tokens[i];
    guint64 bits = 0;
    int count = 0;

    if (token >> 31) {
      prepend (&bits, &count, &distances, split_distance (token));
      prepend (&bits, &count, &literals, split_length (token));
    } else {
      prepend (&bits, &count, &literals, (Split){ token & 255, 0, 0 });
      if (!(token >> 30)) {
        prepend (&bits, &count, &literals, (Split){ token >> 8 & 255, 0, 0 });
        prepend (&bits, &count, &literals, (Split){ token >> 16, 0, 0 });
      }
    }
    put (&writer, bits, count);
  }
  put (&writer, literals.codes[END_OF_BLOCK], literals.lengths[END_OF_BLOCK]);
  if (last)
    put (&writer, 0, -writer.n_bits & 7);
  g_byte_array_set_size (stream->output, (guint) (writer.at - stream->output->data));
  stream->bits = writer.bits;
  stream->n_bits = writer.n_bits;
}
