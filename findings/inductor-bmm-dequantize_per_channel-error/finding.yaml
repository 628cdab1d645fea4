format: 2
title: '[inductor] with `freezing`, a quantized `bmm` plus a 0-d constant raises AssertionError in `unwrap_storage_for_input`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: <class ''torch._inductor.ir.Constant''> @ torch/_inductor/ir.py:unwrap_storage_for_input'
  needs:
  - add
  - bmm
  - caller:no_grad
  - dequantize_per_channel
  - dequantize_per_tensor
  - dtype:half
  - dtype:integer
  - expand
  - permute
  - set:inductor.freezing
  - to
  - with:no-op
  - with:view
  - aten:add
  - aten:bmm
  - aten:dequantize_per_channel
  - aten:dequantize_per_tensor
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'AssertionError: <class ''torch._inductor.ir.Constant''>'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/select_algorithm.py", line 3404, in output_node
    File "torch/_inductor/mkldnn_ir.py", line 1055, in create
    File "torch/_inductor/mkldnn_ir.py", line 995, in __init__
    File "torch/_inductor/ir.py", line 7720, in __init__
    File "torch/_inductor/ir.py", line 6372, in unwrap_storage
    File "torch/_inductor/ir.py", line 6360, in unwrap_storage_for_input
  AssertionError: <class 'torch._inductor.ir.Constant'>
