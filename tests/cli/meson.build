unit_tests += {'cli': files(
  'test-as-saved.c',
  'test-battlemaps.c',
  'test-board-command.c',
  'test-commands.c',
  'test-events.c',
  'test-foreign-limits.c',
  'test-maps.c',
  'test-play-command.c',
  'test-streams.c',
)}
