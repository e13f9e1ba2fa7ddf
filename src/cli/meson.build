cli = executable('thinwall-cli',
  files(
    'cli.c',
    'convert.c',
    'info.c',
    'main.c',
    'new.c',
  ),
  dependencies: formats_dep,
  install: true,
)
