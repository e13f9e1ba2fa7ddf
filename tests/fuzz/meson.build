targets = static_library('fuzz-targets', 'play-targets.c', 'targets.c', dependencies: support_dep)
test('fuzz-targets', executable('test-fuzz-targets', 'test-targets.c', link_with: targets, dependencies: support_dep),
  suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 900,
)

# Every build compiles the entry points, and only build-aux/fuzz links them.
entry = static_library('fuzz-entry', 'fuzzer.c', dependencies: support_dep)
if cc.get_id() == 'clang'
  executable('fuzzer', link_whole: entry, link_with: targets, dependencies: support_dep, link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
