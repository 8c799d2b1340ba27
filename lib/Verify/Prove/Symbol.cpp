#include "Verify/Prove/Symbol.h"

#include "Natives/Numbers.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

Attribute Symbol::attribute() const {
  return as<Attribute>() ? *as<Attribute>() : Attribute();
}

Node *Symbol::node() const {
  std::optional<Nodes> all = nodes();
  return all && all->size() == 1 ? all->front() : nullptr;
}

std::optional<Nodes> Symbol::nodes() const {
  if (as<Node *>())
    return Nodes{*as<Node *>()};
  return as<Nodes>() ? std::optional(*as<Nodes>()) : std::nullopt;
}

std::optional<Scalar> Symbol::scalar(Path &path) const {
  if (as<Scalar>())
    return *as<Scalar>();
  if (!isa_and_present<IntegerAttr, FloatAttr>(attribute()))
    return std::nullopt;
  std::optional<check::Tensor> one = check::readConstant(attribute());
  if (!one)
    return std::nullopt;
  return Scalar{one->element,
                {&path.terms, path.terms.constant(check::formatOf(one->element),
                                                  one->scalars()[0])}};
}

std::optional<List> Symbol::list(Path &path) const {
  if (as<List>())
    return *as<List>();
  if (as<Spelled>())
    return as<Spelled>()->entries;
  if (auto contents = dyn_cast_if_present<ElementsAttr>(attribute());
      !attribute() || (contents && contents.getShapedType().getRank() != 1))
    return std::nullopt;
  std::optional<IntList> known = asList(attribute());
  return known ? std::optional(path.numbers(*known)) : std::nullopt;
}

std::optional<List> Symbol::listAs(Type element, bool isArray,
                                   Path &path) const {
  const auto *spelled = as<Spelled>();
  auto array = dyn_cast_if_present<DenseArrayAttr>(attribute());
  auto dense = dyn_cast_if_present<DenseElementsAttr>(attribute());
  bool fits = spelled
                  ? spelled->element == element && spelled->isArray == isArray
              : isArray ? array && array.getElementType() == element
                        : dense && dense.getElementType() == element;
  return fits ? list(path) : std::nullopt;
}

std::optional<List> Symbol::entries(Path &path) const {
  std::optional<Scalar> one = scalar(path);
  return one && !isa<FloatType>(one->type) ? List{one->value} : list(path);
}

std::optional<SymbolicArray> Symbol::array(Path &path) const {
  if (as<SymbolicArray>())
    return *as<SymbolicArray>();
  if (std::optional<Scalar> one = scalar(path))
    return SymbolicArray{
        one->type, {}, [value = one->value](auto &) { return value; }};
  std::optional<List> all = list(path);
  if (!all || all->empty())
    return std::nullopt;
  return SymbolicArray{IntegerType::get(&path.context, 64),
                       {path.number(static_cast<int64_t>(all->size()))},
                       [all = *all, &path](const Position &position) {
                         return pick(all, offsetOf(position, path));
                       }};
}

Symbol symbolOf(Type type, Path &path) {
  if (auto shape = dyn_cast<tosa::shapeType>(type))
    return TypeSymbol{IndexType::get(&path.context), {}, shape.getRank()};
  if (!isa<ShapedType>(type))
    return TypeSymbol{type};
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !tensor.hasStaticShape() || tensor.getEncoding())
    return Unknown{"a type that is not static"};
  return TypeSymbol{tensor.getElementType(), path.numbers(tensor.getShape())};
}

Expr offsetOf(const Position &position, Path &path) {
  Expr offset = path.number(0);
  for (auto [index, extent] : llvm::zip(position.index, position.shape))
    offset = offset * extent + index;
  return offset;
}

List indexIn(const Position &position, ArrayRef<Expr> shape, Path &path) {
  constexpr StringLiteral reason = "it reads an axis through a reshape";
  if (position.index.size() != shape.size()) {
    path.giveUp(reason);
    return List(shape.size(), path.number(0));
  }
  if (position.isReshaped)
    path.claim(path.allEqual(position.shape, shape), reason);
  return position.index;
}

Position broadcastTo(ArrayRef<Expr> index, ArrayRef<Expr> shape) {
  Position position{{}, List(shape)};
  for (auto [each, extent] : llvm::zip(index.take_back(shape.size()), shape))
    position.index.push_back(choose(equal(extent, 1), each.number(0), each));
  return position;
}

} // namespace tosa_rewrite::proof
