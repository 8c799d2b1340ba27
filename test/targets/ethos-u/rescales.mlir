// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact --disable-rule='{Lower*,*RowSums,SumLastAxisFirst}' %s | FileCheck %s

// CHECK-LABEL: @residual_add(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<-6> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<1621509617> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<11> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.rescale %arg1, %[[V0]], %[[V4]], %[[V5]], %[[V2]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V7:.+]] = "tosa.const"() {{.*}}dense<49> : tensor<1xi8>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<12> : tensor<1xi8>
// CHECK-DAG: %[[V9:.+]] = tosa.rescale %arg0, %[[V3]], %[[V8]], %[[V1]], %[[V2]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V10:.+]] = tosa.add %[[V9]], %[[V6]] : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V11:.+]] = tosa.rescale %[[V10]], %[[V0]], %[[V7]], %[[V2]], %[[V5]] {{.*}} -> tensor<4xi8>
// CHECK: return %[[V11]] :
func.func @residual_add(%x: tensor<4xi8>, %y: tensor<4xi8>) -> tensor<4xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-6> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1621509617> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %y, %0, %8, %9, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %11 = tosa.add %7, %10 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %12 = "tosa.const"() <{values = dense<49> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %11, %0, %12, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %13 : tensor<4xi8>
}

// CHECK-LABEL: @residual_sub(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<-6> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<1621509617> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<11> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.rescale %arg1, %[[V0]], %[[V4]], %[[V5]], %[[V2]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V7:.+]] = "tosa.const"() {{.*}}dense<49> : tensor<1xi8>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<12> : tensor<1xi8>
// CHECK-DAG: %[[V9:.+]] = tosa.rescale %arg0, %[[V3]], %[[V8]], %[[V1]], %[[V2]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V10:.+]] = tosa.sub %[[V6]], %[[V9]] : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V11:.+]] = tosa.rescale %[[V10]], %[[V0]], %[[V7]], %[[V2]], %[[V5]] {{.*}} -> tensor<4xi8>
// CHECK: return %[[V11]] :
func.func @residual_sub(%x: tensor<4xi8>, %y: tensor<4xi8>) -> tensor<4xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-6> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1621509617> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %y, %0, %8, %9, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %11 = tosa.sub %10, %7 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %12 = "tosa.const"() <{values = dense<49> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %11, %0, %12, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %13 : tensor<4xi8>
}

// CHECK-LABEL: @rescale_of_widen(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<1518500250> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<13> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V2]], %[[V3]], %[[V0]], %[[V1]] {{.*}} -> tensor<4xi32>
// CHECK: return %[[V4]] :
func.func @rescale_of_widen(%x: tensor<4xi8>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1518500250> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %7 : tensor<4xi32>
}

// CHECK-LABEL: @maximum_of_widen(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<11> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.reduce_max %arg0 {axis = 1 : i32} : {{.*}} -> tensor<2x1xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.rescale %[[V4]], %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<2x1xi32>
// CHECK: return %[[V5]] :
func.func @maximum_of_widen(%x: tensor<2x4xi8>) -> tensor<2x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x4xi32>
  %5 = tosa.reduce_max %4 {axis = 1 : i32} : (tensor<2x4xi32>) -> tensor<2x1xi32>
  return %5 : tensor<2x1xi32>
}

// CHECK-LABEL: @spatial_sum(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<1> : tensor<3x2x2x1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.depthwise_conv2d %arg0, %[[V1]], %[[V2]], %[[V0]], %[[V3]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x1x2xi32>
// CHECK: return %[[V4]] :
func.func @spatial_sum(%x: tensor<1x3x2x2xi8>) -> tensor<1x1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x2x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x3x2x2xi32>) -> tensor<1x1x2x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x2x2xi32>) -> tensor<1x1x1x2xi32>
  return %6 : tensor<1x1x1x2xi32>
}

// CHECK-LABEL: @keeps_sum_over_channels(
// CHECK: = tosa.rescale
// CHECK: = tosa.reduce_sum
// CHECK: = tosa.reduce_sum
func.func @keeps_sum_over_channels(%x: tensor<1x3x2x2xi8>) -> tensor<1x1x2x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x2x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x3x2x2xi32>) -> tensor<1x1x2x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 3 : i32} : (tensor<1x1x2x2xi32>) -> tensor<1x1x2x1xi32>
  return %6 : tensor<1x1x2x1xi32>
}

