#include "support/support.h"

#include "model/maze/note.h"

static TwFloor *
make_floor (int n_notes, const char *label)
{
  TwFloor *floor = tw_floor_new_blank ("", 50, 50);

  for (int i = 0; i < n_notes; i++)
    g_ptr_array_add (floor->notes, tw_note_new ((TwPoint){ i % 50, i / 50 }, label, ""));
  return floor;
}

static void
test_lists_keep_their_snapshots (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  TwFloor *floors[] = { make_floor (600, "a"), make_floor (900, "b"), make_floor (700, "c") };

  for (int round = 0; round < 60; round++) {
    TwFloor **floor = &floors[g_rand_int_range (rand, 0, G_N_ELEMENTS (floors))];
    g_autoptr (TwFloor) snapshot = tw_part_ref (*floor);
    guint changed = g_rand_int_range (rand, 0, (int) snapshot->notes->len);
    g_autofree char *before = g_strdup (((TwNote *) snapshot->notes->pdata[changed])->text);
    g_autofree char *after = g_strdup_printf ("%d", round);
    GPtrArray *notes = ((TwFloor *) tw_part_edit (floor))->notes;

    tw_set_string (&((TwNote *) tw_part_edit (&notes->pdata[changed]))->text, after);
    g_assert_cmpstr (((TwNote *) snapshot->notes->pdata[changed])->text, ==, before);
    g_assert_cmpuint (notes->len, ==, snapshot->notes->len);
    for (guint i = 0; i < notes->len; i++)
      g_assert_true ((notes->pdata[i] == snapshot->notes->pdata[i]) == (i != changed));
  }
  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    tw_part_unref (floors[i]);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/part/lists-keep-their-snapshots", test_lists_keep_their_snapshots);
  return tw_test_run ();
}
