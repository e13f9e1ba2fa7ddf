/* Widgets that are laid out in ui/. Each is a struct with a field for every object of its template that it uses, named
 * as the object's id, so that the compiler checks each use. */

#pragma once

#include <adwaita.h>

#define TW_RESOURCE(path) "/io/github/thinwall/Thinwall/" path

typedef struct {
  const char *id;
  gssize offset;
} TwChild;

#define TW_CHILD(field) ((TwChild){ #field, G_STRUCT_OFFSET (Self, field) })
#define TW_NO_CHILDREN ((TwChild){ 0 })

/* For a class_init. `path` is under ui/, and the rest are TW_CHILDs. */
#define TW_BIND_TEMPLATE(klass, Type, path, ...)                                                                       \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    typedef Type Self G_GNUC_UNUSED;                                                                                   \
    tw_bind_template (GTK_WIDGET_CLASS (klass), TW_RESOURCE ("ui/" path), (const TwChild[]){ __VA_ARGS__, { 0 } });    \
  }                                                                                                                    \
  G_STMT_END

void tw_bind_template (GtkWidgetClass *klass, const char *resource, const TwChild *children);

/* Defines type_get_type for a struct whose class adds nothing to its parent's but the template. */
#define TW_DEFINE_WIDGET(Type, type, Parent, PARENT_TYPE, path, ...)                                                   \
  typedef Parent##Class Type##Class;                                                                                   \
  GType type##_get_type (void);                                                                                        \
  G_DEFINE_FINAL_TYPE (Type, type, PARENT_TYPE)                                                                        \
  static void type##_class_init (Type##Class *klass)                                                                   \
  {                                                                                                                    \
    TW_BIND_TEMPLATE (klass, Type, path, __VA_ARGS__);                                                                 \
  }                                                                                                                    \
  static void type##_init (Type *self)                                                                                 \
  {                                                                                                                    \
    gtk_widget_init_template (GTK_WIDGET (self));                                                                      \
  }

/* Connects a signal, swapped, for as long as `self` lasts. */
#define tw_connect(object, signal, callback, self)                                                                     \
  g_signal_connect_object (object, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED)