// CHECK-LABEL: @keeps_sum_of_rank_5(
// CHECK: = tosa.rescale
// CHECK: = tosa.reduce_sum
// CHECK: = tosa.reduce_sum
func.func @keeps_sum_of_rank_5(%x: tensor<1x3x2x2x2xi8>) -> tensor<1x1x1x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x2x2x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x3x2x2x2xi32>) -> tensor<1x1x2x2x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x2x2x2xi32>) -> tensor<1x1x1x2x2xi32>
  return %6 : tensor<1x1x1x2x2xi32>
}

// CHECK-LABEL: @keeps_tall_sum(
// CHECK: = tosa.rescale
// CHECK: = tosa.reduce_sum
// CHECK: = tosa.reduce_sum
func.func @keeps_tall_sum(%x: tensor<1x65x2x1xi8>) -> tensor<1x1x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x65x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x65x2x1xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x65x2x1xi32>) -> tensor<1x1x2x1xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x2x1xi32>) -> tensor<1x1x1x1xi32>
  return %6 : tensor<1x1x1x1xi32>
}

// Needs the guard in `IsAtMost(attr<"0">, multiplier)`.
// CHECK-LABEL: @rescale_of_widen_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<10> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<-2147483648> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V3]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK: return %[[V7]] :
func.func @rescale_of_widen_varied_1(%x: tensor<4xi8>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<-2147483648> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %7 : tensor<4xi32>
}

// Needs the guard in `Commuting(op<>(Sole(outer), other) -> (sumType: Type))`.
// CHECK-LABEL: @residual_add_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<10> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-6> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<1621509617> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<32> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V3]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<11> : tensor<1xi8>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.rescale %arg1, %[[V0]], %[[V8]], %[[V9]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V11:.+]] = tosa.add %[[V7]], %[[V10]] : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V12:.+]] = "tosa.const"() {{.*}}dense<49> : tensor<1xi8>
// CHECK-DAG: %[[V13:.+]] = tosa.rescale %[[V11]], %[[V0]], %[[V12]], %[[V3]], %[[V9]] {{.*}} -> tensor<4xi8>
// CHECK: return %[[V13]], %[[V7]] :
func.func @residual_add_varied_1(%x: tensor<4xi8>, %y: tensor<4xi8>) -> (tensor<4xi8>, tensor<4xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-6> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1621509617> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %y, %0, %8, %9, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %11 = tosa.add %7, %10 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %12 = "tosa.const"() <{values = dense<49> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %11, %0, %12, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %13, %7 : tensor<4xi8>, tensor<4xi32>
}

// Needs the guard in `op<tosa.rescale>(Sole(sum), _: ValueRange) {per_channel = attr<"false">}`.
// CHECK-LABEL: @residual_add_varied_2(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<10> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-6> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<1621509617> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<32> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V3]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<11> : tensor<1xi8>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.rescale %arg1, %[[V0]], %[[V8]], %[[V9]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V11:.+]] = tosa.add %[[V7]], %[[V10]] : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V12:.+]] = "tosa.const"() {{.*}}dense<49> : tensor<1xi8>
// CHECK-DAG: %[[V13:.+]] = tosa.rescale %[[V11]], %[[V0]], %[[V12]], %[[V3]], %[[V9]] {{.*}} -> tensor<4xi8>
// CHECK: return %[[V13]], %[[V11]] :
func.func @residual_add_varied_2(%x: tensor<4xi8>, %y: tensor<4xi8>) -> (tensor<4xi8>, tensor<4xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-6> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1621509617> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %y, %0, %8, %9, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %11 = tosa.add %7, %10 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %12 = "tosa.const"() <{values = dense<49> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %11, %0, %12, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %13, %11 : tensor<4xi8>, tensor<4xi32>
}

// Needs the guard in `IsEqual(SplatOf(multiplier), attr<"1073741824">)`.
// CHECK-LABEL: @rescale_of_widen_varied_2(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741823> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<10> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<1518500250> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V3]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK: return %[[V7]] :
func.func @rescale_of_widen_varied_2(%x: tensor<4xi8>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<1073741823> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1518500250> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %7 : tensor<4xi32>
}

// Needs the guard in `IsEqual(Rescaled(Convert(Add(Mul(twice, Pick(sign, attr<"0">)), rest), type`.
// CHECK-LABEL: @residual_add_varied_3(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<10> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-6> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<1621509617> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<32> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V3]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<11> : tensor<1xi8>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.rescale %arg1, %[[V0]], %[[V8]], %[[V9]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V11:.+]] = tosa.add %[[V7]], %[[V10]] : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V12:.+]] = "tosa.const"() {{.*}}dense<49> : tensor<1xi8>
// CHECK-DAG: %[[V13:.+]] = tosa.rescale %[[V11]], %[[V0]], %[[V12]], %[[V3]], %[[V9]] {{.*}} -> tensor<4xi8>
// CHECK: return %[[V13]] :
func.func @residual_add_varied_3(%x: tensor<4xi8>, %y: tensor<4xi8>) -> tensor<4xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-6> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1621509617> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %y, %0, %8, %9, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %11 = tosa.add %7, %10 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %12 = "tosa.const"() <{values = dense<49> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %11, %0, %12, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %13 : tensor<4xi8>
}

// Needs the guard in `IsEqual(Rescaled(Rescaled(EveryByte(), widen), outer)`.
// CHECK-LABEL: @rescale_of_widen_varied_3(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<10> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<1518500250> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V3]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK: return %[[V7]] :
func.func @rescale_of_widen_varied_3(%x: tensor<4xi8>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1518500250> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %7 : tensor<4xi32>
}

// Needs the guard in `op<tosa.reduce_sum>(Sole(SumAlong(widen, first: Attr))) {axis = second: Att`.
// CHECK-LABEL: @spatial_sum_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<30> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<1x3x2x2xi32>
// CHECK-DAG: %[[V5:.+]] = tosa.reduce_sum %[[V4]] {axis = 1 : i32} : {{.*}} -> tensor<1x1x2x2xi32>
// CHECK-DAG: %[[V6:.+]] = tosa.reduce_sum %[[V5]] {axis = 2 : i32} : {{.*}} -> tensor<1x1x1x2xi32>
// CHECK: return %[[V6]], %[[V5]] :
func.func @spatial_sum_varied_1(%x: tensor<1x3x2x2xi8>) -> (tensor<1x1x1x2xi32>, tensor<1x1x2x2xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x2x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x3x2x2xi32>) -> tensor<1x1x2x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x2x2xi32>) -> tensor<1x1x1x2xi32>
  return %6, %5 : tensor<1x1x1x2xi32>, tensor<1x1x2x2xi32>
}

