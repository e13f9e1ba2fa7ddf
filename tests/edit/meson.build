unit_tests += {'edit': []}
