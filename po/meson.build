i18n.gettext('thinwall', preset: 'glib')
