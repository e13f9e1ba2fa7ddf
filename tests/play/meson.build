unit_tests += {'play': files(
  'test-play-rules.c',
  'test-play-saves.c',
)}
