model_lib = static_library('model',
  files(
    'adventure.c',
    'error.c',
    'floor.c',
    'geometry.c',
    'hex.c',
    'part.c',
    'size-limits.c',
    'tile.c',
  ),
  dependencies: [base_dep],
)
model_dep = declare_dependency(link_with: model_lib, dependencies: [base_dep])
