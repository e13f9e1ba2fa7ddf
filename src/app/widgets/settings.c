#include "app/widgets/settings.h"

#include "base/paths.h"
#include "config.h"

/* GLib looks only along XDG_DATA_DIRS, which holds neither a build folder nor an unusual prefix. */
static GSettings *
open_settings (void)
{
  g_autofree char *folder = tw_find_folder ("data", SCHEMADIR);
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema = source ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

GSettings *
tw_settings_get (void)
{
  static GSettings *settings;

  if (!settings)
    settings = open_settings ();
  return settings;
}

static void
apply_scheme (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (settings, "colour-scheme")]);
}

void
tw_settings_follow_scheme (void)
{
  g_signal_connect (tw_settings_get (), "changed::colour-scheme", G_CALLBACK (apply_scheme), NULL);
  apply_scheme (tw_settings_get ());
}
