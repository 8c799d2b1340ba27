#include "Tosa/Operators.h"

#include "Tosa/Definitions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace tosa_rewrite::spec {

using Rows = std::vector<Row>;

static Rows operator+(Rows rows, const Rows &more) {
  append_range(rows, more);
  return rows;
}

/// Each of `rows` with one more column, which holds `element`.
static Rows with(Rows rows, Element element) {
  for (Row &row : rows)
    row.columns.push_back(element);
  return rows;
}

static Rows castRows() {
  Rows rows;
  auto bothWays = [&](Element a, Element b, Features needs) {
    rows.push_back({{a, b}, needs});
    rows.push_back({{b, a}, needs});
  };
  for (Element integer : {I8, I16, I32}) {
    for (Element narrower : {Bool, I8, I16})
      if (narrower < integer)
        bothWays(narrower, integer, ProInt);
    bothWays(integer, F32, ProFp);
    bothWays(integer, F16, ProFp);
    bothWays(integer, BF16, ExtBf16);
  }
  bothWays(F16, F32, ProFp);
  bothWays(BF16, F32, ExtBf16);
  for (auto [small, needs] : {std::pair(E4M3, ExtE4M3), {E5M2, ExtE5M2}}) {
    bothWays(small, F32, needs);
    bothWays(small, F16, needs);
    bothWays(small, BF16, needs | ExtBf16);
  }
  return rows;
}

static Rows rescaleRows() {
  Rows rows;
  for (Element from : {I8, I16, I32, I48})
    for (Element to : {I8, I16, I32})
      for (Element multiplier : {I32, I16})
        rows.push_back(
            {{from, to, multiplier, I8}, from == I48 ? ExtInt16 : ProInt});
  return rows;
}

namespace {
struct Entry {
  std::vector<StringRef> names;
  /// `OPERAND, ... -> RESULT, ...`, and then perhaps `in` the accumulator.
  StringRef signature;
  Rows rows;
  void (*inspect)(Inspection &);
};
} // namespace

