"""Spells what a run has found for a person, for a program, and for CI."""

import json
import re
from dataclasses import asdict
from xml.etree import ElementTree

from .findings import Findings

# The findings of each step that has run, by its name.
Steps = dict[str, Findings]

# XML has no way to hold these, not even as references.
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def print_summary(steps: Steps) -> None:
    rules, values, search, guards = (
        steps[name] for name in ("rules", "values", "search", "guards"))
    for message in (*rules.failures, *values.failures, *search.failures,
                    *guards.failures, *guards.warnings):
        print(message)
    print(f"Rules:  {rules.count('passed')} fire, "
          f"{rules.count('failed')} do not")
    print(f"Values: {values.count('passed')} functions agree, "
          f"{values.count('failed')} do not, {values.count('waived')} waived")
    print(f"Search: {search.firings} firings agree, "
          f"{search.count('failed')} rules are refuted")
    if differences := values.differences + search.differences:
        print(f"        The largest difference that passed is "
              f"{max(differences)[1]}")
    print(f"Guards: {guards.count('passed')} tested, "
          f"{guards.count('failed')} untested, "
          f"{guards.count('waived')} waived")


def has_passed(steps: Steps) -> bool:
    return not any(findings.failures for findings in steps.values())


def as_json(steps: Steps) -> bytes:
    return json.dumps({
        "format_version": 1,
        "passed": has_passed(steps),
        "steps": {name: [asdict(each) for each in findings.outcomes]
                  for name, findings in steps.items()},
        "warnings": [text for findings in steps.values()
                     for text in findings.warnings],
    }, indent=2).encode() + b"\n"


def as_junit(steps: Steps) -> bytes:
    root = ElementTree.Element("testsuites", name="tosa-rewrite-test")
    for name, findings in steps.items():
        suite = ElementTree.SubElement(
            root, "testsuite", name=name, tests=str(len(findings.outcomes)),
            failures=str(findings.count("failed")),
            skipped=str(findings.count("waived")))
        for outcome in findings.outcomes:
            case = ElementTree.SubElement(suite, "testcase", classname=name,
                                          name=outcome.name)
            if outcome.status != "passed":
                tag = "failure" if outcome.status == "failed" else "skipped"
                ElementTree.SubElement(
                    case, tag, message=outcome.message.partition("\n")[0]
                ).text = outcome.message
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode", xml_declaration=True)
    return NOT_IN_XML.sub("\ufffd", text).encode() + b"\n"
