python = find_program('python3')
test('desktop', python, args: files('test_desktop.py'), depends: [app, cli, desktop_files, man_pages],
  suite: 'packaging', env: test_env, protocol: 'tap', timeout: 300,
)
test('layout', python, args: files('test_layout.py'), depends: [app, cli],
  suite: 'packaging', env: test_env, protocol: 'tap', timeout: 300,
)
test('translations', python, args: files('test_translations.py'),
  suite: 'packaging', env: test_env, protocol: 'tap', timeout: 300,
)

# The system's own Python first, since that is the one that sees jsonschema.
test('schema', find_program('/usr/bin/python3', 'python3'), args: files('test_schema.py'), depends: cli,
  suite: 'packaging', env: test_env, protocol: 'tap', timeout: 600,
)
