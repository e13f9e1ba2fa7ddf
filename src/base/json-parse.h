/* Reads JSON text strictly, into json-glib's nodes.
 *
 * json-glib's own parser (1.6) overflows its stack on deep nesting, and silently drops a repeated key, anything after
 * the first value, the rest of a string after \u0000 and the value of a very large number. Each of those would lose
 * someone's work, so here each is an error with its line and column. */

#pragma once

#include "base/json-scan.h"

#include <json-glib/json-glib.h>

/* Takes any text that tw_text_decode does. */
JsonNode *tw_json_parse (GBytes *bytes, GError **error);

/* Parses the whole text of a scan, which must be UTF-8, however far the scan has got. */
JsonNode *tw_json_parse_scan (TwScan scan, GError **error);
