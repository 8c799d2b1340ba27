// Puts a query to Z3, as SMT-LIB text.

#include "Verify/Check/Query.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace tosa_rewrite::check {

using P = Primitive;

constexpr unsigned solverMegabytes = 2048;
constexpr size_t maxEntriesSolved = 1024;

/// Integers have 64 bits, as in `evaluate`.
constexpr StringLiteral prelude = R"(
(define-sort I () (_ BitVec 64))
(define-const zero I (_ bv0 64))
(define-const one I (_ bv1 64))
(define-fun bit ((a Bool)) I (ite a one zero))
(define-fun amount ((a I)) I (bvand a (_ bv63 64)))
(define-fun wrap ((a I) (w I)) I (let ((s (bvsub (_ bv64 64) w))) (bvashr (bvshl a s) s)))
(define-fun scale ((a I) (m I) (s I) (r I)) I
  (bvashr (bvadd (bvmul a m) (bvlshr (bvshl one s) one) r) s))
(define-fun again ((a I) (s I)) I (let ((r (_ bv1073741824 64)))
  (ite (bvugt s (_ bv31 64)) (ite (bvslt a zero) (bvneg r) r) zero)))
(define-fun skip ((a I) (n I) (s I)) I (ite (= zero (bvlshr
  (bvshl a (bvadd n (_ bv32 64))) (bvsub (_ bv64 64) s))) (bvadd n s) n))
(define-fun zeros ((a I)) I (skip a (skip a (skip a (skip a (skip a (skip a zero
  (_ bv16 64)) (_ bv8 64)) (_ bv4 64)) (_ bv2 64)) one) one))
