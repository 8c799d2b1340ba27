#include "Natives/ConstantStore.h"

#include "Natives/Families.h"
#include "mlir/IR/BuiltinDialect.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <cstring>

using namespace mlir;

namespace tosa_rewrite {

/// Dead copies of this size cost no more than the ops that held them.
constexpr size_t maxBytesKeptDense = 1024;

bool isElided(Attribute attr) {
  auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(attr);
  return resource && !resource.getRawHandle().getBlob();
}

static Operation *functionOf(Operation *op) {
  return op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
}

ConstantStore::ConstantStore(Operation *scope) {
  scope->walk([&](Operation *op) {
    if (op->getNumOperands() != 0 || op->getNumResults() != 1)
      return;
    auto contents = dyn_cast_if_present<DenseResourceElementsAttr>(
        contentsOf(op->getResult(0)));
    if (!contents)
      return;
    Entry *entry = contents.getRawHandle().getResource();
    Resource &resource = resources[entry];
    resource.holders.push_back(op);
    resource.spansFunctions |=
        functionOf(op) != functionOf(resource.holders.front());
    held[op].push_back(entry);
    isEmpty = false;
  });
}

static Attribute makeDense(ShapedType type, ArrayRef<char> bytes) {
  if (!type.getElementType().isInteger(1))
    return DenseElementsAttr::getFromRawBuffer(type, bytes);
  SmallVector<bool> flags(bytes.begin(), bytes.end());
  return DenseElementsAttr::get(type, ArrayRef(flags));
}

Attribute ConstantStore::makeContents(LazyArray &array, ShapedType type,
                                      ConstantStore *store) {
  if (!array.store() ||
      (!array.isSplat && array.size() != type.getNumElements()))
    return {};
  size_t step = array.elementSize();
  size_t size = array.isSplat ? step : array.size() * step;
  if (std::memcmp(array.data, array.data + step, size - step) == 0)
    return makeDense(type, {array.data, step});
  if (array.origin && array.origin.getData().data() == array.data &&
      array.origin.getData().size() == size)
    return DenseResourceElementsAttr::get(type, array.origin.getRawHandle());
  bool isSmall =
      size <= maxBytesKeptDense && !(array.origin && array.onlyMoves);
  if (!store || isSmall)
    return makeDense(type, {array.data, size});
  return store->keep(array, type);
}

static AsmResourceBlob blobOver(const Bytes &bytes, size_t size,
                                size_t alignment) {
  return UnmanagedAsmResourceBlob::allocateWithAlign(
      {bytes.get(), size}, alignment, [bytes](void *, size_t, size_t) {});
}

Attribute ConstantStore::keep(LazyArray &array, ShapedType type) {
  size_t size = array.size() * array.elementSize();
  Bytes bytes = array.owner;
  // Dense contents last as long as the context.
  if (!bytes && !array.origin)
    bytes = Bytes(const_cast<char *>(array.data), [](char *) {});
  if (bytes.get() != array.data)
    std::memcpy((bytes = allocateBytes(size)).get(), array.data, size);
  static std::atomic<uint64_t> count = 0;
  auto contents = DenseResourceElementsAttr::get(
      type, "computed" + std::to_string(count++),
      blobOver(bytes, size, llvm::PowerOf2Ceil(array.elementSize())));
  std::scoped_lock lock(mutex);
  Resource resource;
  resource.bytes = bytes;
  if (array.origin) {
    Entry *origin = array.origin.getRawHandle().getResource();
    const Resource &known = resources[origin];
    resource.source = known.bytes ? known.source : origin->getKey();
  }
  resources[contents.getRawHandle().getResource()] = std::move(resource);
  isEmpty = false;
  return contents;
}

bool ConstantStore::isShared(Attribute contents) {
  auto handle = dyn_cast<DenseResourceElementsAttr>(contents);
  if (!handle || isElided(contents))
    return false;
  std::scoped_lock lock(mutex);
  const Resource &resource = resources[handle.getRawHandle().getResource()];
  return resource.spansFunctions || resource.holders.size() > 1;
}

void ConstantStore::noteCreated(Operation *op) {
  if (isEmpty)
    return;
  op->getAttrDictionary().walk([&](DenseResourceElementsAttr contents) {
    std::scoped_lock lock(mutex);
    Entry *entry = contents.getRawHandle().getResource();
    if (llvm::is_contained(held[op], entry))
      return;
    held[op].push_back(entry);
    resources[entry].holders.push_back(op);
  });
}

void ConstantStore::release(Entry *entry, Operation *op) {
  Resource &resource = resources[entry];
  llvm::erase(resource.holders, op);
  if (resource.holders.empty() && resource.bytes) {
    entry->setBlob({});
    resources.erase(entry);
  }
}

void ConstantStore::noteRemoved(Operation *op) {
  if (isEmpty)
    return;
  std::scoped_lock lock(mutex);
  for (Entry *entry : held.lookup(op))
    release(entry, op);
  held.erase(op);
}

Attribute ConstantStore::lastingForm(DenseResourceElementsAttr contents) {
  const Resource &resource = resources[contents.getRawHandle().getResource()];
  ArrayRef<char> data = contents.getData();
  if (!resource.bytes)
    return contents;
  if (resource.source.empty())
    return makeDense(contents.getType(), data);
  // Named by content, so that the name does not depend on thread order.
  std::string name =
      resource.source.str() + "_" +
      llvm::utohexstr(llvm::xxh3_64bits(StringRef(data.data(), data.size())),
                      /*LowerCase=*/true);
  auto &manager =
      DenseResourceElementsHandle::getManagerInterface(contents.getContext());
  Entry *known = manager.getBlobManager().lookup(name);
  if (known && known->getBlob() && known->getBlob()->getData() == data)
    return DenseResourceElementsAttr::get(
        contents.getType(), {known, contents.getRawHandle().getDialect()});
  return DenseResourceElementsAttr::get(
      contents.getType(), name,
      blobOver(resource.bytes, data.size(),
               contents.getRawHandle().getBlob()->getDataAlignment()));
}

void ConstantStore::settle(Operation *scope) {
  if (isEmpty)
    return;
  scope->walk([&](Operation *op) {
    {
      std::scoped_lock lock(mutex);
      auto found = held.find(op);
      if (found == held.end() ||
          llvm::none_of(found->second, [&](Entry *entry) {
            return resources[entry].bytes != nullptr;
          }))
        return;
      AttrTypeReplacer replacer;
      replacer.addReplacement([&](DenseResourceElementsAttr contents) {
        return lastingForm(contents);
      });
      replacer.replaceElementsIn(op);
    }
    noteRemoved(op);
    noteCreated(op);
  });
}

} // namespace tosa_rewrite
