unit_tests += {'render': ['viewport', 'maze']}
