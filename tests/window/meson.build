wanted = get_option('window_tests')

# The system's own Python first, since that is the one that sees pyatspi.
window_python = find_program('/usr/bin/python3', 'python3', required: wanted)
can_drive = window_python.found() and run_command(window_python, '-c', 'import pyatspi', check: wanted.enabled()).returncode() == 0
foreach tool : ['xvfb-run', 'xdotool', 'openbox', 'dbus-run-session', 'import', 'setxkbmap']
  can_drive = can_drive and find_program(tool, required: wanted).found()
endforeach
if not can_drive
  warning('The real-window tests are left out; build-aux/test installs what they need.')
  subdir_done()
endif

more_tests = ['walk', 'accessibility', 'monkey', 'safety', 'read_only', 'leaks', 'preferences', 'pages']
more_tests += 'keyboards'
if languages.length() > 0
  more_tests += 'languages'
endif

foreach name : ['check', 'layers', 'palettes', 'drawing', 'floors', 'generate', 'tracing', 'importing', 'files', 'exports', 'battlemaps', 'boards', 'events'] + more_tests
  test(name, find_program('desktop'),
    args: [window_python.full_path(), files('test_@0@.py'.format(name))],
    suite: 'window', env: test_env, depends: [app, cli], protocol: 'tap', timeout: 1800,
  )
endforeach

# A laptop's 1024 × 640 at scale 2.
dense_env = test_env
dense_env.set('SCREEN', '2048x1280')
test('first-dungeon', find_program('desktop'),
  args: [window_python.full_path(), files('test_first_dungeon.py')],
  suite: 'window', env: dense_env, depends: [app, cli], protocol: 'tap', timeout: 1800,
)
