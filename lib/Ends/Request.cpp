#include "Ends/Request.h"

#include "Pdll/RuleFiles.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

/// TOSA counts the extents, and the bytes, of a tensor in 32 bits.
constexpr int64_t maxElements = INT32_MAX;

std::optional<SmallVector<int64_t>> parseExtents(StringRef text) {
  SmallVector<int64_t> extents;
  if (text.empty())
    return extents;
  int64_t elements = 1;
  for (StringRef word : llvm::split(text, 'x')) {
    int64_t &extent = extents.emplace_back(ShapedType::kDynamic);
    if (word == "?")
      continue;
    if (word.getAsInteger(10, extent) || extent < 1 ||
        extent > maxElements / elements)
      return std::nullopt;
    elements *= extent;
  }
  return extents;
}

std::string pathOfEndRules(StringRef name) {
  return llvm::is_contained(shippedEndRules, name)
             ? (builtinPrefix + "ends/" + name + ".pdll").str()
             : name.str();
}

void EndRequest::add(const EndRequest &later) {
  batch = later.batch ? later.batch : batch;
  for (const auto &[input, shape] : later.inputShapes)
    inputShapes[input] = shape;
  for (const std::string &name : later.io)
    if (!llvm::is_contained(io, name))
      io.push_back(name);
}

llvm::Error EndRequest::addInputShape(StringRef text) {
  // TensorFlow's names hold colons.
  auto [input, shape] = text.rsplit(':');
  if (input.empty() || !text.contains(':'))
    return llvm::createStringError(
        "--input-shape takes an input and its shape, such as 0:1x224x224x3, "
        "and not '" +
        text + "'");
  if (inputShapes.try_emplace(input.str(), shape).first->second != shape)
    return llvm::createStringError("--input-shape gives the input '" + input +
                                   "' two shapes");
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
