#include "Tosa/Target.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite::spec {

constexpr std::pair<StringLiteral, unsigned> elements[] = {
    {"i1", 1},   {"i4", 4},    {"i8", 8},       {"i16", 16},
    {"i32", 32}, {"i48", 48},  {"f8E4M3FN", 8}, {"f8E5M2", 8},
    {"f16", 16}, {"bf16", 16}, {"f32", 32}};

constexpr StringLiteral featureNames[] = {
    "pro_int", "pro_fp",      "int16",       "int4",     "bf16",
    "fp8e4m3", "fp8e5m2",     "fft",         "variable", "controlflow",
    "dynamic", "doubleround", "inexactround"};

constexpr Level levels[] = {
    {"8k", 6, 8192, 8192, 256, 31, 6, 64},
    {"none", 32, INT32_MAX, INT32_MAX, 2048, 63, 256, 256}};

std::optional<Element> elementOf(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    element = quantized.getStorageType();
  if (auto integer = dyn_cast<IntegerType>(element))
    for (Element each : {I8, I32, I16, Bool, I48, I4})
      if (widthOf(each) == integer.getWidth())
        return each;
  for (Element each : {F32, F16, BF16, E4M3, E5M2})
    if (typeOf(each, type.getContext()) == element)
      return each;
  return std::nullopt;
}

Type typeOf(Element element, MLIRContext *context) {
  switch (element) {
  case E4M3:
    return Float8E4M3FNType::get(context);
  case E5M2:
    return Float8E5M2Type::get(context);
  case F16:
    return Float16Type::get(context);
  case BF16:
    return BFloat16Type::get(context);
  case F32:
    return Float32Type::get(context);
  default:
    return IntegerType::get(context, widthOf(element));
  }
}

StringRef nameOf(Element element) { return elements[element].first; }

unsigned widthOf(Element element) { return elements[element].second; }

std::optional<Features> findFeature(StringRef name, Features among) {
  for (auto [bit, known] : llvm::enumerate(featureNames))
    if (name == known && (among >> bit & 1) != 0)
      return 1 << bit;
  return name == "none" ? std::optional<Features>(0) : std::nullopt;
}

std::string spell(Features features) {
  SmallVector<StringRef> names;
  for (auto [bit, name] : llvm::enumerate(featureNames))
    if ((features >> bit & 1) != 0)
      names.push_back(name);
  return llvm::join(names, ", ");
}

const Level *Level::find(StringRef name) {
  for (const Level &level : levels)
    if (level.name == name)
      return &level;
  return nullptr;
}

} // namespace tosa_rewrite::spec
