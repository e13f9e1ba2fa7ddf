#include "app/shell/selection-bar.h"

#include "app/widgets/template.h"

typedef struct {
  GtkBox parent_instance;
} TwSelectionBar;

TW_DEFINE_WIDGET (TwSelectionBar, tw_selection_bar, GtkBox, GTK_TYPE_BOX, "shell/selection-bar.ui", TW_NO_CHILDREN)

GtkWidget *
tw_selection_bar_new (void)
{
  return g_object_new (tw_selection_bar_get_type (), NULL);
}
