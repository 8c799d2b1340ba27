#include "Natives/Elements.h"

#include "llvm/ADT/bit.h"

#include <cmath>
#include <cstring>

using namespace mlir;

namespace tosa_rewrite {

bool isCommonFloat(Type type) {
  return type.isF32() || type.isF16() || type.isBF16() || type.isF64();
}

static unsigned widthOf(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

bool fitsInCell(Type type) {
  return isCommonFloat(type) ||
         (type.isIntOrIndex() && widthOf(type) != 0 &&
          widthOf(type) + type.isUnsignedInteger() <= 64);
}

size_t bytesPerElement(Type type) {
  if (!type.isIntOrIndexOrFloat() || widthOf(type) > 64)
    return 0;
  return llvm::divideCeil(widthOf(type), 8);
}

std::pair<int64_t, int64_t> rangeOf(Type type) {
  unsigned width = widthOf(type);
  if (type.isUnsignedInteger() || width == 1)
    return {0, llvm::maxUIntN(width)};
  return {llvm::minIntN(width), llvm::maxIntN(width)};
}

template <typename Stored, typename Decode>
static void load(const char *source, int64_t stride,
                 MutableArrayRef<Cell> cells, Decode decode) {
  auto at = [&](int64_t index) {
    Stored stored;
    std::memcpy(&stored, source + index * int64_t{sizeof stored},
                sizeof stored);
    return decode(stored);
  };
  auto count = static_cast<int64_t>(cells.size());
  // The compiler vectorizes the first two.
  if (stride == 0)
    llvm::fill(cells, at(0));
  else if (stride == 1)
    for (int64_t index = 0; index < count; ++index)
      cells[index] = at(index);
  else
    for (int64_t index = 0; index < count; ++index)
      cells[index] = at(index * stride);
}

/// Scaling by this moves an exponent of f16 to the bias of f32.
constexpr float halfToSingle = 0x1p112F;
constexpr uint32_t halfInfinity = 0x7C00, singleInfinity = 0x7F800000;

static Cell decodeHalf(uint16_t bits) {
  uint32_t magnitude = bits & 0x7FFFU;
  float value = magnitude >= halfInfinity
                    ? llvm::bit_cast<float>(magnitude << 13 | singleInfinity)
                    : llvm::bit_cast<float>(magnitude << 13) * halfToSingle;
  return realCell(bits >> 15 ? -value : value);
}

static uint16_t encodeHalf(Cell cell) {
  auto value = static_cast<float>(std::fabs(cell.real));
  auto bits = llvm::bit_cast<uint32_t>(value / halfToSingle);
  return (bits >> 13 & 0x7FFF) | (std::signbit(cell.real) ? 0x8000 : 0);
}

void loadCells(Type type, const char *source, int64_t stride,
               MutableArrayRef<Cell> cells) {
  if (type.isF32())
    return load<float>(source, stride, cells,
                       [](float value) { return realCell(value); });
  if (type.isF16())
    return load<uint16_t>(source, stride, cells, decodeHalf);
  if (type.isBF16())
    return load<uint16_t>(source, stride, cells, [](uint32_t bits) {
      return realCell(llvm::bit_cast<float>(bits << 16));
    });
  if (widthOf(type) == 64)
    return load<Cell>(source, stride, cells, [](Cell cell) { return cell; });
  auto size = static_cast<int64_t>(bytesPerElement(type));
  unsigned width = widthOf(type);
  bool isSigned = rangeOf(type).first < 0;
  auto decode = [=](uint64_t bits) -> Cell {
    if (width == 1)
      return {bits != 0};
    return {isSigned ? llvm::SignExtend64(bits, width)
                     : static_cast<int64_t>(bits)};
  };
  if (size == 1)
    return load<uint8_t>(source, stride, cells, decode);
  if (size == 4)
    return load<uint32_t>(source, stride, cells, decode);
  for (Cell &cell : cells) {
    uint64_t bits = 0;
    std::memcpy(&bits, source, size);
    cell = decode(bits);
    source += stride * size;
  }
}

template <typename Encode>
static void store(ArrayRef<Cell> cells, char *target, size_t size,
                  Encode encode) {
  for (size_t index = 0; index < cells.size(); ++index) {
    auto stored = encode(cells[index]);
    std::memcpy(target + index * size, &stored, size);
  }
}

void storeCells(Type type, ArrayRef<Cell> cells, char *target) {
  if (type.isF32())
    return store(cells, target, 4,
                 [](Cell cell) { return static_cast<float>(cell.real); });
  if (type.isF16())
    return store(cells, target, 2, encodeHalf);
  if (type.isBF16())
    return store(cells, target, 2, [](Cell cell) {
      return llvm::bit_cast<uint32_t>(static_cast<float>(cell.real)) >> 16;
    });
  auto mask = llvm::maskTrailingOnes<uint64_t>(widthOf(type));
  store(cells, target, bytesPerElement(type),
        [=](Cell cell) { return llvm::bit_cast<uint64_t>(cell) & mask; });
}

void roundCells(Type type, MutableArrayRef<Cell> cells) {
  if (type.isF64())
    return;
  if (type.isF32()) {
    for (Cell &cell : cells)
      cell.real = static_cast<float>(cell.real);
    return;
  }
  const llvm::fltSemantics &format = cast<FloatType>(type).getFloatSemantics();
  int fraction = static_cast<int>(APFloat::semanticsPrecision(format)) - 1;
  int least = APFloat::semanticsMinExponent(format);
  double overflow = std::ldexp(2, APFloat::semanticsMaxExponent(format));
  for (Cell &cell : cells) {
    if (!std::isfinite(cell.real) || cell.real == 0)
      continue;
    int unit = std::max(std::ilogb(cell.real), least) - fraction;
    cell.real = std::ldexp(std::nearbyint(std::ldexp(cell.real, -unit)), unit);
    if (std::fabs(cell.real) >= overflow)
      cell.real = std::copysign(HUGE_VAL, cell.real);
  }
}

} // namespace tosa_rewrite
