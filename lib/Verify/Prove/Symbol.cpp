#include "Verify/Prove/Symbol.h"

#include "Natives/Elements.h"
#include "Verify/Prove/Graph.h"

using namespace mlir;

namespace tosa_rewrite::proof {

Attribute Scalar::asAttribute() const {
  return isa<FloatType>(type) ? withTerms(FloatAttr::get(type, 0), value)
                              : fitInt(value, type);
}

Position Position::broadcast(ArrayRef<SymInt> index, ArrayRef<SymInt> whole,
                             ArrayRef<SymInt> shape) {
  Position position{{}, SymList(shape)};
  for (auto [each, full, extent] : llvm::zip(
           index.take_back(shape.size()), whole.take_back(shape.size()), shape))
    position.index.push_back(
        (extent == full).known() == 1 ? each : ifElse(extent == 1, 0, each));
  return position;
}

SymInt Position::offset() const {
  SymInt total = 0;
  for (auto [each, extent] : llvm::zip(index, shape))
    total = total * extent + each;
  return total;
}

SymInt Position::isAt(const Position &other) const {
  return (isReshaped || other.isReshaped) &&
                 allEqual(shape, other.shape).known() != 1
             ? offset() == other.offset()
             : allEqual(index, other.index);
}

/// An index is a number in mixed radix, whose digits are grouped anew from the
/// right. It takes a division only where an axis ends within a digit.
SymList Position::indexIn(ArrayRef<SymInt> extents, Path &path) const {
  if (!isReshaped || allEqual(shape, extents).known() == 1)
    return index;
  path.reasons = true;
  if (path.isSure(allEqual(shape, extents)))
    return index;
  auto settle = [&](ArrayRef<SymInt> list) {
    return llvm::map_to_vector<6>(
        list, [&](SymInt each) { return path.settled(each); });
  };
  SymList digits = settle(index), radices = settle(shape),
          wanted = settle(extents), result(extents.size());
  for (size_t axis : llvm::reverse(llvm::seq(extents.size()))) {
    SymInt before = productOf(ArrayRef(wanted).take_front(axis)),
           left = wanted[axis], weight = 1;
    bool takesAll = path.exactQuotient(1, before).has_value();
    while (!digits.empty() && (takesAll || !path.exactQuotient(1, left))) {
      SymInt digit = digits.pop_back_val(), radix = radices.pop_back_val();
      if (auto rest = takesAll ? left : path.exactQuotient(left, radix)) {
        result[axis] = result[axis] + digit * weight;
        weight = weight * radix;
        left = *rest;
      } else if (auto over = path.exactQuotient(radix, left);
                 over || digits.empty()) {
        result[axis] = result[axis] + digit % left * weight;
        digits.push_back(digit / left);
        radices.push_back(over.value_or(before));
        left = 1;
      } else {
        digits.back() = digits.back() * radix + digit;
        radices.back() = radices.back() * radix;
      }
    }
  }
  return result;
}

std::optional<SymList> SymbolicArray::entries() const {
  constexpr int64_t maxEntries = 16;
  std::optional<int64_t> size = productOf(shape).known();
  if (!isListed || !size || *size > maxEntries || isa<FloatType>(element))
    return std::nullopt;
  SymList all;
  for (int64_t index : llvm::seq(*size)) {
    SymList digits = shape;
    for (SymInt &digit : llvm::reverse(digits)) {
      int64_t extent = digit.clamped();
      digit = index % extent;
      index /= extent;
    }
    all.push_back(at({digits, shape}));
  }
  return all;
}

Node *Symbol::node() const {
  std::optional<Nodes> all = nodes();
  return all && all->size() == 1 && !all->front()->runOf ? all->front()
                                                         : nullptr;
}

std::optional<Nodes> Symbol::nodes() const {
  if (as<Node *>())
    return Nodes{*as<Node *>()};
  return as<Nodes>() ? std::optional(flatten(*as<Nodes>())) : std::nullopt;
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
