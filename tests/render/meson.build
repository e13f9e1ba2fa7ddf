unit_tests += {'render': []}
