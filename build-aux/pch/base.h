/* Compiled once for each library, with -Dprecompile=true. */
#include <gio/gio.h>
#include <json-glib/json-glib.h>
