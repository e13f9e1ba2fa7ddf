#include "formats/engines/c-table.h"

TwCTable
tw_c_table_new (void)
{
  return (TwCTable){ g_string_new (NULL), 0 };
}

GString *
tw_c_begin_row (TwCTable *table)
{
  table->count++;
  return g_string_append (table->rows, "  ");
}

void
tw_c_finish_table (GString *text, TwCTable *table, const char *type, const char *name, const char *blank)
{
  g_autofree char *macro = g_ascii_strup (name, -1);

  g_string_append_printf (text, "#define TW_N_%s %d\nstatic const %s tw_%s[] = {\n", macro, table->count, type, name);
  if (!table->count)
    g_string_append_printf (table->rows, "  %s\n", blank);
  g_string_append_printf (text, "%s};\n\n", table->rows->str);
  g_string_free (table->rows, TRUE);
}

/* An octal escape always has three digits, so that it cannot swallow the next; a question mark could start a trigraph.
 */
void
tw_c_add_string (GString *text, const char *value)
{
  if (!value || !*value) {
    g_string_append (text, value ? "\"\", " : "0, ");
    return;
  }
  g_string_append_c (text, '"');
  for (const guchar *at = (const guchar *) value; *at; at++) {
    if (*at == '"' || *at == '\\' || *at == '?')
      g_string_append_printf (text, "\\%c", *at);
    else if (*at < ' ' || *at > '~')
      g_string_append_printf (text, "\\%03o", *at);
    else
      g_string_append_c (text, (char) *at);
  }
  g_string_append (text, "\", ");
}

void
tw_c_add_constant (GString *text, const char *group, const char *key, int value)
{
  g_autofree char *name = g_ascii_strup (key, -1);

  g_string_append_printf (text, "#define TW_%s_%s %d\n", group, name, value);
}
