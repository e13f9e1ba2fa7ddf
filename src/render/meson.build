render_lib = static_library('render',
  files(
    'chunks.c',
    'mark.c',
    'maze-edges.c',
    'maze-ground.c',
    'maze-scene.c',
    'painter.c',
    'ruler.c',
    'scene.c',
    'theme.c',
    'viewport.c',
  ),
  dependencies: [model_dep, cairo_dep],
)
render_dep = declare_dependency(link_with: render_lib, dependencies: [model_dep, cairo_dep])
