# The commands, options and formats come from the programs' own --help, so the programs have to run here.
man_pages = []
if meson.can_run_host_binaries()
  foreach name, program : {'thinwall': app, 'thinwall-cli': cli}
    man_pages += custom_target(
      input: name + '.1.in',
      output: name + '.1',
      command: [find_program(meson.project_source_root() / 'build-aux/man-page.py'), '@INPUT@', program, '@OUTPUT@'],
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif
