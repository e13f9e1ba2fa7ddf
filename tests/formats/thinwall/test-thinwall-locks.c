#include "support/event-support.h"

#include "base/size-limits.h"
#include "model/events/quest.h"

#define FILE_OF(members)                                                                                               \
  "{'format': 'thinwall', 'version': 2, 'floors': [{'rows': ['0000000000000000 0000000000000000']}], " members "}"
#define RULE(members) FILE_OF ("'events': [{'rules': [{" members "}]}]")
#define IN_RULE "entry 1 of “events”: entry 1 of “rules”: "

static int
roll (GRand *rand, int sides)
{
  return g_rand_int_range (rand, 0, sides);
}

static const char *
pick_name (GRand *rand)
{
  static const char *const names[] = { "", "coin", "lever", "é \"🗝\"\n" };

  return names[roll (rand, G_N_ELEMENTS (names))];
}

static void
fill_lock (GRand *rand, GPtrArray *lock, int levels)
{
  for (int count = roll (rand, 3); count > 0; count--) {
    TwConditionKind kind = levels ? roll (rand, 3) : TW_CONDITION_KEY;
    TwCondition *condition = kind ? tw_lock_add_group (lock, kind) : tw_lock_add_key (lock, pick_name (rand));
    static const int bounds[] = { 0, 1, 2, TW_MAX_COUNT };

    if (kind) {
      fill_lock (rand, condition->members, levels - 1);
    } else if (g_rand_boolean (rand)) {
      condition->min = bounds[roll (rand, 4)];
      condition->max = bounds[roll (rand, 4)];
    }
  }
}

static void
fill_rule (GRand *rand, TwRule *rule, int n_branches, int levels)
{
  fill_lock (rand, rule->needs, TW_MAX_DEPTH - 1);
  for (int count = roll (rand, 4); count > 0; count--) {
    TwActionKind kind = roll (rand, 4) ? TW_ACTION_TAKE + roll (rand, 5) : TW_ACTION_GIVE;
    TwAction *action = tw_rule_add (rule, roll (rand, n_branches), kind == TW_ACTION_ASK && !levels ? 0 : kind);

    for (const TwParam *const *param = tw_actions[action->kind].params; *param; param++) {
      if ((*param)->type == TW_PARAM_ANSWERS)
        for (int choices = roll (rand, 5); choices > 0; choices--)
          fill_rule (rand, tw_action_add_choice (action, choices % 2 ? pick_name (rand) : NULL), 1, levels - 1);
      else if ((*param)->type == TW_PARAM_NUMBER || (*param)->type == TW_PARAM_FLAG)
        TW_ACTION_NUMBER (action, *param) = roll (rand, 2) ? 1 : roll (rand, (*param)->max + 1);
      else
        TW_ACTION_TEXT (action, *param) = g_strdup (pick_name (rand));
    }
  }
}

static void
add_gates (GRand *rand, TwFloor *floor)
{
  for (int count = roll (rand, 12); count > 0; count--) {
    g_autoptr (TwGate) gate = tw_gate_new ();
    const char *spends = pick_name (rand);
    int x = roll (rand, floor->width), y = roll (rand, floor->height);

    fill_lock (rand, gate->opens, TW_MAX_DEPTH - 1);
    gate->spends = *spends ? g_strdup (spends) : NULL;
    gate->hidden = g_rand_boolean (rand);
    tw_floor_put_gate (floor, (TwPoint){ x, y }, roll (rand, TW_N_SIDES), gate);
  }
}

static void
test_whatever_saves_loads_equal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (18);

  for (int round = 0; round < 500; round++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_adventure (rand);
    TwEvent *event = tw_event_new ("");

    tw_adventure_set_event_scope (adventure, round % 2, NULL);
    for (int count = roll (rand, 4); count > 0; count--) {
      const char *name = pick_name (rand);
      TwDeclaredKey *key = tw_adventure_declare_key (adventure, *name ? name : "gem");
      TwRule *rule = tw_event_add_rule (event, roll (rand, TW_N_TRIGGERS), TW_SIDE_EAST, NULL);

      key->max = 1 + roll (rand, TW_MAX_COUNT);
      key->start = roll (rand, key->max + 1);
      rule->once = g_rand_boolean (rand);
      fill_rule (rand, rule, TW_N_BRANCHES, TW_MAX_DEPTH);
    }
    tw_events_put (tw_adventure_edit_events (adventure, 0), 1, event);
    for (int i = 0; i < tw_adventure_count_floors (adventure); i++)
      add_gates (rand, tw_adventure_edit_floor (adventure, i));
    tw_assert_survives_saving (adventure);
  }
}

static TwAdventure *
parse (const char *quoted, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (quoted), "'", '"');

  return tw_test_parse (text, error);
}

