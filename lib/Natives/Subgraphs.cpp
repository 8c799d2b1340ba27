// Natives for the ops around a value: find them, run them on samples, or lift
// them out. The rule says which ops count.

#include "Natives/Subgraphs.h"

#include "Natives/ConstantStore.h"
#include "Natives/Families.h"
#include "Natives/Pointwise.h"
#include "Natives/Workspace.h"
#include "Support/KnownOps.h"
#include "Support/OwnOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace tosa_rewrite {

/// These keep the cost of a match constant.
constexpr size_t maxOpsFound = 64, maxOpsOutlined = 1024;

using ValueSet = llvm::SmallSetVector<Value, 16>;

static bool isAbove(Value value, ValueRange inputs, size_t &budget,
                    llvm::SetVector<Operation *> &found) {
  Operation *op = value.getDefiningOp();
  if (llvm::is_contained(inputs, value) || found.contains(op))
    return true;
  if (!op || budget == 0 || !isFreeOfEffects(op))
    return false;
  --budget;
  llvm::SetVector<Value> used(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  return llvm::all_of(used,
                      [&](Value each) {
                        return isAbove(each, inputs, budget, found);
                      }) &&
         found.insert(op);
}

std::optional<SmallVector<Operation *>> opsBetween(ValueRange inputs,
                                                   Value root, size_t limit) {
  llvm::SetVector<Operation *> found;
  if (!isAbove(root, inputs, limit, found) || found.empty())
    return std::nullopt;
  return llvm::to_vector(found);
}

static MaybeValues valuesBetween(Value source, Value root) {
  auto ops = opsBetween(source, root, maxOpsFound);
  if (!ops)
    return std::nullopt;
  ValueList values;
  for (Operation *op : *ops)
    llvm::append_range(values, op->getResults());
  return values;
}

static MaybeValues valuesAbove(Value root, Attribute names) {
  ValueSet found;
  found.insert(root);
  for (size_t i = 0; i < found.size() && found.size() < maxOpsFound; ++i)
    if (Operation *op = found[i].getDefiningOp(); isKnownAs(op, names))
      for (Value operand : op->getOperands())
        if (!contentsOf(operand))
          found.insert(operand);
  return ValueList(found.getArrayRef().drop_front());
}

static MaybeValues valuesAround(Value start, Attribute names) {
  ValueSet found;
  found.insert(start);
  size_t budget = 8 * maxOpsFound;
  auto reach = [&](Operation *op) {
    if (isKnownAs(op, names))
      found.insert_range(op->getResults());
    return --budget != 0 && found.size() <= maxOpsFound;
  };
  for (size_t i = 0; i < found.size(); ++i) {
    Operation *op = found[i].getDefiningOp();
    if (!op || !llvm::all_of(op->getUsers(), reach) ||
        !llvm::all_of(op->getOperands(),
                      [&](Value each) { return reach(each.getDefiningOp()); }))
      return std::nullopt;
  }
  return ValueList(found.getArrayRef());
}

static MaybeValues inputsOf(ValueRange values) {
  ValueSet found(llvm::from_range, values);
  size_t inside = found.size();
  for (Value value : values)
    if (Operation *op = value.getDefiningOp())
      found.insert_range(op->getOperands());
  return ValueList(found.getArrayRef().drop_front(inside));
}

static MaybeValues outputsOf(ValueRange values) {
  ValueSet found(llvm::from_range, values);
  size_t inside = found.size();
  for (Value value : values)
    for (Operation *user : value.getUsers()) {
      if (user->getNumResults() == 0)
        return std::nullopt;
      found.insert_range(user->getResults());
    }
  return ValueList(found.getArrayRef().drop_front(inside));
}

/// Hardware may flush a subnormal to zero, so what follows from one is open.
static bool isDefinite(Attribute contents) {
  auto reals = dyn_cast_if_present<DenseFPElementsAttr>(contents);
  if (reals && reals.isSplat())
    return !reals.getSplatValue<APFloat>().isDenormal();
  return contents &&
         (!reals || llvm::none_of(reals, std::mem_fn(&APFloat::isDenormal)));
}

namespace {
/// Copies ops onto a row of samples, and has the rules fold each copy.
class Sampler {
public:
  Sampler(Operation *root, int64_t count, DictionaryAttr settings)
      : builder(root->getContext()), root(root), count(count),
        settings(settings) {
    builder.setInsertionPointToEnd(&scratch);
  }
  Sampler(const Sampler &) = delete;
  Sampler &operator=(const Sampler &) = delete;
  ~Sampler() { scratch.dropAllReferences(); }

  Attribute run(Value source, LazyArray &samples, ArrayRef<Operation *> ops) {
    RankedTensorType row = rowOf(source, count);
    LazyArray *stored = convert(&samples, storageTypeOf(row), /*isExact=*/true);
    if (!stored || !bind(source, row,
                         ConstantStore::makeContents(
                             *stored, row.clone(stored->element), nullptr)))
      return {};
    varying.insert(source);
    for (Operation *op : ops)
      if (op->getNumResults() != 1 || findUnknownAttribute(op) || !copy(op))
        return {};
    return handleOf(asArray(contentsOf(copies.lookup(root->getResult(0)))));
  }

private:
  static RankedTensorType rowOf(Value value, int64_t length) {
    return RankedTensorType::get(length, getElementTypeOrSelf(value));
  }

  bool bind(Value value, Type type, Attribute contents) {
    Operation *constant = isDefinite(contents) && root->getDialect()
                              ? root->getDialect()->materializeConstant(
                                    builder, contents, type, root->getLoc())
                              : nullptr;
    if (constant)
      copies.map(value, constant->getResult(0));
    return constant != nullptr;
  }

  bool copy(Operation *op) {
    Value result = op->getResult(0);
    if (!isa<TensorType>(result.getType()))
      return false;
    if (Attribute contents = contentsOf(result)) {
      auto splat = dyn_cast<SplatElementsAttr>(contents);
      if (!splat || splat.getType().getShape() == ArrayRef(count))
        return bind(result, result.getType(), contents);
      return bind(result, rowOf(result, 1),
                  splat.resizeSplat(splat.getType().clone({1})));
    }
    if (llvm::any_of(op->getOperands(),
                     [&](Value each) { return varying.contains(each); }))
      varying.insert(result);
    Operation *clone = builder.clone(*op, copies);
    clone->getResult(0).setType(
        rowOf(result, varying.contains(result) ? count : 1));
    Value folded = Workspace::current().fold(clone, settings);
    copies.map(result, folded);
    return folded && isDefinite(contentsOf(folded));
  }

  Block scratch;
  OpBuilder builder;
  Operation *root;
  int64_t count;
  DictionaryAttr settings;
  IRMapping copies;
  DenseSet<Value> varying;
};
} // namespace

static Attribute evaluate(Value root, Value source, Attribute attr,
                          Attribute settings) {
  LazyArray *samples = asArray(attr);
  auto ops = opsBetween(source, root, maxOpsFound);
  if (!samples || !ops || !isa<DictionaryAttr>(settings) ||
      !isa<TensorType>(source.getType()))
    return {};
  return Sampler(root.getDefiningOp(), samples->size(),
                 cast<DictionaryAttr>(settings))
      .run(source, *samples, *ops);
}

static func::FuncOp declare(ValueRange roots, ValueRange inputs,
                            Attribute name) {
  auto function = func::FuncOp::create(roots.front().getLoc(), asName(name),
                                       FunctionType::get(name.getContext(),
                                                         inputs.getTypes(),
                                                         roots.getTypes()));
  function.setPrivate();
  return function;
}

static Attribute addToModule(func::FuncOp function) {
  StringAttr symbol = Workspace::current().adopt(function.getOperation());
  return symbol ? FlatSymbolRefAttr::get(symbol) : Attribute();
}

static Attribute makeFunctionOfAll(PatternRewriter &, ValueRange roots,
                                   ValueRange inputs, Attribute name) {
  llvm::SetVector<Operation *> ops;
  size_t budget = maxOpsOutlined;
  if (asName(name).empty() ||
      !llvm::all_of(
          roots,
          [&](Value root) { return isAbove(root, inputs, budget, ops); }) ||
      ops.empty())
    return {};
  func::FuncOp function = declare(roots, inputs, name);
  function->setDiscardableAttr(outlinedMark, name);
  auto builder = OpBuilder::atBlockEnd(function.addEntryBlock());
  IRMapping copies;
  copies.map(inputs, function.getArguments());
  for (Operation *op : ops)
    builder.clone(*op, copies);
  func::ReturnOp::create(builder, function.getLoc(),
                         llvm::map_to_vector(roots, [&](Value root) {
                           return copies.lookup(root);
                         }));
  return addToModule(function);
}

static Attribute makeFunction(PatternRewriter &rewriter, Value root,
                              ValueRange inputs, Attribute name) {
  return makeFunctionOfAll(rewriter, root, inputs, name);
}

static Attribute makeDeclaration(PatternRewriter &, ValueRange results,
                                 ValueRange inputs, Attribute name) {
  return results.empty() || asName(name).empty()
             ? nullptr
             : addToModule(declare(results, inputs, name));
}

void addSubgraphNatives(NativeTable &table) {
  table.addConstraint("ValuesAbove", valuesAbove, "values above it")
      .takes({Role::Any, Role::OpName})
      .with({Trait::GivesValuesAbove});
  table.addConstraint("ValuesAround", valuesAround, "small web of values")
      .takes({Role::Any, Role::OpName});
  table.addConstraint("ValuesBetween", valuesBetween, "closed subgraph");
  table.addConstraint("InputsOf", inputsOf, "inputs");
  table.addConstraint("OutputsOf", outputsOf, "users that all have results");
  table.addConstraint("Evaluate", evaluate, "constant");
  for (auto [name, make] : {std::pair("MakeFunctionOfAll", &makeFunctionOfAll),
                            {"MakeDeclaration", makeDeclaration}})
    table.addRewrite(name, make)
        .takes({Role::Any, Role::Any, Role::Word})
        .with({Trait::MakesFunctions});
  table.addRewrite("MakeFunction", makeFunction)
      .takes({Role::Any, Role::Any, Role::Word})
      .with({Trait::MakesFunctions});
}

} // namespace tosa_rewrite
