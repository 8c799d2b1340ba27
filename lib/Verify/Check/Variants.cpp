#include "Verify/Check/Variants.h"

#include "Verify/Check/Inputs.h"
#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Verifier.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::check {

using ValueChanges = std::vector<Variants::Change>;

constexpr int64_t largestVaried = 4096, maxEntriesVaried = 8;
constexpr size_t attemptsForChange = 4;

static SmallVector<Operation *> opsOf(func::FuncOp function) {
  SmallVector<Operation *> ops;
  function.getBody().walk([&](Operation *op) { ops.push_back(op); });
  return ops;
}

static SmallVector<Value> valuesOf(func::FuncOp function) {
  SmallVector<Value> values;
  function.walk(
      [&](Block *block) { llvm::append_range(values, block->getArguments()); });
  for (Operation *op : opsOf(function))
    llvm::append_range(values, op->getResults());
  return values;
}

static Scalars neighboursOf(Type element, Scalar value, bool finiteOnly) {
  auto [low, high] = rangeOfElement(element);
  Scalars others;
  if (FloatFormat format = formatOf(element)) {
    double number = realOf(value);
    for (double each : {number + 1, -number, number / 2, 0.0, 1.0})
      others.push_back(roundTo(format, each));
    if (!finiteOnly)
      for (double each : {-0.0, HUGE_VAL, -HUGE_VAL, std::nan(""),
                          APFloat::getLargest(*format).convertToDouble()})
        others.push_back(roundTo(format, each));
  } else {
    others = {value < high ? value + 1 : low, value > low ? value - 1 : high,
              0};
    if (!element.isIndex() && widthOf(element) < 64)
      llvm::append_range(others, Scalars{low, high});
  }
  llvm::sort(others);
  others.erase(llvm::unique(others), others.end());
  llvm::erase(others, value);
  return others;
}

/// With one entry changed, with all entries the same, or with two swapped.
static std::vector<Tensor> neighboursOf(const Tensor &tensor, bool isList,
                                        bool finiteOnly) {
  std::vector<Tensor> others;
  auto add = [&](function_ref<void(Scalars &)> change) {
    Scalars scalars = tensor.scalars();
    change(scalars);
    if (scalars != *tensor.shared)
      others.push_back(
          Tensor::of(tensor.element, tensor.shape, std::move(scalars)));
  };
  for (int64_t index :
       llvm::seq(std::min(tensor.size(), isList ? maxEntriesVaried : 1))) {
    Scalars values =
        neighboursOf(tensor.element, tensor.scalars()[index], finiteOnly);
    if (isList)
      values = {tensor.scalars()[index] + 1, tensor.scalars()[index] - 1};
    for (Scalar value : values)
      add([&](Scalars &all) {
        std::fill(&all[index],
                  isList ? &all[index] + 1 : all.data() + all.size(), value);
      });
    if (tensor.size() > 1 && !isList && !values.empty())
      add([&](Scalars &all) { all.back() = values.front(); });
    add([&](Scalars &all) {
      std::swap(all[index], all[(index + 1) % all.size()]);
    });
  }
  return others;
}

static Attribute encodeLike(Attribute model, const Tensor &tensor) {
  MLIRContext *context = model.getContext();
  if (isa<DenseI64ArrayAttr>(model))
    return DenseI64ArrayAttr::get(context, tensor.scalars());
  if (isa<DenseI32ArrayAttr>(model))
    return DenseI32ArrayAttr::get(context,
                                  SmallVector<int32_t>(tensor.scalars()));
  DenseElementsAttr dense = toAttribute(tensor);
  return isa<ElementsAttr>(model) ? dense : dense.getSplatValue<Attribute>();
}

