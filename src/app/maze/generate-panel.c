/* The recipe of the maze that the canvas is previewing. */

#include "app/maze/maze-bars.h"

#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-proposal.h"

#include <glib/gi18n.h>

typedef struct {
  TwOldPanel panel;
  GtkDropDown *algorithms;
  guint32 seed; /* as last shown or typed */
} GeneratePanel;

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
update (TwOldPanel *panel)
{
  GeneratePanel *self = (GeneratePanel *) panel;
  TwRecipe recipe = tw_maze_get_recipe (panel->editor);
  TwMazeTally tally = tw_maze_get_tally (panel->editor);
  g_autofree char *outcome = describe (tally, recipe.algorithm);
  g_autofree char *share = g_strdup_printf (_ ("%d%%"), recipe.braid);
  const char *verb = tw_maze_editor_get_selection (panel->editor)->region ? _ ("Fill Selection") : _ ("Fill Floor");

  gtk_drop_down_set_selected (self->algorithms, recipe.algorithm);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->algorithms), _ (tw_algorithms[recipe.algorithm].summary));
  if (self->seed != recipe.seed)
    gtk_spin_button_set_value (tw_old_panel_get (self, "seed"), self->seed = recipe.seed);
  gtk_range_set_value (tw_old_panel_get (self, "braid"), recipe.braid);
  tw_label_update (tw_old_panel_get (self, "share"), share);
  tw_label_update (tw_old_panel_get (self, "outcome"), outcome);
  tw_widget_set_class (tw_old_panel_get (self, "outcome"), "warning", tally.cut_off);
  gtk_button_set_label (tw_old_panel_get (self, "keep"), verb);
  tw_widget_set_name (tw_old_panel_get (self, "keep"), verb);
}

/* The seed follows each key press, and stays as it was while the field is empty. */
static void
on_changed (GeneratePanel *self)
{
  guint64 seed;

  if (self->panel.updating)
    return;
  if (g_ascii_string_to_unsigned (gtk_editable_get_text (tw_old_panel_get (self, "seed")), 10, 0, G_MAXUINT32, &seed,
                                  NULL))
    self->seed = (guint32) seed;
  tw_maze_set_recipe (self->panel.editor, (TwRecipe){ gtk_drop_down_get_selected (self->algorithms), self->seed,
                                                      (int) gtk_range_get_value (tw_old_panel_get (self, "braid")) });
}

static void
keep (GeneratePanel *self)
{
  tw_maze_keep_proposal (self->panel.editor);
}

/* So that Enter keeps the maze. The button's action is enabled only after the bar is shown. */
static void
on_keep_enabled (GtkWidget *button)
{
  if (gtk_widget_get_sensitive (button) && gtk_widget_get_mapped (button))
    gtk_widget_grab_focus (button);
}

GtkWidget *
tw_generate_panel_new (TwMazeEditor *editor)
{
  GeneratePanel *self = tw_old_panel_new ("maze/generate", sizeof (GeneratePanel), editor, update);

  self->algorithms = GTK_DROP_DOWN (tw_drop_down_new ());
  for (TwAlgorithm algorithm = 0; algorithm < TW_N_ALGORITHMS; algorithm++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->algorithms)),
                            _ (tw_algorithms[algorithm].label));
  adw_bin_set_child (tw_old_panel_get (self, "algorithm"), GTK_WIDGET (self->algorithms));
  tw_widget_set_name (GTK_WIDGET (self->algorithms), _ ("Kind of maze"));
  tw_widget_set_label (tw_old_panel_get (self, "roll"), _ ("Another Seed"), "<Control>m");

  g_signal_connect_swapped (self->algorithms, "notify::selected", G_CALLBACK (on_changed), self);
  tw_old_panel_connect (self, "seed", "changed", G_CALLBACK (on_changed));
  tw_old_panel_connect (self, "braid", "value-changed", G_CALLBACK (on_changed));
  g_signal_connect_data (gtk_editable_get_delegate (tw_old_panel_get (self, "seed")), "activate", G_CALLBACK (keep),
                         self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (tw_old_panel_get (self, "keep"), "notify::sensitive", G_CALLBACK (on_keep_enabled), NULL);
  g_signal_connect_after (tw_old_panel_get (self, "keep"), "map", G_CALLBACK (on_keep_enabled), NULL);
  return self->panel.widget;
}
