format: 2
title: '[aot_eager] `_make_wrapper_subclass` with `cls`, `func` and `getattr` gives a wrong result (2 instead of 3), given a second call and an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - _make_wrapper_subclass
  - caller:calls-again
  - cls
  - func
  - getattr
  - getitem
  - tree_map_only
  - with:view
  - with:write
status: open
origin: fuzzer
statements: 1
where: out[2]
eager: '3'
compiled: '2'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'differs otherwise: crash'
  inductor, dynamic: 'differs otherwise: crash'
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TENSOR_SUBCLASS_METADATA_MATCH
    line: 3157
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: _subclass_metadata_contains_tensor
    line: 1419
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: _validate_default_subclass_metadata_guard
    line: 1437
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/frontend_utils.py
    function: process_inputs.<locals>.convert
    line: 124
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AnalyzeCustomOpInputOutputMode.__torch_dispatch__
    line: 493
    evidence: A guess. Its rarest step here is taken by 3 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `x.add_(1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Scaled(torch.Tensor):
          def __new__(cls, values, errors, unit):
              a = torch.Tensor._make_wrapper_subclass(cls, values.shape)
              a.values_, a.errors, a.unit = (values, errors, unit)
              return a

          def __tensor_flatten__(self):
              t1 = self.unit
              return ["values_", "errors"], t1

          @staticmethod
          def __tensor_unflatten__(inner, unit, size, stride):
              t2 = inner["errors"]
              return t2

          @classmethod
          def __torch_dispatch__(cls, func, types, args=(), kwargs=None):
              a = [func(*torch.utils._pytree.tree_map_only(cls, lambda t: getattr(t, b), args)) for b in ("values_", "errors")]
              t3 = cls(*a, args)
              return t3


      @torch.compiler.disable
      def uncompiled(x):
          x.add_(1)


      def program(x, y):
          uncompiled(x)
          t4 = y + 1
          return t4


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0])
          z = torch.tensor([1.0, 2.0])
          return x, y, z


      def drive(run, inputs):
          x, y, z = inputs
          x = Scaled(y, y + 1, 5)

          def opened(a):
              return (opened(a.values_), opened(a.errors), a.unit) if isinstance(a, Scaled) else a
          return [opened(a) for a in (*y, *run(x, y), z)]
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f32[2][1]cpu"):
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arg0_1, 1)
        add_1: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arg1_1, 1)
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(arg0_1, add)
        return (add_1,)
