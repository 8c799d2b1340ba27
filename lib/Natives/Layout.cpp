// Shape natives: lay a constant's bytes out in another shape.

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <cstring>
#include <mutex>

using namespace mlir;

namespace tosa_rewrite {

static Attribute makeReshaped(PatternRewriter &, Attribute attr, Type type) {
  auto contents = dyn_cast<ElementsAttr>(attr);
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!contents || !tensor || !tensor.hasStaticShape() ||
      tensor.getNumElements() != contents.getNumElements())
    return {};
  ShapedType stored = tensor.clone(contents.getElementType());
  if (auto dense = dyn_cast<DenseElementsAttr>(attr))
    return dense.reshape(stored);
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attr))
    return DenseResourceElementsAttr::get(stored, resource.getRawHandle());
  return {};
}

static bool isContiguous(Attribute attr) {
  return isa<DenseIntOrFPElementsAttr, DenseResourceElementsAttr>(attr);
}

/// The bytes of each element of a resource, or 0 if they are missing or packed.
static size_t bytesPerElement(DenseResourceElementsAttr resource) {
  Type element = resource.getElementType();
  if (!resource.getRawHandle().getBlob() || !element.isIntOrFloat())
    return 0;
  size_t size = llvm::divideCeil(element.getIntOrFloatBitWidth(), 8);
  return resource.getData().size() == size * resource.getNumElements() ? size
                                                                       : 0;
}

static bool hasBytes(Attribute attr) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attr))
    return bytesPerElement(resource) != 0;
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attr);
  return dense && !dense.empty();
}

/// Copies `source`, of `shape`, to `target` with its axes in `order`.
static void permuteBytes(ArrayRef<char> source, MutableArrayRef<char> target,
                         ArrayRef<int64_t> shape, ArrayRef<int64_t> order) {
  IntList strides(shape.size()), index(shape.size(), 0);
  auto elementSize = static_cast<int64_t>(source.size());
  for (auto [stride, extent] : llvm::zip(strides, shape))
    stride = elementSize /= extent;
  const char *from = source.data();
  for (char *to = target.begin(); to != target.end(); to += elementSize) {
    std::memcpy(to, from, elementSize);
    for (int64_t axis : llvm::reverse(order)) {
      if (++index[axis] < shape[axis]) {
        from += strides[axis];
        break;
      }
      from -= strides[axis] * (shape[axis] - 1);
      index[axis] = 0;
    }
  }
}

static Attribute permuteResource(DenseResourceElementsAttr resource,
                                 ShapedType type, ArrayRef<int64_t> order) {
  const AsmResourceBlob &source = *resource.getRawHandle().getBlob();
  AsmResourceBlob blob = HeapAsmResourceBlob::allocate(
      source.getData().size(), source.getDataAlignment());
  permuteBytes(source.getData(), blob.getMutableData(),
               resource.getType().getShape(), order);

  // Named by content, so that the name does not depend on thread order.
  std::string name =
      resource.getRawHandle().getKey().str() + "_" +
      llvm::utohexstr(llvm::xxh3_64bits(StringRef(blob.getData().data(),
                                                  blob.getData().size())),
                      /*LowerCase=*/true);
  static std::mutex mutex;
  std::scoped_lock lock(mutex);
  auto &manager =
      DenseResourceElementsHandle::getManagerInterface(type.getContext());
  auto *known = manager.getBlobManager().lookup(name);
  if (known && known->getBlob() &&
      known->getBlob()->getData() == blob.getData())
    return DenseResourceElementsAttr::get(
        type, {known, resource.getRawHandle().getDialect()});
  return DenseResourceElementsAttr::get(type, name, std::move(blob));
}

static Attribute permuteDense(DenseElementsAttr dense, ShapedType type,
                              ArrayRef<int64_t> order) {
  if (dense.isSplat())
    return dense.reshape(type);
  ArrayRef<int64_t> shape = dense.getType().getShape();
  // Booleans are stored eight to the byte.
  if (type.getElementType().isInteger(1)) {
    auto source = llvm::to_vector_of<char>(dense.getValues<bool>());
    SmallVector<char> target(source.size());
    permuteBytes(source, target, shape, order);
    SmallVector<bool> flags(target.begin(), target.end());
    return DenseElementsAttr::get(type, ArrayRef(flags));
  }
  SmallVector<char> target(dense.getRawData().size());
  permuteBytes(dense.getRawData(), target, shape, order);
  return DenseElementsAttr::getFromRawBuffer(type, target);
}

static Attribute makePermuted(PatternRewriter &, Attribute attr,
                              Attribute permutation) {
  std::optional<IntList> order = asList(permutation);
  if (!hasBytes(attr) || !order || !isPermutation(*order))
    return {};
  ShapedType source = cast<ElementsAttr>(attr).getShapedType();
  if (source.getRank() != static_cast<int64_t>(order->size()) ||
      source.getNumElements() == 0)
    return {};
  ShapedType type = source.clone(llvm::map_to_vector(
      *order, [&](int64_t axis) { return source.getDimSize(axis); }));
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attr))
    return permuteResource(resource, type, *order);
  return permuteDense(cast<DenseElementsAttr>(attr), type, *order);
}

void addLayoutNatives(NativeTable &table) {
  table.addConstraint("IsContiguous", isContiguous,
                      "{0} is neither dense nor a resource");
  table.addConstraint("HasBytes", hasBytes, "{0} has no bytes to move");
  table.addRewrite("MakeReshaped", makeReshaped);
  table.addRewrite("MakePermuted", makePermuted);
}

} // namespace tosa_rewrite
