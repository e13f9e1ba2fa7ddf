#include "analysis/solver/sets.h"

#include <bdd.h>
#include <string.h>

/* A unit of work is one node of a diagram that is made, or that an operation may visit. */
#define BUDGET 100000000
#define COST_OF_OPERATION 4

/* With their caches, nodes take about 90 bytes each. With smaller caches, an operation does the same work over and
 * over. */
#define FIRST_NODES 2000
#define NODES_TO_A_BIT 10
#define MOST_NODES 8000000
#define MOST_NODES_WITH_EFFORT 32000000
#define NODES_TO_AN_ENTRY 2
#define PERCENT_FREE 50

/* The library recurses once for each. */
#define MOST_BITS 12000

/* A bit is two variables: its value, and right after it, its value after a change. Later bits come first,
 * so that what has been found of earlier floors lies below the bits that are changing, and is not built again. */
#define BEFORE(bit) (2 * (sets.most_bits + 1 - (bit)))
#define BIT_OF(variable) (sets.most_bits + 1 - (variable) / 2)
#define AFTER(bit) (BEFORE (bit) + 1)

G_LOCK_DEFINE_STATIC (library);

static struct {
  GArray *held;      /* of TwSet, for the scopes that are open */
  GPtrArray *writes; /* those of every change */
  TwSet variables;   /* all of them */
  GCancellable *cancellable;
  guint64 work, budget;
  long n_made; /* nodes, so far */
  int n_bits, most_bits;
  gboolean has_failed;
} sets;

static void
on_error (G_GNUC_UNUSED int code)
{
  sets.has_failed = TRUE;
}

/* BuDDy 2.4 counts a place on its stack as used before it writes there, and its collector then follows whatever the
 * memory held. One operation as deep as any can be, while nothing needs collecting, writes every place. */
static void
fill_stack (void)
{
  BDD all = bdd_true ();

  for (int variable = bdd_varnum () - 1; variable >= 0; variable--)
    all = bdd_and (bdd_ithvar (variable), all);
  bdd_not (all);
  sets.variables = bdd_addref (all);
}

void
tw_sets_open (gsize most_bits, guint effort, GCancellable *cancellable)
{
  int n_nodes;

  G_LOCK (library);
  memset (&sets, 0, sizeof sets);
  sets.held = g_array_new (FALSE, FALSE, sizeof (TwSet));
  sets.writes = g_ptr_array_new_with_free_func (g_free);
  sets.cancellable = cancellable;
  sets.budget = (guint64) BUDGET * effort;
  sets.most_bits = (int) MIN (most_bits, MOST_BITS);
  /* Bit 0 is spare, so that no state is of no bytes. */
  sets.n_bits = 1;

  n_nodes = FIRST_NODES + NODES_TO_A_BIT * sets.most_bits;
  bdd_init (n_nodes, n_nodes / NODES_TO_AN_ENTRY);
  bdd_error_hook (on_error);
  bdd_gbc_hook (NULL);
  bdd_setmaxnodenum ((int) CLAMP ((guint64) MOST_NODES * effort, MOST_NODES, MOST_NODES_WITH_EFFORT));
  bdd_setmaxincrease (MOST_NODES);
  bdd_setminfreenodes (PERCENT_FREE);
  bdd_setcacheratio (NODES_TO_AN_ENTRY);
  bdd_setvarnum (2 * (sets.most_bits + 2));
  fill_stack ();
}

void
tw_sets_close (void)
{
  bdd_done ();
  g_array_unref (sets.held);
  g_ptr_array_unref (sets.writes);
  G_UNLOCK (library);
}

void
tw_sets_charge (guint64 work)
{
  sets.work += work;
}

gboolean
tw_sets_are_spent (void)
{
  return sets.has_failed || sets.work >= sets.budget || g_cancellable_is_cancelled (sets.cancellable);
}

guint64
tw_sets_renew (void)
{
  guint64 work = sets.work;

  sets.work = 0;
  return work;
}

void
tw_sets_give_up (void)
{
  sets.has_failed = TRUE;
}

TwSetScope
tw_set_scope_begin (void)
{
  return sets.held->len;
}

void
tw_set_scope_end (TwSetScope *scope)
{
  for (guint i = *scope; i < sets.held->len; i++)
    bdd_delref (g_array_index (sets.held, TwSet, i));
  g_array_set_size (sets.held, *scope);
}

static TwSet
hold (TwSet set)
{
  bddStat stats;

  bdd_stats (&stats);
  tw_sets_charge (COST_OF_OPERATION + stats.produced - sets.n_made);
  sets.n_made = stats.produced;
  if (set > TW_SET_ALL)
    g_array_append_vals (sets.held, &(TwSet){ bdd_addref (set) }, 1);
  return sets.has_failed ? TW_SET_EMPTY : set;
}

TwSet
tw_set_keep (TwSet set)
{
  return bdd_addref (set);
}

void
tw_set_store (TwSet *slot, TwSet set)
{
  bdd_addref (set);
  bdd_delref (*slot);
  *slot = set;
}

