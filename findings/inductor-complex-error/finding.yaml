format: 2
title: '[inductor] a program with complex tensors raises RuntimeError "self.stride(-1) must be 1 to view Float as ComplexFloat (different..." in the backward'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: self.stride[..] must be N to view DTYPE as DTYPE (different element sizes), but got N'
  needs:
  - dtype:complex
status: duplicate
duplicate_of: decomp-complex-error
origin: fuzzer
where: the backward
eager: no error
compiled: 'RuntimeError: self.stride(-1) must be 1 to view Float as ComplexFloat (different element sizes), but got 0'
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
    File "torch/_subclasses/fake_tensor.py", line 2829, in __torch_dispatch__
    File "torch/_subclasses/fake_tensor.py", line 3687, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 2967, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 4089, in _dispatch_impl_after_validation
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: self.stride(-1) must be 1 to view Float as ComplexFloat (different element sizes), but got 0
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/ir.py
    function: ExternKernel.convert_to_reinterpret_view
    line: 8209
    evidence: It is cured if `index != expected` (line 8209) is taken as True. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode._dispatch_impl_after_validation
    line: 4089
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: _view_dtype
    line: 1260
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops
    line: 197
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: definitely_equal
    line: 1008
    evidence: It is cured if `len(old_sizes) != len(new_sizes)` (line 1008) is taken as False. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = x * x` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x * x
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.zeros(0, dtype=torch.complex64, requires_grad=True)
          return (x,)
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/joint_graph.py:definitely_equal: False for len(old_sizes) != len(new_sizes)'
    spares:
    - torch/_inductor/ir.py:View.create.<locals>.fake_reindex
  stage: the backward code that Inductor generates
  listing: |-
    def call(self, args):
        primals_1, = args
        args.clear()
        buf0 = torch.ops.aten.mul.Tensor(primals_1, primals_1)
        assert_tensor_metadata(buf0, (0, ), (1, ), torch.complex64, 'torch.ops.aten.mul.Tensor')
        buf1 = torch.ops.aten._conj.default(primals_1)
        assert_tensor_metadata(buf1, (0, ), (1, ), torch.complex64, 'torch.ops.aten._conj.default')
        buf2 = torch.ops.aten.clone.default(buf1)
        assert_tensor_metadata(buf2, (0, ), (1, ), torch.complex64, 'torch.ops.aten.clone.default')
        del buf1
        del primals_1
        return (buf0, buf2, )