static std::vector<Entry> entries() {
  const Rows booleans = {{{Bool}, AnyProfile}};
  const Rows floats = {{{F32}, ProFp}, {{F16}, ProFp}, {{BF16}, ExtBf16}};
  const Rows smallFloats = {{{E4M3}, ExtE4M3}, {{E5M2}, ExtE5M2}};
  const Rows words = {{{I32}, ProInt}}, anyWords = {{{I32}, AnyProfile}};
  const Rows integers = {{{I8}, ProInt}, {{I16}, ProInt}, {{I32}, ProInt}};
  const Rows anyIntegers = {
      {{I8}, AnyProfile}, {{I16}, AnyProfile}, {{I32}, AnyProfile}};
  const Rows activations = {{{I8}, ProInt}, {{I16}, ExtInt16}};
  const Rows numbers = integers + floats + smallFloats;
  const Rows stored = anyIntegers + floats + booleans + smallFloats +
                      Rows{{{I4}, ExtInt4}, {{I48}, ExtInt16}};
  const Rows variables = {{{I8}, ProInt | ExtVariable},
                          {{F32}, ProFp | ExtVariable},
                          {{F16}, ProFp | ExtVariable}};
  const Rows convolutions = {
      {{I8, I8, I32, I32}, ProInt},       {{F32, F32, F32, F32}, ProFp},
      {{I16, I8, I48, I48}, ExtInt16},    {{I8, I4, I32, I32}, ExtInt4},
      {{F16, F16, F16, F16}, ProFp},      {{F16, F16, F16, F32}, ProFp},
      {{BF16, BF16, BF16, F32}, ExtBf16}, {{E4M3, E4M3, F16, F16}, ExtE4M3},
      {{E5M2, E5M2, F16, F16}, ExtE5M2}};
  const Rows narrowSums = with(smallFloats, F16) + Rows{{{F16, F16}, ProFp}};
  const Rows transforms = {{{F32}, ExtFft}};
  const StringRef unary = "input A[*] -> A", alongAxis = "input A[+] -> A",
                  binary = "input A[*], input2 A[*] -> A",
                  planar = "input A[...c], weight B[...c], bias C[.], const "
                           "input_zp A[1], const weight_zp B[1] -> C in D";

  // clang-format off
  return {
    {{"tosa.argmax"}, "input A[+] -> B", with(activations + floats + smallFloats, I32), argMax},
    {{"tosa.avg_pool2d"}, "input A[....], const input_zp A[1], const output_zp A[1] -> A in B",
     with(activations, I32) + with(floats, F32) + narrowSums, averagePool},
    {{"tosa.max_pool2d"}, "input A[....] -> A", activations + floats + smallFloats, maxPool},
    {{"tosa.conv2d"}, planar, convolutions, convolution},
    {{"tosa.conv3d"},
     "input A[....c], weight B[....c], bias C[.], const input_zp A[1], const weight_zp B[1] -> C in D",
     convolutions, convolution},
    {{"tosa.depthwise_conv2d"},
     "input A[...c], weight B[..c.], bias C[.], const input_zp A[1], const weight_zp B[1] -> C in D",
     convolutions, depthwiseConvolution},
    {{"tosa.transpose_conv2d"}, planar, convolutions, transposedConvolution},
    {{"tosa.fft2d"}, "input_real A[nhw], input_imag A[nhw] -> A, A", transforms, fourier},
    {{"tosa.rfft2d"}, "input_real A[...] -> A, A", transforms, fourier},
    {{"tosa.matmul"}, "a A[n.c], b A[nc.], const a_zp A[1], const b_zp A[1] -> B",
     Rows{{{I8, I32}, ProInt}, {{I16, I48}, ExtInt16}} + with(floats, F32) + narrowSums, matMul},

    {{"tosa.clamp"}, unary, activations + floats, clamp},
    {{"tosa.ceil", "tosa.cos", "tosa.erf", "tosa.exp", "tosa.floor", "tosa.log", "tosa.reciprocal",
      "tosa.rsqrt", "tosa.sigmoid", "tosa.sin", "tosa.tanh"}, unary, floats, elementwise},
    {{"tosa.abs"}, unary, words + floats, absolute},
    {{"tosa.bitwise_not"}, unary, integers, elementwise},
    {{"tosa.clz"}, unary, words, elementwise},
    {{"tosa.logical_not"}, unary, booleans, elementwise},
    {{"tosa.negate"}, "input A[*], const input_zp A[1], const output_zp A[1] -> A",
     integers + floats, negate},
    {{"tosa.table"}, "input A[*], const table A[.] -> B",
     {{{I8, I8}, ProInt}, {{I16, I32}, ExtInt16}}, table},
    {{"tosa.cast"}, "input A[*] -> B", castRows(), elementwise},
    {{"tosa.rescale"}, "input A[*], const multiplier C[n], const shift D[n], "
                       "const input_zp A[1], const output_zp B[1] -> B",
     rescaleRows(), rescale},

    {{"tosa.add"}, binary, anyWords + floats, sum},
    {{"tosa.sub"}, binary, anyWords + floats, difference},
    {{"tosa.mul"}, "input A[*], input2 A[*], const shift C[1] -> B",
     with({{{I32, I32}, AnyProfile}, {{F32, F32}, ProFp}, {{I8, I32}, ProInt}, {{I16, I32}, ProInt},
           {{F16, F16}, ProFp}, {{BF16, BF16}, ExtBf16}}, I8), product},
    {{"tosa.intdiv"}, binary, anyWords, quotient},
    {{"tosa.pow"}, binary, floats, power},
    {{"tosa.maximum", "tosa.minimum"}, binary, words + floats, elementwise},
    {{"tosa.arithmetic_right_shift"}, binary, integers, shift},
    {{"tosa.logical_left_shift", "tosa.logical_right_shift"}, binary, anyIntegers, shift},
    {{"tosa.bitwise_and", "tosa.bitwise_or", "tosa.bitwise_xor"}, binary, integers, elementwise},
    {{"tosa.logical_and", "tosa.logical_or", "tosa.logical_xor"}, binary, booleans, elementwise},
    {{"tosa.equal", "tosa.greater", "tosa.greater_equal"}, "input A[*], input2 A[*] -> B",
     with(words + floats, Bool), elementwise},
    {{"tosa.select"}, "input B[*], input2 A[*], input3 A[*] -> A",
     with(integers + floats + booleans, Bool), elementwise},

    {{"tosa.reduce_all"}, alongAxis, booleans, reduceMin},
    {{"tosa.reduce_any"}, alongAxis, booleans, reduceMax},
    {{"tosa.reduce_max"}, alongAxis, integers + floats, reduceMax},
    {{"tosa.reduce_min"}, alongAxis, integers + floats, reduceMin},
    {{"tosa.reduce_product"}, alongAxis, floats, reduceProduct},
    {{"tosa.reduce_sum"}, alongAxis, words + floats, reduceSum},

    {{"tosa.concat"}, "list input A[+] -> A",
     activations + words + floats + smallFloats + booleans, concat},
    {{"tosa.pad"}, "input A[+], padding S, const pad_const A[1] -> A", numbers + booleans, pad},
    {{"tosa.reshape"}, "input A[*], shape S -> A", numbers + booleans, reshape},
    {{"tosa.reverse"}, alongAxis, numbers + booleans, reverse},
    {{"tosa.slice"}, "input A[+], start S, size S -> A", numbers + booleans, slice},
    {{"tosa.tile"}, "input A[+], multiples S -> A", numbers + booleans, tile},
    {{"tosa.transpose"}, alongAxis, numbers + booleans, transpose},
    {{"tosa.gather"}, "values A[n..], indices B[n.] -> A", with(numbers, I32), gather},
    {{"tosa.scatter"}, "values_in A[n.c], indices B[nw], input A[nwc] -> A",
     with(numbers, I32), scatter},
    {{"tosa.resize"}, "input A[....], scale S, offset S, border S -> B",
     {{{I8, I8}, ProInt}, {{F32, F32}, ProFp}, {{I8, I32}, ProInt}, {{I16, I16}, ExtInt16},
      {{I16, I48}, ExtInt16}, {{F16, F16}, ProFp}, {{BF16, BF16}, ExtBf16}}, resize},

    {{"tosa.const"}, "-> A", stored, nullptr},
    {{"tosa.const_shape"}, "-> S", {{{}, AnyProfile}}, nullptr},
    {{"tosa.identity"}, unary, stored, elementwise},
    {{"tosa.custom"}, "list input_list * -> list *", {{{}, AnyProfile}}, nullptr},
    {{"tosa.cond_if"}, "condition A[*], list input_list * -> list *",
     {{{Bool}, ExtControlFlow}}, branch},
    {{"tosa.while_loop"}, "list input_list * -> list *", {{{}, ExtControlFlow}}, loop},
    {{"tosa.variable", "tosa.variable_read"}, "-> A", variables, nullptr},
    {{"tosa.variable_write"}, "input A[*] ->", variables, nullptr},
  };
  // clang-format on
}

