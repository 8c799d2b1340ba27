// Makes a valid function from a sketch and some choices. It works from the root
// up: each op hints at the types that its operands should have, and then fits
// its attributes to what it gets. This is the only maker of graphs, which
// `--explore` and `--vary` share.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_MAKER_H
#define TOSA_REWRITE_VERIFY_EXPLORE_MAKER_H

#include "Tosa/Validator.h"
#include "Verify/Explore/Sketch.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite::explore {

/// Of one tensor. Faults show in small ones, and judging is quick there.
constexpr int64_t maxElements = 1 << 12;

/// What some genes choose between.
enum class Source { Argument, Constant, Earlier, Op };
enum class Filling { Splat, Any, Awkward, Counting, Blemished };
enum class Use { None, Returned, Op };

/// The ops of TOSA 1.0 that can be made, but for constants.
const OpNames &makeableOps();
/// The gene for the shape that is this operand of an op.
std::string geneOfShape(size_t operand);

/// The type that a user would like its operand to have.
struct TypeHint {
  std::optional<spec::Element> element;
  std::optional<Integers> shape;
};

/// For a value like this one.
TypeHint hintFor(mlir::Value value);

/// Where a value is wanted.
struct Place {
  Locus locus;
  /// In the sketch, if that says anything of it.
  std::optional<size_t> node;
  /// How many ops lie between it and the sketch.
  unsigned depth = 0;
};

/// How likely each `Source` is for an operand that the sketch leaves open.
struct Prior {
  std::array<unsigned, 4> sources;
  /// For a constant of integers.
  std::optional<Range> range = {};

  static Prior data() { return {{12, 5, 2, 2}}; }
  static Prior weights() { return {{3, 16, 1, 1}}; }
  static Prior parameter(std::optional<Range> range = {}) {
    return {{0, 1, 0, 0}, range};
  }
};

struct MakerOptions {
  /// Whether it also makes what MLIR takes, and TOSA 1.0 lacks.
  bool isLoose = false;
  /// Whether float constants are finite, and near 1.
  bool isTame = false;
  /// Whether a value that is not as hinted gets genes that say what it is. They
  /// keep its type when its op is taken away.
  bool pinsTypes = false;
};

class Maker {
public:
  Maker(const Sketch &sketch, Chooser &genes, MakerOptions options,
        mlir::MLIRContext &context);

  /// A module with one function. Null if these choices give no valid one.
  mlir::OwningOpRef<mlir::ModuleOp> run(llvm::StringRef name);

  /// Null if it cannot be made. It need not be as hinted.
  mlir::Value make(const Place &place, TypeHint hint, const Prior &prior);
  mlir::Value makeShape(llvm::ArrayRef<int64_t> entries);
  mlir::Value makeArgument(mlir::Type type);
  /// The value of `place`, if it is shared and was made before.
  mlir::Value find(const Place &place) const;
  /// Notes `value` for that, and gives it back.
  mlir::Value share(const Place &place, mlir::Value value);

  const Sketch::Node *nodeAt(const Place &place) const {
    return place.node ? &sketch.nodes[*place.node] : nullptr;
  }
  Place placeOf(size_t node) const { return {Sketch::locusOf(node), node}; }

  Chooser &genes;
  const MakerOptions options;
  mlir::OpBuilder builder;
  spec::Validator validator;

private:
  TypeHint settle(const Place &place, TypeHint hint);
  mlir::Value makeLeaf(const Place &place, const TypeHint &hint,
                       const Prior &prior);
  mlir::Value makeOp(const Place &place, const OpNames &kinds,
                     const TypeHint &hint, mlir::Value input = {});
  const OpNames &chooseGroup(Locus locus);
  /// In the place of `meant`, which is the value of the node `top`.
  mlir::Value makeOwnOp(const Sketch::OwnOp &own, size_t top,
                        mlir::Value meant);
  void eraseIfUnused(mlir::Value value);
  bool addUsers();

  const Sketch &sketch;
  mlir::Block *body = nullptr;
  std::map<size_t, mlir::Value> shared;
  std::map<size_t, TypeHint> hints;
  /// The values that hold data, in the order in which they were made.
  std::vector<std::pair<mlir::Value, Place>> made;
  llvm::SetVector<mlir::Value> returned;
  size_t opsStarted = 0;
};

/// The elements of a constant.
mlir::DenseElementsAttr chooseContents(Maker &maker, Locus locus,
                                       mlir::RankedTensorType type,
                                       bool isSplat,
                                       std::optional<Range> range);
/// Numbers of the type `element`, among them its awkward ones.
Numbers chooseNumbers(Maker &maker, const GeneKey &key, mlir::Type element,
                      size_t count);
mlir::DenseElementsAttr toContents(mlir::RankedTensorType type,
                                   llvm::ArrayRef<double> numbers);

/// Null unless `kind` is one of the few ops outside TOSA 1.0 that front ends
/// leave in their graphs.
mlir::Value makeForeignOp(Maker &maker, llvm::StringRef kind,
                          const Place &place, mlir::RankedTensorType type);

/// A copy of a node's `original`, on new operands of the same types, or null.
mlir::Value makeCopy(Maker &maker, const Place &place);
/// Those of all that a `Maker` may make.
void loadMakeableDialects(mlir::MLIRContext &context);

/// The reshapes and the transpose of a node's `arrangement`, or null.
mlir::Value makeArrangement(Maker &maker, const Place &place,
                            const TypeHint &hint);
/// A shape like `hinted` that fits a node's `axes`.
Integers fitAxes(Maker &maker, const Place &place, const Integers &hinted);

/// May make extents dynamic, or spell the types as some front end would.
void disguise(Maker &maker, mlir::Block &body);

} // namespace tosa_rewrite::explore

#endif
