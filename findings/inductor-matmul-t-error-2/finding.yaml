format: 2
title: '[inductor] the int8 weight-only pattern takes a 0-d scale, and its kernel raises'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: _weight_int8pack_mm_cpu : expect scales to be Nd tensor with size N'
  needs:
  - dtype:half
  - dtype:integer
  - matmul
  - mul
  - t
  - to
  - with:no-op
  - with:view
  - aten:mm
  - aten:mul
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: _weight_int8pack_mm_cpu : expect scales to be 1d tensor with size 3'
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
    File "torch/_inductor/output_code.py", line 891, in __call__
    File "generated code", line 24, in call
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 495, in __torch_dispatch__
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: _weight_int8pack_mm_cpu : expect scales to be 1d tensor with size 3
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AnalyzeCustomOpInputOutputMode.__torch_dispatch__
    line: 495
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/quantization.py
    function: _register_woq_lowering.<locals>.woq_int8
    line: 1275
    evidence: Switching off the rewrite `_register_woq_lowering.woq_int8` cures it. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/quantized_lowerings.py
    function: register_woq_mm_ops.<locals>.int8pack_mm
    line: 67
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: ExternKernel.should_assert_dtype
    line: 8719
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: ExternKernel.codegen_size_asserts
    line: 8743
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.use_post_grad_passes = False`.
    settings:
      inductor.use_post_grad_passes: false
  cure:
    knock_out: 'rewrite: _register_woq_lowering.woq_int8'
    spares:
    - torch/_inductor/pattern_matcher.py:LoweringPatternEntry.apply
  stage: the forward code that Inductor generates
  listing: |-
    def call(self, args):
        arg0_1, arg1_1, arg2_1 = args
        args.clear()
        assert_size_stride_grouped((arg1_1, arg0_1, arg2_1), ((2, 32), (3, 32), ()), ((32, 1), (32, 1), ()), 'input')
        buf0 = extern_kernels._weight_int8pack_mm(arg1_1, arg0_1, arg2_1)
        assert_tensor_metadata(buf0, (2, 3), (3, 1), torch.bfloat16, "torch._inductor.fx_passes.functools.partial(<function _register_woq_lowering.<locals>.woq_int8 at 0x7f6a3157fce0>, Match(..., [[1, 0], torch.bfloat16], {'x': arg1_1, 'weight': arg0_1, 'scales': arg2_1}))")
        del arg0_1
        del arg1_1
        del arg2_1
        return (buf0, )
