#include "Tosa/Refine.h"

#include "Support/HeldErrors.h"
#include "Support/KnownOps.h"
#include "Support/Untrusted.h"
#include "Tosa/Inference.h"
#include "Tosa/Validator.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/Support/InterleavedRange.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite {

/// Verifying a wider op for each of its operands would take quadratic time.
constexpr unsigned maxOperandsToVerify = 8;
/// Trying loops in loops takes exponential time. Level 8K nests no deeper.
constexpr unsigned maxLoopsTried = 6;

bool isOpen(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  return tensor && !tensor.hasStaticShape();
}

/// The type that has the extents of both, or null if they contradict each
/// other.
static Type meet(TensorType own, ShapeAdaptor known) {
  if (!known.hasRank())
    return own;
  SmallVector<int64_t> extents;
  known.getDims(extents);
  if (own.hasRank() && failed(verifyCompatibleShape(own.getShape(), extents)))
    return {};
  for (auto [axis, extent] : llvm::enumerate(extents))
    if (own.hasRank() && !own.isDynamicDim(axis))
      extent = own.getDimSize(axis);
    else if (extent < 1 && ShapedType::isStatic(extent))
      return {};
  return own.clone(extents);
}

/// The most static type that covers both.
static Type join(Type a, Type b) {
  auto first = dyn_cast<RankedTensorType>(a);
  auto second = dyn_cast<RankedTensorType>(b);
  if (!first)
    return a;
  if (!second || first.getRank() != second.getRank())
    return UnrankedTensorType::get(first.getElementType());
  SmallVector<int64_t> extents(first.getShape());
  for (auto [extent, other] : llvm::zip(extents, second.getShape()))
    extent = extent == other ? extent : ShapedType::kDynamic;
  return first.clone(extents);
}

static bool isTosa(Operation *op) {
  return isa_and_present<tosa::TosaDialect>(op->getDialect());
}

/// An op with regions is a loop if it says so, and else runs one of them. The
/// regions take its last operands, and what they yield becomes its results.
static bool isBranch(Operation *op) {
  return isTosa(op) && op->getNumRegions() != 0 &&
         !isa<LoopLikeOpInterface>(op);
}

static bool isYield(Operation *op) {
  return isTosa(op) && op->hasTrait<OpTrait::IsTerminator>();
}

namespace {
class Refiner {
public:
  enum class Mode {
    Careful, // Leaves every op valid.
    Forced,  // Goes through a whole function, and fails at an invalid op.
    Trial,   // The same in the body of a loop, and can be undone.
  };

  explicit Refiner(Mode mode) : mode(mode) {}

  LogicalResult step(Operation *op) {
    if (isa<tensor::CastOp>(op))
      return narrow(op->getResult(0), op->getOperand(0).getType());
    if (!isTosa(op) || op->getNumOperands() == 0)
      return success();
    if (!spec::isFitForInference(op))
      return failure();
    if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
      return refineLoop(loop);
    if (isBranch(op))
      return enterBranches(op);
    if (isYield(op) && isBranch(op->getParentOp()))
      return leaveBranches(op->getParentOp());
    return findUnknownAttribute(op) ? success() : infer(op);
  }

  LogicalResult narrow(Value value, ShapeAdaptor known) {
    auto former = dyn_cast<TensorType>(value.getType());
    Type type = former && known ? meet(former, known) : value.getType();
    if (!type) {
      SmallVector<int64_t> extents;
      known.getDims(extents);
      llvm::replace(extents, ShapedType::kDynamic, int64_t{-1});
      return emitError(value.getLoc())
             << "the extents " << llvm::interleaved_array(extents).str()
             << " follow for a value of type " << former;
    }
    if (type == value.getType())
      return success();
    if (!llvm::all_of(value.getUsers(),
                      [&](Operation *user) { return takesAnyShape(user); })) {
      if (mode != Mode::Forced || value.getDefiningOp<tensor::CastOp>())
        return success();
      shield(value);
    }
    formerTypes.emplace_back(value, former);
    value.setType(type);
    if (mode == Mode::Careful && !llvm::all_of(value.getUsers(), stillFits))
      undo(formerTypes.size() - 1);
    return success();
  }

