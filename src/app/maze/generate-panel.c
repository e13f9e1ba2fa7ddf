/* The recipe of the maze that the canvas is previewing. */

#include "app/maze/maze-bars.h"

#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-proposal.h"

#include <glib/gi18n.h>

typedef struct {
  TwPanel panel;
  AdwBin *algorithm;
  GtkSpinButton *seed;
  GtkRange *braid;
  GtkLabel *share, *outcome;
  GtkWidget *roll;
  GtkButton *keep;

  TwMazeEditor *editor;
  GtkDropDown *algorithms;
  guint32 last_seed; /* shown or typed */
} TwGeneratePanel;

TW_DEFINE_PANEL (TwGeneratePanel, tw_generate_panel, "maze/generate-panel.ui", TW_CHILD (algorithm), TW_CHILD (seed),
                 TW_CHILD (braid), TW_CHILD (share), TW_CHILD (outcome), TW_CHILD (roll), TW_CHILD (keep))

static char *
describe (TwMazeTally tally, TwAlgorithm algorithm)
{
  g_autofree char *ends =
    g_strdup_printf (ngettext ("%d dead end", "%d dead ends", tally.n_dead_ends), tally.n_dead_ends);
  g_autofree char *size = algorithm == TW_ALGORITHM_ROOMS
                            ? g_strdup_printf (ngettext ("%d room", "%d rooms", tally.n_rooms), tally.n_rooms)
                            : g_strdup_printf (ngettext ("%d tile", "%d tiles", tally.n_tiles), tally.n_tiles);

  if (tally.n_tiles == 0)
    return g_strdup (_ ("Tiles with events stay as they are"));
  if (tally.cut_off)
    return g_strdup (_ ("Cut off: select up to an open tile to join it"));
  return g_strdup_printf ("%s · %s", size, ends);
}

static void
update (TwGeneratePanel *self)
{
  TwRecipe recipe = tw_maze_get_recipe (self->editor);
  TwMazeTally tally = tw_maze_get_tally (self->editor);
  g_autofree char *outcome = describe (tally, recipe.algorithm);
  g_autofree char *share = g_strdup_printf (_ ("%d%%"), recipe.braid);
  const char *verb = tw_maze_editor_get_selection (self->editor)->region ? _ ("Fill Selection") : _ ("Fill Floor");

  gtk_drop_down_set_selected (self->algorithms, recipe.algorithm);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->algorithms), _ (tw_algorithms[recipe.algorithm].summary));
  if (self->last_seed != recipe.seed)
    gtk_spin_button_set_value (self->seed, self->last_seed = recipe.seed);
  gtk_range_set_value (self->braid, recipe.braid);
  tw_label_update (self->share, share);
  tw_label_update (self->outcome, outcome);
  tw_widget_set_class (GTK_WIDGET (self->outcome), "warning", tally.cut_off);
  gtk_button_set_label (self->keep, verb);
  tw_widget_set_name (GTK_WIDGET (self->keep), verb);
}

/* The seed follows each key press, and stays as it was while the field is empty. */
static void
on_changed (TwGeneratePanel *self)
{
  guint64 seed;

  if (self->panel.updating)
    return;
  if (g_ascii_string_to_unsigned (gtk_editable_get_text (GTK_EDITABLE (self->seed)), 10, 0, G_MAXUINT32, &seed, NULL))
    self->last_seed = (guint32) seed;
  tw_maze_set_recipe (self->editor, (TwRecipe){ gtk_drop_down_get_selected (self->algorithms), self->last_seed,
                                                (int) gtk_range_get_value (self->braid) });
}

/* So that Enter keeps the maze. The button's action is enabled only after the bar is shown. */
static void
on_keep_enabled (GtkWidget *button)
{
  if (gtk_widget_get_sensitive (button) && gtk_widget_get_mapped (button))
    gtk_widget_grab_focus (button);
}

GtkWidget *
tw_generate_panel_new (const TwShared *shared)
{
  TwGeneratePanel *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->maze;
  self->algorithms = GTK_DROP_DOWN (tw_drop_down_new ());
  for (TwAlgorithm algorithm = 0; algorithm < TW_N_ALGORITHMS; algorithm++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->algorithms)),
                            _ (tw_algorithms[algorithm].label));
  adw_bin_set_child (self->algorithm, GTK_WIDGET (self->algorithms));
  tw_widget_set_name (GTK_WIDGET (self->algorithms), _ ("Kind of maze"));
  tw_widget_set_label (self->roll, _ ("Another Seed"), "<Control>m");

  tw_connect (self->algorithms, "notify::selected", on_changed, self);
  tw_connect (self->seed, "changed", on_changed, self);
  tw_connect (self->braid, "value-changed", on_changed, self);
  g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (self->seed)), "activate",
                         G_CALLBACK (tw_maze_keep_proposal), self->editor, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (self->keep, "notify::sensitive", G_CALLBACK (on_keep_enabled), NULL);
  g_signal_connect_after (self->keep, "map", G_CALLBACK (on_keep_enabled), NULL);
  return GTK_WIDGET (self);
}
