po_dir = meson.current_source_dir()

# Reading the list here makes a change to it configure the build again.
languages = []
po_files = files('LINGUAS')
foreach line : fs.read('LINGUAS').split('\n')
  foreach language : line.split('#')[0].split()
    languages += language
    po_files += files(language + '.po')
  endforeach
endforeach

# The template is refreshed by build-aux/translations.py.
catalogues = i18n.gettext('thinwall', preset: 'glib', args: '--keyword=NP_:1,2', data_dirs: '.')[0]