static SmallVector<Attribute> neighboursOf(Attribute attribute,
                                           bool finiteOnly) {
  MLIRContext *context = attribute.getContext();
  if (isa<tosa::NanPropagationModeAttr>(attribute))
    return {tosa::NanPropagationModeAttr::get(context,
                                              tosa::NanPropagationMode::IGNORE),
            tosa::NanPropagationModeAttr::get(
                context, tosa::NanPropagationMode::PROPAGATE)};
  if (isa<tosa::RoundingModeAttr>(attribute))
    return {
        tosa::RoundingModeAttr::get(context, tosa::RoundingMode::SINGLE_ROUND),
        tosa::RoundingModeAttr::get(context, tosa::RoundingMode::DOUBLE_ROUND)};
  std::optional<Tensor> tensor;
  auto asList = [&](auto list) {
    tensor =
        Tensor::of(IndexType::get(context), list.size(),
                   Scalars(list.asArrayRef().begin(), list.asArrayRef().end()));
  };
  if (auto wide = dyn_cast<DenseI64ArrayAttr>(attribute))
    asList(wide);
  else if (auto narrow = dyn_cast<DenseI32ArrayAttr>(attribute))
    asList(narrow);
  else
    tensor = readConstant(attribute);
  if (!tensor || tensor->size() > largestVaried)
    return {};
  return llvm::map_to_vector(
      neighboursOf(*tensor, tensor->element.isIndex(), finiteOnly),
      [&](const Tensor &each) { return encodeLike(attribute, each); });
}

static void addAttributeChanges(func::FuncOp function, bool finiteOnly,
                                ValueChanges &changes) {
  for (auto [number, op] : llvm::enumerate(opsOf(function)))
    for (NamedAttribute attribute : op->getAttrs())
      for (Attribute other : neighboursOf(attribute.getValue(), finiteOnly))
        if (other != attribute.getValue() &&
            isa_and_present<tosa::TosaDialect>(op->getDialect()))
          changes.emplace_back(
              [number = number, attribute, other](func::FuncOp copy) {
                opsOf(copy)[number]->setAttr(attribute.getName(), other);
              });
}

/// Constants follow their types, and repeat their elements to fill a shape.
static void retype(func::FuncOp function,
                   function_ref<Type(RankedTensorType, Value)> typeOf) {
  for (Value value : valuesOf(function)) {
    auto type = dyn_cast<RankedTensorType>(value.getType());
    auto constant = value.getDefiningOp<tosa::ConstOp>();
    auto other =
        cast_if_present<RankedTensorType>(type ? typeOf(type, value) : Type());
    if (!other || other == type || (constant && !other.hasStaticShape()))
      continue;
    value.setType(other);
    std::optional<Tensor> contents =
        readConstant(constant ? constant.getValues() : Attribute());
    if (!contents || contents->size() == 0 ||
        !other.getElementType().isIntOrFloat())
      continue;
    Arithmetic on(function.getContext(), Deadline::max());
    Offsets positions = stepping(other.getNumElements(), 1);
    for (int64_t &position : positions)
      position %= contents->size();
    constant.setValuesAttr(toAttribute(on.convert(
        other.getElementType(),
        on.reshape(on.pick(*contents, positions), other.getShape()))));
  }
}

static void replaceElementType(func::FuncOp function, Type from, Type to) {
  retype(function, [&](RankedTensorType type, Value) {
    return type.getElementType() == from ? type.clone(to) : type;
  });
  Arithmetic on(function.getContext(), Deadline::max());
  function.walk([&](tosa::ClampOp clamp) {
    for (StringAttr name :
         {clamp.getMinValAttrName(), clamp.getMaxValAttrName()})
      if (auto bound = readConstant(clamp->getAttr(name));
          bound && bound->element == from)
        clamp->setAttr(
            name,
            toAttribute(on.convert(to, *bound)).getSplatValue<Attribute>());
  });
}