// Needs the guard in `IsStatic(ones)`.
// CHECK-LABEL: @spatial_sum_varied_2(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<30> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<1x3x2x2xi32>
// CHECK-DAG: %[[V5:.+]] = tosa.reduce_sum %[[V4]] {axis = 1 : i32} : {{.*}} -> tensor<1x1x2x2xi32>
// CHECK-DAG: %[[V6:.+]] = tosa.reduce_sum %[[V5]] {axis = 2 : i32} : {{.*}} -> tensor<1x1x1x2xi32>
// CHECK: return %[[V6]] :
func.func @spatial_sum_varied_2(%x: tensor<1x3x?x2xi8>) -> tensor<1x1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x?x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x2x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x3x2x2xi32>) -> tensor<1x1x2x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x2x2xi32>) -> tensor<1x1x1x2xi32>
  return %6 : tensor<1x1x1x2xi32>
}

// CHECK-LABEL: @keeps_maximum_of_i16(
// CHECK: = tosa.rescale
// CHECK: = tosa.reduce_max
func.func @keeps_maximum_of_i16(%x: tensor<2x4xi16>) -> tensor<2x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<2x4xi32>
  %5 = tosa.reduce_max %4 {axis = 1 : i32} : (tensor<2x4xi32>) -> tensor<2x1xi32>
  return %5 : tensor<2x1xi32>
}

// CHECK-LABEL: @sum_with_wide_operand(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<10> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-6> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<1621509617> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<32> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V3]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<20> : tensor<1xi8>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi16>
// CHECK-DAG: %[[V10:.+]] = tosa.rescale %arg1, %[[V0]], %[[V8]], %[[V9]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V11:.+]] = tosa.add %[[V7]], %[[V10]] : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V12:.+]] = "tosa.const"() {{.*}}dense<49> : tensor<1xi8>
// CHECK-DAG: %[[V13:.+]] = "tosa.const"() {{.*}}dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V14:.+]] = tosa.rescale %[[V11]], %[[V0]], %[[V12]], %[[V3]], %[[V13]] {{.*}} -> tensor<4xi8>
// CHECK: return %[[V14]] :
func.func @sum_with_wide_operand(%x: tensor<4xi8>, %y: tensor<4xi16>) -> tensor<4xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-6> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1621509617> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %10 = tosa.rescale %y, %0, %8, %9, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<4xi32>
  %11 = tosa.add %7, %10 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %12 = "tosa.const"() <{values = dense<49> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %11, %0, %12, %3, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %14 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_sum_in_i16(
// CHECK: = tosa.rescale
// CHECK: = tosa.reduce_sum
// CHECK: = tosa.reduce_sum
func.func @keeps_sum_in_i16(%x: tensor<1x3x2x2xi8>) -> tensor<1x1x1x2xi16> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<1x3x2x2xi16>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x3x2x2xi16>) -> tensor<1x1x2x2xi16>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x2x2xi16>) -> tensor<1x1x1x2xi16>
  return %6 : tensor<1x1x1x2xi16>
}

