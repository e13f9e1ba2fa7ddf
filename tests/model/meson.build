unit_tests += {'model': files(
  'boards/test-board.c',
  'core/test-geometry.c',
  'core/test-part.c',
  'events/test-event-words.c',
  'events/test-relink.c',
  'maze/test-tile.c',
  'tiles/test-record.c',
)}