static void addTypeChanges(func::FuncOp function, const Tolerance &tolerance,
                           ValueChanges &changes) {
  llvm::SetVector<Type> elements;
  llvm::SetVector<int64_t> extents;
  for (Value value : valuesOf(function))
    if (auto type = dyn_cast<RankedTensorType>(value.getType())) {
      elements.insert(type.getElementType());
      extents.insert_range(
          llvm::make_filter_range(type.getShape(), ShapedType::isStatic));
    }
  Builder b(function.getContext());
  // A tolerance is meant for the types that it was given with.
  for (Type from :
       tolerance.isExact() ? elements.getArrayRef() : ArrayRef<Type>())
    for (Type to : std::initializer_list<Type>{b.getF32Type(), b.getF16Type(),
                                               b.getBF16Type(), b.getI8Type(),
                                               b.getI16Type(), b.getI32Type()})
      if (from != to && from.isIntOrFloat() && !from.isInteger(1))
        changes.emplace_back(
            [=](func::FuncOp copy) { replaceElementType(copy, from, to); });
  auto withExtent = [](RankedTensorType type, int64_t from, int64_t to) {
    Extents shape(type.getShape());
    llvm::replace(shape, from, to);
    return type.clone(shape);
  };
  for (int64_t from : extents)
    for (int64_t to : {int64_t{1}, from + 1, ShapedType::kDynamic})
      if (from != to)
        changes.emplace_back([=](func::FuncOp copy) {
          retype(copy, [&](RankedTensorType type, Value) {
            return withExtent(type, from, to);
          });
        });
  // One input alone broadcasts, or may.
  for (auto [number, value] : llvm::enumerate(valuesOf(function)))
    if (auto type = dyn_cast<RankedTensorType>(value.getType());
        type &&
        (isa<BlockArgument>(value) || value.getDefiningOp<tosa::ConstOp>()))
      for (int64_t axis : llvm::seq(type.getRank()))
        for (int64_t to : {int64_t{1}, ShapedType::kDynamic})
          changes.emplace_back([axis, to, number = number](func::FuncOp copy) {
            Value target = valuesOf(copy)[number];
            retype(copy, [&](RankedTensorType own, Value each) -> Type {
              if (each != target)
                return own;
              Extents shape(own.getShape());
              shape[axis] = to;
              return own.clone(shape);
            });
          });
}

static void addUserChanges(func::FuncOp function, ValueChanges &changes) {
  for (auto [number, value] : llvm::enumerate(valuesOf(function)))
    if (value.getParentBlock() == &function.front() &&
        isa<TensorType>(value.getType()) && value.getDefiningOp())
      changes.emplace_back([number = number](func::FuncOp copy) {
        Operation *exit = copy.front().getTerminator();
        exit->insertOperands(exit->getNumOperands(), valuesOf(copy)[number]);
      });
}

Variants::Variants(OwningOpRef<ModuleOp> original, StringRef name,
                   const CheckOptions &options)
    : module(std::move(original)), function(name), random(options.seed) {
  auto own = module->lookupSymbol<func::FuncOp>(function);
  if (!own.getBody().hasOneBlock())
    return;
  addAttributeChanges(own, options.tolerance.finiteInputs, changes);
  addTypeChanges(own, options.tolerance, changes);
  addUserChanges(own, changes);
  for (size_t index : llvm::seq(changes.size()))
    std::swap(changes[index], changes[random() % (index + 1)]);
}

/// Gives results the shapes that they have, where the inputs are static.
static void inferShapes(func::FuncOp function) {
  Executor executor(function, Deadline::max());
  executor.retypes = true;
  Tensors inputs;
  for (Type each : function.front().getArgumentTypes()) {
    auto type = dyn_cast<ShapedType>(each);
    if (!type || !type.hasStaticShape() || !executedElementOf(type))
      return;
    inputs.push_back(executor.broadcast(
        executor.number(executedElementOf(type), 1), type.getShape()));
  }
  executor.run(function.getBody(), inputs);
}

/// The verifier has yet to see the new shapes, and these must be in range.
static bool hasAxesInRange(func::FuncOp function) {
  return llvm::all_of(opsOf(function), [](Operation *op) {
    auto axis = op->getAttrOfType<IntegerAttr>("axis");
    return !axis || axis.getInt() >= 0;
  });
}

OwningOpRef<ModuleOp> Variants::next() {
  while (attempts < attemptsForChange * changes.size()) {
    OwningOpRef<ModuleOp> copy = module->clone();
    auto variant = copy->lookupSymbol<func::FuncOp>(function);
    if (attempts >= changes.size())
      changes[random() % changes.size()](variant);
    changes[attempts++ % changes.size()](variant);
    if (!hasAxesInRange(variant))
      continue;
    inferShapes(variant);
    variant.setType(FunctionType::get(
        variant.getContext(), variant.front().getArgumentTypes(),
        variant.front().getTerminator()->getOperandTypes()));
    if (succeeded(verify(*copy)))
      return copy;
  }
  return nullptr;
}

} // namespace tosa_rewrite::check