static void
test_spellings_of_a_condition (void)
{
  static const char *const spellings[][2] = {
    { "{'key': 'a'}", "'a'" },
    { "{'key': 'a', 'min': 1.0, 'max': 255, 'any': null}", "'a'" },
    { "['a']", "'a'" },
    { "{'key': 'a', 'min': 0, 'max': 3}", "{'key': 'a', 'max': 3}" },
    { "{'key': 'a', 'min': 0}", "{'key': 'a', 'min': 0}" },
    { "{'key': 'a', 'min': 3, 'max': 2}", "{'key': 'a', 'min': 3, 'max': 2}" },
    { "{'mine': 1, 'key': 'a'}", "{'key': 'a', 'min': 1, 'mine': 1}" },
    { "{'mine': 1, 'key': null, 'any': [['a'], []]}", "{'any': [['a'], []], 'mine': 1}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autofree char *file = g_strdup_printf (RULE ("'needs': %s"), spellings[i][0]);
    g_autofree char *expected = g_strdelimit (g_strdup_printf ("'needs': %s}\n", spellings[i][1]), "'", '"');
    g_autoptr (TwAdventure) adventure = parse (file, NULL);
    g_autofree char *text = tw_test_to_text (adventure);

    tw_assert_contains (text, expected);
  }
}

static void
test_faults_name_their_place (void)
{
  static const char *const faults[][2] = {
    { FILE_OF ("'keys': {}"), "“keys” must be a list" },
    { FILE_OF ("'keys': ['a']"), "entry 1 of “keys”: this must be an object" },
    { FILE_OF ("'keys': [{'name': ''}]"), "entry 1 of “keys”: “name” must be given" },
    { FILE_OF ("'keys': [{'name': 'a'}, {'name': 'a'}]"), "entry 2 of “keys”: there is a key “a” already" },
    { FILE_OF ("'keys': [{'name': 'a', 'max': 0}]"), "“max” must be a whole number from 1 to 255" },
    { FILE_OF ("'keys': [{'name': 'a', 'max': 3, 'start': 4}]"), "“start” must be a whole number from 0 to 3" },
    { FILE_OF ("'gates': [{}]"), "entry 1 of “gates”: “side” must be given" },
    { FILE_OF ("'gates': [{'side': 'up'}]"), "“side” must be one of: north, east, south, west" },
    { FILE_OF ("'gates': [{'side': 'east'}, {'x': -1, 'side': 'east'}]"),
      "entry 2 of “gates”: there is no tile -1, 0 on floor 1" },
    { FILE_OF ("'gates': [{'floor': 2, 'side': 'east'}]"), "there is no tile 0, 0 on floor 2" },
    { FILE_OF ("'gates': [{'side': 'east'}, {'side': 'east'}]"), "entry 2 of “gates”: another gate is on that edge" },
    { FILE_OF ("'gates': [{'x': 1, 'side': 'west'}, {'side': 'east'}]"), "entry 1 of “gates”: another gate is on" },
    { FILE_OF ("'gates': [{'side': 'east', 'spends': ['a']}]"), "“spends” must be text" },
    { FILE_OF ("'gates': [{'side': 'east', 'hidden': 1}]"), "“hidden” must be true or false" },
    { FILE_OF ("'gates': [{'side': 'east', 'opens': true}]"), "entry 1 of “gates”: in “opens”, a condition must be" },
    { RULE ("'once': 'yes'"), IN_RULE "“once” must be true or false" },
    { RULE ("'needs': {'key': null}"), IN_RULE "in “needs”, a condition must be" },
    { RULE ("'needs': {'all': ['a']}"), "either “key” or “any”" },
    { RULE ("'needs': {'key': 'a', 'any': []}"), "either “key” or “any”" },
    { RULE ("'needs': {'key': 3}"), "“key” must be text" },
    { RULE ("'needs': {'any': 'a'}"), "“any” must be a list" },
    { RULE ("'needs': {'any': ['a', 'b'], 'min': 2}"), "“min” and “max” go with “key”" },
    { RULE ("'needs': ['a', {'any': [{'key': 'b', 'max': 256}]}]"),
      "in “needs”, condition 2: condition 1: “max” must be a whole number from 0 to 255" },
    { RULE ("'then': [{'do': 'take', 'count': -1}]"), "entry 1 of “then”: “count” must be a whole number from 0 to" },
    { RULE ("'then': [{'do': 'set', 'value': true}]"), "“value” must be a whole number from 0 to 255" },
    { RULE ("'then': [{'do': 'ask', 'typed': 'a'}]"), "“typed” must be true or false" },
    { RULE ("'then': [{'do': 'ask', 'choices': ['Yes']}]"), "entry 1 of “choices”: this must be an object" },
    { RULE ("'else': [{'do': 'ask', 'choices': [{}, {'then': [{}]}]}]"),
      IN_RULE "entry 1 of “else”: entry 2 of “choices”: entry 1 of “then”: “do” must be given" },
    { RULE ("'then': [{'do': 'ask', 'choices': [{'then': [{'do': 'pass'}]}]}]"), IN_RULE "“side” must be given" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (parse (faults[i][0], &error));
    tw_assert_contains (error->message, faults[i][1]);
    g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
  }
}

static char *
nest (const char *before, const char *core, const char *after, int levels)
{
  GString *text = g_string_new (core);

  for (; levels > 0; levels--)
    g_string_append (g_string_prepend (text, before), after);
  return g_string_free (text, FALSE);
}

/* The innermost choice has the lock, and an action whose values are that many lists deep. */
static TwAdventure *
parse_nested (int questions, int groups, int lists, GError **error)
{
  g_autofree char *lock = nest ("{'any': [", "{'key': 'a', 'min': 2}", "]}", groups);
  g_autofree char *values = nest ("[", "1", "]", lists);
  g_autofree char *core = g_strdup_printf ("'needs': %s, 'then': [{'do': 'custom', 'values': %s}]", lock, values);
  g_autofree char *rule = nest ("'then': [{'do': 'ask', 'choices': [{", core, "}]}]", questions);
  g_autofree char *file = g_strdup_printf (RULE ("%s"), rule);

  return parse (file, error);
}

static void
test_nesting (void)
{
  int most_lists = TW_MAX_NESTING - TW_ACTION_DEPTH - TW_MAX_DEPTH * TW_QUESTION_DEPTH - 1;
  g_autoptr (TwAdventure) deepest = parse_nested (TW_MAX_DEPTH, TW_MAX_DEPTH, most_lists, NULL);
  g_autoptr (TwAdventure) unmovable = parse_nested (TW_MAX_DEPTH, 0, most_lists + 1, NULL);
  g_autoptr (GError) questions = NULL, groups = NULL, moving = NULL;

  tw_tile_set (tw_adventure_edit_tile (deepest, AT (0, 0, 0)), TW_FIELD_EVENT, 1);
  g_assert_true (tw_adventure_set_event_scope (deepest, TW_SCOPE_FLOOR, NULL));
  g_assert_cmpuint (tw_adventure_get_floor (deepest, 0)->events->len, ==, 1);
  tw_assert_survives_saving (deepest);
  g_assert_false (tw_adventure_set_event_scope (unmovable, TW_SCOPE_FLOOR, &moving));
  g_assert_error (moving, TW_ERROR, TW_ERROR_LIMIT);

  g_assert_null (parse_nested (TW_MAX_DEPTH + 1, 0, 0, &questions));
  g_assert_error (questions, TW_ERROR, TW_ERROR_LIMIT);
  tw_assert_contains (questions->message, "questions nest past the limit of 8 levels");
  g_assert_null (parse_nested (0, TW_MAX_DEPTH + 1, 0, &groups));
  g_assert_error (groups, TW_ERROR, TW_ERROR_LIMIT);
  tw_assert_contains (groups->message, "conditions nest past the limit of 8 levels");
}

static void
test_gates_in_any_order (void)
{
  g_autoptr (TwAdventure) sorted =
    parse (FILE_OF ("'gates': [{'side': 'north'}, {'side': 'west'}, {'x': 1, 'side': 'east'}]"), NULL);
  g_autoptr (TwAdventure) shuffled =
    parse (FILE_OF ("'gates': [{'x': 1, 'side': 'east'}, {'side': 'west'}, {'side': 'north'}]"), NULL);

  g_assert_cmpint (tw_adventure_count_gates (sorted), ==, 3);
  g_assert_true (tw_part_equal (sorted, shuffled));
}

static void
test_slips_name_their_place (void)
{
  g_autoptr (TwAdventure) adventure =
    parse (FILE_OF ("'keys': [{'name': 'a', 'strat': 1}], 'gates': [{'x': 1, 'side': 'west', 'hiden': true}],"
                    "'events': [{'rules': [{'then': [{'do': 'ask', 'choices': [{}, {'needs': [{'key': 'a', 'mni': 2}],"
                    "'then': [{'do': 'take', 'cuont': 2}]}]}]}]}]"),
           NULL);
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);
  g_autoptr (GString) told = g_string_new (NULL);

  for (guint i = 0; i < report->problems->len; i++)
    g_string_append (told, ((const TwProblem *) report->problems->pdata[i])->message);
  tw_assert_contains (told->str, "“strat” (entry 1 of “keys”)");
  tw_assert_contains (told->str, "“hiden” (floor 1, gate at 1, 0)");
  tw_assert_contains (told->str, "“mni” (event 1, rule 1, action 1 of “then”, choice 2, “needs”)");
  tw_assert_contains (told->str, "“cuont” (event 1, rule 1, action 1 of “then”, choice 2, action 1 of “then”)");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/thinwall-locks/whatever-saves-loads-equal", test_whatever_saves_loads_equal);
  g_test_add_func ("/thinwall-locks/spellings-of-a-condition", test_spellings_of_a_condition);
  g_test_add_func ("/thinwall-locks/faults-name-their-place", test_faults_name_their_place);
  g_test_add_func ("/thinwall-locks/nesting", test_nesting);
  g_test_add_func ("/thinwall-locks/gates-in-any-order", test_gates_in_any_order);
  g_test_add_func ("/thinwall-locks/slips-name-their-place", test_slips_name_their_place);
  return tw_test_run ();
}
