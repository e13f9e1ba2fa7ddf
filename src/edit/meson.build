edit_lib = static_library('edit',
  files(
    'carve.c',
    'delta.c',
    'document.c',
    'editor.c',
    'floor-ops.c',
    'maze-editor.c',
    'paint-tools.c',
    'resize.c',
    'tool-carve.c',
    'tool-wall.c',
  ),
  dependencies: [formats_dep],
)
edit_dep = declare_dependency(link_with: edit_lib, dependencies: [formats_dep])
