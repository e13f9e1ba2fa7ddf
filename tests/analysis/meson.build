unit_tests += {'analysis': ['placement', 'fit']}
