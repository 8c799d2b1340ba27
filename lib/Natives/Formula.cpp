#include "Natives/Formula.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace tosa_rewrite {

constexpr unsigned maxNesting = 32;

static bool isNamePart(char c) { return isAlnum(c) || c == '_'; }

/// Each function reads one level of precedence, from the loosest to the
/// tightest, and gives the node that it has added. After a mistake, the rest of
/// the text is taken to be empty.
class Formula::Parser {
public:
  explicit Parser(StringRef text) : text(text), rest(text.ltrim()) {}

  void run() {
    readChoice();
    if (rest.starts_with("="))
      fail("expected '==' to compare");
    else if (!rest.empty())
      fail("expected an operator such as +, <=, 'and' or 'or', or the end");
  }

  Formula formula;
  std::optional<Notation::Mistake> mistake;

private:
  size_t fail(const Twine &cause) {
    if (!mistake)
      mistake = {static_cast<size_t>(rest.begin() - text.begin()), cause.str()};
    rest = rest.take_back(0);
    return number(0);
  }

  bool take(StringRef token) {
    if (isAlpha(token.front()) ? rest.take_while(isNamePart) != token
                               : !rest.starts_with(token))
      return false;
    rest = rest.drop_front(token.size()).ltrim();
    return true;
  }

  void expect(StringRef token) {
    if (!take(token))
      fail("expected '" + token + "'");
  }

  size_t add(Node node) {
    formula.nodes.push_back(node);
    return formula.nodes.size() - 1;
  }
  size_t add(Op op, size_t a, size_t b, size_t c = 0) {
    return add({op, {a, b, c}});
  }
  size_t number(int64_t value) { return add({Op::Number, {}, value}); }
  size_t negate(size_t condition) {
    return add(Op::Equal, condition, number(0));
  }

  size_t readChoice() {
    SaveAndRestore nested(depth, depth + 1);
    if (depth > maxNesting)
      return fail("this is nested too deeply");
    if (take("if")) {
      size_t condition = readChoice();
      expect("then");
      size_t then = readChoice();
      expect("else");
      return add(Op::If, condition, then, readChoice());
    }
    size_t premise = readDisjunction();
    if (!take("implies"))
      return premise;
    size_t isFalse = negate(premise);
    return add(Op::Or, isFalse, readChoice());
  }

  size_t readDisjunction() {
    size_t left = readConjunction();
    while (take("or"))
      left = add(Op::Or, left, readConjunction());
    return left;
  }

  size_t readConjunction() {
    size_t left = readNegation();
    while (take("and"))
      left = add(Op::And, left, readNegation());
    return left;
  }

  size_t readNegation() {
    return take("not") ? negate(readComparisons()) : readComparisons();
  }

  /// `a < b <= c` means `a < b and b <= c`.
  size_t readComparisons() {
    struct Relation {
      StringLiteral token;
      Op op;
      bool isReversed;
    };
    constexpr Relation relations[] = {
        {"<=", Op::AtMost, false}, {">=", Op::AtMost, true},
        {"==", Op::Equal, false},  {"!=", Op::Unequal, false},
        {"<", Op::Less, false},    {">", Op::Less, true}};
    size_t left = readSum();
    std::optional<size_t> all;
    while (true) {
      const Relation *relation = find_if(
          relations, [&](const Relation &each) { return take(each.token); });
      if (relation == std::end(relations))
        return all.value_or(left);
      size_t right = readSum();
      size_t holds = relation->isReversed ? add(relation->op, right, left)
                                          : add(relation->op, left, right);
      all = all ? add(Op::And, *all, holds) : holds;
      left = right;
    }
  }

  size_t readSum() {
    size_t left = readProduct();
    while (true)
      if (take("+"))
        left = add(Op::Add, left, readProduct());
      else if (take("-"))
        left = add(Op::Subtract, left, readProduct());
      else
        return left;
  }

