/* The Check panel, with the problems, the overlays and the order of the keys; and its button for the header bar. */

#pragma once

#include "app/shell/registry.h"

GtkWidget *tw_check_panel_new (const TwShared *shared);

extern const TwFeature tw_checks_feature;