/// Whether the last of them is a list.
static bool readPorts(StringRef text, SmallVectorImpl<Port> &ports) {
  bool isList = false;
  for (StringRef each : split(text, ',')) {
    each = each.trim();
    if (each.empty())
      continue;
    Port &port = ports.emplace_back();
    isList = each.consume_front("list ");
    port.isConstant = each.consume_front("const ");
    if (each.contains(' '))
      std::tie(port.name, each) = each.split(' ');
    port.column = each.front();
    if (each.size() > 1)
      port.axes = each.drop_front(2).drop_back();
  }
  return isList;
}

std::optional<size_t> Operator::findOperand(StringRef name) const {
  bool isFirst = name.consume_front("input1");
  for (auto [index, port] : enumerate(operands))
    if (StringRef own = port.name;
        (!isFirst || own.consume_front("input")) && own == name)
      return index;
  return std::nullopt;
}

ArrayRef<Operator> operators() {
  static const std::vector<Operator> all = [] {
    std::vector<Operator> made;
    for (Entry &entry : entries()) {
      auto [ports, accumulator] = entry.signature.split(" in ");
      auto [operands, results] = ports.split("->");
      Operator op;
      op.takesList = readPorts(operands, op.operands);
      op.givesList = readPorts(results, op.results);
      op.accumulator = accumulator.empty() ? '\0' : accumulator.front();
      op.rows = std::move(entry.rows);
      op.inspect = entry.inspect;
      for (StringRef name : entry.names)
        made.emplace_back(op).name = name;
    }
    return made;
  }();
  return all;
}

mlir::Attribute defaultOf(mlir::StringAttr name) {
  return name == "local_bound" ? mlir::BoolAttr::get(name.getContext(), false)
                               : mlir::Attribute();
}

const Operator *findOperator(StringRef name) {
  static const StringMap<const Operator *> byName = [] {
    StringMap<const Operator *> index;
    for (const Operator &op : operators())
      index[op.name] = &op;
    return index;
  }();
  return byName.lookup(name);
}

} // namespace tosa_rewrite::spec
