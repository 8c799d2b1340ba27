"""Holds the shipped rules to their length, and the vocabulary to its use."""
import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
DECLARATION = r"(?ms)^(?:Constraint|Rewrite) (\w+)(.*?)(?=^[CR]\w+ |\Z)"


def code(*globs):
    return "\n".join(re.sub("//.*", "", file.read_text())
                     for glob in globs for file in sorted(root.glob(glob)))


rules = code("patterns/[!i]*/**/*.pdll")
lines = {name: body.count("\n") + 1 for body, name in
         re.findall(r"(?ms)^(Pattern (\w+).*?^\})", rules)}
long = {name: count for name, count in lines.items() if count > 14}
assert len(lines) > 250 and len(long) <= 2, long

words = dict(re.findall(DECLARATION, code("patterns/include/*/*.pdll")))
typing = [name for name, body in re.findall(DECLARATION, code(
    "patterns/**/*.pdll")) if re.match(r"\([^)]*\)\s*-> Type\b", body)]
lets = re.findall(rf"let \w+ = (?:{'|'.join(typing)})\(.*", rules)
assert len(lets) <= 15, lets

tested = set()
pending = re.findall(r"\w+", rules + code("docs/*/rules/*.pdll",
                                          "test/*/*.test"))
while pending:
    if (word := pending.pop()) in words and word not in tested:
        tested.add(word)
        pending += re.findall(r"\w+", words[word])
assert tested == words.keys(), words.keys() - tested
print(f"{len(long)} of {len(lines)} rules are long; {len(lets)} lets of types")
