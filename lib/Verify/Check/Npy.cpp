#include "Verify/Check/Npy.h"

#include "Verify/Execute/Machine.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using llvm::createStringError;

namespace tosa_rewrite::check {

constexpr StringLiteral magic = "\x93NUMPY";
/// NumPy's own limit.
constexpr size_t maxHeaderBytes = 10000;

static uint64_t bitsOf(StringRef bytes, bool isBigEndian) {
  uint64_t bits = 0;
  for (size_t index : llvm::seq(bytes.size()))
    bits = (bits << 8) |
           bytes.bytes_begin()[isBigEndian ? index : bytes.size() - 1 - index];
  return bits;
}

static std::optional<StringRef> fieldOf(StringRef header, StringRef key,
                                        StringRef value) {
  SmallVector<StringRef> groups;
  if (!llvm::Regex(("['\"]" + key + "['\"] *: *" + value).str())
           .match(header, &groups))
    return std::nullopt;
  return groups[1];
}

static Type elementOf(StringRef code, MLIRContext &context) {
  Builder builder(&context);
  if (llvm::is_contained({"i1", "i2", "i4", "i8"}, code))
    return builder.getIntegerType(8 * (code[1] - '0'));
  if (llvm::is_contained({"u1", "u2", "u4"}, code))
    return builder.getIntegerType(8 * (code[1] - '0'), /*isSigned=*/false);
  return llvm::StringSwitch<Type>(code)
      .Case("b1", builder.getI1Type())
      .Case("f2", builder.getF16Type())
      .Case("f4", builder.getF32Type())
      .Case("f8", builder.getF64Type())
      .Default({});
}

llvm::Expected<Tensor> readNpy(StringRef bytes, MLIRContext &context) {
  if (!bytes.consume_front(magic) || bytes.empty())
    return createStringError("it is not a .npy file");
  size_t lengthBytes = bytes.front() == 1 ? 2 : 4,
         length = bitsOf(bytes.substr(2, lengthBytes), /*isBigEndian=*/false);
  StringRef header = bytes.substr(2 + lengthBytes, length)
                         .take_front(maxHeaderBytes),
            data = bytes.substr(2 + lengthBytes + length);
  auto code = fieldOf(header, "descr", "['\"]([<>|=][A-Za-z][0-9]*)"),
       isFortran = fieldOf(header, "fortran_order", "(True|False)"),
       extents = fieldOf(header, "shape", "\\(([0-9, ]*)\\)");
  if (!code || !isFortran || !extents)
    return createStringError("its header is damaged, or it holds records");
  Type element = elementOf(code->drop_front(), context);
  if (!element)
    return createStringError("its elements are of the type '" + *code +
                             "', which no model takes");
  Extents shape;
  for (StringRef extent : llvm::split(extents->rtrim(", "), ','))
    if (!extent.empty() && extent.trim().getAsInteger(10, shape.emplace_back()))
      return createStringError("its shape is damaged");
  size_t count = countOf(shape), size = llvm::divideCeil(widthOf(element), 8);
  if (count > maxElementsExecuted)
    return createStringError("it has more than 2^27 elements");
  if (data.size() != count * size)
    return createStringError("its shape needs " + Twine(count * size) +
                             " bytes, and it holds " + Twine(data.size()));
  Scalars scalars(count);
  for (auto [index, scalar] : llvm::enumerate(scalars))
    scalar = decode(
        element, bitsOf(data.substr(index * size, size), code->front() == '>'));
  if (*isFortran == "False")
    return Tensor::of(element, shape, std::move(scalars));
  return Machine(&context, Deadline::max())
      .transpose(Tensor::of(element, llvm::to_vector(llvm::reverse(shape)),
                            std::move(scalars)),
                 llvm::to_vector(llvm::reverse(
                     llvm::seq<int64_t>(static_cast<int64_t>(shape.size())))));
}

void writeNpy(const Tensor &tensor, raw_ostream &os) {
  Type element = tensor.element;
  FloatFormat format = formatOf(element);
  if (format && !element.isF16() && !element.isF64())
    format = &APFloat::IEEEsingle();
  size_t size = format
                    ? APFloat::getSizeInBits(*format) / 8
                    : llvm::PowerOf2Ceil(llvm::divideCeil(widthOf(element), 8));
  StringRef kind = isUnsigned(element) ? "u" : "i";
  if (format || element.isInteger(1))
    kind = format ? "f" : "b";
  std::string header = ("{'descr': '<" + kind + Twine(size) +
                        "', 'fortran_order': False, 'shape': (")
                           .str();
  for (int64_t extent : tensor.shape)
    header += std::to_string(extent) + ",";
  header += ")}";
  size_t prefix = magic.size() + 4;
  header.resize(llvm::alignTo(prefix + header.size() + 1, 64) - prefix, ' ');
  header.back() = '\n';
  os << magic << '\1' << '\0';
  llvm::support::endian::write<uint16_t>(os, header.size(),
                                         llvm::endianness::little);
  os << header;
  for (Scalar scalar : tensor.scalars()) {
    uint64_t bits = scalar;
    if (format) {
      APFloat value(realOf(scalar));
      bool isInexact = false;
      value.convert(*format, APFloat::rmNearestTiesToEven, &isInexact);
      bits = value.bitcastToAPInt().getZExtValue();
    }
    for (size_t byte : llvm::seq(size))
      os << static_cast<char>(bits >> (8 * byte));
  }
}

} // namespace tosa_rewrite::check
