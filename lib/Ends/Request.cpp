#include "Ends/Request.h"

#include "Pdll/RuleFiles.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

/// TOSA counts the extents, and the bytes, of a tensor in 32 bits.
constexpr int64_t maxElements = INT32_MAX;

bool isWithinLimit(ArrayRef<int64_t> extents) {
  uint64_t elements = 1;
  for (int64_t extent : extents)
    elements = llvm::SaturatingMultiply<uint64_t>(elements,
                                                  std::max<int64_t>(extent, 1));
  return elements <= maxElements;
}

std::optional<SmallVector<int64_t>> parseExtents(StringRef text) {
  SmallVector<int64_t> extents;
  if (text.empty())
    return extents;
  for (StringRef word : llvm::split(text, 'x')) {
    int64_t &extent = extents.emplace_back(ShapedType::kDynamic);
    if (word == "?")
      continue;
    if (word.getAsInteger(10, extent) || extent < 1)
      return std::nullopt;
  }
  return isWithinLimit(extents) ? std::optional(extents) : std::nullopt;
}

std::string pathOfEndRules(StringRef name) {
  return llvm::is_contained(shippedEndRules, name)
             ? (builtinPrefix + "ends/" + name + ".pdll").str()
             : name.str();
}

void EndRequest::add(const EndRequest &later) {
  batch = later.batch ? later.batch : batch;
  llvm::append_range(inputShapes, later.inputShapes);
  for (const std::string &name : later.io)
    if (!llvm::is_contained(io, name))
      io.push_back(name);
}

llvm::Error EndRequest::addInputShape(StringRef text) {
  // The name of an input may hold colons.
  auto [input, shape] = text.rsplit(':');
  if (input.empty() || !text.contains(':'))
    return llvm::createStringError(
        "--input-shape takes an input and its shape, such as 0:1x224x224x3, "
        "and not '" +
        text + "'");
  for (const auto &[other, otherShape] : inputShapes)
    if (other == input && otherShape != shape)
      return llvm::createStringError("--input-shape gives the input '" + input +
                                     "' two shapes");
  inputShapes.emplace_back(input, shape);
  return llvm::Error::success();
}

std::string EndRequest::findMistake() const {
  if (batch && (*batch < 1 || *batch > maxElements))
    return "the batch must be from 1 to " + std::to_string(maxElements) +
           ", and not " + std::to_string(*batch);
  for (const auto &[input, shape] : inputShapes)
    if (!parseExtents(shape))
      return (Twine("the shape of the input '") + input +
              "' must be like 1x224x224x3, with extents that are positive or "
              "'?' and fewer than 2^31 elements, and not '" +
              shape + "'")
          .str();
  return "";
}

} // namespace tosa_rewrite