// CHECK-LABEL: @maximum_of_unsigned(
// CHECK: tosa.rescale
// CHECK-NEXT: tosa.reduce_max
func.func @maximum_of_unsigned(%v1: tensor<4xi8>) -> (tensor<1xi8>) {
  %v2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %v3 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v4 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v6 = tosa.rescale %v1, %v2, %v3, %v4, %v5 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  %v7 = tosa.reduce_max %v6 {axis = 0 : i32} : (tensor<4xi8>) -> tensor<1xi8>
  return %v7 : tensor<1xi8>
}

// CHECK-LABEL: @unsigned_between(
// CHECK-COUNT-2: tosa.rescale
func.func @unsigned_between(%v1: tensor<4xi8>) -> (tensor<4xi16>) {
  %v2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %v3 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v4 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v6 = tosa.rescale %v1, %v2, %v3, %v4, %v5 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  %v7 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %v8 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %v10 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %v11 = tosa.rescale %v6, %v7, %v8, %v9, %v10 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<4xi16>
  return %v11 : tensor<4xi16>
}

// CHECK-LABEL: @read_as_unsigned(
// CHECK-COUNT-2: tosa.rescale
func.func @read_as_unsigned(%arg0: tensor<4xi8>) -> (tensor<4xi16>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<4xi16>
  return %9 : tensor<4xi16>
}

// CHECK-LABEL: @other_side_by_channel(
// CHECK-COUNT-4: tosa.rescale
func.func @other_side_by_channel(%arg0: tensor<1x256xi8>, %arg1: tensor<1x256xi8>) -> (tensor<1x256xi8>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<1x256xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x256xi32>
  %5 = "tosa.const"() <{values = dense<1581824319> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<1x256xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x256xi32>
  %10 = "tosa.const"() <{values = dense<0> : tensor<256xi32>}> : () -> tensor<256xi32>
  %11 = "tosa.const"() <{values = dense<22> : tensor<256xi8>}> : () -> tensor<256xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = tosa.rescale %arg1, %10, %11, %12, %13 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false} : (tensor<1x256xi8>, tensor<256xi32>, tensor<256xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x256xi32>
  %15 = tosa.add %9, %14 : (tensor<1x256xi32>, tensor<1x256xi32>) -> tensor<1x256xi32>
  %16 = "tosa.const"() <{values = dense<1623306108> : tensor<1xi32>}> : () -> tensor<1xi32>
  %17 = "tosa.const"() <{values = dense<41> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.rescale %15, %16, %17, %18, %19 {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<1x256xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x256xi8>
  return %20 : tensor<1x256xi8>
}

// CHECK-LABEL: @maximum_of_inexact(
// CHECK: tosa.rescale
// CHECK-NEXT: tosa.reduce_max
func.func @maximum_of_inexact(%arg0: tensor<4xi8>) -> (tensor<1xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {scale32 = true, rounding_mode = INEXACT_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = tosa.reduce_max %4 {axis = 0 : i32} : (tensor<4xi32>) -> tensor<1xi32>
  return %5 : tensor<1xi32>
}

// CHECK-LABEL: @sum_of_inexact(
// CHECK-COUNT-2: tosa.reduce_sum
func.func @sum_of_inexact(%arg0: tensor<1x2x2x3xi8>) -> (tensor<1x1x1x3xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {scale32 = true, rounding_mode = INEXACT_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<1x2x2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x2x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x2x2x3xi32>) -> tensor<1x1x2x3xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x2x3xi32>) -> tensor<1x1x1x3xi32>
  return %6 : tensor<1x1x1x3xi32>
}

// CHECK-LABEL: @first_rounding_shows(
// CHECK-COUNT-4: tosa.rescale
func.func @first_rounding_shows(%arg0: tensor<4xi8>, %arg1: tensor<4xi8>) -> (tensor<4xi8>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<1581824319> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<28> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = tosa.rescale %arg1, %10, %11, %12, %13 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %15 = tosa.add %9, %14 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %16 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %17 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.rescale %15, %16, %17, %18, %19 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %20 : tensor<4xi8>
}
