unit_tests += {'cli': ['commands']}
