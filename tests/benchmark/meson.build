# Built with the tests, and run by `meson test --benchmark`.
workloads_dep = declare_dependency(
  link_with: static_library('workloads', 'workloads.c', include_directories: '..', dependencies: analysis_dep),
  include_directories: '..',
  dependencies: edit_dep,
)

foreach name : ['check', 'sight', 'stroke']
  program = executable('benchmark-' + name, 'benchmark-@0@.c'.format(name), dependencies: workloads_dep)
  benchmark(name, program, timeout: 300)
endforeach

benchmark('census',
  executable('benchmark-census', 'benchmark-census.c', '../support/board-brute.c', dependencies: workloads_dep),
  timeout: 300,
)
benchmark('limits', unit_programs['limits'], args: ['-m', 'perf'], env: test_env, depends: cli, timeout: 300)
