/* What the lists of every kind of map have in common, for the rows of their tables of actions. Each acts on the map
 * that the shown page shows. */

#pragma once

#include "app/shell/window.h"
#include "app/widgets/button-keys.h"

gboolean tw_list_has_part (TwWindow *window);
gboolean tw_list_can_raise (TwWindow *window);
gboolean tw_list_can_lower (TwWindow *window);

void tw_list_add (TwWindow *window, const char *target);
void tw_list_duplicate (TwWindow *window, const char *target);
void tw_list_rename (TwWindow *window, const char *target);
void tw_list_raise (TwWindow *window, const char *target);
void tw_list_lower (TwWindow *window, const char *target);
void tw_list_delete (TwWindow *window, const char *target);

/* The rows that add, duplicate, rename, order and delete a page's parts, so that their keys are the same on every
 * page. `can_add` may be NULL, and the rest are labels. */
#define TW_LIST_ACTIONS(prefix, can_add, add, duplicate, rename, raise, lower, delete)                                 \
  { prefix "-add", add, TW_LIST_ADD_KEY, .activate = tw_list_add, .is_enabled = (can_add) },                           \
    { prefix "-duplicate", duplicate, TW_LIST_DUPLICATE_KEY, .activate = tw_list_duplicate,                            \
      .is_enabled = tw_list_has_part },                                                                                \
    { prefix "-rename", rename, TW_LIST_RENAME_KEY, .activate = tw_list_rename, .is_enabled = tw_list_has_part },      \
    { prefix "-raise", raise, TW_LIST_RAISE_KEY, .activate = tw_list_raise, .is_enabled = tw_list_can_raise },         \
    { prefix "-lower", lower, TW_LIST_LOWER_KEY, .activate = tw_list_lower, .is_enabled = tw_list_can_lower },         \
  {                                                                                                                    \
    prefix "-delete", delete, TW_LIST_DELETE_KEY, .activate = tw_list_delete, .is_enabled = tw_list_has_part           \
  }

void tw_list_report_refusal (TwWindow *window, const GError *error);
void tw_list_report_deletion (TwWindow *window, const char *name);
