#include "Observe/Explain.h"

#include "Matcher/Runtime.h"
#include "Natives/Describe.h"
#include "Natives/Formula.h"
#include "Support/KnownOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite {

using Kind = Term::Kind;

/// What to call the value of `term`: "extent", "attribute 'axis'".
static std::string nounOf(const Term &term, const NativeTable &natives) {
  switch (term.kind) {
  case Kind::Call:
    if (const Native *native = natives.lookup(term.name());
        !native || !native->wording.empty())
      return native ? native->wording : "operand";
    return formatv("the result of {0}", term.name());
  case Kind::Attribute:
    return formatv("attribute '{0}'", term.name());
  case Kind::TypeOf:
    return "type";
  case Kind::Operand:
    return formatv("operand {0}", term.number());
  case Kind::Result:
    return formatv("result {0}", term.number());
  default:
    return "value";
  }
}

static std::string explainRuntimeCall(StringRef name,
                                      ArrayRef<PDLValue> values) {
  if (name == runtime::known)
    return formatv(
        "{0} has the attribute '{1}', which neither it nor the rule "
        "knows",
        describe(values[0]),
        findUnknownAttribute(values[0].cast<Operation *>(),
                             cast<ArrayAttr>(values[1].cast<Attribute>()))
            .strref());
  if (name == runtime::distinct)
    return "there is no second " + describe(values[0]);
  return formatv("replacing {0} would make a cycle", describe(values[0]));
}

/// `"d > 2" does not hold, as d = 1`
static std::string explainFormula(Attribute sizes, StringRef text,
                                  bool isCondition) {
  std::string said = formatv("\"{0}\" {1}", text,
                             isCondition ? "does not hold" : "has no value");
  std::optional<Formula> formula = Formula::parse(text);
  llvm::ListSeparator separator;
  for (StringRef name : formula ? formula->names() : SmallVector<StringRef>()) {
    std::optional<SymInt> size = sizeIn(sizes, name);
    said += StringRef(separator).empty() ? ", as " : ", ";
    said += size ? formatv("{0} = {1}", name, size->clamped()).str()
                 : formatv("{0} has no size", name).str();
  }
  return said;
}

/// `[1, 2] does not fit "s s"`, with the sizes that the text already knew.
static std::string explainMisfit(ArrayRef<PDLValue> values) {
  StringRef text = asName(values[1].cast<Attribute>());
  std::string said =
      formatv("{0} does not fit \"{1}\"", describe(values[0]), text);
  std::optional<Notation> axes = Notation::parse(text, Role::AxesToRead);
  llvm::ListSeparator separator;
  for (const Notation::Group &group : axes ? axes->from : Notation::Side())
    for (const std::string &name : group)
      if (std::optional<SymInt> size =
              sizeIn(values[2].cast<Attribute>(), name))
        said += formatv("{0}{1} = {2}",
                        StringRef(separator).empty() ? ", with " : ", ", name,
                        size->clamped());
  return said;
}

static std::string explainCall(const Term &call, ArrayRef<PDLValue> values,
                               const NativeTable &natives) {
  if (!natives.lookup(call.name()))
    return explainRuntimeCall(call.name(), values);
  StringRef wording = natives.lookup(call.name())->wording;
  StringRef name = call.name();
  name.consume_back(shadowedSuffix);
  if (call.kind == Kind::NegatedCall)
    return describeCall(name, values) + " holds, and must not";
  Role role = call.native() ? call.native()->roleOf(1) : Role::Any;
  if (role == Role::Formula || role == Role::Condition)
    return explainFormula(values[0].cast<Attribute>(),
                          asName(values[1].cast<Attribute>()),
                          role == Role::Condition);
  if (role == Role::AxesToRead)
    return explainMisfit(values);
  if (wording.empty() || values.empty())
    return describeCall(name, values) + " fails";
  if (call.type && values.size() == 1)
    return formatv("{0} has no {1}", describe(values[0]), wording);
  if (call.type)
    return formatv("{0} gives no {1}", describeCall(name, values), wording);
  return formatv(/*Validate=*/false, wording.str().c_str(),
                 describe(values.front()), describe(values.back()),
                 nounOf(*call.arguments[0], natives));
}

std::string explainFailure(ArrayRef<Step> steps, ArrayRef<PDLValue> values,
                           const NativeTable &natives) {
  const Term &test = *steps.front().test;
  bool isNamedNext = steps.size() > 1 && steps[1].test->kind == Kind::HasName &&
                     steps[1].test->arguments == test.arguments;
  auto countMismatch = [&](StringRef noun, unsigned found) -> std::string {
    bool isMinimum =
        test.kind == Kind::MinOperandCount || test.kind == Kind::MinResultCount;
    return formatv("expected {0}{1} {2}(s) on {3}, found {4}",
                   isMinimum ? "at least " : "", test.number(), noun,
                   describe(values[0]), found);
  };
  switch (test.kind) {
  case Kind::Exists:
    if (test.arguments[0]->kind == Kind::DefiningOp)
      return formatv("expected {0}, found {1}",
                     isNamedNext ? steps[1].test->name() : "an op",
                     values[0] ? describe(values[0]) : "no such operand");
    return formatv("{0} has no {1}", describe(values[0]),
                   nounOf(*test.arguments[0], natives));
  case Kind::HasName:
    return formatv("expected {0}, found {1}", test.name(), describe(values[0]));
  case Kind::OperandCount:
  case Kind::MinOperandCount:
    return countMismatch("operand",
                         values[0].cast<Operation *>()->getNumOperands());
  case Kind::ResultCount:
  case Kind::MinResultCount:
    return countMismatch("result",
                         values[0].cast<Operation *>()->getNumResults());
  case Kind::Same:
    return formatv("{0} is {1}, not {2}{3}",
                   nounOf(*test.arguments[0], natives), describe(values[0]),
                   values[0].isa<Value>() ? "the same value as " : "",
                   describe(values[1]));
  case Kind::EachUser:
    return describe(values[0]) + " has no user that matches";
  case Kind::Some:
    return "the list has no value that matches";
  case Kind::Either:
    return describe(values[0]) + " matches in neither order";
  default:
    return explainCall(test, values, natives);
  }
}

} // namespace tosa_rewrite