  size_t readProduct() {
    size_t left = readSigned();
    while (true)
      if (take("*"))
        left = add(Op::Multiply, left, readSigned());
      else if (take("/"))
        left = add(Op::Floor, left, readSigned());
      else if (take("%"))
        left = add(Op::Remainder, left, readSigned());
      else
        return left;
  }

  size_t readSigned() {
    if (!take("-"))
      return readOperand();
    size_t zero = number(0);
    return add(Op::Subtract, zero, readOperand());
  }

  size_t readCall(Op op) {
    expect("(");
    size_t left = readChoice();
    expect(",");
    do
      left = add(op, left, readChoice());
    while (op != Op::Ceiling && take(","));
    expect(")");
    return left;
  }

  size_t readOperand() {
    if (take("(")) {
      size_t inner = readChoice();
      expect(")");
      return inner;
    }
    StringRef word = rest.take_while(isNamePart);
    if (word.empty() ||
        is_contained({"and", "or", "not", "implies", "if", "then", "else"},
                     word))
      return fail("expected a number, a name or '('");
    int64_t value = 0;
    if (isDigit(word.front()) && word.getAsInteger(10, value))
      return fail("expected a whole number of at most 63 bits");
    StringRef after = rest.drop_front(word.size()).ltrim();
    bool isCall = after.starts_with("(");
    if (isCall && !is_contained({"min", "max", "ceil"}, word))
      return fail("expected min, max or ceil before '('; a product needs '*'");
    rest = after;
    if (isCall)
      return readCall(word == "ceil"  ? Op::Ceiling
                      : word == "min" ? Op::Least
                                      : Op::Greatest);
    return isDigit(word.front()) ? number(value) : add({Op::Name, {}, 0, word});
  }

  StringRef text, rest;
  unsigned depth = 0;
};

std::optional<Formula> Formula::parse(StringRef text,
                                      Notation::Mistake *mistake) {
  Parser parser(text);
  parser.run();
  if (!parser.mistake)
    return std::move(parser.formula);
  if (mistake)
    *mistake = *parser.mistake;
  return std::nullopt;
}

/// The divisor is positive.
static SymInt roundDown(SymInt dividend, SymInt divisor) {
  return dividend / divisor - (dividend % divisor < 0);
}

Formula::Result Formula::compute(const Node &node,
                                 ArrayRef<Result> known) const {
  auto [a, hasA] = known[node.operands[0]];
  auto [b, hasB] = known[node.operands[1]];
  auto [c, hasC] = known[node.operands[2]];
  SymInt both = hasA & hasB;
  auto unlessOverflowed = [&](SymInt value) -> Result {
    return {value, both & (value.term() != 0 || value.known().has_value())};
  };
  // clang-format off
  switch (node.op) {
  case Op::Add: return unlessOverflowed(a + b);
  case Op::Subtract: return unlessOverflowed(a - b);
  case Op::Multiply: return unlessOverflowed(a * b);
  case Op::Least: return {SymInt::apply(SymInt::Op::Min, a, b), both};
  case Op::Greatest: return {greaterOf(a, b), both};
  case Op::Less: return {a < b, both};
  case Op::AtMost: return {a <= b, both};
  case Op::Equal: return {a == b, both};
  case Op::Unequal: return {a != b, both};
  case Op::And: return {(a != 0) & (b != 0), hasA & ((a == 0) | hasB)};
  case Op::Or: return {(a != 0) | (b != 0), hasA & ((a != 0) | hasB)};
  case Op::If: return {ifElse(a != 0, b, c), hasA & ifElse(a != 0, hasB, hasC)};
  default: break;
  }
  // clang-format on
  SymInt divisor = greaterOf(b, 1);
  SymInt quotient =
      roundDown(node.op == Op::Ceiling ? a + divisor - 1 : a, divisor);
  return {node.op == Op::Remainder ? a - quotient * divisor : quotient,
          both & (b > 0)};
}

