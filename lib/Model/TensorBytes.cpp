#include "Model/TensorBytes.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

/// Larger contents are not worth copying and hashing.
constexpr size_t maxDenseBytes = 16 << 20;

static unsigned widthOf(ShapedType type) {
  return type.getElementType().isIndex() ? 64 : type.getElementTypeBitWidth();
}

std::optional<uint64_t> storedSizeOf(ShapedType type) {
  if (!type.hasStaticShape())
    return std::nullopt;
  uint64_t bits = widthOf(type) == 1 ? 8 : widthOf(type);
  for (uint64_t extent : type.getShape())
    bits = llvm::SaturatingMultiply(bits, extent);
  return llvm::isUInt<40>(bits) ? std::optional(llvm::divideCeil(bits, 8))
                                : std::nullopt;
}

ElementsAttr decodeTensor(ShapedType type, ArrayRef<char> bytes, StringRef name,
                          const std::shared_ptr<void> &owner) {
  if (widthOf(type) == 1)
    return DenseElementsAttr::get(
        type, ArrayRef(SmallVector<bool>(bytes.begin(), bytes.end())));
  if (widthOf(type) == 4) {
    SmallVector<char> halves(type.getNumElements());
    for (auto [index, half] : llvm::enumerate(halves))
      half = static_cast<char>(bytes[index / 2] >> (index % 2 * 4) & 0xF);
    return DenseElementsAttr::getFromRawBuffer(type, halves);
  }
  llvm::Align alignment(llvm::PowerOf2Ceil(widthOf(type) / 8));
  if (bytes.size() <= maxDenseBytes || !isAddrAligned(alignment, bytes.data()))
    return DenseElementsAttr::getFromRawBuffer(type, bytes);
  std::string key = "tensor_";
  llvm::copy_if(name, std::back_inserter(key), llvm::isAlnum);
  return DenseResourceElementsAttr::get(
      type, key,
      UnmanagedAsmResourceBlob::allocateWithAlign(
          bytes, alignment.value(), [owner](void *, size_t, size_t) {}));
}

bool canEncode(ElementsAttr contents) {
  auto resource = dyn_cast<DenseResourceElementsAttr>(contents);
  if (!resource)
    return isa<DenseIntOrFPElementsAttr, SparseElementsAttr>(contents);
  return static_cast<int64_t>(resource.getData().size()) ==
         resource.getNumElements() *
             int64_t{llvm::divideCeil(widthOf(resource.getType()), 8U)};
}

static DenseElementsAttr expand(SparseElementsAttr sparse) {
  return DenseElementsAttr::get(sparse.getType(),
                                llvm::to_vector(sparse.getValues<Attribute>()));
}

void encodeTensor(ElementsAttr contents, raw_ostream &os) {
  if (auto sparse = dyn_cast<SparseElementsAttr>(contents))
    contents = expand(sparse);
  auto dense = dyn_cast<DenseElementsAttr>(contents);
  ShapedType type = contents.getShapedType();
  if (dense && widthOf(type) == 1) {
    for (bool flag : dense.getValues<bool>())
      os << static_cast<char>(flag);
    return;
  }
  ArrayRef<char> raw =
      dense ? dense.getRawData()
            : cast<DenseResourceElementsAttr>(contents).getData();
  auto count = static_cast<size_t>(type.getNumElements());
  if (widthOf(type) == 4) {
    auto halfAt = [&](size_t index) {
      return index < count ? raw[index % raw.size()] & 0xF : 0;
    };
    for (size_t index = 0; index < count; index += 2)
      os << static_cast<char>(halfAt(index) | halfAt(index + 1) << 4);
    return;
  }
  if (!contents.isSplat() || !dense) {
    os.write(raw.data(), raw.size());
    return;
  }
  std::string run;
  for (size_t index = 0; index < std::min<size_t>(count, 1 << 14); ++index)
    run.append(raw.begin(), raw.end());
  for (size_t left = count * raw.size(); left != 0;
       left -= std::min(left, run.size()))
    os << StringRef(run).take_front(left);
}

} // namespace tosa_rewrite
