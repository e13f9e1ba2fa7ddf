formats_lib = static_library('formats',
  files(
    'file-io.c',
    'format.c',
    'hex-rows.c',
    'json-parse.c',
    'json-take.c',
    'json-write.c',
    'png-export.c',
    'text.c',
    'thinwall-floors.c',
    'thinwall.c',
    'tiles.c',
  ),
  dependencies: [render_dep, png_dep],
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: [render_dep, png_dep])
