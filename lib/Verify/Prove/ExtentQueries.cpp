#include "Verify/Prove/ExtentQueries.h"

#include "Verify/Check/Query.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tosa_rewrite::proof {

using P = Primitive;

constexpr std::chrono::milliseconds patience{4000};
/// Products of extents are multiplied out, once what is equal has been put in.
constexpr StringLiteral tactic =
    "(then simplify propagate-values solve-eqs (or-else (then (using-params "
    "simplify :som true "
    ":arith_lhs true) fail-if-undecided) smt))";

/// {0} to {2} are the operands as integers, and {3} and {4} as conditions.
static std::pair<const char *, bool> spellingOf(Primitive op) {
  // clang-format off
  switch (op) {
  case P::Add: return {"(+ {0} {1})", false};
  case P::Sub: return {"(- {0} {1})", false};
  case P::Mul: return {"(* {0} {1})", false};
  case P::Div: return {"(ite (< {0} 0) (- (div (- {0}) {1})) (div {0} {1}))", false};
  case P::Max: return {"(ite (< {0} {1}) {1} {0})", false};
  case P::Min: return {"(ite (< {0} {1}) {0} {1})", false};
  case P::Select: return {"(ite {3} {1} {2})", false};
  case P::Less: return {"(< {0} {1})", true};
  case P::Equal: return {"(= {0} {1})", true};
  case P::And: return {"(and {3} {4})", true};
  case P::Or: return {"(or {3} {4})", true};
  case P::Xor: return {"(xor {3} {4})", true};
  default: return {nullptr, false};
  }
  // clang-format on
}

namespace {
class Question {
public:
  Question(const check::Terms &terms, int64_t most)
      : terms(terms), most(most) {}

  struct Name {
    std::string integer, condition;
  };

  /// Empty for a term that has no meaning on unbounded integers.
  Name nameOf(TermId id) {
    if (auto known = names.find(id); known != names.end())
      return known->second;
    Name name = define(terms[id]);
    if (terms[id].op == P::Variable && !name.integer.empty())
      unknowns.push_back(id);
    return names[id] = name;
  }

  /// Makes it ask whether `claim` can fail. False if it cannot be put so.
  bool doubt(Path &path, SymInt claim) {
    for (TermId assumption : path.assumptions)
      if (path.domainOf(assumption) == Domain::Extents)
        if (std::string name = nameOf(assumption).condition; !name.empty())
          text += "(assert " + name + ")";
    std::string name = nameOf(path.idOf(claim)).condition;
    text += "(assert (not " + name + "))";
    return !name.empty();
  }

  std::string text;
  std::vector<TermId> unknowns;

private:
  static std::string spell(int64_t value) {
    return value < 0 ? "(- " + itostr(value).substr(1) + ")" : itostr(value);
  }

  bool isCondition(TermId id) const {
    return check::Interval{0, 1}.contains(terms[id].range);
  }

  Name introduce(bool isBool, const std::string &definition) {
    std::string name = "t" + utostr(count++);
    text += formatv(/*Validate=*/false,
                    definition.empty() ? "(declare-const {0} {1})"
                                       : "(define-const {0} {1} {2})",
                    name, isBool ? "Bool" : "Int", definition);
    return isBool ? Name{"(ite " + name + " 1 0)", name}
                  : Name{name, "(distinct " + name + " 0)"};
  }

  Name define(const check::Expression &term) {
    auto [low, high] = term.range;
    if (term.format)
      return {};
    if (term.op == P::Constant)
      return {spell(low), low == 0 ? "false" : "true"};
    if (term.op == P::Variable) {
      bool isBool = low == 0 && high == 1;
      Name name = introduce(isBool, "");
      if (!isBool)
        text += formatv("(assert (<= {0} {1} {2}))", spell(low), name.integer,
                        spell(std::min(high, most)));
      return name;
    }
    auto [spelling, isBool] = spellingOf(term.op);
    auto [a, b, c] = term.operands;
    if (!spelling || (is_contained({P::And, P::Or, P::Xor}, term.op) &&
                      !(isCondition(a) && isCondition(b))))
      return {};
    Name first = nameOf(a), second = nameOf(b),
         third = c == 0 ? second : nameOf(c);
    if (first.integer.empty() || second.integer.empty() ||
        third.integer.empty())
      return {};
    return introduce(isBool,
                     formatv(/*Validate=*/false, spelling, first.integer,
                             second.integer, third.integer, first.condition,
                             second.condition));
  }

  const check::Terms &terms;
  int64_t most;
  DenseMap<TermId, Name> names;
  size_t count = 0;
};
} // namespace

std::string askAboutExtents(Path &path, SymInt claim, int64_t most) {
  Question question(path.terms, most);
  return question.doubt(path, claim) ? question.text : "";
}

std::optional<Assignment> solveForExtents(Path &path, SymInt wanted) {
  Question question(path.terms, INT64_MAX);
  if (!question.doubt(path, !wanted))
    return std::nullopt;
  std::string script =
      formatv("{0}(check-sat-using {1})", question.text, tactic);
  for (TermId unknown : question.unknowns)
    script +=
        "(eval " + question.nameOf(unknown).integer + " :completion true)";
  ProcessResult run = check::runSolver(script, patience / 4);
  SmallVector<StringRef> lines;
  StringRef(run.output).split(lines, '\n');
  if (lines.front() != "sat" || lines.size() <= question.unknowns.size())
    return std::nullopt;
  Assignment values;
  for (auto [unknown, line] : zip(question.unknowns, drop_begin(lines))) {
    uint64_t magnitude = 0;
    if (line.trim("(- )").getAsInteger(10, magnitude))
      return std::nullopt;
    values[unknown] =
        static_cast<int64_t>(line.contains('-') ? -magnitude : magnitude);
  }
  return values;
}

std::vector<std::string> answerAll(ArrayRef<std::string> questions) {
  std::string script;
  for (const std::string &question : questions)
    script +=
        formatv("(push){0}(check-sat-using {1})(pop)\n", question, tactic);
  ProcessResult run = check::runSolver(script, patience, questions.size());
  std::vector<std::string> answers;
  for (StringRef line : split(run.output, '\n')) {
    if (line == "sat" || line == "unsat")
      answers.push_back(line.str());
    else
      answers.push_back(run.output.empty() ? run.errors
                                           : "the solver ran out of time");
    if (line != "unsat" || answers.size() == questions.size())
      break;
  }
  return answers;
}

} // namespace tosa_rewrite::proof
