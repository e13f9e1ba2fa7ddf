wanted = get_option('window_tests')

probe_deps = [
  dependency('gtk4-x11', required: wanted, include_type: 'system'),
  cc.find_library('X11', required: wanted),
]
can_drive = probe_deps[0].found() and probe_deps[1].found()
if can_drive
  probe = shared_module('probe', 'probe.c', dependencies: probe_deps)
endif

# The system's own Python first, since that is the one that sees its GObject bindings.
window_python = find_program('/usr/bin/python3', 'python3', required: wanted)
can_drive = (can_drive and window_python.found()
  and run_command(window_python, '-c', 'import gi', check: wanted.enabled()).returncode() == 0)
foreach tool : ['Xvfb', 'xauth', 'xdotool', 'openbox', 'dbus-run-session', 'import', 'setxkbmap']
  can_drive = can_drive and find_program(tool, required: wanted).found()
endforeach
if not can_drive
  warning('The real-window tests are left out; build-aux/test installs what they need.')
  subdir_done()
endif

window_tests = [
  'accessibility', 'battlemaps', 'boards', 'canvas', 'check', 'drawing', 'events', 'exports', 'files', 'first_dungeon',
  'floors', 'generate', 'importing', 'keyboards', 'layers', 'leaks', 'monkey', 'pages', 'palettes', 'preferences',
  'read_only', 'safety', 'tracing', 'walk',
]
if languages.length() > 0
  window_tests += 'languages'
endif

foreach name : window_tests
  window_env = test_env
  window_env.set('THINWALL_PROBE', meson.current_build_dir())
  if name in ['canvas', 'first_dungeon']
    window_env.set('SCREEN', '2048x1280') # a laptop's 1024 × 640 at scale 2
  endif
  test(name, find_program('desktop'),
    args: [window_python.full_path(), files('test_@0@.py'.format(name))],
    suite: name in ['check', 'exports', 'importing', 'safety'] ? ['window', 'threads'] : 'window',
    env: window_env, depends: [app, cli, probe], protocol: 'tap', timeout: 1800, priority: 1,
  )
endforeach
