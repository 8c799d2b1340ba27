"""A Keras network, quantized by TFLite, through `ethos-u`, for Vela."""

from pathlib import Path

import tensorflow as tf
import tosa_converter_for_tflite as converter

import tosa_rewrite

model = tf.keras.applications.MobileNetV2(
    tf.TensorShape([96, 96, 3]), alpha=0.35, weights=None, classes=10,
    input_tensor=tf.keras.Input([96, 96, 3], batch_size=1))
lite = tf.lite.TFLiteConverter.from_keras_model(model)
lite.optimizations = [tf.lite.Optimize.DEFAULT]
lite.representative_dataset = lambda: [[tf.random.normal([1, 96, 96, 3])]]
lite.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]
lite.inference_input_type = lite.inference_output_type = tf.int8
Path("model.tflite").write_bytes(lite.convert())

converter.tflite_flatbuffer_to_tosa_mlir(
    "model.tflite", "model.mlirbc",
    converter.TosaConverterOutputFormat.Bytecode)

result = tosa_rewrite.rewrite("model.mlirbc", recipe="ethos-u", emit="tosa")
result.save("tflite.tosa")
