// One op of TOSA 1.0 in the making. Its types come from its rows in `lib/Tosa`,
// which also gives the shape of its result, and has the last word on it.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_OPMAKER_H
#define TOSA_REWRITE_VERIFY_EXPLORE_OPMAKER_H

#include "Verify/Explore/Maker.h"

namespace tosa_rewrite::explore {

class OpMaker {
public:
  /// `input`, if not null, is to be one of its operands.
  OpMaker(Maker &maker, const Place &place, const spec::Operator &kind,
          const TypeHint &hint, mlir::Value input);

  /// Its first result, or null.
  mlir::Value run();

  /// Makes an operand, and gives the shape that it has. After a failure, which
  /// `run` reports, that is `shape`.
  Integers operand(size_t index, llvm::ArrayRef<int64_t> shape,
                   const Prior &prior = Prior::data());
  void shapeOperand(size_t index, llvm::ArrayRef<int64_t> entries);
  void zeroPoint(size_t index);
  /// The first `count` operands: those that are least free come first.
  llvm::SmallVector<size_t> inOrder(size_t count);
  std::optional<size_t> operandCount() const;
  /// Whether it is made for its input, and nothing is hinted of its result.
  bool isUser() const { return input != nullptr; }

  void set(llvm::StringRef name, mlir::Attribute value);
  void setList(llvm::StringRef name, llvm::ArrayRef<int64_t> entries);
  /// Chooses the attribute `axis`.
  size_t axis(size_t rank);
  /// Chooses a boolean attribute.
  bool flag(llvm::StringRef name, unsigned oneIn, bool isPossible = true);
  void wantRank(size_t rank);

  GeneKey key(llvm::StringRef name) const { return {place.locus, name.str()}; }
  Integers list(llvm::StringRef name, size_t count, const Range &range) {
    return genes.list(key(name), count, range);
  }
  int64_t integer(llvm::StringRef name, const Range &range) {
    return genes.integer(key(name), range);
  }
  /// Of a row that fits the operands made so far.
  spec::Element element(char column);
  void fix(char column, spec::Element element);
  /// Keeps the columns A and B to this type and narrower ones.
  void limitTo(spec::Element element) { widest = element; }

  Maker &maker;
  Chooser &genes;
  const spec::Operator &kind;
  /// The shape that is hinted for its result.
  Integers wanted;

private:
  Place placeOf(size_t index);
  void put(size_t index, mlir::Value value);
  void chooseCommonAttributes();

  Place place;
  std::optional<spec::Element> wantedElement;
  spec::Element widest = spec::F32;
  mlir::Value input;
  size_t inputIndex = 0;
  bool swaps = false, hasFailed = false;
  std::array<std::optional<spec::Element>, 4> columns;
  mlir::OperationState state;
};

using Method = void (*)(OpMaker &);
/// Null for an operator that cannot be made.
Method methodOf(const spec::Operator &kind);
Method windowMethodOf(const spec::Operator &kind);

/// Whether the op has a row that gives `result` and takes `input`, if given.
bool canMeet(llvm::StringRef kind, std::optional<spec::Element> result,
             mlir::Value input);

} // namespace tosa_rewrite::explore

#endif
