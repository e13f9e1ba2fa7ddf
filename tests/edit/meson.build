unit_tests += {'edit': ['import', 'summary', 'board-editor', 'links', 'cut', 'draft', 'tracing', 'survey', 'layers', 'selection', 'tools', 'floors', 'document', 'battle-editor', 'event-tools', 'event-editor']}
unit_tests += {'edit': unit_tests['edit'] + ['saver', 'drafts', 'faults', 'history']}
link_args += {'faults': ['-Wl,--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename']}
unit_tests += {'edit': unit_tests['edit'] + ['walk']}
unit_tests += {'edit': unit_tests['edit'] + ['typing']}
unit_tests += {'edit': unit_tests['edit'] + ['wall-path']}
unit_tests += {'edit': unit_tests['edit'] + ['paste']}
