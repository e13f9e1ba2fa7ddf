analysis_lib = static_library('analysis',
  files(
    'check-battlemaps.c',
    'check-events.c',
    'check-routes.c',
    'check-tiles.c',
    'check.c',
    'fit.c',
    'gathering.c',
    'graph.c',
    'movement.c',
    'placement.c',
    'problem.c',
    'route.c',
  ),
  dependencies: [model_dep],
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: [model_dep])
