format: 2
title: '[aot_eager] an `unbind` result of a mutated input that requires grad no longer shares its memory'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: shares memory becomes separate'
  needs:
  - input:computed
  - with:several-views
  - with:write
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: Output NODE is a view and its base or another view of its base has been modified inplace. This view is the output of a f'
  needs:
  - input:computed
  - with:several-views
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/pull/186503
note: 'Example 1 and the alias have another cause: tracing reads the grad_fn of a piece that was taken before the write, which raises in eager too.'
origin: fuzzer
statements: 2
where: out against inputs[0]
eager: shares memory
compiled: separate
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
    line: 519
    evidence: Differentiable multi-output views of an input are classed `non_alias` even when the input is mutated, so they are views of the graph's updated copy and not of the input. The shortcut should not be taken when the input has `mutates_data`.
    certainty: read
  - file: torch/_refs/__init__.py
    function: _reshape_view_helper
    line: 4231
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: cat.<locals>.cat_compute_output_memory_format
    line: 2953
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: cat
    line: 2964
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: merge_view_inputs
    line: 2261
    evidence: A guess. Its rarest step here is taken by 8 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `x.add_(1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          x.add_(1)


      def program(x):
          uncompiled(x)
          a, b = x.unbind()
          return a


      def make_inputs():
          a = torch.tensor([1.0, 2.0], requires_grad=True)
          x = a + 1
          return (x,)
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/collect_metadata_analysis.py:run_functionalized_fw_and_collect_metadata.<locals>.inner: False for grad_fn is not None and num_aliased_outs_that_are_not_multi_output_views == 0'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu"):
        clone: "f32[2][1]cpu" = torch.ops.aten.clone.default(primals_1)
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(clone, 1)
        select: "f32[][]cpu" = torch.ops.aten.select.int(add, 0, 0)
        return (add, select)
