#include "Verify/Prove/Symbol.h"

#include "Natives/Elements.h"

using namespace mlir;

namespace tosa_rewrite::proof {

Attribute Scalar::asAttribute() const {
  return isa<FloatType>(type) ? withTerms(FloatAttr::get(type, 0), value)
                              : fitInt(value, type);
}

Position Position::broadcast(ArrayRef<SymInt> index, ArrayRef<SymInt> shape) {
  Position position{{}, SymList(shape)};
  for (auto [each, extent] : llvm::zip(index.take_back(shape.size()), shape))
    position.index.push_back(ifElse(extent == 1, 0, each));
  return position;
}

SymInt Position::offset() const {
  SymInt total = 0;
  for (auto [each, extent] : llvm::zip(index, shape))
    total = total * extent + each;
  return total;
}

SymList Position::indexIn(ArrayRef<SymInt> extents, Path &path) const {
  constexpr StringLiteral reason = "it reads an axis through a reshape";
  if (index.size() != extents.size()) {
    path.giveUp(reason);
    return SymList(extents.size());
  }
  if (isReshaped)
    path.claim(allEqual(shape, extents), reason);
  return index;
}

std::optional<SymList> SymbolicArray::entries() const {
  constexpr int64_t maxEntries = 16;
  std::optional<int64_t> size = productOf(shape).known();
  if (!isListed || shape.size() > 1 || !size || *size > maxEntries ||
      isa<FloatType>(element))
    return std::nullopt;
  SymList all;
  for (int64_t index : llvm::seq(*size))
    all.push_back(at({SymList(shape.size(), index), shape}));
  return all;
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
  Attribute form = formOf(attribute());
  if (std::optional<SymInt> integer = asSymInt(attribute()))
    return Scalar{cast<IntegerAttr>(form).getType(), *integer};
  std::optional<check::Tensor> real = isa_and_present<FloatAttr>(form)
                                          ? check::readConstant(form)
                                          : std::nullopt;
  if (!real)
    return std::nullopt;
  SymInt value = path.read(
      path.terms.constant(check::formatOf(real->element), real->scalars()[0]));
  fillInTerms(attribute(), value);
  return Scalar{real->element, value};
}

std::optional<SymbolicArray> Symbol::array(Path &path) const {
  if (as<SymbolicArray>())
    return *as<SymbolicArray>();
  if (!attribute())
    return std::nullopt;
  SymbolicArray array{IntegerType::get(&path.context, 64), {}, {}};
  array.isListed = true;
  std::optional<Scalar> one = scalar(path);
  if (auto contents = dyn_cast<ElementsAttr>(formOf(attribute()))) {
    array.element = contents.getElementType();
    array.shape = *extentsOf(contents.getType());
    if (auto splat = dyn_cast<SplatElementsAttr>(attribute()))
      one = Symbol(splat.getSplatValue<Attribute>()).scalar(path);
  } else if (one) {
    array.element = one->type;
  }
  std::optional<SymList> list =
      one ? SymList{one->value} : asSymList(attribute());
  if (!list || list->empty() ||
      !(fitsInCell(array.element) || isa<FloatType>(array.element)))
    return std::nullopt;
  if (!one && array.shape.empty())
    array.shape = {list->size()};
  array.at = [all = *list](const Position &position) {
    // A position outside is claimed not to occur.
    SymInt offset = position.offset();
    return all.size() == 1 || isIndexInto(offset, all.size()).known() == 0
               ? all.front()
               : entryAt(all, offset);
  };
  return array;
}

} // namespace tosa_rewrite::proof
