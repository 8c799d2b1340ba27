// Reads the ops around one op of a model as a sketch and its genes, so that the
// search can change any of what the model settled.

#include "Support/OwnOps.h"
#include "Verify/Check/Firings.h"
#include "Verify/Explore/Sketch.h"
#include "mlir/Transforms/RegionUtils.h"

#include "Verify/Explore/Maker.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::explore {

constexpr size_t maxOpsAbove = 12, maxOpsBelow = 4;

static bool canMake(Operation *op) {
  return op && op->getNumResults() == 1 &&
         llvm::is_contained(makeableOps(), op->getName().getStringRef());
}

/// Whether `op` needs nothing but its operands, and those can be arguments.
static bool canCopy(Operation *op) {
  if (!op || op->getNumOperands() == 0 || op->getNumResults() == 0 ||
      !isFreeOfEffects(op) ||
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<tosa::shapeType>))
    return false;
  llvm::SetVector<Value> outer;
  getUsedValuesDefinedAbove(op->getRegions(), outer);
  auto symbols = SymbolTable::getSymbolUses(op);
  return outer.empty() && symbols && symbols->empty();
}

static std::string printAlone(Operation *op) {
  OpBuilder builder(op->getContext());
  OwningOpRef<func::FuncOp> function = func::FuncOp::create(
      op->getLoc(), "original",
      builder.getFunctionType(op->getOperandTypes(), op->getResultTypes()));
  builder.setInsertionPointToEnd(function->addEntryBlock());
  Operation *copy = builder.clone(*op);
  copy->setOperands(function->getArguments());
  func::ReturnOp::create(builder, op->getLoc(), copy->getResults());
  return check::printAsTest(*function);
}

namespace {
class Reader {
public:
  Sketch run(Operation *root) {
    llvm::SetVector<Operation *> above, below;
    above.insert(root);
    for (size_t next = 0; next < above.size(); ++next)
      for (Value operand : above[next]->getOperands())
        if (Operation *op = operand.getDefiningOp();
            (canMake(op) || (canCopy(op) && hasMeaning(op))) &&
            above.size() < maxOpsAbove)
          above.insert(op);
    for (Operation *op : above)
      for (Operation *user : op->getUsers())
        if (canMake(user) && !above.contains(user) &&
            below.size() < maxOpsBelow)
          below.insert(user);
    inside.insert_range(llvm::concat<Operation *const>(above, below));
    sketch.nodes.clear();
    nodeOf(root->getResult(0));
    for (Operation *user : below)
      sketch.nodes[nodeOf(user->getResult(0))].isUser = true;
    return std::move(sketch);
  }

private:
  void set(size_t node, StringRef name, Numbers entries) {
    sketch.genome[{Sketch::locusOf(node), name.str()}].entries =
        std::move(entries);
  }
  template <typename Choice>
  void choose(size_t node, StringRef name, Choice choice) {
    set(node, name, {static_cast<double>(choice)});
  }

  void readType(size_t node, Type type) {
    if (std::optional<spec::Element> element = spec::elementOf(type))
      choose(node, "element", *element);
    auto tensor = dyn_cast<RankedTensorType>(type);
    if (!tensor)
      return;
    Numbers extents;
    for (int64_t extent : tensor.getShape())
      extents.push_back(
          ShapedType::isDynamic(extent) ? 1 : static_cast<double>(extent));
    set(node, "shape", extents);
  }

  void readConstant(size_t node, tosa::ConstOp constant) {
    Numbers values = numbersOf(constant.getValues(), maxElements);
    choose(node, "source", Source::Constant);
    choose(node, "filling", values.size() == 1 ? Filling::Splat : Filling::Any);
    set(node, values.size() == 1 ? "value" : "values", values);
  }

  void readCopy(size_t node, Operation *op) {
    Sketch::Node &own = sketch.nodes[node];
    own.isOp = true;
    own.original = printAlone(op);
    for (auto [position, operand] : llvm::enumerate(op->getOperands()))
      if (auto type = dyn_cast<RankedTensorType>(operand.getType());
          type && type.hasStaticShape() && spec::elementOf(type))
        own.operands[position] = nodeOf(operand);
  }

  void readOp(size_t node, Operation *op) {
    if (!canMake(op))
      return readCopy(node, op);
    Sketch::Node &own = sketch.nodes[node];
    own.kinds = {op->getName().getStringRef().str()};
    own.isOp = true;
    const spec::Operator &kind = *spec::findOperator(own.kinds[0]);
    own.operandCount = op->getNumOperands();
    choose(node, "user", Use::None);
    for (NamedAttribute attribute : op->getAttrs())
      if (Numbers numbers = numbersOf(attribute.getValue(), maxElements);
          !numbers.empty())
        set(node, attribute.getName(), numbers);
    for (auto [position, operand] : llvm::enumerate(op->getOperands()))
      if (auto shape = operand.getDefiningOp<tosa::ConstShapeOp>())
        set(node, geneOfShape(position),
            Numbers(shape.getValues().getValues<int64_t>()));
      else if (isa<TensorType>(operand.getType()))
        own.operands[position] =
            nodeOf(operand, kind.operand(position).isConstant);
  }

  /// The type of a parameter follows from its op.
  size_t nodeOf(Value value, bool isParameter = false) {
    auto constant = value.getDefiningOp<tosa::ConstOp>();
    // Two uses of one constant get separate nodes, since equal constants are
    // merged only by chance.
    if (auto known = nodes.find(value); known != nodes.end() && !constant)
      return known->second;
    size_t node = nodes[value] = sketch.nodes.size();
    sketch.nodes.emplace_back();
    if (!isParameter)
      readType(node, value.getType());
    if (constant)
      readConstant(node, constant);
    else if (inside.contains(value.getDefiningOp()))
      readOp(node, value.getDefiningOp());
    else
      choose(node, "source", Source::Argument);
    return node;
  }

  Sketch sketch;
  DenseSet<Operation *> inside;
  DenseMap<Value, size_t> nodes;
};
} // namespace

std::optional<Sketch> Sketch::ofModel(Operation *root) {
  return canMake(root) || canCopy(root) ? std::optional(Reader().run(root))
                                        : std::nullopt;
}

} // namespace tosa_rewrite::explore
