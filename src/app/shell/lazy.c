#include "app/shell/lazy.h"

#include "app/shell/actions.h"

typedef struct {
  TwBuildFunc build;
  gpointer data;
} Recipe;

GtkWidget *
tw_lazy_peek (GtkWidget *place)
{
  return adw_bin_get_child (ADW_BIN (place));
}

GtkWidget *
tw_lazy_get (GtkWidget *place)
{
  g_autofree Recipe *recipe = g_object_steal_data (G_OBJECT (place), "tw-recipe");

  if (recipe) {
    adw_bin_set_child (ADW_BIN (place), recipe->build (recipe->data));
    tw_actions_label_buttons (place);
  }
  return tw_lazy_peek (place);
}

GtkWidget *
tw_lazy_new_full (TwBuildFunc build, gpointer data)
{
  GtkWidget *place = adw_bin_new ();

  g_object_set_data_full (G_OBJECT (place), "tw-recipe", g_memdup2 (&(Recipe){ build, data }, sizeof (Recipe)), g_free);
  g_signal_connect (place, "map", G_CALLBACK (tw_lazy_get), NULL);
  return place;
}
