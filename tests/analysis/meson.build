unit_tests += {'analysis': ['placement', 'fit', 'check', 'route']}
