generate_lib = static_library('generate',
  files(
    'board-floor.c',
    'board-pick.c',
    'maze-border.c',
    'maze-corridors.c',
    'maze-dungeon.c',
    'maze-perfect.c',
    'maze-plot.c',
    'maze-rooms.c',
    'maze.c',
    'random.c',
  ),
  c_pch: base_pch,
  dependencies: [analysis_dep],
)
generate_dep = declare_dependency(link_with: generate_lib, dependencies: [analysis_dep])
