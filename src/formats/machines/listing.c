#include "formats/machines/listing.h"

#include "formats/core/battle-choice.h"

#include <string.h>

/* cc65 takes 64 characters, and a map's name has two such parts, each perhaps with a number. */
#define LONGEST_PART 20
#define LONGEST_BUILT_IN 26
#define LONGEST_QUOTE 32
#define NOTICE "Exported by Thinwall; README.md gives the layouts."

/* Each is what stands after a name, but for the first three. */
typedef struct {
  const char *extension, *comment, *align;
  const char *equals, *includes;
} Syntax;

static const Syntax syntaxes[TW_N_MACHINES] = {
  [TW_MACHINE_TI99] = { "a99", "*", "       EVEN\n", " EQU ", " BCOPY " },
  [TW_MACHINE_C64] = { "inc", ";", "", " = ", ": .incbin " },
  [TW_MACHINE_SPECTRUM] = { "asm", ";", "", ": equ ", ": incbin " },
};

struct _TwListing {
  const Syntax *syntax;
  GString *constants, *tables; /* for the assembler */
  GString *header, *source;
  GHashTable *taken;
};

TwListing *
tw_listing_new (TwMachine machine)
{
  TwListing self = {
    &syntaxes[machine],
    g_string_new (NULL),
    g_string_new (NULL),
    g_string_new ("/* " NOTICE " */\n\n#ifndef THINWALL_NAMES_H\n#define THINWALL_NAMES_H\n"),
    g_string_new ("/* " NOTICE " */\n\n#include \"names.h\"\n"),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  g_string_printf (self.constants, "%s " NOTICE "\n", self.syntax->comment);
  g_string_printf (self.tables, "%s " NOTICE "\n\n%s", self.syntax->comment, self.syntax->align);
  return g_memdup2 (&self, sizeof self);
}

void
tw_listing_free (TwListing *self)
{
  g_string_free (self->constants, TRUE);
  g_string_free (self->tables, TRUE);
  g_string_free (self->header, TRUE);
  g_string_free (self->source, TRUE);
  g_hash_table_unref (self->taken);
  g_free (self);
}

void
tw_listing_add_heading (TwListing *self, const char *heading)
{
  g_string_append_printf (self->constants, "\n%s %s\n", self->syntax->comment, heading);
  g_string_append_printf (self->header, "\n/* %s */\n", heading);
}

/* All three assemblers take a comment after a semicolon. */
static void
define (TwListing *self, const char *name, int value, const char *comment)
{
  g_string_append_printf (self->constants, "TW_%s%s%d", name, self->syntax->equals, value);
  g_string_append_printf (self->header, "#define TW_%s %d%s", name, value, value > G_MAXINT16 ? "U" : "");
  g_string_append_printf (self->constants, comment ? "  ; %s\n" : "\n", comment);
  g_string_append_printf (self->header, comment ? " /* %s */\n" : "\n", comment);
}

void
tw_listing_add_constant (TwListing *self, int value, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list arguments;

  va_start (arguments, format);
  name = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  define (self, name, value, NULL);
}

/* A name that is taken gains the value, which no other of its prefix has, and then X until it is free. */
static const char *
add_name (TwListing *self, const char *prefix, const char *words, gsize longest, int value, const char *comment)
{
  g_autofree char *number = g_strdup_printf ("%d", value), *part = tw_make_identifier (words, longest, number);
  GString *name = g_string_new (NULL);

  g_string_printf (name, "%s_%s", prefix, part);
  if (g_hash_table_contains (self->taken, name->str))
    g_string_append_printf (name, "_%d", value);
  while (g_hash_table_contains (self->taken, name->str))
    g_string_append_c (name, 'X');
  g_hash_table_add (self->taken, name->str);
  define (self, name->str, value, comment);
  return g_string_free (name, FALSE) + strlen (prefix) + 1;
}

/* `No. 1 in the editor, "Vale"`, with only what can end no comment. */
static char *
describe_in_editor (const char *typed, int number)
{
  g_autofree char *ascii = g_str_to_ascii (typed, "C");
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *at = ascii; *at && plain->len < LONGEST_QUOTE; at++)
    if (g_ascii_isalnum (*at) || strchr (" ,.'-_()", *at))
      g_string_append_c (plain, *at);
  return g_strdup_printf (*g_strstrip (plain->str) ? "No. %d in the editor, \"%s\"" : "No. %d in the editor", number,
                          plain->str);
}

const char *
tw_listing_add_name (TwListing *self, const char *prefix, const char *typed, int value, int number)
{
  g_autofree char *comment = number ? describe_in_editor (typed, number) : NULL;

  return add_name (self, prefix, typed, LONGEST_PART, value, comment);
}

void
tw_listing_add_built_in (TwListing *self, const char *prefix, const char *name, int value)
{
  add_name (self, prefix, name, LONGEST_BUILT_IN, value, NULL);
}

/* C has no empty arrays, so an empty table has a zero there. */
void
tw_listing_add_table (TwListing *self, const char *name, const char *file, GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  g_string_append_printf (self->tables, "tw_%s%s\"%s\"\n", name, self->syntax->includes, file);
  g_string_append_printf (self->header, "extern const unsigned char tw_%s[];\n", name);
  g_string_append_printf (self->source, "\nconst unsigned char tw_%s[] = {", name);
  for (gsize i = 0; i < MAX (size, 1); i++)
    g_string_append_printf (self->source, "%s0x%02x,", i % 16 ? " " : "\n  ", size ? data[i] : 0);
  g_string_append (self->source, "\n};\n");
}

void
tw_listing_finish (TwListing *self, void (*add) (const char *name, GBytes *bytes, gpointer user_data),
                   gpointer user_data)
{
  g_autofree char *names = g_strconcat ("names.", self->syntax->extension, NULL);
  g_autofree char *tables = g_strconcat ("tables.", self->syntax->extension, NULL);

  g_string_append (self->header, "\n#endif\n");
  add (names, g_bytes_new (self->constants->str, self->constants->len), user_data);
  add (tables, g_bytes_new (self->tables->str, self->tables->len), user_data);
  add ("names.h", g_bytes_new (self->header->str, self->header->len), user_data);
  add ("tables.c", g_bytes_new (self->source->str, self->source->len), user_data);
}
