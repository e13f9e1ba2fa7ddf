/* What is remembered between runs: the preferences, and the size and panels of the window that was closed last. */

#pragma once

#include "app/shell/window.h"

/* The keys are in data/io.github.thinwall.Thinwall.gschema.xml. */
GSettings *tw_settings_get (void);

/* Applies the colour scheme, now and whenever it changes. */
void tw_settings_follow_scheme (void);

/* Gives a new window the remembered state, and remembers its own when it closes. */
void tw_settings_follow_window (TwWindow *window);
