unit_tests += {'base': files(
  'test-file-io.c',
  'test-picture-import.c',
  'test-picture.c',
)}
