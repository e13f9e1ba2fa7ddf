art_resources = gnome.compile_resources('art-resources', 'art.gresource.xml',
  source_dir: meson.project_source_root() / 'data/art',
  c_name: 'tw_art',
)

render_lib = static_library('render',
  files(
    'battle-scene.c',
    'chunks.c',
    'mark.c',
    'maze-edges.c',
    'maze-ground.c',
    'maze-scene.c',
    'painter.c',
    'ruler.c',
    'scene.c',
    'theme.c',
    'tileset.c',
    'viewport.c',
  ),
  art_resources,
  dependencies: [analysis_dep, cairo_dep],
)
render_dep = declare_dependency(link_with: render_lib, dependencies: [analysis_dep, cairo_dep])
