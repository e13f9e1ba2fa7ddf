unit_tests += {'cli': ['commands', 'battlemaps', 'events']}
