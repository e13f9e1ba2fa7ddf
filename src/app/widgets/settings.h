/* What is remembered between runs: the preferences, and the size and panels of the window that was closed last. */

#pragma once

#include <adwaita.h>

/* The keys are in data/io.github.thinwall.Thinwall.gschema.xml. */
GSettings *tw_settings_get (void);

/* Applies the colour scheme, now and whenever it changes. */
void tw_settings_follow_scheme (void);
