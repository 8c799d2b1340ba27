// What an implementation of TOSA 1.0 may offer: element types, profiles,
// extensions and a level. A gate turns its recipe's names into a `Target`, and
// hands that to a `Validator`.

#ifndef TOSA_REWRITE_TOSA_TARGET_H
#define TOSA_REWRITE_TOSA_TARGET_H

#include "mlir/IR/Types.h"

#include <optional>
#include <string>

namespace tosa_rewrite::spec {

enum Element : uint8_t {
  Bool,
  I4,
  I8,
  I16,
  I32,
  I48,
  E4M3,
  E5M2,
  F16,
  BF16,
  F32,
};

/// The type in which a file stores the elements of `type`. Quantization and
/// signedness are not stored.
std::optional<Element> elementOf(mlir::Type type);
mlir::Type typeOf(Element element, mlir::MLIRContext *context);
llvm::StringRef nameOf(Element element);
unsigned widthOf(Element element);
inline bool isFloat(Element element) { return element >= E4M3; }

/// A set of profiles and extensions.
using Features = unsigned;
enum Feature : Features {
  AnyProfile = 0,
  ProInt = 1 << 0,
  ProFp = 1 << 1,
  ExtInt16 = 1 << 2,
  ExtInt4 = 1 << 3,
  ExtBf16 = 1 << 4,
  ExtE4M3 = 1 << 5,
  ExtE5M2 = 1 << 6,
  ExtFft = 1 << 7,
  ExtVariable = 1 << 8,
  ExtControlFlow = 1 << 9,
  ExtDynamic = 1 << 10,
  ExtDoubleRound = 1 << 11,
  ExtInexactRound = 1 << 12,
};
constexpr Features profiles = ProInt | ProFp, allFeatures = (1 << 13) - 1,
                   extensions = allFeatures & ~profiles;

/// By the name that a recipe gives it. `none` is the empty set.
std::optional<Features> findFeature(llvm::StringRef name, Features among);
std::string spell(Features features);

struct Level {
  llvm::StringRef name;
  int64_t maxRank, maxKernel, maxStride, maxScale, maxLog2Size, maxNesting,
      maxListSize;

  static const Level *find(llvm::StringRef name);
};

struct Target {
  Features features = allFeatures;
  const Level *level = Level::find("none");
};

} // namespace tosa_rewrite::spec

#endif
