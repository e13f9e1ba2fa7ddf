project('thinwall', 'c',
  version: '0.2.0',
  license: 'MIT AND CC0-1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
fs = import('fs')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.thinwall.Thinwall'
schema_dir = get_option('datadir') / 'glib-2.0/schemas'
doc_dir = get_option('datadir') / 'doc/thinwall'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', 'thinwall')
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SCHEMADIR', get_option('prefix') / schema_dir)
config.set_quoted('DOCDIR', get_option('prefix') / doc_dir)
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wformat-security', '-Wvla'),
  language: 'c',
)

glib_dep = declare_dependency(
  include_directories: include_directories('.', 'src'),
  dependencies: [
    dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
    dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
    cc.find_library('m', required: false),
  ],
)
if get_option('b_sanitize') == 'thread'
  subdir('tests/support/threads')
endif
cairo_dep = dependency('pangocairo', include_type: 'system')
picture_dep = [
  dependency('libpng', version: '>= 1.6', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
]
bdd_dep = cc.find_library('bdd', has_headers: 'bdd.h')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
zstd_dep = dependency('libzstd', include_type: 'system')
adwaita_dep = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# Precompiled headers halve a build, but would hide a missing #include, so only test builds ask for them.
base_pch = get_option('precompile') ? meson.project_source_root() / 'build-aux/pch/base.h' : []
app_pch = get_option('precompile') ? meson.project_source_root() / 'build-aux/pch/app.h' : []

# Each folder is a static library that depends only on those before it.
subdir('src/base')
subdir('src/play')
subdir('src/model')
subdir('src/analysis')
subdir('src/generate')
subdir('src/render')
subdir('src/formats')
subdir('src/edit')
subdir('src/cli')
subdir('po')
subdir('data')
subdir('docs')
subdir('src/app')
subdir('data/man')
if get_option('tests')
  subdir('tests')
endif

install_data('LICENSE', 'LICENSE-ART', install_dir: get_option('datadir') / 'licenses' / app_id)
