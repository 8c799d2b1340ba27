// The ops that compute on shapes entry by entry. MLIR has them and TOSA 1.0
// does not, so they have no definition, and the executor says what they give.

#include "Verify/Prove/Graph.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <mutex>

using namespace mlir;

namespace tosa_rewrite::proof {

/// A padding has two entries for each axis.
constexpr size_t maxLength = 2 * maxRank;

static const spec::Operator &operatorFor(OperationName name) {
  static std::mutex mutex;
  static llvm::StringMap<spec::Operator> known;
  std::scoped_lock lock(mutex);
  auto [entry, isNew] = known.try_emplace(name.getStringRef());
  if (isNew) {
    entry->second.name = entry->first();
    entry->second.operands.resize(name.hasTrait<OpTrait::OneOperand>() ? 1 : 2,
                                  {"input", 'S'});
    entry->second.results = {{"output", 'S'}};
  }
  return entry->second;
}

Node *Graph::makeShapeArithmetic(StringRef name) {
  OperationName op(name, &path.context);
  if (!op.hasTrait<OpTrait::tosa::TosaShapeOperatorWithSameRanks>())
    return nullptr;
  size_t length = path.fork(maxLength + 1);
  Type type = tosa::shapeType::get(&path.context, static_cast<int>(length));
  Node *root = add({type, {}, &operatorFor(op)});
  root->isSettled = true;
  while (root->operands.size() < root->kind->operands.size()) {
    root->operands.push_back(
        add({type, path.unknownIndices(length, INT64_MIN)}));
    root->operands.back()->isConstant = true;
  }
  for (size_t index : llvm::seq(length))
    root->extents.push_back(
        compute(*root, llvm::map_to_vector(root->operands, [&](Node *operand) {
          return tensorOf(IntegerType::get(&path.context, 64),
                          operand->extents[index]);
        })));
  return root;
}

} // namespace tosa_rewrite::proof
