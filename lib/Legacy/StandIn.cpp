#include "Legacy/StandIn.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/OpImplementation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {
namespace {

/// Reads every custom form that TOSA has had:
///
///     operands [(%argument = %operand, ...)] [{attributes}] [: types]
///         [-> types] [{region} (keyword {region})*] [attributes {...}]
class CustomForm {
public:
  CustomForm(OpAsmParser &parser, OperationState &state)
      : parser(parser), state(state) {}

  ParseResult parse() {
    SMLoc start = parser.getCurrentLocation();
    if (parser.parseOperandList(operands) || parseBindings() ||
        parseAttributes() || parseTypes())
      return failure();
    // The oldest form with regions leaves out the type of its condition.
    if (operandTypes.empty() && operands.size() == 1)
      operandTypes.push_back(
          RankedTensorType::get({}, parser.getBuilder().getI1Type()));
    return failure(
        parser.resolveOperands(operands, operandTypes, start, state.operands) ||
        parseRegions() ||
        parser.parseOptionalAttrDictWithKeyword(state.attributes));
  }

private:
  char peek() { return *parser.getCurrentLocation().getPointer(); }

  ParseResult parseBindings() {
    SmallVector<OpAsmParser::UnresolvedOperand> bound;
    bindsFirstRegion = operands.empty();
    OptionalParseResult found =
        parser.parseOptionalAssignmentList(arguments, bound);
    operands.append(bound);
    return found.has_value() ? *found : ParseResult(success());
  }

  ParseResult parseAttributes() {
    return parser.parseCommaSeparatedList(
        AsmParser::Delimiter::OptionalBraces, [&]() -> ParseResult {
          std::string name;
          Attribute value = parser.getBuilder().getUnitAttr();
          if (parser.parseKeywordOrString(&name) ||
              (succeeded(parser.parseOptionalEqual()) && parseValue(value)))
            return failure();
          if (name.empty())
            return parser.emitError(parser.getNameLoc(),
                                    "empty attribute name");
          state.addAttribute(name, value);
          return success();
        });
  }

  /// An enum's case may stand bare, and is read as a string.
  ParseResult parseValue(Attribute &value) {
    if (!llvm::isUpper(peek()))
      return parser.parseAttribute(value);
    StringRef word;
    if (parser.parseKeyword(&word))
      return failure();
    value = parser.getBuilder().getStringAttr(word);
    return success();
  }

  ParseResult parseTypes() {
    if (failed(parser.parseOptionalColon()))
      return parser.parseOptionalArrowTypeList(state.types);
    if (parser.parseTypeList(operandTypes))
      return failure();
    if (!isa<FunctionType>(operandTypes.back()) && peek() == '(' &&
        parser.parseType(operandTypes.emplace_back()))
      return failure();
    if (auto signature = dyn_cast<FunctionType>(operandTypes.back())) {
      operandTypes.pop_back();
      llvm::append_range(operandTypes, signature.getInputs());
      state.addTypes(signature.getResults());
    }
    return parser.parseOptionalArrowTypeList(state.types);
  }

  ParseResult parseRegions() {
    if (peek() != '{')
      return success();
    if (!bindsFirstRegion)
      arguments.clear();
    for (auto [argument, type] : llvm::zip(arguments, operandTypes))
      argument.type = type;
    if (parser.parseRegion(*state.addRegion(), arguments))
      return failure();
    StringRef keyword;
    while (succeeded(parser.parseOptionalKeyword(&keyword, {"else", "do"})))
      if (parser.parseRegion(*state.addRegion()))
        return failure();
    return success();
  }

  OpAsmParser &parser;
  OperationState &state;
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SmallVector<Type> operandTypes;
  SmallVector<OpAsmParser::Argument> arguments;
  bool bindsFirstRegion = false;
};

class StandInDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StandInDialect)

  explicit StandInDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<StandInDialect>()) {
    allowUnknownOperations();
    allowUnknownTypes();
  }

  static StringRef getDialectNamespace() { return "tosa"; }

  Attribute parseAttribute(DialectAsmParser &parser, Type type) const override {
    return OpaqueAttr::get(StringAttr::get(getContext(), getNamespace()),
                           parser.getFullSymbolSpec(),
                           type ? type : NoneType::get(getContext()));
  }

  std::optional<ParseOpHook> getParseOperationHook(StringRef) const override {
    return ParseOpHook(parseCustomForm);
  }

private:
  static ParseResult parseCustomForm(OpAsmParser &parser,
                                     OperationState &state) {
    return CustomForm(parser, state).parse();
  }
};

/// A bare `func` is looked up in the builtin dialect, where it once was.
class BareFuncOp : public Op<BareFuncOp, OpTrait::IsIsolatedFromAbove,
                             OpAsmOpInterface::Trait> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(BareFuncOp)
  using Op::Op;

  static StringRef getOperationName() { return "builtin.func"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static StringRef getDefaultDialect() { return "func"; }

  static ParseResult parse(OpAsmParser &parser, OperationState &state) {
    state.name =
        OperationName(func::FuncOp::getOperationName(), state.getContext());
    return func::FuncOp::parse(parser, state);
  }
};

} // namespace

void loadStandInDialect(MLIRContext &context) {
  context.loadDialect<StandInDialect, func::FuncDialect>();
  RegisteredOperationName::insert<BareFuncOp>(
      *context.getLoadedDialect<BuiltinDialect>());
}

} // namespace tosa_rewrite
