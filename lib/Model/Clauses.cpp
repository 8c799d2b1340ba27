#include "Model/Clauses.h"

#include "Natives/Numbers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;

namespace tosa_rewrite {

/// The clauses in the order in which LLVM 24 parses them, except that a pool
/// has its pad last.
constexpr llvm::StringLiteral clauseOrder[] = {
    "values",      "min_val",        "max_val",         "axis",
    "perms",       "kernel",         "out_pad",         "pad",
    "stride",      "dilation",       "acc_type",        "round",
    "inverse",     "mode",           "scale32",         "rounding_mode",
    "per_channel", "input_unsigned", "output_unsigned", "local_bound",
    "nan_mode",    "operator_name",  "domain_name",     "implementation_attrs"};

Attribute enumAttribute(StringRef name, StringRef word, MLIRContext *context) {
  StringRef mnemonic = name == "mode" ? "resize_mode" : name;
  return OpaqueAttr::get(StringAttr::get(context, "tosa"),
                         (mnemonic + "<" + word + ">").str(),
                         NoneType::get(context));
}

static Attribute withImpliedType(StringRef name, Attribute value) {
  Builder builder(value.getContext());
  if (auto axis = asInt(value);
      axis && name == "axis" && llvm::isInt<32>(*axis))
    return builder.getI32IntegerAttr(static_cast<int32_t>(*axis));
  auto list = isa<ArrayAttr>(value) ? asList(value) : std::nullopt;
  if (list && name == "perms" && llvm::all_of(*list, llvm::isInt<32>))
    return builder.getDenseI32ArrayAttr(llvm::to_vector_of<int32_t>(*list));
  return list ? builder.getDenseI64ArrayAttr(*list) : value;
}

/// An op with no operands and no types could be followed by any other op.
static bool isClauseNext(OpAsmParser &parser) {
  const char *start = parser.getCurrentLocation().getPointer(), *end = start;
  while (llvm::isAlnum(*end) || *end == '_')
    ++end;
  return llvm::isLower(*start) && (*end == '(' || *end == '<') &&
         StringRef(start, end - start) != "loc";
}

ParseResult parseClauses(OpAsmParser &parser, OperationState &state,
                         size_t &count) {
  for (; isClauseNext(parser); ++count) {
    StringRef name, word;
    Attribute value;
    if (parser.parseKeyword(&name))
      return failure();
    if (succeeded(parser.parseOptionalLess())) {
      if (parser.parseKeyword(&word) || parser.parseGreater())
        return failure();
      value = enumAttribute(name, word, parser.getContext());
    } else if (parser.parseLParen() || parser.parseAttribute(value) ||
               parser.parseRParen()) {
      return failure();
    }
    NamedAttrList properties(
        dyn_cast_if_present<DictionaryAttr>(state.propertiesAttr));
    if (properties.set(name, withImpliedType(name, value)))
      return parser.emitError(parser.getNameLoc(), "'")
             << name << "' is given twice";
    state.propertiesAttr = properties.getDictionary(parser.getContext());
  }
  return success();
}

static SmallVector<StringRef> ownNamesOf(Operation *op, MLIRContext &real) {
  SmallVector<StringRef> names(
      OperationName(op->getName().getStringRef(), &real).getAttributeNames());
  if (op->getName().getStringRef() == "tosa.cast")
    names.push_back("input_unsigned");
  return names;
}

bool hasClauseForm(Operation *op, MLIRContext &realContext) {
  return op->getNumRegions() == 0 &&
         (op->getNumResults() != 0 ||
          op->getName().getStringRef() == "tosa.custom") &&
         llvm::all_of(ownNamesOf(op, realContext), [](StringRef name) {
           return llvm::is_contained(clauseOrder, name);
         });
}

static void printClause(StringRef name, Attribute value,
                        OpAsmPrinter &printer) {
  if (auto opaque = dyn_cast<OpaqueAttr>(value)) {
    if (StringRef rest = opaque.getAttrData().split('<').second;
        rest != "PROPAGATE>")
      printer << ' ' << name << '<' << rest;
    return;
  }
  if (name == "local_bound" && asInt(value) == 0)
    return;
  printer << ' ' << name << '(';
  if (isa<DenseArrayAttr>(value))
    printer << llvm::interleaved_array(asList(value).value_or(IntList())).str();
  else if (name == "axis")
    printer.printAttributeWithoutType(value);
  else
    printer << value;
  printer << ')';
}

void printWithClauses(Operation *op, OpAsmPrinter &printer,
                      MLIRContext &realContext) {
  SmallVector<StringRef> own = ownNamesOf(op, realContext);
  SmallVector<StringRef> order(std::begin(clauseOrder), std::end(clauseOrder));
  if (llvm::is_contained(own, "kernel"))
    std::iter_swap(llvm::find(order, "pad"), llvm::find(order, "stride"));
  if (op->getNumOperands() != 0)
    printer << ' ' << op->getOperands();
  for (StringRef name : order)
    if (Attribute value = op->getAttr(name);
        value && llvm::is_contained(own, name))
      printClause(name, value, printer);
  printer.printOptionalAttrDict(op->getAttrs(), own);
  printer << " : ";
  printer.printFunctionalType(op);
}

} // namespace tosa_rewrite