  SmallVector<Value> retyped() const {
    return llvm::to_vector(llvm::make_first_range(formerTypes));
  }

  /// Gives all values their former types, and the next call their new ones.
  void swapTypes() {
    std::reverse(formerTypes.begin(), formerTypes.end());
    for (auto &[value, type] : formerTypes)
      value.setType(std::exchange(type, value.getType()));
  }

  bool metDeepLoops = false;

private:
  LogicalResult infer(Operation *op) {
    auto shapes = spec::inferShapes(op);
    if (!shapes)
      return success();
    size_t before = formerTypes.size();
    for (auto [result, shape] : llvm::zip(op->getResults(), *shapes))
      if (failed(narrow(result, shape)))
        return failure();
    if (formerTypes.size() == before || succeeded(verifyUntrusted(op)))
      return success();
    undo(before);
    return failure();
  }

  LogicalResult narrowAll(ValueRange values, TypeRange known) {
    for (auto [value, type] : llvm::zip(values, known))
      if (failed(narrow(value, type)))
        return failure();
    return success();
  }

  LogicalResult enterBranches(Operation *choice) {
    return success(llvm::all_of(choice->getRegions(), [&](Region &branch) {
      ValueRange inputs = choice->getOperands();
      return succeeded(
          narrowAll(branch.getArguments(),
                    inputs.take_back(branch.getNumArguments()).getTypes()));
    }));
  }

  static ValueRange yieldedBy(Region &region) {
    return region.hasOneBlock() && region.front().mightHaveTerminator()
               ? ValueRange(region.front().back().getOperands())
               : ValueRange();
  }

  LogicalResult leaveBranches(Operation *choice) {
    SmallVector<Type> either(yieldedBy(choice->getRegion(0)).getTypes());
    for (Region &branch : choice->getRegions()) {
      ValueRange yielded = yieldedBy(branch);
      either.truncate(std::min(either.size(), yielded.size()));
      for (auto [type, value] : llvm::zip(either, yielded))
        type = join(type, value.getType());
    }
    return narrowAll(choice->getResults(), either);
  }

  /// Supposes that each value keeps the shape that it enters with, and gives up
  /// the extents that the body then changes.
  LogicalResult refineLoop(LoopLikeOpInterface loop) {
    SmallVector<Type> supposed(loop->getOperandTypes()), tried;
    size_t before = formerTypes.size();
    while (supposed != tried) {
      undo(before);
      tried = supposed;
      metDeepLoops |= loopsTried == maxLoopsTried;
      if (loopsTried == maxLoopsTried || failed(tryLoop(loop, supposed))) {
        undo(before);
        return success();
      }
      for (auto [type, next] :
           llvm::zip(supposed, yieldedBy(*loop.getLoopRegions().back())))
        type = join(type, next.getType());
    }
    return narrowAll(loop->getResults(), supposed);
  }

  LogicalResult tryLoop(Operation *loop, TypeRange types) {
    HeldErrors ignored(loop->getContext());
    llvm::SaveAndRestore inTrial(mode, Mode::Trial);
    llvm::SaveAndRestore deeper(loopsTried, loopsTried + 1);
    auto visit = [&](Operation *op) {
      if (failed(step(op)))
        return WalkResult::interrupt();
      return isTosa(op) && isa<LoopLikeOpInterface>(op) ? WalkResult::skip()
                                                        : WalkResult::advance();
    };
    return success(llvm::all_of(loop->getRegions(), [&](Region &region) {
      return succeeded(narrowAll(region.getArguments(), types)) &&
             !region.walk<WalkOrder::PreOrder>(visit).wasInterrupted();
    }));
  }

  bool takesAnyShape(Operation *user) const {
    return isTosa(user) || isa<tensor::CastOp, tensor::DimOp>(user) ||
           (mode == Mode::Forced && isa<func::ReturnOp>(user) &&
            user->getParentRegion()->hasOneBlock());
  }

