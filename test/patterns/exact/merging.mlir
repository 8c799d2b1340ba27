// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @twin_widens(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<30> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V5:.+]] = tosa.reduce_sum %[[V4]] {axis = 0 : i32} : {{.*}} -> tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V7:.+]] = tosa.abs %[[V6]] : {{.*}} -> tensor<4xi32>
// CHECK: return %[[V5]], %[[V7]] :
func.func @twin_widens(%x: tensor<4xi8>) -> (tensor<1xi32>, tensor<4xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %5 = tosa.reduce_sum %4 {axis = 0 : i32} : (tensor<4xi32>) -> tensor<1xi32>
  %6 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %7 = tosa.abs %6 : (tensor<4xi32>) -> tensor<4xi32>
  return %5, %7 : tensor<1xi32>, tensor<4xi32>
}

// CHECK-LABEL: @twin_narrows(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<4xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.reduce_max %[[V4]] {axis = 0 : i32} : {{.*}} -> tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.clamp %[[V4]] {max_val = 6 : i8, min_val = 0 : i8} : {{.*}} -> tensor<4xi8>
// CHECK: return %[[V5]], %[[V6]] :
func.func @twin_narrows(%x: tensor<4xi32>) -> (tensor<1xi8>, tensor<4xi8>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  %5 = tosa.reduce_max %4 {axis = 0 : i32} : (tensor<4xi8>) -> tensor<1xi8>
  %6 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  %7 = tosa.clamp %6 {min_val = 0 : i8, max_val = 6 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  return %5, %7 : tensor<1xi8>, tensor<4xi8>
}
