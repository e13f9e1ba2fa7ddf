analysis_lib = static_library('analysis',
  files(
    'fit.c',
    'placement.c',
  ),
  dependencies: [model_dep],
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: [model_dep])
