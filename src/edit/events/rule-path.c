#include "edit/events/rule-path.h"

TwRulePath
tw_path_of_rule (guint rule)
{
  return (TwRulePath){ .steps = { { rule, TW_BRANCH_THEN, TW_WHOLE_RULE } } };
}

TwRulePath
tw_path_of_action (TwRulePath rule, TwBranch branch, guint action)
{
  TW_LAST_STEP (rule).branch = branch;
  TW_LAST_STEP (rule).action = action;
  return rule;
}

TwRulePath
tw_path_of_answer (TwRulePath question, guint answer)
{
  if (question.depth == TW_MAX_DEPTH)
    return tw_path_of_rule (G_MAXUINT);
  question.steps[++question.depth] = (TwActionStep){ answer, TW_BRANCH_THEN, TW_WHOLE_RULE };
  return question;
}

gboolean
tw_path_is_rule (TwRulePath path)
{
  return TW_LAST_STEP (path).action == TW_WHOLE_RULE;
}

TwRulePath
tw_path_get_parent (TwRulePath path)
{
  if (!tw_path_is_rule (path) || path.depth == 0)
    return tw_path_of_action (path, TW_BRANCH_THEN, TW_WHOLE_RULE);
  path.depth--;
  return path;
}

char *
tw_path_spell (TwRulePath path)
{
  GString *text = g_string_new (NULL);

  for (const TwActionStep *step = path.steps; step <= &TW_LAST_STEP (path); step++)
    g_string_append_printf (text, "%s%u %u %u", text->len ? " " : "", step->rule, step->branch, step->action);
  return g_string_free (text, FALSE);
}

TwRulePath
tw_path_parse (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  guint count = g_strv_length (words);
  TwRulePath path = { .depth = (int) count / 3 - 1 };

  if (count % 3 || path.depth < 0 || path.depth > TW_MAX_DEPTH)
    return tw_path_of_rule (G_MAXUINT);
  for (guint i = 0; i < count; i += 3)
    path.steps[i / 3] =
      (TwActionStep){ g_ascii_strtoull (words[i], NULL, 10), g_ascii_strtoull (words[i + 1], NULL, 10),
                      g_ascii_strtoull (words[i + 2], NULL, 10) };
  return path;
}
