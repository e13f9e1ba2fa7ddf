unit_tests += {'render': ['layers', 'viewport', 'maze']}
