unit_tests += {'analysis': ['census', 'census-brute', 'placement', 'fit', 'check', 'route', 'players']}
