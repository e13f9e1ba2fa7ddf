#include "app/shell/lazy.h"

#include "app/shell/actions.h"

G_DECLARE_FINAL_TYPE (TwLazy, tw_lazy, TW, LAZY, AdwBin)

struct _TwLazy {
  AdwBin parent_instance;

  GtkWidget *(*build) (const TwShared *shared);
  const TwShared *shared; /* NULL once building has begun */
};

G_DEFINE_FINAL_TYPE (TwLazy, tw_lazy, ADW_TYPE_BIN)

GtkWidget *
tw_lazy_peek (GtkWidget *place)
{
  return adw_bin_get_child (ADW_BIN (place));
}

GtkWidget *
tw_lazy_get (GtkWidget *place)
{
  const TwShared *shared = g_steal_pointer (&TW_LAZY (place)->shared);

  if (shared) {
    adw_bin_set_child (ADW_BIN (place), TW_LAZY (place)->build (shared));
    tw_actions_label_buttons (place);
  }
  return tw_lazy_peek (place);
}

static void
tw_lazy_class_init (G_GNUC_UNUSED TwLazyClass *klass)
{
}

static void
tw_lazy_init (TwLazy *self)
{
  g_signal_connect (self, "map", G_CALLBACK (tw_lazy_get), NULL);
}

GtkWidget *
tw_lazy_new (GtkWidget *(*build) (const TwShared *shared), const TwShared *shared)
{
  TwLazy *self = g_object_new (tw_lazy_get_type (), NULL);

  self->build = build;
  self->shared = shared;
  return GTK_WIDGET (self);
}
