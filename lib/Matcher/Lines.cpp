#include "Matcher/Lines.h"

#include "Matcher/Runtime.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "Pdll/Tokens.h"
#include "Tosa/Operators.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

/// The operand of this name in the op that gives `subject`. If the rule leaves
/// the op open, it is that of any op that has one.
static const spec::Port *findPort(Value subject, StringRef name) {
  auto result = subject.getDefiningOp<pdl::ResultOp>();
  auto op =
      result ? result.getParent().getDefiningOp<pdl::OperationOp>() : nullptr;
  const spec::Operator *own =
      op ? spec::findOperator(op.getOpName().value_or("")) : nullptr;
  for (const spec::Operator &kind : own ? ArrayRef(*own) : spec::operators())
    if (std::optional<size_t> position = kind.findOperand(name))
      return &kind.operand(*position);
  return nullptr;
}

namespace {
class LineExpander {
public:
  LineExpander(Operation *call, SourceFrom sourceFrom)
      : builder(call), lines(call->getOperand(1)),
        isRewrite(isa<pdl::ApplyNativeRewriteOp>(call)),
        sizes(call->getNumOperands() == 3 ? call->getOperand(2)
                                          : call->getOperand(0)),
        subject(call->getNumOperands() == 3 ? call->getOperand(0) : Value()),
        source(sourceFrom(definitionOf(lines.getLoc()))) {}

  /// What takes the place of the call. Null after an error.
  Value run() {
    Attribute literal = literalOf(lines);
    auto array = dyn_cast_if_present<ArrayAttr>(literal);
    for (Attribute each : array ? array.getValue() : ArrayRef(literal)) {
      if (!isa_and_present<StringAttr>(each)) {
        emitRuleError(lines.getLoc())
            << R"(expected a literal with lines of text, such as )"
            << R"(attr<[{["input: n h w c", "c < 8"]}]>)";
        return {};
      }
      line = cast<StringAttr>(each).strref();
      findLine();
      if (failed(expandLine()))
        return {};
    }
    return isRewrite ? subject : sizes;
  }

private:
  /// A line that is written with escapes keeps the place of the one before it.
  void findLine() {
    size_t quote = source.find(("\"" + line + "\"").str(), lineStart);
    if (quote != StringRef::npos)
      lineStart = quote + 1;
  }

  /// `part` points into the current line.
  Location placeOf(StringRef part) const {
    return placeAfter(lines.getLoc(), source,
                      lineStart + (part.begin() - line.begin()));
  }

  LogicalResult refuse(StringRef part, const Twine &cause) const {
    return emitRuleError(definitionOf(placeOf(part)))
           << "in this line, " << cause.str();
  }

  Value text(StringRef part) {
    return pdl::AttributeOp::create(builder, placeOf(part),
                                    builder.getStringAttr(part));
  }

  /// With no `Result`, it calls a predicate.
  template <typename Result = pdl::AttributeType>
  Value call(StringRef native, ValueRange arguments) {
    SmallVector<Type, 1> types;
    if constexpr (!std::is_void_v<Result>)
      types.push_back(builder.getType<Result>());
    std::string name = (native + shadowedSuffix).str();
    Operation *op =
        isRewrite ? pdl::ApplyNativeRewriteOp::create(builder, placeOf(line),
                                                      types, name, arguments)
                  : pdl::ApplyNativeConstraintOp::create(builder, placeOf(line),
                                                         types, name, arguments)
                        .getOperation();
    return types.empty() ? Value() : op->getResult(0);
  }

  void readList(StringRef label, StringRef axes) {
    const spec::Port *port = findPort(subject, label);
    if (!port && label != "output") {
      sizes = call("NameEntries",
                   {call("AttrOf", {subject, text(label)}), text(axes), sizes});
      return;
    }
    Value value =
        port ? call<pdl::ValueType>("OperandOf", {subject, text(label)})
             : subject;
    Value list =
        call(port && port->column == 'S' ? "ConstantOf" : "ExtentsOf", value);
    sizes = call("NameAxes", {list, text(axes), sizes});
  }

  LogicalResult expandLine() {
    StringRef label = line.ltrim().take_while(
        [](char c) { return llvm::isAlnum(c) || c == '_'; });
    StringRef rest = line.ltrim().drop_front(label.size()).ltrim();
    bool isList = !label.empty() && rest.consume_front(":");
    if (isRewrite && !isList)
      return refuse(line, "expected the name of an attribute, ':' and a list");
    if (isList && !subject)
      return refuse(label, "'" + label + ":' needs an op; use MoreSizes");
    if (isRewrite) {
      subject = call<pdl::ValueType>(
          "WithAttr", {subject, text(label),
                       call("MakeList", {sizes, text(rest.ltrim())})});
    } else if (isList) {
      readList(label, rest.ltrim());
    } else if (label.empty() || rest.starts_with("==") ||
               !rest.consume_front("=")) {
      call<void>("Holds", {sizes, text(line)});
    } else if (auto known = namesIn(sizes); known && known->contains(label)) {
      return refuse(label,
                    "'" + label + "' already has a size; use '==' to compare");
    } else if (llvm::isDigit(label.front())) {
      return refuse(label, "a name cannot start with a digit");
    } else {
      sizes =
          call("WithField", {sizes, text(label),
                             call("SizeFrom", {sizes, text(rest.ltrim())})});
    }
    return success();
  }

  OpBuilder builder;
  Value lines;
  bool isRewrite;
  Value sizes, subject;
  StringRef source, line;
  size_t lineStart = 0;
};
} // namespace

/// What stands between the brackets of the call that `source` starts with.
static std::string argumentIn(StringRef source) {
  constexpr size_t maxTokens = 64;
  std::string text;
  int depth = 0;
  for (StringRef token : tokenize(source, maxTokens)) {
    depth -= static_cast<int>(token == ")");
    if (depth == 0 && token == ")")
      break;
    if (depth > 0)
      text += token == "," ? ", " : token;
    depth += static_cast<int>(token == "(");
  }
  return text;
}

static void label(Operation *show, SourceFrom sourceFrom) {
  OpBuilder builder(show);
  Location place = show->getLoc();
  Value text = pdl::AttributeOp::create(
      builder, place,
      builder.getStringAttr(argumentIn(sourceFrom(definitionOf(place)))));
  pdl::ApplyNativeConstraintOp::create(builder, place, TypeRange(),
                                       runtime::show,
                                       ValueRange{text, show->getOperand(0)});
}

LogicalResult expandLines(pdl::PatternOp pattern, SourceFrom sourceFrom) {
  WalkResult result = pattern.walk([&](Operation *call) -> WalkResult {
    if (calls(call, Trait::Shows)) {
      label(call, sourceFrom);
    } else if (!calls(call, Trait::HasLines)) {
      return success();
    } else if (Value last = LineExpander(call, sourceFrom).run()) {
      call->getResult(0).replaceAllUsesWith(last);
    } else {
      return failure();
    }
    call->erase();
    return success();
  });
  return failure(result.wasInterrupted());
}

} // namespace tosa_rewrite
