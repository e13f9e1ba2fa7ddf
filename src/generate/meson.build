generate_lib = static_library('generate',
  files(
    'board-floor.c',
    'board-pick.c',
    'random.c',
  ),
  dependencies: [analysis_dep],
)
generate_dep = declare_dependency(link_with: generate_lib, dependencies: [analysis_dep])
