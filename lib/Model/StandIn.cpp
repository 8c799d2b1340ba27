#include "Model/StandIn.h"

#include "Model/Clauses.h"
#include "Support/Untrusted.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/ExtensibleDialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace tosa_rewrite {
namespace {

/// Reads every custom form that TOSA has had:
///
///     operands [(%argument = %operand, ...)] [clauses] [{attributes}]
///         [: types] [-> types] [{region} (keyword {region})*] [attributes
///         {...}]
class CustomForm {
public:
  CustomForm(OpAsmParser &parser, OperationState &state, size_t &clauseCount)
      : parser(parser), state(state), clauseCount(clauseCount) {}

  ParseResult parse() {
    SMLoc start = parser.getCurrentLocation();
    StringAttr symbol;
    if (succeeded(parser.parseOptionalSymbolName(symbol))) {
      if (state.name.getStringRef() == "tosa.variable")
        return parseVariable(symbol);
      state.addAttribute("name", symbol);
      std::ignore = parser.parseOptionalComma();
    }
    if (parser.parseOperandList(operands) || parseBindings() ||
        parseClauses(parser, state, clauseCount) || parseAttributes() ||
        parseTypes())
      return failure();
    if (symbol && operands.empty())
      std::swap(state.types, operandTypes);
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

  ParseResult parseVariable(StringAttr symbol) {
    ElementsAttr initial;
    RankedTensorType type;
    if (parseAttributes() ||
        (succeeded(parser.parseOptionalEqual()) ? parser.parseAttribute(initial)
                                                : parser.parseColonType(type)))
      return failure();
    ShapedType shaped = initial ? initial.getShapedType() : type;
    SmallVector<int64_t> shape(shaped.getShape());
    llvm::replace(shape, ShapedType::kDynamic, int64_t{-1});
    state.addAttribute("sym_name", symbol);
    state.addAttribute("var_shape",
                       parser.getBuilder().getIndexTensorAttr(shape));
    state.addAttribute("type", TypeAttr::get(shaped.getElementType()));
    if (initial)
      state.addAttribute("initial_value", initial);
    return success();
  }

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
              (succeeded(parser.parseOptionalEqual()) &&
               parseValue(name, value)))
            return failure();
          if (name.empty())
            return parser.emitError(parser.getNameLoc(),
                                    "empty attribute name");
          state.addAttribute(name, value);
          return success();
        });
  }

  /// An enum's case may stand bare.
  ParseResult parseValue(StringRef name, Attribute &value) {
    if (!llvm::isUpper(peek()))
      return parser.parseAttribute(value);
    StringRef word;
    if (parser.parseKeyword(&word))
      return failure();
    value = enumAttribute(name, word, parser.getContext());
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
  size_t &clauseCount;
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SmallVector<Type, 4> operandTypes;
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

  llvm::unique_function<void(Operation *, OpAsmPrinter &)>
  getOperationPrinter(Operation *op) const override {
    if (!hasClauseForm(op, *real))
      return nullptr;
    return [this](Operation *op, OpAsmPrinter &printer) {
      printWithClauses(op, printer, *real);
    };
  }

  MLIRContext *real = nullptr;
  size_t clauseCount = 0;

private:
  static ParseResult parseCustomForm(OpAsmParser &parser,
                                     OperationState &state) {
    auto *self = parser.getContext()->getLoadedDialect<StandInDialect>();
    return CustomForm(parser, state, self->clauseCount).parse();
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

StandInContext::StandInContext(const DialectRegistry &otherDialects,
                               MLIRContext &real)
    : MLIRContext(otherDialects, Threading::DISABLED) {
  // The real context verifies the ops of a dialect in IRDL.
  allowUnregisteredDialects(
      real.allowsUnregisteredDialects() ||
      llvm::any_of(real.getLoadedDialects(), llvm::IsaPred<DynamicDialect>));
  getOrLoadDialect<StandInDialect>()->real = &real;
  loadDialect<func::FuncDialect>();
  RegisteredOperationName::insert<BareFuncOp>(
      *getLoadedDialect<BuiltinDialect>());
}

bool StandInContext::hasReadClauses() {
  return getLoadedDialect<StandInDialect>()->clauseCount != 0;
}

OwningOpRef<ModuleOp> copyTo(MLIRContext &context, ModuleOp module) {
  std::string bytes;
  llvm::raw_string_ostream os(bytes);
  // Later versions write properties in a form that only their own op can read.
  BytecodeWriterConfig config;
  config.setDesiredBytecodeVersion(4);
  if (failed(writeBytecodeToFile(module, os, config)))
    return {};
  // A buffer of its own is aligned as resources need.
  auto sources = std::make_shared<llvm::SourceMgr>();
  auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
      bytes.size(), "the converted module", llvm::Align(4096));
  llvm::copy(bytes, buffer->getBufferStart());
  sources->AddNewSourceBuffer(std::move(buffer), {});
  UntrustedInput untrusted;
  return parseSourceFile<ModuleOp>(
      sources, ParserConfig(&context, /*verifyAfterParse=*/false));
}

} // namespace tosa_rewrite