(define-fun whole ((a Float64)) I (let ((top ((_ to_fp 11 53) #x43d0000000000000)))
  (ite (fp.isNaN a) zero ((_ fp.to_sbv 64) RNE
    (ite (fp.gt a top) top (ite (fp.lt a (fp.neg top)) (fp.neg top) a))))))
)";

/// {0}, {1} and {2} are the operands, and {3} rounds to the result's format.
static const char *spellingOf(Primitive op) {
  // clang-format off
  switch (op) {
  case P::Add: return "(bvadd {0} {1})";
  case P::Sub: return "(bvsub {0} {1})";
  case P::Mul: return "(bvmul {0} {1})";
  case P::Div: return "(ite (= {1} zero) zero (bvsdiv {0} {1}))";
  case P::And: return "(bvand {0} {1})";
  case P::Or: return "(bvor {0} {1})";
  case P::Xor: return "(bvxor {0} {1})";
  case P::Max: return "(ite (bvslt {0} {1}) {1} {0})";
  case P::Min: return "(ite (bvslt {0} {1}) {0} {1})";
  case P::Equal: return "(bit (= {0} {1}))";
  case P::Less: return "(bit (bvslt {0} {1}))";
  case P::ShiftLeft: return "(bvshl {0} (amount {1}))";
  case P::ShiftRight: return "(bvashr {0} (amount {1}))";
  case P::Select: return "(ite (= {0} zero) {2} {1})";
  case P::Wrap: return "(wrap {0} {1})";
  case P::Fits: return "(bit (= (wrap {0} {1}) {0}))";
  case P::LeadingZeros: return "(zeros {0})";
  case P::Scale: return "(scale {0} {1} (amount {2}) zero)";
  case P::ScaleRoundingTwice: return "(scale {0} {1} (amount {2}) (again {0} (amount {2})))";
  case P::ToInteger: return "(whole ((_ to_fp 11 53) RNE {0}))";
  case P::RealEqual: return "(bit (fp.eq {0} {1}))";
  case P::RealLess: return "(bit (fp.lt {0} {1}))";
  case P::RealAdd: return "(fp.add RNE {0} {1})";
  case P::RealSub: return "(fp.sub RNE {0} {1})";
  case P::RealMul: return "(fp.mul RNE {0} {1})";
  case P::RealDiv: return "(fp.div RNE {0} {1})";
  case P::RealNegate: return "(fp.neg {0})";
  case P::RealAbs: return "(fp.abs {0})";
  case P::Ceil: return "(fp.roundToIntegral RTP {0})";
  case P::Floor: return "(fp.roundToIntegral RTN {0})";
  case P::Convert:
  case P::FromInteger: return "({3} RNE {0})";
  default: return nullptr;
  }
  // clang-format on
}

static std::string sizesOf(FloatFormat format) {
  unsigned precision = APFloat::semanticsPrecision(*format);
  return formatv("{0} {1}", APFloat::getSizeInBits(*format) - precision,
                 precision);
}

static std::string sortOf(FloatFormat format) {
  return format ? "(_ FloatingPoint " + sizesOf(format) + ")" : "I";
}

static std::string literalOf(FloatFormat format, Scalar value) {
  std::string bits = "#x" + utohexstr(value, /*LowerCase=*/true, 16);
  return format ? formatv("((_ to_fp {0}) RNE ((_ to_fp 11 53) {1}))",
                          sizesOf(format), bits)
                      .str()
                : bits;
}

static unsigned bitsOf(const Expression &variable) {
  if (variable.format)
    return APFloat::getSizeInBits(*variable.format);
  return 1 + bit_width<uint64_t>(
                 std::max(~variable.range.low, variable.range.high));
}

namespace {
class Script {
public:
  Script(const Query &query, const Terms &terms) : query(query), terms(terms) {
    os << prelude;
    for (auto [position, step] : drop_begin(llvm::enumerate(query.steps))) {
      std::string value = define(position, step);
      os << formatv("(define-const t{0} {1} {2})\n", position,
                    sortOf(step.format), value);
      if (is_contained({P::Exp, P::Sigmoid, P::Pow}, step.op))
        os << formatv("(assert (not (fp.isNegative t{0})))\n", position);
    }
    for (TermId each : query.assumptions)
      os << formatv("(assert (distinct t{0} zero))\n", each);
    os << formatv("(assert (distinct t{0} t{1}))\n(check-sat)\n", query.left,
                  query.right);
    for (TermId position : make_first_range(query.variables))
      os << formatv("(eval (concat #b0 v{0}) :completion true)\n", position);
  }

  std::string text;

private:
  std::string declareVariable(size_t position, const Expression &step) {
    os << formatv("(declare-const v{0} (_ BitVec {1}))\n", position,
                  bitsOf(step));
    if (step.format)
      return formatv("((_ to_fp {0}) v{1})", sizesOf(step.format), position);
    std::string value =
        formatv("((_ sign_extend {0}) v{1})", 64 - bitsOf(step), position);
    os << formatv("(assert (and (bvsle {1} {0}) (bvsle {0} {2})))\n", value,
                  literalOf(nullptr, step.range.low),
                  literalOf(nullptr, step.range.high));
    return value;
  }

  std::string chooseEntry(TermId index, ArrayRef<TermId> row, size_t first) {
    if (row.size() == 1)
      return literalOf(terms[row[0]].format, terms[row[0]].range.low);
    size_t half = row.size() / 2;
    return formatv("(ite (bvslt t{0} (_ bv{1} 64)) {2} {3})", index,
                   first + half,
                   chooseEntry(index, row.take_front(half), first),
                   chooseEntry(index, row.drop_front(half), first + half));
  }

  /// A function of which Z3 knows nothing.
  std::string callUnknown(const Expression &step) {
    std::string name =
        formatv("f{0}_{1}", static_cast<int>(step.op),
                step.format ? APFloat::SemanticsToEnum(*step.format) + 1 : 0);
    std::string sorts, operands;
    for (TermId operand :
         make_filter_range(step.operands, [](TermId id) { return id != 0; })) {
      sorts += sortOf(query.steps[operand].format);
      operands += " t" + utostr(operand);
    }
    if (!StringRef(text).contains(name + " "))
      os << formatv("(declare-fun {0} ({1}) {2})\n", name, sorts,
                    sortOf(step.format));
    return "(" + name + operands + ")";
  }

  std::string define(size_t position, const Expression &step) {
    auto [a, b, c] = step.operands;
    if (step.op == P::Constant)
      return literalOf(step.format, step.range.low);
    if (step.op == P::Variable)
      return declareVariable(position, step);
    if (step.op == P::Lookup)
      return chooseEntry(a, terms.row(b).terms, 0);
    if (!spellingOf(step.op))
      return callUnknown(step);
    return formatv(/*Validate=*/false, spellingOf(step.op), "t" + utostr(a),
                   "t" + utostr(b), "t" + utostr(c),
                   step.format ? "(_ to_fp " + sizesOf(step.format) + ")" : "");
  }

  const Query &query;
  const Terms &terms;
  raw_string_ostream os{text};
};
} // namespace

ProcessResult runSolver(StringRef script, std::chrono::milliseconds patience,
                        size_t questions) {
  static const ErrorOr<std::string> solver = sys::findProgramByName("z3");
  if (!solver)
    return {false, "", "z3 cannot be run: " + solver.getError().message()};
  auto start = std::chrono::steady_clock::now();
  // Z3 overshoots its own limit, so the process has one too.
  auto seconds = std::chrono::ceil<std::chrono::seconds>(patience).count() + 1 +
                 questions / 2;
  ProcessResult run =
      runProcess({*solver, "-in", "-t:" + itostr(patience.count())}, script,
                 {static_cast<unsigned>(seconds), solverMegabytes});
  // Z3 goes on after an error, but prints it first.
  StringRef first = StringRef(run.output).split('\n').first;
  if (first == "sat" || first == "unsat")
    return run;
  if (first == "unknown" || first == "timeout" ||
      std::chrono::steady_clock::now() - start >= patience)
    return {false, "", "the solver ran out of time"};
  StringRef cause = first.empty() ? StringRef(run.errors).trim() : first;
  return {false, "",
          ("z3 cannot be run: " + (cause.empty() ? "it gave no answer" : cause))
              .str()};
}

static bool isBeyondSolver(const Expression &step, const Terms &terms) {
  return (step.format && !APFloat::semanticsHasInf(*step.format)) ||
         (step.op == P::Lookup &&
          terms.row(step.operands[1]).terms.size() > maxEntriesSolved);
}

Answer solve(const Query &query, const Terms &terms,
             std::chrono::milliseconds patience) {
  if (any_of(query.steps, [&](const Expression &step) {
        return isBeyondSolver(step, terms);
      }))
    return {Answer::Kind::Unknown,
            {},
            "it has a float without infinities, or a large table"};
  static thread_local StringMap<ProcessResult> answers;
  std::string script = Script(query, terms).text;
  auto known = answers.find(script);
  if (known == answers.end())
    known = answers.try_emplace(script, runSolver(script, patience)).first;
  SmallVector<StringRef> lines;
  StringRef(known->second.output).split(lines, '\n');
  if (lines[0] == "unsat")
    return {Answer::Kind::Holds, {}, {}};
  if (lines[0] != "sat")
    return {Answer::Kind::Unknown, {}, known->second.errors};
  if (lines.size() <= query.variables.size())
    return {Answer::Kind::Unknown, {}, "the solver ran out of time"};
  Answer answer{Answer::Kind::Fails, {}, {}};
  for (auto [position, line] :
       zip(make_first_range(query.variables), drop_begin(lines))) {
    const Expression &variable = query.steps[position];
    uint64_t bits = 0;
    line.drop_front(2).getAsInteger(line.starts_with("#x") ? 16 : 2, bits);
    answer.values.push_back(variable.format
                                ? decodeReal(variable.format, bits)
                                : SignExtend64(bits, bitsOf(variable)));
  }
  return answer;
}

} // namespace tosa_rewrite::check
