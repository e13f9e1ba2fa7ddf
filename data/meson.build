app_resources = gnome.compile_resources('app-resources', 'app.gresource.xml', source_dir: meson.project_source_root())
