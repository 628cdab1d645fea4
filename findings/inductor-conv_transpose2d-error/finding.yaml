format: 2
title: '[inductor] freezing packs the weight of an int64 `conv_transpose2d` for oneDNN, which raises'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: itensor_view_from_dense expects floatPATH tensor inputLong @ torch/_inductor/constant_folding.py:_deduce_value'
  needs:
  - caller:no_grad
  - conv_transpose2d
  - dtype:integer
  - set:inductor.freezing
  - aten:convolution
status: duplicate
duplicate_of: inductor-conv2d-error
note: '`_is_packable_convolution` does not exclude the dtypes that oneDNN lacks, here int64 and there float64.'
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputLong'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/_inductor/constant_folding.py", line 251, in run_node
    File "torch/_inductor/constant_folding.py", line 110, in _deduce_value
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 377, in call_function
    File "torch/_ops.py", line 1496, in __call__
  RuntimeError: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputLong
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/constant_folding.py
    function: ConstantFolder._deduce_value
    line: 110
    evidence: The error comes through this line. It is cured if `self.lifted_constant_names is None` (line 109) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/constant_folding.py
    function: ConstantFolder.run_node
    line: 251
    evidence: The error comes through this line. It is cured if `self.skip_constructors and (not is_const_source(node, self.lifted_constant_names)) and (not any((isi` (line 232) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/mkldnn_fusion.py
    function: _register_weight_pack_pass.<locals>.convolution
    line: 1410
    evidence: Switching off the rewrite `_register_weight_pack_pass.convolution` cures it. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/mkldnn_fusion.py
    function: CpuMkldnnDeviceOp.pack_conv_weight
    line: 100
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/constant_folding.py
    function: replace_node_with_constant
    line: 43
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.freezing = False`.
    settings:
      inductor.freezing: false
  cure:
    knock_out: 'rewrite: _register_weight_pack_pass.convolution'
    spares:
    - torch/_inductor/fx_passes/mkldnn_fusion.py:_register_weight_pack_pass.<locals>.convolution
  stage: the forward graph after Inductor's passes