int
tw_sets_add_bits (int count)
{
  sets.n_bits += count;
  sets.has_failed |= sets.n_bits > sets.most_bits + 1;
  return sets.n_bits - count;
}

int
tw_sets_count_bits (void)
{
  return sets.n_bits;
}

TwSet
tw_set_of_bit (int bit)
{
  return sets.has_failed ? TW_SET_EMPTY : bdd_ithvar (BEFORE (bit));
}

guint
tw_set_get_size (TwSet set)
{
  return bdd_nodecount (set);
}

static TwSet
combine (TwSet a, TwSet b, int operation)
{
  return tw_sets_are_spent () ? TW_SET_EMPTY : hold (bdd_apply (a, b, operation));
}

TwSet
tw_set_and (TwSet a, TwSet b)
{
  return combine (a, b, bddop_and);
}

TwSet
tw_set_or (TwSet a, TwSet b)
{
  return combine (a, b, bddop_or);
}

TwSet
tw_set_xor (TwSet a, TwSet b)
{
  return combine (a, b, bddop_xor);
}

TwSet
tw_set_choose (TwSet when, TwSet then, TwSet otherwise)
{
  return tw_sets_are_spent () ? TW_SET_EMPTY : hold (bdd_ite (when, then, otherwise));
}

/* The library's own difference goes on through `a` where nothing is left of `b`. */
TwSet
tw_set_minus (TwSet a, TwSet b)
{
  return a == b || tw_sets_are_spent () ? TW_SET_EMPTY : hold (bdd_ite (b, TW_SET_EMPTY, a));
}

/* What two sets have in common, whatever some variables are. */
static TwSet
join (TwSet a, TwSet b, TwSet variables)
{
  return tw_sets_are_spent () ? TW_SET_EMPTY : hold (bdd_appex (a, b, bddop_and, variables));
}

/* Whatever all the variables are, which makes no nodes. */
gboolean
tw_sets_meet (TwSet a, TwSet b)
{
  return join (a, b, sets.variables) != TW_SET_EMPTY;
}

TwSet
tw_set_of_state (const guint8 *state)
{
  TwSet set = TW_SET_ALL;

  if (tw_sets_are_spent ())
    return TW_SET_EMPTY;
  for (int bit = 0; bit < sets.n_bits; bit++)
    tw_set_store (&set, bdd_and (state[bit] ? bdd_ithvar (BEFORE (bit)) : bdd_nithvar (BEFORE (bit)), set));
  return hold (bdd_delref (set));
}

void
tw_set_pick (TwSet set, guint8 *state)
{
  memset (state, 0, sets.n_bits);
  while (set > TW_SET_ALL) {
    gboolean value = bdd_low (set) == TW_SET_EMPTY;

    state[BIT_OF (bdd_var (set))] = value;
    set = value ? bdd_high (set) : bdd_low (set);
  }
}

gboolean
tw_set_holds (TwSet set, const guint8 *state)
{
  for (; set > TW_SET_ALL; sets.work++)
    set = state[BIT_OF (bdd_var (set))] ? bdd_high (set) : bdd_low (set);
  return set == TW_SET_ALL;
}

TwChange
tw_change_new (TwSet when, const TwWrite *writes, guint n_writes)
{
  TW_SET_SCOPE;
  TwWrite *own = g_memdup2 (writes, n_writes * sizeof *writes);
  TwChange self = { tw_set_keep (when), when, TW_SET_ALL, TW_SET_ALL, TW_SET_ALL, own, n_writes };

  g_ptr_array_add (sets.writes, own);
  for (guint i = n_writes; i-- > 0 && !tw_sets_are_spent ();) {
    TwSet before = bdd_ithvar (BEFORE (writes[i].bit)), after = bdd_ithvar (AFTER (writes[i].bit));

    self.relation = tw_set_and (self.relation, combine (after, tw_set_keep (writes[i].value), bddop_biimp));
    self.before = tw_set_and (self.before, before);
    self.after = tw_set_and (self.after, after);
    self.same = tw_set_and (self.same, combine (before, after, bddop_biimp));
  }
  tw_set_keep (self.relation);
  tw_set_keep (self.before);
  tw_set_keep (self.after);
  tw_set_keep (self.same);
  return self;
}

void
tw_change_limit (TwChange *self, TwSet when)
{
  tw_set_store (&self->relation, tw_set_and (self->relation, when));
}

TwSet
tw_change_apply (const TwChange *self, TwSet set)
{
  return join (join (set, self->relation, self->before), self->same, self->after);
}

TwSet
tw_change_reverse (const TwChange *self, TwSet set)
{
  return join (join (set, self->same, self->before), self->relation, self->after);
}

void
tw_change_make (const TwChange *self, guint8 *state)
{
  g_autofree guint8 *before = g_memdup2 (state, sets.n_bits);

  for (guint i = 0; i < self->n_writes; i++)
    state[self->writes[i].bit] = tw_set_holds (self->writes[i].value, before);
}

TwSet
tw_change_get_idle (const TwChange *self)
{
  return join (self->relation, self->same, self->after);
}

gboolean
tw_change_touches (const TwChange *self, TwSet set)
{
  return join (set, TW_SET_ALL, self->before) != set;
}
