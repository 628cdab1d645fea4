format: 2
title: '[aot_eager] `set_` on a detached result is lost when the original is also returned'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - detach
  - set
  - with:write
  - aten:set
aliases:
- target: aot_eager
  symptom: value
  needs:
  - data
  - getitem
  - set
  - with:several-views
  - with:view
  - with:write
  - aten:set
distinct:
- target: aot_eager
  symptom: 'alias: shares memory becomes same object'
  needs:
  - set
  - with:write
  - aten:set
status: open
origin: fuzzer
statements: 3
where: out[0]
eager: '[1, 2]'
compiled: '[2, 3]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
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
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 627
    evidence: The branch for `(a.detach(), a)` compares wrapper storages, which `set_` does not update, and unlike the branch at line 505 it ignores `functional_tensor_storage_changed`, so the output is rebuilt from the tensor it no longer aliases. It should skip outputs whose storage was changed.
    certainty: read
  workaround:
    description: Move `b = a.detach()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          b = a.detach()
          return b


      def program(x, y):
          a = x + 1
          b = uncompiled(a)
          b.set_(y)
          return b, a


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor([1.0, 2.0])
          return x, y
