// Holds the prover's view of the ops that move and combine elements to the
// executor, which computes whole tensors in other ways.

#include "Verify/Prove/OneElement.h"
#include "Fixture.h"
#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace tosa_rewrite;

constexpr StringLiteral model = R"(
!zero = tensor<1xi8>
func.func @conv(%x: tensor<2x5x6x2xi8>, %w: tensor<3x2x3x2xi8>, %b: tensor<3xi32>) -> tensor<2x3x4x3xi32> {
  %p = "tosa.const"() <{values = dense<3> : !zero}> : () -> !zero
  %q = "tosa.const"() <{values = dense<-2> : !zero}> : () -> !zero
  %0 = tosa.conv2d %x, %w, %b, %p, %q {acc_type = i32, pad = array<i64: 1, 0, 0, 2>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>} : (tensor<2x5x6x2xi8>, tensor<3x2x3x2xi8>, tensor<3xi32>, !zero, !zero) -> tensor<2x3x4x3xi32>
  return %0 : tensor<2x3x4x3xi32>
}
func.func @conv3d(%x: tensor<1x3x4x3x2xi8>, %w: tensor<2x2x1x3x2xi8>, %b: tensor<1xi32>) -> tensor<1x2x2x2x2xi32> {
  %p = "tosa.const"() <{values = dense<1> : !zero}> : () -> !zero
  %0 = tosa.conv3d %x, %w, %b, %p, %p {acc_type = i32, pad = array<i64: 0, 1, 0, 0, 1, 0>, stride = array<i64: 1, 3, 1>, dilation = array<i64: 2, 1, 1>} : (tensor<1x3x4x3x2xi8>, tensor<2x2x1x3x2xi8>, tensor<1xi32>, !zero, !zero) -> tensor<1x2x2x2x2xi32>
  return %0 : tensor<1x2x2x2x2xi32>
}
func.func @depthwise(%x: tensor<1x4x5x3xi8>, %w: tensor<3x2x3x2xi8>, %b: tensor<6xi32>) -> tensor<1x2x3x6xi32> {
  %p = "tosa.const"() <{values = dense<3> : !zero}> : () -> !zero
  %0 = tosa.depthwise_conv2d %x, %w, %b, %p, %p {acc_type = i32, pad = array<i64: 0, 2, 1, 0>, stride = array<i64: 1, 2>, dilation = array<i64: 2, 1>} : (tensor<1x4x5x3xi8>, tensor<3x2x3x2xi8>, tensor<6xi32>, !zero, !zero) -> tensor<1x2x3x6xi32>
  return %0 : tensor<1x2x3x6xi32>
}
func.func @transposed(%x: tensor<1x2x3x2xi8>, %w: tensor<2x3x2x2xi8>, %b: tensor<2xi32>) -> tensor<1x5x10x2xi32> {
  %p = "tosa.const"() <{values = dense<3> : !zero}> : () -> !zero
  %0 = tosa.transpose_conv2d %x, %w, %b, %p, %p {acc_type = i32, out_pad = array<i64: -1, 1, 2, 0>, stride = array<i64: 2, 3>} : (tensor<1x2x3x2xi8>, tensor<2x3x2x2xi8>, tensor<2xi32>, !zero, !zero) -> tensor<1x5x10x2xi32>
  return %0 : tensor<1x5x10x2xi32>
}
func.func @matmul(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) -> tensor<2x3x5xf32> {
  %p = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.matmul %a, %b, %p, %p : (tensor<2x3x4xf32>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return %0 : tensor<2x3x5xf32>
}
func.func @pool(%x: tensor<1x4x5x2xi8>) -> tensor<1x2x6x2xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 3, 1>} : (tensor<1x4x5x2xi8>) -> tensor<1x2x6x2xi8>
  return %0 : tensor<1x2x6x2xi8>
}
func.func @reductions(%x: tensor<4x2x3x5xi32>) -> tensor<4x1x1x5xi32> {
  %0 = tosa.reduce_min %x {axis = 1 : i32} : (tensor<4x2x3x5xi32>) -> tensor<4x1x3x5xi32>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<4x1x3x5xi32>) -> tensor<4x1x1x5xi32>
  return %1 : tensor<4x1x1x5xi32>
}
func.func @gather(%x: tensor<2x4x3xi8>) -> tensor<2x3x3xi8> {
  %i = "tosa.const"() <{values = dense<[[3, 0, 3], [1, 2, 0]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %0 = tosa.gather %x, %i : (tensor<2x4x3xi8>, tensor<2x3xi32>) -> tensor<2x3x3xi8>
  return %0 : tensor<2x3x3xi8>
}
func.func @nearest(%x: tensor<1x4x5x2xi8>) -> tensor<1x8x17x2xi8> {
  %s = tosa.const_shape {values = dense<[5, 3, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %o = tosa.const_shape {values = dense<[-4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %s, %o, %b {mode = NEAREST_NEIGHBOR} : (tensor<1x4x5x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x17x2xi8>
  return %0 : tensor<1x8x17x2xi8>
}
func.func @nearest_beside_ties(%x: tensor<1x2x2x1xf16>) -> tensor<1x4x4x1xf16> {
  %s = tosa.const_shape {values = dense<[2047, 1, 2048, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %o = tosa.const_shape {values = dense<1022> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[-1022, -1023]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %s, %o, %b {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf16>
  return %0 : tensor<1x4x4x1xf16>
}
func.func @digits(%x: tensor<2x3x4xi8>) -> tensor<3x2x4xi8> {
  %s = tosa.const_shape {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.const_shape {values = dense<[3, 2, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.reshape %x, %s : (tensor<2x3x4xi8>, !tosa.shape<2>) -> tensor<4x6xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<4x6xi8>) -> tensor<6x4xi8>
  %2 = tosa.reshape %1, %t : (tensor<6x4xi8>, !tosa.shape<3>) -> tensor<3x2x4xi8>
  return %2 : tensor<3x2x4xi8>
})";

static check::Tensor makeInput(Type given) {
  auto type = cast<RankedTensorType>(given);
  check::FloatFormat format = check::formatOf(type.getElementType());
  check::Scalars scalars;
  for (int64_t offset : llvm::seq(type.getNumElements())) {
    int64_t number = offset % proof::periodOfInputs;
    scalars.push_back(
        format ? check::roundTo(format, static_cast<double>(number)) : number);
  }
  return check::Tensor::of(type.getElementType(), type.getShape(), scalars);
}

using OneElementTest = Fixture;

TEST_F(OneElementTest, EachElementIsWhatTheExecutorGives) {
  auto module = parseSourceString<ModuleOp>(model, &context);
  ASSERT_TRUE(module);
  for (func::FuncOp function : module->getOps<func::FuncOp>()) {
    SCOPED_TRACE(function.getName().str());
    check::Executor executor(*module, check::Deadline::max());
    check::Tensors results = executor.run(
        function.getBody(),
        llvm::map_to_vector(function.getArgumentTypes(), makeInput));
    ASSERT_EQ(executor.stop, check::Stop::None) << executor.reason;
    check::Scalars found;
    for (int64_t offset : llvm::seq(results[0].size()))
      if (std::optional<check::Tensor> element = proof::computeElement(
              function, delinearize(offset, computeStrides(results[0].shape))))
        found.push_back(element->scalars()[0]);
    EXPECT_EQ(found, check::Scalars(results[0].scalars()));
  }
}