std::optional<SmallVector<Formula::Result, 16>>
Formula::computeAll(Scope scope) const {
  SmallVector<Result, 16> results;
  for (const Node &node : nodes)
    if (node.op == Op::Number)
      results.push_back({node.number, true});
    else if (node.op != Op::Name)
      results.push_back(compute(node, results));
    else if (std::optional<SymInt> value = scope(node.name))
      results.push_back({*value, true});
    else
      return std::nullopt;
  return results;
}

std::optional<SymInt> Formula::evaluate(Scope scope) const {
  auto results = computeAll(scope);
  return results && require(results->back().isDefined)
             ? std::optional(results->back().value)
             : std::nullopt;
}

SmallVector<StringRef> Formula::names() const {
  SmallVector<StringRef> found;
  StringSet<> seen;
  for (const Node &node : nodes)
    if (node.op == Op::Name && seen.insert(node.name).second)
      found.push_back(node.name);
  return found;
}

bool Formula::isCondition() const {
  return nodes.back().op == Op::Name || nodes.back().op >= Op::Less;
}

std::optional<std::pair<SymInt, SymInt>>
Formula::findFailure(Scope scope) const {
  auto results = computeAll(scope);
  if (!results)
    return std::nullopt;
  const Node *node = &nodes.back();
  while (node->op == Op::And || node->op == Op::Or) {
    auto [left, right, unused] = node->operands;
    node = &nodes[node->op == Op::And && (*results)[left].value == 0 ? left
                                                                     : right];
  }
  if (node->op < Op::Less || node->op == Op::If)
    return std::nullopt;
  auto operandOf = [&](const Node &user, size_t index) {
    return (*results)[user.operands[index]].value;
  };
  SymInt left = operandOf(*node, 0), right = operandOf(*node, 1);
  const Node &remainder = nodes[node->operands[0]];
  if (node->op != Op::Equal || remainder.op != Op::Remainder)
    return std::pair(left, right);
  SymInt dividend = operandOf(remainder, 0);
  return std::pair(dividend, dividend - left + operandOf(remainder, 1) + right);
}

std::string Comprehension::indexAlong(StringRef axis) {
  return axis.take_front().upper() + axis.drop_front().str();
}

/// Up to the first comma that no bracket encloses.
static StringRef firstFormulaOf(StringRef text) {
  int depth = 0;
  return text.take_until([&](char c) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    return depth == 0 && c == ',';
  });
}

std::optional<Comprehension> Comprehension::parse(StringRef text,
                                                  Notation::Mistake *mistake) {
  Notation::Mistake ignored, &own = mistake ? *mistake : ignored;
  size_t arrow = text.find("<-");
  own = {text.size(), "expected '<-', and a formula"};
  auto axes =
      arrow == StringRef::npos
          ? std::nullopt
          : Notation::parse(text.take_front(arrow), Role::AxesToMake, &own);
  if (!axes)
    return std::nullopt;
  StringSet<> seen;
  for (const Notation::Group &group : axes->from)
    for (const std::string &name : group)
      if (isUpper(name.front()) || !seen.insert(name).second) {
        own = {0, "the axis '" + name +
                      "' must be named once, and start with a small letter"};
        return std::nullopt;
      }
  Comprehension all{std::move(*axes), {}};
  for (size_t start = arrow + 2; start <= text.size();) {
    StringRef part = firstFormulaOf(text.drop_front(start));
    std::optional<Formula> formula = Formula::parse(part, &own);
    if (!formula) {
      own.offset += start;
      return std::nullopt;
    }
    all.formulas.push_back(std::move(*formula));
    start += part.size() + 1;
  }
  return all;
}

std::optional<SymInt> sizeIn(mlir::Attribute sizes, StringRef name) {
  auto fields = dyn_cast<mlir::DictionaryAttr>(sizes);
  mlir::Attribute field = fields ? fields.get(name) : nullptr;
  return field ? asSymInt(field) : std::nullopt;
}

} // namespace tosa_rewrite
