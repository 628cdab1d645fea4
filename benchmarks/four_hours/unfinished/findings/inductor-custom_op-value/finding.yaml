format: 2
title: '[inductor] with dynamic sizes, a custom operator that mutates `x[3]` writes to `x[0]`, as the view''s storage offset is lost'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - custom_op
  - getitem
  - set:dynamic
  - with:view
  - aten:update_both
  - 'culprit:rewrite: decompose_auto_functionalized._ (value)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198068
origin: fuzzer
where: out
eager: '102'
compiled: '78'
evidence: 'Distance from float64: eager 0, target 24.'
culprit: 'rewrite: decompose_auto_functionalized._'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/sizevars.py
    function: SizeVarAllocator._is_multiple_of
    line: 634
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/ir.py
    function: FallbackKernel.create
    line: 10937
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: _constrain_shared_storage_inputs_first
    line: 3791
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/ir.py
    function: FallbackKernel.codegen_args
    line: 10290
    evidence: A guess. Its rarest step here is taken by 5 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/ir.py
    function: ExternKernel.process_kernel
    line: 8081
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: the forward code that Inductor generates
  listing: |-
    def call(self, args):
        arg0_1, arg1_1, arg2_1 = args
        args.clear()
        s77 = arg0_1
        s27 = arg1_1
        assert_size_stride(arg2_1, (s77, s27), (s27, 1), 'input')
        buf1 = torch.ops.case.update_both.default(arg2_1, reinterpret_tensor(arg2_1, (s27, ), (1, ), 0), 3.0)
        assert_tensor_metadata(buf1, (), (), torch.float32, 'torch.ops.case.update_both.default')
        del arg2_1
        return (buf1, )
