#include "Rules/Parameters.h"

#include "Natives/Numbers.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite {

static Attribute parseAs(StringRef text, Type type) {
  MLIRContext *context = type.getContext();
  if (isa<NoneType>(type))
    return StringAttr::get(context, text);
  if (type.isInteger(1))
    return text.equals_insensitive("true") || text.equals_insensitive("false")
               ? BoolAttr::get(context, text.equals_insensitive("true"))
               : Attribute();
  if (auto real = dyn_cast<FloatType>(type)) {
    APFloat value(real.getFloatSemantics());
    auto status = value.convertFromString(text, APFloat::rmNearestTiesToEven);
    bool fits = status && (*status & APFloat::opOverflow) == 0;
    llvm::consumeError(status.takeError());
    return fits ? FloatAttr::get(type, value) : Attribute();
  }
  if (type.isIntOrIndex()) {
    int64_t value = 0;
    return text.getAsInteger(10, value) ? Attribute() : fitInt(value, type);
  }
  return parseAttribute(llvm::formatv("dense<{0}> : {1}", text, type).str(),
                        context);
}

/// Parses the value of a parameter. `detail` is its type, or `= default`. On
/// failure, `wanted` describes a value that would do.
static Attribute parseValue(StringRef text, StringRef detail,
                            MLIRContext &context, std::string &wanted) {
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  bool isDefault = detail.consume_front("= ");
  Attribute sample = parseAttribute(detail, &context);
  Type type;
  if (auto typed = dyn_cast_if_present<TypedAttr>(sample))
    type = typed.getType();
  else if (auto holder = dyn_cast_if_present<TypeAttr>(sample); !isDefault)
    type = holder.getValue();
  if (type) {
    wanted = llvm::formatv("of type {0}", type);
    return parseAs(text, type);
  }
  wanted = ("like " + detail).str();
  Attribute value = parseAttribute(text, &context);
  return value && sample && value.getTypeID() == sample.getTypeID()
             ? value
             : Attribute();
}

FailureOr<DictionaryAttr> bindParameters(const RuleSet &rules,
                                         const ParameterTexts &texts,
                                         MLIRContext &context,
                                         ParameterOrigin originOf) {
  NamedAttrList bound;
  for (const RuleSet::Name &name : rules.names()) {
    if (name.kind != Mention::Kind::Parameter)
      continue;
    auto text = texts.find(name.name);
    if (text == texts.end() && StringRef(name.detail).starts_with("="))
      continue;
    if (text == texts.end())
      return emitError(name.locate(context))
             << "the parameter '" << name.name << "' has no value; pass -D "
             << name.name << "=VALUE, of type " << name.detail;
    std::string wanted;
    Attribute value = parseValue(text->second, name.detail, context, wanted);
    if (!value)
      return emitError(UnknownLoc::get(&context))
             << (originOf ? originOf(name.name) : "-D") << ": the parameter '"
             << name.name << "' must be " << wanted << ", and '" << text->second
             << "' is not; " << name.file->path << ":" << name.place.line
             << " reads it";
    if (Attribute earlier = bound.set(name.name, value);
        earlier && earlier != value)
      return emitError(name.locate(context))
             << "rules read the parameter '" << name.name << "' as two types";
  }
  return bound.getDictionary(&context);
}

} // namespace tosa_rewrite
