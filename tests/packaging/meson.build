python = find_program('python3')
test('desktop', python, args: files('test_desktop.py'), depends: [app, cli, desktop_files, man_pages],
  suite: 'packaging', env: test_env, protocol: 'tap', timeout: 300,
)
test('translations', python, args: files('test_translations.py'),
  suite: 'packaging', env: test_env, protocol: 'tap', timeout: 300,
)
