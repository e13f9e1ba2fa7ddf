cli = executable('thinwall-cli',
  files(
    'cli.c',
    'convert.c',
    'fit.c',
    'info.c',
    'main.c',
    'new.c',
    'place.c',
  ),
  dependencies: formats_dep,
  install: true,
)
