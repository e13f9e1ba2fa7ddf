/* Compiled once for the editor, with -Dprecompile=true. */
#include <adwaita.h>
#include <json-glib/json-glib.h>
