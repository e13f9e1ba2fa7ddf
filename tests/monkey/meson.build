test('monkey',
  executable('test-monkey', 'content-operations.c', 'event-operations.c', 'file-operations.c', 'operations.c',
    'table-operations.c', 'test-monkey.c', 'zone-operations.c',
    dependencies: support_dep),
  suite: 'monkey', env: test_env, protocol: 'tap', timeout: 3600,
)
