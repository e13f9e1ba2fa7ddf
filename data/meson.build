schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml', build_by_default: true)

# What the editor is built with. It reads the schemas and catalogues when it runs from the build folder.
app_resources = [
  gnome.compile_resources('app-resources', 'app.gresource.xml', source_dir: meson.project_source_root()),
  gnome.compile_resources('icon-resources', 'app-icon/icon.gresource.xml', source_dir: 'app-icon', c_name: 'icon'),
  schemas,
  catalogues,
]

data_dir = get_option('datadir')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)
install_data('app-icon' / app_id + '.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
install_data('app-icon' / app_id + '-symbolic.svg', install_dir: data_dir / 'icons/hicolor/symbolic/apps')

# Unlike i18n.merge_file, these are made again when a translation changes.
msgfmt = find_program('msgfmt')
desktop_files = []
foreach file : [
  ['.desktop.in', '.desktop', '--desktop', 'applications'],
  ['.metainfo.xml.in', '.metainfo.xml', '--xml', 'metainfo'],
  ['.mime.xml.in', '.xml', '--xml', 'mime/packages'],
]
  desktop_files += custom_target(
    input: app_id + file[0],
    output: app_id + file[1],
    command: [msgfmt, file[2], '--template', '@INPUT@', '-d', po_dir, '-o', '@OUTPUT@'],
    env: {'GETTEXTDATADIRS': po_dir},
    depend_files: po_files,
    install: true,
    install_dir: data_dir / file[3],
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
