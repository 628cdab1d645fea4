format: 2
title: '[inductor] with `freezing`, the fusion of a quantized `conv2d` and a clamp raises for a tensor bound'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: onednn::qconv_pointwise[..] Expected a value of type ''List[Optional[number]]'' for argument ''scalars'' but instead found t'
  needs:
  - caller:no_grad
  - clamp_max
  - clamp_min
  - conv2d
  - dequantize_per_channel
  - dequantize_per_tensor
  - dtype:half
  - dtype:integer
  - set:inductor.freezing
  - to
  - with:no-op
  - aten:clamp_max
  - aten:clamp_min
  - aten:convolution
  - aten:dequantize_per_channel
  - aten:dequantize_per_tensor
status: open
origin: fuzzer
statements: 5
where: the call
eager: no error
compiled: 'RuntimeError: onednn::qconv_pointwise() Expected a value of type ''List[Optional[number]]'' for argument ''scalars'' but instead found type ''immutable_list''.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/fx/passes/fake_tensor_prop.py", line 113, in propagate_dont_convert_inputs
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/fx/passes/fake_tensor_prop.py", line 79, in run_node
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 377, in call_function
    File "torch/_ops.py", line 875, in __call__
  RuntimeError: onednn::qconv_pointwise() Expected a value of type 'List[Optional[number]]' for argument 'scalars' but instead found type 'immutable_list'.
