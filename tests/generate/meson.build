unit_tests += {'generate': files(
  'test-boards.c',
  'test-mazes.c',
  'test-random.c',
)}