  static bool stillFits(Operation *user) {
    if (isYield(user))
      user = user->getParentOp();
    return user->getNumOperands() > maxOperandsToVerify ||
           user->getNumResults() > maxOperandsToVerify ||
           succeeded(verifyUntrusted(user));
  }

  /// Casts `value` back to its former type for the users that cannot be
  /// refined.
  void shield(Value value) {
    value.getContext()->loadDialect<tensor::TensorDialect>();
    OpBuilder builder(value.getContext());
    builder.setInsertionPointAfterValue(value);
    value.replaceUsesWithIf(
        tensor::CastOp::create(builder, value.getLoc(), value.getType(), value),
        [&](OpOperand &use) { return !takesAnyShape(use.getOwner()); });
  }

  void undo(size_t kept) {
    while (formerTypes.size() > kept) {
      auto [value, type] = formerTypes.pop_back_val();
      value.setType(type);
    }
  }

  Mode mode;
  unsigned loopsTried = 0;
  SmallVector<std::pair<Value, Type>> formerTypes;
};
} // namespace

bool mayLearn(Operation *op) {
  if (isYield(op))
    op = op->getParentOp();
  return llvm::any_of(op->getResultTypes(), isOpen) ||
         llvm::any_of(op->getRegions(), [](Region &region) {
           return llvm::any_of(region.getArgumentTypes(), isOpen);
         });
}

SmallVector<Value> refineTypes(Operation *op) {
  HeldErrors ignored(op->getContext());
  Refiner refiner(Refiner::Mode::Careful);
  std::ignore = refiner.step(op);
  return refiner.retyped();
}

/// The causes for which `op` is no valid TOSA.
static SmallVector<std::string> errorsOf(Operation *op) {
  SmallVector<std::string> causes;
  for (const spec::Violation &each : spec::Validator().check(op))
    if (each.fault == spec::Fault::Error)
      causes.push_back(each.cause);
  return causes;
}

/// The verifier misses some extents that do not fit. What was wrong with an op
/// before is not their fault.
static LogicalResult validateUsers(Refiner &refiner) {
  llvm::SetVector<Operation *> users;
  for (Value value : refiner.retyped())
    users.insert_range(value.getUsers());
  for (Operation *user : llvm::make_filter_range(users, isTosa))
    for (const std::string &cause : errorsOf(user)) {
      refiner.swapTypes();
      bool isOld = llvm::is_contained(errorsOf(user), cause);
      refiner.swapTypes();
      if (isOld)
        continue;
      InFlightDiagnostic error = user->emitOpError(cause);
      if (refiner.metDeepLoops)
        error << "; extents follow through at most " << maxLoopsTried
              << " loops within each other";
      return error;
    }
  return success();
}

static LogicalResult refineBody(func::FuncOp function, TypeRange arguments) {
  Refiner refiner(Refiner::Mode::Forced);
  for (auto [argument, type] : llvm::zip(function.getArguments(), arguments))
    if (failed(refiner.narrow(argument, type)))
      return failure();
  WalkResult walk = function.getBody().walk<WalkOrder::PreOrder>(
      [&](Operation *op) { return WalkResult(refiner.step(op)); });
  return walk.wasInterrupted() ? failure() : validateUsers(refiner);
}

LogicalResult refineSignature(func::FuncOp function, TypeRange arguments) {
  std::optional<HeldErrors> errors(function.getContext());
  if (failed(refineBody(function, arguments))) {
    std::string cause = errors->message;
    Location place = errors->place;
    errors.reset();
    InFlightDiagnostic error = emitError(place);
    error << "an extent of the inputs does not fit here: " << cause;
    error.attachNote(function.getLoc()) << "the inputs are " << arguments;
    return error;
  }
  Block &entry = function.front();
  function.setType(FunctionType::get(
      function.getContext(), entry.getArgumentTypes(),
      function.getBody().hasOneBlock() && isa<func::ReturnOp>(entry.back())
          ? TypeRange(entry.back().getOperandTypes())
          : TypeRange(function.getResultTypes())));
  return success();
}

} // namespace tosa_rewrite
