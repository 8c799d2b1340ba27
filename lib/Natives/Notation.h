// The parser for named axes, which are written as in einops: `n (h i) (w j) c
// -> n h w (i j c)`. The loader calls `Notation::parse` to report a mistake at
// its column, and the natives call it to use the text.

#ifndef TOSA_REWRITE_NATIVES_NOTATION_H
#define TOSA_REWRITE_NATIVES_NOTATION_H

#include "Natives/Native.h"
#include "Natives/Numbers.h"

namespace tosa_rewrite {

/// The extent of each axis that has a name.
using Sizes = std::map<std::string, SymInt>;

struct Notation {
  /// The names of the axes that one extent is made of, the outermost first.
  using Group = llvm::SmallVector<std::string, 2>;
  using Side = llvm::SmallVector<Group, 4>;

  struct Mistake {
    size_t offset = 0;
    std::string cause;
  };

  static constexpr llvm::StringLiteral anyAxis = "_", otherAxes = "...";
  /// Starts the names that the text has not given: of numbers, and of the axes
  /// that `...` stands for.
  static constexpr char unnamed = '#';

  /// `role` is one of those of named axes.
  static std::optional<Notation> parse(llvm::StringRef text, Role role,
                                       Mistake *mistake = nullptr);

  /// Spells `...` out for an input of this rank. False if the rank is wrong.
  bool fitRank(size_t rank);

  /// Only an arrangement has the second side.
  Side from, to;
  /// Those that the text gives.
  Sizes sizes;
  bool isOnlyRead = false;
  /// Whether the second side has `...` in brackets.
  bool joinsOthers = false;
};

} // namespace tosa_rewrite

#endif
