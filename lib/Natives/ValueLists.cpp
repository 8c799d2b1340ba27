// Natives for lists of values, such as the operands of an op.

#include "Natives/Families.h"
#include "Natives/Workspace.h"
#include "Support/KnownOps.h"

using namespace mlir;

namespace tosa_rewrite {

static MaybeValues operandsOf(Value value) {
  Operation *producer = value.getDefiningOp();
  if (!producer || findUnknownAttribute(producer))
    return std::nullopt;
  return ValueList(producer->getOperands());
}

static MaybeValues only(Value value) { return ValueList{value}; }

static MaybeValues valuesFrom(ValueRange values, Attribute first,
                              Attribute count) {
  uint64_t skipped = asInt(first).value_or(-1),
           length = asInt(count).value_or(-1);
  if (skipped > values.size() || length > values.size() - skipped)
    return std::nullopt;
  return ValueList(values.slice(skipped, length));
}

static Attribute countOf(ValueRange values) {
  return makeInt(Workspace::current().context,
                 static_cast<int64_t>(values.size()));
}

static Attribute positionOf(Value value, ValueRange values) {
  auto found = llvm::find(values, value);
  return found == values.end()
             ? Attribute()
             : makeInt(value.getContext(), found - values.begin());
}

static Value valueAt(ValueRange values, Attribute position) {
  uint64_t index = asInt(position).value_or(-1);
  return index < values.size() ? values[index] : Value();
}

static bool isAmongValues(Value value, ValueRange values) {
  return llvm::is_contained(values, value);
}

/// Stops before the first value whose extent is not known.
static IntList runningExtentsOf(ValueRange values, int64_t axis) {
  IntList starts{0};
  for (Type each : values.getTypes()) {
    auto type = dyn_cast<RankedTensorType>(each);
    int64_t end = 0;
    if (!type || axis < 0 || axis >= type.getRank() ||
        type.isDynamicDim(axis) ||
        llvm::AddOverflow(starts.back(), type.getDimSize(axis), end))
      break;
    starts.push_back(end);
  }
  return starts;
}

static Attribute locate(ValueRange values, Attribute along, Attribute at) {
  auto axis = asInt(along), position = asInt(at);
  if (!axis || !position || *position < 0)
    return {};
  // The offsets are cached, or n users that each ask about the same n operands
  // would take quadratic time.
  IntList fresh, *starts = &fresh;
  if (auto *operands = dyn_cast_if_present<OpOperand *>(values.getBase()))
    starts = &Workspace::current().runningExtents[{operands, *axis}];
  if (starts->empty())
    *starts = runningExtentsOf(values, *axis);
  int64_t index = llvm::upper_bound(*starts, *position) - starts->begin() - 1;
  if (static_cast<size_t>(index) >= std::min(starts->size() - 1, values.size()))
    return {};
  return makeList(at.getContext(), {index, *position - (*starts)[index]});
}

static MaybeValues substitute(PatternRewriter &, Operation *op, ValueRange olds,
                              ValueRange news) {
  if (olds.size() != 1 && olds.size() != news.size())
    return std::nullopt;
  DenseMap<Value, SmallVector<size_t, 1>> pending;
  for (size_t index : llvm::reverse(llvm::seq(olds.size())))
    pending[olds[index]].push_back(index);
  ValueList result;
  for (Value value : op->getOperands()) {
    SmallVector<size_t, 1> &indices = pending[value];
    if (indices.empty()) {
      result.push_back(value);
      continue;
    }
    size_t index = indices.pop_back_val();
    llvm::append_range(result, olds.size() == 1 ? news : news.slice(index, 1));
  }
  return result;
}

void addValueListNatives(NativeTable &table) {
  table.addConstraint("OperandsOf", operandsOf, "operands")
      .with({Trait::GivesOperands, Trait::TakesUnknowns, Trait::ReadsOp});
  table.addConstraint("Only", only, "list").with({Trait::TakesUnknowns});
  table.addConstraint("ValuesFrom", valuesFrom, "list")
      .with({Trait::GivesSublist, Trait::TakesUnknowns});
  table.addConstraint("CountOf", countOf, "count")
      .with({Trait::GivesCount, Trait::TakesUnknowns});
  table.addConstraint("ValueAt", valueAt, "value")
      .with({Trait::GivesEntry, Trait::TakesUnknowns});
  table.addConstraint("PositionOf", positionOf, "place in the list");
  table.addConstraint("IsAmongValues", isAmongValues, "{0} is not among {1}");
  table.addConstraint("Locate", locate, "place");
  table.addRewrite("Substitute", substitute);
}

} // namespace tosa_rewrite
