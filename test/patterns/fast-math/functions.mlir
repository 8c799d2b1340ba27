// RUN: tosa-rewrite %s | FileCheck %s
// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6

// CHECK-LABEL: @log_of_exp(
// CHECK: return %arg0 :
func.func @log_of_exp(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.exp %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.log %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @exp_of_log(
// CHECK: return %arg0 :
func.func @exp_of_log(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.log %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.exp %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_log_of_exp_of_other_type(
// CHECK-DAG: %[[V0:.+]] = tosa.exp %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.log %[[V0]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_log_of_exp_of_other_type(%x: tensor<2x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.exp %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.log %0 : (tensor<2x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// check-flags: --finite-inputs --rtol=1e-5
// CHECK-LABEL: @reciprocal_twice(
// CHECK: return %arg0 :
func.func @reciprocal_twice(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reciprocal %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.reciprocal %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_integer_reciprocals(
// CHECK-DAG: %[[V0:.+]] = tosa.reciprocal %arg0 : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.reciprocal %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @keeps_integer_reciprocals(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.reciprocal %x : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %1 = tosa.reciprocal %0 : (tensor<2x3xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @rsqrt_of_splat(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x1xf32>
// CHECK: return %[[V0]] :
func.func @rsqrt_of_splat() -> tensor<1x1xf32> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.rsqrt %0 : (tensor<1x1xf32>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}

// CHECK-LABEL: @keeps_dynamic_rsqrt(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<4.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.rsqrt %[[V0]] : {{.*}} -> tensor<?x1xf32>
// CHECK: return %[[V1]] :
func.func @keeps_dynamic_rsqrt() -> tensor<?x1xf32> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.rsqrt %0 : (tensor<1x1xf32>) -> tensor<?x1xf32>
  return %1 : tensor<?x1xf32>
}

// CHECK-LABEL: @first_power(
// CHECK: return %arg0 :
func.func @first_power(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @square(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.mul %arg0, %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @square(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @inverse(
// CHECK-DAG: %[[V0:.+]] = tosa.reciprocal %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @inverse(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<-1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @inverse_root(
// CHECK-DAG: %[[V0:.+]] = tosa.rsqrt %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @inverse_root(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<-0.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @reciprocal_of_root(
// CHECK-DAG: %[[V0:.+]] = tosa.rsqrt %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @reciprocal_of_root(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %2 = tosa.reciprocal %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_integer_power(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.pow %arg0, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @keeps_integer_power(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.pow %x, %0 : (tensor<2x3xi32>, tensor<1x1xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @power_that_broadcasts(
// CHECK-NOT: tosa.pow
// CHECK: return
func.func @power_that_broadcasts(%x: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.pow %x, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @cube(
// CHECK: %[[SQUARE:.+]] = tosa.mul %arg0, %arg0
// CHECK: %[[CUBE:.+]] = tosa.mul %[[SQUARE]], %arg0
// CHECK-NEXT: return %[[CUBE]]
func.func @cube(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @tenth_power(
// CHECK-COUNT-4: tosa.mul
// CHECK-NOT: tosa.{{mul|pow}}
// CHECK: return
func.func @tenth_power(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<10.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @inverse_square(
// CHECK: %[[INVERSE:.+]] = tosa.reciprocal %arg0
// CHECK: tosa.mul %[[INVERSE]], %[[INVERSE]]
func.func @inverse_square(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<-2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @power_of_zero(
// CHECK-NEXT: dense<1.000000e+00> : tensor<2x3xf32>
// CHECK-NEXT: return
func.func @power_of_zero(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_fractional_power(
// CHECK-NOT: tosa.mul
// CHECK: tosa.pow
func.func @keeps_fractional_power(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_high_power(
// CHECK-NOT: tosa.mul
// CHECK: tosa.pow
func.func @keeps_high_power(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<66.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_power_of_zero_of_any_size(
// CHECK: tosa.pow
func.func @keeps_power_of_zero_of_any_size(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<?xf32>, tensor<1xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @cube_that_broadcasts(
// CHECK-NOT: tosa.pow
// CHECK: return
func.func @cube_that_broadcasts(%arg0: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_root_that_broadcasts(
// CHECK: tosa.pow %arg0
func.func @keeps_root_that_broadcasts(%arg0: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.5> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_cube_that_may_broadcast(
// CHECK: tosa.pow %arg0
func.func @keeps_cube_that_may_broadcast(%arg0: tensor<?x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<?x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_integer_power_that_broadcasts(
// CHECK: tosa.pow %arg0
func.func @keeps_integer_power_that_broadcasts(%arg0: tensor<1x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.pow %arg0, %0 : (tensor<1x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @square_that_is_more_static(
// CHECK: tosa.mul %arg0, %arg0, {{.*}} -> tensor<?x1xf32>
func.func @square_that_is_more_static(%arg0: tensor<?x?xf32>) -> tensor<?x1xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<?x?xf32>, tensor<1x1xf32>) -> tensor<?x1xf32>
  return %1 : tensor<?x1xf32>
}
