format: 2
title: '[aot_eager] a view of an input made under `no_grad` passes gradients to the input'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - no_grad
  - with:view
status: open
origin: fuzzer
statements: 2
where: inputs[0].grad
eager: None
compiled: '[1, 1]'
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
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: gen_alias_from_base
    line: 343
    evidence: The views are replayed on the input in the caller's grad mode, and only `requires_grad` is matched, which is True for a view made under `no_grad` too, so the result gains a `grad_fn`. An output whose `requires_grad_for_backward` is False should be replayed under `no_grad`.
    certainty: read
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 519
    evidence: It is cured if `grad_fn is not None and num_aliased_outs_that_are_not_multi_output_views == 0` (line 519) is taken as True. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: ViewAndMutationMeta.make_runtime_safe
    line: 788
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _create_runtime_wrapper
    line: 1030
    evidence: It is cured if `isinstance(handler, NoopAliasHandler)` (line 1030) is taken as True. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: AliasOfInputHandler.__init__
    line: 255
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `with torch.no_grad(): a = x.view_as(x)` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          with torch.no_grad():
              a = x.view_as(x)
          return a


      def program(x):
          a = uncompiled(x)
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          out.sum().backward()
          return out
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/collect_metadata_analysis.py:run_functionalized_fw_and_collect_metadata.<locals>.inner: True for grad_fn is not None and num_aliased_outs_that_are_not_multi_output_views == 0'
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        view: "f32[2][1]cpu" = torch.ops.aten.view.default(arg0_1, [2])
        return (view,)
