// What the user asks of a model's inputs and outputs. Recipes and flags each
// give an `EndRequest`, and the pipeline adds them up.

#ifndef TOSA_REWRITE_ENDS_REQUEST_H
#define TOSA_REWRITE_ENDS_REQUEST_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace tosa_rewrite {

/// The shipped ways to move an end, from the outermost in.
inline const std::vector<std::string> shippedEndRules = {"i32", "quantized",
                                                         "channels-last"};

/// Where the rules lie that `--io` names so.
std::string pathOfEndRules(llvm::StringRef name);

struct EndRequest {
  std::optional<int64_t> batch = {};
  /// Such as `1x224x224x3`, by the position or the name of an input. The last
  /// one for an input holds.
  std::vector<std::pair<std::string, std::string>> inputShapes = {};
  /// Names of `shippedEndRules`, and paths of other rules.
  std::vector<std::string> io = {};

  bool fixesShapes() const { return batch || !inputShapes.empty(); }
  bool isEmpty() const { return !fixesShapes() && io.empty(); }

  /// Where the two disagree, `later` holds.
  void add(const EndRequest &later);
  /// Takes `INPUT:SHAPE`.
  llvm::Error addInputShape(llvm::StringRef text);
  /// Empty, or what is wrong with the numbers.
  std::string findMistake() const;
};

/// Whether the known extents make fewer than 2^31 elements.
bool isWithinLimit(llvm::ArrayRef<int64_t> extents);

/// An extent may be `?`.
std::optional<llvm::SmallVector<int64_t>> parseExtents(llvm::StringRef text);

} // namespace tosa_rewrite

#endif
