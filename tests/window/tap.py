"""Runs the Python tests, and reports in TAP."""

import os
import re
import sys
import unittest

ATTEMPTS = 3


def run(case):
    """A busy machine can lose a click, so a test that only gave up waiting is run again, and says so.
    A wrong value is retried only with THINWALL_RETRY=values, and an editor that died never."""
    excuse = "AssertionError" if os.environ.get("THINWALL_RETRY") == "values" else "AssertionError: gave up waiting"
    for _ in range(ATTEMPTS):
        result = unittest.TestResult()
        type(case)(case._testMethodName).run(result)
        traces = [trace for _, trace in result.errors + result.failures]
        print(*traces, sep="", end="", file=sys.stderr)
        if not traces or not all(excuse in trace and "the editor died" not in trace for trace in traces):
            break
        print(f"# {case.id()} failed in a way that may be tried again", flush=True)
    return result


def main():
    """Runs the calling file's tests, or those that match the arguments."""
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    cases = [case for group in suite for case in group if re.search("|".join(sys.argv[1:]), case.id())]
    print(f"1..{len(cases)}")
    passed = True
    for number, case in enumerate(cases, 1):
        result = run(case)
        passed &= result.wasSuccessful()
        skipped = [f"# SKIP {reason}" for _, reason in result.skipped]
        print("ok" if result.wasSuccessful() else "not ok", number, case.id().split(".")[-1], *skipped, flush=True)
    sys.exit(not passed)
