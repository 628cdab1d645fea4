format: 2
title: '[aot_eager] a view of an input that is returned twice comes back as two objects'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: same object becomes shares memory'
  needs:
  - broadcast_tensors
  - with:view
aliases:
- target: aot_eager
  symptom: 'alias: same object becomes shares memory'
  needs:
  - input:aliased
  - input:view
  - with:write
status: open
note: 'Example 1 and the alias have another cause: an input that is merged into a synthetic base is returned as a view of that base (create_synthetic_base_metadata).'
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: same object
compiled: shares memory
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
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _create_runtime_wrapper
    line: 1041
    evidence: One `gen_alias_from_base` call is emitted for each output position, even where two positions held the same tensor in the trace. A repeated output should reuse the alias made for its first position.
    certainty: read
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: ViewAndMutationMeta.make_runtime_safe
    line: 788
    evidence: A guess. Its rarest step here is taken by 7 of 19 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 519
    evidence: It is cured if `grad_fn is not None and num_aliased_outs_that_are_not_multi_output_views == 0` (line 519) is taken as True. Its rarest step here is taken by 10 of 19 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: gen_alias_from_base
    line: 341
    evidence: A guess. Its rarest step here is taken by 7 of 19 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: AliasOfInputHandler.__init__
    line: 255
    evidence: A guess. Its rarest step here is taken by 7 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x.view_as(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x.view_as(x)
          return a


      def program(x):
          a = uncompiled(x)
          t1 = torch.broadcast_tensors(a, a)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/collect_metadata_analysis.py:run_functionalized_fw_and_collect_metadata.<locals>.inner: True for grad_fn is not None and num_aliased_outs_that_are_not_multi_output_views == 0'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        view: "f32[2][1]cpu" = torch.ops.aten.view.default(arg0_1, [2])
        return (view, view)
