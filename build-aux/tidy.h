/* build-aux/lint puts this before every file. clang-tidy spends half its time on the thousands of inline functions in
 * GLib's and GTK's headers, where it reports nothing, so most of those are left out. */
#pragma clang system_header

/* src/play is built without GLib. */
#if __has_include(<glib/gmacros.h>)
#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__

/* The analyzer does not follow clean-up functions anyway. */
#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                                      \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                                         \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (Type **);
#endif

/* Graphene without the processor's vector instructions. */
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR 1
