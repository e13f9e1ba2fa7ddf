#include "app/widgets/template.h"

void
tw_bind_template (GtkWidgetClass *klass, const char *resource, const TwChild *children)
{
  gtk_widget_class_set_template_from_resource (klass, resource);
  for (const TwChild *child = children; child->id; child++)
    gtk_widget_class_bind_template_child_full (klass, child->id, FALSE, child->offset);
}
