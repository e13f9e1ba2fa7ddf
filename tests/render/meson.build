unit_tests += {'render': ['layers', 'viewport', 'maze', 'painter', 'battle-overlay', 'event-map', 'shapes', 'sight']}
